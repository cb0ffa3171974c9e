//! Instance buffers and debug lines.

mod debug;
mod order;
mod style;
mod subjects;

use self::style::Style;
use self::subjects::Subject;
use super::{Frame, World};
use crate::base::error::{Result, error};
use crate::base::records::{
    EnemyId, InstanceBuffers, InstanceCounts, InstanceFlags, InstanceGroup, InstanceRequest,
    InstanceSubject, Tint, TypeId,
};
use crate::base::units;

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
            InstanceSubject::ENEMIES => write(&frame.enemies, &style, buffers),
            InstanceSubject::BULLETS => write(&frame.bullets, &style, buffers),
            InstanceSubject::FORECASTS => write(&frame.forecasts, &style, buffers),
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
                enemies.details[row].tint = bytemuck::cast(tint);
            }
        }
        Ok(())
    }
}

fn write<T: Subject>(records: &[T], style: &Style, buffers: InstanceBuffers) -> InstanceCounts {
    let (InstanceBuffers { floats, ids, groups }, stride) = (buffers, style.stride);
    let mut shown = records.iter().enumerate().filter(|(_, record)| style.shows(*record));
    let mut counts = InstanceCounts { stride: stride as u32, ..InstanceCounts::default() };
    let mut tally = |record: &T| {
        if let Some(id) = ids.get_mut(counts.written as usize) {
            *id = record.id();
        }
        counts.written += 1;
    };
    let mut runs = Runs { groups, count: 0, last: InstanceGroup::default() };
    if style.flags.intersects(InstanceFlags::Y_SORT | InstanceFlags::GROUP_BY_TYPE) {
        let fitting = shown.by_ref().take(floats.len() / stride);
        let count = order::sort(records, fitting, style, floats);
        let floats = &mut floats[..count * stride];
        for number in 0..count {
            let (index, extras) = order::nth(floats, count, number);
            let record = &records[index];
            style.write(record, extras, &mut floats[number * stride..][..stride]);
            tally(record);
            if style.flags.contains(InstanceFlags::GROUP_BY_TYPE) {
                runs.add(record.type_id());
            }
        }
    } else {
        for (instance, (index, record)) in floats.chunks_exact_mut(stride).zip(&mut shown) {
            style.write(record, style.extras(record, index), instance);
            tally(record);
        }
    }
    InstanceCounts { found: counts.written + shown.count() as u32, groups: runs.count, ..counts }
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
