//! Instance buffers and debug lines.
//!
//! A fill has three steps: list the records that show, sort that list, and write their instances.

mod bodies;
mod debug;
mod forecasts;
mod layouts;
mod order;
mod style;
mod subjects;

use bytemuck::{cast, cast_ref, cast_slice, cast_slice_mut};

use self::order::{ENTRY_FLOATS, Entry};
use self::style::Style;
use self::subjects::{Batch, Extras, Subject, prefetch_drawn};
use super::{Frame, World};
use crate::base::error::{Result, error};
use crate::base::math::set_bits;
use crate::base::records::{
    EnemyId, InstanceBuffers, InstanceCounts, InstanceFlags, InstanceGroup, InstanceRequest,
    InstanceSubject, Tint, TypeId,
};
use crate::base::simd::*;
use crate::base::units;

/// How many batches ahead memory is prefetched.
const AHEAD: usize = 3;

impl World {
    /// Writes the enemies, bullets or forecasts of this world's last frame as GPU instances.
    /// Floats past those written are left alone.
    pub fn write_instances<'a>(
        &self,
        frame: &Frame,
        request: &InstanceRequest,
        buffers: impl Into<InstanceBuffers<'a>>,
    ) -> Result<InstanceCounts> {
        let (style, buffers) = (Style::new(self, request)?, buffers.into());
        Ok(match request.subject {
            InstanceSubject::ENEMIES => write(self.simd, &frame.enemies, &style, buffers),
            InstanceSubject::BULLETS => write(self.simd, &frame.bullets, &style, buffers),
            InstanceSubject::FORECASTS => write(self.simd, &frame.forecasts, &style, buffers),
            InstanceSubject(other) => {
                return Err(error!(Invalid, "subject is {other}, which is unknown"));
            }
        })
    }

    /// Sets the colors of enemies' instances: a tint for each, or one for all. Those that are
    /// gone are skipped.
    pub fn set_tints(&mut self, ids: &[EnemyId], tints: &[Tint]) -> Result {
        if tints.len() != ids.len() && tints.len() != 1 {
            let (tints, ids) = (tints.len(), ids.len());
            return Err(error!(Invalid, "tints has {tints} elements; it must have 1 or {ids}"));
        }
        let enemies = &mut self.state.arena.enemies;
        units::check_each("ids", ids, |_, &id| enemies.slots.look_up("id", id))?;
        for (&id, &tint) in ids.iter().zip(tints.iter().cycle()) {
            if let Some(row) = enemies.row_of(id) {
                *enemies.body_mut(row).tint = cast(tint);
            }
        }
        Ok(())
    }
}

fn write<T: Subject>(
    level: Level,
    records: &[T],
    style: &Style,
    InstanceBuffers { floats, ids, groups, .. }: InstanceBuffers,
) -> InstanceCounts {
    let room = floats.len() / style.stride;
    let entries = cast_slice_mut(&mut floats[..room * ENTRY_FLOATS]);
    let (found, depths) = dispatch!(level, simd => list(simd, records, style, entries));
    let count = found.min(room);
    let floats = &mut floats[..count * style.stride];
    let sorted = order::sort(records, style, depths, floats);

    for (id, entry) in ids.iter_mut().zip(sorted) {
        *id = records[entry.index as usize].id();
    }
    let mut runs = Runs { groups, count: 0, last: InstanceGroup::default() };
    if style.has(InstanceFlags::GROUP_BY_TYPE) {
        sorted.iter().for_each(|entry| runs.add(TypeId(entry.key)));
    }
    dispatch!(level, simd => expand(simd, records, style, floats));
    InstanceCounts {
        written: count as u32,
        found: found as u32,
        groups: runs.count,
        stride: style.stride as u32,
        reserved: [0; _],
    }
}

/// Lists as many of the records that show as fit, with their depths for keys. Returns how many
/// show, and a range that holds those depths.
#[inline(always)]
fn list<S: Simd, T: Subject>(
    simd: S,
    records: &[T],
    style: &Style,
    entries: &mut [[f32; 4]],
) -> (usize, [f32; 2]) {
    let (mut found, mut low, mut high) = (0, splat(simd, f32::MAX), splat(simd, f32::MIN));
    let (whole, rest) = records.as_chunks::<LANES>();
    let last = (!rest.is_empty()).then(|| padded(rest));
    for (block, first) in whole.iter().chain(&last).zip((0..).step_by(LANES)) {
        prefetch_span(std::ptr::from_ref(block).wrapping_add(AHEAD), size_of_val(block));
        let batch = &Batch::new(simd, block.each_ref());
        let shown = style.shown(batch.words(T::TYPE), &T::place(batch, style))
            & first_lanes(records.len() - first);
        if shown == 0 {
            continue;
        }
        let depth = batch.columns(T::POINT)[1] * style.depth_per_y();
        let mask = Mask::from_bitmask(simd, shown.into());
        (low, high) =
            (mask.select(low.at_most(depth), low), mask.select(high.at_least(depth), high));
        let Extras { tint, time } = match style.has(InstanceFlags::COLOR | InstanceFlags::CUSTOM) {
            true => T::extras(batch, first, style),
            false => Extras::none(simd),
        };
        let index = lane_numbers(simd) + first as u32;
        prefetch_span(
            entries.as_ptr().wrapping_add(found + AHEAD * LANES),
            size_of::<[Entry; LANES]>(),
        );
        let columns = [depth, index.bitcast(), tint.bitcast(), time];
        let (count, free) = (shown.count_ones() as usize, entries.get_mut(found..));
        match free.unwrap_or_default() {
            free if count == LANES && free.len() >= LANES => {
                *window_mut(free, 0) = to_quads(columns)
            }
            free => {
                let listed = to_quads(columns);
                for (lane, entry) in set_bits(shown).zip(free) {
                    *entry = listed[lane % LANES];
                }
            }
        }
        found += count;
    }
    (found, [low.reduce_min(), high.reduce_max()])
}

/// Replaces the sorted entries at the start of `floats` with their instances, last first.
#[inline(always)]
fn expand<S: Simd, T: Subject>(simd: S, records: &[T], style: &Style, floats: &mut [f32]) {
    let count = floats.len() / style.stride;
    for first in (0..count.div_ceil(LANES)).rev().map(|batch| batch * LANES) {
        let entries: &[Entry] = cast_slice(&floats[..count * ENTRY_FLOATS]);
        if let Some(coming) = first.checked_sub(AHEAD * LANES) {
            for entry in window(entries, coming) {
                prefetch_drawn(records.as_ptr().wrapping_add(entry.index as usize));
            }
        }
        let entries = match entries[first..].first_chunk() {
            Some(whole) => whole,
            None => &padded(&entries[first..]),
        };
        let mut chosen = [&records[0]; LANES];
        for (record, entry) in chosen.iter_mut().zip(entries) {
            *record = &records[entry.index as usize];
        }
        let [_, _, tint, time] = from_quads(simd, cast_ref(entries));
        let (batch, extras) = (&Batch::new(simd, chosen), Extras { tint: tint.bitcast(), time });
        let instances = &mut floats[first * style.stride..count.min(first + LANES) * style.stride];
        layouts::write(&T::place(batch, style), &T::look(batch, extras, style), style, instances);
    }
}

/// A last, short batch, with its last element in the spare lanes.
#[inline(never)]
fn padded<T: Copy>(rest: &[T]) -> [T; LANES] {
    std::array::from_fn(|lane| rest[lane.min(rest.len() - 1)])
}

/// Counts the runs of instances with one type, and stores those that fit.
struct Runs<'a> {
    groups: &'a mut [InstanceGroup],
    count: u32,
    last: InstanceGroup,
}

impl Runs<'_> {
    #[inline(always)]
    fn add(&mut self, type_id: TypeId) {
        if self.count == 0 || type_id != self.last.type_id {
            self.last = InstanceGroup {
                type_id,
                first: self.last.first + self.last.count,
                count: 0,
                reserved: [0],
            };
            self.count += 1;
        }
        self.last.count += 1;
        if let Some(group) = self.groups.get_mut(self.count as usize - 1) {
            *group = self.last;
        }
    }
}
