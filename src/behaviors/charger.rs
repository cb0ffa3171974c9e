//! Heads straight for the ship while it is ready to lunge, and circles it otherwise.

use super::prelude::*;

parameters! {
    struct Tuning {
        /// The distance at which it circles.
        orbit: Pixels = 180.0,
        /// This far off the orbit, the pull back is at its strongest.
        radial_band: Pixels(1.0, 1e5) = 100.0,
        /// It steers at a point this far along the tangent,
        tangent_length: Pixels = 80.0,
        /// and up to this far toward the orbit.
        radial_length: Pixels(1.0, 1e5) = 80.0,
    }
}

pub struct Charger;

impl Behavior for Charger {
    fn profile(&self) -> Profile {
        Profile {
            melee: true,
            ..Profile::built_in("charger", 350.0, Some("lunge")).with_parameters::<Tuning>()
        }
    }

    fn movement(&self, batch: &mut Batch) {
        batch.for_each(|agent| {
            if agent.is_ready() && !agent.is_waiting() {
                return agent.steer(Steering::seek(1.0), Facing::Travel);
            }
            let tuning: Tuning = agent.parameters();
            let tangent = agent.way_round() * tuning.tangent_length / tuning.radial_length;
            agent.steer(
                Steering::Circle { orbit: tuning.orbit, band: tuning.radial_band, tangent },
                Facing::Travel,
            );
        });
    }
}
