//! Marches at the ship in fits and starts, and halts close to it.

use super::prelude::*;

parameters! {
    struct Tuning {
        /// How long it marches at a time.
        march_time: Seconds(0.01, 600.0) = 0.6,
        /// How long it pauses in between.
        march_pause: Seconds = 0.25,
        /// It halts this near a ship that it can see.
        halt_range: Pixels = 80.0,
    }
}

pub struct Gunner;

impl Behavior for Gunner {
    fn profile(&self) -> Profile {
        Profile::built_in("gunner", 250.0, Some("hitscan"))
            .with_parameters::<Tuning>()
            .without(Capabilities::SHARED_ATTACK)
    }

    fn movement(&self, batch: &mut Batch) {
        batch.for_each(|agent| {
            let tuning: Tuning = agent.parameters();
            // The march is read off its age, so it keeps time without a timer of its own.
            let cycle = tuning.march_time + tuning.march_pause;
            let age = f64::from(agent.age_in_ticks()) * f64::from(agent.scene().dt());
            let into_cycle = libm::fmod(age, cycle.into()) as f32;
            let marching = into_cycle < tuning.march_time;
            agent.think_within(if marching { tuning.march_time } else { cycle } - into_cycle);
            if marching && !(agent.ship_within(tuning.halt_range) && agent.ship_in_sight()) {
                agent.steer(Steering::car(1.0), Facing::Travel);
            } else {
                agent.steer(Steering::HALT, Facing::Ship);
            }
        });
    }
}
