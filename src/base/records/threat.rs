//! The records of the threat query.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::{BulletId, EnemyId, ForecastId, HitKind, TypeId};

/// The `ship` of a threat query whose circle is a bystander.
pub const NO_SHIP: u32 = 0xffff_ffff;

/// How sure a threat is: any of `AI_THREAT_`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct ThreatFlags(u32);

bitflags! {
    impl ThreatFlags: u32 {
        /// Its aim has not locked, or it homes: a change of course changes where it goes.
        const TRACKING = 1;
        /// It may miss, since scatter or its attacker's own movement has a say.
        const UNCERTAIN = 2;
    }
}

/// A circle that keeps its velocity, and how far to look ahead for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct ThreatQuery {
    /// Its centre now, in units.
    pub position: Vec2,
    /// Units per second.
    pub velocity: Vec2,
    /// Its radius, in units.
    pub radius: f32,
    /// The seconds to look ahead, up to 600.
    pub horizon: f32,
    /// The index of the ship that it stands for, or `AI_NO_SHIP`. What tracks that ship follows it.
    pub ship: u32,
    /// Leave zero.
    #[doc(hidden)]
    pub reserved: [u32; 3],
}

impl ThreatQuery {
    /// A circle at rest that stands for the first ship.
    pub fn new(position: Vec2, radius: f32, horizon: f32) -> Self {
        Self { position, radius, horizon, ..Self::default() }
    }
}

/// A forecast or bullet that will hit the circle. Times count from the last tick, in whole ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Threat {
    /// The attacker, which may be dead by now.
    pub source: EnemyId,
    /// The warning that the hit will name.
    pub forecast: ForecastId,
    /// The bullet, if it is in flight already; otherwise 0.
    pub bullet: BulletId,
    /// The attacker's type.
    pub type_id: TypeId,
    /// The kind of hit.
    pub kind: HitKind,
    /// How sure it is.
    pub flags: ThreatFlags,
    /// Seconds until it first hits.
    pub time: f32,
    /// Seconds until the last moment within the horizon at which it could hit.
    pub until: f32,
    /// Hit points that one hit takes.
    pub damage: f32,
    /// Where it comes from, in units: the bullet, the attacker, or where a shell was launched.
    pub origin: Vec2,
    /// Zero.
    #[doc(hidden)]
    pub reserved: [u32; 2],
}
