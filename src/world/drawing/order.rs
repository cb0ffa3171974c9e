//! Sorts instances inside the buffer that they are about to fill, so that it needs no memory.
//!
//! An instance has at least eight floats, which is room for two entries. The entries stay at the
//! start of the instances' space, where writing instance `n` can only overwrite entries from `n` on.
//!
//! The order is exact. One by rounded depths would make neighbours flicker as they cross a step.

use bytemuck::{Pod, Zeroable, cast_slice_mut};

use super::ladder::Ladder;
use super::radix::sort_by_key;
use super::style::Style;
use super::subjects::Subject;
use crate::base::records::InstanceFlags;
use crate::base::simd::Level;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Entry {
    /// Its rounded depth, or its type once the entries are grouped.
    pub key: u32,
    /// Into the frame's array.
    pub index: u32,
    /// Fetched before the sort, after which each would be a cache miss.
    extras: [u32; 2],
}

pub const ENTRY_FLOATS: usize = size_of::<Entry>() / size_of::<f32>();

/// Sorts the entries at the start of `floats`, which is just their instances' space.
pub fn sort<'a, T: Subject>(
    level: Level,
    records: &[T],
    style: &Style,
    ladder: Option<&mut Ladder>,
    floats: &'a mut [f32],
) -> &'a [Entry] {
    let count = floats.len() / style.stride;
    let entries: &mut [Entry] = cast_slice_mut(floats);
    let (sorted, spare) = entries.split_at_mut(count);
    let spare = &mut spare[..count];
    if let Some(ladder) = ladder {
        ladder.sort(level, sorted, spare);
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
        sort_by_key(level, sorted, spare);
    }
    sorted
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
