//! The orb's attack: it backs off, dashes to a circle, and blasts there.

use super::prelude::*;
use crate::enemies::columns::mode;

parameters! {
    pub struct Tuning {
        /// The radius of the blast.
        blast_radius: Pixels = 32.0,
        /// How far it backs off in the windup.
        retreat: Pixels(0.0, 1000.0) = 15.0,
        /// The longest dash.
        dash_length: Pixels(0.0, 5000.0) = 50.0,
        /// How long the dash takes.
        dash_time: Seconds(0.0, 60.0) = 0.25,
        /// It lands at most this share of the blast radius past the ship.
        overshoot: Factor = 0.5,
    }
}

/// The crowd may nudge it after its aim locks, and a graze should not stop the dash.
const DASH_RADIUS_SHARE: f32 = 0.75;

pub struct Pounce;

impl Machine for Pounce {
    fn hit_kind(&self) -> HitKind {
        HitKind::BLAST
    }

    fn announce(&self, act: &mut Act) {
        let dash = act.subticks(act.attack.spec.own::<Tuning>().dash_time);
        act.attack.warning = Countdown::new(act.attack.timer.total + dash);
        act.set_flag(ForecastFlags::TRACKING, true);
        act.arena.enemies.body_mut(act.row).set_mode(mode::SQUASHES, true);
        self.wind_up(act);
    }

    fn wind_up(&self, act: &mut Act) {
        let tuning: Tuning = act.attack.spec.own();
        let (position, radius) = (act.position(), act.arena.enemies.body(act.row).radius);
        act.attack.aim = act.target();
        act.turn_to_aim();
        let past_ship = position.distance(act.attack.aim) + tuning.overshoot * tuning.blast_radius;
        let dash = act.attack.heading * min(tuning.dash_length, past_ship);
        act.show_circle(
            position + dash * act.arena.free_share(act.row, dash, radius),
            tuning.blast_radius,
        );
        act.attack.forecast.origin = position;
        let backward = act.attack.heading * (-tuning.retreat / act.attack.spec.common.windup);
        act.drive(Steering::Cruise(backward), Facing::Ship);
    }

    fn release(&self, act: &mut Act) -> Option<i32> {
        act.attack.forecast.origin = act.position();
        act.anchor(Facing::Locked);
        act.face_heading();
        Some(act.attack.warning.total - act.attack.timer.total)
    }

    fn carry_out(&self, act: &mut Act) {
        let (circle, landed) = (act.attack.forecast, act.attack.timer.is_over());
        let to = if landed {
            circle.start
        } else {
            circle.origin + (circle.start - circle.origin) * act.attack.timer.progress()
        };
        act.dash(to, act.arena.enemies.body(act.row).radius * DASH_RADIUS_SHARE);
        if landed {
            act.arena.enemies.body_mut(act.row).set_velocity(Vec2::ZERO);
            act.emit(EventKind::BLAST, circle.start, circle.start, circle.radius);
            act.hit_outward(act.ships_in_forecast(), circle.start);
        }
    }
}
