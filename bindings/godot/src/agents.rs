//! What a script's behavior reads of an enemy, and how it steers one.

use enemy_ai::ffi::{AiSteering, FaceKind, GoalKind, SteerKind};
use enemy_ai::{
    Agent, EnemyFlags, EnemyId, Facing, Memory, Phase, Remains, Steering, TypeId, Vec2,
};

use crate::values::{Result, integer};

/// The fields of `EnemyAgents`, in pixels.
#[derive(Default)]
pub struct Seen {
    pub id: EnemyId,
    pub user_data: u64,
    pub type_id: TypeId,
    pub position: Vec2,
    pub velocity: Vec2,
    pub facing: Vec2,
    pub ship: u32,
    pub ship_position: Vec2,
    pub ship_velocity: Vec2,
    pub radius: f32,
    pub speed: f32,
    pub hp: f32,
    pub max_hp: f32,
    pub age: f32,
    pub way_round: f32,
    pub ready: u32,
    pub phase: Phase,
    pub flags: EnemyFlags,
    pub memory: Memory,
}

impl Seen {
    pub fn of(agent: &Agent) -> Self {
        Self {
            id: agent.id(),
            user_data: agent.user_data(),
            type_id: agent.type_id(),
            position: agent.position(),
            velocity: agent.velocity(),
            facing: agent.facing(),
            ship: agent.ship_index(),
            ship_position: agent.ship().position,
            ship_velocity: agent.ship().velocity,
            radius: agent.radius(),
            speed: agent.speed(),
            hp: agent.hp(),
            max_hp: agent.max_hp(),
            age: agent.age(),
            way_round: agent.way_round(),
            ready: agent.is_ready().into(),
            phase: agent.phase(),
            flags: agent.flags(),
            memory: agent.recall(),
        }
    }

    pub fn of_remains(&Remains { event, facing, radius, memory, .. }: &Remains) -> Self {
        let (id, user_data, type_id) = (event.enemy, event.user_data, event.type_id);
        let (position, phase) = (event.position, event.phase);
        Self { id, user_data, type_id, position, facing, radius, phase, memory, ..Self::default() }
    }
}

/// An `EnemySteering`, whose `numbers` are its strength and orbit.
pub fn steering(
    kind: i64,
    to_point: bool,
    face: i64,
    numbers: Vec2,
    vector: Vec2,
) -> Result<(Steering, Facing)> {
    let steering = AiSteering {
        kind: SteerKind(integer("kind", kind)?),
        goal: if to_point { GoalKind::POINT } else { GoalKind::SHIP },
        face: FaceKind(integer("face", face)?),
        strength: numbers.x,
        vector,
        orbit: numbers.y,
        reserved: [0; _],
    };
    Ok(steering.checked()?)
}

pub fn facing(face: i64) -> Result<Facing> {
    Ok(steering(SteerKind::SEEK.0.into(), false, face, Vec2::ZERO, Vec2::ZERO)?.1)
}
