//! Bullets in flight. One kernel moves them all; scalar code sees only those near an ending.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::arena::Arena;
use super::outbox::Blow;
use crate::base::math::{max, min, nearest_on_segment, set_bits};
use crate::base::records::{BulletFlags, BulletId};
use crate::base::simd::*;
use crate::base::storage::{clone_in_place, reserve_total};
use crate::base::table::{Table, columns, prefetch_columns};
use crate::motion::senses::hunted_positions;
use crate::space::capsule::Capsule;
use crate::space::ships::Ships;
use crate::space::terrain::{Mover, Terrain};

columns! {
    block BulletBlock, row Flight, row_mut FlightMut, host_columns 0;

    x: f32,
    y: f32,
    /// A unit vector.
    heading_x: f32,
    heading_y: f32,
    speed: f32,
    /// How far it went in the last tick.
    step: f32,
    travelled: f32,
    /// Terrain cannot stop it before it has travelled this far.
    clear_until: f32,
    range: f32,
    radius: f32,
    /// The published flags, and the bits of [`state`].
    flags: u32,
    final_speed: f32,
    /// Pixels per second per second toward `final_speed`, never negative.
    acceleration: f32,
    arm_distance: f32,
    /// Radians per second.
    turn_rate: f32,
    homing_rate: f32,
    id_low: u32,
    id_high: u32,
    source_low: u32,
    source_high: u32,
    type_id: u32,
}

/// The bits of the `flags` column that are not published.
pub mod state {
    pub const PUBLISHED: u32 = 0xffff;
    /// The index of the ship that it homes on.
    pub const SHIP_SHIFT: u32 = 16;
    /// It turns or homes.
    pub const CURVES: u32 = 1 << 21;
}

/// Terrain stops a bullet's centre, so that it flies wherever there is a line of sight.
pub const BULLET_CORE: f32 = 0.05;
/// The most clearance that a curving bullet looks for.
const LOOKAHEAD: f32 = 48.0;

/// What a bullet does when it ends.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Payload {
    #[serde(with = "crate::base::bytes::record")]
    pub blow: Blow,
    pub bounces: u32,
    /// Of a reflected bullet: the host's value for the damage that it deals.
    pub credit: u64,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Bullets {
    pub flights: Table<BulletBlock>,
    /// By row.
    pub payloads: Vec<Payload>,
    pub last_id: BulletId,
    /// Room kept for attacks under way.
    pub set_aside: u32,
    #[serde(skip)]
    pub limit: u32,
}
clone_in_place!(Bullets { flights, payloads, last_id, set_aside, limit });

impl Flight {
    #[inline(always)]
    pub fn id(&self) -> BulletId {
        BulletId(u64::from(self.id_high) << 32 | u64::from(self.id_low))
    }

    #[inline(always)]
    pub fn position(&self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }

    #[inline(always)]
    pub fn heading(&self) -> Vec2 {
        Vec2::new(self.heading_x, self.heading_y)
    }

    /// The same bullet, leaving `from` along the unit vector `heading`.
    #[inline]
    pub fn aimed(self, from: Vec2, heading: Vec2) -> Self {
        Self { x: from.x, y: from.y, heading_x: heading.x, heading_y: heading.y, ..self }
    }

    #[inline(always)]
    pub fn is(&self, flag: BulletFlags) -> bool {
        self.flags & flag.bits() != 0
    }
}

impl Bullets {
    pub fn len(&self) -> usize {
        self.flights.len()
    }

    pub fn reserve_total(&mut self, total: usize) -> Result<(), std::collections::TryReserveError> {
        self.flights.reserve_total(total)?;
        reserve_total(&mut self.payloads, total)
    }

    /// Keeps room for `count` more bullets, if there is any.
    pub fn set_aside(&mut self, count: u32) -> bool {
        let total = self.len() + self.set_aside as usize + count as usize;
        let fits =
            count == 0 || (total <= self.limit as usize && self.reserve_total(total).is_ok());
        self.set_aside += if fits { count } else { 0 };
        fits
    }

    pub fn give_back(&mut self, count: u32) {
        self.set_aside -= count;
    }

    /// Adds a bullet that room was set aside for.
    pub fn launch(&mut self, mut flight: Flight, payload: Payload) {
        self.give_back(1);
        self.last_id.0 += 1;
        (flight.id_low, flight.id_high) = (self.last_id.0 as u32, (self.last_id.0 >> 32) as u32);
        (flight.source_low, flight.source_high) =
            (payload.blow.source.slot(), payload.blow.source.generation());
        flight.type_id = payload.blow.type_id.0;
        if flight.turn_rate != 0.0 || flight.homing_rate != 0.0 {
            flight.flags |= state::CURVES;
        }
        if flight.arm_distance == 0.0 {
            flight.flags |= BulletFlags::ARMED.bits();
        }
        self.flights.push(flight);
        self.payloads.push(payload);
    }

    pub fn swap_remove(&mut self, row: usize) {
        self.flights.swap_remove(row);
        self.payloads.swap_remove(row);
    }

    /// Makes every bullet look at the terrain again.
    pub fn forget_terrain(&mut self) {
        self.flights.blocks.iter_mut().for_each(|block| block.clear_until.fill(0.0));
    }
}

/// Moves every bullet one tick, and lands those that meet a ship.
pub fn advance(level: Level, arena: &mut Arena) {
    let dt = arena.clock.dt();
    // From the end, so that the row which fills a spent bullet's place has moved already.
    let mut end = arena.bullets.flights.blocks.len();
    while end > 0 {
        let Some((block, lanes)) =
            dispatch!(level, simd => fly(simd, &mut arena.bullets, end, &arena.ships, dt))
        else {
            return;
        };
        for lane in set_bits(lanes.reverse_bits()) {
            let row = block * LANES + 31 - lane;
            if !settle(arena, row) {
                arena.bullets.swap_remove(row);
            }
        }
        end = block;
    }
}

/// Moves the blocks below `end`, last first, up to one with lanes that need a closer look.
#[inline(always)]
fn fly<S: Simd>(
    simd: S,
    bullets: &mut Bullets,
    end: usize,
    ships: &Ships,
    dt: f32,
) -> Option<(usize, u32)> {
    let rows = bullets.len();
    for (index, block) in bullets.flights.blocks[..end].iter_mut().enumerate().rev() {
        prefetch_columns!(block, -8; x, y, heading_x, heading_y, speed, step, travelled, clear_until);
        prefetch_columns!(block, -8; range, radius, flags, final_speed, acceleration, arm_distance);
        let flags = words(simd, &block.flags);
        let from = Vectors::load(simd, &block.x, &block.y);
        let mut heading = Vectors::load(simd, &block.heading_x, &block.heading_y);
        let curves = has(flags, state::CURVES);
        if curves.any_true() {
            let to_ship = hunted_positions(ships, (flags >> state::SHIP_SHIFT) & 31) - from;
            let homing = heading.angle_to(to_ship).within(floats(simd, &block.homing_rate) * dt);
            heading = heading
                .unless(curves, heading.turned(homing + floats(simd, &block.turn_rate) * dt));
            heading.store(&mut block.heading_x, &mut block.heading_y);
        }
        let speed = floats(simd, &block.speed);
        let change = (floats(simd, &block.final_speed) - speed)
            .within(floats(simd, &block.acceleration) * dt);
        (speed + change).store_array(&mut block.speed);

        let (before, range) = (floats(simd, &block.travelled), floats(simd, &block.range));
        let step = ((speed + change * 0.5) * dt).at_most(range - before);
        let (position, travelled) = (from + heading * step, before + step);
        position.store(&mut block.x, &mut block.y);
        step.store_array(&mut block.step);
        travelled.store_array(&mut block.travelled);
        let armed = travelled.simd_ge(floats(simd, &block.arm_distance));
        armed.select(flags | BulletFlags::ARMED.bits(), flags).store_array(&mut block.flags);

        let mut eventful = travelled.simd_ge(floats(simd, &block.clear_until));
        let reach = floats(simd, &block.radius) + step;
        for (_, ship) in ships.among(ships.hittable) {
            let reach = reach + ship.radius;
            eventful |= (Vectors::splat(simd, ship.position) - position)
                .length_squared()
                .simd_le(reach * reach);
        }
        let lanes = bits(eventful) & first_lanes(rows - index * LANES);
        if lanes != 0 {
            return Some((index, lanes));
        }
    }
    None
}

/// Replays a bullet's last step against terrain and ships. Returns whether it flies on.
fn settle(arena: &mut Arena, row: usize) -> bool {
    let flight = arena.bullets.flights.get(row);
    let step = flight.heading() * flight.step;
    let from = flight.position() - step;
    let tests_terrain = flight.travelled >= flight.clear_until && !flight.is(BulletFlags::SNIPER);
    let wall = if tests_terrain {
        arena.terrain.sweep(from, step, BULLET_CORE, Mover::Shot)
    } else {
        None
    };
    let free = wall.map_or(1.0, |wall| wall.fraction);

    if let Some(ship) = first_ship_met(&flight, from, free, arena) {
        let blow = arena.bullets.payloads[row].blow;
        arena.hit(ship, &blow, flight.heading());
        return false;
    }
    // The margin ends a bullet whose last sliver of range is lost to rounding.
    if flight.travelled >= flight.range * (1.0 - 1e-6) {
        return false;
    }
    let moved = arena.bullets.flights.get_mut(row);
    if let Some(wall) = wall {
        let Some(bounces) = arena.bullets.payloads[row].bounces.checked_sub(1) else {
            return false;
        };
        arena.bullets.payloads[row].bounces = bounces;
        (*moved.x, *moved.y) = (from + step * free).into();
        (*moved.heading_x, *moved.heading_y) = flight.heading().reflect(wall.normal).into();
        *moved.step = 0.0;
    } else if flight.travelled >= flight.clear_until {
        *moved.clear_until = min(
            flight.travelled
                + clear_run(&flight, flight.flags & state::CURVES != 0, &arena.terrain),
            flight.range * (1.0 - 1e-6),
        );
    }
    true
}

/// The ship that an armed bullet meets first in the `free` share of its last step.
fn first_ship_met(flight: &Flight, from: Vec2, free: f32, arena: &Arena) -> Option<usize> {
    let harmless = max(flight.arm_distance - (flight.travelled - flight.step), 0.0);
    let length = flight.step * free - harmless;
    if length < 0.0 || flight.is(BulletFlags::REFLECTED) {
        return None;
    }
    let (from, step) = (from + flight.heading() * harmless, flight.heading() * length);
    let met = arena.ships.among(arena.ships.hittable).filter_map(|(index, ship)| {
        let body = Capsule::circle(ship.position, ship.radius);
        let share = body.first_overlap(from, step, flight.radius)?;
        let shielded = !flight.is(BulletFlags::SNIPER)
            && is_shielded(&arena.terrain, from, from + step, ship.position, ship.radius);
        (!shielded).then_some((share, index))
    });
    met.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index)| index)
}

/// Whether terrain lies between a shot's path and the near side of a body that it overlaps. Terrain
/// stops only a shot's centre, so the rest of it can reach through a thin wall.
pub fn is_shielded(terrain: &Terrain, from: Vec2, to: Vec2, centre: Vec2, radius: f32) -> bool {
    // A body that leans on a wall is still behind it.
    const SKIN: f32 = 0.5;
    let nearest = nearest_on_segment(from, to, centre);
    let (offset, depth) = (centre - nearest, max(radius - SKIN, 0.0));
    let distance = offset.length();
    distance > depth && !terrain.in_sight(nearest, centre - offset * (depth / distance))
}

/// How far a bullet can surely fly without meeting terrain.
pub fn clear_run(flight: &Flight, curves: bool, terrain: &Terrain) -> f32 {
    const MARGIN: f32 = 1.0;
    let left = flight.range - flight.travelled;
    if flight.is(BulletFlags::SNIPER) || terrain.is_empty() {
        left
    } else if curves {
        terrain.clearance(flight.position(), LOOKAHEAD) - MARGIN
    } else {
        // A wider sweep than the bullet's own allows for the rounding of its many steps.
        left * terrain.free_share(flight.position(), flight.heading() * left, MARGIN, Mover::Shot)
            - MARGIN
    }
}
