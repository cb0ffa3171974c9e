//! Checks what the host passes, and converts it from the host's units to pixels.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::error::{Result, error};
use super::math::flush;

/// No coordinate, radius or speed may pass this many pixels.
pub const LONGEST_LENGTH: f32 = 1e7;

/// The largest body, in pixels.
pub const LARGEST_RADIUS: f32 = 200.0;

/// The smallest body, in pixels.
pub const SMALLEST_RADIUS: f32 = 0.25;

/// The largest knob or per-enemy scale.
pub const LARGEST_SCALE: f32 = 1e6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Units {
    pub per_pixel: f32,
}

impl Units {
    /// A coordinate or velocity component, in pixels.
    #[inline]
    pub fn coordinate(self, name: &str, value: f32) -> Result<f32> {
        let pixels = value / self.per_pixel;
        if pixels.abs() <= LONGEST_LENGTH {
            Ok(flush(pixels))
        } else {
            Err(bad_coordinate(name, value))
        }
    }

    /// A position or velocity, in pixels.
    #[inline]
    pub fn vector(self, name: &str, value: Vec2) -> Result<Vec2> {
        Ok(Vec2::new(self.coordinate(name, value.x)?, self.coordinate(name, value.y)?))
    }

    /// A radius or distance, in pixels.
    #[inline]
    pub fn length(self, name: &str, value: f32) -> Result<f32> {
        self.coordinate(name, amount(name, value)?)
    }

    /// A list of positions, in pixels.
    pub fn points(self, points: &[Vec2]) -> Result<Vec<Vec2>> {
        let mut pixels = Vec::new();
        pixels.try_reserve_exact(points.len())?;
        for (index, &point) in points.iter().enumerate() {
            let point = self.vector("x or y", point);
            pixels.push(point.map_err(|error| error.in_element("points", index))?);
        }
        Ok(pixels)
    }
}

#[cold]
#[inline(never)]
fn bad_coordinate(name: &str, value: f32) -> crate::Error {
    if value.is_finite() {
        error!(Invalid, "{name} is {value}, beyond the limit of {LONGEST_LENGTH} pixels")
    } else {
        error!(Invalid, "{name} is {value}; it must be finite")
    }
}

/// A finite value that is not negative.
#[inline]
pub fn amount(name: &str, value: f32) -> Result<f32> {
    if value.is_finite() && value >= 0.0 {
        Ok(flush(value))
    } else {
        Err(error!(Invalid, "{name} is {value}; it must be finite and not negative"))
    }
}

/// A value from `low` to `high`.
#[inline]
pub fn in_range(name: &str, value: f32, low: f32, high: f32) -> Result<f32> {
    if (low..=high).contains(&value) {
        Ok(flush(value))
    } else {
        Err(error!(Invalid, "{name} is {value}; it must be from {low} to {high}"))
    }
}

/// A per-enemy scale, where 0 stands for 1.
#[inline]
pub fn scale(name: &str, value: f32) -> Result<f32> {
    let value = in_range(name, value, 0.0, LARGEST_SCALE)?;
    Ok(if value == 0.0 { 1.0 } else { value })
}

/// A direction of any length as a unit vector, or zero if it is zero.
pub fn direction(name: &str, value: Vec2) -> Result<Vec2> {
    if !value.is_finite() {
        return Err(error!(Invalid, "{name} is {value}; it must be finite"));
    }
    let longest = value.abs().max_element();
    Ok(if longest < 1e-20 { Vec2::ZERO } else { (value / longest).map(flush).normalize() })
}

/// A C caller's 0 or 1. Other values are refused, so that later versions can give them a meaning.
pub fn switch(name: &str, value: u32) -> Result<bool> {
    if value > 1 {
        return Err(error!(Invalid, "{name} is {value}; it must be 0 or 1"));
    }
    Ok(value == 1)
}

/// Refuses bits that this version does not know.
#[inline]
pub fn known_flags<F: bitflags::Flags<Bits: std::fmt::LowerHex>>(
    name: &str,
    flags: F,
) -> Result<F> {
    if flags.contains_unknown_bits() {
        return Err(error!(Invalid, "{name} is {:#x}, which has an unknown flag", flags.bits()));
    }
    Ok(flags)
}

/// Refuses reserved words that are not zero, so that later versions can give them a meaning.
#[inline]
pub fn reserved(words: &[u32]) -> Result {
    if words.iter().any(|&word| word != 0) {
        return Err(error!(Invalid, "reserved is not zero; zero the struct before filling it"));
    }
    Ok(())
}

/// Checks a whole batch before any of it is acted on, and names the element at fault.
#[inline]
pub fn check_each<T, U>(name: &str, batch: &[T], check: impl Fn(usize, &T) -> Result<U>) -> Result {
    for (index, element) in batch.iter().enumerate() {
        check(index, element).map_err(|error| error.in_element(name, index))?;
    }
    Ok(())
}
