//! The order of an instance's floats, and their way from columns into the host's buffer.

use super::GROUP;
use super::style::Style;
use super::subjects::{Look, Placement};
use crate::base::records::{InstanceFlags, InstanceLayout};
use crate::base::simd::*;

/// A matrix, a color and custom data.
const MOST_FLOATS: usize = 24;

/// A batch's instances, as a column for each of their floats.
#[repr(C, align(64))]
pub struct Columns {
    each: [[f32; LANES]; MOST_FLOATS],
    used: usize,
}

/// Writes as many of the batches' instances as fit. Not inlined, so that all subjects share it.
#[inline(never)]
pub fn store(level: Level, batches: &[Columns], stride: usize, instances: &mut [f32]) {
    dispatch!(level, simd => {
        // The usual stride has a loop of its own, since its addresses are then constants.
        let squares = if stride == LANES { instances.as_chunks_mut().0 } else { &mut [] };
        let done = squares.len();
        for (batch, square) in batches.iter().zip(squares) {
            batch.store_square(simd, square);
        }
        let rest = instances[done * LANES * LANES..].chunks_mut(LANES * stride);
        for (batch, instances) in batches[done..].iter().zip(rest) {
            batch.store_quads(simd, stride, instances);
        }
    });
}

/// Instances are written last first.
#[inline(always)]
fn prefetch_coming(instances: &[f32], stride: usize) {
    let batch = LANES * stride;
    prefetch_span(instances.as_ptr().wrapping_sub(2 * GROUP * batch), batch * size_of::<f32>());
}

impl Columns {
    pub const EMPTY: Self = Self { each: [[0.0; LANES]; MOST_FLOATS], used: 0 };

    #[inline(always)]
    pub fn arrange<S: Simd>(&mut self, placement: &Placement<S>, look: &Look<S>, style: &Style) {
        let Placement { centre: Vectors { x, y }, x_axis: a, y_axis: b, height } = *placement;
        let simd = x.simd;
        let (zero, one, lift) = (splat(simd, 0.0), splat(simd, 1.0), splat(simd, style.elevation));
        self.used = 0;
        match style.layout {
            InstanceLayout::GODOT_2D => self.put([[a.x, b.x, zero, x], [a.y, b.y, zero, y]]),
            InstanceLayout::GODOT_3D => {
                self.put([[a.x, zero, b.x, x], [zero, height, zero, lift], [a.y, zero, b.y, y]])
            }
            InstanceLayout::MATRIX_XY => self.put([
                [a.x, a.y, zero, zero],
                [b.x, b.y, zero, zero],
                [zero, zero, height, zero],
                [x, y, lift, one],
            ]),
            _ => self.put([
                [a.x, zero, a.y, zero],
                [zero, height, zero, zero],
                [b.x, zero, b.y, zero],
                [x, lift, y, one],
            ]),
        }
        if style.has(InstanceFlags::COLOR) {
            self.put([look.color]);
        }
        if style.has(InstanceFlags::CUSTOM) {
            self.put([look.custom]);
        }
    }

    #[inline(always)]
    fn put<S: Simd, const N: usize>(&mut self, parts: [[Floats<S>; 4]; N]) {
        for (own, column) in self.each[self.used..][..4 * N].iter_mut().zip(parts.as_flattened()) {
            column.store_array(own);
        }
        self.used += 4 * N;
    }

    #[inline(always)]
    fn store_square<S: Simd>(&self, simd: S, instances: &mut [f32; LANES * LANES]) {
        prefetch_coming(instances, LANES);
        let mut columns = [splat(simd, 0.0); LANES];
        for (column, own) in columns.iter_mut().zip(&self.each) {
            *column = floats(simd, own);
        }
        for (row, instance) in to_rows(columns).iter().zip(instances.as_chunks_mut().0) {
            row.store_array(instance);
        }
    }

    #[inline(always)]
    fn store_quads<S: Simd>(&self, simd: S, stride: usize, instances: &mut [f32]) {
        prefetch_coming(instances, stride);
        for (first, [a, b, c, d]) in (0..stride).step_by(4).zip(self.each.as_chunks().0) {
            let quads =
                to_quads([floats(simd, a), floats(simd, b), floats(simd, c), floats(simd, d)]);
            for (lane, quad) in quads.iter().enumerate() {
                let start = lane * stride + first;
                if let Some(part) = instances.get_mut(start..start + 4) {
                    part.copy_from_slice(quad);
                }
            }
        }
    }
}
