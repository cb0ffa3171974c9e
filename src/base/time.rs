//! The fixed tick. Time is kept in integers, so that it never drifts.

use serde::{Deserialize, Serialize};

/// Host time per tick. Divisible by 1 to 16, so common display rates add up exactly.
pub const CLOCK_UNITS_PER_TICK: u32 = 720_720;

/// Timers count in this fraction of a tick, which lets them carry remainders.
pub const SUBTICKS: i32 = 5040;

/// The longest timer in seconds. Two of them at 240 Hz still fit an `i32` of subticks.
pub const LONGEST_DURATION: f64 = 600.0;

/// The most that `attack_speed` counts for. At this, every cooldown ends in a few ticks anyway.
pub const FASTEST_COOLDOWN: f32 = 4000.0;

/// A world stops here, which leaves room above it for alarms: 414 days at 60 Hz.
pub const LAST_TICK: u32 = i32::MAX as u32;

/// An alarm that never rings.
pub const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Clock {
    pub tick_rate: u32,
    /// Ticks run so far, counting the one under way.
    pub tick: u32,
    /// How far the world is ahead of the host, in clock units; always under one tick.
    pub lead: u32,
}

impl Clock {
    /// Seconds per tick.
    pub fn dt(&self) -> f32 {
        1.0 / self.tick_rate as f32
    }

    /// `seconds`, at most [`LONGEST_DURATION`], as a timer value.
    pub fn subticks(&self, seconds: f32) -> i32 {
        (f64::from(seconds) * f64::from(self.tick_rate * SUBTICKS as u32) + 0.5) as i32
    }

    /// The seconds until the tick at which a timer of `subticks` ends.
    pub fn seconds_until(&self, subticks: i32) -> f32 {
        (subticks.max(0) as u32).div_ceil(SUBTICKS as u32) as f32 / self.tick_rate as f32
    }

    /// The first tick that is at least `seconds` from now.
    pub fn tick_after(&self, seconds: f32) -> u32 {
        // The allowance keeps 0.1f32, which is a hair over 6 ticks, from counting as 7.
        let ticks = libm::ceil(f64::from(seconds) * f64::from(self.tick_rate) - 1e-3);
        self.tick.saturating_add(ticks as u32).min(NEVER - 1)
    }

    /// The share of the last tick that the host has not reached yet.
    pub fn lag(&self) -> f32 {
        self.lead as f32 / CLOCK_UNITS_PER_TICK as f32
    }

    /// Adds host time, and returns how many ticks are due.
    pub fn catch_up(&mut self, seconds: f32) -> u32 {
        let per_second = f64::from(self.tick_rate * CLOCK_UNITS_PER_TICK);
        let units = (f64::from(seconds) * per_second + 0.5) as u32;
        let ticks = units.saturating_sub(self.lead).div_ceil(CLOCK_UNITS_PER_TICK);
        self.lead = self.lead + ticks * CLOCK_UNITS_PER_TICK - units;
        ticks
    }

    /// Motion runs in this many steps a tick: the crowd shakes in steps longer than 1/60 s.
    pub fn substeps(&self) -> u32 {
        60_u32.div_ceil(self.tick_rate)
    }

    /// Seconds per motion step.
    pub fn step(&self) -> f32 {
        1.0 / (self.tick_rate * self.substeps()) as f32
    }

    /// The length of a motion step in frames of 1/60 s.
    pub fn frames_per_step(&self) -> f32 {
        60.0 / (self.tick_rate * self.substeps()) as f32
    }

    /// A factor per 1/60 s as the factor per motion step.
    pub fn per_step(&self, per_frame: f32) -> f32 {
        libm::powf(per_frame, self.frames_per_step())
    }

    /// The factor per motion step of a friction that leaves the share `k` after a second.
    pub fn friction(&self, k: f32) -> f32 {
        super::math::max(0.0, 1.0 + libm::logf(k) * self.step())
    }
}
