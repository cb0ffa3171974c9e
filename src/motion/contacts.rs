//! Finds each touching pair of bodies once, and sums the forces that part them.

use std::collections::TryReserveError;
use std::ops::Range;

use crate::base::simd::*;
use crate::base::storage::reserve_total;
use crate::space::capsule::Bounds;
use crate::space::grid::{Grid, Layer};

/// Pairs are resolved in batches that stay in the first-level cache.
const BATCH: usize = 512;
/// Per body and row of cells. These two keep a pile on one point linear in cost.
const MOST_CANDIDATES: usize = 128;
const MOST_CONTACTS: usize = 6;
/// What one block of bodies can add to a batch: four runs each, and a last whole window.
const BATCH_SLACK: usize = LANES * 4 * MOST_CONTACTS + 2 * LANES;

#[derive(Default)]
pub struct Contacts {
    /// The grid's bodies as columns, by place.
    x: Vec<f32>,
    y: Vec<f32>,
    radius: Vec<f32>,
    /// By place: the force's x and y, how hard the body is pressed, and nothing.
    pub forces: Vec<[f32; 4]>,
    pub total: u32,
}

/// Touching pairs, as places.
struct Pairs {
    first: [u32; BATCH + BATCH_SLACK],
    second: [u32; BATCH + BATCH_SLACK],
    count: usize,
}

/// The columns that candidates are read from.
#[derive(Clone, Copy)]
struct Candidates<'a> {
    x: &'a [f32],
    y: &'a [f32],
    radius: &'a [f32],
}

impl Contacts {
    pub fn reserve_total(&mut self, rows: usize) -> Result<(), TryReserveError> {
        reserve_total(&mut self.forces, Grid::padded(rows))?;
        [&mut self.x, &mut self.y, &mut self.radius]
            .into_iter()
            .try_for_each(|column| reserve_total(column, Grid::padded(rows)))
    }

    pub fn find(&mut self, level: Level, grid: &Grid) {
        self.total = 0;
        self.forces.clear();
        self.forces.resize(grid.bodies.len(), [0.0; 4]);
        for column in [&mut self.x, &mut self.y, &mut self.radius] {
            column.resize(grid.bodies.len(), 0.0);
        }
        let mut pairs = Pairs { first: [0; _], second: [0; _], count: 0 };
        dispatch!(level, simd => self.unpack(simd, grid));
        for (index, layer) in grid.layout.layers().iter().enumerate() {
            dispatch!(level, simd => self.find_within(simd, grid, layer, &mut pairs));
            for smaller in &grid.layout.layers()[..index] {
                self.find_across(level, grid, layer, smaller, &mut pairs);
            }
        }
        self.resolve(level, grid, &mut pairs);
    }

    #[inline(always)]
    fn unpack<S: Simd>(&mut self, simd: S, grid: &Grid) {
        for first in (0..grid.bodies.len()).step_by(LANES) {
            let [x, y, radius, _] = from_quads(simd, window(&grid.bodies, first));
            x.store_array(window_mut(&mut self.x, first));
            y.store_array(window_mut(&mut self.y, first));
            radius.store_array(window_mut(&mut self.radius, first));
        }
    }

    /// Each body looks ahead in its own row of cells, and at the three cells below it.
    #[inline(always)]
    fn find_within<S: Simd>(&mut self, simd: S, grid: &Grid, layer: &Layer, pairs: &mut Pairs) {
        let places = grid.places_in(layer);
        let below = layer.row_stride() - 1;
        for first in places.clone().step_by(LANES) {
            let length = self.x.len();
            let all =
                Candidates { x: &self.x, y: &self.y[..length], radius: &self.radius[..length] };
            let position = Vectors::load(simd, window(all.x, first), window(all.y, first));
            let cells = grid.layout.cells_of(position, floats(simd, window(all.radius, first)));
            let cells = (cells - layer.first_cell).to_array();
            let mut count = pairs.count;
            for (place, cell) in (first..places.end).zip(cells) {
                let [ahead, ahead_wrapped] = grid.runs(layer, cell, 2);
                let [under, under_wrapped] = grid.runs(layer, cell + below, 3);
                count = pairs.scan(simd, count, all, place, place + 1..ahead.end);
                count = pairs.scan(simd, count, all, place, under);
                if ahead_wrapped.end | under_wrapped.end != 0 {
                    count = pairs.scan(simd, count, all, place, ahead_wrapped);
                    count = pairs.scan(simd, count, all, place, under_wrapped);
                }
            }
            pairs.count = count;
            if count >= BATCH {
                self.resolve(simd.level(), grid, pairs);
            }
        }
    }

    /// Each body of `layer` looks through the cells that it covers in a layer of smaller ones.
    fn find_across(
        &mut self,
        level: Level,
        grid: &Grid,
        layer: &Layer,
        smaller: &Layer,
        pairs: &mut Pairs,
    ) {
        for place in grid.places_in(layer) {
            let [x, y, radius, _] = grid.bodies[place];
            // Enough for a ring of the smaller bodies all round it, twice over.
            let mut budget = (8.0 * (radius / smaller.top_radius + 1.0)) as u32;
            grid.visit_layer_while(smaller, Bounds::around([x, y].into(), radius), |other| {
                let [other_x, other_y, other_radius, _] = grid.bodies[other];
                let (dx, dy, reach) = (other_x - x, other_y - y, other_radius + radius);
                if dx * dx + dy * dy < reach * reach {
                    (pairs.first[pairs.count], pairs.second[pairs.count]) =
                        (place as u32, other as u32);
                    pairs.count += 1;
                    budget -= 1;
                    if pairs.count >= BATCH {
                        self.resolve(level, grid, pairs);
                    }
                }
                budget > 0
            });
        }
    }

    #[inline(never)]
    fn resolve(&mut self, level: Level, grid: &Grid, pairs: &mut Pairs) {
        self.total += pairs.count as u32;
        dispatch!(level, simd => pairs.resolve(simd, &grid.bodies, &mut self.forces));
    }
}

impl Pairs {
    /// Lists, from `count` on, the bodies of `run` that touch the one at `place`. Returns the new count.
    #[inline(always)]
    fn scan<S: Simd>(
        &mut self,
        simd: S,
        mut count: usize,
        all: Candidates,
        place: usize,
        run: Range<usize>,
    ) -> usize {
        let own = Vectors::splat(simd, [all.x[place], all.y[place]].into());
        let (end, limit) = (run.end.min(run.start + MOST_CANDIDATES), count + MOST_CONTACTS);
        let mut start = run.start;
        loop {
            let others = lane_numbers(simd) + start as u32;
            let offset = Vectors::load(simd, window(all.x, start), window(all.y, start)) - own;
            let reach = floats(simd, window(all.radius, start)) + all.radius[place];
            let touching =
                offset.length_squared().simd_lt(reach * reach) & others.simd_lt(end as u32);
            others.compress(touching).store_array(window_mut(&mut self.second, count));
            window_mut(&mut self.first, count)[..MOST_CONTACTS + 2].fill(place as u32);
            count += bits(touching).count_ones() as usize;
            start += LANES;
            if start >= end || count >= limit {
                return count.min(limit);
            }
        }
    }

    /// Adds each pair's force to both bodies, and empties the list.
    #[inline(always)]
    fn resolve<S: Simd>(&mut self, simd: S, bodies: &[[f32; 4]], forces: &mut [[f32; 4]]) {
        let count = std::mem::take(&mut self.count);
        let forces = &mut forces[..bodies.len()];
        let opposite = Quad::load_array(simd, [-1.0, -1.0, 1.0, 1.0]);
        // The last block is filled up with a padding body against itself.
        let padding = bodies.len() as u32 - 1;
        window_mut(&mut self.first, count).fill(padding);
        window_mut(&mut self.second, count).fill(padding);
        for start in (0..count).step_by(LANES) {
            let (first, second) = (window(&self.first, start), window(&self.second, start));
            let mut quads = [[0.0; 4]; LANES];
            for lane in 0..LANES {
                let a = Quad::load_array_ref(simd, &bodies[first[lane] as usize]);
                let b = Quad::load_array_ref(simd, &bodies[second[lane] as usize]);
                quads[lane] = (b + a * opposite).to_array();
            }
            let [x, y, reach, weights] = from_quads(simd, &quads);
            let distance = Vectors { x, y }.length().at_least(1e-4);
            // Capping the overlap keeps the force finite for bodies on one point.
            let depth = ((reach - distance) / distance).at_most(2.0).only(weights.simd_ge(0.0));
            let strength = (depth / weights.at_least(1e-12)).only(weights.simd_gt(0.0));
            let quads = to_quads([x * strength, y * strength, depth + depth, splat(simd, 0.0)]);
            for lane in 0..LANES {
                let force = Quad::load_array_ref(simd, &quads[lane]);
                let on_first = &mut forces[first[lane] as usize];
                *on_first = (Quad::load_array_ref(simd, on_first) + force * opposite).to_array();
                let on_second = &mut forces[second[lane] as usize];
                *on_second = (Quad::load_array_ref(simd, on_second) + force).to_array();
            }
        }
    }
}
