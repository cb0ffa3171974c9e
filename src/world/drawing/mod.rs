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
        for (index, &id) in ids.iter().enumerate() {
            enemies.slots.look_up("id", id).map_err(|error| error.in_element("ids", index))?;
        }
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
    let room = floats.len() / stride;
    let mut shown = records.iter().enumerate().filter(|(_, record)| style.shows(*record));
    let mut counts = InstanceCounts { stride: stride as u32, ..InstanceCounts::default() };
    if style.flags.intersects(InstanceFlags::Y_SORT | InstanceFlags::GROUP_BY_TYPE) {
        let words = bytemuck::cast_slice_mut(floats);
        let count = order::sort(records, shown.by_ref().take(room), style, words);
        let mut last_type = TypeId(0);
        for number in 0..count {
            let index = order::index_at(bytemuck::cast_slice(floats), stride, count, number);
            let record = &records[index];
            style.write(record, index, &mut floats[number * stride..][..stride]);
            ids.get_mut(number).into_iter().for_each(|id| *id = record.id());
            if style.flags.contains(InstanceFlags::GROUP_BY_TYPE) {
                let type_id = record.type_id();
                let starts = std::mem::replace(&mut last_type, type_id) != type_id || number == 0;
                counts.groups += u32::from(starts);
                if let Some(group) = groups.get_mut(counts.groups as usize - 1) {
                    let first = if starts { number as u32 } else { group.first };
                    *group = InstanceGroup {
                        type_id,
                        first,
                        count: number as u32 + 1 - first,
                        reserved: [0],
                    };
                }
            }
        }
        counts.written = count as u32;
    } else {
        for (instance, (index, record)) in floats.chunks_exact_mut(stride).zip(&mut shown) {
            style.write(record, index, instance);
            ids.get_mut(counts.written as usize).into_iter().for_each(|id| *id = record.id());
            counts.written += 1;
        }
    }
    InstanceCounts { found: counts.written + shown.count() as u32, ..counts }
}
