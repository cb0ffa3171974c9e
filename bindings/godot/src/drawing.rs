//! Instance buffers and debug lines.

use enemy_ai::{Frame, InstanceBuffers, InstanceGroup, InstanceRequest, ViewRect, World};
use godot::prelude::*;

use crate::records::{Input, Output, named_type};
use crate::values::{Result, Value, gather, integer, native, point, room};
use crate::world::EnemyCore;

fn view_rect(rect: Rect2) -> ViewRect {
    ViewRect { low: point(rect.position), high: point(rect.end()) }
}

/// Fills `buffer`, and returns how many instances it holds. A MultiMesh is rebuilt whenever its
/// capacity changes, and uploads all of it, so the buffer keeps a little room to spare.
fn fill(
    world: &World,
    frame: &Frame,
    request: &InstanceRequest,
    buffer: &mut PackedFloat32Array,
) -> Result<usize> {
    const SPARE: usize = 64;
    let counts = world.write_instances(frame, request, buffer.as_mut_slice())?;
    let (found, stride) = (counts.found as usize, counts.stride as usize);
    let suits = (found..=2 * (found + SPARE)).contains(&(buffer.len() / stride));
    if !suits || !buffer.len().is_multiple_of(stride) {
        buffer.resize((found + found / 4 + SPARE) * stride);
        buffer.fill(0.0);
        world.write_instances(frame, request, buffer.as_mut_slice())?;
    }
    Ok(found)
}

#[godot_api(secondary)]
impl EnemyCore {
    /// Reads the request from an `EnemyInstances`, and writes the results back to it.
    #[func]
    fn write_instances(&mut self, mut instances: Gd<Object>, groups: Option<Gd<Object>>) -> bool {
        self.call("write_instances", |world, frame| {
            let settings = Some(instances.clone());
            let request = InstanceRequest {
                type_id: named_type(world, &settings)?,
                view: view_rect(native(&instances, "view")?),
                ..InstanceRequest::read(&settings)?
            };
            let stride = request.stride()?;
            let mut buffer: PackedFloat32Array = native(&instances, "buffer")?;
            // With a second owner, writing to the buffer would copy it first.
            instances.set("buffer", &PackedFloat32Array::new().to_variant());
            let count = fill(world, frame, &request, &mut buffer)?;
            if let Some(mut out) = groups {
                let (mut ids, mut groups) = (room(count)?, room(world.types().len())?);
                let floats = buffer.as_mut_slice();
                let buffers = InstanceBuffers { floats, ids: &mut ids, groups: &mut groups };
                let counts = world.write_instances(frame, &request, buffers)?;
                InstanceGroup::write_columns(&groups[..counts.groups as usize], &mut out);
                let ids: PackedInt64Array = bytemuck::cast_slice::<u64, i64>(&ids).into();
                out.set("id", &ids.to_variant());
            }
            instances.set("buffer", &buffer.to_variant());
            instances.set("count", &(count as i64).to_variant());
            instances.set("stride", &(stride as i64).to_variant());
            Ok(true)
        })
    }

    #[func]
    fn debug_lines(&mut self, layers: i64, view: Rect2) -> PackedVector2Array {
        self.call("debug_lines", |world, _| {
            let (layers, view) = (integer("layers", layers)?, view_rect(view));
            let lines = gather(|lines| world.write_debug_lines(layers, &view, lines))?;
            let ends = lines.iter().flat_map(|line| [line.start.outward(), line.end.outward()]);
            Ok(ends.collect::<Vec<_>>()[..].into())
        })
    }
}
