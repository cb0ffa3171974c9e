//! The records that describe a level.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::TerrainFlags;

/// The layout of a tile map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct TileGrid {
    /// The corner of the first tile with the least x and y, in units.
    pub origin: Vec2,
    /// A tile's width and height, in units.
    pub tile_size: Vec2,
    /// Tiles per row. A grid has at most 16,777,216 tiles.
    pub columns: u32,
    /// How many rows there are.
    pub rows: u32,
    /// Options for all solid tiles.
    pub flags: TerrainFlags,
    /// Leave zero.
    #[doc(hidden)]
    pub reserved: [u32; 3],
}

/// The area in which enemies find their way round terrain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct NavigationGrid {
    /// The corner with the least x and y, in units.
    pub origin: Vec2,
    /// A cell's side, in units and at least a pixel. For a tile map, use the tile's.
    pub cell_size: f32,
    /// Cells per row. A grid has at most 4,194,304 cells.
    pub columns: u32,
    /// How many rows there are.
    pub rows: u32,
    /// Ways are wide enough for a body of this radius, in units; 0 means a quarter of a cell.
    pub body_radius: f32,
    /// How many cells are worked out in one tick; 0 means 4,096.
    pub cells_per_tick: u32,
    /// Leave zero.
    #[doc(hidden)]
    pub reserved: [u32; 3],
}

/// Where a ray ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct RayHit {
    /// In units: the point on the terrain, or the ray's own end.
    pub position: Vec2,
    /// A unit vector out of the terrain; zero if the ray met none or starts inside it.
    pub normal: Vec2,
    /// The share of the ray that is free, 0 to 1.
    pub fraction: f32,
    /// 1 if terrain stopped it, else 0.
    pub blocked: u32,
    /// Zero.
    #[doc(hidden)]
    pub reserved: [u32; 2],
}
