//! The field's attack: it plants itself, and a long rectangle round it fades in and then pulses.

use super::prelude::*;
use crate::base::records::Forecast;

parameters! {
    pub struct Tuning {
        /// How far the zone reaches along its length.
        zone_radius: Pixels(1.0, 1e5) = 250.0,
        /// How far it reaches across, as a share of that.
        width_share: Factor(0.01, 1.0) = 0.25,
        /// The radius of its corners.
        corner_radius: Pixels = 12.0,
        /// How long it shows as a preview, before the windup proper.
        plant_time: Seconds(0.0, 300.0) = 0.3,
        /// How long it hurts.
        active_time: Seconds = 3.0,
        /// The time between its pulses.
        interval: Seconds(0.02, 600.0) = 0.3,
    }
}

pub struct Zone;

/// The zone round an enemy, along the axis that is nearer the ship's bearing.
fn zone_of(tuning: &Tuning, arena: &Arena, row: usize, forecast: Forecast) -> Forecast {
    let (centre, bearing) = (arena.enemies.body(row).position(), arena.offset_to_ship(row).abs());
    let across = tuning.zone_radius * tuning.width_share;
    let radius = min(tuning.corner_radius, across);
    let half =
        if bearing.x >= bearing.y { Vec2::X } else { Vec2::Y } * (tuning.zone_radius - radius);
    Forecast {
        kind: ForecastKind::FIELD_ZONE,
        start: centre - half,
        end: centre + half,
        half_width: across - radius,
        radius,
        ..forecast
    }
}

impl Machine for Zone {
    fn hit_kind(&self) -> HitKind {
        HitKind::FIELD
    }

    fn can_start(&self, spec: &AttackSpec, arena: &Arena, row: usize) -> bool {
        Area::of(&zone_of(&spec.own(), arena, row, Forecast::default()))
            .overlaps(arena.ship_of(row).position, 0.0)
    }

    fn announce(&self, act: &mut Act) {
        let tuning: Tuning = act.attack.spec.own();
        act.attack.forecast = zone_of(&tuning, act.arena, act.row, act.attack.forecast);
        act.attack.timer = Countdown::new(act.attack.timer.total + act.subticks(tuning.plant_time));
        act.attack.warning = act.attack.timer;
        act.anchor(Facing::Locked);
    }

    fn wind_up(&self, act: &mut Act) {
        let planting =
            act.attack.timer.elapsed() < act.subticks(act.attack.spec.own::<Tuning>().plant_time);
        act.set_flag(ForecastFlags::PREVIEW, planting);
    }

    fn release(&self, act: &mut Act) -> Option<i32> {
        Some(act.subticks(act.attack.spec.own::<Tuning>().active_time))
    }

    fn carry_out(&self, act: &mut Act) {
        act.pulse(act.attack.spec.own::<Tuning>().interval, |act, ships| {
            act.hit_outward(ships, act.attack.forecast.origin)
        });
        if act.attack.timer.is_over() {
            act.arena.let_go(act.row);
        }
    }
}
