//! Moving the enemies: steering, the crowd, solid bodies and terrain.

mod contacts;
mod detours;
pub mod intent;
pub mod pressure;
pub mod senses;
mod solids;
mod steering;
pub mod walls;

use std::collections::TryReserveError;

use glam::Vec2;

use self::contacts::Contacts;
use self::pressure::{Pressure, PressureWork};
use crate::base::rules::Rules;
use crate::base::simd::{LANES, Level};
use crate::base::storage::reserve_total;
use crate::base::time::Clock;
use crate::enemies::Enemies;
use crate::space::grid::Grid;
use crate::space::navigation::Navigation;
use crate::space::ships::Ships;
use crate::space::terrain::Terrain;

/// What motion reads and does not change.
pub struct Surroundings<'a> {
    pub level: Level,
    pub clock: Clock,
    pub rules: &'a Rules,
    pub speed_scale: f32,
    pub ships: &'a Ships,
    pub terrain: &'a Terrain,
    pub navigation: Option<&'a Navigation>,
}

/// An enemy that hurts by contact has touched a ship.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub row: u32,
    pub ship: u32,
}

/// What steering leaves for the passes after it, per block.
#[derive(Clone, Copy, Default)]
struct Trail {
    from_x: [f32; LANES],
    from_y: [f32; LANES],
    /// A bit per lane that may have touched a ship.
    near_ship: u32,
    /// A bit per lane that may have touched terrain.
    near_wall: u32,
}

impl Trail {
    /// Where a lane began this step.
    fn from(&self, lane: usize) -> Vec2 {
        Vec2::new(self.from_x[lane], self.from_y[lane])
    }
}

/// Motion's working memory. Nothing in it outlasts a tick, so it is not part of the state.
#[derive(Default)]
pub struct Motion {
    contacts: Contacts,
    pressure: PressureWork,
    trails: Vec<Trail>,
    substep_grid: Grid,
    /// This tick's, for combat to turn into hits.
    pub touches: Vec<Touch>,
}

impl Motion {
    pub fn reserve_total(&mut self, rows: usize, clock: Clock) -> Result<(), TryReserveError> {
        if clock.substeps() > 1 {
            self.substep_grid.reserve_total(rows)?;
        }
        self.contacts.reserve_total(rows)?;
        reserve_total(&mut self.touches, rows)?;
        reserve_total(&mut self.trails, rows.div_ceil(LANES))
    }

    /// Moves every enemy through one tick. `grid` holds them all, where they are.
    pub fn advance(
        &mut self,
        enemies: &mut Enemies,
        pressure: &mut Pressure,
        grid: &Grid,
        around: &Surroundings,
    ) {
        self.touches.clear();
        self.trails.resize(enemies.bodies.blocks.len(), Trail::default());
        for substep in 0..around.clock.substeps() {
            let grid = if substep == 0 {
                grid
            } else {
                enemies.index_present(around.level, &mut self.substep_grid);
                &self.substep_grid
            };
            self.contacts.find(around.level, grid);
            self.pressure.update(pressure, enemies, around);
            let crowd = steering::Crowd {
                places: &grid.places,
                forces: &self.contacts.forces,
                pressure: &self.pressure,
            };
            steering::steer(enemies, &mut self.trails, &crowd, around, substep);
            solids::keep_out_of_giants(enemies, &mut self.trails, grid);
            solids::meet_ships(enemies, &mut self.trails, &mut self.touches, around);
            walls::collide(enemies, &self.trails, around);
        }
    }

    /// How many pairs touched in the last step.
    pub fn contact_count(&self) -> u32 {
        self.contacts.total
    }
}
