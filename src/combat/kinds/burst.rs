//! Bullets behind arrows: the shooter's aimed burst and, with more arms, fans, rings and spirals.

use super::prelude::*;
use crate::base::records::{BulletFlags, Forecast, ForecastId};
use crate::combat::attack::Attack;
use crate::combat::bullets::{BULLET_CORE, Flight, Payload, state};
use crate::combat::outbox::Blow;
use crate::enemies::columns::mode;

parameters! {
    pub struct Tuning {
        /// How many volleys it fires.
        shots: Count = 12.0,
        /// The time between volleys.
        interval: Seconds(0.0, 10.0) = 0.06,
        /// Bullets per volley. Each has an arrow of its own.
        arms: Count(1.0, 360.0) = 1.0,
        /// The angle that the arms fan over; 360 makes a ring.
        spread: Degrees = 0.0,
        /// How far the arms turn after each volley, which makes a spiral.
        spin: Degrees(-360.0, 360.0) = 0.0,
        /// The share of the windup in which the aim follows the ship.
        track_share: Factor(0.0, 1.0) = 0.8,
        /// A bullet leaves within this angle of its arrow.
        scatter: Degrees(0.0, 45.0) = 4.0,
        /// A bullet leaves within this distance of its arrow's side.
        sideways: Pixels(0.0, 1000.0) = 10.0,
        /// Speed that each volley gives a pushable shooter, backward.
        recoil: PixelsPerSecond = 8.0,
        /// If set, it stands this long after the last volley, then slides back at `recoil` in recovery.
        fire_pause: Seconds(0.0, 10.0) = 0.0,
        /// A bullet's full speed.
        bullet_speed: PixelsPerSecond(1.0, 1e5) = 210.0,
        /// Its speed at first, as a multiple of that. Above 1, it slows down.
        start_speed_share: Factor = 0.06,
        /// How long it takes to reach its full speed.
        acceleration_time: Seconds = 0.4,
        /// Its radius.
        bullet_radius: Pixels(0.0, 1000.0) = 3.0,
        /// It is harmless until it has flown this far.
        arm_distance: Pixels = 18.0,
        /// The least distance that it flies.
        bullet_range: Pixels(1.0, 1e4) = 208.0,
        /// It flies up to this share further, at random.
        range_variance: Factor(0.0, 10.0) = 0.4,
        /// How fast it curves to one side.
        turn_rate: RadiansPerSecond(-12.0, 12.0) = 0.0,
        /// How fast it can turn toward the ship.
        homing_rate: RadiansPerSecond(0.0, 12.0) = 0.0,
        /// How many times it bounces off terrain.
        bounces: Count(0.0, 1000.0) = 0.0,
    }
}

pub struct Burst;

impl Tuning {
    /// The direction of one arm in one volley, when the aim is along `heading`.
    #[inline]
    pub fn direction(&self, heading: Vec2, volley: u32, arm: u32) -> Vec2 {
        let fanned = if self.spread >= 360.0 {
            arm as f32 / self.arms
        } else if self.arms > 1.0 {
            arm as f32 / (self.arms - 1.0) - 0.5
        } else {
            0.0
        };
        let degrees = fanned * self.spread + volley as f32 * self.spin;
        if degrees == 0.0 { heading } else { heading.rotate(unit(degrees.to_radians())) }
    }

    pub fn longest_flight(&self) -> f32 {
        self.bullet_range * (1.0 + self.range_variance)
    }

    /// The bullet that flies furthest, not yet aimed.
    #[inline]
    pub fn flight(&self) -> Flight {
        let share = if self.acceleration_time > 0.0 { self.start_speed_share } else { 1.0 };
        Flight {
            speed: self.bullet_speed * share,
            final_speed: self.bullet_speed,
            acceleration: self.bullet_speed * (1.0 - share).abs()
                / max(self.acceleration_time, 1e-3),
            range: self.longest_flight(),
            radius: self.bullet_radius,
            arm_distance: self.arm_distance,
            turn_rate: self.turn_rate,
            homing_rate: self.homing_rate,
            flags: BulletFlags::BURST.bits(),
            ..Flight::default()
        }
    }
}

/// The arrows of a burst whose shooter is at `origin`. They point where the next volley will go.
#[inline]
pub fn arrows(attack: &Attack, origin: Vec2) -> impl Iterator<Item = Forecast> {
    let tuning: Tuning = attack.spec.own();
    let heading = direction_or(attack.aim - origin, attack.heading);
    (0..tuning.arms as u32).map(move |arm| Forecast {
        id: ForecastId(attack.forecast.id.0 + u64::from(arm)),
        start: origin,
        end: origin + tuning.direction(heading, attack.shots, arm) * tuning.longest_flight(),
        origin,
        ..attack.forecast
    })
}

impl Machine for Burst {
    fn hit_kind(&self) -> HitKind {
        HitKind::BULLET
    }

    fn can_start(&self, _: &AttackSpec, arena: &Arena, row: usize) -> bool {
        arena.ship_in_sight(row)
    }

    fn needs(&self, spec: &AttackSpec) -> Needs {
        let Tuning { arms, shots, .. } = spec.own();
        Needs { forecasts: arms as u32, bullets: (arms * shots) as u32, strikes: 0 }
    }

    fn announce(&self, act: &mut Act) {
        let tuning: Tuning = act.attack.spec.own();
        let forecast = &mut act.attack.forecast;
        forecast.kind = ForecastKind::SHOOTER_ARROW;
        (forecast.half_width, forecast.radius) = (tuning.sideways, tuning.bullet_radius);
        act.attack.blow.damage /= tuning.shots;
    }

    fn wind_up(&self, act: &mut Act) {
        act.track_for(act.attack.spec.own::<Tuning>().track_share);
    }

    fn release(&self, act: &mut Act) -> Option<i32> {
        let tuning: Tuning = act.attack.spec.own();
        act.set_flag(ForecastFlags::TRACKING, tuning.spin != 0.0);
        Some(act.series(tuning.shots, tuning.interval) + act.subticks(tuning.fire_pause))
    }

    fn carry_out(&self, act: &mut Act) {
        let tuning: Tuning = act.attack.spec.own();
        let pushable = act.arena.enemies.body(act.row).has(mode::PUSHABLE);
        let recoil = if pushable { tuning.recoil } else { 0.0 };
        while act.next_shot(tuning.shots as u32, tuning.interval) {
            act.turn_to_aim();
            (0..tuning.arms as u32).for_each(|arm| fire(act, &tuning, arm));
            let velocity = act.arena.enemies.body(act.row).velocity();
            act.arena
                .enemies
                .body_mut(act.row)
                .set_velocity(velocity - act.attack.heading * recoil);
        }
        if tuning.fire_pause > 0.0 && act.attack.shots == tuning.shots as u32 {
            let recoil = if act.attack.timer.is_over() { recoil } else { 0.0 };
            act.drive(Steering::Cruise(act.attack.heading * -recoil), Facing::Locked);
        }
    }
}

fn fire(act: &mut Act, tuning: &Tuning, arm: u32) {
    let arrow = tuning.direction(act.attack.heading, act.attack.shots - 1, arm);
    let random = &mut act.arena.random;
    let heading = arrow.rotate(unit(random.around_zero(tuning.scatter).to_radians()));
    let aside = arrow.perp() * random.around_zero(tuning.sideways);
    let range = random.between(tuning.bullet_range, tuning.longest_flight());
    // The muzzle stays on the shooter's side of any wall.
    let muzzle = act.position()
        + aside
            * act.arena.terrain.free_share(act.position(), aside, 2.0 * BULLET_CORE, Mover::Shot);
    let mut flight = Flight { range, ..tuning.flight() }.aimed(muzzle, heading);
    flight.flags |= act.attack.forecast.ship << state::SHIP_SHIFT;
    let blow =
        Blow { forecast: ForecastId(act.attack.forecast.id.0 + u64::from(arm)), ..act.attack.blow };
    act.attack.bullets_due -= 1;
    act.arena.bullets.launch(flight, Payload { blow, bounces: tuning.bounces as u32, credit: 0 });
    act.emit(EventKind::FIRED, muzzle, muzzle + heading * range, 0.0);
}
