//! The charger's attack: it locks its aim, shows a bar, and runs down it.

use super::prelude::*;

parameters! {
    pub struct Tuning {
        /// The bar's length, where no terrain cuts it short.
        length: Pixels(1.0, 5000.0) = 300.0,
        /// The lunge's speed, as a multiple of the enemy's.
        lunge_speed: Factor(0.1, 100.0) = 6.3,
        /// However the enemy is slowed, the lunge takes it to have this share of its type's speed.
        least_speed_share: Factor(0.0, 1.0) = 0.1,
    }
}

/// Pixels per second. Even a type with no speed must finish its lunge.
const SLOWEST: f32 = 20.0;
/// The bar already ends at terrain, so only new terrain should stop the body.
const TERRAIN_SLACK: f32 = 0.1;

pub struct Lunge;

impl Machine for Lunge {
    fn hit_kind(&self) -> HitKind {
        HitKind::LUNGE
    }

    fn can_start(&self, _: &AttackSpec, arena: &Arena, row: usize) -> bool {
        let radius = arena.enemies.body(row).radius;
        let gap = arena.offset_to_ship(row).length() - radius - arena.ship_of(row).radius;
        arena.free_share(row, arena.heading_to_ship(row) * max(gap, 1.0), radius) >= 1.0
    }

    fn announce(&self, act: &mut Act) {
        let tuning: Tuning = act.attack.spec.own();
        let (body, details) =
            (act.arena.enemies.body(act.row), &act.arena.enemies.details[act.row]);
        let least = details.type_speed * tuning.least_speed_share;
        let speed = max(body.speed * act.arena.knobs.speed_scale, least) * tuning.lunge_speed;
        act.attack.speed = max(speed, SLOWEST);

        let run = act.attack.heading * tuning.length;
        let forecast = &mut act.attack.forecast;
        forecast.kind = ForecastKind::CHARGER_BAR;
        forecast.end = forecast.start + run * act.arena.free_share(act.row, run, body.radius);
        forecast.radius = body.radius;
        act.anchor(Facing::Locked);
        act.face_heading();
    }

    fn release(&self, act: &mut Act) -> Option<i32> {
        act.arena.enemies.body_mut(act.row).set_flag(EnemyFlags::DANGEROUS, true);
        let length = act.attack.forecast.start.distance(act.attack.forecast.end);
        Some(act.subticks(length / act.attack.speed))
    }

    fn carry_out(&self, act: &mut Act) {
        let (bar, from) = (act.attack.forecast, act.position());
        let to = if act.attack.timer.is_over() {
            bar.end
        } else {
            bar.start + (bar.end - bar.start) * act.attack.timer.progress()
        };
        if !act.dash(to, bar.radius - TERRAIN_SLACK) {
            act.attack.timer.left = 0;
        }
        let ships = act.newly_struck(&Area::rounded(from, act.position(), 0.0, bar.radius));
        act.hit_along_heading(ships);
        if act.attack.timer.is_over() {
            let mut body = act.arena.enemies.body_mut(act.row);
            body.set_flag(EnemyFlags::DANGEROUS, false);
            body.set_velocity(Vec2::ZERO);
        }
    }
}
