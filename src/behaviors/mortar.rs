//! Keeps its distance and faces the ship.

use super::prelude::*;

parameters! {
    struct Tuning {
        /// The distance that it keeps.
        orbit: Pixels = 100.0,
        /// It flees inside this multiple of the orbit.
        retreat_share: Factor = 0.6,
        /// It approaches beyond this multiple.
        approach_share: Factor = 1.4,
        /// The share of its speed at which it approaches.
        approach_strength: Factor = 0.5,
    }
}

pub struct Mortar;

impl Behavior for Mortar {
    fn profile(&self) -> Profile {
        Profile::built_in("mortar", 350.0, Some("shell")).with_parameters::<Tuning>()
    }

    fn movement(&self, batch: &mut Batch) {
        batch.for_each(|agent| {
            let tuning: Tuning = agent.parameters();
            let steering = if agent.ship_within(tuning.orbit * tuning.retreat_share) {
                Steering::seek(-1.0)
            } else if agent.ship_within(tuning.orbit * tuning.approach_share) {
                Steering::Friction(agent.rules().soft_friction)
            } else {
                Steering::seek(tuning.approach_strength)
            };
            agent.steer(steering, Facing::Ship);
        });
    }
}
