//! Walks the cells under a shape, and tries their bodies 16 at a time.

use glam::Vec2;

use super::{Grid, Layer};
use crate::base::math::{floor_to_int, min};
use crate::base::simd::*;
use crate::space::shape::{Area, Hull};

/// Starting on a row of cells costs as much as trying this many bodies.
const COST_OF_A_ROW: f32 = 24.0;

/// What a walk looks for, and where it puts what it finds.
pub trait Net {
    fn meets<S: Simd>(&self, centre: Vectors<S>, radius: Floats<S>) -> Mask<S>;
    /// Takes some `lanes` of the bodies from the place `first`. Returns whether to go on.
    fn catch<S: Simd>(&mut self, simd: S, grid: &Grid, first: usize, lanes: Mask<S>) -> bool;
}

impl Grid {
    /// Offers `net` each body of a strip once, in a fixed order.
    #[inline(always)]
    pub fn walk<S: Simd>(&self, simd: S, layer: &Layer, strip: &Strip, net: &mut impl Net) {
        for top in (strip.top..strip.bottom + 1).step_by(LANES) {
            let (cells, lengths) = strip.rows_from(simd, top, layer);
            let count = LANES.min((strip.bottom + 1 - top) as usize);
            for &cell in &cells[..count] {
                let place = self.runs(layer, cell, 0)[0].start;
                for ahead in [0, 4, 8, 12] {
                    prefetch(self.bodies.as_ptr().wrapping_add(place + ahead));
                }
                prefetch(self.rows.as_ptr().wrapping_add(place));
            }
            for lane in 0..count {
                let row = (top + lane as i32) as f32;
                let [mut places, mut wrapped] =
                    self.runs(layer, cells[lane], layer.cells.min(lengths[lane] as u32));
                // One loop for both runs, so that its body is compiled once.
                while !(places.is_empty() && wrapped.is_empty()) {
                    if places.is_empty() {
                        places = std::mem::take(&mut wrapped);
                    }
                    let [x, y, radius, _] = from_quads(simd, window(&self.bodies, places.start));
                    // Rows share cells, so each takes only its own bodies.
                    let lanes = lane_numbers(simd).simd_lt(places.len() as u32)
                        & (y * strip.scale).simd_ge(row)
                        & (y * strip.scale).simd_lt(row + 1.0)
                        & net.meets(Vectors { x, y }, radius);
                    if !net.catch(simd, self, places.start, lanes) {
                        return;
                    }
                    places.start += LANES;
                }
            }
        }
    }

    /// Visits, some at a time, the places of a layer's bodies that overlap a circle, until `visit`
    /// returns false. It gives up after far more bodies than could fit there, so that a pile on one
    /// point stays linear in cost.
    pub fn overlapping(
        &self,
        level: Level,
        layer: &Layer,
        centre: Vec2,
        radius: f32,
        visit: &mut dyn FnMut(&[u32]) -> bool,
    ) {
        const MOST_PER_CELL: f32 = 32.0;
        let cells_across = radius / layer.top_radius + 2.0;
        let tries = (cells_across * (COST_OF_A_ROW + cells_across * MOST_PER_CELL)) as usize;
        let hull = Area::circle(centre, radius).hull();
        let bodies = self.places_in(layer).len();
        let strip = Strip::over(&hull, Vec2::splat(radius), 0.0, layer, bodies);
        let mut net = Circle { centre, radius, tries, places: [0; _], count: 0, visit };
        let strip = &strip.unwrap_or(Strip::whole(layer));
        dispatch!(level, simd => self.walk(simd, layer, strip, &mut net));
        (net.visit)(&net.places[..net.count]);
    }
}

struct Circle<'a> {
    centre: Vec2,
    radius: f32,
    /// How many more bodies may be tried.
    tries: usize,
    places: [u32; 4 * LANES],
    count: usize,
    visit: &'a mut dyn FnMut(&[u32]) -> bool,
}

impl Net for Circle<'_> {
    #[inline(always)]
    fn meets<S: Simd>(&self, centre: Vectors<S>, radius: Floats<S>) -> Mask<S> {
        let reach = radius + self.radius;
        (centre - Vectors::splat(radius.simd, self.centre)).length_squared().simd_lt(reach * reach)
    }

    #[inline(always)]
    fn catch<S: Simd>(&mut self, simd: S, _: &Grid, first: usize, lanes: Mask<S>) -> bool {
        let places = lane_numbers(simd) + first as u32;
        self.count += pack(places, lanes, window_mut(&mut self.places, self.count));
        self.tries = self.tries.saturating_sub(LANES);
        let has_room = self.count + LANES <= self.places.len();
        (has_room || (self.visit)(&self.places[..std::mem::take(&mut self.count)]))
            && self.tries > 0
    }
}

/// The cells of a layer that hold the centres of the bodies that may meet a hull: a slanting strip,
/// cut off by a box. Lengths are in cells.
#[derive(Default)]
pub struct Strip {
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
    pub fn whole(layer: &Layer) -> Self {
        let right = (layer.cells - 1) as f32;
        Self { right, half_run: right, ..Self::default() }
    }

    /// `None` if it is quicker to try all of the layer's `bodies`.
    #[inline(always)]
    pub fn over(
        hull: &Hull,
        extent: Vec2,
        slack: f32,
        layer: &Layer,
        bodies: usize,
    ) -> Option<Self> {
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

    /// The first cell and the length of 16 rows.
    #[inline(always)]
    fn rows_from<S: Simd>(&self, simd: S, top: i32, layer: &Layer) -> ([u32; LANES], [i32; LANES]) {
        let rows: Ints<S> = lane_numbers(simd).bitcast::<Ints<S>>() + top;
        let middle =
            (rows.to_float::<Floats<S>>() + 0.5 - self.centre.y) * self.slope + self.centre.x;
        let left = (middle - self.half_run).at_least(self.left).at_most(self.right).floor();
        let right = (middle + self.half_run).at_least(self.left).at_most(self.right).floor();
        let (left, right): (Ints<S>, Ints<S>) = (left.to_int(), right.to_int());
        let cells = rows.bitcast::<Words<S>>() * layer.row_stride() + left.bitcast::<Words<S>>();
        (cells.to_array(), (right - left + 1).to_array())
    }
}
