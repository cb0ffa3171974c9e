//! Drifts at the ship until it can pounce.

use super::prelude::*;

parameters! {
    struct Tuning {
        /// The share of its speed at which it seeks.
        seek_strength: Factor = 0.7,
    }
}

pub struct Orb;

impl Behavior for Orb {
    fn profile(&self) -> Profile {
        Profile::built_in("orb", 200.0, Some("pounce"))
            .with_parameters::<Tuning>()
            .without(Capabilities::SHARED_ATTACK)
    }

    fn movement(&self, batch: &mut Batch) {
        batch.for_each(|agent| {
            agent.steer(Steering::seek(agent.parameters::<Tuning>().seek_strength), Facing::Travel)
        });
    }
}
