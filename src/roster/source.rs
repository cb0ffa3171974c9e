//! What roster files said, table by table, before anything is inherited or defaulted.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::error::{Error, error};
use crate::base::parameter::Parameters;
use crate::behaviors::enemy_type::{CapabilitySwitches, Stats};

const LONGEST_NAME: usize = 128;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Number(f64),
    Switch(bool),
    Name(String),
    Names(Vec<String>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Field {
    pub value: Value,
    /// In the file being loaded; 0 for one from earlier.
    #[serde(skip)]
    pub line: usize,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Entry {
    pub fields: BTreeMap<String, Field>,
    #[serde(skip)]
    pub line: usize,
}

pub type Section = BTreeMap<String, Entry>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Source {
    pub rules: Option<Entry>,
    pub tiers: Section,
    pub attacks: Section,
    pub types: Section,
}

/// The names of a source's sections, in the order of [`Source::sections`].
pub const SECTION_NAMES: [&str; 3] = ["tiers", "attacks", "types"];

impl Source {
    pub fn sections(&self) -> [&Section; 3] {
        [&self.tiers, &self.attacks, &self.types]
    }

    pub fn sections_mut(&mut self) -> [&mut Section; 3] {
        [&mut self.tiers, &mut self.attacks, &mut self.types]
    }

    /// Each table of `file` replaces what earlier files said under its name, and lies over the
    /// built-in table of that name. So deleting a line and loading again undoes it.
    pub fn overlaid(&self, mut file: Self, built_in: &Self) -> Self {
        let mut result = self.clone();
        result.rules = file.rules.take().or(result.rules);
        for ((section, loaded), built_in) in
            result.sections_mut().into_iter().zip(file.sections_mut()).zip(built_in.sections())
        {
            for (name, mut entry) in std::mem::take(loaded) {
                if let Some(base) = built_in.get(&name) {
                    entry.fill_from(base);
                }
                section.insert(name, entry);
            }
        }
        result
    }

    pub fn uses_behavior(&self, name: &str) -> bool {
        let names_it = |field: &Field| matches!(&field.value, Value::Name(own) if own == name);
        self.types.values().filter_map(|entry| entry.fields.get("behavior")).any(names_it)
    }

    /// Every name that it defines or refers to.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.sections().into_iter().flatten().flat_map(|(name, entry)| {
            let mentioned = entry.fields.values().flat_map(|field| match &field.value {
                Value::Name(name) => std::slice::from_ref(name),
                Value::Names(names) => names,
                Value::Number(_) | Value::Switch(_) => &[],
            });
            mentioned.chain([name])
        })
    }

    pub fn without_lines(mut self) -> Self {
        let Self { rules, tiers, attacks, types } = &mut self;
        for entry in [tiers, attacks, types].into_iter().flat_map(Section::values_mut).chain(rules)
        {
            entry.line = 0;
            entry.fields.values_mut().for_each(|field| field.line = 0);
        }
        self
    }
}

impl Entry {
    /// Takes the keys of `base` that it lacks, as far as they still make sense.
    fn fill_from(&mut self, base: &Self) {
        let changes = |key: &str| {
            self.fields
                .get(key)
                .is_some_and(|own| base.fields.get(key).is_none_or(|old| old.value != own.value))
        };
        if changes("extends") || changes("kind") {
            return;
        }
        let rebuilt = changes("behavior") || changes("attacks");
        let is_general = |key: &str| {
            Stats::TABLE
                .iter()
                .chain(CapabilitySwitches::TABLE)
                .any(|parameter| &*parameter.name == key)
        };
        for (key, field) in &base.fields {
            if !(rebuilt && matches!(field.value, Value::Number(_)) && !is_general(key)) {
                self.fields.entry(key.clone()).or_insert_with(|| field.clone());
            }
        }
    }
}

/// Says why `name` cannot name anything, if it cannot.
pub fn check_name(name: &str) -> Result<(), String> {
    if name.is_empty() || name.len() > LONGEST_NAME {
        Err(format!("must be 1 to {LONGEST_NAME} bytes long"))
    } else if name.chars().any(char::is_control) {
        Err("has a control character".into())
    } else {
        Ok(())
    }
}

/// Ends the message of a fault that has no line.
pub const LOADED_EARLIER: &str = " (in a table that was loaded earlier)";

/// An error in a roster: the line, if it is in the file being loaded, then the key and the cause.
pub fn fault(line: usize, path: &str, cause: &str) -> Error {
    if line == 0 {
        error!(Invalid, "{path} {cause}{LOADED_EARLIER}")
    } else {
        error!(Invalid, "line {line}: {path} {cause}")
    }
}
