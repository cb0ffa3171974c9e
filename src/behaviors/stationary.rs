//! A turret: it stands and faces the ship, and only knockback moves it.

use super::prelude::*;

pub struct Stationary;

impl Behavior for Stationary {
    fn profile(&self) -> Profile {
        Profile::built_in("stationary", Profile::UNLIMITED, Some("turret_burst"))
            .without(Capabilities::PUSHABLE)
    }

    fn movement(&self, batch: &mut Batch) {
        batch.for_each(|agent| {
            agent.steer(Steering::Friction(agent.rules().stop_friction), Facing::Ship)
        });
    }
}
