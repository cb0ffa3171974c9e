//! Terrain and lanes.

use super::guard::{AiResult, AiWorld, read, write};
use super::pointers::{Out, array};
use crate::{LaneId, RayHit, TerrainId, Vec2};

/// Adds a round obstacle. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_terrain_add_circle(
    world: *mut AiWorld,
    x: f32,
    y: f32,
    radius: f32,
    out: *mut TerrainId,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            Out::optional("out", out)?.set(world.add_circle(Vec2::new(x, y), radius)?)
        })
    }
}

/// Adds a filled polygon of either winding, which may be concave. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_terrain_add_polygon(
    world: *mut AiWorld,
    points: *const Vec2,
    count: u32,
    out: *mut TerrainId,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            Out::optional("out", out)?.set(world.add_polygon(array("points", points, count)?)?)
        })
    }
}

/// Removes a piece of terrain.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_terrain_remove(world: *mut AiWorld, id: TerrainId) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { write(world, |world| world.remove_terrain(id)) }
}

/// Follows a shot from one point to another, as far as terrain lets it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_raycast(
    world: *const AiWorld,
    from_x: f32,
    from_y: f32,
    to_x: f32,
    to_y: f32,
    out: *mut RayHit,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            Out::required("out", out)?
                .set(world.raycast(Vec2::new(from_x, from_y), Vec2::new(to_x, to_y))?)
        })
    }
}

/// Adds a path for racers to fly.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_lane_add(
    world: *mut AiWorld,
    points: *const Vec2,
    count: u32,
    out: *mut LaneId,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            Out::required("out", out)?.set(world.add_lane(array("points", points, count)?)?)
        })
    }
}

/// Removes a lane. Racers that are on it fly straight on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_lane_remove(world: *mut AiWorld, id: LaneId) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { write(world, |world| world.remove_lane(id)) }
}
