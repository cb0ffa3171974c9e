//! The mortar's attack: a circle leads the ship, then a shell flies to it. More shells make a barrage.

use super::prelude::*;
use crate::base::records::{Forecast, ForecastId};
use crate::combat::outbox::Blow;
use crate::combat::strikes::Strike;

parameters! {
    pub struct Tuning {
        /// The radius of each blast.
        blast_radius: Pixels = 28.0,
        /// How long a shell flies.
        fuse: Seconds(0.05, 300.0) = 6.6,
        /// The circle leads the ship by its velocity over this share of the fuse.
        lead_share: Factor = 0.5,
        /// How many shells it launches. The circles after the first appear at the launch.
        shells: Count(1.0, 200.0) = 1.0,
        /// Those fall within this distance of the first.
        barrage_radius: Pixels = 120.0,
        /// Each lands this long after the one before.
        interval: Seconds(0.0, 2.0) = 0.15,
        /// The lead is at most this share of the attack's `range`, which keeps a fast ship's circle on screen.
        lead_limit: Factor = 0.5,
    }
}

pub struct Shell;

/// From a ship that moves at `velocity` to the centre of the circle.
pub fn lead(spec: &AttackSpec, velocity: Vec2) -> Vec2 {
    let Tuning { fuse, lead_share, lead_limit, .. } = spec.own();
    (velocity * (fuse * lead_share)).clamp_length_max(spec.common.range * lead_limit)
}

impl Machine for Shell {
    fn hit_kind(&self) -> HitKind {
        HitKind::STRIKE
    }

    fn needs(&self, spec: &AttackSpec) -> Needs {
        let shells = spec.own::<Tuning>().shells as u32;
        Needs { forecasts: shells, bullets: 0, strikes: shells }
    }

    fn announce(&self, act: &mut Act) {
        let fuse = act.subticks(act.attack.spec.own::<Tuning>().fuse);
        act.attack.warning = Countdown::new(act.attack.timer.total + fuse);
        act.set_flag(ForecastFlags::TRACKING, true);
        self.wind_up(act);
    }

    fn wind_up(&self, act: &mut Act) {
        let centre = act.target() + lead(&act.attack.spec, act.arena.ship_of(act.row).velocity);
        act.show_circle(centre, act.attack.spec.own::<Tuning>().blast_radius);
        act.attack.forecast.origin = act.position();
    }

    fn release(&self, act: &mut Act) -> Option<i32> {
        let tuning: Tuning = act.attack.spec.own();
        let first = Forecast {
            origin: act.position(),
            flags: ForecastFlags::IN_FLIGHT,
            ..act.attack.forecast
        };
        // Other shells may have taken the room that this attack found when it started.
        act.arena.strikes.try_reserve(tuning.shells as usize).ok()?;
        for shell in 0..tuning.shells as u32 {
            let (mut forecast, mut warning) = (first, act.attack.warning);
            if shell > 0 {
                let random = &mut act.arena.random;
                forecast.id = ForecastId(first.id.0 + u64::from(shell));
                forecast.start +=
                    random.direction() * (tuning.barrage_radius * random.fraction().sqrt());
                forecast.end = forecast.start;
                warning =
                    Countdown::new(act.subticks(tuning.fuse + shell as f32 * tuning.interval));
                warning.show(&mut forecast, &act.arena.clock);
            }
            act.arena.strikes.push(Strike {
                forecast,
                warning,
                blow: Blow { forecast: forecast.id, ..act.attack.blow },
            });
            act.emit(EventKind::FIRED, forecast.origin, forecast.start, forecast.time_left);
        }
        None
    }
}
