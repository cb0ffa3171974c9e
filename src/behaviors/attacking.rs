//! How an enemy picks an attack, and asks to start it.

use super::Agent;
use crate::base::error::{Result, error};
use crate::base::math::max;
use crate::base::records::{EnemyFlags, Phase};
use crate::combat::budget::Request;
use crate::combat::spec::AttackSpec;

impl Agent<'_, '_> {
    /// Whether it could start an attack: it is awake, smart and in approach, and its cooldown is over.
    #[inline]
    pub fn is_ready(&self) -> bool {
        let body = self.body();
        let unable = body.is(EnemyFlags::STUNNED | EnemyFlags::DUMB) || !body.is(EnemyFlags::AGGRO);
        body.phase() == Phase::APPROACH && body.cooldown <= 0 && !unable
    }

    /// Whether it has been asking to attack, and a budget is holding it back.
    #[inline]
    pub fn is_waiting(&self) -> bool {
        let (details, tick) = (self.details(), self.scene.arena.clock.tick);
        details.last_asked == tick && details.waiting_since < tick
    }

    /// If it is ready, asks to start one of its type's attacks, chosen by range, HP and weight.
    #[inline]
    pub fn attack_when_ready(&mut self) {
        if !self.may_ask() {
            return;
        }
        let (mut chosen, mut total_weight, mut blocked) = (None, 0.0, false);
        for (index, spec) in self.kind.attacks.iter().enumerate() {
            if !self.suits(spec) {
                continue;
            }
            if !spec.kind.machine().can_start(spec, self.scene.arena, self.row) {
                blocked = true;
                continue;
            }
            total_weight += spec.common.weight;
            if chosen.is_none() || self.scene.random().chance(spec.common.weight / total_weight) {
                chosen = Some(index);
            }
        }
        match chosen {
            Some(index) if self.skips(&self.kind.attacks[index]) => {
                self.set_cooldown(self.kind.attacks[index].common.cooldown)
            }
            Some(index) => self.ask(index),
            None if blocked => self.set_cooldown(max(self.rules().retry_time, self.scene.dt())),
            None => {}
        }
    }

    /// If it is ready, asks to start this one of its type's attacks, whatever the range and its HP.
    /// Returns whether it asked. The attack starts at the end of the stage, if the budget allows.
    pub fn start_attack(&mut self, index: usize) -> Result<bool> {
        let Some(spec) = self.kind.attacks.get(index) else {
            let (name, count) = (&self.kind.name, self.kind.attacks.len());
            return Err(error!(
                NotFound,
                "attack {index} does not exist; type {name:?} has {count}"
            ));
        };
        let asks =
            self.may_ask() && spec.kind.machine().can_start(spec, self.scene.arena, self.row);
        if asks {
            self.ask(index);
        }
        Ok(asks)
    }

    #[inline]
    fn may_ask(&self) -> bool {
        let arena = &self.scene.arena;
        self.is_ready()
            && arena.ships.huntable != 0
            && self.details().last_asked != arena.clock.tick
    }

    #[inline]
    fn suits(&mut self, AttackSpec { common, .. }: &AttackSpec) -> bool {
        let health = self.hp() / self.max_hp();
        common.weight > 0.0
            && (health > common.hp_above && health <= common.hp_below)
            && self.ship_within(common.range)
            && !self.ship_within(common.min_range)
    }

    /// Rolls once per engagement, not on every tick of a wait.
    fn skips(&mut self, spec: &AttackSpec) -> bool {
        let chance = spec.common.early_skip_chance;
        chance > 0.0
            && self.scene.arena.is_early_game()
            && !self.asked_last_tick()
            && self.scene.random().chance(chance)
    }

    fn asked_last_tick(&self) -> bool {
        self.details().last_asked.checked_add(1) == Some(self.scene.arena.clock.tick)
    }

    fn ask(&mut self, index: usize) {
        let (tick, goes_on) = (self.scene.arena.clock.tick, self.asked_last_tick());
        let details = &mut self.scene.arena.enemies.details[self.row];
        details.waiting_since = if goes_on { details.waiting_since } else { tick };
        details.last_asked = tick;
        self.think_within(0.0);
        // With no memory for it, it asks again in the next tick.
        if self.scene.requests.try_reserve(1).is_err() {
            return;
        }
        self.scene.requests.push(Request {
            row: self.row as u32,
            waiting_since: self.details().waiting_since,
            behavior: self.kind.behavior_index() as u8,
            attack: index as u8,
            throttled: self.kind.attacks[index].common.throttled > 0.0,
        });
    }

    fn set_cooldown(&mut self, seconds: f32) {
        let subticks = self.scene.arena.clock.subticks(seconds);
        *self.scene.arena.enemies.body_mut(self.row).cooldown = subticks.max(1);
    }
}
