//! The grid's layers and cells.
//!
//! Bodies of very different sizes go in separate layers, each with cells as wide as its largest
//! body. A layer's rows are hashed into one table, so strays and distant groups cost nothing, and
//! neighbours along a row are still neighbours in memory.

use serde::{Deserialize, Serialize};

use crate::base::simd::*;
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

    /// About how many bodies it has. An exact count must not decide the order of a search: a loaded
    /// world has a body that was resized since the tick in another layer than the original has.
    pub fn rough_count(&self) -> usize {
        self.cells as usize / 4 * 3
    }

    /// The column of cells that each x is in, or the row for each y.
    #[inline(always)]
    pub fn line_of<S: Simd>(&self, coordinate: Floats<S>) -> Words<S> {
        (coordinate * self.cells_per_pixel()).floor().to_int::<Ints<S>>().bitcast()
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

    pub fn cells(&self) -> usize {
        self.layers().last().map_or(0, |layer| (layer.first_cell + layer.cells) as usize)
    }

    /// The cell of each body.
    #[inline(always)]
    pub fn cells_of<S: Simd>(&self, position: Vectors<S>, radius: Floats<S>) -> Words<S> {
        let mut cells = Words::splat(radius.simd, 0);
        for (index, layer) in self.layers().iter().rev().enumerate() {
            let (column, row) = (layer.line_of(position.x), layer.line_of(position.y));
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

/// No layout for this many bodies has more.
pub fn most_cells(bodies: usize) -> usize {
    2 * bodies + MOST_LAYERS * SMALLEST_TABLE as usize
}
