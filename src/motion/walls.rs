//! Keeps enemies out of terrain.
//!
//! Overlap is pushed out softly, but a hard core of half the body is swept, so nothing passes
//! through a wall. Each enemy remembers its clearance, and is not tested until it has moved that far.

use std::ops::Range;

use glam::Vec2;

use super::trails::Trails;
use super::{RUN, Surroundings};
use crate::base::math::direction_or;
use crate::base::simd::LANES;
use crate::enemies::Enemies;
use crate::enemies::columns::mode;
use crate::space::capsule::Bounds;
use crate::space::terrain::{Mover, Probe, Terrain};

const CORE_SHARE: f32 = 0.5;

/// The bodies of one run that are being tested.
pub struct Walls {
    rows: [u32; RUN * LANES + LANES],
    probes: [Probe; RUN * LANES],
    /// Which of the probes have found more to do.
    eventful: [u16; RUN * LANES],
    /// The share of an overlap that is pushed out in one step.
    push_share: f32,
}

impl Default for Walls {
    fn default() -> Self {
        Self { rows: [0; _], probes: [Probe::default(); _], eventful: [0; _], push_share: 0.0 }
    }
}

impl Walls {
    pub(super) fn begin(&mut self, around: &Surroundings) {
        self.push_share = 1.0 - around.clock.per_step(1.0 - around.rules.terrain_push);
    }

    /// Tests the bodies of a run of blocks that are marked as near a wall, and clears the marks.
    /// Few of them touch one, so they are sifted in loops that do not branch on it.
    pub(super) fn collide(
        &mut self,
        enemies: &mut Enemies,
        trails: &mut Trails,
        blocks: Range<usize>,
        around: &Surroundings,
    ) {
        if around.terrain.is_empty() {
            return;
        }
        let (marked, mut count) = (trails.take_near_wall(blocks, &mut self.rows), 0);
        for index in 0..marked {
            let row = self.rows[index] as usize;
            let body = enemies.body(row);
            let probe = Probe::new(body.position(), body.radius);
            if probe.is_small() && !body.has(mode::UNSETTLED) {
                (self.rows[count], self.probes[count]) = (row as u32, probe);
                count += 1;
            } else {
                self.collide_alone(enemies, row, trails.start_of(enemies, row), around);
            }
        }
        around.terrain.probe_small(around.level, &mut self.probes[..count]);

        let mut eventful = 0;
        for (index, (&row, probe)) in self.rows.iter().zip(&self.probes[..count]).enumerate() {
            let from = trails.start_of(enemies, row as usize);
            *enemies.body_mut(row as usize).clearance = probe.gap - probe.radius;
            self.eventful[eventful] = index as u16;
            eventful += usize::from((probe.gap < probe.radius) | may_have_crossed(probe, from));
        }
        for &index in &self.eventful[..eventful] {
            let (row, probe) = (self.rows[index as usize] as usize, self.probes[index as usize]);
            self.respond(enemies, row, trails.start_of(enemies, row), probe, around);
        }
    }

    /// For a body that is large, or that may be inside terrain.
    #[inline(never)]
    fn collide_alone(&self, enemies: &mut Enemies, row: usize, from: Vec2, around: &Surroundings) {
        let (body, terrain) = (enemies.body(row), around.terrain);
        if body.has(mode::UNSETTLED) {
            if let Some(exit) = terrain.way_out(from, body.radius) {
                enemies.move_to(row, from + (exit - from) * self.push_share);
                enemies
                    .body_mut(row)
                    .deflect(direction_or(exit - from, Vec2::X), around.rules.terrain_bounce);
                return;
            }
            enemies.body_mut(row).set_mode(mode::UNSETTLED, false);
        }
        self.respond(enemies, row, from, terrain.probe(body.position(), body.radius), around);
    }

    #[inline(always)]
    fn respond(
        &self,
        enemies: &mut Enemies,
        row: usize,
        from: Vec2,
        mut probe: Probe,
        around: &Surroundings,
    ) {
        let (terrain, core) = (around.terrain, probe.radius * CORE_SHARE);
        if probe.gap < core || may_have_crossed(&probe, from) {
            probe = terrain.probe(slide(terrain, from, probe.centre - from, core), probe.radius);
        }
        let Probe { centre: mut position, radius, gap, push } = probe;
        if push != Vec2::ZERO {
            let step = push * self.push_share;
            let can_cross = step.length_squared() >= gap * gap;
            position =
                if can_cross { slide(terrain, position, step, core) } else { position + step };
            enemies
                .body_mut(row)
                .deflect(direction_or(push, Vec2::ZERO), around.rules.terrain_bounce);
        }
        enemies.move_to(row, position);
        *enemies.body_mut(row).clearance = gap - radius;
    }
}

/// Whether a wall is near enough to lie on the body's way from `from`.
#[inline(always)]
fn may_have_crossed(probe: &Probe, from: Vec2) -> bool {
    probe.gap * probe.gap <= probe.centre.distance_squared(from)
}

/// Makes the enemies near new terrain test it, and whether it has buried them.
pub fn unsettle(enemies: &mut Enemies, changed: Bounds) {
    for row in 0..enemies.rows() {
        let body = enemies.body(row);
        if changed.overlaps(&Probe::new(body.position(), body.radius).bounds()) {
            let mut body = enemies.body_mut(row);
            *body.clearance = -1.0;
            body.set_mode(mode::UNSETTLED, true);
        }
    }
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
