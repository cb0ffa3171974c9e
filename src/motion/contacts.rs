//! Finds each touching pair of bodies once.

use std::collections::TryReserveError;
use std::ops::Range;

use super::pairs::{self, Pairs};
use crate::base::simd::*;
use crate::base::storage::reserve_total;
use crate::space::grid::{Grid, Layer};

/// Candidates are tried this many at a time, with a bit for each.
const ROUND: usize = 32;
/// Per body and round. With the two limits after it, this keeps a pile on one point linear in cost.
const MOST_CONTACTS: usize = pairs::MOST_AT_ONCE / LANES;
const MOST_AHEAD: usize = 2 * ROUND;
const MOST_PER_CELL: usize = 40;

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
#[repr(C, align(64))]
struct Strip {
    x: [f32; STRIP_LENGTH],
    y: [f32; STRIP_LENGTH],
    radius: [f32; STRIP_LENGTH],
    /// The greatest value past the last body.
    cells: [i32; STRIP_LENGTH],
}

impl Strip {
    /// Starts it at the first of `places`.
    #[inline(always)]
    fn unpack<S: Simd>(&mut self, simd: S, grid: &Grid, places: Range<usize>) {
        for at in (0..places.len().min(STRIP_LENGTH)).step_by(LANES) {
            let [x, y, radius, _] = from_quads(simd, window(&grid.bodies, places.start + at));
            x.store_array(window_mut(&mut self.x, at));
            y.store_array(window_mut(&mut self.y, at));
            radius.store_array(window_mut(&mut self.radius, at));
            grid.layout
                .cells_of(Vectors { x, y }, radius)
                .bitcast::<Ints<S>>()
                .store_array(window_mut(&mut self.cells, at));
        }
        self.cells[places.len().min(STRIP_LENGTH)..].fill(i32::MAX);
    }

    #[inline(always)]
    fn cells_at<S: Simd>(&self, simd: S, at: usize) -> Ints<S> {
        Ints::load_array_ref(simd, window(&self.cells, at))
    }

    #[inline(always)]
    fn bodies_at<S: Simd>(&self, simd: S, at: usize) -> (Vectors<S>, Floats<S>) {
        (
            Vectors::load(simd, window(&self.x, at), window(&self.y, at)),
            floats(simd, window(&self.radius, at)),
        )
    }
}

/// Bodies at consecutive places, one per lane.
#[derive(Clone, Copy)]
struct Group<S: Simd> {
    first: u32,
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
        let mut pairs = Pairs::EMPTY;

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
            let used = strip.cells_at(simd, at).simd_le(strip.cells[at] + widest as i32);
            let count = bits(used).count_ones() as usize;
            let (position, radius) = strip.bodies_at(simd, at);
            let group = Group { first: first as u32, position, radius, used };
            let (low, high) = (
                strip.cells[at] as u32 - layer.first_cell,
                strip.cells[at + count - 1] as u32 - layer.first_cell,
            );

            self.look_ahead(grid, &group, &strip, at, pairs);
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

    /// Tries each body against those after it, up to the end of the next cell.
    /// The group is `at` this far along the strip.
    #[inline(always)]
    fn look_ahead<S: Simd>(
        &mut self,
        grid: &Grid,
        group: &Group<S>,
        strip: &Strip,
        at: usize,
        pairs: &mut Pairs,
    ) {
        let simd = group.radius.simd;
        let too_far = group.used.select(strip.cells_at(simd, at) + 2, Ints::splat(simd, 0));
        for skip in (1..MOST_AHEAD).step_by(ROUND) {
            let (mut found, mut tried) = (Words::splat(simd, 0), 0);
            while tried < ROUND {
                let ahead = skip + tried;
                let near = strip.cells_at(simd, at + ahead).simd_lt(too_far);
                if !near.any_true() {
                    break;
                }
                let (position, radius) = strip.bodies_at(simd, at + ahead);
                found = (near & group.touches(position, radius)).select(found | 1 << tried, found);
                tried += 1;
            }
            self.list(grid, group, found, lane_numbers(simd) + (group.first + skip as u32), pairs);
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
        let (simd, mut count) = (found.simd, pairs.count);
        // The exponent of a single bit as a float is 127 more than its index.
        let partners = (candidates - 127) * LANES as u32 + lane_numbers(simd);
        for _ in 0..MOST_CONTACTS {
            let (any, rest) = (found.simd_ne(0), found & (found - 1));
            let lowest: Floats<S> = (found ^ rest).bitcast::<Ints<S>>().to_float();
            let exponent = (lowest.bitcast::<Words<S>>() << 1) >> (24 - LANES.ilog2());
            window_mut(&mut pairs.groups, count).fill(group.first);
            count += pack(partners + exponent, any, window_mut(&mut pairs.partners, count));
            found = rest;
            if !found.simd_ne(0).any_true() {
                break;
            }
        }
        pairs.count = count;
        if pairs.is_full() {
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
            let mut budget = (8.0 * (radius / smaller.top_radius + 1.0)) as usize;
            grid.overlapping(level, smaller, [x, y].into(), radius, &mut |others| {
                let others = &others[..others.len().min(budget)];
                for (index, &other) in (pairs.count..).zip(others) {
                    (pairs.groups[index], pairs.partners[index]) =
                        (place as u32, other * LANES as u32);
                }
                pairs.count += others.len();
                budget -= others.len();
                if pairs.is_full() {
                    self.resolve(level, grid, pairs);
                }
                budget > 0
            });
        }
    }

    #[inline(never)]
    fn resolve(&mut self, level: Level, grid: &Grid, pairs: &mut Pairs) {
        self.total = self.total.saturating_add(pairs.count as u32);
        dispatch!(level, simd => pairs.resolve(simd, &grid.bodies, &mut self.forces));
    }
}
