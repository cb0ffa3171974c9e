//! Drives from spot to spot beside the ship, looking for a place to plant its zone.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::prelude::*;
use crate::base::math::max;

parameters! {
    struct Tuning {
        /// The multiple of its speed at which it drives.
        drive_strength: Factor = 1.3,
        /// It drives to a spot at least this far from the ship,
        spot_near: Pixels = 60.0,
        /// and at most this far.
        spot_far: Pixels = 100.0,
        /// It picks another when it is this near, or nearer than it can turn,
        arrival_range: Pixels = 15.0,
        /// or when the ship is this far from the spot.
        retarget_range: Pixels = 150.0,
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Plan {
    spot: Vec2,
    has_spot: u32,
}

pub struct Field;

impl Behavior for Field {
    fn profile(&self) -> Profile {
        let profile = Profile::built_in("field", 350.0, Some("zone")).with_parameters::<Tuning>();
        Profile { memory_points: 1, ..profile.without(Capabilities::SHARED_ATTACK) }
    }

    fn movement(&self, batch: &mut Batch) {
        batch.for_each(|agent| {
            if agent.phase() != Phase::APPROACH {
                return agent
                    .steer(Steering::Friction(agent.rules().stop_friction), Facing::Locked);
            }
            let (tuning, ship): (Tuning, _) = (agent.parameters(), agent.ship().position);
            let Plan { mut spot, has_spot } = agent.recall();
            let turning_radius =
                agent.speed() * tuning.drive_strength / max(agent.rules().car_turn_rate, 1.0);
            let arrived =
                spot.distance(agent.position()) < max(tuning.arrival_range, turning_radius);
            if has_spot == 0
                || arrived
                || spot.distance(ship) >= tuning.retarget_range
                || spot.is_nan()
            {
                let random = agent.scene().random();
                spot =
                    ship + random.direction() * random.between(tuning.spot_near, tuning.spot_far);
                agent.remember(Plan { spot, has_spot: 1 });
            }
            agent.steer(
                Steering::Car { goal: Goal::Point(spot), strength: tuning.drive_strength },
                Facing::Travel,
            );
            agent.think_within(agent.rules().retry_time);
        });
    }
}
