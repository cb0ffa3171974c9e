//! Shuffles of quads as single wide instructions, which the compiler does not find by itself.
//! Each gives `None` where vectors are one quad wide.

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
pub fn zip_in_quads<S: Simd>(a: Floats<S>, b: Floats<S>) -> Option<[Floats<S>; 2]> {
    let simd = a.simd;
    if let Some(avx512) = simd.level().as_avx512() {
        return Some(from_512(simd, zip_512(avx512, a.into(), b.into())));
    }
    let (avx2, a, b) = (simd.level().as_avx2()?, a.split(), b.split());
    Some(from_256(
        simd,
        zip_256(avx2, a.0.into(), b.0.into()),
        zip_256(avx2, a.1.into(), b.1.into()),
    ))
}

#[inline(always)]
pub fn unzip_quads<S: Simd>(a: Floats<S>, b: Floats<S>) -> Option<[Floats<S>; 2]> {
    let simd = a.simd;
    if let Some(avx512) = simd.level().as_avx512() {
        return Some(from_512(simd, unzip_512(avx512, a.into(), b.into())));
    }
    let (avx2, a, b) = (simd.level().as_avx2()?, a.split(), b.split());
    Some(from_256(
        simd,
        unzip_256(avx2, a.0.into(), a.1.into()),
        unzip_256(avx2, b.0.into(), b.1.into()),
    ))
}

#[inline(always)]
fn from_512<S: Simd>(simd: S, [first, second]: [__m512; 2]) -> [Floats<S>; 2] {
    [first.simd_into(simd), second.simd_into(simd)]
}

#[inline(always)]
fn from_256<S: Simd>(simd: S, low: [__m256; 2], high: [__m256; 2]) -> [Floats<S>; 2] {
    [
        f32x8::simd_from(simd, low[0]).combine(f32x8::simd_from(simd, high[0])),
        f32x8::simd_from(simd, low[1]).combine(f32x8::simd_from(simd, high[1])),
    ]
}
