//! The level: terrain and lanes.

use std::sync::Arc;

use glam::{UVec2, Vec2};

use super::World;
use crate::base::error::{Result, error};
use crate::base::math::unit;
use crate::base::records::{LaneId, NavigationGrid, RayHit, TerrainFlags, TerrainId, TileGrid};
use crate::base::units;
use crate::space::capsule::Bounds;
use crate::space::navigation::{Lattice, Navigation};
use crate::space::terrain::{Form, Mover, Outline, Piece, tiles};

const MOST_TILES: u64 = 1 << 24;
pub(super) const MOST_NAVIGATION_CELLS: u64 = 1 << 22;
const USUAL_CELLS_PER_TICK: u32 = 4096;

impl World {
    /// Adds a round obstacle.
    pub fn add_terrain_circle(&mut self, centre: Vec2, radius: f32) -> Result<TerrainId> {
        self.units().vector("centre", centre)?;
        self.add_terrain_polyline(&[centre], radius, TerrainFlags::empty())
    }

    /// Adds a filled polygon of either winding. It may be concave.
    pub fn add_terrain_polygon(&mut self, points: &[Vec2]) -> Result<TerrainId> {
        self.add_terrain_polyline(points, 0.0, TerrainFlags::FILLED)
    }

    /// Adds a filled box that reaches `half_size` from its centre, turned by `angle` radians.
    pub fn add_terrain_box(
        &mut self,
        centre: Vec2,
        half_size: Vec2,
        angle: f32,
        flags: TerrainFlags,
    ) -> Result<TerrainId> {
        self.units().vector("centre", centre)?;
        self.units()
            .length("half_size", half_size.x)
            .and(self.units().length("half_size", half_size.y))?;
        let turn = unit(units::in_range("angle", angle, -1e6, 1e6)?);
        let corners = [Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::ONE, Vec2::new(-1.0, 1.0)];
        self.add_terrain_polyline(
            &corners.map(|corner| centre + turn.rotate(corner * half_size)),
            0.0,
            flags | TerrainFlags::FILLED,
        )
    }

    /// Adds a wall through `points` that reaches `radius` to each side, which may be 0.
    pub fn add_terrain_polyline(
        &mut self,
        points: &[Vec2],
        radius: f32,
        flags: TerrainFlags,
    ) -> Result<TerrainId> {
        let form = match units::known_flags("flags", flags)? {
            flags if flags.contains(TerrainFlags::FILLED) => Form::Polygon,
            flags if flags.contains(TerrainFlags::LOOP) => Form::Loop,
            _ => Form::Line,
        };
        let outline = Outline::checked(
            self.units().points(points)?,
            self.units().length("radius", radius)?,
            form,
        )?;
        self.add_piece(Piece { outlines: vec![outline], flags })
    }

    /// Adds a tile map as one piece. `solid` has a byte per tile, row by row; any but 0 is a wall.
    pub fn add_terrain_tiles(&mut self, grid: &TileGrid, solid: &[u8]) -> Result<TerrainId> {
        units::reserved(&grid.reserved)?;
        let count = tile_count(grid)?;
        if solid.len() != count {
            return Err(error!(
                Invalid,
                "solid has {} bytes, and the grid {count} tiles",
                solid.len()
            ));
        }
        let (origin, tile) = self.checked_cells(
            grid.origin,
            "tile_size",
            grid.tile_size,
            UVec2::new(grid.columns, grid.rows),
        )?;
        let flags = units::known_flags("flags", grid.flags)?;
        self.add_piece(Piece {
            outlines: tiles::outlines(origin, tile, grid.columns as usize, solid)?,
            flags,
        })
    }

    /// A grid's origin and cell size in pixels.
    fn checked_cells(
        &self,
        origin: Vec2,
        name: &str,
        cell: Vec2,
        counts: UVec2,
    ) -> Result<(Vec2, Vec2)> {
        let pixels = (self.units().vector("origin", origin)?, self.units().vector(name, cell)?);
        if pixels.1.min_element() < 0.999 {
            return Err(error!(
                Invalid,
                "{name} is {}; it must be at least a pixel",
                cell.min_element()
            ));
        }
        self.units()
            .vector("the grid's far corner", origin + cell * counts.as_vec2())
            .and(Ok(pixels))
    }

    fn add_piece(&mut self, piece: Piece) -> Result<TerrainId> {
        let bounds = piece.bounds();
        let id = Arc::make_mut(&mut self.state.arena.terrain).add(piece)?;
        self.state.new_terrain =
            self.state.new_terrain.into_iter().chain(bounds).reduce(Bounds::union);
        self.remap(bounds);
        Ok(id)
    }

    /// Removes a piece of terrain.
    pub fn remove_terrain(&mut self, id: TerrainId) -> Result {
        self.remap(self.state.arena.terrain.piece(id)?.bounds());
        Arc::make_mut(&mut self.state.arena.terrain).remove(id);
        Ok(())
    }

    fn remap(&mut self, changed: Option<Bounds>) {
        if let Some((navigation, changed)) = self.state.navigation.as_mut().zip(changed) {
            navigation.invalidate(changed);
        }
    }

    /// Makes enemies within a grid go round terrain, where they have no clear line to a ship.
    /// It maps the present terrain at once; later changes are mapped a slice per tick.
    pub fn enable_navigation(&mut self, grid: &NavigationGrid) -> Result {
        units::reserved(&grid.reserved)?;
        let size = UVec2::new(grid.columns, grid.rows);
        let cells = cell_count(size, MOST_NAVIGATION_CELLS)?;
        let (origin, cell) =
            self.checked_cells(grid.origin, "cell_size", Vec2::splat(grid.cell_size), size)?;
        let radius = self.units().length("body_radius", grid.body_radius)?;
        units::in_range("body_radius in pixels", radius, 0.0, units::LARGEST_RADIUS)?;
        let lattice = Lattice {
            origin,
            cell_size: cell.x,
            size,
            body_radius: if radius == 0.0 { cell.x * 0.25 } else { radius },
        };
        let cells_per_tick =
            if grid.cells_per_tick == 0 { USUAL_CELLS_PER_TICK } else { grid.cells_per_tick };
        self.flood.reserve_total(cells)?;
        self.state.navigation =
            Some(Navigation::new(lattice, cells_per_tick, &self.state.arena.terrain)?);
        Ok(())
    }

    /// Makes enemies head straight for ships again.
    pub fn disable_navigation(&mut self) {
        self.state.navigation = None;
        (self.flood, self.spare_flood) = Default::default();
    }

    /// Follows a shot from `from` to `to`, as far as terrain lets it.
    pub fn raycast(&self, from: Vec2, to: Vec2) -> Result<RayHit> {
        let (start, end) = (self.units().vector("from", from)?, self.units().vector("to", to)?);
        let terrain = &self.state.arena.terrain;
        if terrain.covers(start, Mover::Shot) {
            return Ok(RayHit { position: from, blocked: 1, ..RayHit::default() });
        }
        Ok(match terrain.sweep(start, end - start, 0.0, Mover::Shot) {
            Some(impact) => RayHit {
                position: from + (to - from) * impact.fraction,
                normal: impact.normal,
                fraction: impact.fraction,
                blocked: 1,
                ..RayHit::default()
            },
            None => RayHit { position: to, fraction: 1.0, ..RayHit::default() },
        })
    }

    /// Adds a path for racers to fly.
    pub fn add_lane(&mut self, points: &[Vec2]) -> Result<LaneId> {
        let waypoints = self.units().points(points)?;
        Arc::make_mut(&mut self.state.arena.lanes).add(waypoints)
    }

    /// Whether this lane exists. A load can take one away, or bring it back.
    pub fn has_lane(&self, id: LaneId) -> bool {
        self.state.arena.lanes.key(id).is_ok()
    }

    /// Removes a lane. Racers that are on it fly straight on.
    pub fn remove_lane(&mut self, id: LaneId) -> Result {
        let key = self.state.arena.lanes.key(id)?;
        Arc::make_mut(&mut self.state.arena.lanes).waypoints.remove(&key);
        Ok(())
    }
}

/// How many bytes a tile map with this layout has.
pub(crate) fn tile_count(grid: &TileGrid) -> Result<usize> {
    cell_count(UVec2::new(grid.columns, grid.rows), MOST_TILES)
}

fn cell_count(UVec2 { x: columns, y: rows }: UVec2, limit: u64) -> Result<usize> {
    match u64::from(columns) * u64::from(rows) {
        0 => Err(error!(Invalid, "columns is {columns} and rows is {rows}; neither can be 0")),
        count if count > limit => {
            Err(error!(Limit, "columns times rows is {count}; the limit is {limit}"))
        }
        count => Ok(count as usize),
    }
}
