//! The life of every attack: windup, attack, recovery, and then the cooldown.

use serde::{Deserialize, Serialize};

use super::arena::Arena;
use super::attack::{Act, Attack, Countdown};
use super::budget::Budget;
use super::outbox::Blow;
use super::spec::AttackSpec;
use crate::base::math::min;
use crate::base::records::{EnemyFlags, EventKind, Forecast, ForecastFlags, Phase};
use crate::base::storage::clone_in_place;
use crate::base::time::{FASTEST_COOLDOWN, SUBTICKS};
use crate::enemies::Enemies;
use crate::enemies::columns::{NONE, mode};

/// In attacks, whose enemies lie far apart.
const PREFETCH_AHEAD: usize = 4;

/// The attacks under way. An enemy has at most one, and each has a living enemy.
#[derive(Default, Serialize, Deserialize)]
pub struct Attacks {
    pub running: Vec<Attack>,
    pub budget: Budget,
}
clone_in_place!(Attacks { running, budget });

impl Attack {
    /// Its enemy's row.
    #[inline]
    pub fn row(&self, enemies: &Enemies) -> usize {
        enemies.slots.tenant_row(self.forecast.source.slot())
    }

    /// Whether its forecast is shown.
    #[inline]
    pub fn is_announced(&self) -> bool {
        self.phase != Phase::RECOVERY
    }
}

impl Attacks {
    /// Starts an attack, unless there is no room for it or for what it will make.
    pub fn start(
        &mut self,
        arena: &mut Arena,
        row: usize,
        spec: &AttackSpec,
        behavior: u32,
    ) -> bool {
        let machine = spec.kind.machine();
        let needs = machine.needs(spec);
        if self.running.try_reserve(1).is_err()
            || arena.strikes.try_reserve(needs.strikes as usize).is_err()
            || !arena.bullets.set_aside(needs.bullets)
        {
            return false;
        }
        let (body, common) = (arena.enemies.body(row), &spec.common);
        let (id, position) = (arena.new_forecast_ids(needs.forecasts), body.position());
        let windup = Countdown::new(arena.clock.subticks(common.windup));
        let mut attack = Attack {
            phase: Phase::WINDUP,
            timer: windup,
            warning: windup,
            forecast: Forecast {
                id,
                source: body.id(),
                type_id: body.kind(),
                ship: body.ship() as u32,
                start: position,
                end: position,
                origin: position,
                ..Forecast::default()
            },
            previous_start: position,
            aim: arena.ship_of(row).position,
            heading: arena.heading_to_ship(row),
            shots: 0,
            struck: 0,
            bullets_due: needs.bullets,
            overrun: (-body.cooldown).max(0),
            speed: 0.0,
            behavior,
            blow: Blow {
                source: body.id(),
                forecast: id,
                type_id: body.kind(),
                kind: machine.hit_kind(),
                damage: common.damage * arena.enemies.details[row].damage_scale,
                knockback: common.knockback,
                shield_multiplier: common.shield_multiplier,
                velocity_scale: common.velocity_scale,
                electric_time: common.electric_time,
                hit_freeze: common.hit_freeze,
            },
            spec: *spec,
        };
        let mut act = Act { attack: &mut attack, arena, row };
        machine.announce(&mut act);
        act.enter(Phase::WINDUP, act.attack.timer);
        // This tick's advance is still to come, and must not count toward the warning.
        attack.timer.left += SUBTICKS;
        attack.warning.left += SUBTICKS;
        arena.enemies.details[row].attack = self.running.len() as u32;
        self.running.push(attack);
        true
    }

    /// Runs every attack for one tick, after enemies have moved.
    pub fn advance(&mut self, arena: &mut Arena) {
        let mut index = 0;
        while index < self.running.len() {
            if let Some(later) = self.running.get(index + PREFETCH_AHEAD) {
                arena.enemies.prefetch_for_attacking(later.row(&arena.enemies));
            }
            let attack = &mut self.running[index];
            let row = attack.row(&arena.enemies);
            match (Act { attack, arena, row }).advance() {
                Some(cooldown) => self.end(arena, row, cooldown),
                None => index += 1,
            }
        }
    }

    /// Breaks off an enemy's attack, if it has one, and restarts its cooldown.
    pub fn cancel(&mut self, arena: &mut Arena, row: usize) {
        if let Some(attack) = self.running.get(arena.enemies.details[row].attack as usize) {
            self.end(arena, row, arena.clock.subticks(attack.spec.common.cooldown));
        }
    }

    /// Forgets the attack of an enemy that is about to go.
    pub fn discard(&mut self, arena: &mut Arena, row: usize) {
        let index = std::mem::replace(&mut arena.enemies.details[row].attack, NONE);
        if index != NONE {
            arena.bullets.give_back(self.running.swap_remove(index as usize).bullets_due);
            if let Some(moved) = self.running.get(index as usize) {
                let row = moved.row(&arena.enemies);
                arena.enemies.details[row].attack = index;
            }
        }
    }

    fn end(&mut self, arena: &mut Arena, row: usize, cooldown: i32) {
        self.discard(arena, row);
        arena.let_go(row);
        let mut body = arena.enemies.body_mut(row);
        body.set_flag(EnemyFlags::DANGEROUS, false);
        body.set_flag(EnemyFlags::MID_ATTACK, *body.mode & mode::ALWAYS_MID_ATTACK != 0);
        body.set_mode(mode::SQUASHES, false);
        body.set_phase(Phase::APPROACH);
        (*body.cooldown, *body.phase_progress, *body.wiggle) = (cooldown, 0.0, 0.0);
        body.wake();
        arena.emit(row, EventKind::PHASE, 0.0);
    }
}

impl Act<'_> {
    /// Returns the cooldown when the attack is over.
    #[inline]
    fn advance(&mut self) -> Option<i32> {
        if self.attack.phase == Phase::RECOVERY {
            return self.recover();
        }
        let machine = self.attack.spec.kind.machine();
        self.attack.timer.tick();
        self.attack.warning.tick();
        self.attack.warning.show(&mut self.attack.forecast, &self.arena.clock);
        if self.attack.phase == Phase::WINDUP {
            self.attack.previous_start = self.attack.forecast.start;
            if !self.attack.timer.is_over() {
                machine.wind_up(self);
                self.wiggle();
                return self.go_on();
            }
            self.set_flag(ForecastFlags::TRACKING | ForecastFlags::PREVIEW, false);
            *self.arena.enemies.body_mut(self.row).wiggle = 0.0;
            let Some(duration) = machine.release(self) else { return self.begin_recovery() };
            self.enter(Phase::ATTACK, self.attack.timer.followed_by(duration));
        }
        self.set_flag(ForecastFlags::ACTIVE, self.attack.warning.is_over());
        machine.carry_out(self);
        if self.attack.timer.is_over() {
            return self.begin_recovery();
        }
        if self.attack.warning.is_over() {
            self.attack.forecast.active_progress = self.attack.timer.progress();
        }
        self.go_on()
    }

    #[inline]
    fn wiggle(&mut self) {
        let (common, timer) = (&self.attack.spec.common, self.attack.timer);
        if common.wiggle_start + common.wiggle_end > 0.0 {
            let reach =
                common.wiggle_start + (common.wiggle_end - common.wiggle_start) * timer.progress();
            let angle = common.wiggle_rate * self.arena.clock.seconds_until(timer.elapsed());
            *self.arena.enemies.body_mut(self.row).wiggle = reach * libm::sinf(angle);
        }
    }

    fn begin_recovery(&mut self) -> Option<i32> {
        self.arena.enemies.details[self.row].interrupted = false;
        let common = &self.attack.spec.common;
        let pause =
            if common.cooldown_in_recovery > 0.0 { common.cooldown } else { common.recovery };
        let timer = self.attack.timer.followed_by(self.subticks(pause));
        if timer.total == 0 {
            return Some(self.cooldown_after(timer));
        }
        self.enter(Phase::RECOVERY, timer);
        self.go_on()
    }

    fn recover(&mut self) -> Option<i32> {
        let is_cooldown = self.attack.spec.common.cooldown_in_recovery > 0.0;
        self.attack.timer.left -= if is_cooldown { self.cooled_in(SUBTICKS) } else { SUBTICKS };
        if self.attack.timer.is_over() {
            Some(self.cooldown_after(self.attack.timer))
        } else {
            self.go_on()
        }
    }

    /// The cooldown, less what the phases before it overran, so that repeats keep time.
    fn cooldown_after(&self, last_phase: Countdown) -> i32 {
        let common = &self.attack.spec.common;
        if common.cooldown_in_recovery > 0.0 {
            return 0;
        }
        let overrun = self.cooled_in(-last_phase.left.min(0)) + self.attack.overrun;
        (self.subticks(common.cooldown) - overrun).max(0)
    }

    /// How much of a cooldown passes in this many subticks.
    fn cooled_in(&self, subticks: i32) -> i32 {
        (min(self.arena.knobs.attack_speed, FASTEST_COOLDOWN) * subticks as f32 + 0.5) as i32
    }

    #[inline]
    fn go_on(&mut self) -> Option<i32> {
        *self.arena.enemies.body_mut(self.row).phase_progress = self.attack.timer.progress();
        None
    }

    fn enter(&mut self, phase: Phase, timer: Countdown) {
        (self.attack.phase, self.attack.timer) = (phase, timer);
        let in_recovery_too =
            self.arena.enemies.body(self.row).has(mode::SQUASHES | mode::ALWAYS_MID_ATTACK);
        let mut body = self.arena.enemies.body_mut(self.row);
        body.set_phase(phase);
        body.set_flag(EnemyFlags::MID_ATTACK, phase != Phase::RECOVERY || in_recovery_too);
        body.wake();
        let seconds = timer.total as f32 / (SUBTICKS as u32 * self.arena.clock.tick_rate) as f32;
        self.arena.emit(self.row, EventKind::PHASE, seconds);
    }
}
