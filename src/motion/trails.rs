//! What steering leaves for the scalar passes after it: where each body began the step, and
//! which few may have met a ship or a wall.

use std::collections::TryReserveError;
use std::ops::Range;

use glam::Vec2;

use crate::base::simd::LANES;
use crate::base::storage::reserve_total;
use crate::base::time::Clock;
use crate::enemies::Enemies;

/// A bit per lane of a block.
#[derive(Clone, Copy, Default)]
pub struct Nearness {
    pub near_ship: u32,
    pub near_wall: u32,
}

#[derive(Default)]
pub struct Trails {
    /// By block.
    pub marks: Vec<Nearness>,
    /// By row. Empty in a tick's first step, for which the state has them.
    starts: Vec<Vec2>,
}

impl Trails {
    pub fn reserve_total(&mut self, rows: usize, clock: Clock) -> Result<(), TryReserveError> {
        reserve_total(&mut self.starts, if clock.substeps() > 1 { rows } else { 0 })?;
        reserve_total(&mut self.marks, rows.div_ceil(LANES))
    }

    pub fn begin(&mut self, enemies: &Enemies, substep: u32) {
        self.marks.resize(enemies.bodies.blocks.len(), Nearness::default());
        self.starts.clear();
        if substep > 0 {
            self.starts.extend((0..enemies.rows()).map(|row| enemies.body(row).position()));
        }
    }

    /// Where a body began this step.
    #[inline(always)]
    pub fn start_of(&self, enemies: &Enemies, row: usize) -> Vec2 {
        self.starts.get(row).copied().unwrap_or_else(|| enemies.body(row).previous())
    }

    pub fn any_near_wall(&self, blocks: Range<usize>) -> bool {
        self.marks[blocks].iter().fold(0, |lanes, marks| lanes | marks.near_wall) != 0
    }

    /// Moves the marks for walls in `blocks` to `rows`, which has a block to spare. Returns how many.
    pub fn take_near_wall(&mut self, blocks: Range<usize>, rows: &mut [u32]) -> usize {
        /// Most blocks have no more, so this loop is the same for nearly all.
        const AT_ONCE: usize = 4;
        let mut count = 0;
        for (block, marks) in blocks.clone().zip(&mut self.marks[blocks]) {
            let mut lanes = std::mem::take(&mut marks.near_wall);
            loop {
                let mut taken = 0;
                for row in &mut rows[count..count + AT_ONCE] {
                    *row = (block * LANES) as u32 + lanes.trailing_zeros();
                    taken += usize::from(lanes != 0);
                    lanes &= lanes.wrapping_sub(1);
                }
                count += taken;
                if lanes == 0 {
                    break;
                }
            }
        }
        count
    }
}
