//! Flies its lane at full speed, through everything, and leaves at the end.

use super::prelude::*;
use crate::base::math::{direction_or, max};

parameters! {
    struct Tuning {
        /// It takes the next waypoint within this distance, or one tick's travel.
        waypoint_reach: Pixels = 15.0,
    }
}

pub struct Racer;

impl Behavior for Racer {
    fn profile(&self) -> Profile {
        let profile =
            Profile::built_in("racer", Profile::UNLIMITED, None).with_parameters::<Tuning>();
        Profile { melee: true, always_mid_attack: true, ..profile.without(Capabilities::all()) }
    }

    fn movement(&self, batch: &mut Batch) {
        batch.for_each(|agent| {
            let (position, speed, lane) = (agent.position(), agent.speed(), agent.lane());
            let mut heading = agent.facing();
            if !lane.is_empty() {
                let reach =
                    max(agent.parameters::<Tuning>().waypoint_reach, speed * agent.scene.dt());
                let mut ahead = lane.iter().enumerate().skip(agent.recall::<u32>() as usize);
                let Some((next, &waypoint)) =
                    ahead.find(|(_, waypoint)| waypoint.distance(position) > reach)
                else {
                    // With no memory to queue this, it tries again in the next tick.
                    agent.think_within(0.0);
                    return agent.scene.despawn(agent.id()).unwrap_or(());
                };
                agent.remember(next as u32);
                // Half the way at a time, in case its type lets something push it off course.
                agent.think_within(0.5 * (waypoint.distance(position) - reach) / max(speed, 1e-3));
                heading = direction_or(waypoint - position, heading);
            }
            agent.face(heading);
            agent.steer(Steering::Cruise(heading * speed), Facing::Locked);
        });
    }
}
