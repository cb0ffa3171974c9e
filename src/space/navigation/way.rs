//! The bits of a cell of a field.

use glam::Vec2;

/// The direction's x and y, each a signed number of this many bits. Without [`REACHED`] they mean nothing.
pub const AXIS_BITS: u32 = 4;
pub const SHIP_SHIFT: u32 = 2 * AXIS_BITS;
/// It leads to the ship with the index at `SHIP_SHIFT`.
pub const REACHED: u16 = 1 << 13;
/// The line to that ship is clear.
pub const DIRECT: u16 = 1 << 14;
/// A wall runs through or just past it: ask the cells round it.
pub const CUT: u16 = 1 << 15;
/// Without `REACHED`, the same bit says that a flood has passed it by.
pub const FLOODED: u16 = REACHED | DIRECT;

/// A unit vector, or zero in a ship's own cell.
pub fn direction(way: u16) -> Vec2 {
    let axis =
        |shift: u32| f32::from((way << (16 - AXIS_BITS - shift)).cast_signed() >> (16 - AXIS_BITS));
    Vec2::new(axis(0), axis(AXIS_BITS)).normalize_or_zero()
}

pub fn ship(way: u16) -> usize {
    usize::from(way >> SHIP_SHIFT & 31)
}
