//! Enemy types as data. A [`source`] holds what roster files said; [`resolve`] works the types out.

mod draft;
mod export;
mod lineage;
mod pairs;
mod parse;
mod paths;
mod profiles;
mod reader;
mod resolve;
mod sheet;
pub mod source;
mod tiers;

use std::collections::BTreeMap;
use std::sync::Arc;

use self::draft::Drafts;
pub use self::paths::{Setting, reference_tables};
use self::resolve::Resolver;
use self::source::Source;
use crate::base::error::{Result, error, suggestion};
use crate::base::label::Label;
use crate::base::parameter::Parameters;
use crate::base::records::{BehaviorId, TypeId};
use crate::base::rules::Rules;
use crate::behaviors::Behavior;
use crate::behaviors::enemy_type::Types;
use crate::behaviors::registry::{Registered, Registry};

const BUILT_IN: &str = include_str!("built_in.toml");

/// A roster never changes: each edit makes a new one, so a failed edit leaves no trace.
#[derive(Clone)]
pub struct Roster {
    pub registry: Registry,
    pub rules: Rules,
    pub types: Types,
    /// The built-in file, and everything loaded over it.
    pub source: Source,
    /// That source and the order of the types, as a snapshot holds them. The rest follows from those.
    pub stored: Vec<u8>,
    built_in: Arc<Source>,
    drafts: Drafts,
    ids: BTreeMap<String, TypeId>,
}

impl Roster {
    pub fn built_in() -> Self {
        let source =
            parse::parse(BUILT_IN.as_bytes()).expect("the built-in roster parses").without_lines();
        Self::resolved(Registry::built_in(), Arc::new(source.clone()), source, Vec::new())
            .expect("the built-in roster is valid")
    }

    /// This roster with a file loaded over it.
    pub fn with_file(&self, text: &[u8]) -> Result<Self> {
        let source = self.source.overlaid(parse::parse(text)?, &self.built_in);
        // Its export must load again.
        parse::check_size("the whole roster, exported,", source.to_string().len())?;
        self.with_source(source, self.names())
    }

    /// The roster of `source`, in which the first types are those of `names`, in that order.
    fn with_source(&self, source: Source, names: Vec<String>) -> Result<Self> {
        Self::resolved(self.registry.clone(), Arc::clone(&self.built_in), source, names)
    }

    /// The same for a source from a snapshot, which no parser has checked.
    pub fn with_stored_source(&self, source: Source, names: Vec<String>) -> Result<Self> {
        let checked = source.names().chain(&names).try_for_each(|name| source::check_name(name));
        checked.map_err(|cause| error!(Invalid, "a name {cause}"))?;
        let roster = self.with_source(source, names)?;
        if roster.ids.len() != roster.types.0.len() {
            return Err(error!(Invalid, "a type is listed twice"));
        }
        Ok(roster)
    }

    /// This roster with one more behavior.
    pub fn with_behavior(&self, behavior: Arc<dyn Behavior>) -> Result<(Self, BehaviorId)> {
        let profile = behavior.profile();
        profiles::check(&profile, &self.registry)?;
        let mut roster = self.clone();
        roster.registry.entries.push(Registered { profile, behavior, has_hooks: true });
        let id = BehaviorId(roster.registry.entries.len() as u32);
        Ok((roster, id))
    }

    /// Every type's name, in the order of their ids.
    pub fn names(&self) -> Vec<String> {
        self.types.0.iter().map(|kind| kind.name.to_string()).collect()
    }

    pub fn find(&self, name: &str) -> Result<TypeId> {
        self.ids.get(name).copied().ok_or_else(|| {
            error!(
                NotFound,
                "there is no type {name:?}{}",
                suggestion(name, self.ids.keys().map(String::as_str))
            )
        })
    }

    fn resolved(
        registry: Registry,
        built_in: Arc<Source>,
        source: Source,
        names: Vec<String>,
    ) -> Result<Self> {
        let (drafts, names) = Resolver::new(&source, &registry, &names)?.finish()?;
        let rules = Rules::from_values(&drafts.rules.as_f32());
        let types = names
            .iter()
            .map(|name| drafts.types[name].finish(Label::from(name.as_str()), &registry));
        let types = Types(types.collect());
        let stored =
            postcard::to_extend(&(&source, &names), Vec::new()).expect("a Vec takes any length");
        // Here and in `resolve`, collecting into a map would compile a sort of its own.
        let mut ids = BTreeMap::new();
        ids.extend(names.into_iter().zip((1..).map(TypeId)));
        Ok(Self {
            registry,
            rules,
            types,
            source: source.without_lines(),
            stored,
            built_in,
            drafts,
            ids,
        })
    }
}
