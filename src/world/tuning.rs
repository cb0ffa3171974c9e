//! Types, behaviors and parameters: looking them up, and changing them while the world runs.

use std::sync::Arc;

use super::{Setting, World};
use crate::base::error::{Result, error};
use crate::base::parameter::Parameter;
use crate::base::records::{BehaviorId, Capabilities, TypeId};
use crate::behaviors::{Behavior, EnemyType, Profile};
use crate::enemies::columns::mode;
use crate::roster::{Roster, reference_tables};

impl World {
    /// The id of the type with this name.
    pub fn find_type(&self, name: &str) -> Result<TypeId> {
        self.state.roster.find(name)
    }

    /// A type's definition.
    pub fn enemy_type(&self, id: TypeId) -> Result<&EnemyType> {
        self.state.roster.types.look_up(id)
    }

    /// Every type, in the order of their ids.
    pub fn types(&self) -> impl ExactSizeIterator<Item = (TypeId, &EnemyType)> {
        self.state
            .roster
            .types
            .0
            .iter()
            .enumerate()
            .map(|(index, kind)| (TypeId(index as u32 + 1), kind))
    }

    /// The id of the behavior with this name or alias.
    pub fn find_behavior(&self, name: &str) -> Result<BehaviorId> {
        let registry = &self.state.roster.registry;
        let index = registry
            .index_of(name)
            .ok_or_else(|| error!(NotFound, "{}", registry.unknown(name)))?;
        Ok(BehaviorId(index as u32 + 1))
    }

    /// The same, but any other name gives `orbit`, which is the shooter.
    pub fn resolve_behavior(&self, name: &str) -> BehaviorId {
        self.find_behavior(name)
            .or_else(|_| self.find_behavior("orbit"))
            .expect("orbit is built in")
    }

    /// A behavior's name, capabilities and parameters.
    pub fn behavior(&self, id: BehaviorId) -> Result<&Profile> {
        Ok(&self.state.roster.registry.get(id)?.profile)
    }

    /// Whether a behavior has all of these capabilities. A type can switch each for itself.
    pub fn behavior_can(&self, id: BehaviorId, capabilities: Capabilities) -> Result<bool> {
        Ok(self
            .behavior(id)?
            .capabilities
            .contains(crate::base::units::known_flags("capabilities", capabilities)?))
    }

    /// Every behavior, in the order of their ids.
    pub fn behaviors(&self) -> impl ExactSizeIterator<Item = (BehaviorId, &Profile)> {
        let entries = self.state.roster.registry.entries.iter().enumerate();
        entries.map(|(index, entry)| (BehaviorId(index as u32 + 1), &entry.profile))
    }

    /// Adds a behavior, for the types of a later roster to name.
    pub fn register_behavior(&mut self, behavior: impl Behavior + 'static) -> Result<BehaviorId> {
        let (roster, id) = self.state.roster.with_behavior(Arc::new(behavior))?;
        self.state.roster = Arc::new(roster);
        Ok(id)
    }

    /// Loads a roster file over the present roster. Type ids stay, living enemies take the new
    /// numbers, and attacks under way finish as they were announced.
    pub fn load_roster(&mut self, text: impl AsRef<[u8]>) -> Result {
        self.retune(self.state.roster.with_file(text.as_ref())?);
        Ok(())
    }

    /// The present roster as a file that [`Self::load_roster`] reads.
    pub fn export_roster(&self) -> String {
        self.state.roster.source.to_string()
    }

    /// A parameter's value, by a path such as `charger.windup`, `attacks.lunge.length`,
    /// `tiers.rare.hp` or `rules.car_turn_rate`. Lengths are pixels.
    pub fn parameter(&self, path: &str) -> Result<f64> {
        Ok(self.state.roster.setting(path)?.value)
    }

    /// Sets a parameter as a line in its roster table would, so types that extend it follow.
    pub fn set_parameter(&mut self, path: &str, value: f64) -> Result {
        self.retune(self.state.roster.with_setting(path, value)?);
        Ok(())
    }

    /// Every parameter of a table such as `charger`, `attacks.lunge` or `rules`, for an inspector.
    pub fn parameters(&self, table: &str) -> Result<Vec<Setting<'_>>> {
        self.state.roster.settings(table)
    }

    /// Every declaration of a parameter, in groups such as `behavior charger` and `attack lunge`.
    #[doc(hidden)]
    pub fn parameter_reference(&self) -> Vec<(String, Vec<Parameter>)> {
        reference_tables(&self.state.roster.registry)
    }

    fn retune(&mut self, roster: Roster) {
        let state = &mut self.state;
        state.arena.rules = roster.rules;
        let old = std::mem::replace(&mut state.roster, Arc::new(roster));
        for row in 0..state.arena.enemies.rows() {
            let body = state.arena.enemies.body(row);
            if body.has(mode::DEAD) {
                continue;
            }
            let kind = &state.roster.types[body.kind()];
            if kind.behavior != old.types[body.kind()].behavior {
                state.arena.enemies.details[row].memory = Default::default();
            }
            if !kind.can(Capabilities::AGGRO) {
                state.arena.wake_pack(row);
            }
            state.fit_to_type(row);
        }
        state.arena.enemies.index_if_stale(self.simd, &mut self.grid);
    }
}
