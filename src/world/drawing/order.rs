//! Sorts instances inside the buffer that they are about to fill, so that it needs no memory.
//!
//! An instance has at least eight floats, which is room for two entries. The entries stay at the
//! start of the instances' space, where writing instance `n` can only overwrite entries from `n` on.
//!
//! The order is exact. One by rounded depths would make neighbours flicker as they cross a step.

use bytemuck::{Pod, Zeroable, cast_slice_mut};

use super::style::Style;
use super::subjects::Subject;
use crate::base::math::max;
use crate::base::records::InstanceFlags;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Entry {
    /// The bits of its depth before the sort; its type after one that groups.
    pub key: u32,
    /// Into the frame's array.
    pub index: u32,
    /// Fetched before the sort, after which each would be a cache miss.
    extras: [u32; 2],
}

pub const ENTRY_FLOATS: usize = size_of::<Entry>() / size_of::<f32>();
const MOST_DIGIT_BITS: u32 = 11;

/// How many keys have each digit.
type Tally = [u32; 1 << MOST_DIGIT_BITS];

/// Sorts the entries at the start of `floats`, which is just their instances' space.
pub fn sort<'a, T: Subject>(
    records: &[T],
    style: &Style,
    depths: [f32; 2],
    floats: &'a mut [f32],
) -> &'a [Entry] {
    let count = floats.len() / style.stride;
    let entries: &mut [Entry] = cast_slice_mut(floats);
    let (sorted, spare) = entries.split_at_mut(count);
    let spare = &mut spare[..count];
    if style.has(InstanceFlags::Y_SORT) && count > 1 {
        sort_roughly(sorted, spare, depths);
        // Adding zero makes -0 and 0 one value.
        let depth = |record: &T| record.y() * style.depth_per_y() + 0.0;
        for_each_tie(sorted, &mut |ties| {
            ties.sort_unstable_by(|a, b| {
                let (a, b) = (&records[a.index as usize], &records[b.index as usize]);
                depth(a).total_cmp(&depth(b)).then(a.id().cmp(&b.id()))
            });
        });
    }
    if style.has(InstanceFlags::GROUP_BY_TYPE) {
        sorted.iter_mut().for_each(|entry| entry.key = records[entry.index as usize].type_id().0);
        sort_by_key(sorted, spare);
    }
    sorted
}

/// A radix sort on two digits of the depth, which are wide enough to leave few ties.
fn sort_roughly(entries: &mut [Entry], spare: &mut [Entry], [low, high]: [f32; 2]) {
    /// Adding this leaves a smaller number's whole part in the mantissa: casts are slower.
    const ROUNDER: f32 = (1 << 23) as f32;
    let bits = (entries.len().ilog2() / 2 + 5).min(MOST_DIGIT_BITS);
    let steps_per_unit = ((1 << (2 * bits)) - 2) as f32 / max(high - low, 1e-6);
    let (mut fine, mut coarse): (Tally, Tally) = ([0; _], [0; _]);
    for entry in &mut *entries {
        let key = ((f32::from_bits(entry.key) - low) * steps_per_unit + ROUNDER).to_bits();
        entry.key = key;
        fine[digit(key, 0, bits)] += 1;
        coarse[digit(key, bits, bits)] += 1;
    }
    deal(entries, spare, &mut fine, 0, bits);
    deal(spare, entries, &mut coarse, bits, bits);
}

/// A radix sort on as many digits as the keys have. Equal keys keep their order.
fn sort_by_key(entries: &mut [Entry], spare: &mut [Entry]) {
    let width = u32::BITS - entries.iter().fold(0, |all, entry| all | entry.key).leading_zeros();
    for shift in (0..width).step_by(MOST_DIGIT_BITS as usize) {
        let (mut tally, bits): (Tally, _) = ([0; _], MOST_DIGIT_BITS.min(width - shift));
        spare.copy_from_slice(entries);
        spare.iter().for_each(|entry| tally[digit(entry.key, shift, bits)] += 1);
        deal(spare, entries, &mut tally, shift, bits);
    }
}

#[inline(always)]
fn digit(key: u32, shift: u32, bits: u32) -> usize {
    (key >> shift & ((1 << bits.min(MOST_DIGIT_BITS)) - 1)) as usize % (1 << MOST_DIGIT_BITS)
}

/// Copies the entries in order of one digit, and otherwise as they are.
#[inline(always)]
fn deal(from: &[Entry], to: &mut [Entry], tally: &mut Tally, shift: u32, bits: u32) {
    let mut total = 0;
    tally[..1 << bits].iter_mut().for_each(|place| total += std::mem::replace(place, total));
    unrolled(from, |entry| {
        let place = &mut tally[digit(entry.key, shift, bits)];
        let index = *place;
        *place = index + 1;
        to[index as usize] = *entry;
    });
}

/// A loop this short would wait on its own branch.
#[inline(always)]
fn unrolled(entries: &[Entry], mut visit: impl FnMut(&Entry)) {
    let (fours, rest) = entries.as_chunks::<4>();
    for four in fours {
        four.iter().for_each(&mut visit);
    }
    rest.iter().for_each(visit);
}

fn first_tie(entries: &[Entry]) -> Option<usize> {
    /// Ties are rare, so this many are passed over at once.
    const STEP: usize = 16;
    let mut first = 0;
    while let Some(next) = entries[first..].first_chunk::<{ STEP + 1 }>()
        && !next.array_windows().any(|[a, b]| a.key == b.key)
    {
        first += STEP;
    }
    Some(first + entries[first..].array_windows().position(|[a, b]| a.key == b.key)?)
}

/// Visits each run of two or more with one key.
fn for_each_tie(mut entries: &mut [Entry], visit: &mut dyn FnMut(&mut [Entry])) {
    while let Some(first) = first_tie(entries) {
        let length = entries[first..].iter().take_while(|entry| entry.key == entries[first].key);
        let end = first + length.count();
        visit(&mut entries[first..end]);
        entries = &mut entries[end..];
    }
}
