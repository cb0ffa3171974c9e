//! Finds the enemies in an area. A kernel tries the grid's bodies against a loose hull, 16 at a
//! time, and only the rows of those that it catches are read and tried exactly.

use std::f32::consts::SQRT_2;
use std::ops::Range;

use glam::Vec2;

use crate::base::math::{floor_to_int, min};
use crate::base::simd::*;
use crate::enemies::Enemies;
use crate::enemies::columns::mode;
use crate::space::grid::{Grid, Layer};
use crate::space::shape::{Area, Hull};

/// Rows are handed over once there are this many.
const BATCH: usize = 3 * LANES;
/// Starting on a row of cells costs as much as trying this many bodies.
const COST_OF_A_ROW: f32 = 24.0;

/// The living enemies that overlap an area.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub area: &'a Area,
    /// They are taken to be where a host sees them that is this share of a tick behind.
    pub lag: f32,
    /// The grid is [`Enemies::index_drawn`]'s, and so has every row in just that place.
    pub in_drawn_grid: bool,
    /// The bits of the `status` column that they must have,
    pub with_status: u32,
    /// and that they must not.
    pub without_status: u32,
}

/// Gets from 1 to 64 rows, which it may overwrite. It may also lower the radius of the area, if it has
/// no more use for the enemies beyond that.
pub type Visitor<'a> = &'a mut dyn FnMut(&mut [u32], &mut f32);

/// A search under way.
struct Haul<'a> {
    enemies: &'a Enemies,
    search: Search<'a>,
    hull: Hull,
    /// How far a body may be from where it was at the start of the tick, rounding included.
    slack: f32,
    /// The bits of [`mode`] that rule a row out.
    skip: u32,
    caught: [u32; BATCH + LANES],
    count: usize,
    visit: Visitor<'a>,
}

impl Enemies {
    /// Visits each row that `search` selects once, in a fixed order.
    pub fn search(&self, level: Level, grid: &Grid, search: Search, visit: Visitor) {
        let hull = search.area.hull();
        let extent = hull.extent();
        let (drift, skip) = if search.in_drawn_grid { (0.0, 0) } else { (self.drift, mode::STRAY) };
        let mut haul = Haul {
            enemies: self,
            search,
            hull,
            slack: drift * SQRT_2 + 0.01 + (hull.centre.abs() + extent).element_sum() * 1e-6,
            skip: mode::DEAD | skip,
            caught: [0; _],
            count: 0,
            visit,
        };
        dispatch!(level, simd => haul.trawl(simd, grid, extent));
        haul.hand_over();
    }
}

/// Moves the rows that `keeps` to the front, with no branch to mispredict, and returns them.
#[inline(always)]
pub fn kept(rows: &mut [u32], mut keeps: impl FnMut(usize) -> bool) -> &mut [u32] {
    let mut count = 0;
    for index in 0..rows.len() {
        let row = rows[index];
        rows[count] = row;
        count += usize::from(keeps(row as usize));
    }
    &mut rows[..count]
}

impl Haul<'_> {
    #[inline(always)]
    fn trawl<S: Simd>(&mut self, simd: S, grid: &Grid, extent: Vec2) {
        let (enemies, is_whole) = (self.enemies, self.search.in_drawn_grid);
        let mut unseen = enemies.indexed as usize..enemies.rows();
        for (index, layer) in grid.layout.layers().iter().enumerate() {
            let places = grid.places_in(layer);
            let strip = Strip::over(&self.hull, extent, self.slack, layer, places.len());
            // Rows that are read in their own order are read fastest.
            if strip.is_none() && !is_whole && index == 0 && 2 * places.len() > enemies.rows() {
                (unseen.start, self.skip) = (0, mode::DEAD);
                break;
            }
            self.walk(simd, grid, layer, &strip.unwrap_or(Strip::whole(layer)));
        }
        if is_whole {
            return;
        }
        if unseen.start > 0 && !enemies.strays.is_empty() {
            self.take_strays();
        }
        if unseen.is_empty() {
            return;
        }
        for first in (unseen.start / LANES * LANES..unseen.end).step_by(LANES) {
            let (block, rows) =
                (&enemies.bodies.blocks[first / LANES], lane_numbers(simd) + first as u32);
            let at = Vectors::load(simd, &block.previous_x, &block.previous_y);
            let is_unseen = rows.simd_ge(unseen.start as u32) & rows.simd_lt(unseen.end as u32);
            self.catch(
                rows,
                is_unseen & self.hull.meets(at, floats(simd, &block.radius) + self.slack),
            );
        }
    }

    #[inline(always)]
    fn walk<S: Simd>(&mut self, simd: S, grid: &Grid, layer: &Layer, strip: &Strip) {
        for first in (strip.top..strip.bottom + 1).step_by(LANES) {
            let rows: Ints<S> = lane_numbers(simd).bitcast::<Ints<S>>() + first;
            let middle = (rows.to_float::<Floats<S>>() + 0.5 - strip.centre.y) * strip.slope
                + strip.centre.x;
            let left = (middle - strip.half_run).at_least(strip.left).at_most(strip.right).floor();
            let right = (middle + strip.half_run).at_least(strip.left).at_most(strip.right).floor();
            let (left, right): (Ints<S>, Ints<S>) = (left.to_int(), right.to_int());
            let cells = (rows.bitcast::<Words<S>>() * layer.row_stride()
                + left.bitcast::<Words<S>>())
            .to_array();
            let lengths = (right - left + 1).to_array();
            let count = LANES.min((strip.bottom + 1 - first) as usize);
            for &cell in &cells[..count] {
                let place = grid.runs(layer, cell, 0)[0].start;
                [0, 4, 8, 12]
                    .into_iter()
                    .for_each(|ahead| prefetch(grid.bodies.as_ptr().wrapping_add(place + ahead)));
                prefetch(grid.rows.as_ptr().wrapping_add(place));
            }
            for lane in 0..count {
                let [mut places, mut wrapped] =
                    grid.runs(layer, cells[lane], layer.cells.min(lengths[lane] as u32));
                // One call, so that it is compiled once.
                loop {
                    self.scan(simd, grid, places, strip.scale, (first + lane as i32) as f32);
                    if wrapped.is_empty() {
                        break;
                    }
                    places = std::mem::take(&mut wrapped);
                }
            }
        }
    }

    /// Rows of cells share places, so it takes only the bodies that are in `row`, at `scale` rows a pixel.
    #[inline(always)]
    fn scan<S: Simd>(&mut self, simd: S, grid: &Grid, places: Range<usize>, scale: f32, row: f32) {
        let mut first = places.start;
        while first < places.end {
            let [x, y, radius, _] = from_quads(simd, window(&grid.bodies, first));
            let lanes = lane_numbers(simd).simd_lt((places.end - first) as u32)
                & (y * scale).simd_ge(row)
                & (y * scale).simd_lt(row + 1.0)
                & self.hull.meets(Vectors { x, y }, radius + self.slack);
            self.catch(words(simd, window(&grid.rows, first)), lanes);
            first += LANES;
        }
    }

    #[inline(always)]
    fn catch<S: Simd>(&mut self, rows: Words<S>, lanes: Mask<S>) {
        rows.compress(lanes).store_array(window_mut(&mut self.caught, self.count));
        self.count += bits(lanes).count_ones() as usize;
        if self.count >= BATCH {
            self.hand_over();
        }
    }

    #[inline(never)]
    fn take_strays(&mut self) {
        self.hand_over();
        self.skip = mode::DEAD;
        for strays in self.enemies.strays.chunks(BATCH) {
            self.caught[..strays.len()].copy_from_slice(strays);
            self.count = strays.len();
            self.hand_over();
        }
    }

    #[inline(never)]
    fn hand_over(&mut self) {
        let Search { area: &area, lag, with_status, without_status, .. } = self.search;
        let (enemies, skip) = (self.enemies, self.skip);
        let rows = kept(&mut self.caught[..std::mem::take(&mut self.count)], |row| {
            let body = enemies.body(row);
            let faults =
                body.mode & skip | body.status & without_status | !body.status & with_status;
            (faults == 0) & area.overlaps(body.drawn(lag), body.radius)
        });
        if !rows.is_empty() {
            (self.visit)(rows, &mut self.hull.radius);
        }
    }
}

/// The cells of a layer that hold the centres of the bodies that may meet a hull: a slanting strip,
/// cut off by a box. Lengths are in cells.
#[derive(Default)]
struct Strip {
    /// Cells per pixel.
    scale: f32,
    top: i32,
    bottom: i32,
    left: f32,
    right: f32,
    centre: Vec2,
    /// How far its middle moves along x from one row to the next,
    slope: f32,
    /// and how far it reaches to each side of that.
    half_run: f32,
}

impl Strip {
    /// All cells as one row, which at a scale of 0 has every body in it.
    #[inline(always)]
    fn whole(layer: &Layer) -> Self {
        let right = (layer.cells - 1) as f32;
        Self { right, half_run: right, ..Self::default() }
    }

    /// `None` if it is quicker to try all of the layer's `bodies`.
    #[inline(always)]
    fn over(hull: &Hull, extent: Vec2, slack: f32, layer: &Layer, bodies: usize) -> Option<Self> {
        let (scale, margin) = (layer.cells_per_pixel(), layer.top_radius + slack);
        let (centre, extent) = (hull.centre * scale, (extent + margin) * scale);
        let (low, high) = (centre - extent, centre + extent);
        let (slope, half_run) = if hull.half_size.x > margin && hull.axis.y.abs() > 1e-3 {
            let (width, run) =
                ((hull.half_size.y + hull.radius + margin) * scale, 1.0 / hull.axis.y);
            (hull.axis.x * run, (width + 0.5 * hull.axis.x.abs()) * run.abs())
        } else {
            (0.0, extent.x)
        };
        let columns = 2.0 * min(half_run, extent.x);
        let cost = (2.0 * extent.y + 1.0) * (columns + COST_OF_A_ROW);
        // Far out, a float no longer tells cells apart.
        let is_near = (centre.abs() + extent).max_element() < (1 << 22) as f32;
        (is_near && cost < bodies.min(layer.cells as usize) as f32).then(|| Self {
            scale,
            top: floor_to_int(low.y),
            bottom: floor_to_int(high.y),
            left: low.x,
            right: high.x,
            centre,
            slope,
            half_run,
        })
    }
}
