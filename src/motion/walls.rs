//! Keeps enemies out of terrain.
//!
//! Overlap is pushed out softly, but a hard core of half the body is swept, so nothing passes
//! through a wall. Each enemy remembers its clearance, and is not tested until it has moved that far.

use glam::Vec2;

use super::{Surroundings, Trail};
use crate::base::math::{direction_or, min, set_bits};
use crate::base::simd::LANES;
use crate::enemies::Enemies;
use crate::enemies::columns::mode;
use crate::space::capsule::Bounds;
use crate::space::terrain::{Mover, Terrain};

const CORE_SHARE: f32 = 0.5;
/// In blocks.
const RUN: usize = 32;
/// The most clearance that is looked for.
const LOOKAHEAD: f32 = 32.0;

pub(super) fn collide(enemies: &mut Enemies, trails: &[Trail], around: &Surroundings) {
    if around.terrain.is_empty() {
        return;
    }
    let push_share = 1.0 - around.clock.per_step(1.0 - around.rules.terrain_push);
    // A large level's index is not in the cache. Fetching for a run of blocks first lets the misses overlap.
    for (start, trails) in (0..).step_by(RUN).zip(trails.chunks(RUN)) {
        let (mut rows, mut count) = ([0; RUN * LANES], 0);
        for (block, trail) in (start..).zip(trails) {
            for lane in set_bits(trail.near_wall) {
                rows[count] = (block * LANES + lane) as u32;
                count += 1;
            }
        }
        let rows = rows[..count].iter().map(|&row| row as usize);
        if around.terrain.is_large() {
            rows.clone().for_each(|row| around.terrain.fetch(enemies.body(row).position()));
        }
        for row in rows {
            collide_one(
                enemies,
                row,
                trails[row / LANES - start].from(row % LANES),
                around,
                push_share,
            );
        }
    }
}

/// Makes the enemies near new terrain test it, and whether it has buried them.
pub fn unsettle(enemies: &mut Enemies, changed: Bounds) {
    for row in 0..enemies.rows() {
        let body = enemies.body(row);
        if changed.overlaps(&Bounds::around(body.position(), body.radius + LOOKAHEAD)) {
            let mut body = enemies.body_mut(row);
            *body.clearance = -1.0;
            body.set_mode(mode::UNSETTLED, true);
        }
    }
}

#[inline]
fn collide_one(
    enemies: &mut Enemies,
    row: usize,
    from: Vec2,
    around: &Surroundings,
    push_share: f32,
) {
    let (body, terrain) = (enemies.body(row), around.terrain);
    if body.has(mode::UNSETTLED) {
        if let Some(exit) = terrain.way_out(from, body.radius) {
            enemies.move_to(row, from + (exit - from) * push_share);
            enemies
                .body_mut(row)
                .deflect(direction_or(exit - from, Vec2::X), around.rules.terrain_bounce);
            return;
        }
        enemies.body_mut(row).set_mode(mode::UNSETTLED, false);
    }
    let core = body.radius * CORE_SHARE;
    let mut position = body.position();
    let (mut gap, mut push) = probe(terrain, position, body.radius);
    if gap < core || gap * gap <= position.distance_squared(from) {
        position = slide(terrain, from, position - from, core);
        (gap, push) = probe(terrain, position, body.radius);
    }
    if push != Vec2::ZERO {
        let step = push * push_share;
        let can_cross = step.length_squared() >= gap * gap;
        position = if can_cross { slide(terrain, position, step, core) } else { position + step };
        enemies.body_mut(row).deflect(direction_or(push, Vec2::ZERO), around.rules.terrain_bounce);
    }
    enemies.move_to(row, position);
    *enemies.body_mut(row).clearance = gap - body.radius;
}

/// The distance from `centre` to the nearest wall, and the move that would free the body.
#[inline]
fn probe(terrain: &Terrain, centre: Vec2, radius: f32) -> (f32, Vec2) {
    let (mut nearest, mut push) = (radius + LOOKAHEAD, Vec2::ZERO);
    terrain.visit_walls(Bounds::around(centre, nearest), |wall| {
        let offset = wall.capsule.offset(centre);
        let distance = offset.length();
        let gap = distance - wall.capsule.radius;
        nearest = min(nearest, gap);
        if gap < radius && distance > 0.0 {
            // What other walls have pushed counts, or a corner would push twice.
            let normal = offset / distance;
            let depth = radius - gap - push.dot(normal);
            if depth > 0.0 {
                push += normal * depth;
            }
        }
    });
    (nearest, push)
}

/// Moves a circle by `step`, sliding along the first wall that it meets and stopping at the next.
fn slide(terrain: &Terrain, mut position: Vec2, mut step: Vec2, radius: f32) -> Vec2 {
    for _ in 0..2 {
        let Some(impact) = terrain.sweep(position, step, radius, Mover::Body) else {
            return position + step;
        };
        position += step * impact.fraction;
        step *= 1.0 - impact.fraction;
        // A little outward, so that rounding cannot make the same wall stop the slide.
        step -= impact.normal * (step.dot(impact.normal) - 0.01);
    }
    position
}
