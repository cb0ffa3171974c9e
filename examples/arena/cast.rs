//! The world's types, and how many of each take part.

use enemy_ai::TypeId;

use crate::Result;
use crate::library::Library;
use crate::options::Share;

/// One type of each behavior, with its weight.
const ARCHETYPES: [(&str, f32); 10] = [
    ("chaser", 30.0),
    ("orb", 10.0),
    ("charger", 5.0),
    ("shooter", 1.5),
    ("gunner", 1.0),
    ("racer", 1.0),
    ("mortar", 1.0),
    ("sniper", 0.5),
    ("field", 0.5),
    ("turret", 0.5),
];

/// What the arena needs to know of a type.
pub struct Role {
    pub name: String,
    pub behavior: String,
    pub is_tier: bool,
    pub has_attacks: bool,
    pub hp: f32,
    pub radius: f32,
}

pub struct Cast {
    /// In the order of their ids.
    roles: Vec<Role>,
    /// How many came before the roster file's.
    built_in: u32,
}

impl Cast {
    pub fn of(library: &Library, built_in: u32) -> Result<Self> {
        let roles = (1..=library.type_count()?).map(|id| library.role(TypeId(id)));
        Ok(Self { roles: roles.collect::<Result<_>>()?, built_in })
    }

    pub fn role(&self, id: TypeId) -> &Role {
        &self.roles[id.0 as usize - 1]
    }

    /// The types of `count` enemies: one of each in the mix, and the rest by weight.
    pub fn troupe(&self, library: &Library, mix: &[Share], count: u32) -> Result<Vec<TypeId>> {
        let mix = if mix.is_empty() { &self.default_mix() } else { mix };
        let find = |share: &Share| library.find_type(&share.name);
        let types: Vec<TypeId> = mix.iter().map(find).collect::<Result<_>>()?;
        let mut troupe: Vec<TypeId> = types.iter().copied().take(count as usize).collect();

        let rest = f64::from(count) - troupe.len() as f64;
        let total: f64 = mix.iter().map(|share| f64::from(share.weight)).sum();
        let (firsts, mut so_far) = (troupe.len(), 0.0);
        for (share, id) in mix.iter().zip(types) {
            so_far += f64::from(share.weight);
            troupe.resize(firsts + (rest * so_far / total).round() as usize, id);
        }
        Ok(troupe)
    }

    /// The types that the roster file added, without their tiers.
    pub fn new_roles(&self) -> impl Iterator<Item = &Role> {
        self.roles[self.built_in as usize..].iter().filter(|role| !role.is_tier)
    }

    /// New types come in numbers that fall with their HP, so a boss comes alone.
    fn default_mix(&self) -> Vec<Share> {
        let share = |role: &Role| Share { name: role.name.clone(), weight: 1.0 / role.hp };
        let mut mix: Vec<Share> = self.new_roles().map(share).collect();
        if mix.is_empty() {
            mix.extend(ARCHETYPES.map(|(name, weight)| Share { name: name.into(), weight }));
        }
        mix
    }
}
