//! Where bodies fit. Links between cells are swept, so thin walls count however they lie.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{IVec2, UVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::base::math::floor_to_int;
use crate::space::capsule::{Bounds, Capsule};
use crate::space::terrain::{Mover, Terrain};

/// The bits of a cell of the map.
pub mod cell {
    /// A body fits at its centre.
    pub const OPEN: u8 = 1;
    /// A body can go from there to the next cell's centre along x, or along y.
    pub const LINK_X: u8 = 2;
    pub const LINK_Y: u8 = 4;
    /// A wall runs through or just past it, so what holds at its centre may not hold in all of it.
    pub const CUT: u8 = 8;
    /// It is on the lattice's border, and a body can leave the lattice from it.
    pub const EXIT: u8 = 16;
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

    fn nearest_coordinates(&self, position: Vec2) -> IVec2 {
        self.coordinates_at(position).clamp(IVec2::ZERO, self.size.as_ivec2() - 1)
    }

    pub fn nearest_cell(&self, position: Vec2) -> usize {
        let at = self.nearest_coordinates(position).as_uvec2();
        (at.y * self.size.x + at.x) as usize
    }

    /// The cell of `position` and the eight round it. From outside, those at the nearest border.
    pub fn cells_round(&self, position: Vec2) -> impl Iterator<Item = usize> {
        let middle = self.nearest_coordinates(position);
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

    /// As the walls of a tile map do. Such a wall turns a body into its lane, and never out of it.
    fn runs_between_cells(&self, wall: &Capsule) -> bool {
        let slack = self.cell_size * 0.01;
        let on_corner = |point: Vec2| {
            let nearest = self.coordinates_at(point + self.cell_size * 0.5).as_vec2();
            point.abs_diff_eq(self.origin + nearest * self.cell_size, slack)
        };
        wall.radius + (wall.end - wall.start).abs().min_element() < slack
            && on_corner(wall.start)
            && on_corner(wall.end)
    }

    fn survey(&self, cell: usize, terrain: &Terrain) -> u8 {
        // A hair under, so that a gap of just a body's width is open.
        let (centre, radius) = (self.centre(cell), self.body_radius * 0.99);
        let beyond_links = self.cell_size + radius;
        let clearance = terrain.clearance(centre, beyond_links);
        if clearance < radius || terrain.covers(centre, Mover::Body) {
            return cell::CUT;
        }
        let links = |axis: Vec2| {
            clearance >= beyond_links
                || terrain.sweep(centre, axis * self.cell_size, radius, Mover::Body).is_none()
        };
        // A body anywhere in the cell can touch the walls within this reach.
        let (reach, mut cut) = (self.cell_size * FRAC_1_SQRT_2 + radius, false);
        if clearance < reach {
            terrain.visit_walls(Bounds::around(centre, reach), |wall| {
                cut |= wall.capsule.distance(centre) < reach
                    && !self.runs_between_cells(&wall.capsule);
            });
        }
        let at = self.coordinates(cell).as_ivec2();
        let axes = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].into_iter();
        let mut outward = axes.filter(|&axis| self.cell_of(at + axis).is_none()).peekable();
        let exit = outward.peek().is_some() && outward.all(|axis| links(axis.as_vec2()));
        let bit = |bit: u8, on: bool| if on { bit } else { 0 };
        cell::OPEN
            | bit(cell::LINK_X, links(Vec2::X))
            | bit(cell::LINK_Y, links(Vec2::Y))
            | bit(cell::CUT, cut)
            | bit(cell::EXIT, exit)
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
