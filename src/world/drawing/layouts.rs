//! The order of an instance's floats, and their way from columns into the host's buffer.

use super::AHEAD;
use super::style::Style;
use super::subjects::{Look, Placement};
use crate::base::records::{InstanceFlags, InstanceLayout};
use crate::base::simd::*;

/// A matrix, a color and custom data.
const MOST_QUADS: usize = 6;

/// A column for each float of an instance.
type Columns<Column> = [[Column; 4]; MOST_QUADS];

/// Writes as many of the lanes as `instances` has room for.
#[inline(always)]
pub fn write<S: Simd>(
    placement: &Placement<S>,
    look: &Look<S>,
    style: &Style,
    instances: &mut [f32],
) {
    let (simd, columns) = (placement.height.simd, arrange(placement, look, style));
    // Instances are written last first.
    let coming = instances.as_ptr().wrapping_sub(AHEAD * instances.len());
    // Wide vectors take the usual stride straight from their registers.
    if S::f32s::LEN > 4 && style.stride == LANES && instances.len() == LANES * LANES {
        prefetch_span(coming, size_of_val(instances));
        let rows = to_rows(*window(columns.as_flattened(), 0));
        for (row, instance) in rows.iter().zip(instances.as_chunks_mut().0) {
            row.store_array(instance);
        }
    } else {
        let mut stored = [[[0.0; LANES]; 4]; MOST_QUADS];
        for (column, own) in columns.as_flattened().iter().zip(stored.as_flattened_mut()) {
            column.store_array(own);
        }
        prefetch_span(coming, size_of_val(instances));
        write_quads(simd.level(), &stored, style.stride, instances);
    }
}

/// Columns past the stride hold anything.
#[inline(always)]
fn arrange<S: Simd>(placement: &Placement<S>, look: &Look<S>, style: &Style) -> Columns<Floats<S>> {
    let Placement { centre: Vectors { x, y }, x_axis: a, y_axis: b, height } = *placement;
    let simd = x.simd;
    let (zero, one, lift) = (splat(simd, 0.0), splat(simd, 1.0), splat(simd, style.elevation));
    let first = if style.has(InstanceFlags::COLOR) { look.color } else { look.custom };
    let second = look.custom;
    match style.layout {
        InstanceLayout::GODOT_2D => {
            [[a.x, b.x, zero, x], [a.y, b.y, zero, y], first, second, second, second]
        }
        InstanceLayout::GODOT_3D => [
            [a.x, zero, b.x, x],
            [zero, height, zero, lift],
            [a.y, zero, b.y, y],
            first,
            second,
            second,
        ],
        InstanceLayout::MATRIX_XY => [
            [a.x, a.y, zero, zero],
            [b.x, b.y, zero, zero],
            [zero, zero, height, zero],
            [x, y, lift, one],
            first,
            second,
        ],
        _ => [
            [a.x, zero, a.y, zero],
            [zero, height, zero, zero],
            [b.x, zero, b.y, zero],
            [x, lift, y, one],
            first,
            second,
        ],
    }
}

/// Not inlined, so that all subjects share it.
#[inline(never)]
fn write_quads(
    level: Level,
    columns: &Columns<[f32; LANES]>,
    stride: usize,
    instances: &mut [f32],
) {
    dispatch!(level, simd => {
        let (parts, step) = (instances.as_chunks_mut().0, stride / 4);
        for (first, [a, b, c, d]) in columns.iter().take(step).enumerate() {
            let quads = to_quads([floats(simd, a), floats(simd, b), floats(simd, c), floats(simd, d)]);
            for (lane, quad) in quads.into_iter().enumerate() {
                if let Some(part) = parts.get_mut(lane * step + first) {
                    *part = quad;
                }
            }
        }
    });
}
