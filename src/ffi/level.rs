//! Terrain, lanes and navigation.

use super::guard::{AiResult, AiWorld, read, write};
use super::pointers::{Out, array, shared};
use crate::{LaneId, NavigationGrid, RayHit, TerrainFlags, TerrainId, TileGrid, Vec2};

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
            Out::optional("out", out)?.set(world.add_terrain_circle(Vec2::new(x, y), radius)?)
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
            Out::optional("out", out)?
                .set(world.add_terrain_polygon(array("points", points, count)?)?)
        })
    }
}

/// Adds a filled box that reaches `half_width` and `half_height` from its centre, turned by `angle`
/// radians. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_terrain_add_box(
    world: *mut AiWorld,
    x: f32,
    y: f32,
    half_width: f32,
    half_height: f32,
    angle: f32,
    flags: TerrainFlags,
    out: *mut TerrainId,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            Out::optional("out", out)?.set(world.add_terrain_box(
                Vec2::new(x, y),
                Vec2::new(half_width, half_height),
                angle,
                flags,
            )?)
        })
    }
}

/// Adds a wall through `points` that reaches `radius` to each side, which may be 0. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_terrain_add_polyline(
    world: *mut AiWorld,
    points: *const Vec2,
    count: u32,
    radius: f32,
    flags: TerrainFlags,
    out: *mut TerrainId,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            Out::optional("out", out)?.set(world.add_terrain_polyline(
                array("points", points, count)?,
                radius,
                flags,
            )?)
        })
    }
}

/// Adds a tile map as one piece. `solid` has a byte per tile, row by row; any but 0 is a wall.
/// `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_terrain_add_tiles(
    world: *mut AiWorld,
    grid: *const TileGrid,
    solid: *const u8,
    out: *mut TerrainId,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            let grid = shared("grid", grid)?;
            Out::optional("out", out)?.set(
                world.add_terrain_tiles(
                    grid,
                    array("solid", solid, crate::world::tile_count(grid)?)?,
                )?,
            )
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

/// Makes enemies within a grid go round terrain, where they have no clear line to a ship.
/// It maps the present terrain at once; later changes are mapped a slice per tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_navigation_enable(
    world: *mut AiWorld,
    grid: *const NavigationGrid,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { write(world, |world| world.enable_navigation(shared("grid", grid)?)) }
}

/// Makes enemies head straight for ships again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_navigation_disable(world: *mut AiWorld) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            world.disable_navigation();
            Ok(())
        })
    }
}

/// Makes a point the new (0, 0), by taking it from every position in the world. The host does the
/// same to its ships, and gets the new positions in the next frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_shift_origin(world: *mut AiWorld, x: f32, y: f32) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { write(world, |world| world.shift_origin(Vec2::new(x, y))) }
}
