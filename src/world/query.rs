//! Finding enemies. Queries test the positions that the host last drew, and never write.

use glam::Vec2;

use super::World;
use crate::base::error::Result;
use crate::base::records::EnemyId;
use crate::space::shape::Area;

impl World {
    /// Fills `found` with the enemies that overlap a circle, and returns how many there are in all.
    pub fn query_circle(&self, centre: Vec2, radius: f32, found: &mut [EnemyId]) -> Result<usize> {
        let area = Area::circle(
            self.units().vector("centre", centre)?,
            self.units().length("radius", radius)?,
        );
        let (enemies, lag) = (&self.state.arena.enemies, self.state.arena.clock.lag());
        let mut count = 0;
        enemies.visit_near(&self.grid, area.bounds(), |row| {
            let body = enemies.body(row);
            if area.overlaps(body.drawn(lag), body.radius) {
                if let Some(out) = found.get_mut(count) {
                    *out = body.id();
                }
                count += 1;
            }
        });
        Ok(count)
    }

    /// An enemy's aggression, caution and agility, each from 0 to 1.
    pub fn personality(&self, id: EnemyId) -> Result<[f32; 3]> {
        let kind = self.state.arena.enemies.body(self.living_row(id)?).kind();
        Ok(crate::behaviors::personality(&self.state.arena, &self.state.roster.types[kind], id))
    }
}
