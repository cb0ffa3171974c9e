//! Scalar maths that gives the same bits on every platform.

use glam::Vec2;

/// The golden ratio's share of 2^32. Steps of it spread any run of numbers evenly.
pub const GOLDEN_STEP: u32 = 0x9e37_79b9;

/// The smaller value. Unlike `f32::min`, it treats signed zeros alike everywhere.
#[inline(always)]
pub fn min(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// The larger value. Unlike `f32::max`, it treats signed zeros alike everywhere.
#[inline(always)]
pub fn max(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// Zero for values so small that their products could turn subnormal, where a host's
/// flush-to-zero mode would change the result.
#[inline(always)]
pub fn flush(value: f32) -> f32 {
    if value.abs() < 1e-6 { 0.0 } else { value }
}

/// The unit vector at `angle` radians from the x axis.
pub fn unit(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    Vec2::new(cos, sin)
}

/// `vector` at unit length, or `fallback` if it is too short to have a direction.
#[inline]
pub fn direction_or(vector: Vec2, fallback: Vec2) -> Vec2 {
    let length = vector.length();
    if length > 1e-4 { vector / length } else { fallback }
}

/// The point of the segment from `start` to `end` that is nearest to `point`.
#[inline]
pub fn nearest_on_segment(start: Vec2, end: Vec2, point: Vec2) -> Vec2 {
    let along = end - start;
    let reach = (point - start).dot(along);
    if reach <= 0.0 {
        start
    } else if reach >= along.length_squared() {
        end
    } else {
        start + along * (reach / along.length_squared())
    }
}

/// `floor` as an integer, without the library call that baseline x86-64 needs.
#[inline(always)]
pub fn floor_to_int(value: f32) -> i32 {
    let truncated = value as i32;
    truncated - i32::from(value < truncated as f32)
}

/// The indices of the set bits of `mask`, lowest first.
#[inline(always)]
pub fn set_bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        index
    })
}
