//! Bodies sorted by where they are, rebuilt every tick by a counting sort.
//!
//! Bodies of very different sizes go in separate layers, each with cells as wide as its largest
//! body. A layer's rows are hashed into one table, so strays and distant groups cost nothing, and
//! neighbours along a row are still neighbours in memory.

use std::collections::TryReserveError;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::capsule::Bounds;
use crate::base::math::{floor_to_int, set_bits};
use crate::base::simd::*;
use crate::base::storage::reserve_total;
use crate::base::units::SMALLEST_RADIUS;

/// Four classes an octave span the smallest body to the largest.
const SIZE_CLASSES: usize = 41;
const CLASS_SHIFT: u32 = 21;
const MOST_LAYERS: usize = 10;
const SMALLEST_TABLE: u32 = 64;
/// A layer takes bodies up to this multiple of its median radius.
const LAYER_SPREAD: f32 = 2.5;

/// How many bodies there are of each size.
#[derive(Clone, Copy, Debug)]
pub struct SizeCensus([u32; SIZE_CLASSES]);

impl Default for SizeCensus {
    fn default() -> Self {
        Self([0; SIZE_CLASSES])
    }
}

impl SizeCensus {
    pub fn add(&mut self, radius: f32) {
        self.0[Self::class(radius)] += 1;
    }

    pub fn remove(&mut self, radius: f32) {
        self.0[Self::class(radius)] -= 1;
    }

    /// The area of all bodies, a little overestimated.
    pub fn area(&self) -> f32 {
        let squares = self.occupied().map(|(top, count)| top * top * count as f32);
        squares.sum::<f32>() * std::f32::consts::PI
    }

    fn class(radius: f32) -> usize {
        (radius.to_bits() - SMALLEST_RADIUS.to_bits()).div_ceil(1 << CLASS_SHIFT) as usize
    }

    /// The largest radius and the count of each class that has bodies.
    fn occupied(&self) -> impl Iterator<Item = (f32, u32)> + Clone {
        let top = |class: u32| f32::from_bits(SMALLEST_RADIUS.to_bits() + (class << CLASS_SHIFT));
        (0..)
            .zip(self.0)
            .filter(|&(_, count)| count > 0)
            .map(move |(class, count)| (top(class), count))
    }
}

/// The cells of one range of body sizes.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Layer {
    /// No body here is larger.
    pub top_radius: f32,
    /// Where its cells begin in the grid's table.
    pub first_cell: u32,
    /// A power of two.
    pub cells: u32,
}

impl Layer {
    pub fn cells_per_pixel(&self) -> f32 {
        0.5 / self.top_radius
    }

    /// The step in the table from one row to the next. The golden ratio keeps rows apart longest.
    pub fn row_stride(&self) -> u32 {
        (u64::from(self.cells) * 382 / 1000) as u32 | 1
    }
}

/// The layers, smallest bodies first.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Layout {
    layers: [Layer; MOST_LAYERS],
    layer_count: u8,
}

impl Layout {
    pub fn for_census(census: &SizeCensus) -> Self {
        let mut layout = Self::default();
        let mut classes = census.occupied().peekable();
        while classes.peek().is_some() {
            let remaining: u32 = classes.clone().map(|(_, count)| count).sum();
            let (mut top_radius, mut median, mut bodies) = (0.0, f32::INFINITY, 0_u32);
            while let Some((top, count)) = classes.next_if(|&(top, _)| top <= median * LAYER_SPREAD)
            {
                if bodies * 2 < remaining && (bodies + count) * 2 >= remaining {
                    median = top;
                }
                (top_radius, bodies) = (top, bodies + count);
            }
            let cells = bodies.next_power_of_two().max(SMALLEST_TABLE);
            let layer = Layer { top_radius, first_cell: layout.cells() as u32, cells };
            layout.layers[usize::from(layout.layer_count)] = layer;
            layout.layer_count += 1;
        }
        layout
    }

    /// Whether [`Self::for_census`] could have made it for `count` bodies, as far as memory goes.
    pub fn is_sound(&self, count: usize) -> bool {
        let Some(layers) = self.layers.get(..usize::from(self.layer_count)) else { return false };
        let cells = layers.iter().try_fold(0, |first_cell, layer| {
            let sized = layer.cells.is_power_of_two()
                && layer.cells >= SMALLEST_TABLE
                && (SMALLEST_RADIUS..=256.0).contains(&layer.top_radius);
            layer.cells.checked_add(first_cell).filter(|_| sized && layer.first_cell == first_cell)
        });
        cells.is_some_and(|cells| cells as usize <= most_cells(count))
    }

    pub fn layers(&self) -> &[Layer] {
        &self.layers[..usize::from(self.layer_count)]
    }

    fn cells(&self) -> usize {
        self.layers().last().map_or(0, |layer| (layer.first_cell + layer.cells) as usize)
    }

    /// The cell of each body.
    #[inline(always)]
    pub fn cells_of<S: Simd>(&self, position: Vectors<S>, radius: Floats<S>) -> Words<S> {
        let mut cells = Words::splat(radius.simd, 0);
        for (index, layer) in self.layers().iter().rev().enumerate() {
            let scaled = position * layer.cells_per_pixel();
            let column: Words<S> = scaled.x.floor().to_int::<Ints<S>>().bitcast();
            let row: Words<S> = scaled.y.floor().to_int::<Ints<S>>().bitcast();
            let cell = ((row * layer.row_stride() + column) & (layer.cells - 1)) + layer.first_cell;
            cells = if index == 0 {
                cell
            } else {
                radius.simd_le(layer.top_radius).select(cell, cells)
            };
        }
        cells
    }
}

/// Bodies in cell order. A *place* is an index into that order; a *row* is the body's own index.
/// The arrays by place run a block past the last body, so kernels can load whole windows.
#[derive(Default)]
pub struct Grid {
    pub layout: Layout,
    /// The first place of each cell, and then the end. It runs a block further.
    pub starts: Vec<u32>,
    /// By place: x, y, radius and a value of the caller's.
    pub bodies: Vec<[f32; 4]>,
    /// By place.
    pub rows: Vec<u32>,
    /// By row.
    pub places: Vec<u32>,
}

/// What a grid is built from.
pub trait Bodies {
    fn count(&self) -> usize;
    /// x, y, radius and the caller's value, for the rows from `block * LANES`.
    fn block<S: Simd>(&self, simd: S, block: usize) -> [Floats<S>; 4];
}

impl Grid {
    /// How long the arrays by place or row are for `count` bodies.
    pub fn padded(count: usize) -> usize {
        count.next_multiple_of(LANES) + LANES
    }

    pub fn reserve_total(&mut self, count: usize) -> Result<(), TryReserveError> {
        reserve_total(&mut self.starts, most_cells(count) + LANES)?;
        reserve_total(&mut self.bodies, Self::padded(count))?;
        reserve_total(&mut self.rows, Self::padded(count))?;
        reserve_total(&mut self.places, Self::padded(count))
    }

    /// Copies all that queries read. The next tick rebuilds the rest.
    pub fn copy_for_queries(&mut self, source: &Self) {
        self.layout = source.layout;
        self.starts.clone_from(&source.starts);
        self.bodies.clone_from(&source.bodies);
        self.rows.clone_from(&source.rows);
    }

    #[inline(always)]
    pub fn rebuild<S: Simd>(&mut self, simd: S, layout: Layout, source: &impl Bodies) {
        let count = source.count();
        self.layout = layout;
        self.starts.clear();
        self.starts.resize(layout.cells() + LANES, 0);
        self.bodies.resize(Self::padded(count), [0.0; 4]);
        self.rows.resize(Self::padded(count), 0);
        self.places.resize(Self::padded(count), 0);
        self.bodies[count..].fill([0.0; 4]);
        let (bodies, rows) = (&mut self.bodies[..], &mut self.rows[..]);

        // A row's place is its cell at first.
        for first in (0..count).step_by(LANES) {
            let [x, y, radius, _] = source.block(simd, first / LANES);
            layout
                .cells_of(Vectors { x, y }, radius)
                .store_array(window_mut(&mut self.places, first));
        }
        // Kernels read whole blocks, so the places past the last row must stay in bounds.
        self.places[count..].fill(0);
        let counts = &mut self.starts[2..];
        self.places[..count].iter().for_each(|&cell| counts[cell as usize] += 1);
        running_totals(simd, &mut self.starts);
        // Each is its cell's next free place, and ends as the start of the cell after.
        let next = &mut self.starts[1..];
        for place in &mut self.places[..count] {
            let next = &mut next[*place as usize];
            *place = std::mem::replace(next, *next + 1);
        }
        for first in (0..count).step_by(LANES) {
            for &place in window(&self.places, first + LANES) {
                prefetch(bodies.as_ptr().wrapping_add(place as usize));
                prefetch(rows.as_ptr().wrapping_add(place as usize));
            }
            let quads = to_quads(source.block(simd, first / LANES));
            for ((row, &place), quad) in (first..count).zip(window(&self.places, first)).zip(quads)
            {
                (bodies[place as usize], rows[place as usize]) = (quad, row as u32);
            }
        }
    }

    /// The places of a layer's bodies.
    #[inline(always)]
    pub fn places_in(&self, layer: &Layer) -> Range<usize> {
        self.span(layer, 0, layer.cells)
    }

    /// The places in `length` cells from `cell`: two runs, since the table wraps.
    #[inline(always)]
    pub fn runs(&self, layer: &Layer, cell: u32, length: u32) -> [Range<usize>; 2] {
        let cell = cell & (layer.cells - 1);
        if cell + length <= layer.cells {
            [self.span(layer, cell, cell + length), 0..0]
        } else {
            [self.span(layer, cell, layer.cells), self.span(layer, 0, cell + length - layer.cells)]
        }
    }

    #[inline(always)]
    fn span(&self, layer: &Layer, from: u32, to: u32) -> Range<usize> {
        let start = |cell: u32| self.starts[(layer.first_cell + cell) as usize] as usize;
        start(from)..start(to)
    }

    /// Visits once, in a fixed order, the place of each body of `layer` whose box meets `bounds`,
    /// until `visit` returns false.
    #[inline(always)]
    pub fn visit_layer_while(
        &self,
        layer: &Layer,
        bounds: Bounds,
        mut visit: impl FnMut(usize) -> bool,
    ) {
        let (centres, scale) = (bounds.grown(layer.top_radius), layer.cells_per_pixel());
        let [left, top, right, bottom] =
            [centres.low.x, centres.low.y, centres.high.x, centres.high.y]
                .map(|edge| i64::from(floor_to_int(edge * scale)));
        let columns = right - left + 1;
        // Rows share cells, so each pass takes only the bodies whose centre is in its own row.
        let mut scan = |places: Range<usize>, row_top: f32, row_bottom: f32| {
            for (chunk, bodies) in self.bodies[places.clone()].chunks(32).enumerate() {
                let mut found = 0;
                for (index, &[x, y, radius, _]) in bodies.iter().enumerate() {
                    let meets = (x + radius >= bounds.low.x) & (x - radius <= bounds.high.x);
                    let meets =
                        meets & (y + radius >= bounds.low.y) & (y - radius <= bounds.high.y);
                    let in_row = (y * scale >= row_top) & (y * scale < row_bottom);
                    found |= u32::from(meets & in_row) << index;
                }
                if !set_bits(found).all(|index| visit(places.start + chunk * 32 + index)) {
                    return false;
                }
            }
            true
        };
        // Past 2^24 a float no longer tells rows apart.
        let too_far = top.abs().max(bottom.abs()) >= 1 << 24;
        if too_far || (columns + 2) * (bottom - top + 1) >= i64::from(layer.cells) {
            scan(self.places_in(layer), f32::NEG_INFINITY, f32::INFINITY);
            return;
        }
        for row in top..=bottom {
            let cell = (row as u32).wrapping_mul(layer.row_stride()).wrapping_add(left as u32);
            for places in self.runs(layer, cell, columns as u32) {
                if !scan(places, row as f32, (row + 1) as f32) {
                    return;
                }
            }
        }
    }
}

fn most_cells(bodies: usize) -> usize {
    2 * bodies + MOST_LAYERS * SMALLEST_TABLE as usize
}

/// An inclusive prefix sum.
#[inline(always)]
fn running_totals<S: Simd>(simd: S, counts: &mut [u32]) {
    let mut total = 0;
    for chunk in counts.as_chunks_mut::<LANES>().0 {
        let own = words(simd, chunk);
        let sum = own + own.shift_elements_right::<1>(0);
        let sum = sum + sum.shift_elements_right::<2>(0);
        let sum = sum + sum.shift_elements_right::<4>(0);
        let sum = sum + sum.shift_elements_right::<8>(0);
        (sum + total).store_array(chunk);
        total += sum.as_array()[LANES - 1];
    }
}
