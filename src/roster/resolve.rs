//! Works out every type from a source: `extends`, behaviors' defaults, attacks and tiers.

use std::collections::{BTreeMap, BTreeSet};

use super::sheet::{Reader, Sheet};
use super::source::{Entry, Source, Value, fault};
use super::tiers::{self, Factors};
use crate::base::error::{Result, error, suggestion};
use crate::base::label::Label;
use crate::base::parameter::Parameters;
use crate::base::records::{BehaviorId, Capabilities};
use crate::base::rules::Rules;
use crate::behaviors::enemy_type::{CapabilitySwitches, Stats};
use crate::behaviors::registry::Registry;
use crate::behaviors::{EnemyType, Profile};
use crate::combat::kinds::AttackKind;
use crate::combat::spec::{AttackSpec, Common, MOST_ATTACKS};

/// Tiers included.
const MOST_TYPES: usize = 16_384;
const MOST_TIERS: usize = 32;
const MOST_TAGS: usize = 32;
const LONGEST_CHAIN: usize = 32;

/// The keys of a type that are not numbers.
pub const TYPE_KEYS: &[&str] = &["extends", "behavior", "attacks", "tags", "tiers", "death_cue"];

#[derive(Clone, Debug)]
pub struct AttackDraft {
    pub name: String,
    pub kind: AttackKind,
    pub common: Sheet,
    pub own: Sheet,
}

/// A type with its numbers still by name, so that others can extend it.
#[derive(Clone, Debug)]
pub struct Draft {
    behavior: usize,
    pub stats: Sheet,
    pub switches: Sheet,
    pub tuning: Sheet,
    pub attacks: Vec<AttackDraft>,
    /// Whether it or an ancestor listed them, instead of taking the behavior's.
    lists_attacks: bool,
    tags: Vec<String>,
    death_cue: Option<String>,
    /// The tiers to make of it.
    tiers: Vec<String>,
    /// The tier that made it.
    tier: String,
}

/// Every table of a roster with its numbers by name.
#[derive(Clone)]
pub struct Drafts {
    pub rules: Sheet,
    pub tiers: BTreeMap<String, Sheet>,
    pub attacks: BTreeMap<String, AttackDraft>,
    pub types: BTreeMap<String, Draft>,
}

pub struct Resolver<'a> {
    source: &'a Source,
    registry: &'a Registry,
    tiers: BTreeMap<&'a str, Sheet>,
    attacks: BTreeMap<String, AttackDraft>,
    types: BTreeMap<String, Draft>,
}

impl<'a> Resolver<'a> {
    /// Checks the tiers and attacks, used or not.
    pub fn new(source: &'a Source, registry: &'a Registry) -> Result<Self> {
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
            tiers: BTreeMap::new(),
            attacks: BTreeMap::new(),
            types: BTreeMap::new(),
        };
        for (name, entry) in &source.tiers {
            let mut factors = Sheet::of_defaults(Factors::TABLE);
            Reader { path: &format!("tiers.{name}"), entry }.write(&mut [&mut factors], &[])?;
            resolver.tiers.insert(name, factors);
        }
        for name in source.attacks.keys() {
            resolver.attack(name, &mut Vec::new())?;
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

    /// Works everything out. Also returns the types' order: those of `names`, then the source's
    /// others by name, then their tiers.
    pub fn finish(mut self, mut names: Vec<String>) -> Result<(Drafts, Vec<String>)> {
        let mut listed: BTreeSet<String> = names.iter().cloned().collect();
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
        for name in self.source.types.keys() {
            for tier in &self.enemy_type(name, &mut Vec::new())?.tiers {
                list(format!("{name}_{tier}"))?;
            }
        }
        for name in &names {
            self.enemy_type(name, &mut Vec::new())?;
        }
        let (rules, tiers) = (
            self.rules()?,
            self.tiers.into_iter().map(|(name, factors)| (name.into(), factors)).collect(),
        );
        Ok((Drafts { rules, tiers, attacks: self.attacks, types: self.types }, names))
    }

    fn attack(&mut self, name: &str, chain: &mut Vec<String>) -> Result<&AttackDraft> {
        if !self.attacks.contains_key(name) {
            let table =
                Reader { path: &format!("attacks.{name}"), entry: &self.source.attacks[name] };
            let mut draft = match (table.name("extends")?, table.name("kind")?) {
                (Some(parent), None) => {
                    self.check_attack(&table, "extends", parent)?;
                    extend_chain(chain, name, &table)?;
                    AttackDraft { name: name.into(), ..self.attack(parent, chain)?.clone() }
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
                    AttackDraft { name: name.into(), kind, common, own }
                }
                (None, None) => return Err(missing_start(&table, "kind")),
                (Some(_), Some(_)) => {
                    return Err(table.fault("kind", "cannot be set together with extends"));
                }
            };
            table.write(&mut [&mut draft.common, &mut draft.own], &["extends", "kind"])?;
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
        self.tiers.keys().find_map(|&tier| {
            let base = name.strip_suffix(tier)?.strip_suffix('_')?;
            self.source.types.contains_key(base).then_some((base, tier))
        })
    }

    fn enemy_type(&mut self, name: &str, chain: &mut Vec<String>) -> Result<&Draft> {
        if !self.types.contains_key(name) {
            let empty = Entry::default();
            let table = Reader {
                path: &format!("types.{name}"),
                entry: self.source.types.get(name).unwrap_or(&empty),
            };
            extend_chain(chain, name, &table)?;
            let behavior = self.behavior(&table)?;
            let mut draft = match (table.name("extends")?, behavior, self.split_tier(name)) {
                (Some(parent), ..)
                    if self.source.types.contains_key(parent)
                        || self.split_tier(parent).is_some() =>
                {
                    self.enemy_type(parent, chain)?.clone()
                }
                (Some(parent), ..) => {
                    let hint = suggestion(parent, self.source.types.keys().map(String::as_str));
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
                (None, None, None) => return Err(missing_start(&table, "behavior")),
            };
            if let Some(behavior) = behavior.filter(|&behavior| behavior != draft.behavior) {
                draft.take_behavior(behavior, self.profile(behavior));
            }
            self.apply(&table, &mut draft)?;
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
            let hint = suggestion(name, self.tiers.keys().copied());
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

fn extend_chain(chain: &mut Vec<String>, name: &str, table: &Reader) -> Result {
    let circular = chain.iter().any(|earlier| earlier == name);
    chain.push(name.into());
    if circular {
        Err(table.fault("extends", &format!("makes a cycle: {}", chain.join(" -> "))))
    } else if chain.len() > LONGEST_CHAIN {
        Err(table.fault("extends", &format!("makes a chain of over {LONGEST_CHAIN} tables")))
    } else {
        Ok(())
    }
}

/// The error for a table that says nothing of what it is, perhaps for a typo.
fn missing_start(table: &Reader, other_key: &str) -> crate::Error {
    for key in table.entry.fields.keys() {
        let hint = suggestion(key, ["extends", other_key]);
        if !hint.is_empty() {
            return table.fault(key, &format!("is not a key that this table can have{hint}"));
        }
    }
    fault(table.entry.line, table.path, &format!("is new, so it needs extends or {other_key}"))
}

impl Draft {
    fn new(behavior: usize, profile: &Profile) -> Self {
        let mut draft = Self {
            behavior,
            stats: Sheet::of_defaults(Stats::TABLE),
            switches: Sheet::of_defaults(CapabilitySwitches::TABLE),
            tuning: Sheet::of_defaults(Vec::new()),
            attacks: Vec::new(),
            lists_attacks: false,
            tags: Vec::new(),
            death_cue: None,
            tiers: Vec::new(),
            tier: String::new(),
        };
        draft.take_behavior(behavior, profile);
        draft
    }

    fn take_behavior(&mut self, behavior: usize, profile: &Profile) {
        self.behavior = behavior;
        self.tuning = Sheet::of_defaults(profile.parameters.clone());
        *self.stats.find_mut("smart_range").expect("it is declared").1 = profile.smart_range.into();
        for (bit, (_, switch)) in self.switches.iter_mut().enumerate() {
            *switch = f64::from(profile.capabilities.bits() >> bit & 1);
        }
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities::from_bits_retain(
            (0..).zip(self.switches.iter()).map(|(bit, (_, on))| (on as u32) << bit).sum(),
        )
    }

    fn is_tagged_melee(&self) -> bool {
        self.tags.iter().any(|tag| tag == "melee")
    }

    fn default_attack(&self, profile: &Profile) -> Option<String> {
        let shared =
            if profile.melee || self.is_tagged_melee() { "shared_lunge" } else { "shared_shot" };
        let shared = self.capabilities().contains(Capabilities::SHARED_ATTACK).then_some(shared);
        profile.attack.as_deref().or(shared).map(String::from)
    }

    pub fn finish(&self, name: Label, registry: &Registry) -> EnemyType {
        let profile = &registry.entries[self.behavior].profile;
        let melee = (profile.melee && !self.is_tagged_melee()).then_some("melee");
        let spec = |attack: &AttackDraft| AttackSpec {
            kind: attack.kind,
            common: Common::from_values(&attack.common.as_f32()),
            values: attack.own.as_values(),
        };
        EnemyType {
            name,
            behavior: BehaviorId(self.behavior as u32 + 1),
            capabilities: self.capabilities(),
            stats: Stats::from_values(&self.stats.as_f32()),
            tags: self.tags.iter().map(String::as_str).chain(melee).map(Label::from).collect(),
            death_cue: self
                .death_cue
                .clone()
                .unwrap_or_else(|| format!("enemy_kill_{}", profile.name))
                .as_str()
                .into(),
            tier: self.tier.as_str().into(),
            attack_names: self.attacks.iter().map(|attack| attack.name.as_str().into()).collect(),
            attacks: self.attacks.iter().map(spec).collect(),
            tuning: self.tuning.as_values(),
        }
    }
}
