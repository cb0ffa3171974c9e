//! The records that the host fills.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{EnemyId, LaneId, ShipFlags, SpawnFlags, TypeId};

/// The most ships that one update takes.
pub const MAX_SHIPS: usize = 32;

/// What is fixed for a world's life.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct WorldConfig {
    /// The size of this struct in bytes, set by the caller so that it can grow.
    #[doc(hidden)]
    pub size: u32,
    /// Ticks per second, 30 to 240. Default 60.
    pub tick_rate: u32,
    /// The same seed and calls give the same fight.
    pub seed: u64,
    /// The host's units in one pixel, 1e-4 to 1e4. Default 1; 0.01 suits Unity.
    pub units_per_pixel: f32,
    /// The most enemies alive at once, 1 to 16,777,216: a limit, not an allocation. Default 1,048,576.
    pub max_enemies: u32,
    /// The most bullets in flight, up to 16,777,216; attacks wait for room. 0 means 1,048,576.
    pub max_bullets: u32,
    /// The most events in one frame; more are dropped and counted. 0 means 4,194,304.
    pub max_events: u32,
}

impl Default for WorldConfig {
    fn default() -> Self {
        Self {
            size: size_of::<Self>() as u32,
            tick_rate: 60,
            seed: 0,
            units_per_pixel: 1.0,
            max_enemies: 1 << 20,
            max_bullets: 1 << 20,
            max_events: 1 << 22,
        }
    }
}

/// Difficulty settings for the whole world, each from 0 to 1e6. None shortens a warning.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
#[serde(default)]
pub struct Knobs {
    /// The size of this struct in bytes, set by the caller so that it can grow.
    #[serde(skip)]
    #[doc(hidden)]
    pub size: u32,
    /// Factor on lunge and contact damage. Default 1.
    pub rarity_scale: f32,
    /// Factor on how fast cooldowns run. Default 1.
    pub attack_speed: f32,
    /// Factor on all damage to ships. Default 1.
    pub damage_scale: f32,
    /// Factor on enemies' speed. Default 1.
    pub speed_scale: f32,
    /// Factor on the HP of enemies spawned from now on. Default 1.
    pub hp_scale: f32,
    /// Factor on smart ranges. Default 1.
    pub smart_range_scale: f32,
    /// Seconds from the world's start in which orbs and gunners attack less. Default 60.
    pub early_game_duration: f32,
    /// The least seconds between any two mortars' charges. Default 2.
    pub mortar_interval: f32,
}

impl Default for Knobs {
    fn default() -> Self {
        Self {
            size: size_of::<Self>() as u32,
            rarity_scale: 1.0,
            attack_speed: 1.0,
            damage_scale: 1.0,
            speed_scale: 1.0,
            hp_scale: 1.0,
            smart_range_scale: 1.0,
            early_game_duration: 60.0,
            mortar_interval: 2.0,
        }
    }
}

/// A player. The library reads ships and never changes them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub struct Ship {
    /// Its centre, in units.
    pub position: Vec2,
    /// Units per second. Mortars lead their aim by it.
    pub velocity: Vec2,
    /// The radius of its body, in units.
    pub radius: f32,
    /// How enemies treat it.
    pub flags: ShipFlags,
    /// Leave zero.
    #[serde(skip)]
    #[doc(hidden)]
    pub reserved: [u32; 2],
}

impl Ship {
    /// An ordinary ship at rest.
    pub fn new(position: Vec2, radius: f32) -> Self {
        Self { position, radius, ..Self::default() }
    }
}

/// An enemy to create. All zero but type and position is an ordinary spawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Spawn {
    /// What to spawn.
    pub type_id: TypeId,
    /// Its options.
    pub flags: SpawnFlags,
    /// Where, in units.
    pub position: Vec2,
    /// A direction of any length. With zero it faces the ship, and a racer a random way.
    pub facing: Vec2,
    /// The pack leader to rest with, from an earlier call. If that is gone, it spawns awake.
    pub leader: EnemyId,
    /// The path that a racer flies.
    pub lane: LaneId,
    /// The host's own value, echoed in frames and events.
    pub user_data: u64,
    /// Factor on its HP; 0 means 1.
    pub hp_scale: f32,
    /// Factor on its speed; 0 means 1.
    pub speed_scale: f32,
    /// Factor on its body's radius, which may reach 200 pixels; 0 means 1.
    pub size_scale: f32,
    /// Factor on the damage that it deals; 0 means 1.
    pub damage_scale: f32,
    /// The host's own bits, for filtering queries.
    pub tags: u32,
    /// Leave zero.
    #[doc(hidden)]
    pub reserved: [u32; 3],
}

impl Spawn {
    /// An ordinary spawn.
    pub fn new(type_id: TypeId, position: Vec2) -> Self {
        Self { type_id, position, ..Self::default() }
    }
}
