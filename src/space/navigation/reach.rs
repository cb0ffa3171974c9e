//! Which places have a way to a ship, for spawning.

use std::sync::Arc;

use glam::Vec2;

use super::map::cell;
use super::{Flood, Job, Lattice, NO_CELL, Navigation, way};
use crate::base::error::Result;
use crate::base::simd::Level;
use crate::space::ships::Ships;
use crate::space::terrain::Terrain;

/// It shares its map and field, so that the world can change while it is held.
pub struct Reach {
    lattice: Lattice,
    map: Arc<Vec<u8>>,
    field: Arc<Vec<u16>>,
}

impl Navigation {
    /// What the ships can reach, or with no ship `stand_in`. The last finished field does not tell
    /// at the start of a game, or just after a ship has jumped; `spare` then makes one at once.
    pub fn reach(
        &self,
        level: Level,
        ships: &Ships,
        stand_in: Vec2,
        terrain: &Terrain,
        spare: &mut Flood,
    ) -> Result<Reach> {
        let mut sources = self.sources(ships, terrain);
        if ships.huntable == 0 {
            sources[0] = self.source_of(stand_in, NO_CELL, terrain);
        }
        let is_reached =
            |&cell: &u32| cell == NO_CELL || self.field[cell as usize] & way::REACHED != 0;
        let field = if sources.iter().all(is_reached) {
            Arc::clone(&self.field)
        } else {
            spare.reserve_total(self.lattice.cells())?;
            spare.work_on(
                level,
                &Job { map: Arc::clone(&self.map), sources, ticks_left: 1 },
                &self.lattice,
            );
            spare.finished()
        };
        Ok(Reach { lattice: self.lattice, map: Arc::clone(&self.map), field })
    }
}

impl Reach {
    /// Whether a ship can be reached from `position`, as far as is known.
    pub fn includes(&self, position: Vec2) -> bool {
        let cell = self.lattice.nearest_cell(position);
        if self.lattice.cell_at(position).is_none() && self.map[cell] & cell::EXIT == 0 {
            return false;
        }
        if self.field[cell] & way::FLOODED == 0 {
            return true;
        }
        let is_reached = |cell: usize| self.field[cell] & way::REACHED != 0;
        if self.field[cell] & way::CUT == 0 {
            return is_reached(cell);
        }
        // It may be on either side of the wall, so both must do.
        let round = || self.lattice.cells_round(position);
        round().any(is_reached)
            && round().all(|cell| is_reached(cell) || self.map[cell] & cell::OPEN == 0)
    }
}
