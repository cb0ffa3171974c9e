//! The first step of a fill: an entry for each record that shows.

use bytemuck::cast_slice;

use super::AHEAD;
use super::ladder::Ladder;
use super::order::Entry;
use super::style::Style;
use super::subjects::{Batch, Extras, Subject, padded};
use crate::base::math::set_bits;
use crate::base::records::InstanceFlags;
use crate::base::simd::*;

/// Lists as many as fit, on the rungs of `ladder` if there is one. Returns how many show.
#[inline(always)]
pub fn list<S: Simd, T: Subject>(
    simd: S,
    records: &[T],
    style: &Style,
    mut ladder: Option<&mut Ladder>,
    entries: &mut [[f32; 4]],
) -> usize {
    let (mut found, mut counted) = (0, 0);
    let (whole, rest) = records.as_chunks::<LANES>();
    let last = (!rest.is_empty()).then(|| padded(rest));
    for (block, first) in whole.iter().chain(&last).zip((0..).step_by(LANES)) {
        prefetch_span(std::ptr::from_ref(block).wrapping_add(AHEAD), size_of_val(block));
        let batch = &Batch::new(simd, block.each_ref());
        let shown = style.shown(batch) & first_lanes(records.len() - first);
        if shown == 0 {
            continue;
        }
        let mut key = Words::splat(simd, 0);
        if let Some(ladder) = &mut ladder {
            key = ladder.keys(batch.columns(T::POINT)[1]);
            // Counting earlier entries here uses the scalar units while the vector units are busy.
            if counted + LANES <= found.min(entries.len()) {
                ladder.count(window(cast_slice(entries), counted));
                counted += LANES;
            }
        }
        let Extras { tint, time } = match style.has(InstanceFlags::COLOR | InstanceFlags::CUSTOM) {
            true => T::extras(batch, first, style),
            false => Extras::none(simd),
        };
        let index = lane_numbers(simd) + first as u32;
        let free = entries.get_mut(found..).unwrap_or_default();
        prefetch_span(free.as_ptr().wrapping_add(AHEAD * LANES), size_of::<[Entry; LANES]>());
        append([key.bitcast(), index.bitcast(), tint.bitcast(), time], shown, free);
        found += shown.count_ones() as usize;
    }
    if let Some(ladder) = ladder {
        ladder.count(cast_slice(&entries[counted..found.min(entries.len())]));
    }
    found
}

/// Writes as many of the `shown` lanes as fit, and perhaps one entry more, which an instance covers.
#[inline(always)]
fn append<S: Simd>(columns: [Floats<S>; 4], shown: u32, free: &mut [[f32; 4]]) {
    let listed = to_quads(columns);
    match free.first_chunk_mut() {
        Some(room) if shown == first_lanes(LANES) => *room = listed,
        // A loop over the bits would end where the processor cannot foresee.
        Some(room) => {
            let mut count = 0;
            for (lane, entry) in listed.into_iter().enumerate() {
                room[count % LANES] = entry;
                count += (shown >> lane & 1) as usize;
            }
        }
        None => {
            for (lane, entry) in set_bits(shown).zip(free) {
                *entry = listed[lane % LANES];
            }
        }
    }
}
