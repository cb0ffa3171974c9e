//! Checks filters, and finds the enemies that they select in a region.

use bytemuck::{Pod, Zeroable};

use super::region::Region;
use crate::base::error::Result;
use crate::base::records::{EnemyFlags, Filter, FilterOptions, ShapeKind, TypeId};
use crate::base::simd::LANES;
use crate::base::table::prefetch_columns;
use crate::base::units;
use crate::enemies::Enemies;
use crate::enemies::columns::status_bits;
use crate::enemies::finding::{Search, Visitor, kept};
use crate::enemies::marks::Bearers;
use crate::world::World;

/// An enemy in a region. They sort nearest first, and then by row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub struct Match(u64);

impl Match {
    /// `distance` must not be negative.
    #[inline(always)]
    pub fn new(distance: f32, row: u32) -> Self {
        Self(u64::from(distance.to_bits()) << 32 | u64::from(row))
    }

    #[inline(always)]
    pub fn of(enemies: &Enemies, row: u32, region: &Region, lag: f32) -> Self {
        let body = enemies.body(row as usize);
        Self::new(region.distance_to(body.drawn(lag), body.radius), row)
    }

    pub fn distance(self) -> f32 {
        f32::from_bits((self.0 >> 32) as u32)
    }

    pub fn row(self) -> usize {
        self.0 as u32 as usize
    }
}

/// A checked filter, and when it looks.
#[derive(Clone, Copy)]
pub struct Sieve {
    /// The share of the last tick that the host has not reached, so that it finds what was drawn.
    pub lag: f32,
    /// The world's `drawn_grid` has been built for this call.
    pub in_drawn_grid: bool,
    with_status: u32,
    without_status: u32,
    /// The filter, if it asks for more than flags.
    fine: Option<Filter>,
}

impl Sieve {
    /// Lets every targetable enemy through.
    pub fn open(lag: f32) -> Self {
        Self {
            lag,
            in_drawn_grid: false,
            with_status: 0,
            without_status: status_bits(EnemyFlags::UNTARGETABLE),
            fine: None,
        }
    }

    fn new(filter: &Filter, lag: f32) -> Self {
        let wants_hidden = filter.options.contains(FilterOptions::UNTARGETABLE_TOO)
            || filter.with_flags.contains(EnemyFlags::UNTARGETABLE);
        let hidden = if wants_hidden { EnemyFlags::empty() } else { EnemyFlags::UNTARGETABLE };
        let is_fine = filter.with_mark | filter.without_mark != 0
            || filter.with_tags | filter.without_tags | filter.type_id.0 != 0
            || filter.options.contains(FilterOptions::IN_SIGHT);
        Self {
            lag,
            in_drawn_grid: false,
            with_status: status_bits(filter.with_flags),
            without_status: status_bits(filter.without_flags | hidden),
            fine: is_fine.then_some(*filter),
        }
    }
}

impl World {
    pub(super) fn sieve(&self, filter: &Filter) -> Result<Sieve> {
        let check = || {
            units::reserved(&filter.reserved)?;
            units::known_flags("with_flags", filter.with_flags)?;
            units::known_flags("without_flags", filter.without_flags)?;
            units::known_flags("options", filter.options)?;
            if filter.type_id != TypeId(0) {
                self.enemy_type(filter.type_id)?;
            }
            Ok(Sieve::new(filter, self.lag()))
        };
        check().map_err(|error: crate::Error| error.in_struct("filter"))
    }

    /// Gives a call that will make this many sweeps a tighter grid, if that pays. It finds the same.
    pub(super) fn prepare_sweeps(&mut self, sweeps: usize, sieve: &mut Sieve) {
        // A sweep saves about what it costs to index this many rows; an empty grid costs some too.
        const ROWS_PER_SWEEP: usize = 12;
        const OVERHEAD: usize = 128;
        let enemies = &self.state.arena.enemies;
        sieve.in_drawn_grid = enemies.rows() + OVERHEAD <= sweeps.saturating_mul(ROWS_PER_SWEEP)
            && self.drawn_grid.reserve_total(self.reserved_rows).is_ok();
        if sieve.in_drawn_grid {
            enemies.index_drawn(self.simd, sieve.lag, &mut self.drawn_grid);
        }
    }

    /// Visits the row of each selected enemy once, in a fixed order.
    pub(super) fn search(&self, region: &Region, sieve: &Sieve, visit: Visitor) {
        let (&Sieve { lag, in_drawn_grid, with_status, without_status, .. }, arena) =
            (sieve, &self.state.arena);
        let search = Search { area: &region.area, lag, in_drawn_grid, with_status, without_status };
        let grid = if in_drawn_grid { &self.drawn_grid } else { &self.grid };
        let Some(filter) = &sieve.fine else {
            return arena.enemies.search(self.simd, grid, search, visit);
        };
        let (with, without) = (self.bearers(filter.with_mark), self.bearers(filter.without_mark));
        let passes = |row: usize| {
            let (body, marks) = (arena.enemies.body(row), &arena.enemies.marks);
            (!body.tags & filter.with_tags | body.tags & filter.without_tags == 0)
                && (filter.type_id == TypeId(0) || filter.type_id == body.kind())
                && (with.mark == 0 || marks.has(&with, body.id()))
                && !marks.has(&without, body.id())
                && (!filter.options.contains(FilterOptions::IN_SIGHT)
                    || arena.terrain.in_sight(region.start, body.drawn(lag)))
        };
        arena.enemies.search(self.simd, grid, search, &mut |rows, radius| {
            let rows = kept(rows, passes);
            if !rows.is_empty() {
                visit(rows, radius);
            }
        });
    }

    /// Lists in `self.matches` the selected enemies that are not among the `spared`: nearest first
    /// for a sweep.
    pub(super) fn collect_matches(&mut self, region: &Region, sieve: &Sieve, spared: &Bearers) {
        let (mut matches, enemies) = (std::mem::take(&mut self.matches), &self.state.arena.enemies);
        matches.clear();
        let ordered = region.kind == ShapeKind::SWEEP;
        self.search(region, sieve, &mut |rows, _| {
            let ids = rows.iter().map(|&row| enemies.body(row as usize).id());
            let mut open = !enemies.marks.borne_by(spared, ids) & u64::MAX >> (64 - rows.len());
            while open != 0 {
                let row = rows[open.trailing_zeros() as usize];
                open &= open - 1;
                let block = &enemies.bodies.blocks[row as usize / LANES];
                prefetch_columns!(block, 0; hp, hurt_tick, type_id, user_data_low, user_data_high);
                matches.push(match ordered {
                    true => Match::of(enemies, row, region, sieve.lag),
                    false => Match::new(0.0, row),
                });
            }
        });
        if ordered {
            matches.sort_unstable();
        }
        self.matches = matches;
    }

    #[inline]
    pub(super) fn bearers(&self, mark: u64) -> Bearers {
        self.state.arena.enemies.marks.bearers(mark, self.state.arena.clock.tick)
    }

    /// The share of the last tick that the host has not reached.
    #[inline]
    pub(super) fn lag(&self) -> f32 {
        self.state.arena.clock.lag()
    }
}
