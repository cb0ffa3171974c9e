//! Drives to a long range, and stands to aim.

use super::prelude::*;

parameters! {
    struct Tuning {
        /// The distance that it keeps.
        orbit: Pixels = 200.0,
        /// It retreats inside this multiple of the orbit.
        retreat_share: Factor = 0.6,
        /// It approaches beyond this multiple.
        approach_share: Factor = 1.5,
    }
}

pub struct Sniper;

impl Behavior for Sniper {
    fn profile(&self) -> Profile {
        Profile::built_in("sniper", 650.0, Some("snipe"))
            .with_parameters::<Tuning>()
            .without(Capabilities::SHARED_ATTACK)
    }

    fn movement(&self, batch: &mut Batch) {
        batch.for_each(|agent| {
            let tuning: Tuning = agent.parameters();
            let steering = if agent.phase() == Phase::WINDUP {
                Steering::HALT
            } else if agent.ship_within(tuning.orbit * tuning.retreat_share) {
                Steering::car(-1.0)
            } else if agent.ship_within(tuning.orbit * tuning.approach_share) {
                Steering::Friction(agent.rules().soft_friction)
            } else {
                Steering::car(1.0)
            };
            agent.steer(steering, Facing::Ship);
        });
    }
}
