//! Sorts instances inside the buffer that they are about to fill, so that it needs no memory.
//!
//! An instance has at least eight words, and sorting takes four. The result is left in the last
//! two words per instance, where writing instance `n` can only overwrite entries up to `n`.

use super::style::Style;
use super::subjects::Subject;
use crate::base::math::{max, min};
use crate::base::records::InstanceFlags;

/// A key, and an index into the frame's array.
type Entry = [u32; 2];

const DIGIT_BITS: u32 = 11;
/// Below this many, clearing the counts of a radix sort costs more than comparing.
const FEW: usize = 128;

/// The frame's index of the instance `number` of `count`.
#[inline(always)]
pub fn index_at(words: &[u32], stride: usize, count: usize, number: usize) -> usize {
    words[count * (stride - 2) + 2 * number + 1] as usize
}

/// Sorts the `shown` records, for which `words` has room, and returns how many they are.
#[inline(always)]
pub fn sort<'a, T: Subject>(
    records: &'a [T],
    shown: impl Iterator<Item = (usize, &'a T)>,
    style: &Style,
    words: &mut [u32],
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
    for (note, (index, record)) in words.as_chunks_mut().0.iter_mut().zip(shown) {
        let (kind, depth) = rank(record);
        *note = [kind, depth.to_bits(), index as u32];
        (count, types, low, high) = (count + 1, types | kind, min(depth, low), max(depth, high));
    }
    let (notes, entries) = words[..count * style.stride].split_at_mut(count * (style.stride - 2));
    let entries: &mut [Entry] = entries.as_chunks_mut().0;

    // Keys hold the depth roughly, which leaves few ties for the exact comparison.
    let type_bits = u32::BITS - u32::leading_zeros(types);
    let depth_bits = if sign == 0.0 { 0 } else { (2 * DIGIT_BITS).min(u32::BITS - type_bits) };
    let top = (1 << depth_bits) - 1;
    let steps_per_unit = top as f32 / max(high - low, 1e-6);
    for (entry, &[kind, depth, index]) in entries.iter_mut().zip(notes.as_chunks().0) {
        let step = ((f32::from_bits(depth) - low) * steps_per_unit) as u32;
        *entry = [kind << depth_bits | step.min(top), index];
    }
    sort_by_key(entries, &mut notes.as_chunks_mut().0[..count], type_bits + depth_bits);
    if sign != 0.0 {
        for ties in entries.chunk_by_mut(|a, b| a[0] == b[0]).filter(|ties| ties.len() > 1) {
            ties.sort_unstable_by(|a, b| {
                let (a, b) = (&records[a[1] as usize], &records[b[1] as usize]);
                rank(a).1.total_cmp(&rank(b).1).then(a.id().cmp(&b.id()))
            });
        }
    }
    count
}

/// A radix sort on the low `bits` of the keys. Equal keys stay in the frame's order.
fn sort_by_key(entries: &mut [Entry], spare: &mut [Entry], bits: u32) {
    if entries.len() < FEW {
        return entries.sort_unstable();
    }
    let (mut from, mut to, passes) = (entries, spare, bits.div_ceil(DIGIT_BITS));
    for pass in 0..passes {
        let digit = |entry: &Entry| (entry[0] >> (pass * DIGIT_BITS)) as usize % (1 << DIGIT_BITS);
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
    if passes % 2 == 1 {
        to.copy_from_slice(from);
    }
}
