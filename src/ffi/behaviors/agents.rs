//! What a callback reads: its enemies, as flat arrays.

use bytemuck::{Pod, Zeroable};

use crate::{Agent, EnemyFlags, EnemyId, EnemyType, Phase, Remains, TypeId, Vec2};

/// An enemy as its behavior sees it, in pixels, at the start of the callback. One that has died has
/// only its `id`, `user_data`, `parameters`, `position`, `facing`, `radius`, `type` and `phase`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct AiAgent {
    /// Its id.
    pub id: EnemyId,
    /// The value given at spawn.
    pub user_data: u64,
    /// Its centre.
    pub position: Vec2,
    /// Pixels per second, without knockback.
    pub velocity: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    /// The centre of the ship that it hunts, as last seen.
    pub ship_position: Vec2,
    /// That ship's velocity, in pixels per second.
    pub ship_velocity: Vec2,
    /// The radius of its body.
    pub radius: f32,
    /// Pixels per second, under all scales and slows.
    pub speed: f32,
    /// Hit points left.
    pub hp: f32,
    /// Hit points when unhurt.
    pub max_hp: f32,
    /// The seconds that it has lived, stuns left out.
    pub age: f32,
    /// 1 or -1, at random but fixed for its life: which way it goes round the ship.
    pub way_round: f32,
    /// Its type.
    pub type_id: TypeId,
    /// The index of the ship that it hunts.
    pub ship: u32,
    /// 1 if it could start an attack: it is in approach, and its cooldown is over.
    pub ready: u32,
    /// Where it is in its attack cycle.
    pub phase: Phase,
    /// Its state.
    pub flags: EnemyFlags,
    /// Zero.
    pub reserved: [u32; 4],
    /// Its type's values for the behavior's parameters, in the order that they were declared.
    pub parameters: *const f32,
}

impl AiAgent {
    /// For bindings in Rust.
    #[doc(hidden)]
    #[inline]
    pub fn of(agent: &Agent) -> Self {
        Self {
            id: agent.id(),
            user_data: agent.user_data(),
            position: agent.position(),
            velocity: agent.velocity(),
            facing: agent.facing(),
            ship_position: agent.ship().position,
            ship_velocity: agent.ship().velocity,
            radius: agent.radius(),
            speed: agent.speed(),
            hp: agent.hp(),
            max_hp: agent.max_hp(),
            age: agent.age(),
            way_round: agent.way_round(),
            type_id: agent.type_id(),
            ship: agent.ship_index(),
            ready: agent.is_ready().into(),
            phase: agent.phase(),
            flags: agent.flags(),
            reserved: [0; _],
            parameters: agent.parameter_values().as_ptr(),
        }
    }

    #[doc(hidden)]
    pub fn of_remains(remains: &Remains, kind: &EnemyType) -> Self {
        Self {
            id: remains.event.enemy,
            user_data: remains.event.user_data,
            position: remains.event.position,
            facing: remains.facing,
            radius: remains.radius,
            type_id: remains.event.type_id,
            phase: remains.event.phase,
            parameters: kind.tuning.as_ptr(),
            ..Self::default()
        }
    }
}

/// The 16 bytes that a behavior keeps per enemy. They start as zero, and are part of the world's state.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct AiMemory {
    /// Yours to use. Copy other types in and out with `memcpy`.
    pub words: [u32; 4],
}

/// The enemies that a callback is about. Context calls name them by their index here.
#[repr(C)]
pub struct AiBatch {
    /// The enemies.
    pub agents: *const AiAgent,
    /// The memory of each. What the callback writes here is kept.
    pub memories: *mut AiMemory,
    /// The length of both; never 0.
    pub count: u32,
    /// Seconds per tick.
    pub dt: f32,
    /// The number of this tick.
    pub tick: u64,
    /// In a hook: the damage, the seconds of stun or the XP. Otherwise 0.
    pub value: f32,
    /// Zero.
    pub reserved: [u32; 3],
}

/// An enemy that a callback's query found.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct AiNeighbor {
    /// Its id.
    pub id: EnemyId,
    /// Its centre, in pixels.
    pub position: Vec2,
    /// Zero.
    pub reserved: [u32; 4],
}
