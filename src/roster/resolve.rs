//! Works out every type from a source: `extends`, behaviors' defaults, attacks and tiers.

use std::collections::{BTreeMap, BTreeSet};

use super::draft::{AttackDraft, Draft, Drafts};
use super::lineage::{Chain, check_length, missing_start};
use super::pairs;
use super::reader::Reader;
use super::sheet::Sheet;
use super::source::{Entry, Source, Value, check_name};
use super::tiers::{self, Factors};
use crate::base::error::{Result, error, suggestion};
use crate::base::parameter::Parameters;
use crate::base::rules::Rules;
use crate::behaviors::Profile;
use crate::behaviors::registry::Registry;
use crate::combat::kinds::AttackKind;
use crate::combat::spec::{Common, MOST_ATTACKS};

/// Tiers included.
const MOST_TYPES: usize = 16_384;
const MOST_TIERS: usize = 32;
const MOST_TAGS: usize = 32;

/// The keys of a type that are not numbers.
pub const TYPE_KEYS: &[&str] = &["extends", "behavior", "attacks", "tags", "tiers", "death_cue"];

pub struct Resolver<'a> {
    source: &'a Source,
    registry: &'a Registry,
    /// The types that have ids already, in that order.
    known: &'a [String],
    tiers: BTreeMap<String, Sheet>,
    attacks: BTreeMap<String, AttackDraft>,
    types: BTreeMap<String, Draft>,
}

impl<'a> Resolver<'a> {
    /// Checks the tiers and attacks, used or not.
    pub fn new(source: &'a Source, registry: &'a Registry, known: &'a [String]) -> Result<Self> {
        if source.tiers.len() > MOST_TIERS {
            return Err(error!(
                Limit,
                "the roster has {} tiers; the limit is {MOST_TIERS}",
                source.tiers.len()
            ));
        }
        let mut resolver = Self {
            source,
            registry,
            known,
            tiers: BTreeMap::new(),
            attacks: BTreeMap::new(),
            types: BTreeMap::new(),
        };
        for (name, entry) in &source.tiers {
            let mut factors = Sheet::of_defaults(Factors::TABLE);
            Reader { path: &format!("tiers.{name}"), entry }.write(&mut [&mut factors], &[])?;
            resolver.tiers.insert(name.clone(), factors);
        }
        for name in source.attacks.keys() {
            resolver.attack(name, &mut Chain::default())?;
        }
        Ok(resolver)
    }

    fn rules(&self) -> Result<Sheet> {
        let mut rules = Sheet::of_defaults(Rules::TABLE);
        if let Some(entry) = &self.source.rules {
            Reader { path: "rules", entry }.write(&mut [&mut rules], &[])?;
        }
        Ok(rules)
    }

    /// Works everything out. Also returns the types' order: the known ones, then the source's
    /// others by name, then their tiers.
    pub fn finish(mut self) -> Result<(Drafts, Vec<String>)> {
        let mut names = self.known.to_vec();
        let mut listed = BTreeSet::new();
        listed.extend(names.iter().cloned());
        let mut list = |name: String| {
            if listed.insert(name.clone()) {
                names.push(name);
            }
            if names.len() > MOST_TYPES {
                Err(error!(Limit, "the roster has over {MOST_TYPES} types, tiers included"))
            } else {
                Ok(())
            }
        };
        self.source.types.keys().cloned().try_for_each(&mut list)?;
        for (name, entry) in &self.source.types {
            for tier in &self.enemy_type(name, &mut Chain::default())?.tiers {
                let tiered = format!("{name}_{tier}");
                check_name(&tiered).map_err(|cause| {
                    let table = Reader { path: &format!("types.{name}"), entry };
                    table.fault("tiers", &format!("adds _{tier} to a name that {cause}"))
                })?;
                list(tiered)?;
            }
        }
        for name in &names {
            self.enemy_type(name, &mut Chain::default())?;
        }
        let rules = self.rules()?;
        Ok((Drafts { rules, tiers: self.tiers, attacks: self.attacks, types: self.types }, names))
    }

    fn attack(&mut self, name: &str, chain: &mut Chain) -> Result<&AttackDraft> {
        if !self.attacks.contains_key(name) {
            let table =
                Reader { path: &format!("attacks.{name}"), entry: &self.source.attacks[name] };
            let mut draft = match (table.name("extends")?, table.name("kind")?) {
                (Some(parent), None) => {
                    self.check_attack(&table, "extends", parent)?;
                    chain.enter(name, &table)?;
                    let parent = self.attack(parent, chain)?.clone();
                    check_length(parent.ancestors + 1, &table)?;
                    AttackDraft { name: name.into(), ancestors: parent.ancestors + 1, ..parent }
                }
                (None, Some(kind)) => {
                    let kinds = AttackKind::ALL.iter().copied();
                    let Some(kind) = kinds.clone().find(|known| known.name() == kind) else {
                        let hint = if self.source.attacks.contains_key(kind) {
                            format!("; did you mean extends = {kind:?}?")
                        } else {
                            suggestion(kind, kinds.map(|kind| kind.name()))
                        };
                        return Err(table.fault(
                            "kind",
                            &format!("is {kind:?}, which is not a kind of attack{hint}"),
                        ));
                    };
                    let (common, own) =
                        (Sheet::of_defaults(Common::TABLE), Sheet::of_defaults(kind.parameters()));
                    AttackDraft { name: name.into(), kind, common, own, ancestors: 0 }
                }
                (None, None) => {
                    return Err(missing_start(&table, "kind", name, self.source.attacks.keys()));
                }
                (Some(_), Some(_)) => {
                    return Err(table.fault("kind", "cannot be set together with extends"));
                }
            };
            table.write(&mut [&mut draft.common, &mut draft.own], &["extends", "kind"])?;
            pairs::check_attack(&table, &draft)?;
            self.attacks.insert(name.into(), draft);
        }
        Ok(&self.attacks[name])
    }

    fn check_attack(&self, table: &Reader, key: &str, name: &str) -> Result {
        if self.source.attacks.contains_key(name) {
            return Ok(());
        }
        let hint = suggestion(name, self.source.attacks.keys().map(String::as_str));
        Err(table.fault(key, &format!("needs the attack {name:?}, which does not exist{hint}")))
    }

    /// The type and the tier that a name such as `charger_rare` is made of.
    fn split_tier<'n>(&self, name: &'n str) -> Option<(&'n str, &'a str)> {
        self.source.tiers.keys().find_map(|tier| {
            let base = name.strip_suffix(tier)?.strip_suffix('_')?;
            self.source.types.contains_key(base).then_some((base, tier.as_str()))
        })
    }

    fn enemy_type(&mut self, name: &str, chain: &mut Chain) -> Result<&Draft> {
        if !self.types.contains_key(name) {
            let empty = Entry::default();
            let table = Reader {
                path: &format!("types.{name}"),
                entry: self.source.types.get(name).unwrap_or(&empty),
            };
            chain.enter(name, &table)?;
            let behavior = self.behavior(&table)?;
            let mut draft = match (table.name("extends")?, behavior, self.split_tier(name)) {
                (Some(parent), ..)
                    if self.source.types.contains_key(parent)
                        || self.split_tier(parent).is_some() =>
                {
                    let parent = self.enemy_type(parent, chain)?.clone();
                    check_length(parent.ancestors + 1, &table)?;
                    Draft { ancestors: parent.ancestors + 1, ..parent }
                }
                (Some(parent), ..) => {
                    let known = self.source.types.keys().chain(self.known);
                    let hint = suggestion(parent, known.map(String::as_str));
                    return Err(table
                        .fault("extends", &format!("is {parent:?}, which is not a type{hint}")));
                }
                (None, Some(behavior), _) => Draft::new(behavior, self.profile(behavior)),
                (None, None, Some((base, tier))) => {
                    let mut draft = Draft {
                        tiers: Vec::new(),
                        tier: tier.into(),
                        ..self.enemy_type(base, chain)?.clone()
                    };
                    tiers::scale(&mut draft, &self.tiers[tier]);
                    draft
                }
                (None, None, None) => {
                    return Err(missing_start(&table, "behavior", name, self.source.types.keys()));
                }
            };
            if let Some(behavior) = behavior.filter(|&behavior| behavior != draft.behavior) {
                draft.take_behavior(behavior, self.profile(behavior));
            }
            self.apply(&table, &mut draft)?;
            pairs::check_type(&table, &draft, self.profile(draft.behavior))?;
            self.types.insert(name.into(), draft);
        }
        Ok(&self.types[name])
    }

    fn profile(&self, behavior: usize) -> &'a Profile {
        &self.registry.entries[behavior].profile
    }

    fn behavior(&self, table: &Reader) -> Result<Option<usize>> {
        let find = |name| {
            self.registry.index_of(name).ok_or_else(|| {
                table.fault("behavior", &format!("is wrong: {}", self.registry.unknown(name)))
            })
        };
        table.name("behavior")?.map(find).transpose()
    }

    /// Writes a table's own keys over what it inherited.
    fn apply(&self, table: &Reader, draft: &mut Draft) -> Result {
        if let Some(tags) = table.names("tags")? {
            if tags.len() > MOST_TAGS {
                return Err(table.fault("tags", &format!("lists over {MOST_TAGS} tags")));
            }
            draft.tags = tags.to_vec();
        }
        draft.death_cue = table.name("death_cue")?.map(String::from).or(draft.death_cue.take());
        if let Some(tiers) = self.listed_tiers(table)? {
            draft.tiers = tiers;
        }
        // The switches come first, since they decide whether it gets the shared attack.
        table.write_known(&mut [&mut draft.switches])?;
        let listed = table.names("attacks")?;
        draft.lists_attacks |= listed.is_some();
        let default = draft.default_attack(self.profile(draft.behavior));
        let changed =
            !draft.lists_attacks && !draft.attacks.iter().map(|attack| &attack.name).eq(&default);
        if let Some(names) = listed.or(changed.then_some(default.as_slice())) {
            if names.len() > MOST_ATTACKS {
                return Err(table.fault("attacks", &format!("lists over {MOST_ATTACKS} attacks")));
            }
            names.iter().try_for_each(|name| self.check_attack(table, "attacks", name))?;
            draft.attacks = names.iter().map(|name| self.attacks[name].clone()).collect();
        }
        let mut sheets = vec![&mut draft.stats, &mut draft.switches, &mut draft.tuning];
        sheets.extend(
            draft.attacks.iter_mut().flat_map(|attack| [&mut attack.common, &mut attack.own]),
        );
        table.write(&mut sheets, TYPE_KEYS)
    }

    fn listed_tiers(&self, table: &Reader) -> Result<Option<Vec<String>>> {
        if let Some(&Value::Switch(all)) = table.value("tiers") {
            return Ok(Some(
                self.tiers.keys().filter(|_| all).map(|tier| tier.to_string()).collect(),
            ));
        }
        let Some(names) = table.names("tiers")? else { return Ok(None) };
        if let Some(name) = names.iter().find(|name| !self.tiers.contains_key(name.as_str())) {
            let hint = suggestion(name, self.tiers.keys().map(String::as_str));
            return Err(table.fault("tiers", &format!("lists {name:?}, which is not a tier{hint}")));
        }
        Ok(Some(
            self.tiers
                .keys()
                .map(|tier| tier.to_string())
                .filter(|tier| names.contains(tier))
                .collect(),
        ))
    }
}
