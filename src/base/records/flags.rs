//! Sets of flags.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// An enemy's state: any of `AI_ENEMY_`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable, Serialize, Deserialize,
)]
#[repr(transparent)]
pub struct EnemyFlags(u16);

bitflags! {
    impl EnemyFlags: u16 {
        /// Awake: not resting in a pack.
        const AGGRO = 1;
        /// Committed to an attack.
        const MID_ATTACK = 2;
        /// Stunned.
        const STUNNED = 4;
        /// Its body is the attack: flash it.
        const DANGEROUS = 8;
        /// Beyond its smart range, where it only seeks the ship.
        const DUMB = 16;
        /// Tied to its place by an attack: nothing pushes it.
        const ANCHORED = 32;
        /// Queries and area damage pass it by.
        const UNTARGETABLE = 64;
        /// Slowed.
        const SLOWED = 128;
    }
}

/// A forecast's state: any of the `AI_FORECAST_` flags.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable, Serialize, Deserialize,
)]
#[repr(transparent)]
pub struct ForecastFlags(u32);

bitflags! {
    impl ForecastFlags: u32 {
        /// Still following the ship. Without this flag, its aim is locked.
        const TRACKING = 1;
        /// A zone whose enemy is still planting.
        const PREVIEW = 2;
        /// The warning is over and the attack is under way.
        const ACTIVE = 4;
        /// A launched shell, which lands whatever becomes of its source.
        const IN_FLIGHT = 8;
    }
}

/// A bullet's state: any of `AI_BULLET_`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable, Serialize, Deserialize,
)]
#[repr(transparent)]
pub struct BulletFlags(u32);

bitflags! {
    impl BulletFlags: u32 {
        /// It has flown far enough to hurt.
        const ARMED = 1;
        /// Part of a burst or pattern.
        const BURST = 2;
        /// A sniper's shot, which flies through terrain.
        const SNIPER = 4;
        /// It has changed side, and hurts enemies.
        const REFLECTED = 8;
    }
}

/// How enemies treat a ship: any of `AI_SHIP_`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable, Serialize, Deserialize,
)]
#[repr(transparent)]
pub struct ShipFlags(u32);

bitflags! {
    impl ShipFlags: u32 {
        /// It is not hit, and bullets pass it.
        const INVULNERABLE = 1;
        /// It is neither hunted, hit nor solid: a player who has left.
        const HIDDEN = 2;
        /// It is not solid.
        const INTANGIBLE = 4;
    }
}

/// Options of a spawn: any of `AI_SPAWN_`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable, Serialize, Deserialize,
)]
#[repr(transparent)]
pub struct SpawnFlags(u32);

bitflags! {
    impl SpawnFlags: u32 {
        /// It rests, with its followers, until a ship comes near it.
        const PACK_LEADER = 1;
    }
}

/// Options of a piece of terrain: any of `AI_TERRAIN_`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable, Serialize, Deserialize,
)]
#[repr(transparent)]
pub struct TerrainFlags(u32);

bitflags! {
    impl TerrainFlags: u32 {
        /// It stops bodies, but not shots or sight: a pit or a fence.
        const LOW = 1;
        /// A polyline's last point joins its first: the walls of an arena.
        const LOOP = 2;
        /// A polyline is the outline of a filled polygon.
        const FILLED = 4;
    }
}

/// Which shared systems apply to an enemy: any of `AI_CAPABILITY_`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable, Serialize, Deserialize,
)]
#[repr(transparent)]
pub struct Capabilities(u32);

bitflags! {
    impl Capabilities: u32 {
        /// The library starts its attacks when they are ready. Without this, its behavior's `combat` does.
        const SHARED_ATTACK = 1;
        /// It keeps apart from other enemies and from ships.
        const SEPARATION = 2;
        /// It can rest in a pack.
        const AGGRO = 4;
        /// Stuns affect it.
        const STUNNABLE = 8;
        /// Knockback affects it.
        const KNOCKBACKABLE = 16;
        /// The crowd and ships can move it.
        const PUSHABLE = 32;
        /// Terrain stops it.
        const TERRAIN = 64;
        /// It rests when there is no ship to hunt.
        const HUNTS = 128;
        /// What a behavior has unless it says otherwise: all of the above.
        const DEFAULT = 255;
    }
}
