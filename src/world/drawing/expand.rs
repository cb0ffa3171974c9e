//! The last step of a fill: an instance for each entry.

use bytemuck::{cast_ref, cast_slice};

use super::AHEAD;
use super::layouts::Sheet;
use super::order::{ENTRY_FLOATS, Entry};
use super::style::Style;
use super::subjects::{Batch, Extras, Subject, padded, prefetch_drawn};
use crate::base::simd::*;

/// A batch whose records are on their way into the cache.
#[derive(Clone, Copy)]
struct Coming<'a, S: Simd, T> {
    records: [&'a T; LANES],
    extras: Extras<S>,
}

impl<'a, S: Simd, T: Subject> Coming<'a, S, T> {
    /// Becomes the batch that `entries` starts with.
    #[inline(always)]
    fn fetch(&mut self, simd: S, records: &'a [T], entries: &[Entry]) {
        let entries = match entries.first_chunk() {
            Some(whole) => whole,
            None => &padded(entries),
        };
        for (record, entry) in self.records.iter_mut().zip(entries) {
            *record = &records[entry.index as usize];
            prefetch_drawn(*record);
        }
        let [_, _, tint, time] = from_quads(simd, cast_ref(entries));
        self.extras = Extras { tint: tint.bitcast(), time };
    }
}

/// Replaces the sorted entries at the start of `floats` with their instances, last first.
#[inline(always)]
pub fn expand<S: Simd, T: Subject>(simd: S, records: &[T], style: &Style, floats: &mut [f32]) {
    let Some(any) = records.first() else { return };
    let (count, mut sheet) = (floats.len() / style.stride, Sheet::new(style));
    let mut queue = [Coming { records: [any; LANES], extras: Extras::none(simd) }; AHEAD];
    for step in (0..count.div_ceil(LANES) + AHEAD).rev() {
        let (coming, first) = (&mut queue[step % AHEAD], step * LANES);
        if first < count {
            let batch = &Batch::new(simd, coming.records);
            sheet.place(T::place(batch, style));
            sheet.paint(T::look(batch, coming.extras, style));
        }
        // In between, so that the sheet's stores have landed when they are read.
        if let Some(next) = first.checked_sub(AHEAD * LANES) {
            let entries = &floats[next * ENTRY_FLOATS..count * ENTRY_FLOATS];
            coming.fetch(simd, records, cast_slice(entries));
        }
        if first < count {
            let end = count.min(first + LANES);
            sheet.write(simd, &mut floats[first * style.stride..end * style.stride]);
        }
    }
}
