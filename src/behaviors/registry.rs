//! The behaviors that a world knows.

use std::sync::Arc;

use super::*;
use crate::base::error::{Result, error, suggestion};
use crate::base::records::BehaviorId;

/// Other names that the origin has for the built-in behaviors.
const ALIASES: &[(&str, &str)] = &[
    ("orbit", "shooter"),
    ("guardian", "shooter"),
    ("mosquito", "orb"),
    ("horde_charge", "charger"),
    ("kamikaze", "charger"),
    ("bomber", "mortar"),
];

#[derive(Clone)]
pub struct Registered {
    pub profile: Profile,
    pub behavior: Arc<dyn Behavior>,
    /// Built-in behaviors have none, which saves queueing for them.
    pub has_hooks: bool,
}

#[derive(Clone)]
pub struct Registry {
    /// A behavior's id is its index here plus one.
    pub entries: Vec<Registered>,
}

impl Registry {
    pub fn built_in() -> Self {
        let behaviors: [Arc<dyn Behavior>; _] = [
            Arc::new(orb::Orb),
            Arc::new(charger::Charger),
            Arc::new(shooter::Shooter),
            Arc::new(mortar::Mortar),
            Arc::new(gunner::Gunner),
            Arc::new(field::Field),
            Arc::new(sniper::Sniper),
            Arc::new(racer::Racer),
            Arc::new(stationary::Stationary),
            Arc::new(chaser::Chaser),
        ];
        let register = |behavior: Arc<dyn Behavior>| Registered {
            profile: behavior.profile(),
            behavior,
            has_hooks: false,
        };
        Self { entries: behaviors.map(register).into() }
    }

    /// The index of the behavior with this name or alias.
    pub fn index_of(&self, name: &str) -> Option<usize> {
        let name = ALIASES.iter().find(|(alias, _)| *alias == name).map_or(name, |(_, name)| name);
        self.entries.iter().position(|entry| &*entry.profile.name == name)
    }

    /// Why `name` is not a behavior.
    pub fn unknown(&self, name: &str) -> String {
        let hint = suggestion(name, self.entries.iter().map(|entry| &*entry.profile.name));
        format!("there is no behavior {name:?}{hint}")
    }

    pub fn get(&self, id: BehaviorId) -> Result<&Registered> {
        let entry = self.entries.get((id.0 as usize).wrapping_sub(1));
        entry.ok_or_else(|| error!(NotFound, "behavior {} does not exist", id.0))
    }
}
