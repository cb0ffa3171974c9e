//! How round bodies stand to the walls near them.

use glam::Vec2;

use super::index::ONE_CELL_REACH;
use super::{Terrain, Wall};
use crate::base::math::{max, min};
use crate::space::capsule::Bounds;

/// A probe looks at least this far beyond its body.
const LEAST_LOOKAHEAD: f32 = 24.0;

#[derive(Clone, Copy, Default)]
pub struct Probe {
    pub centre: Vec2,
    pub radius: f32,
    /// From its centre to the nearest wall, or as far as it looks.
    pub gap: f32,
    /// The move that would free the body.
    pub push: Vec2,
}

impl Probe {
    /// One that has met no wall yet.
    #[inline(always)]
    pub fn new(centre: Vec2, radius: f32) -> Self {
        let gap = max(radius + LEAST_LOOKAHEAD, ONE_CELL_REACH);
        Self { centre, radius, gap, push: Vec2::ZERO }
    }

    /// All that a new one looks at.
    #[inline(always)]
    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.centre, self.gap)
    }

    /// Whether a new one is small enough for [`Terrain::probe_small`].
    #[inline(always)]
    pub fn is_small(&self) -> bool {
        self.gap <= ONE_CELL_REACH
    }

    /// A wall beyond its reach changes nothing.
    #[inline(always)]
    fn meet(&mut self, wall: &Wall) {
        let offset = wall.capsule.offset(self.centre);
        let distance = offset.length();
        let gap = distance - wall.capsule.radius;
        self.gap = min(self.gap, gap);
        let normal = offset * (1.0 / max(distance, 1e-6));
        // What other walls have pushed counts, or a corner would push twice.
        let depth = max(self.radius - gap - self.push.dot(normal), 0.0);
        self.push += normal * (depth * f32::from(u8::from(gap < self.radius)));
    }
}

impl Terrain {
    pub fn probe(&self, centre: Vec2, radius: f32) -> Probe {
        let mut probe = Probe::new(centre, radius);
        self.walls.visit(probe.bounds(), |wall| probe.meet(wall));
        probe
    }

    /// Completes many new probes of small bodies, each much faster than [`Self::probe`] would.
    pub fn probe_small(&self, probes: &mut [Probe]) {
        self.walls.visit_near_each(probes, |probe| probe.centre, Probe::meet);
    }
}
