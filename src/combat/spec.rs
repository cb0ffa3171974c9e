//! An attack as data: a kind, the numbers that all kinds share, and the kind's own.

use serde::{Deserialize, Serialize};

use super::kinds::AttackKind;
use crate::base::parameter::{Parameters, Values};
use crate::parameters;

/// The most attacks that one type can have.
pub const MOST_ATTACKS: usize = 16;

parameters! {
    /// The numbers that every attack has.
    #[derive(bytemuck::Pod, bytemuck::Zeroable)]
    #[repr(C)]
    pub struct Common {
        /// How long the forecast shows before the attack begins.
        windup: Seconds(0.05, 300.0) = 1.0,
        /// The pause after the attack.
        recovery: Seconds = 0.0,
        /// The wait after that, before the enemy's next attack.
        cooldown: Seconds = 3.0,
        /// It starts only when the ship is nearer than this.
        range: Pixels = 250.0,
        /// It starts only when the ship is at least this far.
        min_range: Pixels = 0.0,
        /// It starts only while the enemy has more than this share of its HP.
        hp_above: Factor(0.0, 1.0) = 0.0,
        /// It starts only while the enemy has at most this share of its HP.
        hp_below: Factor(0.0, 1.0) = 1.0,
        /// Its odds against the type's other attacks that could start; 0 turns it off.
        weight: Factor(0.0, 1e6) = 1.0,
        /// Damage per hit. A burst shares it among its volleys.
        damage: HitPoints = 10.0,
        /// Speed that a hit gives the ship.
        knockback: PixelsPerSecond = 0.0,
        /// Factor on the damage where a shield takes it.
        shield_multiplier: Factor = 1.0,
        /// Factor on the velocity of a ship that is hit.
        velocity_scale: Factor = 1.0,
        /// How long a hit electrifies the ship.
        electric_time: Seconds = 0.0,
        /// How long the host should freeze the game on a hit.
        hit_freeze: Seconds = 0.0,
        /// A new enemy starts with at least this share of its first attack's cooldown.
        first_cooldown_min: Factor(0.0, 1.0) = 0.25,
        /// And with at most this share.
        first_cooldown_max: Factor(0.0, 1.0) = 1.0,
        /// How fast the cooldown runs while the ship is out of range.
        far_cooldown_rate: Factor(0.0, 10.0) = 1.0,
        /// How fast the cooldown runs in the early game.
        early_cooldown_rate: Factor(0.0, 10.0) = 1.0,
        /// The chance, in the early game, of restarting the cooldown instead of attacking.
        early_skip_chance: Factor(0.0, 1.0) = 0.0,
        /// The enemy sits out the cooldown in recovery, in place of that pause.
        cooldown_in_recovery: Switch = 0.0,
        /// It waits its turn under the `mortar_interval` knob.
        throttled: Switch = 0.0,
        /// How far the enemy shivers to each side as the windup starts. It is only a cue for drawing.
        wiggle_start: Pixels(0.0, 1000.0) = 0.0,
        /// And as it ends.
        wiggle_end: Pixels(0.0, 1000.0) = 0.0,
        /// How fast it shivers.
        wiggle_rate: RadiansPerSecond = 18.0,
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct AttackSpec {
    pub kind: AttackKind,
    #[serde(with = "crate::base::bytes::record")]
    pub common: Common,
    #[serde(with = "crate::base::bytes::record")]
    pub values: Values,
}

impl AttackSpec {
    /// The numbers of its kind.
    #[inline(always)]
    pub fn own<P: Parameters>(&self) -> P {
        P::from_values(&self.values)
    }
}
