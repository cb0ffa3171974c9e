//! The records that the library publishes.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{
    BulletFlags, BulletId, EnemyFlags, EnemyId, EventKind, ForecastFlags, ForecastId, ForecastKind,
    HitKind, Phase, TypeId,
};

/// An enemy, as it should be drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Enemy {
    /// Its id, which no other enemy ever gets.
    pub id: EnemyId,
    /// The value given at spawn.
    pub user_data: u64,
    /// Its centre, in units, blended to the host's time.
    pub position: Vec2,
    /// Units per second, knockback included.
    pub velocity: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    /// The radius of its body, in units.
    pub radius: f32,
    /// Hit points left.
    pub hp: f32,
    /// Hit points when unhurt.
    pub max_hp: f32,
    /// 0 to 1 over a timed phase; 0 in approach.
    pub phase_progress: f32,
    /// For orbs: 0 to 1 over the windup, and back after landing.
    pub squash: f32,
    /// Seconds since it last took damage; 1e9 if never.
    pub hurt_time: f32,
    /// Its type.
    pub type_id: TypeId,
    /// Where it is in its attack cycle.
    pub phase: Phase,
    /// Its state.
    pub flags: EnemyFlags,
    /// The host's own bits.
    pub tags: u32,
    /// How far to draw it to one side of its facing, in units: the shiver of a shared attack's charge.
    pub wiggle: f32,
    /// Zero.
    #[doc(hidden)]
    pub reserved: [u32; 2],
}

/// A warning of an attack. Draw it, and the player can dodge.
///
/// A cone or ring is as its kind says. Every other kind covers the points within `radius` of the
/// rectangle that runs from `start` to `end` and reaches `half_width` to each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Forecast {
    /// Its id, which the hits that it announces will name.
    pub id: ForecastId,
    /// The attacker, which may be dead by now.
    pub source: EnemyId,
    /// The attacker's type.
    pub type_id: TypeId,
    /// What it announces.
    pub kind: ForecastKind,
    /// Its state.
    pub flags: ForecastFlags,
    /// The index of the ship that it is meant for.
    pub ship: u32,
    /// One end of the shape, or its centre, in units.
    pub start: Vec2,
    /// The other end, in units. A circle has `start == end`.
    pub end: Vec2,
    /// Where the attack comes from, in units.
    pub origin: Vec2,
    /// Half the rectangle's width, in units.
    pub half_width: f32,
    /// How far the shape reaches round the rectangle, in units.
    pub radius: f32,
    /// 0 to 1 over the warning.
    pub progress: f32,
    /// Seconds until it can hurt or fires; 0 once active.
    pub time_left: f32,
    /// The radius of a ring's safe middle, in units.
    pub inner_radius: f32,
    /// Half a cone's opening, in radians.
    pub half_angle: f32,
    /// 0 to 1 while active: how far a lunge, a cone's blade or a ring's wave has come.
    pub active_progress: f32,
    /// Zero.
    #[doc(hidden)]
    pub reserved: [u32; 3],
}

/// A bullet, as it should be drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Bullet {
    /// Its id.
    pub id: BulletId,
    /// Who fired it, which may be dead by now.
    pub source: EnemyId,
    /// Its centre, in units, blended to the host's time.
    pub position: Vec2,
    /// Units per second.
    pub velocity: Vec2,
    /// Its radius, in units.
    pub radius: f32,
    /// The type of who fired it.
    pub type_id: TypeId,
    /// Its state.
    pub flags: BulletFlags,
    /// Zero.
    #[doc(hidden)]
    pub reserved: [u32; 1],
}

/// A ship was hit. The host owns the ship, and applies this to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Hit {
    /// The attacker, which may be dead by now.
    pub source: EnemyId,
    /// The warning that announced it; 0 for contact.
    pub forecast: ForecastId,
    /// The tick at which it happened.
    pub tick: u64,
    /// The attacker's type.
    pub type_id: TypeId,
    /// The index of the ship.
    pub ship: u32,
    /// What hit it.
    pub kind: HitKind,
    /// Where the ship was, in units.
    pub position: Vec2,
    /// The way that the attack pushes, as a unit vector.
    pub direction: Vec2,
    /// Units per second to add to the ship's velocity.
    pub knockback: Vec2,
    /// Hit points to take from the ship.
    pub damage: f32,
    /// Factor on the damage where a shield takes it.
    pub shield_multiplier: f32,
    /// Factor on the ship's velocity.
    pub velocity_scale: f32,
    /// Seconds for which to show the ship electrified.
    pub electric_time: f32,
    /// Seconds of wall time for which to pause the game.
    pub hit_freeze: f32,
    /// Zero.
    #[doc(hidden)]
    pub reserved: [u32; 2],
}

/// Something to play a sound or an effect for. Each is published once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub struct Event {
    /// Whom it is about, which may be gone by now.
    pub enemy: EnemyId,
    /// That enemy's value from its spawn; 0 for a shell whose source is gone.
    #[serde(skip)]
    pub user_data: u64,
    /// The tick of the first frame that could show it.
    pub tick: u64,
    /// For damage and death: the value that the host passed with the damage.
    pub credit: u64,
    /// What happened.
    pub kind: EventKind,
    /// The enemy's type.
    pub type_id: TypeId,
    /// Where, in units.
    pub position: Vec2,
    /// Where a shot is aimed, in units; otherwise the same as `position`.
    pub end: Vec2,
    /// XP, damage, a radius in units or seconds, as the kind says.
    pub value: f32,
    /// The enemy's phase.
    pub phase: Phase,
    /// Zero.
    #[serde(skip)]
    #[doc(hidden)]
    pub reserved: [u16; 5],
}

/// What the last update had to do, for profiling overlays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Counters {
    /// Ticks that the update ran.
    pub ticks: u32,
    /// Enemies within their smart range.
    pub smart_enemies: u32,
    /// Enemies beyond it.
    pub dumb_enemies: u32,
    /// Pairs of enemies that touched in the last tick.
    pub contacts: u32,
    /// Enemies in windup or attack.
    pub attackers: u32,
    /// Enemies that were ready in the last tick, but held back by a budget or for lack of room.
    pub waiting_attackers: u32,
    /// Events that found no room.
    pub dropped_events: u32,
    /// Spawns that behaviors queued and that found no room.
    pub dropped_spawns: u32,
    /// Zero.
    #[doc(hidden)]
    pub reserved: [u32; 8],
}
