//! The passes of a radix sort of entries.

use super::order::Entry;
use crate::base::simd::*;

pub const MOST_DIGIT_BITS: u32 = 11;
const DIGITS: usize = 1 << MOST_DIGIT_BITS;

/// How many keys have each digit, which is their lowest [`MOST_DIGIT_BITS`] after a shift.
pub struct Tally([u32; DIGITS]);

impl Tally {
    pub const EMPTY: Self = Self([0; DIGITS]);

    #[inline(always)]
    pub fn count(&mut self, shifted_key: u32) {
        self.0[shifted_key as usize % DIGITS] += 1;
    }

    /// Copies the entries in order of a digit that has no more than `bits`, and otherwise as they are.
    #[inline(always)]
    pub fn deal(&mut self, level: Level, from: &[Entry], to: &mut [Entry], shift: u32, bits: u32) {
        self.find_ends(level, bits);
        let mut place = |entry: &Entry| {
            let end = &mut self.0[(entry.key >> shift) as usize % DIGITS];
            let index = *end - 1;
            *end = index;
            to[index as usize] = *entry;
        };
        // A loop over single entries would wait on its own branch.
        let (rest, fours) = from.as_rchunks::<4>();
        for four in fours.iter().rev() {
            four.iter().rev().for_each(&mut place);
        }
        rest.iter().rev().for_each(place);
    }

    #[inline(never)]
    fn find_ends(&mut self, level: Level, bits: u32) {
        dispatch!(level, simd => running_totals(simd, &mut self.0[..LANES.max(1 << bits)]));
    }
}

/// Sorts on as many digits as the keys have. Equal keys keep their order.
pub fn sort_by_key(level: Level, entries: &mut [Entry], spare: &mut [Entry]) {
    let width = u32::BITS - entries.iter().fold(0, |all, entry| all | entry.key).leading_zeros();
    for shift in (0..width).step_by(MOST_DIGIT_BITS as usize) {
        let mut tally = Tally::EMPTY;
        spare.copy_from_slice(entries);
        spare.iter().for_each(|entry| tally.count(entry.key >> shift));
        tally.deal(level, spare, entries, shift, MOST_DIGIT_BITS.min(width - shift));
    }
}
