//! The vocabulary of the kernels.
//!
//! Every kernel works on [`LANES`] logical lanes whatever the hardware, and only with operations
//! that IEEE 754 fixes exactly, so all SIMD levels give the same bits. Everything here must be
//! inlined, or it would be compiled without the caller's instruction set.

mod transpose;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::f32::consts::{FRAC_PI_2, PI};
use std::ops::{Add, Mul, Sub};

pub use fearless_simd::prelude::*;
pub use fearless_simd::{Level, dispatch};
use fearless_simd::{f32x4, f32x16, i32x16, mask32x16, u32x16};
use glam::Vec2;

pub use self::transpose::{from_quads, to_quads, to_rows};

pub const LANES: usize = 16;

pub type Floats<S> = f32x16<S>;
pub type Words<S> = u32x16<S>;
pub type Ints<S> = i32x16<S>;
pub type Mask<S> = mask32x16<S>;
/// Four values that belong to one row, for scattering and gathering them at once.
pub type Quad<S> = f32x4<S>;

/// The instruction sets that the kernels can run on. All give the same results.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct SimdLevel {
    name: &'static str,
    pub(crate) level: Level,
}

impl SimdLevel {
    /// Every level that this machine supports, the fastest last.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            ("sse2", best.as_sse2().map(Level::Sse2)),
            ("sse4.2", best.as_sse4_2().map(Level::Sse4_2)),
            ("avx2", best.as_avx2().map(Level::Avx2)),
            ("avx512", best.as_avx512().map(Level::Avx512)),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [("native", Some(best))];
        levels.into_iter().filter_map(|(name, level)| Some(Self { name, level: level? })).collect()
    }

    /// A short name, such as `avx2`.
    pub fn name(&self) -> &'static str {
        self.name
    }
}

/// Starts loading the cache line at `address`, which need not be valid. Stable Rust has this only on x86.
#[inline(always)]
pub fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        fearless_simd::kernel!(
            #[inline(always)]
            fn hint(_sse2: Sse2, address: *const i8) {
                _mm_prefetch::<_MM_HINT_T0>(address);
            }
        );
        if let Some(sse2) = Level::baseline().as_sse2() {
            hint(sse2, address.cast());
        }
    }
    _ = address;
}

#[inline(always)]
pub fn prefetch_span<T>(start: *const T, bytes: usize) {
    for byte in (0..bytes).step_by(64) {
        prefetch(start.wrapping_byte_add(byte));
    }
}

#[inline(always)]
pub fn floats<S: Simd>(simd: S, column: &[f32; LANES]) -> Floats<S> {
    Floats::load_array_ref(simd, column)
}

#[inline(always)]
pub fn words<S: Simd>(simd: S, column: &[u32; LANES]) -> Words<S> {
    Words::load_array_ref(simd, column)
}

#[inline(always)]
pub fn splat<S: Simd>(simd: S, value: f32) -> Floats<S> {
    Floats::splat(simd, value)
}

/// 0, 1, 2 and so on.
#[inline(always)]
pub fn lane_numbers<S: Simd>(simd: S) -> Words<S> {
    words(simd, &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15])
}

/// A bit for each of the first `count` lanes.
#[inline(always)]
pub fn first_lanes(count: usize) -> u32 {
    (1 << count.min(LANES)) - 1
}

#[inline(always)]
pub fn bits<S: Simd>(mask: Mask<S>) -> u32 {
    mask.to_bitmask() as u32
}

/// Writes the `chosen` lanes to the start of `list`, and anything after them. Returns how many.
#[inline(always)]
pub fn pack<S: Simd>(values: Words<S>, chosen: Mask<S>, list: &mut [u32; LANES]) -> usize {
    let lanes = bits(chosen);
    // Narrower processors would spend most of the time joining their parts into one vector.
    match S::u32s::LEN {
        LANES => values.compress(chosen).store_array(list),
        8 => {
            let ((low, high), masks) = (values.split(), values.simd.split_mask32x16(chosen));
            low.compress(masks.0).store_slice(&mut list[..8]);
            high.compress(masks.1)
                .store_slice(&mut list[(lanes as u8).count_ones() as usize..][..8]);
        }
        _ => {
            let mut count = 0;
            for (lane, &value) in values.as_array().iter().enumerate() {
                list[count % LANES] = value;
                count += (lanes >> lane & 1) as usize;
            }
            return count;
        }
    }
    lanes.count_ones() as usize
}

/// The lanes that have any of the bits of `flag`.
#[inline(always)]
pub fn has<S: Simd>(flags: Words<S>, flag: u32) -> Mask<S> {
    (flags & flag).simd_ne(0)
}

/// Processors' min and max differ on NaN and signed zero. Those of x86 are a comparison and a select.
const MIN_IS_SELECT: bool = cfg!(target_arch = "x86_64");

/// Clamps that give the limit for NaN, and for a zero of the other sign.
pub trait FloatLanes<S: Simd>: Sized {
    fn at_most(self, limit: impl SimdInto<Self, S>) -> Self;
    fn at_least(self, limit: impl SimdInto<Self, S>) -> Self;
    /// Clamped to `limit` either side of zero.
    fn within(self, limit: impl SimdInto<Self, S>) -> Self;
    /// Zero where smaller than `least`, so that decaying values never turn subnormal.
    fn flushed(self, least: f32) -> Self;
    /// Zero outside `mask`.
    fn only(self, mask: Mask<S>) -> Self;
}

#[expect(clippy::disallowed_methods, reason = "min and max are used only where they are a select")]
impl<S: Simd> FloatLanes<S> for Floats<S> {
    #[inline(always)]
    fn at_most(self, limit: impl SimdInto<Self, S>) -> Self {
        let limit = limit.simd_into(self.simd);
        if MIN_IS_SELECT { self.min(limit) } else { self.simd_lt(limit).select(self, limit) }
    }

    #[inline(always)]
    fn at_least(self, limit: impl SimdInto<Self, S>) -> Self {
        let limit = limit.simd_into(self.simd);
        if MIN_IS_SELECT { self.max(limit) } else { self.simd_gt(limit).select(self, limit) }
    }

    #[inline(always)]
    fn within(self, limit: impl SimdInto<Self, S>) -> Self {
        let limit: Self = limit.simd_into(self.simd);
        self.at_most(limit).at_least(-limit)
    }

    #[inline(always)]
    fn flushed(self, least: f32) -> Self {
        self.only(self.abs().simd_ge(least))
    }

    #[inline(always)]
    fn only(self, mask: Mask<S>) -> Self {
        mask.select(self, splat(self.simd, 0.0))
    }
}

/// A 2D vector per lane.
#[derive(Clone, Copy)]
pub struct Vectors<S: Simd> {
    pub x: Floats<S>,
    pub y: Floats<S>,
}

impl<S: Simd> Vectors<S> {
    #[inline(always)]
    pub fn load(simd: S, x: &[f32; LANES], y: &[f32; LANES]) -> Self {
        Self { x: floats(simd, x), y: floats(simd, y) }
    }

    #[inline(always)]
    pub fn splat(simd: S, vector: Vec2) -> Self {
        Self { x: splat(simd, vector.x), y: splat(simd, vector.y) }
    }

    #[inline(always)]
    pub fn store(self, x: &mut [f32; LANES], y: &mut [f32; LANES]) {
        self.x.store_array(x);
        self.y.store_array(y);
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> Floats<S> {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn length_squared(self) -> Floats<S> {
        self.dot(self)
    }

    #[inline(always)]
    pub fn length(self) -> Floats<S> {
        self.length_squared().sqrt()
    }

    /// Turned a quarter.
    #[inline(always)]
    pub fn perp(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// `chosen` in the lanes of `mask`, and `self` in the others.
    #[inline(always)]
    pub fn unless(self, mask: Mask<S>, chosen: Self) -> Self {
        Self { x: mask.select(chosen.x, self.x), y: mask.select(chosen.y, self.y) }
    }

    #[inline(always)]
    pub fn only(self, mask: Mask<S>) -> Self {
        Self { x: self.x.only(mask), y: self.y.only(mask) }
    }

    #[inline(always)]
    pub fn flushed(self, least: f32) -> Self {
        Self { x: self.x.flushed(least), y: self.y.flushed(least) }
    }

    /// Each component clamped to `limit` either side of zero.
    #[inline(always)]
    pub fn within(self, limit: f32) -> Self {
        Self { x: self.x.within(limit), y: self.y.within(limit) }
    }

    /// Shortened to `limit` where it is longer.
    #[inline(always)]
    pub fn capped(self, limit: Floats<S>) -> Self {
        let squared = self.length_squared();
        let long = squared.simd_gt(limit * limit);
        if !long.any_true() {
            return self;
        }
        self.unless(long, self * (limit / squared.at_least(1e-12).sqrt()))
    }

    /// The signed angle from this unit vector to `target`, to 0.001 radians; 0 if that is zero.
    #[inline(always)]
    pub fn angle_to(self, target: Self) -> Floats<S> {
        let (along, across) = (self.dot(target), self.perp().dot(target));
        let (run, rise) = (along.abs(), across.abs());
        let slope = (run.at_most(rise) / run.at_least(rise).at_least(1e-9)).flushed(1e-6);
        let square = slope * slope;
        let angle = slope * ((square * 0.079_33 - 0.288_68) * square + 0.995_36);
        let angle = rise.simd_gt(run).select(-angle + FRAC_PI_2, angle);
        let angle = along.simd_lt(0.0).select(-angle + PI, angle);
        across.simd_lt(0.0).select(-angle, angle)
    }

    /// This unit vector turned by `angle`, which is under a radian.
    #[inline(always)]
    pub fn turned(self, angle: Floats<S>) -> Self {
        let square = angle * angle;
        let sin = angle * ((square * (1.0 / 120.0) - 1.0 / 6.0) * square + 1.0);
        let cos = (square * (1.0 / 24.0) - 0.5) * square + 1.0;
        let turned = self * cos + self.perp() * sin;
        // One Newton step keeps the length at 1 without a square root.
        (turned * (turned.length_squared() * -0.5 + 1.5)).flushed(1e-6)
    }
}

impl<S: Simd> Add for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<S: Simd> Sub for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl<S: Simd, F: SimdInto<Floats<S>, S>> Mul<F> for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: F) -> Self {
        let factor: Floats<S> = factor.simd_into(self.x.simd);
        Self { x: self.x * factor, y: self.y * factor }
    }
}

#[inline(always)]
pub fn add_quad<S: Simd>(sum: &mut [f32; 4], quad: Quad<S>) {
    *sum = (Quad::load_array_ref(quad.simd, sum) + quad).to_array();
}

/// An inclusive prefix sum, of a multiple of [`LANES`] counts.
#[inline(always)]
pub fn running_totals<S: Simd>(simd: S, counts: &mut [u32]) {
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

/// The [`LANES`] elements of `values` from `start`.
#[inline(always)]
pub fn window<T>(values: &[T], start: usize) -> &[T; LANES] {
    values[start..start + LANES].try_into().expect("the slice has LANES elements")
}

#[inline(always)]
pub fn window_mut<T>(values: &mut [T], start: usize) -> &mut [T; LANES] {
    (&mut values[start..start + LANES]).try_into().expect("the slice has LANES elements")
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;

    use super::*;

    #[test]
    fn clamps_are_a_comparison_and_a_select_at_every_level() {
        let values = [0.0, -0.0, 1.5, -1.5, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];
        for SimdLevel { name, level } in SimdLevel::available() {
            for (value, limit) in values.into_iter().flat_map(|a| values.map(|b| (a, b))) {
                let clamped = dispatch!(level, simd => {
                    let lanes = splat(simd, black_box(value));
                    [lanes.at_most(limit).to_array(), lanes.at_least(limit).to_array()]
                });
                let expected =
                    [value < limit, value > limit].map(|keep| if keep { value } else { limit });
                assert_eq!(
                    clamped.map(|lanes| lanes.map(f32::to_bits)),
                    expected.map(|one| [one.to_bits(); LANES]),
                    "{value} against {limit} with {name}"
                );
            }
        }
    }
}
