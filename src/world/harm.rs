//! Hurting one enemy. Acting on one that is gone or immune succeeds and does nothing.

use glam::Vec2;

use super::World;
use super::state::State;
use crate::base::error::Result;
use crate::base::records::{Capabilities, EnemyFlags, EnemyId, Event, EventKind, Phase};
use crate::base::time::Clock;
use crate::base::units;
use crate::behaviors::Remains;
use crate::enemies::columns::mode;

impl World {
    /// Takes `amount` of an enemy's HP. At 0 it dies at once.
    pub fn damage_enemy(&mut self, id: EnemyId, amount: f32) -> Result {
        let amount = units::amount("amount", amount)?;
        self.act_on(id, |state, row| _ = state.damage(row, amount, 0))
    }

    /// Stops an enemy for `seconds`, and breaks off its attack. The longer of two stuns wins.
    pub fn stun_enemy(&mut self, id: EnemyId, seconds: f32) -> Result {
        let seconds = units::amount("seconds", seconds)?;
        self.act_on(id, |state, row| state.stun(row, seconds))
    }

    /// Adds a velocity that fades, on top of an enemy's own motion.
    pub fn knockback_enemy(&mut self, id: EnemyId, velocity: Vec2) -> Result {
        let velocity = self.units().vector("velocity", velocity)?;
        self.act_on(id, |state, row| state.knock_back(row, velocity))
    }

    /// Removes an enemy, with no XP.
    pub fn despawn_enemy(&mut self, id: EnemyId) -> Result {
        self.act_on(id, State::despawn)
    }

    #[inline]
    pub(super) fn act_on(&mut self, id: EnemyId, act: impl FnOnce(&mut State, usize)) -> Result {
        if let Some(row) = self.state.arena.enemies.slots.look_up("id", id)? {
            act(&mut self.state, row);
        }
        Ok(())
    }
}

impl State {
    /// Returns whether it died.
    #[inline]
    pub(super) fn damage(&mut self, row: usize, amount: f32, credit: u64) -> bool {
        if amount == 0.0 {
            return false;
        }
        let mut body = self.arena.enemies.body_mut(row);
        *body.hp -= amount;
        *body.hurt_tick = self.arena.clock.tick;
        body.set_mode(mode::HURT, true);
        let (died, kind) = (*body.hp <= 0.0, &self.roster.types[crate::TypeId(*body.type_id)]);
        let xp = kind.stats.xp;
        if kind.attacks.iter().any(|attack| attack.common.hp_below < 1.0) {
            body.wake();
        }
        self.announce(row, EventKind::DAMAGED, amount, credit);
        if !self.arena.enemies.body(row).is(EnemyFlags::AGGRO) {
            self.arena.wake_pack(row);
        }
        if died {
            self.announce(row, EventKind::DIED, xp, credit);
            self.remove(row);
        }
        died
    }

    pub(super) fn stun(&mut self, row: usize, seconds: f32) {
        let (body, details, clock) =
            (self.arena.enemies.body(row), self.arena.enemies.details[row], self.arena.clock);
        let kind = &self.roster.types[body.kind()];
        let seconds = crate::base::math::min(seconds * kind.stats.stun_scale, 1e9);
        if seconds == 0.0 || !kind.can(Capabilities::STUNNABLE) {
            return;
        }
        if kind.stats.stun_immunity > 0.0 && details.stun_until > 0 {
            let immune_until =
                Clock { tick: details.stun_until, ..clock }.tick_after(kind.stats.stun_immunity);
            // Without the second rule, stuns could break off every attack as its immunity ran out.
            if clock.tick < immune_until || (details.interrupted && body.phase() != Phase::APPROACH)
            {
                return;
            }
        }
        let until = clock.tick_after(seconds).max(clock.tick + 1);
        if until <= details.stun_until {
            return;
        }
        self.attacks.cancel(&mut self.arena, row);
        let details = &mut self.arena.enemies.details[row];
        details.stunned_ticks += until - details.stun_until.max(clock.tick);
        details.stun_until = until;
        details.interrupted |= matches!(body.phase(), Phase::WINDUP | Phase::ATTACK);
        let mut body = self.arena.enemies.body_mut(row);
        body.set_flag(EnemyFlags::STUNNED, true);
        body.set_velocity(Vec2::ZERO);
        *body.cooldown_rate = 0.0;
        body.wake();
        self.announce(row, EventKind::STUNNED, seconds, 0);
    }

    #[inline]
    pub(super) fn knock_back(&mut self, row: usize, velocity: Vec2) {
        let body = self.arena.enemies.body(row);
        let kind = &self.roster.types[body.kind()];
        if kind.can(Capabilities::KNOCKBACKABLE) && !body.is(EnemyFlags::ANCHORED) {
            let knockback =
                (body.knockback() + velocity).clamp_length_max(kind.stats.knockback_cap);
            self.arena.enemies.body_mut(row).set_knockback(knockback);
        }
    }

    pub(super) fn despawn(&mut self, row: usize) {
        self.arena.emit(row, EventKind::DESPAWNED, 0.0);
        self.remove(row);
    }

    fn remove(&mut self, row: usize) {
        self.attacks.discard(&mut self.arena, row);
        if self.arena.enemies.details[row].leads_pack
            && let Some(member) = self.arena.enemies.leave_pack(row)
        {
            self.arena.wake_pack(member);
        }
        self.arena.enemies.remove(row);
    }

    /// Reports an event to the host, and to the hooks of the enemy's behavior.
    #[inline]
    pub(super) fn announce(&mut self, row: usize, kind: EventKind, value: f32, credit: u64) {
        let (body, arena) = (self.arena.enemies.body(row), &mut self.arena);
        let event = Event { value, credit, ..arena.event_about(row, kind) };
        arena.outbox.emit(event);
        if self.roster.registry.entries[self.roster.types[body.kind()].behavior_index()].has_hooks {
            if self.notices.try_reserve(1).is_ok() {
                let memory = arena.enemies.details[row].memory;
                self.notices.push(Remains {
                    event,
                    facing: body.facing(),
                    radius: body.radius,
                    memory,
                });
            } else {
                arena.outbox.dropped_events = arena.outbox.dropped_events.saturating_add(1);
            }
        }
    }
}
