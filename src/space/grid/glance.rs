//! Rules out, 16 at a time, the small circles that overlap no body. It does not branch on what it
//! finds, so it costs a fraction of a walk.

use super::{Grid, Layer};
use crate::base::simd::*;

/// A circle over more rows of cells is not ruled out.
const MOST_ROWS: u32 = 3;

impl Grid {
    /// A bit for each circle, given as x, y and radius, that may overlap a body.
    pub fn glance(&self, level: Level, circles: &[[f32; 4]; LANES]) -> u32 {
        let layers = self.layout.layers().iter();
        layers.fold(0, |maybe, layer| {
            maybe | dispatch!(level, simd => self.glance_at(simd, layer, circles))
        })
    }

    #[inline(always)]
    fn glance_at<S: Simd>(&self, simd: S, layer: &Layer, circles: &[[f32; 4]; LANES]) -> u32 {
        let [x, y, radius, _] = from_quads(simd, circles);
        // The margin covers rounding, which grows with the lengths.
        let radius = radius + (x.abs() + y.abs() + radius) * 1e-6 + 0.01;
        let reach = radius + layer.top_radius;
        let (left, top) = (layer.line_of(x - reach), layer.line_of(y - reach));
        let (columns, rows) = (layer.line_of(x + reach) - left + 1, layer.line_of(y + reach) - top);
        let mut maybe = bits(rows.simd_ge(MOST_ROWS));
        let (corners, columns) = ((top * layer.row_stride() + left).to_array(), columns.to_array());
        for (lane, (&[x, y, ..], radius)) in circles.iter().zip(radius.to_array()).enumerate() {
            let (centre, mut found) = (Vectors::splat(simd, [x, y].into()), false);
            for row in 0..MOST_ROWS {
                let cell = corners[lane].wrapping_add(row * layer.row_stride());
                let [places, wrapped] = self.runs(layer, cell, columns[lane].min(layer.cells));
                let [x, y, theirs, _] = from_quads(simd, window(&self.bodies, places.start));
                let reach = theirs + radius;
                let near = (Vectors { x, y } - centre).length_squared().simd_le(reach * reach);
                found |= near.any_true() | (places.len() > LANES) | !wrapped.is_empty();
            }
            maybe |= u32::from(found) << lane;
        }
        maybe
    }
}
