//! Behaviors whose movement a script decides, one call per tick for all their enemies.

use enemy_ai::{Batch, Behavior, Capabilities, Facing, Profile, Steering};
use godot::prelude::*;

use crate::values::{Value, point};
use crate::world::EnemyCore;

/// Runs an `EnemyBehavior`. It holds the id, since worlds may cross threads and objects may not.
struct Scripted {
    name: String,
    script: InstanceId,
}

impl Behavior for Scripted {
    fn profile(&self) -> Profile {
        // Its types list their attacks, as those of the built-in behaviors do.
        let capabilities = Capabilities::DEFAULT - Capabilities::SHARED_ATTACK;
        Profile { capabilities, ..Profile::new(&self.name) }
    }

    fn combat(&self, batch: &mut Batch) {
        batch.for_each(|agent| agent.attack_when_ready());
    }

    fn movement(&self, batch: &mut Batch) {
        let Ok(mut script) = Gd::<Object>::try_from_instance_id(self.script) else { return };
        let (mut ids, mut positions, mut ships) = (Vec::new(), Vec::new(), Vec::new());
        let (mut speeds, mut ages) = (Vec::new(), Vec::new());
        batch.for_each(|agent| {
            ids.push(agent.id().outward());
            positions.push(agent.position().outward());
            ships.push(agent.ship().position.outward());
            speeds.push(agent.speed());
            ages.push(agent.age());
        });
        script.set("id", &PackedArray::from(&ids[..]).to_variant());
        script.set("position", &PackedArray::from(&positions[..]).to_variant());
        script.set("ship_position", &PackedArray::from(&ships[..]).to_variant());
        script.set("speed", &PackedArray::from(&speeds[..]).to_variant());
        script.set("age", &PackedArray::from(&ages[..]).to_variant());

        let answer = script.try_call("_steer", &[]).ok();
        let velocities = answer.and_then(|answer| answer.try_to::<PackedVector2Array>().ok());
        let Some(velocities) = velocities.filter(|each| each.len() == ids.len()) else {
            return godot_error!("enemy-ai: {}: _steer must give a velocity per id", self.name);
        };
        let mut velocities = velocities.as_slice().iter().copied().map(point);
        batch.for_each(|agent| {
            agent.steer(Steering::Cruise(velocities.next().unwrap_or_default()), Facing::Travel);
        });
    }
}

#[godot_api(secondary)]
impl EnemyCore {
    /// The caller keeps `script` alive.
    #[func]
    fn register_behavior(&mut self, name: GString, script: Gd<Object>) -> bool {
        let behavior = Scripted { name: name.to_string(), script: script.instance_id() };
        self.act("behaviors", |world| Ok(world.register_behavior(behavior).map(drop)?))
    }
}
