//! Sums the forces that part touching bodies, in batches that stay in the first-level cache.

use crate::base::simd::*;

const BATCH: usize = 256;
/// This many can be listed between two looks at [`Pairs::is_full`].
pub const MOST_AT_ONCE: usize = 6 * LANES;
/// Kernels write whole windows.
const ROOM: usize = BATCH + MOST_AT_ONCE + LANES;

/// Touching pairs. Most come from a group, and this way only one word per pair has to be sifted.
#[repr(C, align(64))]
pub struct Pairs {
    /// The place of the first body's group.
    pub groups: [u32; ROOM],
    /// The second body's place times [`LANES`], plus the first one's lane.
    pub partners: [u32; ROOM],
    /// While they are resolved: how the two bodies differ, and then the force.
    quads: [[f32; 4]; ROOM],
    pub count: usize,
}

impl Pairs {
    pub const EMPTY: Self =
        Self { groups: [0; _], partners: [0; _], quads: [[0.0; 4]; _], count: 0 };

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.count >= BATCH
    }

    /// Adds each pair's force to both bodies, and empties the list.
    #[inline(always)]
    pub fn resolve<S: Simd>(&mut self, simd: S, bodies: &[[f32; 4]], forces: &mut [[f32; 4]]) {
        let count = std::mem::take(&mut self.count);
        let forces = &mut forces[..bodies.len()];
        let opposite = Quad::load_array(simd, [-1.0, -1.0, 1.0, 1.0]);
        // In place, so that the loops below read plain places from memory.
        for start in (0..count).step_by(LANES) {
            let (first, second) =
                (window_mut(&mut self.groups, start), window_mut(&mut self.partners, start));
            (words(simd, first) + (words(simd, second) & (LANES as u32 - 1))).store_array(first);
            (words(simd, second) >> LANES.ilog2()).store_array(second);
        }
        let pairs = self.groups[..count].iter().zip(&self.partners[..count]);
        // A pair's work is one long chain of results. In short passes the processor overlaps many.
        for (quad, (&first, &second)) in self.quads.iter_mut().zip(pairs.clone()) {
            let first = Quad::load_array_ref(simd, &bodies[first as usize]);
            let second = Quad::load_array_ref(simd, &bodies[second as usize]);
            *quad = (second + first * opposite).to_array();
        }
        for quads in &mut self.quads.as_chunks_mut().0[..count.div_ceil(LANES)] {
            let [x, y, reach, weights] = from_quads(simd, quads);
            let distance = Vectors { x, y }.length().at_least(1e-4);
            // Capping the overlap keeps the force finite for bodies on one point.
            let depth = ((reach - distance) / distance).at_most(2.0).only(weights.simd_ge(0.0));
            let strength = (depth / weights.at_least(1e-12)).only(weights.simd_gt(0.0));
            *quads = to_quads([x * strength, y * strength, depth + depth, splat(simd, 0.0)]);
        }
        // One side at a time, since one pair's second body is often the next pair's first.
        for (force, (&first, _)) in self.quads.iter().zip(pairs.clone()) {
            add_quad(&mut forces[first as usize], Quad::load_array_ref(simd, force) * opposite);
        }
        for (force, (_, &second)) in self.quads.iter().zip(pairs) {
            add_quad(&mut forces[second as usize], Quad::load_array_ref(simd, force));
        }
    }
}
