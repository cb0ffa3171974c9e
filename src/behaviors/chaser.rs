//! The genre's plain walker: it seeks the ship and hurts by contact.

use super::prelude::*;

pub struct Chaser;

impl Behavior for Chaser {
    fn profile(&self) -> Profile {
        let profile = Profile::built_in("chaser", Profile::UNLIMITED, None);
        Profile { melee: true, ..profile.without(Capabilities::SHARED_ATTACK) }
    }

    fn movement(&self, batch: &mut Batch) {
        batch.for_each(|agent| agent.steer(Steering::seek(1.0), Facing::Travel));
    }
}
