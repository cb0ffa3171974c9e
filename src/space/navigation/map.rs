//! Where bodies fit. Links between cells are swept, so thin walls count however they lie.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{IVec2, UVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::base::math::floor_to_int;
use crate::space::capsule::{Bounds, Capsule};
use crate::space::terrain::{Mover, Terrain};

const LONGEST_RUN: u32 = 30;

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

    /// Of the cells round `position`, the nearest that `suits` and to whose centre the step `is_free`,
    /// and that step.
    #[inline]
    pub fn nearest_within_reach(
        &self,
        position: Vec2,
        suits: &impl Fn(usize) -> bool,
        is_free: &impl Fn(Vec2) -> bool,
    ) -> Option<(usize, Vec2)> {
        let middle = self.nearest_coordinates(position);
        let candidate = |index: u32| {
            let at = middle + IVec2::new(index as i32 % 3 - 1, index as i32 / 3 - 1);
            let step = self.origin + (at.as_vec2() + 0.5) * self.cell_size - position;
            self.cell_of(at).filter(|&cell| suits(cell)).map(|cell| (cell, step))
        };
        let is_free = |&(_, step): &(usize, Vec2)| is_free(step);
        // The middle one is the nearest, and mostly does.
        candidate(4).filter(is_free).or_else(|| {
            let mut ranks = [0, 1, 2, 3, 5, 6, 7, 8].map(|index| {
                candidate(index)
                    .map_or(u32::MAX, |(_, step)| step.length_squared().to_bits() & !15 | index)
            });
            let mut by_distance = std::iter::from_fn(|| {
                let least = ranks.into_iter().min().filter(|&rank| rank != u32::MAX)?;
                ranks = ranks.map(|rank| if rank == least { u32::MAX } else { rank });
                candidate(least & 15)
            });
            by_distance.find(is_free)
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

    /// Maps up to [`LONGEST_RUN`] cells along a row. Those that no wall is near are all alike
    /// up to the next that one is, so one look-up does for most of open ground.
    fn survey_run(&self, first: usize, terrain: &Terrain, map: &mut [u8]) {
        let (at, start) = (self.coordinates(first), self.centre(first));
        // The border has exits to find.
        let on_border = at.y == 0 || at.y + 1 == self.size.y;
        let mut special = if on_border { u32::MAX } else { u32::from(at.x == 0) };
        special |= u32::from(at.x + map.len() as u32 == self.size.x) << (map.len() - 1);
        let reach = self.cell_size * 1.01 + self.body_radius + 2.0;
        let run = Bounds::between(start, self.centre(first + map.len() - 1)).grown(reach);
        terrain.visit_walls(run, |wall| {
            let near = wall.capsule.bounds().grown(reach);
            let [low, high] = [near.low.x, near.high.x]
                .map(|x| (((x - start.x) / self.cell_size + 1.0) as u32).min(LONGEST_RUN));
            special |= (1 << high) - (1 << low);
        });
        let mut plain = None;
        for (index, bits) in map.iter_mut().enumerate() {
            let is_plain = special >> index & 1 == 0;
            *bits =
                plain.filter(|_| is_plain).unwrap_or_else(|| self.survey(first + index, terrain));
            plain = is_plain.then_some(*bits);
        }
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
        let lattice = *lattice;
        (self.done..self.size.element_product()).map(move |index| self.cell(index, &lattice))
    }

    fn cell(&self, index: u32, lattice: &Lattice) -> usize {
        let at = self.corner + UVec2::new(index % self.size.x, index / self.size.x);
        (at.y * lattice.size.x + at.x) as usize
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
        while !self.is_done() && self.done - before < budget {
            let (left, first) =
                (self.size.x - self.done % self.size.x, self.cell(self.done, lattice));
            let count = left.min(LONGEST_RUN).min(budget - (self.done - before));
            lattice.survey_run(first, terrain, &mut map[first..first + count as usize]);
            self.done += count;
        }
        self.done - before
    }
}
