//! A registered behavior for tests to fill in.

use std::sync::{Arc, Mutex};

use crate::support::*;

pub type Act = Box<dyn Fn(&mut Agent) + Send + Sync>;

/// A behavior made of closures, which logs its calls.
pub struct Scripted {
    pub profile: Profile,
    pub each_tick: Act,
    /// Runs in the spawn, damage and stun hooks.
    pub in_hooks: Act,
    pub log: Arc<Mutex<Vec<String>>>,
}

impl Scripted {
    pub fn new(each_tick: impl Fn(&mut Agent) + Send + Sync + 'static) -> Self {
        let (profile, each_tick) = (Profile::new("scripted"), Box::new(each_tick));
        Self { profile, each_tick, in_hooks: Box::new(|_| {}), log: Arc::default() }
    }

    /// Registers it for the type `custom`. Returns a reader of what it has logged since last asked.
    pub fn install(self, fight: &mut Fight, keys: &str) -> impl Fn() -> Vec<String> + use<> {
        let log = Arc::clone(&self.log);
        fight.world.register_behavior(self).unwrap();
        fight.define(&format!("behavior='scripted';{keys}"));
        move || std::mem::take(&mut log.lock().unwrap())
    }

    fn hook(&self, agent: &mut Agent, line: String) {
        (self.in_hooks)(agent);
        self.note(line);
    }

    fn note(&self, line: String) {
        self.log.lock().unwrap().push(line);
    }
}

impl Behavior for Scripted {
    fn profile(&self) -> Profile {
        self.profile.clone()
    }

    fn combat(&self, batch: &mut Batch) {
        assert!(batch.get(batch.len()).is_none() && batch.get(batch.len() - 1).is_some());
        self.note(format!("combat {} in tick {}", batch.len(), batch.scene().tick()));
    }

    fn movement(&self, batch: &mut Batch) {
        self.note(format!("movement {}", batch.len()));
        batch.for_each(&self.each_tick);
    }

    fn on_spawn(&self, agent: &mut Agent) {
        self.hook(agent, "spawn".into());
    }

    fn on_damage(&self, agent: &mut Agent, amount: f32) {
        self.hook(agent, format!("damage {amount}"));
    }

    fn on_stun(&self, agent: &mut Agent, seconds: f32) {
        self.hook(agent, format!("stun {seconds}"));
    }

    fn on_death(&self, remains: &Remains, scene: &mut Scene) {
        self.note(format!("death with {} at radius {}", remains.memory[0], remains.radius));
        let half =
            Spawn { size_scale: 0.5, ..Spawn::new(remains.event.type_id, remains.event.position) };
        if remains.radius == 8.0 {
            (0..2).for_each(|_| scene.spawn_one(&half).unwrap());
        }
    }
}

pub fn stand(agent: &mut Agent) {
    agent.steer(Steering::HALT, Facing::Ship);
}
