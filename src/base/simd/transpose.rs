//! Between columns, which kernels compute on, and rows, which records and grids keep.

use super::*;

/// Four columns as one quad per lane.
#[inline(always)]
pub fn to_quads<S: Simd>([a, b, c, d]: [Floats<S>; 4]) -> [[f32; 4]; LANES] {
    let ((ac_low, ac_high), (bd_low, bd_high)) = (a.interleave(c), b.interleave(d));
    let ((first, second), (third, fourth)) =
        (ac_low.interleave(bd_low), ac_high.interleave(bd_high));
    bytemuck::cast([first.to_array(), second.to_array(), third.to_array(), fourth.to_array()])
}

/// One quad per lane as four columns.
#[inline(always)]
pub fn from_quads<S: Simd>(simd: S, quads: &[[f32; 4]; LANES]) -> [Floats<S>; 4] {
    let [first, second, third, fourth]: &[[f32; LANES]; 4] = bytemuck::cast_ref(quads);
    let (ac_low, bd_low) = floats(simd, first).deinterleave(floats(simd, second));
    let (ac_high, bd_high) = floats(simd, third).deinterleave(floats(simd, fourth));
    let ((a, c), (b, d)) = (ac_low.deinterleave(ac_high), bd_low.deinterleave(bd_high));
    [a, b, c, d]
}

/// Sixteen columns as one row per lane, or the reverse.
#[inline(always)]
pub fn to_rows<S: Simd>(columns: [Floats<S>; LANES]) -> [Floats<S>; LANES] {
    let (mut squares, mut rows) = (columns, columns);
    // The 4 x 4 squares trade places, and then each is transposed where it is.
    for row in 0..4 {
        let [upper_even, upper_odd] = unzip_quads(columns[row], columns[row + 4]);
        let [lower_even, lower_odd] = unzip_quads(columns[row + 8], columns[row + 12]);
        [squares[row], squares[row + 8]] = unzip_quads(upper_even, lower_even);
        [squares[row + 4], squares[row + 12]] = unzip_quads(upper_odd, lower_odd);
    }
    for (rows, &[a, b, c, d]) in rows.as_chunks_mut().0.iter_mut().zip(squares.as_chunks().0) {
        let ([ac_low, ac_high], [bd_low, bd_high]) = (zip_in_quads(a, c), zip_in_quads(b, d));
        let ([first, second], [third, fourth]) =
            (zip_in_quads(ac_low, bd_low), zip_in_quads(ac_high, bd_high));
        *rows = [first, second, third, fourth];
    }
    rows
}

/// Interleaves within each quad of lanes, which is twice as quick as across them.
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

/// The compiler does not join the quads' instructions into wide ones by itself.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use fearless_simd::{f32x8, kernel};

    use super::*;

    kernel!(
        #[inline(always)]
        fn zip_512(_avx512: Avx512, a: __m512, b: __m512) -> [__m512; 2] {
            [_mm512_unpacklo_ps(a, b), _mm512_unpackhi_ps(a, b)]
        }
    );

    kernel!(
        #[inline(always)]
        fn zip_256(_avx2: Avx2, a: __m256, b: __m256) -> [__m256; 2] {
            [_mm256_unpacklo_ps(a, b), _mm256_unpackhi_ps(a, b)]
        }
    );

    #[inline(always)]
    pub fn zip_in_quads<S: Simd>(a: Floats<S>, b: Floats<S>) -> Option<[Floats<S>; 2]> {
        let simd = a.simd;
        if let Some(avx512) = simd.level().as_avx512() {
            let [low, high] = zip_512(avx512, a.into(), b.into());
            return Some([low.simd_into(simd), high.simd_into(simd)]);
        }
        let (avx2, a, b) = (simd.level().as_avx2()?, a.split(), b.split());
        let left = zip_256(avx2, a.0.into(), b.0.into());
        let right = zip_256(avx2, a.1.into(), b.1.into());
        Some([
            f32x8::simd_from(simd, left[0]).combine(f32x8::simd_from(simd, right[0])),
            f32x8::simd_from(simd, left[1]).combine(f32x8::simd_from(simd, right[1])),
        ])
    }

    kernel!(
        #[inline(always)]
        fn unzip_512(_avx512: Avx512, a: __m512, b: __m512) -> [__m512; 2] {
            [_mm512_shuffle_f32x4::<0x88>(a, b), _mm512_shuffle_f32x4::<0xdd>(a, b)]
        }
    );

    kernel!(
        #[inline(always)]
        fn unzip_256(_avx2: Avx2, a: __m256, b: __m256) -> [__m256; 2] {
            [_mm256_permute2f128_ps::<0x20>(a, b), _mm256_permute2f128_ps::<0x31>(a, b)]
        }
    );

    #[inline(always)]
    pub fn unzip_quads<S: Simd>(a: Floats<S>, b: Floats<S>) -> Option<[Floats<S>; 2]> {
        let simd = a.simd;
        if let Some(avx512) = simd.level().as_avx512() {
            let [low, high] = unzip_512(avx512, a.into(), b.into());
            return Some([low.simd_into(simd), high.simd_into(simd)]);
        }
        let (avx2, a, b) = (simd.level().as_avx2()?, a.split(), b.split());
        let left = unzip_256(avx2, a.0.into(), a.1.into());
        let right = unzip_256(avx2, b.0.into(), b.1.into());
        Some([
            f32x8::simd_from(simd, left[0]).combine(f32x8::simd_from(simd, right[0])),
            f32x8::simd_from(simd, left[1]).combine(f32x8::simd_from(simd, right[1])),
        ])
    }
}
