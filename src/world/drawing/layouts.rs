//! The order of an instance's floats, and their way from columns into the host's buffer.

use super::AHEAD;
use super::style::Style;
use super::subjects::{Look, Placement};
use crate::base::records::{InstanceFlags, InstanceLayout};
use crate::base::simd::*;

/// A matrix, a color and custom data.
const MOST_QUADS: usize = 6;

/// What a float of an instance can be. `A` and `B` are its x and y axes.
#[derive(Clone, Copy)]
enum Value {
    X,
    Y,
    Ax,
    Ay,
    Bx,
    By,
    Height,
    Lift,
    Zero,
    One,
    Red,
    Green,
    Blue,
    Alpha,
    Custom0,
    Custom1,
    Custom2,
    Custom3,
}

/// A batch of instances, with a column for each value. There are more columns than registers, and
/// in memory a table can put them in any order.
#[repr(C, align(64))]
pub struct Sheet {
    columns: [[f32; LANES]; Value::Custom3 as usize + 1],
    order: [[Value; 4]; MOST_QUADS],
    quad_count: usize,
}

impl Sheet {
    pub fn new(style: &Style) -> Self {
        use Value::*;
        let transform: &[[Value; 4]] = match style.layout {
            InstanceLayout::GODOT_2D => &[[Ax, Bx, Zero, X], [Ay, By, Zero, Y]],
            InstanceLayout::GODOT_3D => {
                &[[Ax, Zero, Bx, X], [Zero, Height, Zero, Lift], [Ay, Zero, By, Y]]
            }
            InstanceLayout::MATRIX_XY => &[
                [Ax, Ay, Zero, Zero],
                [Bx, By, Zero, Zero],
                [Zero, Zero, Height, Zero],
                [X, Y, Lift, One],
            ],
            _ => &[
                [Ax, Zero, Ay, Zero],
                [Zero, Height, Zero, Zero],
                [Bx, Zero, By, Zero],
                [X, Lift, Y, One],
            ],
        };
        let mut order = [[Custom0, Custom1, Custom2, Custom3]; MOST_QUADS];
        order[..transform.len()].copy_from_slice(transform);
        if style.has(InstanceFlags::COLOR) {
            order[transform.len()] = [Red, Green, Blue, Alpha];
        }
        let mut columns = [[0.0; LANES]; _];
        columns[One as usize] = [1.0; LANES];
        columns[Lift as usize] = [style.elevation; LANES];
        Self { columns, order, quad_count: style.stride / 4 }
    }

    #[inline(always)]
    fn set<S: Simd, const N: usize>(&mut self, first: Value, values: [Floats<S>; N]) {
        for (value, column) in values.iter().zip(&mut self.columns[first as usize..]) {
            value.store_array(column);
        }
    }

    #[inline(always)]
    pub fn place<S: Simd>(&mut self, placement: Placement<S>) {
        let Placement { centre, x_axis: a, y_axis: b, height } = placement;
        self.set(Value::X, [centre.x, centre.y, a.x, a.y, b.x, b.y, height]);
    }

    #[inline(always)]
    pub fn paint<S: Simd>(&mut self, look: Look<S>) {
        self.set(Value::Red, look.color);
        self.set(Value::Custom0, look.custom);
    }

    #[inline(always)]
    fn column<S: Simd>(&self, simd: S, value: Value) -> Floats<S> {
        floats(simd, &self.columns[value as usize])
    }

    /// These four values of each instance.
    #[inline(always)]
    fn quads<S: Simd>(&self, simd: S, [a, b, c, d]: [Value; 4]) -> [[f32; 4]; LANES] {
        to_quads([
            self.column(simd, a),
            self.column(simd, b),
            self.column(simd, c),
            self.column(simd, d),
        ])
    }

    /// Writes as many of the lanes as `instances` has room for.
    #[inline(always)]
    pub fn write<S: Simd>(&self, simd: S, instances: &mut [f32]) {
        // The usual stride, at which an instance is one of the widest vectors.
        let usual = instances.as_chunks_mut::<LANES>().0.first_chunk_mut::<LANES>();
        let Some(rows) = usual.filter(|_| self.quad_count == 4) else {
            return self.write_any(simd.level(), instances);
        };
        // Instances are written last first.
        prefetch_span(std::ptr::from_ref(rows).wrapping_sub(AHEAD), size_of_val(rows));
        if S::f32s::LEN == LANES {
            let mut columns = [splat(simd, 0.0); LANES];
            for (column, &value) in columns.iter_mut().zip(self.order.as_flattened()) {
                *column = self.column(simd, value);
            }
            for (row, floats) in rows.iter_mut().zip(to_rows(columns)) {
                floats.store_array(row);
            }
            return;
        }
        // Narrower vectors have too few registers to gain from whole rows.
        for (index, &values) in self.order[..4].iter().enumerate() {
            for (row, quad) in rows.iter_mut().zip(self.quads(simd, values)) {
                row.as_chunks_mut().0[index] = quad;
            }
        }
    }

    /// Not inlined, so that all subjects share it.
    #[inline(never)]
    fn write_any(&self, level: Level, instances: &mut [f32]) {
        let parts = instances.as_chunks_mut().0;
        prefetch_span(parts.as_ptr().wrapping_sub(AHEAD * parts.len()), size_of_val(parts));
        dispatch!(level, simd => for (first, &values) in self.order[..self.quad_count].iter().enumerate() {
            for (lane, quad) in self.quads(simd, values).into_iter().enumerate() {
                if let Some(part) = parts.get_mut(lane * self.quad_count + first) {
                    *part = quad;
                }
            }
        });
    }
}
