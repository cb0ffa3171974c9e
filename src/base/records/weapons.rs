//! The records of the host's own attacks: finding enemies, and hurting them.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::{EnemyFlags, EnemyId, TypeId};

/// What a shape is: one of `AI_SHAPE_`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct ShapeKind(pub u32);

impl ShapeKind {
    /// Within `radius` of `start`.
    pub const CIRCLE: ShapeKind = ShapeKind(0);
    /// The rectangle from `start` to `end`, `half_width` to each side, grown by `radius`.
    pub const BOX: ShapeKind = ShapeKind(1);
    /// A wedge from `start` toward `end`, `radius` long and `half_angle` to each side.
    pub const CONE: ShapeKind = ShapeKind(2);
    /// A circle of `radius` moved from `start` to `end`; with a radius of 0, a ray.
    pub const SWEEP: ShapeKind = ShapeKind(3);
    /// The band from `inner_radius` to `radius` round `start`.
    pub const RING: ShapeKind = ShapeKind(4);
    /// The whole world.
    pub const EVERYWHERE: ShapeKind = ShapeKind(5);
}

/// An area to search or strike. Leave zero what its kind does not use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Shape {
    /// What it is.
    pub kind: ShapeKind,
    /// Its centre, apex or first end, in units.
    pub start: Vec2,
    /// Its other end, in units.
    pub end: Vec2,
    /// In units.
    pub radius: f32,
    /// Of a box, in units.
    pub half_width: f32,
    /// Of a cone, in radians from 0 to pi.
    pub half_angle: f32,
    /// Of a ring, in units.
    pub inner_radius: f32,
    /// Leave zero.
    #[doc(hidden)]
    pub reserved: [u32; 3],
}

impl Shape {
    /// Within `radius` of `centre`.
    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self { start: centre, radius, ..Self::default() }
    }

    /// The rectangle from `start` to `end`, `half_width` to each side.
    pub fn oriented_box(start: Vec2, end: Vec2, half_width: f32) -> Self {
        Self { kind: ShapeKind::BOX, start, end, half_width, ..Self::default() }
    }

    /// A wedge from `apex` to `tip`, `half_angle` radians to each side.
    pub fn cone(apex: Vec2, tip: Vec2, half_angle: f32) -> Self {
        Self {
            kind: ShapeKind::CONE,
            start: apex,
            end: tip,
            radius: apex.distance(tip),
            half_angle,
            ..Self::default()
        }
    }

    /// A circle moved from `start` to `end`; with a radius of 0, a ray.
    pub fn sweep(start: Vec2, end: Vec2, radius: f32) -> Self {
        Self { kind: ShapeKind::SWEEP, start, end, radius, ..Self::default() }
    }

    /// The band between two radii round `centre`.
    pub fn ring(centre: Vec2, inner_radius: f32, radius: f32) -> Self {
        Self { kind: ShapeKind::RING, start: centre, inner_radius, radius, ..Self::default() }
    }

    /// The whole world.
    pub fn everywhere() -> Self {
        Self { kind: ShapeKind::EVERYWHERE, ..Self::default() }
    }
}

/// Options of a filter: any of `AI_FILTER_`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct FilterOptions(u32);

bitflags! {
    impl FilterOptions: u32 {
        /// Only enemies whose centre a shot from the shape's start could reach.
        const IN_SIGHT = 1;
        /// Untargetable enemies too.
        const UNTARGETABLE_TOO = 2;
    }
}

/// Which enemies count. All zero lets every targetable one through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Filter {
    /// Only enemies that carry this mark; 0 for any.
    pub with_mark: u64,
    /// Only enemies that do not carry this mark; 0 for any.
    pub without_mark: u64,
    /// Only this type; 0 for any.
    pub type_id: TypeId,
    /// Only enemies with all of these flags.
    pub with_flags: EnemyFlags,
    /// Only enemies with none of these flags.
    pub without_flags: EnemyFlags,
    /// Only enemies with all of these tag bits.
    pub with_tags: u32,
    /// Only enemies with none of these tag bits.
    pub without_tags: u32,
    /// Its options.
    pub options: FilterOptions,
    /// Leave zero.
    #[doc(hidden)]
    pub reserved: [u32; 3],
}

/// An enemy that a query found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Found {
    /// Its id.
    pub id: EnemyId,
    /// The value given at spawn.
    pub user_data: u64,
    /// Its centre as it was last drawn, in units.
    pub position: Vec2,
    /// Units per second, for leading a shot.
    pub velocity: Vec2,
    /// In units, from the shape's start to its centre; for a sweep, how far that goes before it touches.
    pub distance: f32,
    /// The radius of its body, in units.
    pub radius: f32,
    /// Hit points left.
    pub hp: f32,
    /// Its type.
    pub type_id: TypeId,
    /// Zero.
    #[doc(hidden)]
    pub reserved: [u32; 2],
}

/// What a blow does to each enemy. All zero adds nothing to a list's or a projectile's own values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Weapon {
    /// The host's own value, echoed in victims and in damage and death events.
    pub credit: u64,
    /// If not 0, each victim carries this mark for `rehit_interval`, and is passed by until then.
    pub key: u64,
    /// If not 0, each victim carries this mark for `mark_time`, for filters to find: a burn, say.
    pub mark: u64,
    /// Hit points to take.
    pub damage: f32,
    /// Units per second: along a box, sweep or projectile, and otherwise away from the shape's start.
    /// A list gives its own instead.
    pub knockback: f32,
    /// Seconds; 0 means 1.
    pub rehit_interval: f32,
    /// Seconds; 0 means 1.
    pub mark_time: f32,
    /// Seconds for which to stun.
    pub stun_time: f32,
    /// The share of its speed that a victim keeps for `slow_time`, 0 to 1.
    pub slow_factor: f32,
    /// Seconds for which to slow.
    pub slow_time: f32,
    /// The chance of a critical hit, 0 to 1, rolled per victim with the world's generator.
    pub crit_chance: f32,
    /// Factor on a critical hit's damage; 0 means 2.
    pub crit_multiplier: f32,
    /// Leave zero.
    #[doc(hidden)]
    pub reserved: [u32; 5],
}

/// One entry of a list of damage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Damage {
    /// Whom to hurt. One that is gone is passed by.
    pub enemy: EnemyId,
    /// Hit points to take, on top of the weapon's.
    pub amount: f32,
    /// Units per second.
    pub knockback: Vec2,
    /// Leave zero.
    #[doc(hidden)]
    pub reserved: [u32; 1],
}

/// A projectile's options and fate: any of `AI_PROJECTILE_`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct ProjectileFlags(u32);

bitflags! {
    impl ProjectileFlags: u32 {
        /// Set by the host: terrain does not stop it.
        const THROUGH_TERRAIN = 1;
        /// Set by the library: it has stopped, at `end`. A spent projectile hits nothing.
        const SPENT = 2;
        /// Set by the library: it was terrain that stopped it.
        const HIT_TERRAIN = 4;
    }
}

/// One frame's flight of one of the host's shots. The library updates `end`, `pierce` and `flags`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Projectile {
    /// If not 0, it replaces the weapon's key. Give a piercing shot its own, or it hits a body again in the next frame.
    pub key: u64,
    /// If not 0, it replaces the weapon's credit.
    pub credit: u64,
    /// Where it was, in units.
    pub start: Vec2,
    /// Where it is now, in units; afterwards, where it stopped.
    pub end: Vec2,
    /// In units.
    pub radius: f32,
    /// Hit points to take, on top of the weapon's.
    pub damage: f32,
    /// How many more enemies it can pass through; with 0 it stops in the next.
    pub pierce: u32,
    /// Its options and fate.
    pub flags: ProjectileFlags,
    /// Leave zero.
    #[doc(hidden)]
    pub reserved: [u32; 2],
}

/// What a blow did: any of `AI_VICTIM_`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct VictimFlags(u32);

bitflags! {
    impl VictimFlags: u32 {
        /// The blow killed it.
        const DIED = 1;
        /// It was a critical hit.
        const CRITICAL = 2;
    }
}

/// An enemy that was struck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Victim {
    /// Its id.
    pub id: EnemyId,
    /// The value given at spawn.
    pub user_data: u64,
    /// The blow's credit.
    pub credit: u64,
    /// Its centre as it was last drawn, in units.
    pub position: Vec2,
    /// The damage dealt, overkill included.
    pub damage: f32,
    /// How much of that was more than it had left.
    pub overkill: f32,
    /// Its XP if it died, else 0.
    pub xp: f32,
    /// Its type.
    pub type_id: TypeId,
    /// What the blow did.
    pub flags: VictimFlags,
    /// The index of the list entry or projectile; 0 for an area.
    pub index: u32,
    /// Zero.
    #[doc(hidden)]
    pub reserved: [u32; 2],
}

/// New values for an enemy's own scales. 0 leaves one as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Scales {
    /// Factor on its type's HP, in place of its spawn's and the knob's. It keeps its share of its HP.
    pub hp_scale: f32,
    /// Factor on its type's speed.
    pub speed_scale: f32,
    /// Factor on its type's radius, which may reach 200 pixels.
    pub size_scale: f32,
    /// Factor on the damage of its later attacks.
    pub damage_scale: f32,
    /// Leave zero.
    #[doc(hidden)]
    pub reserved: [u32; 4],
}

/// How bullets are sent back. All zero keeps their damage and speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Reflection {
    /// The host's own value, echoed in the damage and death events that they cause.
    pub credit: u64,
    /// A direction of any length for all of them. With zero each flies at its source, or straight back if that is gone.
    pub direction: Vec2,
    /// Factor on their damage; 0 means 1.
    pub damage_scale: f32,
    /// Factor on their speed; 0 means 1.
    pub speed_scale: f32,
    /// Leave zero.
    #[doc(hidden)]
    pub reserved: [u32; 2],
}
