//! Lines that show what the simulation works with.

use std::f32::consts::TAU;

use glam::Vec2;

use super::style::checked_view;
use crate::base::error::Result;
use crate::base::math::{direction_or, unit};
use crate::base::records::{DebugLayers, DebugLine, TerrainFlags, ViewRect};
use crate::base::units;
use crate::behaviors::Profile;
use crate::enemies::columns::mode;
use crate::space::capsule::{Bounds, Capsule};
use crate::world::World;

/// Lines per circle, and per body, of which there are many and small.
const CIRCLE_LINES: u32 = 32;
const BODY_LINES: u32 = 12;
/// In cells. Whole steps would join into lines that show no direction.
const FLOW_STROKE: f32 = 0.5;

/// Takes shapes in pixels, and keeps the lines that are in view.
struct Pen<'a> {
    lines: &'a mut [DebugLine],
    count: usize,
    view: Option<Bounds>,
    per_pixel: f32,
}

impl World {
    /// Fills `lines` with those of `layers` that reach into `view`, and returns how many there
    /// are in all. Ask for each layer apart to give it a color of its own.
    pub fn write_debug_lines(
        &self,
        layers: DebugLayers,
        view: &ViewRect,
        lines: &mut [DebugLine],
    ) -> Result<usize> {
        let (layers, units) = (units::known_flags("layers", layers)?, self.units());
        let mut pen =
            Pen { lines, count: 0, view: checked_view(view, units)?, per_pixel: units.per_pixel };
        for piece in self.state.arena.terrain.pieces() {
            let low = piece.flags.contains(TerrainFlags::LOW);
            if layers.contains(if low { DebugLayers::LOW_TERRAIN } else { DebugLayers::TERRAIN }) {
                let walls = piece.outlines.iter().flat_map(|outline| outline.capsules());
                walls.for_each(|wall| pen.capsule(wall));
            }
        }
        if layers.contains(DebugLayers::LANES) {
            let legs = self.state.arena.lanes.waypoints.values().flat_map(|lane| lane.windows(2));
            legs.for_each(|leg| pen.line(leg[0], leg[1]));
        }
        if layers.intersects(
            DebugLayers::BODIES | DebugLayers::ATTACK_RANGES | DebugLayers::SMART_RANGES,
        ) {
            self.outline_enemies(layers, &mut pen);
        }
        if layers.contains(DebugLayers::FLOW)
            && let Some(navigation) = &self.state.navigation
        {
            navigation.visit_flow(pen.view_in_pixels(), |centre, step| {
                pen.line(centre, centre + step * FLOW_STROKE)
            });
        }
        Ok(pen.count)
    }

    fn outline_enemies(&self, layers: DebugLayers, pen: &mut Pen) {
        let arena = &self.state.arena;
        let bodies = (0..arena.enemies.rows()).map(|row| arena.enemies.body(row));
        for body in bodies.filter(|body| !body.has(mode::DEAD)) {
            let (centre, kind) =
                (body.drawn(arena.clock.lag()), &self.state.roster.types[body.kind()]);
            if layers.contains(DebugLayers::BODIES) {
                pen.circle(centre, body.radius, BODY_LINES);
                pen.line(centre, centre + body.facing() * body.radius);
            }
            if layers.contains(DebugLayers::ATTACK_RANGES) {
                for common in kind.attacks.iter().map(|attack| &attack.common) {
                    pen.circle(centre, common.range, CIRCLE_LINES);
                    pen.circle(centre, common.min_range, CIRCLE_LINES);
                }
            }
            if layers.contains(DebugLayers::SMART_RANGES)
                && kind.stats.smart_range < Profile::UNLIMITED
            {
                pen.circle(
                    centre,
                    kind.stats.smart_range * arena.knobs.smart_range_scale,
                    CIRCLE_LINES,
                );
            }
        }
    }
}

impl Pen<'_> {
    fn view_in_pixels(&self) -> Bounds {
        self.view.map_or(Bounds::around(Vec2::ZERO, units::LONGEST_LENGTH), |view| Bounds {
            low: view.low / self.per_pixel,
            high: view.high / self.per_pixel,
        })
    }

    fn sees(&self, bounds: Bounds) -> bool {
        let bounds =
            Bounds { low: bounds.low * self.per_pixel, high: bounds.high * self.per_pixel };
        self.view.is_none_or(|view| view.overlaps(&bounds))
    }

    fn line(&mut self, start: Vec2, end: Vec2) {
        if self.sees(Bounds::between(start, end)) {
            if let Some(line) = self.lines.get_mut(self.count) {
                *line = DebugLine { start: start * self.per_pixel, end: end * self.per_pixel };
            }
            self.count += 1;
        }
    }

    /// Turns `spoke` through `lines` steps, of which `per_turn` make a circle.
    fn arc(&mut self, centre: Vec2, mut spoke: Vec2, lines: u32, per_turn: u32) {
        let step = unit(TAU / per_turn as f32);
        for _ in 0..lines {
            let next = spoke.rotate(step);
            self.line(centre + spoke, centre + next);
            spoke = next;
        }
    }

    fn circle(&mut self, centre: Vec2, radius: f32, lines: u32) {
        if radius > 0.0 && self.sees(Bounds::around(centre, radius)) {
            self.arc(centre, Vec2::X * radius, lines, lines);
        }
    }

    fn capsule(&mut self, Capsule { start, end, radius }: Capsule) {
        if radius == 0.0 {
            self.line(start, end);
        } else if start == end {
            self.circle(start, radius, CIRCLE_LINES);
        } else {
            let side = direction_or(end - start, Vec2::X).perp() * radius;
            for (from, to, side) in [(start, end, side), (end, start, -side)] {
                self.line(from + side, to + side);
                self.arc(from, side, CIRCLE_LINES / 2, CIRCLE_LINES);
            }
        }
    }
}
