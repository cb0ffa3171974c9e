//! Floods a map outward from the ships, in slices.
//!
//! Cells are taken in breadth-first order, and each points between the neighbours that were reached
//! before it, so every way leads to a ship. Distances grow as a wavefront's would, which frees the
//! directions from the grid's axes. Sight spreads from cell to cell in the same pass.

use std::collections::TryReserveError;
use std::sync::Arc;

use glam::Vec2;

use super::map::{Lattice, cell};
use super::{Job, NO_CELL};
use crate::base::math::min;
use crate::base::records::MAX_SHIPS;
use crate::base::storage::reserve_total;

/// The bits of a cell of a field.
pub mod way {
    use glam::Vec2;

    /// The direction's x and y, each a signed number of this many bits.
    pub const AXIS_BITS: u32 = 4;
    pub const SHIP_SHIFT: u32 = 2 * AXIS_BITS;
    /// It leads to the ship with the index at `SHIP_SHIFT`.
    pub const REACHED: u16 = 1 << 13;
    /// The line to that ship is clear.
    pub const DIRECT: u16 = 1 << 14;
    /// A wall runs through or just past it: ask the cells round it.
    pub const CUT: u16 = 1 << 15;
    /// Without `REACHED`, the same bit says that a flood has passed it by.
    pub const FLOODED: u16 = REACHED | DIRECT;

    /// A unit vector, or zero in a ship's own cell.
    pub fn direction(way: u16) -> Vec2 {
        let axis = |shift: u32| {
            f32::from((way << (16 - AXIS_BITS - shift)).cast_signed() >> (16 - AXIS_BITS))
        };
        Vec2::new(axis(0), axis(AXIS_BITS)).normalize_or_zero()
    }

    pub fn ship(way: u16) -> usize {
        usize::from(way >> SHIP_SHIFT & 31)
    }

    pub(super) fn pointing(toward: Vec2) -> u16 {
        let scaled = toward * (7.0 / toward.abs().max_element());
        let axis = |value: f32| ((value + 8.5) as u16 ^ 8) & 15;
        axis(scaled.x) | axis(scaled.y) << AXIS_BITS
    }
}

/// A cell is direct if at least this share of the sight from its ship reaches it.
const CLEAR_SIGHT: f32 = 0.9;
const UNSEEN: f32 = f32::MAX;
const QUEUED: f32 = 1e30;

#[derive(Clone, Copy)]
struct Wave {
    /// In cells.
    distance: f32,
    sight: f32,
}

/// A flood's working memory, which is not part of the state.
#[derive(Default)]
pub struct Flood {
    /// What the work so far is for.
    job: Option<(Job, Lattice)>,
    waves: Vec<Wave>,
    /// Every cell reached so far; those from `next` on are waiting.
    queue: Vec<u32>,
    next: usize,
    ways: Vec<u16>,
    /// Finished fields, which are used again once no copy of the world holds them.
    fields: Vec<Arc<Vec<u16>>>,
}

impl Flood {
    pub fn reserve_total(&mut self, cells: usize) -> Result<(), TryReserveError> {
        reserve_total(&mut self.waves, cells)?;
        reserve_total(&mut self.queue, cells)?;
        reserve_total(&mut self.ways, cells)
    }

    /// Does enough of `job` that equal slices will finish it in its ticks.
    pub(super) fn work_on(&mut self, job: &Job, lattice: &Lattice) {
        let is_this = |(own, own_lattice): &(Job, Lattice)| {
            Arc::ptr_eq(&own.map, &job.map)
                && own.sources == job.sources
                && own_lattice.size == lattice.size
        };
        if !self.job.as_ref().is_some_and(is_this) {
            self.start(job, lattice);
        }
        let end = self.next + (lattice.cells() - self.next).div_ceil(job.ticks_left as usize);
        while self.next < end.min(self.queue.len()) {
            self.settle(self.queue[self.next] as usize, &job.map, &job.sources, lattice);
            self.next += 1;
        }
    }

    pub(super) fn finished(&mut self) -> Arc<Vec<u16>> {
        const MOST_SPARE_FIELDS: usize = 16;
        if let Some(field) = self.fields.iter_mut().find(|field| Arc::strong_count(field) == 1) {
            Arc::make_mut(field).clone_from(&self.ways);
            return Arc::clone(field);
        }
        let field = Arc::new(self.ways.clone());
        if self.fields.len() < MOST_SPARE_FIELDS {
            self.fields.push(Arc::clone(&field));
        }
        field
    }

    fn start(&mut self, job: &Job, lattice: &Lattice) {
        self.job = Some((job.clone(), *lattice));
        self.waves.clear();
        self.waves.resize(lattice.cells(), Wave { distance: UNSEEN, sight: 0.0 });
        let passed_by = if job.sources == [NO_CELL; MAX_SHIPS] { 0 } else { way::DIRECT };
        self.ways.clear();
        self.ways.extend(
            job.map.iter().map(|bits| passed_by | if bits & cell::CUT != 0 { way::CUT } else { 0 }),
        );
        self.queue.clear();
        self.next = 0;
        for (ship, &source) in job.sources.iter().enumerate() {
            if self.waves.get(source as usize).is_some_and(|wave| wave.distance == UNSEEN) {
                self.waves[source as usize] = Wave { distance: 0.0, sight: 1.0 };
                self.ways[source as usize] |= way::REACHED | (ship as u16) << way::SHIP_SHIFT;
                self.queue.push(source);
            }
        }
    }

    /// Works out a cell from its settled neighbours, and queues the others.
    #[inline]
    fn settle(&mut self, here: usize, map: &[u8], sources: &[u32; MAX_SHIPS], lattice: &Lattice) {
        let at = lattice.coordinates(here);
        let (step_x, step_y) = (
            self.look_along(here, map, 1, cell::LINK_X, at.x > 0, at.x + 1 < lattice.size.x),
            self.look_along(
                here,
                map,
                lattice.size.x as usize,
                cell::LINK_Y,
                at.y > 0,
                at.y + 1 < lattice.size.y,
            ),
        );
        if self.waves[here].distance == 0.0 {
            return;
        }
        let wave = |step: Option<(usize, f32)>| {
            step.map_or(Wave { distance: QUEUED, sight: 0.0 }, |(cell, _)| self.waves[cell])
        };
        let (x, y) = (wave(step_x), wave(step_y));
        let gap = (x.distance - y.distance).abs();
        let distance = if gap < 1.0 {
            (x.distance + y.distance + (2.0 - gap * gap).sqrt()) * 0.5
        } else {
            min(x.distance, y.distance) + 1.0
        };
        let signs =
            Vec2::new(step_x.map_or(0.0, |(_, sign)| sign), step_y.map_or(0.0, |(_, sign)| sign));
        let toward =
            signs * Vec2::new(distance - x.distance, distance - y.distance).max(Vec2::ZERO);

        let Some((parent, _)) = (if x.distance <= y.distance { step_x } else { step_y }) else {
            return;
        };
        let ship = way::ship(self.ways[parent]);
        let mut sight = 0.0;
        if x.sight + y.sight > 0.0 {
            // Sight comes only from neighbours on the ship's side.
            let to_ship = lattice.coordinates(sources[ship] as usize).as_vec2() - at.as_vec2();
            let shares = (to_ship * signs).max(Vec2::ZERO) / to_ship.abs().element_sum();
            sight = shares.x * x.sight + shares.y * y.sight;
        }
        self.waves[here] = Wave { distance, sight: if sight < 0.05 { 0.0 } else { sight } };
        let direct = if sight >= CLEAR_SIGHT { way::DIRECT } else { 0 };
        self.ways[here] = self.ways[here] & way::CUT
            | way::REACHED
            | direct
            | (ship as u16) << way::SHIP_SHIFT
            | way::pointing(toward);
    }

    /// Queues the unseen neighbours along one axis. Returns the nearer settled one, and its side.
    #[inline(always)]
    fn look_along(
        &mut self,
        here: usize,
        map: &[u8],
        stride: usize,
        link: u8,
        has_before: bool,
        has_after: bool,
    ) -> Option<(usize, f32)> {
        let before = (has_before && map[here - stride] & link != 0).then(|| (here - stride, -1.0));
        let after = (has_after && map[here] & link != 0 && map[here + stride] & cell::OPEN != 0)
            .then(|| (here + stride, 1.0));
        let (mut nearest, mut least) = (None, QUEUED);
        for (cell, side) in [before, after].into_iter().flatten() {
            let distance = &mut self.waves[cell].distance;
            if *distance == UNSEEN {
                *distance = QUEUED;
                self.queue.push(cell as u32);
            } else if *distance < least {
                (nearest, least) = (Some((cell, side)), *distance);
            }
        }
        nearest
    }
}
