//! A line beam: it follows the ship, locks, and then pulses along its whole length.

use super::prelude::*;

parameters! {
    pub struct Tuning {
        /// The beam's length, where no terrain cuts it short.
        length: Pixels(1.0, 1e4) = 500.0,
        /// Its whole width.
        width: Pixels(0.0, 1e4) = 20.0,
        /// How long it hurts.
        active_time: Seconds = 0.6,
        /// The time between its pulses.
        interval: Seconds(0.02, 600.0) = 0.2,
        /// The share of the windup in which it follows the ship.
        track_share: Factor(0.0, 0.9) = 0.5,
    }
}

pub struct Beam;

fn point(act: &mut Act) {
    act.turn_to_aim();
    act.face_heading();
    let run = act.attack.heading * act.attack.spec.own::<Tuning>().length;
    let forecast = &mut act.attack.forecast;
    forecast.end =
        forecast.start + run * act.arena.terrain.free_share(forecast.start, run, 0.0, Mover::Shot);
}

impl Machine for Beam {
    fn hit_kind(&self) -> HitKind {
        HitKind::BEAM
    }

    fn can_start(&self, _: &AttackSpec, arena: &Arena, row: usize) -> bool {
        arena.ship_in_sight(row)
    }

    fn announce(&self, act: &mut Act) {
        act.attack.forecast.kind = ForecastKind::BEAM;
        act.attack.forecast.half_width = act.attack.spec.own::<Tuning>().width * 0.5;
        act.anchor(Facing::Locked);
        point(act);
    }

    fn wind_up(&self, act: &mut Act) {
        if act.track_for(act.attack.spec.own::<Tuning>().track_share) {
            point(act);
        }
    }

    fn release(&self, act: &mut Act) -> Option<i32> {
        act.emit(EventKind::TRACER, act.attack.forecast.start, act.attack.forecast.end, 0.0);
        Some(act.subticks(act.attack.spec.own::<Tuning>().active_time))
    }

    fn carry_out(&self, act: &mut Act) {
        act.pulse(act.attack.spec.own::<Tuning>().interval, |act, ships| {
            act.hit_along_heading(ships)
        });
    }
}
