//! Where bodies fit. Links between cells are swept, so thin walls count however they lie.

use glam::{IVec2, UVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::base::math::{floor_to_int, max};
use crate::space::capsule::Bounds;
use crate::space::terrain::{Mover, Terrain};

/// The bits of a cell of the map.
pub mod cell {
    /// A body fits at its centre.
    pub const OPEN: u8 = 1;
    /// A body can go from there to the next cell's centre along x, or along y.
    pub const LINK_X: u8 = 2;
    pub const LINK_Y: u8 = 4;
    /// A wall runs through it, so what holds at its centre may not hold in all of it.
    pub const CUT: u8 = 8;
}

/// The cells, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lattice {
    pub origin: Vec2,
    pub cell_size: f32,
    pub size: UVec2,
    pub body_radius: f32,
}

/// A rectangle of cells, and how many of them have been mapped.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Patch {
    pub corner: UVec2,
    pub size: UVec2,
    pub done: u32,
}

impl Lattice {
    pub fn cells(&self) -> usize {
        self.size.element_product() as usize
    }

    pub fn whole(&self) -> Patch {
        Patch { corner: UVec2::ZERO, size: self.size, done: 0 }
    }

    #[inline]
    pub fn coordinates(&self, cell: usize) -> UVec2 {
        UVec2::new(cell as u32 % self.size.x, cell as u32 / self.size.x)
    }

    #[inline]
    pub fn centre(&self, cell: usize) -> Vec2 {
        self.origin + (self.coordinates(cell).as_vec2() + 0.5) * self.cell_size
    }

    fn coordinates_at(&self, position: Vec2) -> IVec2 {
        let scaled = (position - self.origin) / self.cell_size;
        IVec2::new(floor_to_int(scaled.x), floor_to_int(scaled.y))
    }

    fn cell_of(&self, at: IVec2) -> Option<usize> {
        at.as_uvec2()
            .cmplt(self.size)
            .all()
            .then(|| at.y as usize * self.size.x as usize + at.x as usize)
    }

    pub fn cell_at(&self, position: Vec2) -> Option<usize> {
        self.cell_of(self.coordinates_at(position))
    }

    /// The cell of `position` and the eight round it. From outside, those at the nearest border.
    pub fn cells_round(&self, position: Vec2) -> impl Iterator<Item = usize> {
        let middle = self.coordinates_at(position).clamp(IVec2::ZERO, self.size.as_ivec2() - 1);
        (0..9).filter_map(move |index| {
            self.cell_of(middle + IVec2::new(index % 3 - 1, index / 3 - 1))
        })
    }

    /// The cells that terrain within `bounds` can affect.
    pub fn patch_round(&self, bounds: Bounds) -> Option<Patch> {
        let bounds = bounds.grown(self.body_radius + self.cell_size);
        let low = self.coordinates_at(bounds.low).max(IVec2::ZERO);
        let high = self.coordinates_at(bounds.high).min(self.size.as_ivec2() - 1) + 1;
        low.cmplt(high).all().then(|| Patch {
            corner: low.as_uvec2(),
            size: (high - low).as_uvec2(),
            done: 0,
        })
    }

    fn survey(&self, cell: usize, terrain: &Terrain) -> u8 {
        // A hair under, so that a wall along a cell's border neither cuts it nor closes it.
        let (centre, radius, half_cell) =
            (self.centre(cell), self.body_radius * 0.99, self.cell_size * 0.495);
        let beyond_links = self.cell_size + radius;
        let clearance = terrain.clearance(centre, max(beyond_links, half_cell));
        if clearance < radius || terrain.covers(centre, Mover::Body) {
            return cell::CUT;
        }
        let links = |axis: Vec2| {
            clearance >= beyond_links
                || terrain.sweep(centre, axis * self.cell_size, radius, Mover::Body).is_none()
        };
        let bit = |bit: u8, on: bool| if on { bit } else { 0 };
        cell::OPEN
            | bit(cell::LINK_X, links(Vec2::X))
            | bit(cell::LINK_Y, links(Vec2::Y))
            | bit(cell::CUT, clearance < half_cell)
    }
}

impl Patch {
    pub fn is_done(&self) -> bool {
        self.done >= self.size.element_product()
    }

    /// Those that are left.
    pub fn cells(self, lattice: &Lattice) -> impl Iterator<Item = usize> + use<> {
        let width = lattice.size.x;
        (self.done..self.size.element_product()).map(move |index| {
            let at = self.corner + UVec2::new(index % self.size.x, index / self.size.x);
            (at.y * width + at.x) as usize
        })
    }

    /// Maps up to `budget` more cells, and returns how many.
    pub fn survey(
        &mut self,
        budget: u32,
        lattice: &Lattice,
        terrain: &Terrain,
        map: &mut [u8],
    ) -> u32 {
        let before = self.done;
        for cell in self.cells(lattice).take(budget as usize) {
            map[cell] = lattice.survey(cell, terrain);
            self.done += 1;
        }
        self.done - before
    }
}
