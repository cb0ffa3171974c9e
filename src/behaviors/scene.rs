//! What a behavior can do to the world at large.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::enemy_type::Types;
use super::{Agent, EnemyType, Memory};
use crate::base::error::{Result, error, suggestion};
use crate::base::random::Random;
use crate::base::records::{EnemyId, Event, LaneId, Spawn, TypeId};
use crate::base::rules::Rules;
use crate::base::simd::Level;
use crate::base::units::{self, LARGEST_RADIUS, Units};
use crate::combat::arena::Arena;
use crate::combat::budget::Request;
use crate::enemies::finding::Search;
use crate::space::grid::Grid;
use crate::space::shape::Area;

/// A change that waits for the end of the stage, so that batches stay whole.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    Spawn(Spawn),
    Damage { enemy: EnemyId, amount: f32, credit: u64 },
    Despawn(EnemyId),
}

/// What a hook is told of an enemy, as it was when something happened to it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Remains {
    /// What happened, with the enemy's id, type and position in pixels.
    pub event: Event,
    /// The way that it faced.
    pub facing: Vec2,
    /// The radius of its body, in pixels.
    pub radius: f32,
    /// What its behavior kept.
    pub memory: Memory,
}

/// The world, as a behavior sees it. Everything is in pixels.
pub struct Scene<'w> {
    pub(crate) arena: &'w mut Arena,
    pub(crate) types: &'w Types,
    pub(crate) grid: &'w Grid,
    pub(crate) level: Level,
    pub(crate) requests: &'w mut Vec<Request>,
    pub(crate) orders: &'w mut Vec<Order>,
}

impl<'w> Scene<'w> {
    /// Seconds per tick.
    pub fn dt(&self) -> f32 {
        self.arena.clock.dt()
    }

    /// The number of this tick.
    pub fn tick(&self) -> u64 {
        self.arena.clock.tick.into()
    }

    /// The numbers that all enemies share.
    pub fn rules(&self) -> &Rules {
        &self.arena.rules
    }

    /// The world's generator. Any other would break replay and rollback.
    pub fn random(&mut self) -> &mut Random {
        &mut self.arena.random
    }

    /// A type's definition.
    pub fn enemy_type(&self, id: TypeId) -> Result<&'w EnemyType> {
        self.types.look_up(id)
    }

    /// The id of the type with this name. It searches the roster, so ask once per batch.
    pub fn find_type(&self, name: &str) -> Result<TypeId> {
        let names = self.types.0.iter().map(|kind| &*kind.name);
        let id = names.clone().position(|own| own == name).map(|index| TypeId(index as u32 + 1));
        id.ok_or_else(|| error!(NotFound, "there is no type {name:?}{}", suggestion(name, names)))
    }

    /// Reads any living enemy, such as a neighbor.
    pub fn inspect<T>(&mut self, id: EnemyId, read: impl FnOnce(&Agent) -> T) -> Result<T> {
        let row = self.arena.enemies.slots.look_up("id", id)?;
        let row = row.ok_or_else(|| error!(NotFound, "enemy {:#x} is gone", id.0))?;
        Ok(read(&self.agent(row)))
    }

    /// Whether no terrain would stop a shot between two points.
    pub fn in_sight(&self, from: Vec2, to: Vec2) -> Result<bool> {
        Ok(self.arena.terrain.in_sight(PIXELS.vector("from", from)?, PIXELS.vector("to", to)?))
    }

    /// Visits the id and position of each enemy that overlaps a circle, in a fixed order.
    pub fn visit_circle(
        &self,
        centre: Vec2,
        radius: f32,
        mut visit: impl FnMut(EnemyId, Vec2),
    ) -> Result {
        let area = Area::circle(PIXELS.vector("centre", centre)?, PIXELS.length("radius", radius)?);
        let search = Search {
            area: &area,
            lag: 0.0,
            in_drawn_grid: false,
            with_status: 0,
            without_status: 0,
        };
        self.arena.enemies.search(self.level, self.grid, search, &mut |rows, _| {
            for body in rows.iter().map(|&row| self.arena.enemies.body(row as usize)) {
                visit(body.id(), body.position());
            }
        });
        Ok(())
    }

    /// Spawns an enemy at the end of the stage, if there is room then.
    pub fn spawn_one(&mut self, spawn: &Spawn) -> Result {
        self.order(Order::Spawn(checked_spawn(spawn, PIXELS, self.types, self.arena)?))
    }

    /// The same for all of `spawns`, or none.
    pub fn spawn(&mut self, spawns: &[Spawn]) -> Result {
        let queued = self.orders.len();
        for (index, spawn) in spawns.iter().enumerate() {
            if let Err(error) = self.spawn_one(spawn) {
                self.orders.truncate(queued);
                return Err(error.in_element("spawns", index));
            }
        }
        Ok(())
    }

    /// Hurts an enemy at the end of the stage.
    pub fn damage(&mut self, id: EnemyId, amount: f32, credit: u64) -> Result {
        self.arena.enemies.slots.look_up("id", id)?;
        self.order(Order::Damage { enemy: id, amount: units::amount("amount", amount)?, credit })
    }

    /// Removes an enemy at the end of the stage, with no XP.
    pub fn despawn(&mut self, id: EnemyId) -> Result {
        self.arena.enemies.slots.look_up("id", id)?;
        self.order(Order::Despawn(id))
    }

    fn order(&mut self, order: Order) -> Result {
        self.orders.try_reserve(1)?;
        self.orders.push(order);
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn agent(&mut self, row: usize) -> Agent<'_, 'w> {
        Agent { kind: &self.types[self.arena.enemies.body(row).kind()], scene: self, row }
    }
}

pub const PIXELS: Units = Units { per_pixel: 1.0 };

/// A spawn that cannot fail but for room: in pixels, with a unit or zero facing and no zero scales.
#[inline]
pub fn checked_spawn(spawn: &Spawn, units: Units, types: &Types, arena: &Arena) -> Result<Spawn> {
    units::reserved(&spawn.reserved)?;
    let kind = types.look_up(spawn.type_id)?;
    if spawn.leader != EnemyId(0) {
        arena.enemies.slots.look_up("leader", spawn.leader)?;
    }
    if spawn.lane != LaneId(0) {
        arena.lanes.key(spawn.lane)?;
    }
    Ok(Spawn {
        flags: units::known_flags("flags", spawn.flags)?,
        position: units.vector("position", spawn.position)?,
        facing: units::direction("facing", spawn.facing)?,
        hp_scale: units::scale("hp_scale", spawn.hp_scale)?,
        speed_scale: units::scale("speed_scale", spawn.speed_scale)?,
        size_scale: checked_size_scale(spawn.size_scale, kind)?,
        damage_scale: units::scale("damage_scale", spawn.damage_scale)?,
        ..*spawn
    })
}

#[inline]
pub fn checked_size_scale(value: f32, kind: &EnemyType) -> Result<f32> {
    let scale = units::scale("size_scale", value)?;
    let radius = kind.stats.radius * scale;
    if radius > LARGEST_RADIUS * 1.0001 {
        return Err(error!(
            Invalid,
            "size_scale makes a radius of {radius} pixels; the limit is {LARGEST_RADIUS}"
        ));
    }
    Ok(scale)
}
