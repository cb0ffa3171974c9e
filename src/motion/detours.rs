//! Reads the flow field for a block of enemies.

use super::Surroundings;
use crate::base::math::set_bits;
use crate::base::simd::*;
use crate::enemies::columns::{EnemyBlock, mode};
use crate::space::navigation::{Navigation, way};

/// The way round terrain for each enemy that is heading for a ship it has no clear line to.
/// It is zero for the others, and otherwise of any length.
#[inline(always)]
pub fn detours<S: Simd>(
    simd: S,
    block: &EnemyBlock,
    navigation: &Navigation,
    around: &Surroundings,
) -> Vectors<S> {
    let (lattice, mode_bits) = (&navigation.lattice, words(simd, &block.mode));
    let position = Vectors::load(simd, &block.x, &block.y);
    let scaled = (position - Vectors::splat(simd, lattice.origin)) * (1.0 / lattice.cell_size);
    let column: Words<S> = scaled.x.floor().to_int::<Ints<S>>().bitcast();
    let row: Words<S> = scaled.y.floor().to_int::<Ints<S>>().bitcast();
    let heeds = has(mode_bits, mode::TERRAIN) & floats(simd, &block.effort).simd_gt(0.0);
    let heeds = heeds & column.simd_lt(lattice.size.x) & row.simd_lt(lattice.size.y);
    let cells = heeds.select(row * lattice.size.x + column, Words::splat(simd, 0));
    let mut ways = [0; LANES];
    for (way, &cell) in ways.iter_mut().zip(cells.as_array()) {
        *way = u32::from(navigation.field[cell as usize]);
    }

    let packed: Ints<S> = words(simd, &ways).bitcast();
    let (x, y) = (packed << (32 - way::AXIS_BITS), packed << (32 - way::SHIP_SHIFT));
    let (mut x, mut y) = (signed_axis(x).to_array(), signed_axis(y).to_array());
    for lane in set_bits(bits(heeds & has(words(simd, &ways), way::CUT.into()))) {
        let bearing = navigation.bearing_near_wall(
            [block.x[lane], block.y[lane]].into(),
            block.radius[lane],
            around.terrain,
            around.ships,
        );
        ways[lane] = bearing.map_or(0, |bearing| bearing.way.into());
        (x[lane], y[lane]) = bearing.map_or((0.0, 0.0), |bearing| bearing.direction.into());
    }

    // A cell leads to the ship that is nearest by the way round, which need not be the hunted one.
    let ways = words(simd, &ways);
    let leads_to_hunted = ((ways >> way::SHIP_SHIFT) & mode::SHIP).simd_eq(mode_bits & mode::SHIP);
    let follows = (leads_to_hunted & !has(ways, way::DIRECT.into()))
        | (!leads_to_hunted & !has(mode_bits, mode::PINNED));
    Vectors::load(simd, &x, &y).only(heeds & has(ways, way::REACHED.into()) & follows)
}

/// The signed number in the top bits of each lane.
#[inline(always)]
fn signed_axis<S: Simd>(shifted: Ints<S>) -> Floats<S> {
    (shifted >> (32 - way::AXIS_BITS)).to_float()
}
