//! The world's seeded generator.

use glam::Vec2;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::math::unit;

/// Random numbers that are part of a world's state, so that replay and rollback cover them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Random(Pcg32);

impl Random {
    /// A generator that always gives the same numbers for the same `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// From 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// Between `low` and `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.fraction()
    }

    /// Within `limit` either side of zero.
    pub fn around_zero(&mut self, limit: f32) -> f32 {
        self.between(-limit, limit)
    }

    /// True with this `probability`.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.fraction() < probability
    }

    /// 1 or -1.
    pub fn sign(&mut self) -> f32 {
        if self.chance(0.5) { 1.0 } else { -1.0 }
    }

    /// A unit vector.
    pub fn direction(&mut self) -> Vec2 {
        unit(self.around_zero(std::f32::consts::PI))
    }
}
