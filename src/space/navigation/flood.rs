//! Floods a map outward from the ships, breadth first and in slices. How it is sliced changes nothing.

use std::collections::TryReserveError;
use std::sync::Arc;

use super::map::{Lattice, cell};
use super::wave::{self, QUEUED, UNSEEN, Wave, Waves};
use super::{Job, NO_CELL, way};
use crate::base::records::MAX_SHIPS;
use crate::base::simd::{LANES, Level, prefetch};
use crate::base::storage::reserve_total;

/// Flooding a cell costs about this many times what clearing it does.
const FLOODING_COST: usize = 8;
const MOST_SPARE_FIELDS: usize = 16;

/// Until a cell is reached, the low bits of its way say which neighbours a body can go to.
mod link {
    pub const LEFT: u16 = 1;
    pub const RIGHT: u16 = 2;
    pub const UP: u16 = 4;
    pub const DOWN: u16 = 8;
}

/// A flood's working memory, which is not part of the state.
#[derive(Default)]
pub struct Flood {
    /// What the work so far is for.
    job: Option<(Job, Lattice)>,
    /// As far as they have been cleared, which comes first.
    waves: Vec<Wave>,
    ways: Arc<Vec<u16>>,
    front: Front,
    /// Earlier fields, which are used again once no copy of the world holds them.
    spares: Vec<Arc<Vec<u16>>>,
}

/// The cells that have been reached, in order.
#[derive(Default)]
struct Front {
    cells: Vec<u32>,
    settled: usize,
    /// The cells from `settled` to here are the same number of steps from a ship.
    step_end: usize,
    queued: usize,
}

impl Flood {
    pub fn reserve_total(&mut self, cells: usize) -> Result<(), TryReserveError> {
        reserve_and_touch(&mut self.waves, cells, Wave { distance: UNSEEN, view: 0 })?;
        reserve_and_touch(&mut self.front.cells, cells + LANES, NO_CELL)?;
        Arc::get_mut(&mut self.ways).map_or(Ok(()), |ways| reserve_and_touch(ways, cells, way::CUT))
    }

    /// Does enough of `job` that equal slices will finish it in its ticks.
    pub(super) fn work_on(&mut self, level: Level, job: &Job, lattice: &Lattice) {
        let is_this = |(own, own_lattice): &(Job, Lattice)| {
            Arc::ptr_eq(&own.map, &job.map)
                && own.sources == job.sources
                && own_lattice.size == lattice.size
        };
        if !self.job.as_ref().is_some_and(is_this) {
            self.start(job, lattice);
        }
        let (cells, width) = (lattice.cells(), lattice.size.x as usize);
        let left = cells - self.waves.len() + (cells - self.front.settled) * FLOODING_COST;
        let mut budget = left.div_ceil(job.ticks_left as usize);
        while budget > 0 && self.waves.len() < cells {
            self.clear_row(job, width);
            budget = budget.saturating_sub(width);
            if self.waves.len() == cells {
                self.seed(job, width);
            }
        }
        let end = self.front.settled + budget.div_ceil(FLOODING_COST);
        while self.front.settled < end.min(self.front.queued) {
            self.settle_some(level, job, width);
        }
    }

    pub(super) fn finished(&self) -> Arc<Vec<u16>> {
        Arc::clone(&self.ways)
    }

    fn start(&mut self, job: &Job, lattice: &Lattice) {
        self.job = Some((job.clone(), *lattice));
        if Arc::strong_count(&self.ways) > 1 {
            let free = self.spares.iter().position(|field| Arc::strong_count(field) == 1);
            let field = free.map(|index| self.spares.swap_remove(index)).unwrap_or_default();
            self.spares.push(std::mem::replace(&mut self.ways, field));
            self.spares.truncate(MOST_SPARE_FIELDS);
        }
        let ways = Arc::make_mut(&mut self.ways);
        ways.clear();
        ways.reserve_exact(lattice.cells());
        self.waves.clear();
        (self.front.settled, self.front.step_end, self.front.queued) = (0, 0, 0);
    }

    fn clear_row(&mut self, job: &Job, width: usize) {
        let (ways, first) = (Arc::make_mut(&mut self.ways), self.waves.len());
        let (map, end) = (&job.map[first..first + width], first + width);
        self.waves.resize(end, Wave { distance: UNSEEN, view: 0 });
        self.front.cells.resize(self.front.cells.len().max(end + LANES), 0);
        let passed_by = if job.sources == [NO_CELL; MAX_SHIPS] { 0 } else { way::DIRECT };
        ways.extend(
            map.iter().map(|bits| passed_by | if bits & cell::CUT != 0 { way::CUT } else { 0 }),
        );

        let ways = &mut ways[first..];
        let above = first.checked_sub(width).map_or(&[][..], |start| &job.map[start..first]);
        add_links(&mut ways[1..], map, map, cell::LINK_X, link::LEFT);
        add_links(ways, map, &map[1..], cell::LINK_X, link::RIGHT);
        add_links(ways, above, above, cell::LINK_Y, link::UP);
        add_links(ways, map, &job.map[end..], cell::LINK_Y, link::DOWN);
    }

    fn seed(&mut self, job: &Job, width: usize) {
        let (ways, front) = (Arc::make_mut(&mut self.ways), &mut self.front);
        for (ship, &source) in job.sources.iter().enumerate() {
            if let Some(wave) =
                self.waves.get_mut(source as usize).filter(|wave| wave.distance == UNSEEN)
            {
                *wave = Wave::at_ship(ship);
                front.cells[front.queued] = source;
                front.queued += 1;
            }
        }
        (front.settled, front.step_end) = (front.queued, front.queued);
        for index in 0..front.settled {
            let here = front.cells[index] as usize;
            for cell in neighbours(here, ways[here], width) {
                reach(cell, &mut self.waves, &mut front.cells, &mut front.queued);
            }
            let ship = job.sources.iter().position(|&source| source as usize == here).unwrap_or(0);
            ways[here] = ways[here] & (way::CUT | way::DIRECT)
                | way::REACHED
                | (ship as u16) << way::SHIP_SHIFT;
        }
    }

    /// Settles up to 16 cells of one step, and queues their unseen neighbours.
    fn settle_some(&mut self, level: Level, job: &Job, width: usize) {
        let (ways, front) = (Arc::make_mut(&mut self.ways).as_mut_slice(), &mut self.front);
        if front.settled == front.step_end {
            front.step_end = front.queued;
        }
        let (waves, queue, mut queued) = (&mut self.waves[..], &mut front.cells[..], front.queued);
        let (count, mut cells) = (LANES.min(front.step_end - front.settled), [0; LANES]);
        // The front touches new memory at every cell, and an update has run since it last moved.
        for &later in queue[front.settled + count..queued].iter().take(LANES) {
            let later = later as usize;
            for cell in [later.wrapping_sub(width), later, later + width] {
                prefetch(waves.as_ptr().wrapping_add(cell));
            }
            prefetch(ways.as_ptr().wrapping_add(later));
        }
        let mut round = [[Waves::default(); 2]; 2];
        for lane in 0..count {
            cells[lane] = queue[front.settled + lane];
            let here = cells[lane] as usize;
            for (side, cell) in
                round.as_flattened_mut().iter_mut().zip(neighbours(here, ways[here], width))
            {
                Wave { distance: side.distance[lane], view: side.view[lane] } =
                    reach(cell, waves, queue, &mut queued);
            }
        }
        let (settled, new_ways) = wave::advance(level, &cells, &round, &job.sources, width as u32);
        for lane in 0..count {
            let here = cells[lane] as usize;
            waves[here] = Wave { distance: settled.distance[lane], view: settled.view[lane] };
            ways[here] = ways[here] & way::CUT | new_ways[lane] as u16;
        }
        (front.settled, front.queued) = (front.settled + count, queued);
    }
}

/// Writes to new memory now, or the first flood's ticks would wait for the system to map it.
fn reserve_and_touch<T: Clone>(
    vector: &mut Vec<T>,
    total: usize,
    filler: T,
) -> Result<(), TryReserveError> {
    if total > vector.capacity() {
        let length = vector.len();
        reserve_total(vector, total)?;
        vector.resize(total, filler);
        vector.truncate(length);
    }
    Ok(())
}

/// Sets `link` in each way for which a cell of `from` has the bit `joins`, and one of `to` is open.
fn add_links(ways: &mut [u16], from: &[u8], to: &[u8], joins: u8, link: u16) {
    for ((way, from), to) in ways.iter_mut().zip(from).zip(to) {
        *way |= if (from & joins != 0) & (to & cell::OPEN != 0) { link } else { 0 };
    }
}

/// Before and after along x, and then along y. Where there is no link, the cell itself stands in.
#[inline(always)]
fn neighbours(here: usize, links: u16, width: usize) -> [usize; 4] {
    let step = |link: u16, length: usize| usize::from(links & link != 0) * length;
    [
        here - step(link::LEFT, 1),
        here + step(link::RIGHT, 1),
        here - step(link::UP, width),
        here + step(link::DOWN, width),
    ]
}

/// Queues a cell if it is unseen, with no branch to mispredict, and returns its wave.
#[inline(always)]
fn reach(cell: usize, waves: &mut [Wave], queue: &mut [u32], queued: &mut usize) -> Wave {
    let wave = waves[cell];
    waves[cell].distance = wave.distance.min(QUEUED);
    queue[*queued] = cell as u32;
    *queued += usize::from(wave.distance == UNSEEN);
    wave
}
