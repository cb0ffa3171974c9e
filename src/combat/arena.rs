//! Everything that attacks and behaviors act on.

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::bullets::Bullets;
use super::outbox::{Blow, Outbox};
use super::strikes::Strike;
use crate::base::math::direction_or;
use crate::base::random::Random;
use crate::base::records::{EnemyFlags, Event, EventKind, ForecastId, Knobs, Ship};
use crate::base::rules::Rules;
use crate::base::storage::clone_in_place;
use crate::base::time::Clock;
use crate::enemies::Enemies;
use crate::enemies::columns::mode;
use crate::motion::intent::{Facing, Steering};
use crate::space::lanes::Lanes;
use crate::space::shape::Area;
use crate::space::ships::Ships;
use crate::space::terrain::{Mover, Terrain};

#[derive(Serialize, Deserialize)]
pub struct Arena {
    pub clock: Clock,
    pub knobs: Knobs,
    /// A copy of the roster's.
    #[serde(skip)]
    pub rules: Rules,
    pub seed: u64,
    pub random: Random,
    pub ships: Ships,
    pub terrain: Arc<Terrain>,
    pub lanes: Arc<Lanes>,
    pub enemies: Enemies,
    pub bullets: Bullets,
    pub strikes: Vec<Strike>,
    pub last_forecast: ForecastId,
    pub outbox: Outbox,
}
clone_in_place!(Arena {
    clock,
    knobs,
    rules,
    seed,
    random,
    ships,
    terrain,
    lanes,
    enemies,
    bullets,
    strikes,
    last_forecast,
    outbox
});

impl Arena {
    /// The first of `count` new ids in a row.
    pub fn new_forecast_ids(&mut self, count: u32) -> ForecastId {
        let first = ForecastId(self.last_forecast.0 + 1);
        self.last_forecast.0 += u64::from(count);
        first
    }

    /// The ship that an enemy hunts, as last seen.
    #[inline(always)]
    pub fn ship_of(&self, row: usize) -> &Ship {
        &self.ships.last_seen[self.enemies.body(row).ship()]
    }

    /// From an enemy to its ship.
    #[inline(always)]
    pub fn offset_to_ship(&self, row: usize) -> Vec2 {
        self.ship_of(row).position - self.enemies.body(row).position()
    }

    /// That as a unit vector, or its facing if it is right on the ship.
    #[inline]
    pub fn heading_to_ship(&self, row: usize) -> Vec2 {
        direction_or(self.offset_to_ship(row), self.enemies.body(row).facing())
    }

    pub fn ship_in_sight(&self, row: usize) -> bool {
        self.terrain.in_sight(self.enemies.body(row).position(), self.ship_of(row).position)
    }

    /// The share of `step` that terrain lets an enemy go, taking it to have `radius`.
    pub fn free_share(&self, row: usize, step: Vec2, radius: f32) -> f32 {
        let body = self.enemies.body(row);
        if body.has(mode::TERRAIN) {
            self.terrain.free_share(body.position(), step, radius, Mover::Body)
        } else {
            1.0
        }
    }

    /// Whether this tick starts in the early game.
    pub fn is_early_game(&self) -> bool {
        let ticks = f64::from(self.knobs.early_game_duration) * f64::from(self.clock.tick_rate);
        f64::from(self.clock.tick) < ticks + 0.5
    }

    /// An event about an enemy, at its position.
    #[inline]
    pub fn event_about(&self, row: usize, kind: EventKind) -> Event {
        let body = self.enemies.body(row);
        Event {
            enemy: body.id(),
            user_data: body.user_data(),
            tick: self.clock.tick.into(),
            kind,
            type_id: body.kind(),
            position: body.position(),
            end: body.position(),
            phase: body.phase(),
            ..Event::default()
        }
    }

    /// Reports an event about an enemy.
    #[inline]
    pub fn emit(&mut self, row: usize, kind: EventKind, value: f32) {
        self.outbox.emit(Event { value, ..self.event_about(row, kind) });
    }

    /// Reports a hit on a ship that can be hit.
    pub fn hit(&mut self, ship: usize, blow: &Blow, direction: Vec2) {
        let position = self.ships.last_seen[ship].position;
        self.outbox.report(blow.landing(ship, position, direction, &self.knobs, self.clock.tick));
    }

    /// A bit for each ship that can be hit and overlaps `area`.
    pub fn ships_in(&self, area: &Area) -> u32 {
        let inside = self
            .ships
            .among(self.ships.hittable)
            .filter(|(_, ship)| area.overlaps(ship.position, ship.radius));
        inside.fold(0, |mask, (index, _)| mask | 1 << index)
    }

    /// Hits the ships of `mask`, pushing them away from `centre`.
    pub fn hit_outward(&mut self, mask: u32, blow: &Blow, centre: Vec2, fallback: Vec2) {
        for ship in crate::base::math::set_bits(mask) {
            self.hit(
                ship,
                blow,
                direction_or(self.ships.last_seen[ship].position - centre, fallback),
            );
        }
    }

    /// Gives an enemy that an attack was moving back to the crowd and to its behavior. It seeks
    /// until that says otherwise.
    pub fn let_go(&mut self, row: usize) {
        let (before, mut body) = (self.enemies.body(row), self.enemies.body_mut(row));
        if before.is(EnemyFlags::ANCHORED) {
            body.set_velocity(Vec2::ZERO);
        }
        if before.has(mode::DRIVEN) {
            body.steer(Steering::seek(1.0), Facing::Travel, &self.clock);
        }
        body.set_flag(EnemyFlags::ANCHORED, false);
        body.set_mode(mode::DRIVEN, false);
    }

    /// Wakes the pack that an enemy rests in, if it does.
    pub fn wake_pack(&mut self, row: usize) {
        let mut member = Some(row).filter(|&row| !self.enemies.body(row).is(EnemyFlags::AGGRO));
        while let Some(row) = member {
            member = self.enemies.leave_pack(row);
            let mut body = self.enemies.body_mut(row);
            body.set_flag(EnemyFlags::AGGRO, true);
            body.wake();
            self.emit(row, EventKind::AGGRO, 0.0);
        }
    }
}
