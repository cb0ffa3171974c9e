//! Moving the enemies: steering, the crowd, solid bodies and terrain.

mod contacts;
mod detours;
pub mod intent;
mod pairs;
pub mod pressure;
pub mod senses;
mod solids;
mod steering;
mod trails;
pub mod walls;

use std::collections::TryReserveError;

use self::contacts::Contacts;
use self::pressure::{Pressure, PressureWork};
use self::steering::{Crowd, Rates};
use self::trails::Trails;
use self::walls::Walls;
use crate::base::rules::Rules;
use crate::base::simd::Level;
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

/// Blocks are steered and then kept out of walls this many at a time, while they are in the cache.
const RUN: usize = 32;
/// A block's work is one long chain of results, so kernels go over this many in short passes, which
/// the processor can overlap.
const CHUNK: usize = 8;
/// Room for more touches in one tick is found when they happen.
const USUAL_TOUCHES: usize = 1024;

/// Motion's working memory. Nothing in it outlasts a tick, so it is not part of the state.
#[derive(Default)]
pub struct Motion {
    contacts: Contacts,
    pressure: PressureWork,
    trails: Trails,
    walls: Box<Walls>,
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
        reserve_total(&mut self.touches, rows.min(USUAL_TOUCHES))?;
        self.trails.reserve_total(rows, clock)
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
        self.walls.begin(around);
        let blocks = enemies.bodies.blocks.len();
        let runs = (0..blocks).step_by(RUN).map(|first| first..blocks.min(first + RUN));
        for substep in 0..around.clock.substeps() {
            let grid = if substep == 0 {
                grid
            } else {
                enemies.index_present(around.level, &mut self.substep_grid);
                &self.substep_grid
            };
            self.contacts.find(around.level, grid);
            self.pressure.update(pressure, enemies, around);
            let crowd = Crowd {
                places: &grid.places,
                forces: &self.contacts.forces,
                pressure: &self.pressure,
            };
            let rates = Rates::new(around, substep);
            self.trails.begin(enemies, substep);
            for run in runs.clone() {
                steering::steer(enemies, run.clone(), &mut self.trails, &crowd, around, &rates);
                self.walls.collide(enemies, &mut self.trails, run, around);
            }
            solids::keep_out_of_giants(around.level, enemies, &mut self.trails, grid);
            solids::meet_ships(enemies, &mut self.trails, &mut self.touches, around);
            // Those may have pushed a body into a wall.
            for run in runs.clone() {
                if self.trails.any_near_wall(run.clone()) {
                    self.walls.collide(enemies, &mut self.trails, run, around);
                }
            }
        }
    }

    /// How many pairs touched in the last step.
    pub fn contact_count(&self) -> u32 {
        self.contacts.total
    }
}
