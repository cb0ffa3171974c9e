//! How round bodies stand to the walls near them.

use glam::Vec2;

use super::index::{MOST_PAIRS, ONE_CELL_REACH, Pairs};
use super::{Terrain, Wall};
use crate::base::math::{max, min};
use crate::base::simd::*;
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

    #[inline(always)]
    fn meet(&mut self, wall: &Wall) {
        let offset = wall.capsule.offset(self.centre);
        let distance = offset.length();
        let gap = distance - wall.capsule.radius;
        self.gap = min(self.gap, gap);
        if gap < self.radius && distance > 0.0 {
            // What other walls have pushed counts, or a corner would push twice.
            let normal = offset / distance;
            self.push += normal * max(self.radius - gap - self.push.dot(normal), 0.0);
        }
    }
}

impl Terrain {
    pub fn probe(&self, centre: Vec2, radius: f32) -> Probe {
        let mut probe = Probe::new(centre, radius);
        self.walls.visit(probe.bounds(), |wall| probe.meet(wall));
        probe
    }

    /// Completes many new probes of small bodies, each much faster than [`Self::probe`] would.
    pub fn probe_small(&self, level: Level, probes: &mut [Probe]) {
        self.walls.pair_with_near(probes, |probe| probe.centre, &mut |probes, pairs| {
            let (mut gaps, mut touching) = ([0.0; MOST_PAIRS], [0_u8; MOST_PAIRS]);
            dispatch!(level, simd => measure_gaps(simd, probes, &pairs, &mut gaps));
            let mut count = 0;
            for (index, &gap) in gaps[..pairs.len()].iter().enumerate() {
                let probe = &mut probes[pairs.get(index).0];
                probe.gap = min(probe.gap, gap);
                touching[count] = index as u8;
                count += usize::from(gap < probe.radius);
            }
            for (probe, wall) in touching[..count].iter().map(|&index| pairs.get(index.into())) {
                probes[probe].meet(wall);
            }
        });
    }
}

/// The distance from each probe's centre to its wall.
#[inline(always)]
fn measure_gaps<S: Simd>(
    simd: S,
    probes: &[Probe],
    pairs: &Pairs<Wall>,
    gaps: &mut [f32; MOST_PAIRS],
) {
    let mut ends = [[0.0; 4]; MOST_PAIRS];
    for (index, (ends, radius)) in ends.iter_mut().zip(&mut *gaps).take(pairs.len()).enumerate() {
        let (probe, &Wall { capsule, .. }) = pairs.get(index);
        let [start, along] = [capsule.start - probes[probe].centre, capsule.end - capsule.start];
        (*ends, *radius) = ([start.x, start.y, along.x, along.y], capsule.radius);
    }
    for first in (0..pairs.len()).step_by(LANES) {
        let [x, y, along_x, along_y] = from_quads(simd, window(&ends, first));
        let (start, along) = (Vectors { x, y }, Vectors { x: along_x, y: along_y });
        let share = -start.dot(along) / along.length_squared().at_least(1e-12);
        let distance = (start + along * share.at_least(0.0).at_most(1.0)).length();
        let gaps = window_mut(gaps, first);
        (distance - floats(simd, gaps)).store_array(gaps);
    }
}
