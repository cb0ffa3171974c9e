//! Flying the host's shots through the enemies.

use glam::Vec2;

use super::region::Region;
use super::search::Sieve;
use super::stroke::Stroke;
use crate::base::error::Result;
use crate::base::math::set_bits;
use crate::base::records::{Filter, Projectile, ProjectileFlags, Victim, Weapon};
use crate::base::simd::{LANES, first_lanes};
use crate::base::units::{self, Units};
use crate::combat::bullets::{self, BULLET_CORE};
use crate::space::capsule::Bounds;
use crate::space::terrain::{Mover, Terrain};
use crate::world::World;

impl World {
    /// Flies the host's shots in order. Each hurts the enemies that it meets, nearest first, until
    /// its pierce runs out or terrain stops it.
    pub fn sweep_projectiles(
        &mut self,
        projectiles: &mut [Projectile],
        filter: &Filter,
        weapon: &Weapon,
        victims: &mut [Victim],
    ) -> Result<usize> {
        let (units, mut sieve, mut stroke) =
            (self.units(), self.sieve(filter)?, self.stroke(weapon, victims)?);
        units::check_each("projectiles", projectiles, |_, projectile| {
            checked_projectile(projectile, units)
        })?;
        let flying = projectiles.iter().filter(|shot| !shot.flags.contains(ProjectileFlags::SPENT));
        self.prepare_sweeps(flying.count(), &mut sieve);
        let mut near_enemies = 0;
        for index in 0..projectiles.len() {
            if index.is_multiple_of(LANES) {
                near_enemies = self.look_ahead(&projectiles[index..], &sieve);
            }
            let projectile = &mut projectiles[index];
            if projectile.flags.contains(ProjectileFlags::SPENT) {
                continue;
            }
            let mut shot = checked_projectile(projectile, units)?;
            let step = shot.end - shot.start;
            let heeds_terrain = stop_at_terrain(&self.state.arena.terrain, &mut shot);
            if near_enemies >> (index % LANES) & 1 == 1 {
                let or = |own: u64, weapons: u64| if own == 0 { weapons } else { own };
                (stroke.index, stroke.amount) = (index, stroke.weapon.damage + shot.damage);
                stroke.credit = or(shot.credit, stroke.weapon.credit);
                stroke.key = self.bearers(or(shot.key, stroke.weapon.key));
                self.fly(&mut shot, step, heeds_terrain, &sieve, &mut stroke);
            }
            (projectile.pierce, projectile.flags) = (shot.pierce, shot.flags);
            if shot.flags.contains(ProjectileFlags::SPENT) {
                projectile.end = shot.end * units.per_pixel;
            }
        }
        Ok(stroke.victims.count)
    }

    /// A bit for each of the next 16 shots that may meet an enemy. It starts loading their marks,
    /// which an update has pushed out of the cache.
    fn look_ahead(&self, shots: &[Projectile], sieve: &Sieve) -> u32 {
        let mut near = first_lanes(shots.len());
        if sieve.in_drawn_grid {
            let (mut circles, pixels) = ([[0.0; 4]; LANES], 1.0 / self.config.units_per_pixel);
            for (circle, shot) in circles.iter_mut().zip(shots) {
                let half = (shot.end - shot.start) * 0.5;
                let (centre, radius) = (shot.start + half, half.length() + shot.radius);
                *circle = [centre.x, centre.y, radius, 0.0].map(|length| length * pixels);
            }
            near &= self.drawn_grid.glance(self.simd, &circles);
        }
        set_bits(near).for_each(|lane| self.state.arena.enemies.marks.prefetch(shots[lane].key));
        near
    }

    /// `step` is how far the shot would have gone with no terrain.
    #[inline]
    fn fly(
        &mut self,
        shot: &mut Projectile,
        step: Vec2,
        heeds_terrain: bool,
        sieve: &Sieve,
        stroke: &mut Stroke,
    ) {
        let path = Region::sweep(shot.start, shot.end, shot.radius);
        self.collect_matches(&path, sieve, &stroke.key);
        for next in 0..self.matches.len() {
            let met = self.matches[next];
            if heeds_terrain && self.is_shielded(met.row(), &path, sieve.lag) {
                continue;
            }
            self.strike_from(&path, met.row(), stroke);
            let Some(pierce) = shot.pierce.checked_sub(1) else {
                shot.end = shot.start + step.normalize_or_zero() * met.distance();
                shot.flags = (shot.flags | ProjectileFlags::SPENT) - ProjectileFlags::HIT_TERRAIN;
                return;
            };
            shot.pierce = pierce;
        }
    }

    /// Whether a thin wall keeps a shot from an enemy that it overlaps.
    pub(super) fn is_shielded(&self, row: usize, path: &Region, lag: f32) -> bool {
        let (terrain, body) = (&self.state.arena.terrain, self.state.arena.enemies.body(row));
        bullets::is_shielded(terrain, path.start, path.end, body.drawn(lag), body.radius)
    }
}

/// Cuts a shot short where terrain stops it. Returns whether any terrain matters to it.
#[inline]
fn stop_at_terrain(terrain: &Terrain, shot: &mut Projectile) -> bool {
    let step = shot.end - shot.start;
    let heeds =
        !shot.flags.contains(ProjectileFlags::THROUGH_TERRAIN) && may_meet_terrain(terrain, shot);
    if heeds && let Some(free) = stop_of_shot(terrain, shot.start, step) {
        shot.end = shot.start + step * free;
        shot.flags |= ProjectileFlags::SPENT | ProjectileFlags::HIT_TERRAIN;
    }
    heeds
}

/// Most shots are short and far from any wall, which one look shows.
#[inline]
fn may_meet_terrain(terrain: &Terrain, shot: &Projectile) -> bool {
    const SHORT: f32 = 80.0;
    let mut is_near = (shot.end - shot.start).abs().max_element() > SHORT;
    if !is_near {
        let bounds = Bounds::between(shot.start, shot.end).grown(shot.radius + BULLET_CORE + 1.0);
        terrain.visit_walls(bounds, |_| is_near = true);
    }
    is_near || terrain.polygon_at(shot.start, Mover::Shot).is_some()
}

/// The share of `step` after which terrain stops a shot, if it does: 0 for one fired from inside.
fn stop_of_shot(terrain: &Terrain, start: Vec2, step: Vec2) -> Option<f32> {
    if terrain.covers(start, Mover::Shot) {
        return Some(0.0);
    }
    terrain.sweep(start, step, BULLET_CORE, Mover::Shot).map(|wall| wall.fraction)
}

#[inline(always)]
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
