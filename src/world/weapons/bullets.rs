//! Finding, clearing and reflecting bullets. Each call fills a short buffer and returns the full count.
//!
//! Bullets have no grid: a SIMD pass over all of them costs less than building one would.

use glam::Vec2;

use super::region::Region;
use super::search::{Match, Sieve};
use crate::base::error::Result;
use crate::base::math::{direction_or, max, min, set_bits};
use crate::base::records::{Bullet, BulletFlags, Reflection, Shape};
use crate::base::shortlist::Results;
use crate::base::simd::*;
use crate::base::units;
use crate::combat::bullets::{BULLET_CORE, state};
use crate::space::terrain::Mover;
use crate::world::World;

impl World {
    /// The bullets that overlap a shape, reflected ones too.
    pub fn query_bullets(&self, shape: &Shape, bullets: &mut [Bullet]) -> Result<usize> {
        let (region, mut bullets) = (Region::of(shape, self.units())?, Results::new(bullets));
        let mut end = usize::MAX;
        while let Some((block, lanes)) = self.last_block_in(&region, BulletFlags::empty(), end) {
            self.report_bullets(block, lanes, &mut bullets);
            end = block;
        }
        Ok(bullets.count)
    }

    /// Removes the hostile bullets that overlap a shape, and reports where they were.
    pub fn clear_bullets(&mut self, shape: &Shape, bullets: &mut [Bullet]) -> Result<usize> {
        let region = Region::of(shape, self.units())?;
        Ok(self.change_hostile_bullets(&region, bullets, |world, row| {
            world.state.arena.bullets.swap_remove(row)
        }))
    }

    /// Sends back the hostile bullets that overlap a shape, and reports them as they were. Each then
    /// flies straight for its whole range again, and hurts the first targetable enemy that it meets.
    pub fn reflect_bullets(
        &mut self,
        shape: &Shape,
        reflection: &Reflection,
        bullets: &mut [Bullet],
    ) -> Result<usize> {
        let region = Region::of(shape, self.units())?;
        units::reserved(&reflection.reserved)?;
        let reflection = Reflection {
            direction: units::direction("direction", reflection.direction)?,
            damage_scale: units::scale("damage_scale", reflection.damage_scale)?,
            speed_scale: units::scale("speed_scale", reflection.speed_scale)?,
            ..*reflection
        };
        Ok(self
            .change_hostile_bullets(&region, bullets, |world, row| world.reflect(row, &reflection)))
    }

    /// Goes from the last row to the first, so that `change` may remove its row.
    fn change_hostile_bullets(
        &mut self,
        region: &Region,
        bullets: &mut [Bullet],
        change: impl Fn(&mut Self, usize),
    ) -> usize {
        let (mut bullets, mut end) = (Results::new(bullets), usize::MAX);
        while let Some((block, lanes)) = self.last_block_in(region, BulletFlags::REFLECTED, end) {
            self.report_bullets(block, lanes, &mut bullets);
            set_bits(lanes.reverse_bits()).for_each(|lane| change(self, block * LANES + 31 - lane));
            end = block;
        }
        bullets.count
    }

    fn report_bullets(&self, block: usize, lanes: u32, bullets: &mut Results<Bullet>) {
        let records = self.bullet_records(block);
        set_bits(lanes).for_each(|lane| bullets.push(|| records[lane]));
    }

    /// The last block before `end` with bullets in `region` that lack `except`, and a bit for each.
    fn last_block_in(
        &self,
        region: &Region,
        except: BulletFlags,
        end: usize,
    ) -> Option<(usize, u32)> {
        let (flights, lag) = (&self.state.arena.bullets.flights, self.lag());
        let bounds = region.area.bounds();
        let (centre, reach) =
            ((bounds.low + bounds.high) * 0.5, (bounds.high - bounds.low) * 0.5 + 1.0);
        dispatch!(self.simd, simd => {
            for (index, block) in flights.blocks.iter().enumerate().take(end).rev() {
                let offset = Vectors::load(simd, &block.x, &block.y) - Vectors::splat(simd, centre);
                let margin = floats(simd, &block.radius) + floats(simd, &block.step);
                let near = offset.x.abs().simd_le(margin + reach.x) & offset.y.abs().simd_le(margin + reach.y);
                let mut lanes = 0;
                for lane in set_bits(bits(near) & first_lanes(flights.len() - index * LANES)) {
                    let flight = flights.get(index * LANES + lane);
                    let drawn = flight.position() - flight.heading() * (flight.step * lag);
                    lanes |= u32::from(!flight.is(except) && region.area.overlaps(drawn, flight.radius)) << lane;
                }
                if lanes != 0 {
                    return Some((index, lanes));
                }
            }
            None
        })
    }

    fn reflect(&mut self, row: usize, reflection: &Reflection) {
        let arena = &mut self.state.arena;
        let (flight, payload) = (arena.bullets.flights.get(row), &mut arena.bullets.payloads[row]);
        let source = arena
            .enemies
            .row_of(payload.blow.source)
            .map(|row| arena.enemies.body(row).position() - flight.position());
        let aim = if reflection.direction == Vec2::ZERO {
            source.unwrap_or_default()
        } else {
            reflection.direction
        };
        payload.blow.damage *= reflection.damage_scale;
        (payload.credit, payload.bounces) = (reflection.credit, 0);

        let turned = arena.bullets.flights.get_mut(row);
        (*turned.heading_x, *turned.heading_y) = direction_or(aim, -flight.heading()).into();
        *turned.speed = (flight.final_speed * reflection.speed_scale).clamp(1.0, 1e6);
        *turned.final_speed = *turned.speed;
        *turned.range = max(flight.range, flight.travelled);
        (*turned.travelled, *turned.clear_until, *turned.step, *turned.arm_distance) =
            (0.0, 0.0, 0.0, 0.0);
        *turned.flags =
            flight.flags & !state::CURVES | (BulletFlags::REFLECTED | BulletFlags::ARMED).bits();
    }

    /// Lands the reflected bullets that will meet an enemy in the step that they are about to take.
    pub(in crate::world) fn land_reflected_bullets(&mut self) {
        for block in (0..self.state.arena.bullets.flights.blocks.len()).rev() {
            let flights = &self.state.arena.bullets.flights;
            if flights.blocks[block].flags.iter().fold(0, |all, flags| all | flags)
                & BulletFlags::REFLECTED.bits()
                != 0
            {
                (block * LANES..flights.len().min((block + 1) * LANES))
                    .rev()
                    .for_each(|row| self.land_if_reflected(row));
            }
        }
    }

    fn land_if_reflected(&mut self, row: usize) {
        let arena = &self.state.arena;
        let flight = arena.bullets.flights.get(row);
        if !flight.is(BulletFlags::REFLECTED) {
            return;
        }
        let mut step = flight.heading()
            * min(flight.speed * arena.clock.dt(), flight.range - flight.travelled);
        if !flight.is(BulletFlags::SNIPER) {
            step *= arena.terrain.free_share(flight.position(), step, BULLET_CORE, Mover::Shot);
        }
        let path = Region::sweep(flight.position(), flight.position() + step, flight.radius);
        self.collect_matches(&path, &Sieve::open(0.0), &self.bearers(0));
        let is_open = |met: &&Match| {
            flight.is(BulletFlags::SNIPER) || !self.is_shielded(met.row(), &path, 0.0)
        };
        if let Some(first) = self.matches.iter().find(is_open) {
            let payload = self.state.arena.bullets.payloads[row];
            self.state.damage(first.row(), payload.blow.damage, payload.credit);
            self.state.arena.bullets.swap_remove(row);
        }
    }
}
