//! An attack under way, and the steps that its kind is made of.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::arena::Arena;
use super::outbox::Blow;
use super::spec::AttackSpec;
use crate::base::math::{direction_or, min};
use crate::base::records::{EnemyFlags, Event, EventKind, Forecast, ForecastFlags, HitKind, Phase};
use crate::base::time::{Clock, SUBTICKS};
use crate::enemies::columns::mode;
use crate::motion::intent::{Facing, Steering};
use crate::space::shape::Area;

/// A span of time that runs down, in subticks. It ends at or below zero.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Countdown {
    pub left: i32,
    pub total: i32,
}

impl Countdown {
    pub fn new(total: i32) -> Self {
        Self { left: total, total }
    }

    /// The next span, shortened by however far this one overran.
    pub fn followed_by(self, total: i32) -> Self {
        Self { left: total + self.left.min(0), total }
    }

    #[inline]
    pub fn tick(&mut self) {
        self.left = self.left.max(0) - SUBTICKS;
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.left <= 0
    }

    #[inline]
    pub fn elapsed(&self) -> i32 {
        self.total - self.left
    }

    #[inline]
    pub fn progress(&self) -> f32 {
        if self.is_over() { 1.0 } else { self.elapsed() as f32 / self.total as f32 }
    }

    /// Shows this as the warning of `forecast`.
    #[inline]
    pub fn show(&self, forecast: &mut Forecast, clock: &Clock) {
        (forecast.progress, forecast.time_left) = (self.progress(), clock.seconds_until(self.left));
    }
}

/// It keeps its own copy of the spec, so that retuning cannot change what was announced.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Attack {
    pub phase: Phase,
    pub timer: Countdown,
    /// Until it can hurt, which may be after the windup.
    pub warning: Countdown,
    /// In pixels. It is shown in windup and attack.
    #[serde(with = "crate::base::bytes::record")]
    pub forecast: Forecast,
    /// Where a tracking forecast started a tick ago, for blending.
    pub previous_start: Vec2,
    /// The point that it aims at.
    pub aim: Vec2,
    /// A unit vector along which it goes.
    pub heading: Vec2,
    /// Shots or pulses so far.
    pub shots: u32,
    /// A bit per ship that it has hit, where it hits each once.
    pub struck: u32,
    /// Bullets that it has room set aside for.
    pub bullets_due: u32,
    /// How far the last cooldown overran, which comes off the next.
    pub overrun: i32,
    /// Pixels per second, of a lunge.
    pub speed: f32,
    /// The index of its enemy's behavior, for budgets.
    pub behavior: u32,
    #[serde(with = "crate::base::bytes::record")]
    pub blow: Blow,
    pub spec: AttackSpec,
}

/// An attack together with its enemy and their world.
pub struct Act<'a> {
    pub attack: &'a mut Attack,
    pub arena: &'a mut Arena,
    pub row: usize,
}

/// What makes one kind of attack. The pipeline calls these in order.
pub trait Machine: Sync {
    fn hit_kind(&self) -> HitKind;

    /// Whether it has what it needs, such as a clear line, once the ship is in range.
    fn can_start(&self, _spec: &AttackSpec, _arena: &Arena, _row: usize) -> bool {
        true
    }

    /// How many forecasts it shows, and how many bullets it will fire.
    fn needs(&self, _spec: &AttackSpec) -> Needs {
        Needs { forecasts: 1, bullets: 0, strikes: 0 }
    }

    /// Gives the forecast its shape. It may lengthen the windup and the warning.
    fn announce(&self, act: &mut Act);

    /// Each later tick of the windup but its last, after enemies have moved.
    fn wind_up(&self, _act: &mut Act) {}

    /// The windup is over. Returns the subticks of the attack phase, or `None` if there is none.
    fn release(&self, act: &mut Act) -> Option<i32>;

    /// Each tick of the attack phase, its first and last included. It may end the timer early.
    fn carry_out(&self, _act: &mut Act) {}
}

#[derive(Clone, Copy)]
pub struct Needs {
    pub forecasts: u32,
    pub bullets: u32,
    pub strikes: u32,
}

impl Act<'_> {
    #[inline(always)]
    pub fn position(&self) -> Vec2 {
        self.arena.enemies.body(self.row).position()
    }

    /// Where the hunted ship is, or was last.
    #[inline(always)]
    pub fn target(&self) -> Vec2 {
        self.arena.ship_of(self.row).position
    }

    pub fn subticks(&self, seconds: f32) -> i32 {
        self.arena.clock.subticks(seconds)
    }

    #[inline]
    pub fn set_flag(&mut self, flag: ForecastFlags, on: bool) {
        self.attack.forecast.flags.set(flag, on);
    }

    pub fn show_circle(&mut self, centre: Vec2, radius: f32) {
        let forecast = &mut self.attack.forecast;
        (forecast.start, forecast.end, forecast.radius) = (centre, centre, radius);
    }

    /// Aims at the ship for the first `share` of the windup. Returns whether it still does.
    #[inline]
    pub fn track_for(&mut self, share: f32) -> bool {
        let tracking = self.attack.timer.progress() < share;
        self.set_flag(ForecastFlags::TRACKING, tracking);
        if tracking {
            self.attack.aim = self.target();
        }
        tracking
    }

    /// Points the heading from the enemy at the aim.
    #[inline]
    pub fn turn_to_aim(&mut self) {
        self.attack.heading = direction_or(self.attack.aim - self.position(), self.attack.heading);
    }

    /// Takes the enemy's steering from its behavior, until the attack ends or lets go.
    pub fn drive(&mut self, steering: Steering, facing: Facing) {
        let mut body = self.arena.enemies.body_mut(self.row);
        body.steer(steering, facing, &self.arena.clock);
        body.set_mode(mode::DRIVEN, true);
    }

    /// Stops the enemy dead, and ties it to its place.
    pub fn anchor(&mut self, facing: Facing) {
        self.drive(Steering::HALT, facing);
        let mut body = self.arena.enemies.body_mut(self.row);
        body.set_flag(EnemyFlags::ANCHORED, true);
        body.set_velocity(Vec2::ZERO);
        body.set_knockback(Vec2::ZERO);
    }

    pub fn face_heading(&mut self) {
        self.arena.enemies.body_mut(self.row).set_facing(self.attack.heading);
    }

    /// Moves an anchored enemy toward `to`, as far as terrain lets a circle of `radius`.
    /// Returns whether it got there.
    pub fn dash(&mut self, to: Vec2, radius: f32) -> bool {
        let (from, share) =
            (self.position(), self.arena.free_share(self.row, to - self.position(), radius));
        let to = if share < 1.0 { from + (to - from) * share } else { to };
        self.arena.enemies.move_to(self.row, to);
        self.arena
            .enemies
            .body_mut(self.row)
            .set_velocity((to - from) * self.arena.clock.tick_rate as f32);
        share >= 1.0
    }

    /// The attack phase's length for `count` shots, the first at once.
    pub fn series(&self, count: f32, interval: f32) -> i32 {
        self.subticks(interval).saturating_mul(count as i32 - 1).min(i32::MAX / 2)
    }

    /// Counts a shot of such a series, if one is due.
    #[inline]
    pub fn next_shot(&mut self, count: u32, interval: f32) -> bool {
        let due_at = i64::from(self.attack.shots) * i64::from(self.subticks(interval));
        let due = self.attack.shots < count && due_at <= self.attack.timer.elapsed().into();
        self.attack.shots += u32::from(due);
        due
    }

    /// Hits the ships in the forecast at once and then every `interval` of the attack phase.
    pub fn pulse(&mut self, interval: f32, mut hit: impl FnMut(&mut Self, u32)) {
        let pulses =
            (self.attack.timer.total as u32).div_ceil(self.subticks(interval) as u32).max(1);
        while self.next_shot(pulses, interval) {
            hit(self, self.ships_in_forecast());
        }
    }

    /// The share of the attack phase that had passed a tick ago, and now.
    pub fn swept_shares(&self) -> (f32, f32) {
        let timer = self.attack.timer;
        let before = (timer.elapsed() - SUBTICKS).max(0) as f32 / timer.total.max(1) as f32;
        (min(before, 1.0), timer.progress())
    }

    /// A bit for each ship that can be hit and overlaps the forecast.
    pub fn ships_in_forecast(&self) -> u32 {
        self.arena.ships_in(&Area::of(&self.attack.forecast))
    }

    /// Of those, the ones in `part` that it has not hit yet, which it now counts as hit.
    pub fn newly_struck(&mut self, part: &Area) -> u32 {
        let ships = self.arena.ships_in(part) & !self.attack.struck;
        let ships = if ships == 0 { 0 } else { ships & self.ships_in_forecast() };
        self.attack.struck |= ships;
        ships
    }

    pub fn hit_outward(&mut self, ships: u32, centre: Vec2) {
        self.arena.hit_outward(ships, &self.attack.blow, centre, self.attack.heading);
    }

    pub fn hit_along_heading(&mut self, ships: u32) {
        for ship in crate::base::math::set_bits(ships) {
            self.arena.hit(ship, &self.attack.blow, self.attack.heading);
        }
    }

    /// Reports something that goes from `position` to `end`.
    pub fn emit(&mut self, kind: EventKind, position: Vec2, end: Vec2, value: f32) {
        self.arena.outbox.emit(Event {
            position,
            end,
            value,
            ..self.arena.event_about(self.row, kind)
        });
    }
}
