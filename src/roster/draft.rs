//! Types and attacks with their numbers still by name, and how they become what the simulation reads.

use std::collections::BTreeMap;

use super::sheet::Sheet;
use crate::base::label::Label;
use crate::base::parameter::Parameters;
use crate::base::records::{BehaviorId, Capabilities};
use crate::behaviors::enemy_type::{CapabilitySwitches, Stats};
use crate::behaviors::registry::Registry;
use crate::behaviors::{EnemyType, Profile};
use crate::combat::kinds::AttackKind;
use crate::combat::spec::{AttackSpec, Common};

#[derive(Clone, Debug)]
pub struct AttackDraft {
    pub name: String,
    pub kind: AttackKind,
    pub common: Sheet,
    pub own: Sheet,
    pub ancestors: usize,
}

/// A type with its numbers still by name, so that others can extend it.
#[derive(Clone, Debug)]
pub struct Draft {
    pub behavior: usize,
    pub stats: Sheet,
    pub switches: Sheet,
    pub tuning: Sheet,
    pub attacks: Vec<AttackDraft>,
    /// Whether it or an ancestor listed them, instead of taking the behavior's.
    pub lists_attacks: bool,
    pub tags: Vec<String>,
    pub death_cue: Option<String>,
    /// The tiers to make of it.
    pub tiers: Vec<String>,
    /// The tier that made it.
    pub tier: String,
    /// How many tables it extends, directly or not.
    pub ancestors: usize,
}

/// Every table of a roster with its numbers by name.
#[derive(Clone)]
pub struct Drafts {
    pub rules: Sheet,
    pub tiers: BTreeMap<String, Sheet>,
    pub attacks: BTreeMap<String, AttackDraft>,
    pub types: BTreeMap<String, Draft>,
}

impl Draft {
    pub fn new(behavior: usize, profile: &Profile) -> Self {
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
            ancestors: 0,
        };
        draft.take_behavior(behavior, profile);
        draft
    }

    pub fn take_behavior(&mut self, behavior: usize, profile: &Profile) {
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

    pub fn default_attack(&self, profile: &Profile) -> Option<String> {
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
