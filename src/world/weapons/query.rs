//! Finding enemies. Queries see every earlier call, and never write.

use glam::Vec2;

use super::region::Region;
use super::search::{Match, Sieve};
use crate::base::error::Result;
use crate::base::math::min;
use crate::base::records::{EnemyId, Filter, Found, Shape};
use crate::base::shortlist::Results;
use crate::base::units::LONGEST_LENGTH;
use crate::world::World;

impl World {
    /// Fills `ids` with the targetable enemies that overlap a circle. Returns how many there are in all.
    pub fn query_circle(&self, centre: Vec2, radius: f32, ids: &mut [EnemyId]) -> Result<usize> {
        let region = Region::circle(
            self.units().vector("centre", centre)?,
            self.units().length("radius", radius)?,
        );
        Ok(self.list_ids(&region, &Sieve::open(self.lag()), ids))
    }

    /// Fills `ids` with the enemies that overlap a shape, in a fixed order. Returns how many there are in all.
    pub fn query_ids(&self, shape: &Shape, filter: &Filter, ids: &mut [EnemyId]) -> Result<usize> {
        Ok(self.list_ids(&Region::of(shape, self.units())?, &self.sieve(filter)?, ids))
    }

    /// Fills `found` with the enemies that overlap a shape, nearest first. Returns how many there are in all.
    pub fn query(&self, shape: &Shape, filter: &Filter, found: &mut [Found]) -> Result<usize> {
        Ok(self.rank(&Region::of(shape, self.units())?, &self.sieve(filter)?, None, found))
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
        let mut radius = 12.0 * (1.0 + wanted as f32).sqrt();
        loop {
            // Once a search is as wide as a horde, it tries every enemy anyway.
            radius = if radius * radius > 200.0 * rows as f32 { limit } else { min(radius, limit) };
            let count = self.rank(&Region::circle(point, radius), &sieve, Some(radius), found);
            if count == wanted || radius == limit {
                return Ok(count);
            }
            radius *= 3.0;
        }
    }

    /// An enemy's aggression, caution and agility, each from 0 to 1.
    pub fn enemy_personality(&self, id: EnemyId) -> Result<[f32; 3]> {
        let kind = self.state.arena.enemies.body(self.living_row(id)?).kind();
        Ok(crate::behaviors::personality(&self.state.arena, &self.state.roster.types[kind], id))
    }

    fn list_ids(&self, region: &Region, sieve: &Sieve, ids: &mut [EnemyId]) -> usize {
        let (enemies, mut ids) = (&self.state.arena.enemies, Results::new(ids));
        self.search(region, sieve, &mut |rows, _| {
            rows.iter().for_each(|&row| ids.push(|| enemies.body(row as usize).id()))
        });
        ids.count
    }

    /// Fills `found` with the nearest in a region, and returns how many it holds in all. With
    /// `furthest`, the region is a circle of that radius in which only centres count, and it returns
    /// how many it wrote.
    fn rank(
        &self,
        region: &Region,
        sieve: &Sieve,
        furthest: Option<f32>,
        found: &mut [Found],
    ) -> usize {
        let (enemies, per_pixel) = (&self.state.arena.enemies, self.config.units_per_pixel);
        let (wanted, mut all) = (found.len(), 0);
        // Until the records are written, their memory holds the matches, which are several times smaller.
        let matches: &mut [Match] = bytemuck::cast_slice_mut(found);
        let (mut count, mut worst) = (0, Match::new(furthest.unwrap_or(f32::INFINITY), u32::MAX));
        self.search(region, sieve, &mut |rows, radius| {
            all += rows.len();
            for &row in rows.iter().filter(|_| wanted > 0) {
                let met = Match::of(enemies, row, region, sieve.lag);
                if met >= worst {
                    continue;
                }
                matches[count] = met;
                count += 1;
                if count == matches.len() {
                    matches.sort_unstable();
                    (count, worst) = (wanted, matches[wanted - 1]);
                    *radius = if furthest.is_some() { worst.distance() } else { *radius };
                }
            }
        });
        matches[..count].sort_unstable();
        // From the last, so that a record covers only matches that have been used.
        for index in (0..count.min(wanted)).rev() {
            let met = bytemuck::cast_slice::<_, Match>(found)[index];
            let body = enemies.body(met.row());
            found[index] = Found {
                id: body.id(),
                user_data: body.user_data(),
                position: body.drawn(sieve.lag) * per_pixel,
                velocity: (body.velocity() + body.knockback()) * per_pixel,
                distance: met.distance() * per_pixel,
                radius: body.radius * per_pixel,
                hp: body.hp,
                type_id: body.kind(),
                reserved: [0; _],
            };
        }
        if furthest.is_some() { count.min(wanted) } else { all }
    }
}
