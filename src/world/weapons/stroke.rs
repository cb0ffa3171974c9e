//! One blow of a weapon on one enemy.

use glam::Vec2;

use super::region::Region;
use crate::base::error::Result;
use crate::base::math::{max, min};
use crate::base::records::{Victim, VictimFlags, Weapon};
use crate::base::shortlist::Results;
use crate::base::units::{self, Units};
use crate::enemies::marks::Bearers;
use crate::world::World;

/// A weapon in use, in pixels. A list's entry or a projectile changes the public fields to its own.
pub struct Stroke<'a> {
    pub amount: f32,
    pub credit: u64,
    pub index: usize,
    /// Those whom it has struck lately.
    pub key: Bearers,
    pub victims: Results<'a, Victim>,
    pub weapon: Weapon,
    mark: Bearers,
    key_until: u32,
    mark_until: u32,
    lag: f32,
}

impl World {
    pub(super) fn stroke<'a>(
        &self,
        weapon: &Weapon,
        victims: &'a mut [Victim],
    ) -> Result<Stroke<'a>> {
        let (weapon, clock) = (checked_weapon(weapon, self.units())?, self.state.arena.clock);
        Ok(Stroke {
            amount: weapon.damage,
            credit: weapon.credit,
            index: 0,
            key: self.bearers(weapon.key),
            victims: Results::new(victims),
            weapon,
            mark: self.bearers(weapon.mark),
            key_until: clock.tick_after(weapon.rehit_interval).max(clock.tick + 1),
            mark_until: clock.tick_after(weapon.mark_time).max(clock.tick + 1),
            lag: self.lag(),
        })
    }

    /// Strikes with the weapon's knockback, the way that `region` pushes.
    #[inline]
    pub(super) fn strike_from(&mut self, region: &Region, row: usize, stroke: &mut Stroke) {
        let mut knockback = Vec2::ZERO;
        if stroke.weapon.knockback > 0.0 {
            let body = self.state.arena.enemies.body(row);
            knockback =
                region.push_at(body.drawn(stroke.lag), -body.facing()) * stroke.weapon.knockback;
        }
        self.strike(row, knockback, stroke);
    }

    pub(super) fn strike(&mut self, row: usize, knockback: Vec2, stroke: &mut Stroke) {
        let (weapon, state) = (&stroke.weapon, &mut self.state);
        let critical = weapon.crit_chance > 0.0 && state.arena.random.chance(weapon.crit_chance);
        let amount =
            min(stroke.amount * if critical { weapon.crit_multiplier } else { 1.0 }, f32::MAX);
        let died = state.damage(row, amount, stroke.credit);
        let body = state.arena.enemies.body(row);
        stroke.victims.push(|| {
            let mut flags = VictimFlags::empty();
            flags.set(VictimFlags::DIED, died);
            flags.set(VictimFlags::CRITICAL, critical);
            Victim {
                id: body.id(),
                user_data: body.user_data(),
                credit: stroke.credit,
                position: body.drawn(stroke.lag) * self.config.units_per_pixel,
                damage: amount,
                overkill: max(-body.hp, 0.0),
                xp: if died { state.roster.types[body.kind()].stats.xp } else { 0.0 },
                type_id: body.kind(),
                flags,
                index: stroke.index as u32,
                reserved: [0; _],
            }
        });
        if died {
            return;
        }
        if stroke.key.mark != 0 {
            state.arena.enemies.marks.set(&mut stroke.key, body.id(), stroke.key_until);
        }
        if stroke.mark.mark != 0 {
            state.arena.enemies.marks.set(&mut stroke.mark, body.id(), stroke.mark_until);
        }
        // The stun comes first, since it frees an anchored enemy to be knocked back.
        if weapon.stun_time > 0.0 {
            state.stun(row, weapon.stun_time);
        }
        state.slow(row, weapon.slow_factor, weapon.slow_time);
        if knockback != Vec2::ZERO {
            state.knock_back(row, knockback);
        }
    }
}

/// A weapon in pixels, with its zeros given their meanings.
fn checked_weapon(weapon: &Weapon, units: Units) -> Result<Weapon> {
    let or = |name, value, default| {
        units::amount(name, value).map(|value| if value == 0.0 { default } else { value })
    };
    let check = || {
        units::reserved(&weapon.reserved)?;
        Ok(Weapon {
            damage: units::amount("damage", weapon.damage)?,
            knockback: units.length("knockback", weapon.knockback)?,
            rehit_interval: or("rehit_interval", weapon.rehit_interval, 1.0)?,
            mark_time: or("mark_time", weapon.mark_time, 1.0)?,
            stun_time: units::amount("stun_time", weapon.stun_time)?,
            slow_factor: units::in_range("slow_factor", weapon.slow_factor, 0.0, 1.0)?,
            slow_time: units::amount("slow_time", weapon.slow_time)?,
            crit_chance: units::in_range("crit_chance", weapon.crit_chance, 0.0, 1.0)?,
            crit_multiplier: or("crit_multiplier", weapon.crit_multiplier, 2.0)?,
            ..*weapon
        })
    };
    check().map_err(|error: crate::Error| error.in_struct("weapon"))
}
