//! Parameters by name: `charger.windup`, `attacks.lunge.length`, `tiers.rare.hp`, `rules.car_turn_rate`.

use std::collections::BTreeMap;

use super::Roster;
use super::draft::Drafts;
use super::sheet::Sheet;
use super::source::{Field, LOADED_EARLIER, Value};
use super::tiers::Factors;
use crate::base::error::{Error, Result, error, suggestion};
use crate::base::parameter::{Parameter, Parameters, Unit};
use crate::base::rules::Rules;
use crate::behaviors::enemy_type::{CapabilitySwitches, Stats};
use crate::behaviors::registry::Registry;
use crate::combat::kinds::AttackKind;
use crate::combat::spec::Common;

/// A parameter with its present value.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Setting<'a> {
    /// Its declaration.
    pub parameter: &'a Parameter,
    /// Its value, in the parameter's own unit.
    pub value: f64,
    /// The least and greatest that it can be set to here: what all of a type's attacks allow.
    /// A value must also agree with the other keys, as `min_range` must with `range`.
    pub range: (f64, f64),
}

/// The table that a path names.
#[derive(Clone, Copy)]
enum Owner<'a> {
    Rules,
    Tier(&'a str),
    Attack(&'a str),
    Type(&'a str),
}

impl Roster {
    /// `types.` may be left out, where the rest is the name of a type and of no other table.
    fn owner<'a>(&self, path: &'a str) -> Owner<'a> {
        let Drafts { tiers, attacks, types, .. } = &self.drafts;
        let (owner, exists) = match path.split_once('.') {
            _ if path == "rules" => return Owner::Rules,
            Some(("tiers", name)) => (Owner::Tier(name), tiers.contains_key(name)),
            Some(("attacks", name)) => (Owner::Attack(name), attacks.contains_key(name)),
            Some(("types", name)) => (Owner::Type(name), types.contains_key(name)),
            _ => return Owner::Type(path),
        };
        if !exists && types.contains_key(path) { Owner::Type(path) } else { owner }
    }

    /// Every parameter of the table at `path`. One that several attacks of a type have is listed
    /// once, with the first attack's value.
    pub fn settings(&self, path: &str) -> Result<Vec<Setting<'_>>> {
        let mut settings: Vec<Setting> = Vec::new();
        for (parameter, value) in self.sheets(path)?.into_iter().flat_map(Sheet::iter) {
            let (low, high) = parameter.range;
            match settings.iter_mut().find(|earlier| earlier.parameter.name == parameter.name) {
                Some(Setting { range, .. }) => *range = (range.0.max(low), range.1.min(high)),
                None => settings.push(Setting { parameter, value, range: parameter.range }),
            }
        }
        Ok(settings)
    }

    fn sheets(&self, path: &str) -> Result<Vec<&Sheet>> {
        fn find<'a, T>(what: &str, name: &str, tables: &'a BTreeMap<String, T>) -> Result<&'a T> {
            let hint = || suggestion(name, tables.keys().map(String::as_str));
            tables
                .get(name)
                .ok_or_else(|| error!(NotFound, "there is no {what} {name:?}{}", hint()))
        }
        Ok(match self.owner(path) {
            Owner::Rules => vec![&self.drafts.rules],
            Owner::Tier(name) => vec![find("tier", name, &self.drafts.tiers)?],
            Owner::Attack(name) => find("attack", name, &self.drafts.attacks)
                .map(|attack| vec![&attack.common, &attack.own])?,
            Owner::Type(name) => {
                let draft = find("type", name, &self.drafts.types)?;
                let attacks = draft.attacks.iter().flat_map(|attack| [&attack.common, &attack.own]);
                [&draft.stats, &draft.switches, &draft.tuning].into_iter().chain(attacks).collect()
            }
        })
    }

    pub fn setting(&self, path: &str) -> Result<Setting<'_>> {
        let (table, key) = split_key(path)?;
        let settings = self.settings(table)?;
        settings.iter().find(|setting| &*setting.parameter.name == key).copied().ok_or_else(|| {
            let hint = suggestion(key, settings.iter().map(|setting| &*setting.parameter.name));
            error!(NotFound, "{table} has no parameter {key:?}{hint}")
        })
    }

    /// This roster as if the table of `path` had that key in its file.
    pub fn with_setting(&self, path: &str, value: f64) -> Result<Self> {
        let Setting { parameter, range, .. } = self.setting(path)?;
        Parameter { range, ..parameter.clone() }
            .check(value)
            .map_err(|cause| error!(Invalid, "{path} {cause}"))?;
        let (table, key) = split_key(path)?;
        let mut source = self.source.clone();
        let entry = match self.owner(table) {
            Owner::Rules => source.rules.get_or_insert_default(),
            Owner::Tier(name) => source.tiers.entry(name.into()).or_default(),
            Owner::Attack(name) => source.attacks.entry(name.into()).or_default(),
            Owner::Type(name) => source.types.entry(name.into()).or_default(),
        };
        let value = if parameter.unit == Unit::Switch {
            Value::Switch(value != 0.0)
        } else {
            Value::Number(value + 0.0)
        };
        entry.fields.insert(key.into(), Field { value, line: 0 });
        self.with_source(source, self.names()).map_err(|error| {
            let cause = error.message().trim_end_matches(LOADED_EARLIER);
            Error::formatted(error.kind(), format_args!("{path} cannot be set so: {cause}"))
        })
    }
}

fn split_key(path: &str) -> Result<(&str, &str)> {
    path.rsplit_once('.').ok_or_else(|| {
        error!(NotFound, "{path:?} is not a parameter's path, such as \"charger.windup\"")
    })
}

/// Every table of parameters under a heading, for the reference page.
pub fn reference_tables(registry: &Registry) -> Vec<(String, Vec<Parameter>)> {
    let behaviors = registry
        .entries
        .iter()
        .map(|entry| (format!("behavior {}", entry.profile.name), &*entry.profile.parameters));
    let attacks =
        AttackKind::ALL.iter().map(|kind| (format!("attack {}", kind.name()), kind.parameters()));
    [("type".into(), Stats::TABLE), ("capabilities".into(), CapabilitySwitches::TABLE)]
        .into_iter()
        .chain(behaviors)
        .chain([("attack".into(), Common::TABLE)])
        .chain(attacks)
        .chain([("tier".into(), Factors::TABLE), ("rules".into(), Rules::TABLE)])
        .map(|(heading, table)| (heading, table.to_vec()))
        .collect()
}
