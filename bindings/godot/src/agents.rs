//! What a script's behavior reads of an enemy, and how it steers one.

use enemy_ai::ffi::{AiAgent, AiSteering, FaceKind, GoalKind, SteerKind};
use enemy_ai::{Agent, Facing, Memory, Steering, Vec2};
use godot::prelude::*;

use crate::names::name;
use crate::records::Output;
use crate::values::{Result, integer};

/// The columns of an `EnemyAgents`, in pixels.
pub struct Agents {
    agents: Vec<AiAgent>,
    memories: Vec<Memory>,
}

impl Agents {
    pub fn with_capacity(count: usize) -> Self {
        Self { agents: Vec::with_capacity(count), memories: Vec::with_capacity(count) }
    }

    pub fn add_living(&mut self, agent: &Agent) {
        self.add(AiAgent::of(agent), agent.recall());
    }

    pub fn add(&mut self, agent: AiAgent, memory: Memory) {
        self.agents.push(agent);
        self.memories.push(memory);
    }

    pub fn write(&self, out: &mut Gd<Object>) {
        AiAgent::write_columns(&self.agents, out);
        name!(memory).set(out, PackedByteArray::from(self.memories.as_flattened()));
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
