//! Finding enemies. Queries see every earlier call, and never write.

use glam::Vec2;

use super::search::{Region, Sieve};
use crate::base::error::Result;
use crate::base::math::min;
use crate::base::records::{EnemyId, Filter, Found, Shape};
use crate::base::shortlist::{Results, Shortlist};
use crate::base::units::LONGEST_LENGTH;
use crate::world::World;

impl World {
    /// Fills `ids` with the targetable enemies that overlap a circle. Returns how many there are in all.
    pub fn query_circle(&self, centre: Vec2, radius: f32, ids: &mut [EnemyId]) -> Result<usize> {
        let region = Region::circle(
            self.units().vector("centre", centre)?,
            self.units().length("radius", radius)?,
        );
        Ok(self.list_ids(&region, &Sieve::open(), ids))
    }

    /// Fills `ids` with the enemies that overlap a shape, in a fixed order. Returns how many there are in all.
    pub fn query_ids(&self, shape: &Shape, filter: &Filter, ids: &mut [EnemyId]) -> Result<usize> {
        Ok(self.list_ids(&Region::of(shape, self.units())?, &self.sieve(filter)?, ids))
    }

    /// Fills `found` with the enemies that overlap a shape, nearest first. Returns how many there are in all.
    pub fn query(&self, shape: &Shape, filter: &Filter, found: &mut [Found]) -> Result<usize> {
        Ok(self.rank(&Region::of(shape, self.units())?, &self.sieve(filter)?, f32::INFINITY, found))
    }

    /// Fills `found` with the enemies whose centres are nearest to `point`, and no further than
    /// `max_distance`, where 0 is no limit. Returns how many it wrote.
    pub fn query_nearest(
        &self,
        point: Vec2,
        max_distance: f32,
        filter: &Filter,
        found: &mut [Found],
    ) -> Result<usize> {
        let (point, sieve) = (self.units().vector("point", point)?, self.sieve(filter)?);
        let limit = self.units().length("max_distance", max_distance)?;
        let limit = if limit == 0.0 { 3.0 * LONGEST_LENGTH } else { limit };
        let (wanted, rows) = (found.len(), self.state.arena.enemies.rows());
        let mut radius = 16.0 * (1.0 + wanted as f32).sqrt();
        loop {
            // Once a search is as wide as a horde, it reads every enemy anyway.
            radius =
                if radius * radius > 1000.0 * rows as f32 { limit } else { min(radius, limit) };
            let count = self.rank(&Region::circle(point, radius), &sieve, radius, found);
            if count >= wanted || radius == limit {
                return Ok(count.min(wanted));
            }
            radius *= 2.0;
        }
    }

    /// An enemy's aggression, caution and agility, each from 0 to 1.
    pub fn personality(&self, id: EnemyId) -> Result<[f32; 3]> {
        let kind = self.state.arena.enemies.body(self.living_row(id)?).kind();
        Ok(crate::behaviors::personality(&self.state.arena, &self.state.roster.types[kind], id))
    }

    fn list_ids(&self, region: &Region, sieve: &Sieve, ids: &mut [EnemyId]) -> usize {
        let mut ids = Results::new(ids);
        self.search(region, sieve, self.lag(), |row, _| {
            ids.push(|| self.state.arena.enemies.body(row).id())
        });
        ids.count
    }

    /// Only the records that make the list are filled in, since that reads many columns.
    fn rank(&self, region: &Region, sieve: &Sieve, furthest: f32, found: &mut [Found]) -> usize {
        let (enemies, per_pixel) = (&self.state.arena.enemies, self.config.units_per_pixel);
        let mut nearest = Shortlist::new(&mut *found, |a: &Found, b: &Found| {
            a.distance.total_cmp(&b.distance).then(a.id.cmp(&b.id))
        });
        self.search(region, sieve, self.lag(), |row, position| {
            let distance = region.distance_to(position, enemies.body(row).radius);
            if distance <= furthest {
                // Until then, `id` holds the row.
                nearest.offer(Found {
                    id: EnemyId(row as u64),
                    position,
                    distance,
                    ..Found::default()
                });
            }
        });
        let count = nearest.finish();
        for entry in found.iter_mut().take(count) {
            let body = enemies.body(entry.id.0 as usize);
            *entry = Found {
                id: body.id(),
                user_data: body.user_data(),
                position: entry.position * per_pixel,
                velocity: (body.velocity() + body.knockback()) * per_pixel,
                distance: entry.distance * per_pixel,
                radius: body.radius * per_pixel,
                hp: body.hp,
                type_id: body.kind(),
                reserved: [0; _],
            };
        }
        count
    }
}
