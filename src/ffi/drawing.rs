//! Instance buffers and debug lines.

use super::guard::{AiResult, AiWorld, guard, read, read_published, write};
use super::pointers::{Out, array, buffer, shared};
use crate::{
    DebugLayers, DebugLine, EnemyId, InstanceBuffers, InstanceCounts, InstanceGroup,
    InstanceRequest, Tint, ViewRect,
};

/// The floats per instance that a request gives, for sizing a buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_instance_stride(
    request: *const InstanceRequest,
    out: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    guard(|| unsafe {
        Out::required("out", out)?.set(shared("request", request)?.stride()? as u32)
    })
}

/// Writes the last frame's enemies, bullets or forecasts to `floats` as GPU instances, their ids to
/// `ids`, and each type's run to `groups`. Each array takes as many as fit; with a capacity of 0
/// it may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_write_instances(
    world: *const AiWorld,
    request: *const InstanceRequest,
    floats: *mut f32,
    float_capacity: u32,
    ids: *mut u64,
    id_capacity: u32,
    groups: *mut InstanceGroup,
    group_capacity: u32,
    counts: *mut InstanceCounts,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read_published(world, |world, published| {
            let (request, counts) = (shared("request", request)?, Out::required("counts", counts)?);
            let buffers = InstanceBuffers {
                floats: buffer("floats", floats, float_capacity)?,
                ids: buffer("ids", ids, id_capacity)?,
                groups: buffer("groups", groups, group_capacity)?,
                reserved: (),
            };
            counts.set(world.write_instances(&published.frame, request, buffers)?)
        })
    }
}

/// Sets the colors of `count` enemies' instances. `tint_count` is `count`, or 1 to tint all alike.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_set_tints(
    world: *mut AiWorld,
    ids: *const EnemyId,
    count: u32,
    tints: *const Tint,
    tint_count: u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            world.set_tints(array("ids", ids, count)?, array("tints", tints, tint_count)?)
        })
    }
}

/// Writes up to `capacity` of the debug lines that reach into `view` to `out`, and how many there
/// are to `found`. A null `view` means everywhere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_write_debug_lines(
    world: *const AiWorld,
    layers: DebugLayers,
    view: *const ViewRect,
    out: *mut DebugLine,
    capacity: u32,
    found: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            let view = if view.is_null() { &ViewRect::default() } else { shared("view", view)? };
            let (found, out) = (Out::required("found", found)?, buffer("out", out, capacity)?);
            found.set(world.write_debug_lines(layers, view, out)? as u32)
        })
    }
}
