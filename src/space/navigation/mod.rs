//! Finding the way round terrain: a [`map`] of where bodies fit, and a [`flood`] from the ships over it.
//!
//! A flood takes a fixed number of ticks, set by the map's size. The state holds only what it was
//! started from, so the half-done work need not be copied or saved: any world can redo it in time.

mod bearing;
mod flood;
mod map;
mod reach;
mod wave;
pub mod way;

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use self::flood::Flood;
use self::map::cell;
pub use self::map::{Lattice, Patch};
use super::capsule::Bounds;
use super::ships::Ships;
use super::terrain::{Mover, Terrain};
use crate::base::error::Result;
use crate::base::records::MAX_SHIPS;
use crate::base::simd::Level;
use crate::base::storage::clone_in_place;

/// Mapping a cell costs about this many times what flooding it does.
const MAPPING_COST: u32 = 8;
pub const NO_CELL: u32 = u32::MAX;

/// What a flood starts from.
#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    #[serde(with = "crate::base::bytes")]
    pub map: Arc<Vec<u8>>,
    /// The cell of each ship, or [`NO_CELL`].
    pub sources: [u32; MAX_SHIPS],
    /// Ticks until its field is taken up; 0 once it has been.
    pub ticks_left: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Navigation {
    pub lattice: Lattice,
    pub cells_per_tick: u32,
    /// The bits of [`cell`].
    #[serde(with = "crate::base::bytes")]
    pub map: Arc<Vec<u8>>,
    /// Where the terrain has changed, and the map has yet to.
    pub stale: Vec<Patch>,
    pub job: Job,
    /// The bits of [`way`]: the last finished flood's.
    #[serde(with = "crate::base::bytes")]
    pub field: Arc<Vec<u16>>,
}
clone_in_place!(Navigation { lattice, cells_per_tick, map, stale, job, field });

impl Navigation {
    /// Maps the whole lattice at once, as a level does when it loads.
    pub fn new(lattice: Lattice, cells_per_tick: u32, terrain: &Terrain) -> Result<Self> {
        let mut map = crate::base::storage::filled(lattice.cells(), 0)?;
        lattice.whole().survey(u32::MAX, &lattice, terrain, &mut map);
        let (map, field) =
            (Arc::new(map), Arc::new(crate::base::storage::filled(lattice.cells(), 0)?));
        let job = Job { map: Arc::clone(&map), sources: [NO_CELL; _], ticks_left: 0 };
        Ok(Self { lattice, cells_per_tick, map, stale: Vec::new(), job, field })
    }

    /// Notes that the terrain within `bounds` has changed.
    pub fn invalidate(&mut self, bounds: Bounds) {
        const MOST_PATCHES: usize = 256;
        if self.stale.len() >= MOST_PATCHES {
            // The first goes on, or constant changes would restart the whole map for ever.
            self.stale.truncate(1);
            self.stale.push(self.lattice.whole());
        } else {
            self.stale.extend(self.lattice.patch_round(bounds));
        }
    }

    /// Does one tick's slice of mapping and flooding.
    pub fn advance(&mut self, level: Level, terrain: &Terrain, ships: &Ships, flood: &mut Flood) {
        let mut budget = self.cells_per_tick.div_ceil(MAPPING_COST);
        while let Some(patch) = self.stale.first_mut().filter(|_| budget > 0) {
            budget -= patch.survey(
                budget,
                &self.lattice,
                terrain,
                Arc::make_mut(&mut self.map).as_mut_slice(),
            );
            if patch.is_done() {
                self.stale.remove(0);
            }
        }
        if self.job.ticks_left == 0 {
            let sources = self.sources(ships, terrain);
            // Copies and loads keep no identity of pointers, so the maps' contents decide.
            if sources == self.job.sources && self.map == self.job.map {
                self.job.map = Arc::clone(&self.map);
                return;
            }
            let ticks_left = (self.lattice.cells() as u32).div_ceil(self.cells_per_tick);
            self.job = Job { map: Arc::clone(&self.map), sources, ticks_left };
        }
        flood.work_on(level, &self.job, &self.lattice);
        self.job.ticks_left -= 1;
        if self.job.ticks_left == 0 {
            self.field = flood.finished();
        }
    }

    fn sources(&self, ships: &Ships, terrain: &Terrain) -> [u32; MAX_SHIPS] {
        let mut sources = [NO_CELL; MAX_SHIPS];
        for (index, ship) in ships.among(ships.huntable) {
            sources[index] = self.source_of(ship.position, self.job.sources[index], terrain);
        }
        sources
    }

    /// The cell to flood from, for a ship whose cell was `last`.
    fn source_of(&self, ship: Vec2, last: u32, terrain: &Terrain) -> u32 {
        const DEEPEST_NOOK: f32 = 8.0;
        let is_open = |cell: usize| self.map.get(cell).is_some_and(|bits| bits & cell::OPEN != 0);
        // A ship can go where no enemy fits. They then come to where it went in.
        let is_near = |&cell: &usize| {
            self.lattice.centre(cell).distance(ship) < DEEPEST_NOOK * self.lattice.cell_size
        };
        let entrance = Some(last as usize).filter(|&cell| is_open(cell)).filter(is_near);
        let in_sight = |step| terrain.sweep(ship, step, 0.0, Mover::Body).is_none();
        let source = self
            .lattice
            .nearest_within_reach(ship, &is_open, &in_sight)
            .map(|(cell, _)| cell)
            .or(entrance);
        source.map_or(NO_CELL, |cell| cell as u32)
    }

    /// Visits the centre of each cell in `bounds` that has a detour, and a step of one cell along it.
    pub fn visit_flow(&self, bounds: Bounds, mut visit: impl FnMut(Vec2, Vec2)) {
        for cell in self
            .lattice
            .patch_round(bounds)
            .into_iter()
            .flat_map(|patch| patch.cells(&self.lattice))
        {
            if self.field[cell] & (way::REACHED | way::DIRECT) == way::REACHED {
                visit(
                    self.lattice.centre(cell),
                    way::direction(self.field[cell]) * self.lattice.cell_size,
                );
            }
        }
    }
}
