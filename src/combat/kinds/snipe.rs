//! The sniper's attack: a dot follows the ship, and as it ends one fast bullet flies through terrain.

use super::prelude::*;
use crate::base::records::BulletFlags;
use crate::combat::bullets::{Flight, Payload};

parameters! {
    pub struct Tuning {
        /// The radius of the dot.
        dot_radius: Pixels = 8.0,
        /// The bullet's speed.
        bullet_speed: PixelsPerSecond(1.0, 1e5) = 800.0,
        /// Its radius.
        bullet_radius: Pixels(0.0, 1000.0) = 5.0,
        /// How far it flies.
        bullet_range: Pixels(1.0, 1e4) = 700.0,
    }
}

pub struct Snipe;

impl Tuning {
    /// Its bullet, not yet aimed.
    pub fn flight(&self) -> Flight {
        Flight {
            speed: self.bullet_speed,
            final_speed: self.bullet_speed,
            range: self.bullet_range,
            radius: self.bullet_radius,
            flags: BulletFlags::SNIPER.bits(),
            ..Flight::default()
        }
    }
}

impl Machine for Snipe {
    fn hit_kind(&self) -> HitKind {
        HitKind::BULLET
    }

    fn needs(&self, _: &AttackSpec) -> Needs {
        Needs { forecasts: 1, bullets: 1, strikes: 0 }
    }

    fn announce(&self, act: &mut Act) {
        act.attack.forecast.kind = ForecastKind::SNIPER_DOT;
        act.set_flag(ForecastFlags::TRACKING, true);
        // Publishing keeps the dot on the ship from here on.
        act.show_circle(act.target(), act.attack.spec.own::<Tuning>().dot_radius);
    }

    fn release(&self, act: &mut Act) -> Option<i32> {
        let (muzzle, heading) = (act.position(), act.arena.heading_to_ship(act.row));
        let flight = act.attack.spec.own::<Tuning>().flight().aimed(muzzle, heading);
        act.attack.bullets_due -= 1;
        act.arena.bullets.launch(flight, Payload { blow: act.attack.blow, bounces: 0, credit: 0 });
        act.emit(EventKind::FIRED, muzzle, act.target(), 0.0);
        None
    }
}
