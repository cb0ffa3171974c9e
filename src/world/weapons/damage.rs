//! Hurting many enemies in one call. Each fills a short buffer of victims, and returns the full count.

use glam::Vec2;

use super::search::{Region, Sieve};
use crate::base::error::Result;
use crate::base::math::{max, min};
use crate::base::records::{
    Damage, Filter, Projectile, ProjectileFlags, Shape, Victim, VictimFlags, Weapon,
};
use crate::base::shortlist::Results;
use crate::base::units::{self, Units};
use crate::combat::bullets::BULLET_CORE;
use crate::space::terrain::{Mover, Terrain};
use crate::world::World;

/// One blow of a weapon, in pixels.
#[derive(Clone, Copy)]
struct Stroke {
    amount: f32,
    knockback: Vec2,
    key: u64,
    credit: u64,
    index: usize,
}

impl Stroke {
    fn of(weapon: &Weapon) -> Self {
        Self {
            amount: weapon.damage,
            knockback: Vec2::ZERO,
            key: weapon.key,
            credit: weapon.credit,
            index: 0,
        }
    }
}

impl World {
    /// Hurts each enemy of a list by its own amount and knockback. Untargetable ones are hurt too.
    pub fn damage(
        &mut self,
        list: &[Damage],
        weapon: &Weapon,
        victims: &mut [Victim],
    ) -> Result<usize> {
        let weapon = checked_weapon(weapon, self.units())?;
        let check = |world: &Self, index: usize, entry: &Damage| {
            units::reserved(&entry.reserved)?;
            let amount = weapon.damage + units::amount("amount", entry.amount)?;
            let stroke = Stroke {
                amount,
                knockback: world.units().vector("knockback", entry.knockback)?,
                index,
                ..Stroke::of(&weapon)
            };
            Ok(world
                .state
                .arena
                .enemies
                .slots
                .look_up("enemy", entry.enemy)?
                .map(|row| (row, stroke)))
        };
        units::check_each("list", list, |index, entry| check(self, index, entry))?;
        let mut victims = Results::new(victims);
        for (index, entry) in list.iter().enumerate() {
            if let Some((row, stroke)) = check(self, index, entry)? {
                self.strike(row, &weapon, stroke, &mut victims);
            }
        }
        Ok(victims.count)
    }

    /// Hurts every selected enemy that overlaps a shape.
    pub fn damage_area(
        &mut self,
        shape: &Shape,
        filter: &Filter,
        weapon: &Weapon,
        victims: &mut [Victim],
    ) -> Result<usize> {
        let (region, sieve, weapon) = (
            Region::of(shape, self.units())?,
            self.sieve(filter)?,
            checked_weapon(weapon, self.units())?,
        );
        let mut victims = Results::new(victims);
        self.collect_matches(&region, &sieve, self.lag());
        for index in 0..self.matches.len() {
            self.strike_from(
                &region,
                self.matches[index].row as usize,
                &weapon,
                Stroke::of(&weapon),
                &mut victims,
            );
        }
        Ok(victims.count)
    }

    /// Flies the host's shots in order. Each hurts the enemies that it meets, nearest first, until
    /// its pierce runs out or terrain stops it.
    pub fn sweep_projectiles(
        &mut self,
        projectiles: &mut [Projectile],
        filter: &Filter,
        weapon: &Weapon,
        victims: &mut [Victim],
    ) -> Result<usize> {
        let (units, sieve, weapon) =
            (self.units(), self.sieve(filter)?, checked_weapon(weapon, self.units())?);
        units::check_each("projectiles", projectiles, |_, projectile| {
            checked_projectile(projectile, units)
        })?;
        let mut victims = Results::new(victims);
        for (index, projectile) in projectiles
            .iter_mut()
            .enumerate()
            .filter(|(_, shot)| !shot.flags.contains(ProjectileFlags::SPENT))
        {
            let mut shot = checked_projectile(projectile, units)?;
            self.fly(&mut shot, index, &sieve, &weapon, &mut victims);
            (projectile.pierce, projectile.flags) = (shot.pierce, shot.flags);
            if shot.flags.contains(ProjectileFlags::SPENT) {
                projectile.end = shot.end * units.per_pixel;
            }
        }
        Ok(victims.count)
    }

    #[inline]
    fn fly(
        &mut self,
        shot: &mut Projectile,
        index: usize,
        sieve: &Sieve,
        weapon: &Weapon,
        victims: &mut Results<Victim>,
    ) {
        let (terrain, step) = (&self.state.arena.terrain, shot.end - shot.start);
        if !shot.flags.contains(ProjectileFlags::THROUGH_TERRAIN)
            && let Some(free) = stop_of_shot(terrain, shot.start, step)
        {
            shot.end = shot.start + step * free;
            shot.flags |= ProjectileFlags::SPENT | ProjectileFlags::HIT_TERRAIN;
        }
        let or = |own: u64, weapons: u64| if own == 0 { weapons } else { own };
        let (key, credit) = (or(shot.key, weapon.key), or(shot.credit, weapon.credit));
        let stroke = Stroke {
            amount: weapon.damage + shot.damage,
            key,
            credit,
            index,
            ..Stroke::of(weapon)
        };
        let path = Region::sweep(shot.start, shot.end, shot.radius);
        self.collect_matches(&path, sieve, self.lag());
        for next in 0..self.matches.len() {
            let met = self.matches[next];
            if !self.strike_from(&path, met.row as usize, weapon, stroke, victims) {
                continue;
            }
            let Some(pierce) = shot.pierce.checked_sub(1) else {
                shot.end = shot.start + step.normalize_or_zero() * met.distance;
                shot.flags = (shot.flags | ProjectileFlags::SPENT) - ProjectileFlags::HIT_TERRAIN;
                return;
            };
            shot.pierce = pierce;
        }
    }

    /// A stroke with the weapon's knockback, the way that `region` pushes.
    #[inline]
    fn strike_from(
        &mut self,
        region: &Region,
        row: usize,
        weapon: &Weapon,
        mut stroke: Stroke,
        victims: &mut Results<Victim>,
    ) -> bool {
        if weapon.knockback > 0.0 {
            let body = self.state.arena.enemies.body(row);
            stroke.knockback =
                region.push_at(body.drawn(self.lag()), -body.facing()) * weapon.knockback;
        }
        self.strike(row, weapon, stroke, victims)
    }

    /// Returns whether it landed, which a re-hit key can prevent.
    #[inline]
    fn strike(
        &mut self,
        row: usize,
        weapon: &Weapon,
        stroke: Stroke,
        victims: &mut Results<Victim>,
    ) -> bool {
        let (lag, per_pixel, state) = (self.lag(), self.config.units_per_pixel, &mut self.state);
        let (clock, id) = (state.arena.clock, state.arena.enemies.body(row).id());
        if stroke.key != 0 && state.arena.enemies.marks.has(id, stroke.key, clock.tick) {
            return false;
        }
        let critical = weapon.crit_chance > 0.0 && state.arena.random.chance(weapon.crit_chance);
        let amount =
            min(stroke.amount * if critical { weapon.crit_multiplier } else { 1.0 }, f32::MAX);
        let died = state.damage(row, amount, stroke.credit);
        victims.push(|| {
            let body = state.arena.enemies.body(row);
            let mut flags = VictimFlags::empty();
            flags.set(VictimFlags::DIED, died);
            flags.set(VictimFlags::CRITICAL, critical);
            Victim {
                id,
                user_data: body.user_data(),
                credit: stroke.credit,
                position: body.drawn(lag) * per_pixel,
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
            return true;
        }
        for (mark, seconds) in
            [(stroke.key, weapon.rehit_interval), (weapon.mark, weapon.mark_time)]
        {
            if mark != 0 {
                state.arena.enemies.marks.set(
                    id,
                    mark,
                    clock.tick_after(seconds).max(clock.tick + 1),
                );
            }
        }
        // The stun comes first, since it frees an anchored enemy to be knocked back.
        if weapon.stun_time > 0.0 {
            state.stun(row, weapon.stun_time);
        }
        state.slow(row, weapon.slow_factor, weapon.slow_time);
        if stroke.knockback != Vec2::ZERO {
            state.knock_back(row, stroke.knockback);
        }
        true
    }
}

/// The share of `step` after which terrain stops a shot, if it does: 0 for one fired from inside.
#[inline]
fn stop_of_shot(terrain: &Terrain, start: Vec2, step: Vec2) -> Option<f32> {
    if !terrain.is_empty() && terrain.covers(start, Mover::Shot) {
        return Some(0.0);
    }
    terrain.sweep(start, step, BULLET_CORE, Mover::Shot).map(|wall| wall.fraction)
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

#[inline]
fn checked_projectile(projectile: &Projectile, units: Units) -> Result<Projectile> {
    units::reserved(&projectile.reserved)?;
    Ok(Projectile {
        start: units.vector("start", projectile.start)?,
        end: units.vector("end", projectile.end)?,
        radius: units.length("radius", projectile.radius)?,
        damage: units::amount("damage", projectile.damage)?,
        flags: units::known_flags("flags", projectile.flags)?,
        ..*projectile
    })
}
