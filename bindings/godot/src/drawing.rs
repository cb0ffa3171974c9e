//! Instance buffers and debug lines.

use enemy_ai::{Frame, InstanceBuffers, InstanceCounts, InstanceGroup, InstanceRequest, ViewRect};
use godot::prelude::*;

use crate::names::name;
use crate::records::named_type;
use crate::values::{Result, Value, column, gather, integer, native, point, room};
use crate::world::EnemyCore;

fn view_rect(rect: Rect2) -> ViewRect {
    ViewRect { low: point(rect.position), high: point(rect.end()) }
}

/// Runs `write` on `buffer`, and again if that had to be resized. A MultiMesh is rebuilt whenever
/// its capacity changes, and uploads all of it, so the buffer keeps a little room to spare.
fn fill(
    buffer: &mut PackedFloat32Array,
    mut write: impl FnMut(&mut [f32]) -> Result<InstanceCounts>,
) -> Result<InstanceCounts> {
    const SPARE: usize = 64;
    let counts = write(buffer.as_mut_slice())?;
    let (found, stride) = (counts.found as usize, counts.stride as usize);
    let suits = (found..=2 * (found + SPARE)).contains(&(buffer.len() / stride));
    if suits && buffer.len().is_multiple_of(stride) {
        return Ok(counts);
    }
    buffer.resize((found + found / 4 + SPARE) * stride);
    buffer.fill(0.0);
    write(buffer.as_mut_slice())
}

#[godot_api(secondary)]
impl EnemyCore {
    /// Fills the buffer of an `EnemyInstances`, and returns the count and the stride, or zero.
    /// This runs on every frame, and arguments cost less than properties: `kinds` is the subject,
    /// layout and flags, and `numbers` the scale, elevation, animation period and flash time.
    #[func]
    fn write_instances(
        &mut self,
        mut instances: Gd<Object>,
        kinds: Vector3i,
        numbers: Vector4,
        only: StringName,
        view: Rect2,
        order: Option<Gd<Object>>,
    ) -> Vector2i {
        self.call("fill", |world, frame| {
            let Vector4 { x: scale, y: elevation, z: animation_period, w: flash_time } = numbers;
            let request = InstanceRequest {
                subject: integer("subject", kinds.x.into())?,
                layout: integer("layout", kinds.y.into())?,
                flags: integer("flags", kinds.z.into())?,
                type_id: named_type(world, &only)?,
                view: view_rect(view),
                scale,
                elevation,
                animation_period,
                flash_time,
                reserved: [0; _],
            };
            let stride = request.stride()?;
            let mut buffer: PackedFloat32Array = native(&instances, name!(buffer))?;
            // With a second owner, writing to the buffer would copy it first.
            name!(buffer).set(&mut instances, PackedFloat32Array::new());
            let (mut ids, mut groups) = (Vec::new(), Vec::new());
            let counts = fill(&mut buffer, |floats| {
                if order.is_some() {
                    (ids, groups) = (room(floats.len() / stride)?, room(world.types().len())?);
                }
                let buffers = InstanceBuffers {
                    floats,
                    ids: &mut ids,
                    groups: &mut groups,
                    ..Default::default()
                };
                Ok(world.write_instances(frame, &request, buffers)?)
            });
            name!(buffer).set(&mut instances, buffer);
            let InstanceCounts { written, groups: runs, .. } = counts?;
            if let Some(mut out) = order {
                // An order is filled again and again, so it must lose its old runs.
                let runs: &[InstanceGroup] = &groups[..runs as usize];
                name!(type_id).set(&mut out, column(runs, |run| run.type_id.outward()));
                name!(first).set(&mut out, column(runs, |run| run.first.outward()));
                name!(count).set(&mut out, column(runs, |run| run.count.outward()));
                name!(id).set(&mut out, column(&ids[..written as usize], |id| id.outward()));
            }
            Ok(Vector2i::new(written as i32, stride as i32))
        })
    }

    /// A bit for each subject that there is any of.
    #[func]
    fn subjects_in_frame(&self) -> i64 {
        let Frame { enemies, bullets, forecasts, .. } = &self.frame;
        [enemies.len(), bullets.len(), forecasts.len()]
            .iter()
            .enumerate()
            .map(|(subject, &count)| i64::from(count > 0) << subject)
            .sum()
    }

    #[func]
    fn debug_lines(&mut self, layers: i64, view: Rect2) -> PackedVector2Array {
        self.call("get_debug_lines", |world, _| {
            let (layers, view) = (integer("layers", layers)?, view_rect(view));
            let lines = gather(|lines| world.write_debug_lines(layers, &view, lines))?;
            let ends = lines.iter().flat_map(|line| [line.start.outward(), line.end.outward()]);
            Ok(ends.collect::<Vec<_>>()[..].into())
        })
    }
}
