//! Swims round the ship like a fish, and slows while it fires.

use super::prelude::*;

parameters! {
    struct Tuning {
        /// The distance that it swims toward.
        orbit: Pixels(1.0, 1e5) = 130.0,
        /// Its strongest acceleration toward the orbit, in speeds per second.
        steer_force: Factor(0.01, 100.0) = 3.0,
        /// Its sideways acceleration, likewise.
        tangent_force: Factor = 1.8,
        /// The share of its velocity that is left after 1/60 s.
        drag: Factor(0.0, 1.0) = 0.97,
        /// Its top speed, as a multiple of its speed.
        speed_cap: Factor = 1.5,
        /// The share of the sideways force that is left in attack and recovery.
        firing_tangent_share: Factor = 0.3,
        /// Its top speed then.
        firing_speed_cap: Factor = 0.6,
    }
}

pub struct Shooter;

impl Behavior for Shooter {
    fn profile(&self) -> Profile {
        Profile::built_in("shooter", 250.0, Some("burst")).with_parameters::<Tuning>()
    }

    fn movement(&self, batch: &mut Batch) {
        batch.for_each(|agent| {
            let tuning: Tuning = agent.parameters();
            let (share, cap) = match agent.phase() {
                Phase::ATTACK | Phase::RECOVERY => {
                    (tuning.firing_tangent_share, tuning.firing_speed_cap)
                }
                _ => (1.0, tuning.speed_cap),
            };
            let tangent = agent.way_round() * tuning.tangent_force * share;
            let swim = Steering::Swim {
                orbit: tuning.orbit,
                radial: tuning.steer_force,
                tangent,
                drag: tuning.drag,
                cap,
            };
            agent.steer(swim, Facing::Travel);
        });
    }
}
