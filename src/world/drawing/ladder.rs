//! Rounds depths to keys of two digits, for a radix sort that leaves few ties.
//!
//! The keys' range comes from a sample, so that the pass which lists the entries can count them too.
//! A depth beyond it takes the first or last key, and is settled as a tie.

use super::order::Entry;
use super::radix::{MOST_DIGIT_BITS, Tally};
use super::style::Style;
use super::subjects::Subject;
use crate::base::math::{GOLDEN_STEP, max, min};
use crate::base::simd::*;

const SAMPLES: usize = 64;
/// The keys span this many times the sample's range.
const WIDENING: f32 = 1.5;
/// Each digit has half of a key, whatever its width.
const COARSE_SHIFT: u32 = 16;

pub struct Ladder {
    first_y: f32,
    rungs_per_y: f32,
    digit_bits: u32,
    fine: Tally,
    coarse: Tally,
}

impl Ladder {
    #[inline(always)]
    pub fn new<T: Subject>(records: &[T], style: &Style) -> Self {
        let (mut low, mut high) = (f32::MAX, f32::MIN);
        for sample in 0..SAMPLES.min(records.len()) as u32 {
            // Equal steps could fall in with the rhythm of a game's spawns.
            let share = u64::from(sample.wrapping_mul(GOLDEN_STEP));
            let y = records[((share * records.len() as u64) >> u32::BITS) as usize].y();
            (low, high) = (min(low, y), max(high, y));
        }
        if let Some(view) = style.view {
            (low, high) = (max(low, view.low.y), min(high, view.high.y));
            if low > high {
                (low, high) = (view.low.y, view.high.y);
            }
        }
        let digit_bits = (records.len().max(1).ilog2() / 2 + 5).min(MOST_DIGIT_BITS);
        let span = max(high - low, 1e-6) * WIDENING * style.depth_per_y();
        Self {
            first_y: (low + high - span) * 0.5,
            rungs_per_y: (1 << (2 * digit_bits)) as f32 / span,
            digit_bits,
            fine: Tally::EMPTY,
            coarse: Tally::EMPTY,
        }
    }

    #[inline(always)]
    pub fn keys<S: Simd>(&self, y: Floats<S>) -> Words<S> {
        let (bits, top) = (self.digit_bits, ((1 << (2 * self.digit_bits)) - 1) as f32);
        let height = ((y - self.first_y) * self.rungs_per_y).at_least(0.0).at_most(top);
        let rung: Words<S> = height.to_int::<Ints<S>>().bitcast();
        (rung >> bits) << COARSE_SHIFT | rung & ((1 << bits) - 1)
    }

    /// Each entry must be counted once before the sort.
    #[inline(always)]
    pub fn count(&mut self, entries: &[Entry]) {
        for entry in entries {
            self.fine.count(entry.key);
            self.coarse.count(entry.key >> COARSE_SHIFT);
        }
    }

    #[inline(never)]
    pub fn sort(&mut self, level: Level, entries: &mut [Entry], spare: &mut [Entry]) {
        self.fine.deal(level, entries, spare, 0, self.digit_bits);
        self.coarse.deal(level, spare, entries, COARSE_SHIFT, self.digit_bits);
    }
}
