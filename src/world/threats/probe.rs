//! The circle and the attacks' timers, as functions of the tick.

use glam::Vec2;

use crate::base::error::{Result, error};
use crate::base::records::{MAX_SHIPS, NO_SHIP, Phase, ThreatQuery};
use crate::base::time::{Clock, LONGEST_DURATION, SUBTICKS};
use crate::base::units::{self, Units};
use crate::combat::attack::{Attack, Countdown};
use crate::space::shape::Area;
use crate::space::ships::Ships;

/// A point that moves in a straight line, in pixels.
#[derive(Clone, Copy)]
pub struct Course {
    pub start: Vec2,
    /// Per tick.
    pub step: Vec2,
}

impl Course {
    #[inline]
    pub fn at(&self, tick: u32) -> Vec2 {
        self.start + self.step * tick as f32
    }
}

/// The first and last tick at which something can hit.
#[derive(Clone, Copy)]
pub struct Span {
    pub first: u32,
    pub last: u32,
}

impl Span {
    /// Of ticks in rising order.
    #[inline]
    pub fn of(mut ticks: impl DoubleEndedIterator<Item = u32>) -> Option<Self> {
        let first = ticks.next()?;
        Some(Self { first, last: ticks.next_back().unwrap_or(first) })
    }

    pub fn union(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }
}

#[derive(Clone, Copy)]
pub struct Probe {
    pub course: Course,
    /// The length of its step.
    pub pace: f32,
    pub radius: f32,
    /// The last tick that counts.
    pub horizon: u32,
    ship: u32,
}

impl Probe {
    pub fn new(query: &ThreatQuery, units: Units, clock: &Clock) -> Result<Self> {
        units::reserved(&query.reserved)?;
        let ship = query.ship;
        if ship as usize >= MAX_SHIPS && ship != NO_SHIP {
            return Err(error!(
                Invalid,
                "ship is {ship}; it must be below {MAX_SHIPS}, or AI_NO_SHIP"
            ));
        }
        let seconds = units::in_range("horizon", query.horizon, 0.0, LONGEST_DURATION as f32)?;
        let step = units.vector("velocity", query.velocity)? * clock.dt();
        // The allowance lets a threat's own `time` serve as a horizon that includes it.
        let ticks = f64::from(seconds) * f64::from(clock.tick_rate) * (1.0 + 1e-6);
        Ok(Self {
            course: Course { start: units.vector("position", query.position)?, step },
            pace: step.length(),
            radius: units.length("radius", query.radius)?,
            horizon: ticks as u32,
            ship,
        })
    }

    #[inline]
    pub fn stands_for(&self, ship: u32) -> bool {
        self.ship == ship
    }

    /// How a ship will move. Any but the circle's own is taken to stay where it is.
    #[inline]
    pub fn course_of(&self, ship: u32, ships: &Ships) -> Course {
        if self.stands_for(ship) {
            self.course
        } else {
            Course { start: ships.last_seen[ship as usize].position, step: Vec2::ZERO }
        }
    }

    /// Whether an attack that hits each ship once has had its turn.
    pub fn was_struck_by(&self, attack: &Attack) -> bool {
        attack.struck.checked_shr(self.ship).is_some_and(|bits| bits & 1 != 0)
    }

    /// How far its edge can get from its starting centre.
    #[inline]
    pub fn reach(&self) -> f32 {
        self.radius + self.pace * self.horizon as f32
    }

    #[inline]
    pub fn may_meet(&self, area: &Area) -> bool {
        area.overlaps(self.course.start, self.reach())
    }

    #[inline]
    pub fn is_in(&self, area: &Area, tick: u32) -> bool {
        tick <= self.horizon && area.overlaps(self.course.at(tick), self.radius)
    }
}

/// The tick at which a timer with this many subticks left ends.
#[inline]
pub fn ending_tick(subticks: i64) -> u32 {
    (subticks.max(1) as u64).div_ceil(SUBTICKS as u64) as u32
}

/// When the attack phase of an attack runs.
#[derive(Clone, Copy)]
pub struct Timetable {
    /// Subticks of that phase so far; negative in the windup.
    elapsed: i64,
}

impl Timetable {
    #[inline]
    pub fn of(attack: &Attack) -> Self {
        let winds_up = attack.phase == Phase::WINDUP;
        Self { elapsed: if winds_up { -attack.timer.left } else { attack.timer.elapsed() }.into() }
    }

    /// The first tick to come at which `subticks` of the phase have passed.
    #[inline]
    pub fn tick_at(self, subticks: i64) -> u32 {
        ending_tick(subticks - self.elapsed)
    }

    /// The ticks of the shots from `fired` to `count` of a series, as far as the horizon.
    pub fn series(
        self,
        fired: u32,
        count: u32,
        interval: i32,
        horizon: u32,
    ) -> impl DoubleEndedIterator<Item = (u32, u32)> + Clone {
        let at_horizon = self.elapsed + i64::from(horizon) * i64::from(SUBTICKS);
        let due = at_horizon.checked_div(interval.into()).map_or(i64::MAX, |shot| shot + 1);
        (fired..due.clamp(0, count.into()) as u32)
            .map(move |shot| (shot, self.tick_at(i64::from(shot) * i64::from(interval))))
    }

    /// The timer of a phase of `total` subticks, at one of its ticks.
    #[inline]
    pub fn timer_at(self, tick: u32, total: i32) -> Countdown {
        let elapsed = self.elapsed + i64::from(tick) * i64::from(SUBTICKS);
        Countdown { left: (i64::from(total) - elapsed) as i32, total }
    }
}

/// The last tick at which an attack aims, if it does so for `share` of its windup and has not locked.
pub fn last_aim(attack: &Attack, share: f32) -> Option<u32> {
    if attack.phase != Phase::WINDUP {
        return None;
    }
    let timer = attack.timer;
    let aims =
        |tick: &i32| Countdown { left: timer.left - tick * SUBTICKS, ..timer }.progress() < share;
    let estimate = ((share * timer.total as f32) as i32 - timer.elapsed()) / SUBTICKS;
    (1..=estimate + 1).rev().find(aims).map(|tick| tick as u32)
}
