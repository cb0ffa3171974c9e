//! The enemies in the grid.
//!
//! The grid is made from where each enemy was at the start of the tick, which the state keeps for
//! blending anyway. So a loaded world rebuilds the same grid but for the strays, which searches take
//! from their own list, and it answers in the same order.

mod search;

pub use self::search::{Search, Visitor, kept};
use super::Enemies;
use super::columns::{EnemyBlock, mode, status_bits};
use crate::base::records::EnemyFlags;
use crate::base::simd::*;
use crate::base::table::prefetch_columns;
use crate::space::grid::{Bodies, Grid, Layout};

/// The weight of a body that the crowd ignores. Any sum that includes it is negative.
pub const GHOST_WEIGHT: f32 = -1e30;

impl EnemyBlock {
    /// How readily the crowd moves each body: its inverse mass, 0 if fixed, or [`GHOST_WEIGHT`].
    #[inline(always)]
    pub fn weights<S: Simd>(&self, simd: S) -> Floats<S> {
        let (bits, status) = (words(simd, &self.mode), words(simd, &self.status));
        let free = has(bits, mode::PUSHABLE) & !has(status, status_bits(EnemyFlags::ANCHORED));
        let weight = floats(simd, &self.inverse_mass).only(free);
        has(bits, mode::SEPARATES).select(weight, splat(simd, GHOST_WEIGHT))
    }
}

/// The indexed rows, at the start of the tick.
struct AtStart<'a>(&'a Enemies);

impl Bodies for AtStart<'_> {
    fn count(&self) -> usize {
        self.0.indexed as usize
    }

    #[inline(always)]
    fn block<S: Simd>(&self, simd: S, block: usize) -> [Floats<S>; 4] {
        let block = &self.0.bodies.blocks[block];
        prefetch_columns!(block, 12; previous_x, previous_y, radius, inverse_mass, mode, status);
        let Vectors { x, y } = Vectors::load(simd, &block.previous_x, &block.previous_y);
        [x, y, floats(simd, &block.radius), block.weights(simd)]
    }
}

/// All rows, where they were this share of a tick ago.
struct Drawn<'a>(&'a Enemies, f32);

impl Bodies for Drawn<'_> {
    fn count(&self) -> usize {
        self.0.rows()
    }

    #[inline(always)]
    fn block<S: Simd>(&self, simd: S, block: usize) -> [Floats<S>; 4] {
        let block = &self.0.bodies.blocks[block];
        let now = Vectors::load(simd, &block.x, &block.y);
        let Vectors { x, y } =
            now + (Vectors::load(simd, &block.previous_x, &block.previous_y) - now) * self.1;
        [x, y, floats(simd, &block.radius), block.weights(simd)]
    }
}

impl Enemies {
    /// Puts every row into `grid`.
    pub fn index(&mut self, level: Level, grid: &mut Grid) {
        self.clear_strays();
        self.indexed = self.rows() as u32;
        self.layout = Layout::for_census(&self.census);
        self.restore_index(level, grid);
    }

    /// Indexes again if queries would otherwise have to try many rows beside the grid.
    pub fn index_if_stale(&mut self, level: Level, grid: &mut Grid) {
        // New rows are tried 16 at a time.
        if (self.rows() - self.indexed as usize) / 4 + self.strays.len() > 64 + self.rows() / 64 {
            self.index(level, grid);
        }
    }

    /// Rebuilds the grid that the last [`Self::index`] made.
    pub fn restore_index(&self, level: Level, grid: &mut Grid) {
        dispatch!(level, simd => grid.rebuild(simd, self.layout, &AtStart(self)));
    }

    /// Builds a grid of present positions, for a motion step after a tick's first.
    pub fn index_present(&self, level: Level, grid: &mut Grid) {
        self.index_all(level, self.layout, 0.0, grid);
    }

    /// Builds a grid of where a host sees them that is `lag` of a tick behind. It is quicker to
    /// search than the tick's own, which has to allow for how far anyone has moved.
    pub fn index_drawn(&self, level: Level, lag: f32, grid: &mut Grid) {
        self.index_all(level, Layout::for_census(&self.census), lag, grid);
    }

    fn index_all(&self, level: Level, layout: Layout, lag: f32, grid: &mut Grid) {
        dispatch!(level, simd => grid.rebuild(simd, layout, &Drawn(self, lag)));
    }

    /// Empties the grid, before rows change.
    pub fn forget_index(&mut self, grid: &mut Grid) {
        self.clear_strays();
        (self.indexed, self.layout, grid.layout) = Default::default();
    }

    fn clear_strays(&mut self) {
        while let Some(row) = self.strays.pop() {
            self.body_mut(row as usize).set_mode(mode::STRAY, false);
        }
    }

    /// Notes that the grid is wrong about a row.
    pub fn mark_stray(&mut self, row: usize) {
        if row < self.indexed as usize && !self.body(row).has(mode::STRAY) {
            self.body_mut(row).set_mode(mode::STRAY, true);
            self.strays.push(row as u32);
        }
    }
}
