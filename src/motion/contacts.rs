//! Finds each touching pair of bodies once, and sums the forces that part them.

use std::collections::TryReserveError;
use std::ops::Range;

use crate::base::simd::*;
use crate::base::storage::reserve_total;
use crate::space::capsule::Bounds;
use crate::space::grid::{Grid, Layer};

/// Pairs are resolved in batches that stay in the first-level cache.
const BATCH: usize = 512;
/// Candidates are tried this many at a time, with a bit for each.
const ROUND: usize = 32;
/// Per body and round. With the two limits after it, this keeps a pile on one point linear in cost.
const MOST_CONTACTS: usize = 6;
const MOST_AHEAD: usize = 2 * ROUND;
const MOST_PER_CELL: usize = 40;
/// What one round can add to a batch, and a last whole window.
const BATCH_SLACK: usize = LANES * (MOST_CONTACTS + 1);

/// Bodies are unpacked into columns this many at a time, and those that they may look ahead to.
const STRIP: usize = 512;
const STRIP_LENGTH: usize = STRIP + MOST_AHEAD + 2 * LANES;

#[derive(Default)]
pub struct Contacts {
    /// By place: the force's x and y, how hard the body is pressed, and nothing.
    pub forces: Vec<[f32; 4]>,
    pub total: u32,
}

/// Consecutive bodies of the grid as columns.
struct Strip {
    x: [f32; STRIP_LENGTH],
    y: [f32; STRIP_LENGTH],
    radius: [f32; STRIP_LENGTH],
    cells: [u32; STRIP_LENGTH],
}

impl Strip {
    /// Starts it at the first of `places`. What lies past their end is left as it was.
    #[inline(always)]
    fn unpack<S: Simd>(&mut self, simd: S, grid: &Grid, places: Range<usize>) {
        for at in (0..places.len().min(STRIP_LENGTH)).step_by(LANES) {
            let [x, y, radius, _] = from_quads(simd, window(&grid.bodies, places.start + at));
            x.store_array(window_mut(&mut self.x, at));
            y.store_array(window_mut(&mut self.y, at));
            radius.store_array(window_mut(&mut self.radius, at));
            grid.layout
                .cells_of(Vectors { x, y }, radius)
                .store_array(window_mut(&mut self.cells, at));
        }
    }

    #[inline(always)]
    fn bodies_at<S: Simd>(&self, simd: S, at: usize) -> (Vectors<S>, Floats<S>) {
        (
            Vectors::load(simd, window(&self.x, at), window(&self.y, at)),
            floats(simd, window(&self.radius, at)),
        )
    }
}

/// Touching pairs, as places.
struct Pairs {
    first: [u32; BATCH + BATCH_SLACK],
    second: [u32; BATCH + BATCH_SLACK],
    count: usize,
}

/// Bodies at consecutive places, one per lane.
#[derive(Clone, Copy)]
struct Group<S: Simd> {
    places: Words<S>,
    position: Vectors<S>,
    radius: Floats<S>,
    used: Mask<S>,
}

impl<S: Simd> Group<S> {
    #[inline(always)]
    fn touches(&self, position: Vectors<S>, radius: Floats<S>) -> Mask<S> {
        let reach = self.radius + radius;
        (position - self.position).length_squared().simd_lt(reach * reach)
    }
}

impl Contacts {
    pub fn reserve_total(&mut self, rows: usize) -> Result<(), TryReserveError> {
        reserve_total(&mut self.forces, Grid::padded(rows))
    }

    pub fn find(&mut self, level: Level, grid: &Grid) {
        self.total = 0;
        self.forces.clear();
        self.forces.resize(grid.bodies.len(), [0.0; 4]);
        let mut pairs = Pairs { first: [0; _], second: [0; _], count: 0 };

        for (index, layer) in grid.layout.layers().iter().enumerate() {
            dispatch!(level, simd => self.find_within(simd, grid, layer, &mut pairs));
            for smaller in &grid.layout.layers()[..index] {
                self.find_across(level, grid, layer, smaller, &mut pairs);
            }
        }
        self.resolve(level, grid, &mut pairs);
    }

    /// Each body looks ahead in its own row of cells, and at the three cells below it. A group of
    /// them does so together, since neighbours in memory have much the same candidates.
    #[inline(always)]
    fn find_within<S: Simd>(&mut self, simd: S, grid: &Grid, layer: &Layer, pairs: &mut Pairs) {
        let Range { start: mut first, end } = grid.places_in(layer);
        // A group over more cells than this could meet one pair from both sides.
        let widest = layer.cells - 2 * layer.row_stride() - 4;
        let mut strip = Strip { x: [0.0; _], y: [0.0; _], radius: [0.0; _], cells: [0; _] };
        let mut at = STRIP;
        while first < end {
            if at >= STRIP {
                strip.unpack(simd, grid, first..end);
                at = 0;
            }
            let (places, cells) =
                (lane_numbers(simd) + first as u32, words(simd, window(&strip.cells, at)));
            let used = cells.simd_le(strip.cells[at] + widest) & places.simd_lt(end as u32);
            let count = bits(used).count_ones() as usize;
            let (position, radius) = strip.bodies_at(simd, at);
            let group = Group { places, position, radius, used };
            let (low, high) = (
                strip.cells[at] - layer.first_cell,
                strip.cells[at + count - 1] - layer.first_cell,
            );

            self.look_ahead(grid, &group, &strip, at, end, pairs);
            let below = high - low + 3;
            for run in grid.runs(layer, low + layer.row_stride() - 1, below) {
                self.look_at(grid, &group, run, below, pairs);
            }
            if high == layer.cells - 1 {
                let [wrapped, _] = grid.runs(layer, 0, 1);
                self.look_at(grid, &group, wrapped, 1, pairs);
            }
            (first, at) = (first + count, at + count);
        }
    }

    /// Tries each body against those after it, up to the end of the next cell or the place `end`.
    /// The group is `at` this far along the strip.
    #[inline(always)]
    fn look_ahead<S: Simd>(
        &mut self,
        grid: &Grid,
        group: &Group<S>,
        strip: &Strip,
        at: usize,
        end: usize,
        pairs: &mut Pairs,
    ) {
        let simd = group.places.simd;
        let cells = words(simd, window(&strip.cells, at));
        for skip in (1..MOST_AHEAD).step_by(ROUND) {
            let (mut found, mut tried) = (Words::splat(simd, 0), 0);
            while tried < ROUND {
                let ahead = skip + tried;
                let near = words(simd, window(&strip.cells, at + ahead)).simd_le(cells + 1);
                let near = near & group.used & (group.places + ahead as u32).simd_lt(end as u32);
                if !near.any_true() {
                    break;
                }
                let (position, radius) = strip.bodies_at(simd, at + ahead);
                found = (near & group.touches(position, radius)).select(found | 1 << tried, found);
                tried += 1;
            }
            self.list(grid, group, found, group.places + skip as u32, pairs);
            if tried < ROUND {
                return;
            }
        }
    }

    /// Tries each body against all of `run`, which spans this many `cells`.
    #[inline(always)]
    fn look_at<S: Simd>(
        &mut self,
        grid: &Grid,
        group: &Group<S>,
        run: Range<usize>,
        cells: u32,
        pairs: &mut Pairs,
    ) {
        let (simd, end) =
            (group.radius.simd, run.end.min(run.start + cells as usize * MOST_PER_CELL));
        for start in (run.start..end).step_by(ROUND) {
            let (mut found, mut bit) = (Words::splat(simd, 0), Words::splat(simd, 1));
            for &[x, y, radius, _] in &grid.bodies[start..end.min(start + ROUND)] {
                found = group
                    .touches(Vectors::splat(simd, [x, y].into()), splat(simd, radius))
                    .select(found | bit, found);
                bit = bit + bit;
            }
            let found = group.used.select(found, Words::splat(simd, 0));
            self.list(grid, group, found, Words::splat(simd, start as u32), pairs);
        }
    }

    /// Lists a pair for each bit of `found`, where bit 0 stands for the place in `candidates`.
    #[inline(always)]
    fn list<S: Simd>(
        &mut self,
        grid: &Grid,
        group: &Group<S>,
        mut found: Words<S>,
        candidates: Words<S>,
        pairs: &mut Pairs,
    ) {
        let mut count = pairs.count;
        for _ in 0..MOST_CONTACTS {
            let (any, rest) = (found.simd_ne(0), found & (found - 1));
            // The exponent of the lowest bit as a float is its index, and needs no special instruction.
            let lowest: Floats<S> = (found ^ rest).bitcast::<Ints<S>>().to_float();
            let index = ((lowest.bitcast::<Words<S>>() >> 23) & 0xff) - 127;
            group.places.compress(any).store_array(window_mut(&mut pairs.first, count));
            (candidates + index).compress(any).store_array(window_mut(&mut pairs.second, count));
            count += bits(any).count_ones() as usize;
            found = rest;
            if !found.simd_ne(0).any_true() {
                break;
            }
        }
        pairs.count = count;
        if count >= BATCH {
            self.resolve(found.simd.level(), grid, pairs);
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
            // One side at a time, since one pair's second body is often the next pair's first.
            for (&place, force) in first.iter().zip(&quads) {
                add_quad(&mut forces[place as usize], Quad::load_array_ref(simd, force) * opposite);
            }
            for (&place, force) in second.iter().zip(&quads) {
                add_quad(&mut forces[place as usize], Quad::load_array_ref(simd, force));
            }
        }
    }
}
