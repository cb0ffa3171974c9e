//! Works out cells of a flood from their neighbours, 16 at a time.
//!
//! Each points between the neighbours that were reached before it, so every way leads to a ship.
//! Distances grow as a wavefront's would, which frees the directions from the grid's axes. Sight
//! spreads from cell to cell in the same pass.

use super::{NO_CELL, way};
use crate::base::records::MAX_SHIPS;
use crate::base::simd::*;

/// A cell is direct if at least this share of the sight from its ship reaches it.
const CLEAR_SIGHT: f32 = 0.9;
const FULL_SIGHT: u32 = 0xffff;
const SHIP_SHIFT: u32 = 16;
/// Distances that no cell has. As bits, they sort as the floats do.
pub const UNSEEN: u32 = 2e9_f32.to_bits();
pub const QUEUED: u32 = 1e9_f32.to_bits();

#[derive(Clone, Copy)]
pub struct Wave {
    /// The bits of a float, in cells.
    pub distance: u32,
    /// How much of its ship's sight reaches it, up to [`FULL_SIGHT`], and above that the ship's index.
    pub view: u32,
}

impl Wave {
    pub fn at_ship(index: usize) -> Self {
        Self { distance: 0, view: (index as u32) << SHIP_SHIFT | FULL_SIGHT }
    }
}

/// A wave per lane.
#[derive(Clone, Copy, Default)]
pub struct Waves {
    pub distance: [u32; LANES],
    pub view: [u32; LANES],
}

/// The waves and ways of `cells`, from the waves before and after each along x, and then along y.
pub fn advance(
    level: Level,
    cells: &[u32; LANES],
    neighbours: &[[Waves; 2]; 2],
    sources: &[u32; MAX_SHIPS],
    width: u32,
) -> (Waves, [u32; LANES]) {
    dispatch!(level, simd => advance_on(simd, cells, neighbours, sources, width as f32))
}

#[inline(always)]
fn advance_on<S: Simd>(
    simd: S,
    cells: &[u32; LANES],
    neighbours: &[[Waves; 2]; 2],
    sources: &[u32; MAX_SHIPS],
    width: f32,
) -> (Waves, [u32; LANES]) {
    let (x, y) = (Upwind::of(simd, &neighbours[0]), Upwind::of(simd, &neighbours[1]));
    let gap = (x.distance - y.distance).abs().at_most(1.0);
    let distance = x.distance.at_most(y.distance) + (gap + (-gap * gap + 2.0).sqrt()) * 0.5;
    let toward = Vectors {
        x: x.side * (distance - x.distance).at_least(0.0),
        y: y.side * (distance - y.distance).at_least(0.0),
    };
    let toward =
        toward * (splat(simd, 7.0) / toward.x.abs().at_least(toward.y.abs()).at_least(1e-3));
    let ship = x.distance.simd_le(y.distance).select(x.view, y.view) >> SHIP_SHIFT;

    let mut sight = splat(simd, 0.0);
    if has(x.view | y.view, FULL_SIGHT).any_true() {
        let mut source = ship.to_array();
        source.iter_mut().for_each(|ship| *ship = sources[*ship as usize % MAX_SHIPS]);
        let source = words(simd, &source);
        let source = source.simd_eq(NO_CELL).select(Words::splat(simd, 0), source);
        let to_ship = coordinates(source, width) - coordinates(words(simd, cells), width);
        // Sight comes only from neighbours on the ship's side.
        let sum = (to_ship.x * x.side).at_least(0.0) * to_floats(x.view & FULL_SIGHT)
            + (to_ship.y * y.side).at_least(0.0) * to_floats(y.view & FULL_SIGHT);
        sight = (sum / (to_ship.x.abs() + to_ship.y.abs()).at_least(1.0))
            .flushed(0.05 * FULL_SIGHT as f32);
    }
    let direct = sight.simd_ge(CLEAR_SIGHT * FULL_SIGHT as f32);
    let flags = direct.select(
        Words::splat(simd, (way::REACHED | way::DIRECT).into()),
        Words::splat(simd, way::REACHED.into()),
    );
    let [along_x, along_y] =
        [(to_words(toward.x + 8.5) ^ 8) & 15, (to_words(toward.y + 8.5) ^ 8) & 15];
    let waves = Waves {
        distance: distance.bitcast::<Words<S>>().to_array(),
        view: (ship << SHIP_SHIFT | to_words(sight + 0.5)).to_array(),
    };
    (waves, (flags | ship << way::SHIP_SHIFT | along_y << way::AXIS_BITS | along_x).to_array())
}

/// The nearer of two neighbours along an axis. One that is not settled is very far, and has no sight.
struct Upwind<S: Simd> {
    distance: Floats<S>,
    view: Words<S>,
    /// -1 or 1.
    side: Floats<S>,
}

impl<S: Simd> Upwind<S> {
    #[inline(always)]
    fn of(simd: S, [before, after]: &[Waves; 2]) -> Self {
        let [early, late]: [Floats<S>; 2] =
            [words(simd, &before.distance).bitcast(), words(simd, &after.distance).bitcast()];
        let is_after = late.simd_lt(early);
        Self {
            distance: is_after.select(late, early),
            view: is_after.select(words(simd, &after.view), words(simd, &before.view)),
            side: is_after.select(splat(simd, 1.0), splat(simd, -1.0)),
        }
    }
}

/// Exact, since there are at most 2^22 cells.
#[inline(always)]
fn coordinates<S: Simd>(cells: Words<S>, width: f32) -> Vectors<S> {
    let y = to_floats(to_words((to_floats(cells) + 0.5) / width));
    Vectors { x: to_floats(cells) - y * width, y }
}

#[inline(always)]
fn to_floats<S: Simd>(small: Words<S>) -> Floats<S> {
    small.bitcast::<Ints<S>>().to_float()
}

#[inline(always)]
fn to_words<S: Simd>(small: Floats<S>) -> Words<S> {
    small.to_int::<Ints<S>>().bitcast()
}
