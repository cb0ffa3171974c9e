//! Bodies that a crowd must not sink into, however hard it presses: giants and ships.

use std::f32::consts::SQRT_2;

use glam::Vec2;

use super::trails::Trails;
use super::{Surroundings, Touch};
use crate::base::math::{direction_or, max, min, set_bits};
use crate::base::records::Ship;
use crate::base::simd::{LANES, Level};
use crate::enemies::Enemies;
use crate::enemies::columns::{Body, mode};
use crate::space::capsule::Capsule;
use crate::space::grid::Grid;

/// A giant has at least this radius, and is solid to bodies this many times smaller.
const GIANT_RADIUS: f32 = 24.0;
const GIANT_RATIO: f32 = 3.0;

pub fn keep_out_of_giants(level: Level, enemies: &mut Enemies, trails: &mut Trails, grid: &Grid) {
    let layers = grid.layout.layers();
    let drift = enemies.drift;
    for (index, layer) in
        layers.iter().enumerate().skip(1).filter(|(_, layer)| layer.top_radius >= GIANT_RADIUS)
    {
        for place in grid.places_in(layer) {
            let giant = enemies.body(grid.rows[place] as usize);
            if giant.radius < GIANT_RADIUS || !giant.has(mode::SEPARATES) {
                continue;
            }
            let surface = Capsule::circle(giant.position(), giant.radius);
            // One enemy that is thrown far must not make every giant search the whole horde.
            let reach = giant.radius + min(drift * SQRT_2, giant.radius);
            for smaller in &layers[..index] {
                grid.overlapping(level, smaller, giant.position(), reach, &mut |others| {
                    for &other in others {
                        let row = grid.rows[other as usize] as usize;
                        let body = enemies.body(row);
                        if body.radius * GIANT_RATIO <= giant.radius
                            && body.is_free()
                            && keep_out(enemies, trails, row, surface)
                        {
                            trails.marks[row / LANES].near_ship |= 1 << (row % LANES);
                        }
                    }
                    true
                });
            }
        }
    }
}

/// Keeps free enemies out of solid ships, and lists those whose touch hurts.
pub fn meet_ships(
    enemies: &mut Enemies,
    trails: &mut Trails,
    touches: &mut Vec<Touch>,
    around: &Surroundings,
) {
    let ships = around.ships;
    for block in 0..trails.marks.len() {
        for lane in set_bits(trails.marks[block].near_ship) {
            let row = block * LANES + lane;
            let body = enemies.body(row);
            if body.has(mode::CONTACT)
                && enemies.details[row].next_contact <= around.clock.tick
                && let Some(ship) = touched_ship(&body, trails.start_of(enemies, row), around)
                && touches.try_reserve(1).is_ok()
            {
                enemies.details[row].next_contact = around
                    .clock
                    .tick_after(around.rules.contact_interval)
                    .max(around.clock.tick + 1);
                touches.push(Touch { row: row as u32, ship: ship as u32 });
            }
            if body.is_free() {
                for (_, ship) in ships.among(ships.solid) {
                    keep_out(enemies, trails, row, Capsule::circle(ship.position, ship.radius));
                }
            }
        }
    }
}

/// The nearest ship that a body has touched on its way from `from`.
#[inline]
fn touched_ship(body: &Body, from: Vec2, around: &Surroundings) -> Option<usize> {
    let (ships, reach) = (around.ships, around.rules.contact_reach);
    let path = Capsule { start: from, end: body.position(), radius: body.radius };
    // A body can sink into a thin wall, and reach through it.
    let is_exposed = |ship: &Ship| {
        let hull = (from - ship.position).clamp_length_max(max(ship.radius - reach, 0.0));
        !body.has(mode::TERRAIN) || around.terrain.in_sight(from, ship.position + hull)
    };
    let touched = ships.among(ships.hittable).filter_map(|(index, ship)| {
        let distance = path.distance(ship.position);
        (distance <= ship.radius + reach && is_exposed(ship))
            .then_some((distance - ship.radius, index))
    });
    touched.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index)| index)
}

/// Puts an enemy that has entered or crossed a round `solid` on its surface. Returns whether it did.
#[inline]
fn keep_out(enemies: &mut Enemies, trails: &mut Trails, row: usize, solid: Capsule) -> bool {
    let body = enemies.body(row);
    let (from, offset) = (trails.start_of(enemies, row), body.position() - solid.start);
    let reach = solid.radius + body.radius;
    let step = body.position() - from;
    // A long step is swept, so that it cannot end on the far side.
    let impact =
        (step.length_squared() * 4.0 > reach * reach).then(|| solid.sweep(from, step, body.radius));
    let normal: Vec2 = match impact.flatten() {
        Some(impact) => impact.normal,
        None if offset.length_squared() < reach * reach => direction_or(offset, -body.facing()),
        None => return false,
    };
    enemies.move_to(row, solid.start + normal * reach);
    enemies.body_mut(row).deflect(normal, 1.0);
    trails.marks[row / LANES].near_wall |= u32::from(body.has(mode::TERRAIN)) << (row % LANES);
    true
}
