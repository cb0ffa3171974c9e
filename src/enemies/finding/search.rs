//! Finds the enemies in an area. A kernel tries the grid's bodies against a loose hull, 16 at a
//! time, and only the rows of those that it catches are read and tried exactly.

use std::f32::consts::SQRT_2;

use glam::Vec2;

use crate::base::simd::*;
use crate::enemies::Enemies;
use crate::enemies::columns::mode;
use crate::space::grid::{Grid, Net, Strip};
use crate::space::shape::{Area, Hull};

/// Rows are handed over once there are this many.
const BATCH: usize = 3 * LANES;

/// The living enemies that overlap an area.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub area: &'a Area,
    /// They are taken to be where a host sees them that is this share of a tick behind.
    pub lag: f32,
    /// The grid is [`Enemies::index_drawn`]'s, and so has every row in just that place.
    pub in_drawn_grid: bool,
    /// The bits of the `status` column that they must have,
    pub with_status: u32,
    /// and that they must not.
    pub without_status: u32,
}

/// Gets from 1 to 64 rows, which it may overwrite. It may also lower the radius of the area, if it has
/// no more use for the enemies beyond that.
pub type Visitor<'a> = &'a mut dyn FnMut(&mut [u32], &mut f32);

/// A search under way.
struct Haul<'a> {
    enemies: &'a Enemies,
    search: Search<'a>,
    hull: Hull,
    /// How far a body may be from where it was at the start of the tick, rounding included.
    slack: f32,
    /// The bits of [`mode`] that rule a row out.
    skip: u32,
    caught: [u32; BATCH + LANES],
    count: usize,
    visit: Visitor<'a>,
}

impl Enemies {
    /// Visits each row that `search` selects once, in a fixed order.
    pub fn search(&self, level: Level, grid: &Grid, search: Search, visit: Visitor) {
        let hull = search.area.hull();
        let extent = hull.extent();
        let (drift, skip) = if search.in_drawn_grid { (0.0, 0) } else { (self.drift, mode::STRAY) };
        let mut haul = Haul {
            enemies: self,
            search,
            hull,
            slack: drift * SQRT_2 + 0.01 + (hull.centre.abs() + extent).element_sum() * 1e-6,
            skip: mode::DEAD | skip,
            caught: [0; _],
            count: 0,
            visit,
        };
        dispatch!(level, simd => haul.trawl(simd, grid, extent));
        haul.hand_over();
    }
}

/// Moves the rows that `keeps` to the front, with no branch to mispredict, and returns them.
#[inline(always)]
pub fn kept(rows: &mut [u32], mut keeps: impl FnMut(usize) -> bool) -> &mut [u32] {
    let mut count = 0;
    for index in 0..rows.len() {
        let row = rows[index];
        rows[count] = row;
        count += usize::from(keeps(row as usize));
    }
    &mut rows[..count]
}

impl Net for Haul<'_> {
    #[inline(always)]
    fn meets<S: Simd>(&self, centre: Vectors<S>, radius: Floats<S>) -> Mask<S> {
        self.hull.meets(centre, radius + self.slack)
    }

    #[inline(always)]
    fn catch<S: Simd>(&mut self, simd: S, grid: &Grid, first: usize, lanes: Mask<S>) -> bool {
        self.take(words(simd, window(&grid.rows, first)), lanes);
        true
    }
}

impl Haul<'_> {
    #[inline(always)]
    fn trawl<S: Simd>(&mut self, simd: S, grid: &Grid, extent: Vec2) {
        let (enemies, is_whole) = (self.enemies, self.search.in_drawn_grid);
        let mut unseen = enemies.indexed as usize..enemies.rows();
        for (index, layer) in grid.layout.layers().iter().enumerate() {
            let bodies = layer.rough_count();
            let strip = Strip::over(&self.hull, extent, self.slack, layer, bodies);
            // Rows that are read in their own order are read fastest.
            if strip.is_none() && !is_whole && index == 0 && 2 * bodies > enemies.rows() {
                (unseen.start, self.skip) = (0, mode::DEAD);
                break;
            }
            grid.walk(simd, layer, &strip.unwrap_or(Strip::whole(layer)), self);
        }
        if is_whole {
            return;
        }
        if unseen.start > 0 && !enemies.strays.is_empty() {
            self.take_strays();
        }
        if unseen.is_empty() {
            return;
        }
        for first in (unseen.start / LANES * LANES..unseen.end).step_by(LANES) {
            let (block, rows) =
                (&enemies.bodies.blocks[first / LANES], lane_numbers(simd) + first as u32);
            let at = Vectors::load(simd, &block.previous_x, &block.previous_y);
            let is_unseen = rows.simd_ge(unseen.start as u32) & rows.simd_lt(unseen.end as u32);
            self.take(rows, is_unseen & self.meets(at, floats(simd, &block.radius)));
        }
    }

    #[inline(always)]
    fn take<S: Simd>(&mut self, rows: Words<S>, lanes: Mask<S>) {
        self.count += pack(rows, lanes, window_mut(&mut self.caught, self.count));
        if self.count >= BATCH {
            self.hand_over();
        }
    }

    #[inline(never)]
    fn take_strays(&mut self) {
        self.hand_over();
        self.skip = mode::DEAD;
        for strays in self.enemies.strays.chunks(BATCH) {
            self.caught[..strays.len()].copy_from_slice(strays);
            self.count = strays.len();
            self.hand_over();
        }
    }

    #[inline(never)]
    fn hand_over(&mut self) {
        let Search { area: &area, lag, with_status, without_status, .. } = self.search;
        let (enemies, skip) = (self.enemies, self.skip);
        let rows = kept(&mut self.caught[..std::mem::take(&mut self.count)], |row| {
            let body = enemies.body(row);
            let faults =
                body.mode & skip | body.status & without_status | !body.status & with_status;
            (faults == 0) & area.overlaps(body.drawn(lag), body.radius)
        });
        if !rows.is_empty() {
            (self.visit)(rows, &mut self.hull.radius);
        }
    }
}
