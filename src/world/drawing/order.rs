//! Sorts instances inside the buffer that they are about to fill, so that it needs no memory.
//!
//! An instance has at least eight floats, which is room for two entries. The result is left at the
//! end of the instances' space, where writing instance `n` can only overwrite entries up to `n`.

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};

use super::style::Style;
use super::subjects::{Extras, Subject};
use crate::base::math::{max, min};
use crate::base::records::InstanceFlags;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    key: u32,
    /// Into the frame's array.
    index: u32,
    /// Fetched before the sort, after which each would be a cache miss.
    extras: Extras,
}

const ENTRY_FLOATS: usize = size_of::<Entry>() / size_of::<f32>();
const DIGIT_BITS: u32 = 11;
/// Below this many, clearing the counts of a radix sort costs more than comparing.
const FEW: usize = 128;

/// The frame's index and the extras of one instance, where `floats` is just `count` instances.
#[inline(always)]
pub fn nth(floats: &[f32], count: usize, number: usize) -> (usize, Extras) {
    let entry: Entry =
        cast_slice(&floats[floats.len() - ENTRY_FLOATS * (count - number)..][..ENTRY_FLOATS])[0];
    (entry.index as usize, entry.extras)
}

/// Sorts the `shown` records, for which `floats` has room, and returns how many they are.
#[inline(always)]
pub fn sort<'a, T: Subject>(
    records: &'a [T],
    shown: impl Iterator<Item = (usize, &'a T)>,
    style: &Style,
    floats: &mut [f32],
) -> usize {
    let has = |flag| style.flags.contains(flag);
    let type_mask = if has(InstanceFlags::GROUP_BY_TYPE) { u32::MAX } else { 0 };
    let sign = match (has(InstanceFlags::Y_SORT), has(InstanceFlags::Y_UP)) {
        (false, _) => 0.0,
        (true, false) => 1.0,
        (true, true) => -1.0,
    };
    // Adding zero makes -0 and 0 one value.
    let rank = |record: &T| (record.type_id().0 & type_mask, record.y() * sign + 0.0);

    let (mut count, mut types, mut low, mut high) = (0, 0, f32::MAX, f32::MIN);
    // A note is an entry with the type for its key, and then the depth.
    let notes: &mut [[u32; 5]] = cast_slice_mut(floats).as_chunks_mut().0;
    for (note, (index, record)) in notes.iter_mut().zip(shown) {
        let (kind, depth) = rank(record);
        let [a, b, c, d] = bytemuck::cast(Entry {
            key: kind,
            index: index as u32,
            extras: style.extras(record, index),
        });
        *note = [a, b, c, d, depth.to_bits()];
        (count, types, low, high) = (count + 1, types | kind, min(depth, low), max(depth, high));
    }

    // Keys hold the depth roughly, which leaves few ties for the exact comparison.
    let type_bits = u32::BITS - u32::leading_zeros(types);
    let depth_bits = if sign == 0.0 { 0 } else { (2 * DIGIT_BITS).min(u32::BITS - type_bits) };
    let top = (1 << depth_bits) - 1;
    let steps_per_unit = top as f32 / max(high - low, 1e-6);
    let words: &mut [u32] = cast_slice_mut(&mut floats[..count * style.stride]);
    for number in 0..count {
        let [kind, b, c, d, depth] = words.as_chunks().0[number];
        let step = ((f32::from_bits(depth) - low) * steps_per_unit) as u32;
        words.as_chunks_mut().0[number] = [kind << depth_bits | step.min(top), b, c, d];
    }
    let (start, end) = words.split_at_mut(count * (style.stride - ENTRY_FLOATS));
    let (entries, sorted) =
        (cast_slice_mut(&mut start[..count * ENTRY_FLOATS]), cast_slice_mut(end));
    sort_by_key(entries, sorted, type_bits + depth_bits);
    if sign != 0.0 {
        for ties in sorted.chunk_by_mut(|a, b| a.key == b.key).filter(|ties| ties.len() > 1) {
            ties.sort_unstable_by(|a, b| {
                let (a, b) = (&records[a.index as usize], &records[b.index as usize]);
                rank(a).1.total_cmp(&rank(b).1).then(a.id().cmp(&b.id()))
            });
        }
    }
    count
}

/// A radix sort into `sorted`, on the low `bits` of the keys. Equal keys stay in the frame's order.
fn sort_by_key(entries: &mut [Entry], sorted: &mut [Entry], bits: u32) {
    if entries.len() < FEW {
        entries.sort_unstable_by_key(|entry| (entry.key, entry.index));
        return sorted.copy_from_slice(entries);
    }
    let (mut from, mut to, passes) = (entries, sorted, bits.div_ceil(DIGIT_BITS));
    for pass in 0..passes {
        let digit = |entry: &Entry| (entry.key >> (pass * DIGIT_BITS)) as usize % (1 << DIGIT_BITS);
        let (mut places, mut total) = ([0_u32; 1 << DIGIT_BITS], 0);
        from.iter().for_each(|entry| places[digit(entry)] += 1);
        places.iter_mut().for_each(|place| total += std::mem::replace(place, total));
        for entry in from.iter() {
            let place = &mut places[digit(entry)];
            to[*place as usize] = *entry;
            *place += 1;
        }
        (from, to) = (to, from);
    }
    if passes % 2 == 0 {
        to.copy_from_slice(from);
    }
}
