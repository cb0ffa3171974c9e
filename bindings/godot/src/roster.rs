//! Types, behaviors, parameters and attack budgets.

use std::sync::LazyLock;

use enemy_ai::{BehaviorId, Setting, World, WorldConfig};
use godot::prelude::*;

use crate::values::{Result, Value, integer, strings};
use crate::world::EnemyCore;

/// An empty name stands for all behaviors.
fn budgeted(world: &World, name: &GString) -> Result<Option<BehaviorId>> {
    Ok((!name.is_empty()).then(|| world.find_behavior(&name.to_string())).transpose()?)
}

fn write_settings(settings: &[Setting], out: &mut Gd<Object>) {
    let parameters = || settings.iter().map(|setting| setting.parameter);
    let numbers = |number: fn(&Setting) -> f64| {
        settings.iter().map(number).collect::<PackedFloat64Array>().to_variant()
    };
    let units = parameters().map(|each| GString::from(each.unit.symbol()));
    out.set("name", &strings(parameters().map(|each| &each.name)).to_variant());
    out.set("meaning", &strings(parameters().map(|each| &each.meaning)).to_variant());
    out.set("unit", &units.collect::<PackedStringArray>().to_variant());
    out.set("value", &numbers(|setting| setting.value));
    out.set("default_value", &numbers(|setting| setting.parameter.default));
    out.set("minimum", &numbers(|setting| setting.range.0));
    out.set("maximum", &numbers(|setting| setting.range.1));
}

#[godot_api(secondary)]
impl EnemyCore {
    #[func]
    fn is_built_in(type_name: String) -> bool {
        static FRESH: LazyLock<World> =
            LazyLock::new(|| World::new(&WorldConfig::default()).expect("the defaults are valid"));
        FRESH.find_type(&type_name).is_ok()
    }

    /// `source` names the text in errors.
    #[func]
    fn load_roster(&mut self, text: GString, source: GString) -> bool {
        self.act(&source.to_string(), |world| Ok(world.load_roster(text.to_string())?))
    }

    #[func]
    fn export_roster(&mut self) -> GString {
        self.call("export_text", |world, _| Ok((&world.export_roster()).into()))
    }

    /// In the order of their ids, from 1.
    #[func]
    fn type_names(&mut self) -> PackedStringArray {
        self.call("type_names", |world, _| Ok(strings(world.types().map(|(_, kind)| &kind.name))))
    }

    #[func]
    fn behavior_names(&mut self) -> PackedStringArray {
        self.call("behavior_names", |world, _| {
            Ok(strings(world.behaviors().map(|(_, profile)| &profile.name)))
        })
    }

    /// Any other name stands for the shooter, if `resolve` is set.
    #[func]
    fn read_behavior(&mut self, name: String, resolve: bool, mut out: Gd<Object>) -> bool {
        self.act("get_behavior", |world| {
            let id =
                if resolve { world.resolve_behavior(&name) } else { world.find_behavior(&name)? };
            let profile = world.behavior(id)?;
            out.set("name", &(&*profile.name).to_variant());
            out.set("capabilities", &profile.capabilities.outward().to_variant());
            out.set("smart_range", &profile.smart_range.to_variant());
            Ok(())
        })
    }

    #[func]
    fn behavior_can(&mut self, name: GString, capabilities: i64) -> bool {
        self.call("behavior_can", |world, _| {
            let behavior = world.find_behavior(&name.to_string())?;
            Ok(world.behavior_can(behavior, integer("capabilities", capabilities)?)?)
        })
    }

    #[func]
    fn read_type(&mut self, name: GString, mut out: Gd<Object>) -> bool {
        self.act("get_type", |world| {
            let id = world.find_type(&name.to_string())?;
            let kind = world.enemy_type(id)?;
            let text = |text: &str| text.to_variant();
            for (name, value) in [
                ("id", id.outward().to_variant()),
                ("name", text(&kind.name)),
                ("behavior", text(&world.behavior(kind.behavior)?.name)),
                ("death_cue", text(&kind.death_cue)),
                ("tier", text(&kind.tier)),
                ("capabilities", kind.capabilities.outward().to_variant()),
                ("hp", kind.stats.hp.to_variant()),
                ("speed", kind.stats.speed.to_variant()),
                ("radius", kind.stats.radius.to_variant()),
                ("xp", kind.stats.xp.to_variant()),
                ("tags", strings(&kind.tags).to_variant()),
                ("attacks", strings(&kind.attack_names).to_variant()),
            ] {
                out.set(name, &value);
            }
            Ok(())
        })
    }

    #[func]
    fn parameter(&mut self, path: GString) -> f64 {
        self.call("get_parameter", |world, _| Ok(world.parameter(&path.to_string())?))
    }

    #[func]
    fn set_parameter(&mut self, path: GString, value: f64) -> bool {
        self.act("set_parameter", |world| Ok(world.set_parameter(&path.to_string(), value)?))
    }

    #[func]
    fn read_parameters(&mut self, table: GString, mut out: Gd<Object>) {
        self.act("list_parameters", |world| {
            write_settings(&world.parameters(&table.to_string())?, &mut out);
            Ok(())
        });
    }

    #[func]
    fn attack_budget(&mut self, behavior: GString) -> i64 {
        self.call("get_attack_budget", |world, _| {
            Ok(world.attack_budget(budgeted(world, &behavior)?)?.into())
        })
    }

    #[func]
    fn set_attack_budget(&mut self, behavior: GString, cap: i64) -> bool {
        self.act("set_attack_budget", |world| {
            Ok(world.set_attack_budget(budgeted(world, &behavior)?, integer("cap", cap)?)?)
        })
    }
}
