//! What a script's behavior reads of an enemy, and how it steers one.

use enemy_ai::{
    Agent, EnemyFlags, EnemyId, Facing, Goal, Memory, Phase, Remains, Steering, TypeId, Vec2,
};

use crate::values::{Refusal, Result};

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
pub fn steering(kind: i64, to_point: bool, numbers: Vec2, vector: Vec2) -> Result<Steering> {
    let Vec2 { x: strength, y: orbit } = numbers;
    if !(numbers.is_finite() && vector.is_finite()) {
        let numbers = format!("strength {strength}, orbit {orbit} and vector {vector}");
        return Err(Refusal(format!("steering has {numbers}; they must be finite")));
    }
    let goal = if to_point { Goal::Point(vector) } else { Goal::Ship };
    Ok(match kind {
        0 => Steering::Seek { goal, strength },
        1 => Steering::Car { goal, strength },
        2 => Steering::Car { goal, strength: -strength },
        3 => Steering::Circle { orbit, band: orbit / 2.0, tangent: strength },
        4 => Steering::Friction(strength),
        5 => Steering::Cruise(vector),
        _ => return Err(Refusal(format!("kind is {kind}, which is not known"))),
    })
}

pub fn facing(face: i64) -> Result<Facing> {
    let known = [Facing::Travel, Facing::Ship, Facing::Locked].get(face as usize).copied();
    known.ok_or_else(|| Refusal(format!("face is {face}, which is not known")))
}
