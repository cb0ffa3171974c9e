//! A coarse pressure field that keeps a crowd just loose enough to flow.
//!
//! Contacts alone let a big pile collapse, since a push travels one body a tick. Here each node
//! integrates how far its density is over a target, and enemies add the downhill direction to their
//! heading.

mod windows;

use std::f32::consts::PI;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

pub use self::windows::Window;
use self::windows::{Cells, SPARE_NODES, locate, node_before};
use super::{CHUNK, Surroundings};
use crate::base::math::{max, min, set_bits};
use crate::base::records::MAX_SHIPS;
use crate::base::simd::*;
use crate::base::storage::{clone_in_place, reserve_total};
use crate::base::table::prefetch_columns;
use crate::enemies::Enemies;
use crate::enemies::columns::{EnemyBlock, mode};

const NODE_SPACING: f32 = 80.0;
const NODE_AREA: f32 = NODE_SPACING * NODE_SPACING;
/// The share of the ground that a pile should cover.
const TARGET_DENSITY: f32 = 0.75;
/// Per 1/60 s.
const INTEGRAL_GAIN: f32 = 50.0;
const DIFFUSION: f32 = 0.15;
const PROPORTIONAL_GAIN: f32 = 300.0;
/// Larger bodies are spread over the nodes that they cover.
const LARGEST_POINT_BODY: f32 = 32.0;

/// The part of the field that lasts from tick to tick.
#[derive(Default, Serialize, Deserialize)]
pub struct Pressure {
    pub windows: Vec<Window>,
    /// By node. Empty while all are zero.
    #[serde(with = "crate::base::bytes")]
    pub integral: Vec<f32>,
}
clone_in_place!(Pressure { windows, integral });

impl Pressure {
    /// Moves the field by the whole nodes that are nearest to `offset`.
    pub fn shift(&mut self, offset: Vec2) {
        self.windows
            .iter_mut()
            .for_each(|window| window.corner += node_before(offset + NODE_SPACING * 0.5));
    }
}

#[derive(Default)]
pub struct PressureWork {
    windows: Vec<Window>,
    /// By cell, which has the index of its first node: the density given to each corner.
    corners: Vec<[f32; 4]>,
    /// By node: first the density, then the pressure.
    values: Vec<f32>,
    integral: Vec<f32>,
    /// By node: the downhill direction.
    downhill: Vec<[f32; 2]>,
    /// Whether there is any pressure at all.
    active: bool,
}

impl PressureWork {
    pub fn update(&mut self, state: &mut Pressure, enemies: &Enemies, around: &Surroundings) {
        let reach = windows::place(&mut self.windows, enemies.census.area(), around.ships);
        self.active = !self.windows.is_empty() && self.make_room(state).is_ok();
        if self.active {
            let frames = around.clock.frames_per_step();
            dispatch!(around.level, simd => self.measure_density(simd, enemies));
            self.active = !state.integral.is_empty()
                || self.values.iter().any(|&density| density > TARGET_DENSITY);
            if self.active {
                self.follow_windows(state);
                // No pile needs a slope much over 1, and more would take long to drain.
                let ceiling = 2.0 * reach as f32 * NODE_SPACING;
                self.active = dispatch!(around.level, _ => self.solve(state, frames, ceiling));
            }
        }
        if !self.active {
            state.windows.clear();
            state.integral.clear();
        }
    }

    fn make_room(&mut self, state: &mut Pressure) -> Result<(), std::collections::TryReserveError> {
        fn zeroed<T: Clone + Default>(
            nodes: &mut Vec<T>,
            count: usize,
        ) -> Result<(), std::collections::TryReserveError> {
            nodes.clear();
            reserve_total(nodes, count)?;
            nodes.resize(count, T::default());
            Ok(())
        }
        let count = SPARE_NODES + self.windows.iter().map(Window::node_count).sum::<usize>();
        reserve_total(&mut state.windows, MAX_SHIPS)?;
        reserve_total(&mut state.integral, count)?;
        reserve_total(&mut self.integral, count)?;
        reserve_total(&mut self.downhill, count)?;
        zeroed(&mut self.corners, count)?;
        zeroed(&mut self.values, count)
    }

    #[inline(always)]
    fn measure_density<S: Simd>(&mut self, simd: S, enemies: &Enemies) {
        let (mut nodes, mut shares) = ([[0; LANES]; CHUNK], [[[0.0; 4]; LANES]; CHUNK]);
        for blocks in enemies.bodies.blocks.chunks(CHUNK) {
            for ((block, nodes), shares) in blocks.iter().zip(&mut nodes).zip(&mut shares) {
                prefetch_columns!(block, CHUNK; x, y, radius, mode);
                let Cells { node, fraction, inside, .. } =
                    locate(&self.windows, Vectors::load(simd, &block.x, &block.y));
                let radius = floats(simd, &block.radius);
                let counted = inside & has(words(simd, &block.mode), mode::SEPARATES);
                let large = radius.simd_gt(LARGEST_POINT_BODY);
                let density = (radius * radius * (PI / NODE_AREA)).only(counted & !large);
                let lower = density * fraction.y;
                let upper = density - lower;
                let (upper_right, lower_right) = (upper * fraction.x, lower * fraction.x);
                node.store_array(nodes);
                *shares =
                    to_quads([upper - upper_right, upper_right, lower - lower_right, lower_right]);
                for lane in set_bits(bits(counted & large)) {
                    self.spread(Vec2::new(block.x[lane], block.y[lane]), block.radius[lane]);
                }
            }
            let corners = &mut self.corners[..];
            for (&node, share) in
                nodes[..blocks.len()].as_flattened().iter().zip(shares.as_flattened())
            {
                add_quad(&mut corners[node as usize], Quad::load_array_ref(simd, share));
            }
        }
        for window in &self.windows {
            let width = window.size.x as usize;
            for (first, length) in window.inner_rows() {
                let (here, above) = (
                    &self.corners[first - 1..][..=length],
                    &self.corners[first - 1 - width..][..=length],
                );
                for (x, density) in self.values[first..][..length].iter_mut().enumerate() {
                    *density += (here[x + 1][0] + here[x][1]) + (above[x + 1][2] + above[x][3]);
                }
            }
        }
    }

    /// A large body fills its nodes just to the target: it neither draws the crowd nor repels itself.
    #[inline(never)]
    fn spread(&mut self, centre: Vec2, radius: f32) {
        for window in &self.windows {
            let low = node_before(centre - radius).max(window.corner + 1);
            let high = (node_before(centre + radius) + 2).min(window.end() - 1);
            for node in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| IVec2::new(x, y)))
            {
                let depth = radius - (node.as_vec2() * NODE_SPACING).distance(centre);
                self.values[window.node(node)] +=
                    (depth / NODE_SPACING + 0.5).clamp(0.0, TARGET_DENSITY);
            }
        }
    }

    /// Leaves the last step's integral in `self.integral`, laid out for the present windows.
    fn follow_windows(&mut self, state: &mut Pressure) {
        self.integral.clear();
        self.integral.resize(self.values.len(), 0.0);
        for new in &self.windows {
            for old in &state.windows {
                let (low, high) = (new.corner.max(old.corner) + 1, new.end().min(old.end()) - 1);
                for y in (low.y..high.y).filter(|_| low.x < high.x) {
                    let (row, length) = (IVec2::new(low.x, y), (high.x - low.x) as usize);
                    self.integral[new.node(row)..][..length]
                        .copy_from_slice(&state.integral[old.node(row)..][..length]);
                }
            }
        }
        state.windows.clone_from(&self.windows);
        state.integral.clear();
        state.integral.resize(self.values.len(), 0.0);
        self.downhill.clear();
        self.downhill.resize(self.values.len(), [0.0; 2]);
    }

    /// Turns density into pressure and its slope. Returns whether any pressure is left.
    #[inline(always)]
    fn solve(&mut self, state: &mut Pressure, frames: f32, ceiling: f32) -> bool {
        let mut pressed = false;
        for window in &self.windows {
            let width = window.size.x as usize;
            for (first, length) in window.inner_rows() {
                let [here, left, right, above, below] =
                    neighbours(&self.integral, first, length, width);
                let (values, integral) =
                    (&mut self.values[first..][..length], &mut state.integral[first..][..length]);
                for x in 0..length {
                    let excess = min(values[x] - TARGET_DENSITY, 1.0);
                    let mean = ((left[x] + right[x]) + (above[x] + below[x])) * 0.25;
                    let change = DIFFUSION * (mean - here[x]) + INTEGRAL_GAIN * excess;
                    integral[x] = min(max(here[x] + change * frames, 0.0), ceiling);
                    values[x] = max(integral[x] + PROPORTIONAL_GAIN * excess, 0.0);
                    pressed |= integral[x] > 0.0;
                }
            }
            for (first, length) in window.inner_rows() {
                let [_, left, right, above, below] = neighbours(&self.values, first, length, width);
                for (x, downhill) in self.downhill[first..][..length].iter_mut().enumerate() {
                    *downhill = [left[x] - right[x], above[x] - below[x]]
                        .map(|drop| drop * (0.5 / NODE_SPACING));
                }
            }
        }
        pressed
    }

    /// The downhill direction for each enemy of up to a [`CHUNK`] of blocks. It is blended from the
    /// nodes' slopes, since the slope of blended pressure would open cracks along the grid lines.
    #[inline(always)]
    pub fn downhill_at<S: Simd>(
        &self,
        simd: S,
        blocks: &[EnemyBlock],
        slopes: &mut Slopes,
        mut take: impl FnMut(usize, Vectors<S>),
    ) {
        if !self.active {
            return;
        }
        for (index, block) in blocks.iter().enumerate() {
            let cells = locate(&self.windows, Vectors::load(simd, &block.x, &block.y));
            cells.node.store_array(&mut slopes.nodes[2 * index]);
            cells.node_below.store_array(&mut slopes.nodes[2 * index + 1]);
            let [x, y] = &mut slopes.fractions[index];
            cells.fraction.store(x, y);
        }
        let downhill = &self.downhill[..];

        for (nodes, pairs) in slopes.nodes[..2 * blocks.len()].iter().zip(&mut slopes.pairs) {
            for (pair, &node) in pairs.iter_mut().zip(nodes) {
                pair.copy_from_slice(downhill[node as usize..node as usize + 2].as_flattened());
            }
        }
        for (index, [x, y]) in slopes.fractions[..blocks.len()].iter().enumerate() {
            let fraction = Vectors::load(simd, x, y);
            let upper = along_row(&slopes.pairs[2 * index], fraction.x);
            let lower = along_row(&slopes.pairs[2 * index + 1], fraction.x);
            take(index, upper + (lower - upper) * fraction.y);
        }
    }
}

/// What the passes of [`PressureWork::downhill_at`] leave for each other.
#[derive(Default)]
#[repr(C, align(64))]
pub struct Slopes {
    /// Per block, each lane's upper left node, and then its lower left one.
    nodes: [[u32; LANES]; 2 * CHUNK],
    /// The slopes at those nodes and at the ones to their right.
    pairs: [[[f32; 4]; LANES]; 2 * CHUNK],
    fractions: [[[f32; LANES]; 2]; CHUNK],
}

#[inline(always)]
fn along_row<S: Simd>(pairs: &[[f32; 4]; LANES], fraction: Floats<S>) -> Vectors<S> {
    let [x, y, right_x, right_y] = from_quads(fraction.simd, pairs);
    let left = Vectors { x, y };
    left + (Vectors { x: right_x, y: right_y } - left) * fraction
}

/// A row of nodes, and the same row moved left, right, up and down.
#[inline(always)]
fn neighbours(nodes: &[f32], first: usize, length: usize, width: usize) -> [&[f32]; 5] {
    let row = |first: usize| &nodes[first..][..length];
    [row(first), row(first - 1), row(first + 1), row(first - width), row(first + width)]
}
