//! The enemies' storage: columns for the kernels, a record each for the rest, and ids.
//!
//! A *row* is an enemy's index in the columns. Rows change only in [`Enemies::compact`], at the
//! start of a tick; until then a removed enemy keeps its row, flagged dead.

pub mod columns;
pub mod finding;
pub mod marks;
mod packs;
pub mod slots;

use std::collections::TryReserveError;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use self::columns::{Body, BodyMut, Details, EnemyBlock, mode};
use self::marks::Marks;
use self::slots::Slots;
use crate::base::math::{max, min};
use crate::base::records::{EnemyFlags, EnemyId};
use crate::base::simd::{LANES, prefetch};
use crate::base::storage::{clone_in_place, reserve_total};
use crate::base::table::{Table, prefetch_columns};
use crate::base::units::{LARGEST_RADIUS, LONGEST_LENGTH, SMALLEST_RADIUS};
use crate::space::grid::{Layout, SizeCensus};

#[derive(Default, Serialize, Deserialize)]
pub struct Enemies {
    pub bodies: Table<EnemyBlock>,
    /// By row.
    #[serde(with = "crate::base::bytes")]
    pub details: Vec<Details>,
    pub slots: Slots,
    pub marks: Marks,
    /// Rows flagged dead, in no order that matters.
    #[serde(skip)]
    pub dead: Vec<u32>,
    /// The grid holds the rows below this, where they were at the start of the tick.
    pub indexed: u32,
    /// How the grid was laid out then.
    pub layout: Layout,
    /// Indexed rows that have jumped or grown since, so that the grid is wrong about them.
    pub strays: Vec<u32>,
    /// No enemy has moved further than this along an axis since the start of the tick.
    pub drift: f32,
    /// Counts every row, dead ones too.
    #[serde(skip)]
    pub census: SizeCensus,
}
clone_in_place!(Enemies {
    bodies,
    details,
    slots,
    marks,
    dead,
    indexed,
    layout,
    strays,
    drift,
    census
});

impl Enemies {
    /// How many rows there are, dead ones included.
    pub fn rows(&self) -> usize {
        self.bodies.len()
    }

    pub fn alive(&self) -> usize {
        self.rows() - self.dead.len()
    }

    #[inline(always)]
    pub fn body(&self, row: usize) -> Body {
        self.bodies.get(row)
    }

    #[inline(always)]
    pub fn body_mut(&mut self, row: usize) -> BodyMut<'_> {
        self.bodies.get_mut(row)
    }

    /// Starts loading what most behaviors touch.
    #[inline(always)]
    pub fn prefetch_for_thinking(&self, row: usize) {
        let (block, details) = (&self.bodies.blocks[row / LANES], &self.details[row]);
        prefetch_columns!(block, 0; wake_tick, wake_near, wake_far, cooldown, cooldown_rate, x, y);
        prefetch_columns!(block, 0; mode, status, type_id, effort, goal_a, goal_b, tangent, drag);
        prefetch(&details.memory);
        prefetch(&details.attack);
        prefetch(&details.last_attack);
    }

    /// Starts loading what most attacks touch in each tick.
    #[inline(always)]
    pub fn prefetch_for_attacking(&self, row: usize) {
        prefetch_columns!(&self.bodies.blocks[row / LANES], 0; x, y, mode, phase_progress, wiggle);
    }

    /// The row of a living enemy.
    #[inline]
    pub fn row_of(&self, id: EnemyId) -> Option<usize> {
        self.slots.row_of(id)
    }

    pub fn reserve_total(&mut self, rows: usize) -> Result<(), TryReserveError> {
        self.bodies.reserve_total(rows)?;
        reserve_total(&mut self.details, rows)?;
        reserve_total(&mut self.dead, rows)?;
        reserve_total(&mut self.strays, rows)?;
        self.slots.reserve_total(rows)
    }

    /// Works out what a snapshot leaves out. Its rows have not been validated yet.
    pub fn recount(&mut self) {
        self.dead = self.flagged(mode::DEAD).collect();
        for (block, first) in self.bodies.blocks.iter().zip((0..).step_by(LANES)) {
            for &radius in block.radius.iter().take(self.bodies.len() - first) {
                self.census.add(min(max(radius, SMALLEST_RADIUS), LARGEST_RADIUS));
            }
        }
    }

    /// The rows that have a rare bit of [`mode`], in rising order.
    pub fn flagged(&self, bit: u32) -> impl Iterator<Item = u32> {
        let blocks = self.bodies.blocks.iter().zip((0..).step_by(LANES));
        let marked = blocks
            .filter(move |(block, _)| block.mode.iter().fold(0, |all, own| all | own) & bit != 0);
        let rows = marked.flat_map(|(_, first)| first..self.rows().min(first + LANES));
        rows.filter(move |&row| self.body(row).has(bit)).map(|row| row as u32)
    }

    /// Adds an enemy and gives it an id.
    pub fn insert(&mut self, mut body: Body, details: Details) -> EnemyId {
        let id = self.slots.issue(self.rows());
        (body.slot, body.generation) = (id.slot(), id.generation());
        self.census.add(body.radius);
        self.bodies.push(body);
        self.details.push(details);
        id
    }

    /// Ends an enemy's life. It touches nothing for the rest of the tick.
    pub fn remove(&mut self, row: usize) {
        self.leave_pack(row);
        let body = self.bodies.get_mut(row);
        *body.mode = *body.mode & !(mode::SEPARATES | mode::CONTACT | mode::TERRAIN) | mode::DEAD;
        self.slots.release(*body.slot);
        self.dead.push(row as u32);
    }

    /// Closes the gaps that dead rows leave.
    pub fn compact(&mut self) {
        self.dead.sort_unstable();
        while let Some(row) = self.dead.pop() {
            let row = row as usize;
            self.census.remove(self.body(row).radius);
            self.bodies.swap_remove(row);
            self.details.swap_remove(row);
            if row < self.rows() {
                self.slots.move_to_row(self.body(row).slot, row);
            }
        }
    }

    /// Moves an enemy within a tick, outside the steering kernel.
    #[inline]
    pub fn move_to(&mut self, row: usize, position: Vec2) {
        let position = position.clamp(Vec2::splat(-LONGEST_LENGTH), Vec2::splat(LONGEST_LENGTH));
        self.drift = max(self.drift, (position - self.body(row).previous()).abs().max_element());
        let body = self.body_mut(row);
        (*body.x, *body.y) = position.into();
        *body.clearance = -1.0;
    }

    /// Puts an enemy somewhere else at rest, with no blending.
    pub fn teleport(&mut self, row: usize, position: Vec2) {
        let mut body = self.body_mut(row);
        (*body.x, *body.y) = position.into();
        (*body.previous_x, *body.previous_y) = position.into();
        body.set_velocity(Vec2::ZERO);
        body.set_knockback(Vec2::ZERO);
        *body.clearance = -1.0;
        body.set_mode(mode::UNSETTLED, true);
        body.wake();
        self.mark_stray(row);
    }

    pub fn resize(&mut self, row: usize, radius: f32) {
        let old = std::mem::replace(self.body_mut(row).radius, radius);
        if old != radius {
            self.census.remove(old);
            self.census.add(radius);
            *self.body_mut(row).clearance = -1.0;
            self.mark_stray(row);
        }
    }

    /// Scales an enemy's speed by `factor` up to the tick `until`; a factor of 1 ends the slow.
    pub fn set_slow(&mut self, row: usize, factor: f32, until: u32) {
        let details = &mut self.details[row];
        (details.slow, details.slow_until) = (factor, until);
        let speed = details.type_speed * details.speed_scale * factor;
        let mut body = self.body_mut(row);
        *body.speed = speed;
        body.set_flag(EnemyFlags::SLOWED, factor < 1.0);
    }

    /// Makes every enemy think at the next tick, after a change that any of them may depend on.
    pub fn wake_all(&mut self) {
        self.bodies.blocks.iter_mut().for_each(|block| block.wake_tick.fill(0));
    }
}
