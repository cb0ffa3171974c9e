//! Behaviors written in GDScript: one call per tick for all their enemies, and one per hook.

use enemy_ai::{Agent, Batch, Behavior, Parameter, Profile, Remains, Scene, Steering, Unit};
use enemy_ai::{Capabilities, Facing};
use godot::prelude::*;

use crate::context::{Cast, EnemyContext};
use crate::names::name;
use crate::values::{Refusal, Result, native, property};
use crate::world::EnemyCore;

/// Runs an `EnemyBehavior`. It holds the id, since worlds may cross threads and objects may not.
struct Scripted {
    profile: Profile,
    script: InstanceId,
    /// Those that the script has. The others cost nothing.
    callbacks: Vec<String>,
}

/// Stands in for the callbacks that a script lacks.
struct Plain;

impl Behavior for Plain {
    fn profile(&self) -> Profile {
        Profile::new("plain")
    }

    fn movement(&self, batch: &mut Batch) {
        batch.for_each(|agent| agent.steer(Steering::seek(1.0), Facing::Travel));
    }
}

impl Scripted {
    /// Whether the script has this callback.
    fn run(&self, callback: &str, cast: Cast, value: f32) -> bool {
        let has = self.callbacks.iter().any(|own| own == callback);
        let script = has.then(|| Gd::<Object>::try_from_instance_id(self.script).ok()).flatten();
        let Some(mut script) = script else { return false };
        EnemyContext::lend(&self.profile, cast, |context| {
            script.call("_run", &[callback.to_variant(), context, value.to_variant()]);
        });
        true
    }
}

impl Behavior for Scripted {
    fn profile(&self) -> Profile {
        self.profile.clone()
    }

    fn combat(&self, batch: &mut Batch) {
        if !self.run("_combat", Cast::Batch(batch), 0.0) {
            Plain.combat(batch);
        }
    }

    fn movement(&self, batch: &mut Batch) {
        if !self.run("_movement", Cast::Batch(batch), 0.0) {
            Plain.movement(batch);
        }
    }

    fn on_spawn(&self, agent: &mut Agent) {
        self.run("_on_spawn", Cast::One(agent), 0.0);
    }

    fn on_damage(&self, agent: &mut Agent, amount: f32) {
        self.run("_on_damage", Cast::One(agent), amount);
    }

    fn on_stun(&self, agent: &mut Agent, seconds: f32) {
        self.run("_on_stun", Cast::One(agent), seconds);
    }

    fn on_death(&self, remains: &Remains, scene: &mut Scene) {
        self.run("_on_death", Cast::Dead(remains, scene), remains.event.value);
    }
}

fn read_parameter(given: Variant) -> Result<Parameter> {
    let given = &given.try_to().map_err(|_| Refusal(format!("a parameter cannot be {given}")))?;
    let symbol: String = native(given, name!(unit))?;
    let unit = Unit::ALL.iter().find(|unit| unit.symbol() == symbol);
    let unit = *unit.ok_or_else(|| Refusal(format!("unit {symbol:?} is not known")))?;
    let range = (native(given, name!(minimum))?, native(given, name!(maximum))?);
    let range = if range == (0.0, 0.0) { unit.usual_range() } else { range };
    let label = |name| native::<String>(given, name).map(|text| text.as_str().into());
    let default = native(given, name!(default_value))?;
    Ok(Parameter::new(label(name!(name))?, unit, range, default, label(name!(meaning))?))
}

fn read_profile(script: &Gd<Object>, parameters: &VarArray) -> Result<Profile> {
    let defaults = Profile::new(&native::<String>(script, name!(behavior_name))?);
    let smart_range = property(script, name!(smart_range))?;
    let attack: String = native(script, name!(attack))?;
    Ok(Profile {
        smart_range: if smart_range == 0.0 { Profile::UNLIMITED } else { smart_range },
        capabilities: defaults.capabilities - property::<Capabilities>(script, name!(lacks))?,
        memory_points: property(script, name!(memory_points))?,
        melee: native(script, name!(melee))?,
        attack: (!attack.is_empty()).then(|| attack.as_str().into()),
        parameters: parameters.iter_shared().map(read_parameter).collect::<Result<_>>()?,
        ..defaults
    })
}

#[godot_api(secondary)]
impl EnemyCore {
    /// The caller keeps `script` alive.
    #[func]
    fn register_behavior(
        &mut self,
        script: Gd<Object>,
        parameters: VarArray,
        callbacks: PackedStringArray,
    ) -> bool {
        self.act("behaviors", |world| {
            world.register_behavior(Scripted {
                profile: read_profile(&script, &parameters)?,
                script: script.instance_id(),
                callbacks: callbacks.as_slice().iter().map(GString::to_string).collect(),
            })?;
            Ok(())
        })
    }
}
