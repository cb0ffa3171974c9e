//! Instance buffers and debug lines.
//!
//! A fill has three steps: list the records that show, sort that list, and write their instances.

mod bodies;
mod debug;
mod expand;
mod forecasts;
mod ladder;
mod layouts;
mod list;
mod order;
mod radix;
mod style;
mod subjects;

use bytemuck::{cast, cast_slice_mut};

use self::expand::expand;
use self::ladder::Ladder;
use self::list::list;
use self::order::ENTRY_FLOATS;
use self::style::Style;
use self::subjects::Subject;
use super::{Frame, World};
use crate::base::error::{Result, error};
use crate::base::records::{
    EnemyId, InstanceBuffers, InstanceCounts, InstanceFlags, InstanceGroup, InstanceRequest,
    InstanceSubject, Tint, TypeId,
};
use crate::base::simd::*;
use crate::base::units;

/// How many batches ahead memory is prefetched.
const AHEAD: usize = 2;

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
    let mut ladder = style.has(InstanceFlags::Y_SORT).then(|| Ladder::new(records, style));
    let found = dispatch!(level, simd => list(simd, records, style, ladder.as_mut(), entries));
    let count = found.min(room);
    let floats = &mut floats[..count * style.stride];
    let sorted = order::sort(level, records, style, ladder.as_mut(), floats);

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
