//! Hurting many enemies in one call. Each fills a short buffer of victims, and returns the full count.

use super::region::Region;
use crate::base::error::Result;
use crate::base::records::{Damage, Filter, Shape, Victim, Weapon};
use crate::base::units;
use crate::world::World;

impl World {
    /// Hurts each enemy of a list by its own amount and knockback. Untargetable ones are hurt too.
    pub fn damage(
        &mut self,
        list: &[Damage],
        weapon: &Weapon,
        victims: &mut [Victim],
    ) -> Result<usize> {
        let mut stroke = self.stroke(weapon, victims)?;
        let check = |world: &Self, entry: &Damage| {
            units::reserved(&entry.reserved)?;
            Ok((
                units::amount("amount", entry.amount)?,
                world.units().vector("knockback", entry.knockback)?,
                world.state.arena.enemies.slots.look_up("enemy", entry.enemy)?,
            ))
        };
        units::check_each("list", list, |_, entry| check(self, entry))?;
        for (index, entry) in list.iter().enumerate() {
            if let (amount, knockback, Some(row)) = check(self, entry)?
                && !self.state.arena.enemies.marks.has(&stroke.key, entry.enemy)
            {
                (stroke.index, stroke.amount) = (index, stroke.weapon.damage + amount);
                self.strike(row, knockback, &mut stroke);
            }
        }
        Ok(stroke.victims.count)
    }

    /// Hurts every selected enemy that overlaps a shape.
    pub fn damage_area(
        &mut self,
        shape: &Shape,
        filter: &Filter,
        weapon: &Weapon,
        victims: &mut [Victim],
    ) -> Result<usize> {
        let (region, sieve) = (Region::of(shape, self.units())?, self.sieve(filter)?);
        let mut stroke = self.stroke(weapon, victims)?;
        self.collect_matches(&region, &sieve, &stroke.key);
        for index in 0..self.matches.len() {
            self.strike_from(&region, self.matches[index].row(), &mut stroke);
        }
        Ok(stroke.victims.count)
    }
}
