//! Terrain, lanes, navigation and the origin.

use enemy_ai::{LaneId, NavigationGrid, TerrainId, TileGrid};
use godot::prelude::*;

use crate::records::Output;
use crate::values::{Value, integer, point, points};
use crate::world::EnemyCore;

#[godot_api(secondary)]
impl EnemyCore {
    #[func]
    fn add_circle(&mut self, centre: Vector2, radius: f32) -> i64 {
        self.call("add_circle", |world, _| {
            Ok(world.add_terrain_circle(point(centre), radius)?.outward())
        })
    }

    #[func]
    fn add_box(&mut self, centre: Vector2, size: Vector2, angle: f32, flags: i64) -> i64 {
        self.call("add_box", |world, _| {
            let flags = integer("flags", flags)?;
            Ok(world.add_terrain_box(point(centre), point(size / 2.0), angle, flags)?.outward())
        })
    }

    #[func]
    fn add_polyline(&mut self, line: PackedVector2Array, radius: f32, flags: i64) -> i64 {
        self.call("add_polyline", |world, _| {
            Ok(world
                .add_terrain_polyline(&points(&line), radius, integer("flags", flags)?)?
                .outward())
        })
    }

    #[func]
    fn add_tiles(
        &mut self,
        origin: Vector2,
        tile_size: Vector2,
        size: Vector2i,
        solid: PackedByteArray,
        flags: i64,
    ) -> i64 {
        self.call("add_tiles", |world, _| {
            let grid = TileGrid {
                origin: point(origin),
                tile_size: point(tile_size),
                columns: integer("size.x", size.x.into())?,
                rows: integer("size.y", size.y.into())?,
                flags: integer("flags", flags)?,
                reserved: [0; _],
            };
            Ok(world.add_terrain_tiles(&grid, solid.as_slice())?.outward())
        })
    }

    #[func]
    fn remove_terrain(&mut self, id: i64) -> bool {
        self.act("remove_terrain", |world| Ok(world.remove_terrain(TerrainId(id as u64))?))
    }

    /// Removes those of the pieces that exist.
    #[func]
    fn discard_terrain(&mut self, ids: PackedInt64Array) {
        self.act("remove_node", |world| {
            ids.as_slice().iter().for_each(|&id| _ = world.remove_terrain(TerrainId(id as u64)));
            Ok(())
        });
    }

    /// Whether terrain stopped the ray.
    #[func]
    fn raycast(&mut self, from: Vector2, to: Vector2, mut out: Gd<Object>) -> bool {
        self.call("raycast", |world, _| {
            let hit = world.raycast(point(from), point(to))?;
            hit.write(&mut out);
            Ok(hit.blocked != 0)
        })
    }

    #[func]
    fn add_lane(&mut self, line: PackedVector2Array) -> i64 {
        self.call("add_lane", |world, _| Ok(world.add_lane(&points(&line))?.outward()))
    }

    #[func]
    fn has_lane(&self, id: i64) -> bool {
        self.world.has_lane(LaneId(id as u64))
    }

    #[func]
    fn remove_lane(&mut self, id: i64) -> bool {
        self.act("remove_lane", |world| Ok(world.remove_lane(LaneId(id as u64))?))
    }

    #[func]
    fn enable_navigation(
        &mut self,
        area: Rect2,
        cell_size: f32,
        body_radius: f32,
        cells_per_tick: i64,
    ) -> bool {
        self.act("enable_navigation", |world| {
            // A bad size is for the library to name.
            let cells = (area.size / if cell_size > 0.0 { cell_size } else { area.size.x }).ceil();
            Ok(world.enable_navigation(&NavigationGrid {
                origin: point(area.position),
                cell_size,
                columns: cells.x as u32,
                rows: cells.y as u32,
                body_radius,
                cells_per_tick: integer("cells_per_tick", cells_per_tick)?,
                reserved: [0; _],
            })?)
        })
    }

    #[func]
    fn disable_navigation(&mut self) -> bool {
        self.act("disable_navigation", |world| {
            world.disable_navigation();
            Ok(())
        })
    }

    #[func]
    fn shift_origin(&mut self, origin: Vector2) -> bool {
        self.act("shift_origin", |world| Ok(world.shift_origin(point(origin))?))
    }
}
