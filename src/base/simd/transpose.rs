//! Between columns, which kernels compute on, and rows, which records and grids keep.
//!
//! A shuffle that stays within each quad of lanes is about twice as quick as one that does not.

use bytemuck::{cast, cast_ref};

#[cfg(target_arch = "x86_64")]
use super::x86;
use super::*;

/// Four columns as one quad per lane.
#[inline(always)]
pub fn to_quads<S: Simd>(columns: [Floats<S>; 4]) -> [[f32; 4]; LANES] {
    if S::f32s::LEN == LANES {
        let [a, b, c, d] = columns;
        let ((ac_low, ac_high), (bd_low, bd_high)) = (a.interleave(c), b.interleave(d));
        let ((first, second), (third, fourth)) =
            (ac_low.interleave(bd_low), ac_high.interleave(bd_high));
        return cast([first.to_array(), second.to_array(), third.to_array(), fourth.to_array()]);
    }
    let mut each = [[0.0; 4]; LANES];
    for (first, vector) in transpose_squares(columns).into_iter().enumerate() {
        for (square, quad) in quads(vector).into_iter().enumerate() {
            each[4 * square + first] = quad.to_array();
        }
    }
    each
}

/// One quad per lane as four columns.
#[inline(always)]
pub fn from_quads<S: Simd>(simd: S, quads: &[[f32; 4]; LANES]) -> [Floats<S>; 4] {
    if S::f32s::LEN == LANES {
        let [first, second, third, fourth]: &[[f32; LANES]; 4] = cast_ref(quads);
        let (ac_low, bd_low) = floats(simd, first).deinterleave(floats(simd, second));
        let (ac_high, bd_high) = floats(simd, third).deinterleave(floats(simd, fourth));
        let ((a, c), (b, d)) = (ac_low.deinterleave(ac_high), bd_low.deinterleave(bd_high));
        return [a, b, c, d];
    }
    let mut vectors = [splat(simd, 0.0); 4];
    for (first, vector) in vectors.iter_mut().enumerate() {
        *vector = joined([
            Quad::load_array_ref(simd, &quads[first]),
            Quad::load_array_ref(simd, &quads[first + 4]),
            Quad::load_array_ref(simd, &quads[first + 8]),
            Quad::load_array_ref(simd, &quads[first + 12]),
        ]);
    }
    transpose_squares(vectors)
}

/// Sixteen columns as one row per lane, or the reverse.
#[inline(always)]
pub fn to_rows<S: Simd>(columns: [Floats<S>; LANES]) -> [Floats<S>; LANES] {
    // The 4 x 4 squares trade places, and then each is transposed where it is.
    let mut rows = columns;
    for row in 0..4 {
        let [upper_even, upper_odd] = unzip_quads(columns[row], columns[row + 4]);
        let [lower_even, lower_odd] = unzip_quads(columns[row + 8], columns[row + 12]);
        [rows[row], rows[row + 8]] = unzip_quads(upper_even, lower_even);
        [rows[row + 4], rows[row + 12]] = unzip_quads(upper_odd, lower_odd);
    }
    for squares in rows.as_chunks_mut().0 {
        *squares = transpose_squares(*squares);
    }
    rows
}

/// Transposes each of the four 4 x 4 squares that lie side by side.
#[inline(always)]
fn transpose_squares<S: Simd>([a, b, c, d]: [Floats<S>; 4]) -> [Floats<S>; 4] {
    let ([ac_low, ac_high], [bd_low, bd_high]) = (zip_in_quads(a, c), zip_in_quads(b, d));
    let ([first, second], [third, fourth]) =
        (zip_in_quads(ac_low, bd_low), zip_in_quads(ac_high, bd_high));
    [first, second, third, fourth]
}

/// Interleaves each quad with the other vector's.
#[inline(always)]
fn zip_in_quads<S: Simd>(a: Floats<S>, b: Floats<S>) -> [Floats<S>; 2] {
    #[cfg(target_arch = "x86_64")]
    if let Some(zipped) = x86::zip_in_quads(a, b) {
        return zipped;
    }
    let (mut low, mut high) = (quads(a), quads(b));
    for (low, high) in low.iter_mut().zip(&mut high) {
        (*low, *high) = low.interleave(*high);
    }
    [joined(low), joined(high)]
}

/// The even quads of both, and the odd ones.
#[inline(always)]
fn unzip_quads<S: Simd>(a: Floats<S>, b: Floats<S>) -> [Floats<S>; 2] {
    #[cfg(target_arch = "x86_64")]
    if let Some(unzipped) = x86::unzip_quads(a, b) {
        return unzipped;
    }
    let (a, b) = (quads(a), quads(b));
    [joined([a[0], a[2], b[0], b[2]]), joined([a[1], a[3], b[1], b[3]])]
}

#[inline(always)]
fn quads<S: Simd>(vector: Floats<S>) -> [Quad<S>; 4] {
    let (low, high) = vector.split();
    let ((a, b), (c, d)) = (low.split(), high.split());
    [a, b, c, d]
}

#[inline(always)]
fn joined<S: Simd>([a, b, c, d]: [Quad<S>; 4]) -> Floats<S> {
    a.combine(b).combine(c.combine(d))
}
