//! A ring shockwave: a band is shown round the enemy, and then a wave runs outward through it.

use super::prelude::*;

parameters! {
    pub struct Tuning {
        /// The radius of the safe middle.
        inner_radius: Pixels = 60.0,
        /// The width of the band round that.
        band_width: Pixels(1.0, 1e5) = 100.0,
        /// How long the wave takes to cross it; with 0 it all hits at once.
        active_time: Seconds = 0.4,
    }
}

pub struct Shockwave;

impl Machine for Shockwave {
    fn hit_kind(&self) -> HitKind {
        HitKind::SHOCKWAVE
    }

    fn announce(&self, act: &mut Act) {
        let tuning: Tuning = act.attack.spec.own();
        act.show_circle(act.position(), tuning.inner_radius + tuning.band_width);
        act.attack.forecast.kind = ForecastKind::RING;
        act.attack.forecast.inner_radius = tuning.inner_radius;
        act.anchor(Facing::Ship);
    }

    fn release(&self, act: &mut Act) -> Option<i32> {
        act.emit(EventKind::BLAST, act.position(), act.position(), act.attack.forecast.radius);
        Some(act.subticks(act.attack.spec.own::<Tuning>().active_time))
    }

    fn carry_out(&self, act: &mut Act) {
        let (band, (from, to)) = (act.attack.forecast, act.swept_shares());
        let radius_at = |share: f32| band.inner_radius + (band.radius - band.inner_radius) * share;
        let ships = act.newly_struck(&Area::ring(band.start, radius_at(from), radius_at(to)));
        act.hit_outward(ships, band.start);
    }
}
