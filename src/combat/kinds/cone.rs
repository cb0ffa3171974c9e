//! A cone sweep: a wedge is shown, and then a blade crosses it from edge to edge.

use super::prelude::*;

parameters! {
    pub struct Tuning {
        /// How far the wedge reaches from the enemy's centre.
        reach: Pixels(1.0, 1e5) = 140.0,
        /// The wedge's whole opening.
        angle: Degrees(1.0, 360.0) = 90.0,
        /// How long the blade takes to cross it; with 0 it all hits at once.
        active_time: Seconds = 0.25,
        /// The share of the windup in which the wedge follows the ship.
        track_share: Factor(0.0, 0.9) = 0.3,
    }
}

pub struct Cone;

fn point(act: &mut Act) {
    act.turn_to_aim();
    act.face_heading();
    let forecast = &mut act.attack.forecast;
    forecast.end = forecast.start + act.attack.heading * forecast.radius;
}

impl Machine for Cone {
    fn hit_kind(&self) -> HitKind {
        HitKind::CONE
    }

    fn announce(&self, act: &mut Act) {
        let tuning: Tuning = act.attack.spec.own();
        let forecast = &mut act.attack.forecast;
        forecast.kind = ForecastKind::CONE;
        (forecast.radius, forecast.half_angle) = (tuning.reach, tuning.angle.to_radians() * 0.5);
        act.anchor(Facing::Locked);
        point(act);
    }

    fn wind_up(&self, act: &mut Act) {
        if act.track_for(act.attack.spec.own::<Tuning>().track_share) {
            point(act);
        }
    }

    fn release(&self, act: &mut Act) -> Option<i32> {
        Some(act.subticks(act.attack.spec.own::<Tuning>().active_time))
    }

    fn carry_out(&self, act: &mut Act) {
        let (wedge, (from, to)) = (act.attack.forecast, act.swept_shares());
        let middle = act.attack.heading.rotate(unit((from + to - 1.0) * wedge.half_angle));
        let ships = act.newly_struck(&Area::cone(
            wedge.start,
            middle,
            (to - from) * wedge.half_angle,
            wedge.radius,
        ));
        act.hit_outward(ships, wedge.start);
    }
}
