//! An enemy type with every number worked out, as the simulation reads it.

use crate::base::error::{Result, error};
use crate::base::label::Label;
use crate::base::parameter::{Parameters, Values};
use crate::base::records::{BehaviorId, Capabilities, TypeId};
use crate::base::units::{LARGEST_RADIUS, LONGEST_LENGTH, SMALLEST_RADIUS};
use crate::combat::spec::AttackSpec;
use crate::parameters;

parameters! {
    /// The numbers that every type has.
    #[non_exhaustive]
    pub struct Stats {
        /// Its hit points.
        hp: HitPoints(0.001, 1e9) = 10.0,
        /// Its speed.
        speed: PixelsPerSecond = 70.0,
        /// The radius of its body.
        radius: Pixels(SMALLEST_RADIUS as f64, LARGEST_RADIUS as f64) = 8.0,
        /// The experience that its death reports.
        xp: Factor(0.0, 1e9) = 5.0,
        /// How hard it is for the crowd to push, against an ordinary body of its size.
        mass: Factor(0.01, 1e4) = 1.0,
        /// Damage dealt by its touch.
        contact_damage: HitPoints = 0.0,
        /// Beyond this distance from the ship it only seeks; 1e7 is unlimited. Its behavior sets the default.
        smart_range: Pixels(0.0, LONGEST_LENGTH as f64) = LONGEST_LENGTH as f64,
        /// Factor on the length of stuns.
        stun_scale: Factor = 1.0,
        /// If set, it ignores stuns until this long after one ends, and in the attack after one that was broken off.
        stun_immunity: Seconds = 0.0,
        /// The most speed that knockback can give it.
        knockback_cap: PixelsPerSecond = 1e5,
        /// The middle of its first personality trait.
        aggression: Factor(0.0, 1.0) = 0.5,
        /// The middle of its second personality trait.
        caution: Factor(0.0, 1.0) = 0.5,
        /// The middle of its third personality trait.
        agility: Factor(0.0, 1.0) = 0.5,
    }
}

parameters! {
    /// A switch per capability, in the order of their bits. The behavior sets the defaults.
    #[allow(dead_code, reason = "rosters read only its table")]
    pub struct CapabilitySwitches {
        /// The library starts its attacks, and gives it the generic one if it has none.
        shared_attack: Switch = 1.0,
        /// It keeps apart from other enemies and from ships.
        separation: Switch = 1.0,
        /// It can rest in a pack.
        aggro: Switch = 1.0,
        /// Stuns affect it.
        stunnable: Switch = 1.0,
        /// Knockback affects it.
        knockbackable: Switch = 1.0,
        /// The crowd and ships can move it.
        pushable: Switch = 1.0,
        /// Terrain stops it.
        terrain: Switch = 1.0,
        /// It rests when there is no ship to hunt.
        hunts: Switch = 1.0,
    }
}

/// One kind of enemy, as the roster defines it. Its lengths are pixels.
#[derive(Clone, Debug)]
pub struct EnemyType {
    /// Its name.
    pub name: Label,
    /// Its behavior.
    pub behavior: BehaviorId,
    /// Which shared systems apply to it.
    pub capabilities: Capabilities,
    /// The numbers that every type has.
    pub stats: Stats,
    /// Words for the host to sort types by, such as `melee`.
    pub tags: Vec<Label>,
    /// The name of the sound to play when it dies.
    pub death_cue: Label,
    /// The tier that it was scaled by; empty for a bare type.
    pub tier: Label,
    /// The names of its attacks, in order.
    pub attack_names: Vec<Label>,
    pub(crate) attacks: Vec<AttackSpec>,
    pub(crate) tuning: Values,
}

impl EnemyType {
    /// Whether it has this tag.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| &**own == tag)
    }

    /// Whether it has all of these capabilities.
    #[inline]
    pub fn can(&self, capabilities: Capabilities) -> bool {
        self.capabilities.contains(capabilities)
    }

    /// Its values for its behavior's parameters. In `on_death`, [`Scene::enemy_type`] leads here.
    ///
    /// [`Scene::enemy_type`]: crate::Scene::enemy_type
    #[inline(always)]
    pub fn parameters<P: Parameters>(&self) -> P {
        P::from_values(self.parameter_values())
    }

    /// The same as a list, in the order that they were declared.
    #[inline(always)]
    pub fn parameter_values(&self) -> &[f32] {
        &self.tuning
    }

    #[inline]
    pub(crate) fn behavior_index(&self) -> usize {
        self.behavior.0 as usize - 1
    }
}

/// A world's types. A type's id is its index plus one.
#[derive(Clone, Debug, Default)]
pub struct Types(pub Vec<EnemyType>);

impl Types {
    /// For an id that the host passed.
    #[inline]
    pub fn look_up(&self, id: TypeId) -> Result<&EnemyType> {
        let found = self.0.get((id.0 as usize).wrapping_sub(1));
        found.ok_or_else(|| error!(NotFound, "type {} does not exist", id.0))
    }
}

impl std::ops::Index<TypeId> for Types {
    type Output = EnemyType;

    #[inline(always)]
    fn index(&self, id: TypeId) -> &EnemyType {
        &self.0[id.0 as usize - 1]
    }
}
