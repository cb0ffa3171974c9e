//! Marks that the host's weapons leave on enemies for a while: re-hit keys, burns and the like.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::slots::Slots;
use crate::base::records::EnemyId;

/// Old marks are swept out this often, which bounds memory at little cost per tick.
const SWEEP_TICKS: u32 = 32;

/// Nothing depends on the map's order: it is only looked up, and is sorted to be stored.
#[derive(Default)]
pub struct Marks {
    /// The first tick at which each mark is gone.
    expiry: FxHashMap<(EnemyId, u64), u32>,
}

impl Clone for Marks {
    fn clone(&self) -> Self {
        Self { expiry: self.expiry.clone() }
    }

    /// The map's own `clone_from` allocates whenever the two differ in capacity.
    fn clone_from(&mut self, source: &Self) {
        self.expiry.clear();
        self.expiry.extend(&source.expiry);
    }
}

impl Marks {
    #[inline]
    pub fn has(&self, enemy: EnemyId, mark: u64, tick: u32) -> bool {
        self.expiry.get(&(enemy, mark)).is_some_and(|&until| tick < until)
    }

    /// The later of two times wins. With no memory left, the mark is not made.
    #[inline]
    pub fn set(&mut self, enemy: EnemyId, mark: u64, until: u32) {
        if self.expiry.try_reserve(1).is_ok() {
            let expiry = self.expiry.entry((enemy, mark)).or_default();
            *expiry = until.max(*expiry);
        }
    }

    pub fn sweep(&mut self, tick: u32, slots: &Slots) {
        if tick.is_multiple_of(SWEEP_TICKS) && !self.expiry.is_empty() {
            self.expiry
                .retain(|&(enemy, _), &mut until| tick < until && slots.row_of(enemy).is_some());
        }
    }
}

impl Serialize for Marks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut marks: Vec<_> = self.expiry.iter().collect();
        marks.sort_unstable();
        marks.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Marks {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self { expiry: Vec::deserialize(deserializer)?.into_iter().collect() })
    }
}
