//! Bodies sorted by where they are, rebuilt every tick by a counting sort.

mod glance;
mod layout;
mod walk;

use std::collections::TryReserveError;
use std::ops::Range;

use self::layout::most_cells;
pub use self::layout::{Layer, Layout, SizeCensus};
pub use self::walk::{Net, Strip};
use crate::base::simd::*;
use crate::base::storage::reserve_total;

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
}
