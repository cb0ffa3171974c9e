//! The [`Behavior`] that calls a host's table.

use std::sync::{Mutex, MutexGuard, PoisonError};

use bytemuck::cast;

use super::context::lend;
use super::{AiAgent, AiBatch, AiBehavior, AiCallback, AiMemory};
use crate::base::storage::reserve_total;
use crate::{Agent, Batch, Behavior, Profile, Remains, Scene};

#[derive(Default)]
struct Arrays {
    agents: Vec<AiAgent>,
    memories: Vec<AiMemory>,
}

pub struct Callbacks {
    /// Only its callbacks and `user` are read: the host may have freed its strings.
    table: AiBehavior,
    profile: Profile,
    /// One for each copy of the world that has been inside a callback at the same time.
    spare_arrays: Mutex<Vec<Arrays>>,
}

// SAFETY: the pointers in it are only handed to the host, which chooses the threads that update.
unsafe impl Send for Callbacks {}
// SAFETY: as above, and all that changes is behind the lock.
unsafe impl Sync for Callbacks {}

impl Callbacks {
    pub fn new(table: AiBehavior, profile: Profile) -> Self {
        Self { table, profile, spare_arrays: Mutex::default() }
    }

    fn spare_arrays(&self) -> MutexGuard<'_, Vec<Arrays>> {
        self.spare_arrays.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run_batch(&self, callback: AiCallback, batch: &mut Batch) {
        if callback.is_none() {
            return;
        }
        let mut arrays = self.spare_arrays().pop().unwrap_or_default();
        let Arrays { agents, memories } = &mut arrays;
        agents.clear();
        memories.clear();
        if reserve_total(agents, batch.len()).and(reserve_total(memories, batch.len())).is_ok() {
            batch.for_each(|agent| {
                agents.push(AiAgent::of(agent));
                memories.push(agent.recall());
            });
            self.call(callback, batch, agents, memories, 0.0);
        } else {
            // A tick cannot fail, and batches of one need no memory.
            batch.for_each(|agent| self.run_one(callback, agent, 0.0));
        }
        self.spare_arrays().push(arrays);
    }

    fn run_one(&self, callback: AiCallback, agent: &mut Agent, value: f32) {
        if callback.is_some() {
            let (seen, memory) = (AiAgent::of(agent), agent.recall());
            let mut batch = Batch { scene: agent.scene, rows: &[agent.row as u32] };
            self.call(callback, &mut batch, &[seen], &mut [memory], value);
        }
    }

    fn call(
        &self,
        callback: AiCallback,
        batch: &mut Batch,
        agents: &[AiAgent],
        memories: &mut [AiMemory],
        value: f32,
    ) {
        let Some(callback) = callback else { return };
        let view = AiBatch {
            agents: agents.as_ptr(),
            memories: memories.as_mut_ptr(),
            count: agents.len() as u32,
            dt: batch.scene().dt(),
            tick: batch.scene().tick(),
            value,
            reserved: [0; _],
        };
        // SAFETY: the host registered this function for this `user`, and the arrays outlive the call.
        lend(batch, |context| unsafe { callback(self.table.user, context, &view) });
        for (index, &memory) in memories.iter().enumerate() {
            if let Some(mut agent) = batch.get(index) {
                agent.remember(memory);
            }
        }
    }
}

impl Behavior for Callbacks {
    fn profile(&self) -> Profile {
        self.profile.clone()
    }

    fn combat(&self, batch: &mut Batch) {
        match self.table.combat {
            None => batch.default_combat(),
            combat => self.run_batch(combat, batch),
        }
    }

    fn movement(&self, batch: &mut Batch) {
        self.run_batch(self.table.movement, batch);
    }

    fn on_spawn(&self, agent: &mut Agent) {
        self.run_one(self.table.on_spawn, agent, 0.0);
    }

    fn on_damage(&self, agent: &mut Agent, amount: f32) {
        self.run_one(self.table.on_damage, agent, amount);
    }

    fn on_stun(&self, agent: &mut Agent, seconds: f32) {
        self.run_one(self.table.on_stun, agent, seconds);
    }

    fn on_death(&self, remains: &Remains, scene: &mut Scene) {
        let seen = AiAgent::of_remains(remains, &scene.types[remains.event.type_id]);
        let (nobody, memory) = (&mut Batch { scene, rows: &[] }, cast(remains.memory));
        self.call(self.table.on_death, nobody, &[seen], &mut [memory], remains.event.value);
    }
}
