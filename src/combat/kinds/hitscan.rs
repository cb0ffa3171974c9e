//! The gunner's attack: it shows a circle round itself, then shoots the ship while it is inside.

use super::prelude::*;

parameters! {
    pub struct Tuning {
        /// The radius of the circle, which is as far as its shots reach.
        reach: Pixels = 120.0,
        /// How many shots it fires.
        shots: Count = 5.0,
        /// The time between shots.
        interval: Seconds(0.0, 10.0) = 0.15,
    }
}

pub struct Hitscan;

impl Machine for Hitscan {
    fn hit_kind(&self) -> HitKind {
        HitKind::HITSCAN
    }

    fn can_start(&self, _: &AttackSpec, arena: &Arena, row: usize) -> bool {
        arena.ship_in_sight(row)
    }

    fn announce(&self, act: &mut Act) {
        act.show_circle(act.position(), act.attack.spec.own::<Tuning>().reach);
        act.anchor(Facing::Ship);
    }

    fn release(&self, act: &mut Act) -> Option<i32> {
        let tuning: Tuning = act.attack.spec.own();
        Some(act.series(tuning.shots, tuning.interval))
    }

    fn carry_out(&self, act: &mut Act) {
        let tuning: Tuning = act.attack.spec.own();
        while act.next_shot(tuning.shots as u32, tuning.interval) {
            act.attack.aim = act.target();
            act.turn_to_aim();
            let (muzzle, to_ship) = (act.position(), act.arena.offset_to_ship(act.row));
            let free = act.arena.terrain.free_share(muzzle, to_ship, 0.0, Mover::Shot);
            let victim = act.ships_in_forecast() & 1 << act.attack.forecast.ship;
            let end = if victim != 0 && free >= 1.0 {
                act.hit_along_heading(victim);
                act.attack.aim
            } else {
                muzzle + (to_ship * free).clamp_length_max(tuning.reach)
            };
            act.emit(EventKind::TRACER, muzzle, end, 0.0);
        }
        if act.attack.timer.is_over() {
            act.arena.let_go(act.row);
        }
    }
}
