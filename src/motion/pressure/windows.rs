//! Where the field has nodes. They are fixed in the world, and a window of them follows each group of ships.

use std::f32::consts::PI;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::{NODE_AREA, NODE_SPACING, TARGET_DENSITY};
use crate::base::math::floor_to_int;
use crate::base::records::MAX_SHIPS;
use crate::base::simd::*;
use crate::base::storage::reserve_total;
use crate::space::ships::Ships;

/// How far a window reaches beyond the pile that all enemies would make, in nodes.
const WINDOW_MARGIN: i32 = 12;
const WIDEST_REACH: i32 = 512;

/// A rectangle of nodes. Those on its border stay at zero.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Window {
    pub corner: IVec2,
    pub size: IVec2,
    /// The index of its corner among all nodes.
    pub first: u32,
}

/// Lanes outside every window use a spare cell each, before the first window's nodes.
pub const SPARE_NODES: usize = LANES + 1;

impl Window {
    pub fn node(&self, at: IVec2) -> usize {
        let local = at - self.corner;
        self.first as usize + (local.y * self.size.x + local.x) as usize
    }

    pub fn end(&self) -> IVec2 {
        self.corner + self.size
    }

    pub fn node_count(&self) -> usize {
        (self.size.x * self.size.y) as usize
    }

    /// The first node and length of each row, border left out.
    pub fn inner_rows(&self) -> impl Iterator<Item = (usize, usize)> {
        let (first, width) = (self.first as usize, self.size.x as usize);
        (1..self.size.y as usize - 1).map(move |row| (first + row * width + 1, width - 2))
    }
}

/// Where in the field each lane is.
pub struct Cells<S: Simd> {
    pub node: Words<S>,
    pub node_below: Words<S>,
    pub fraction: Vectors<S>,
    pub inside: Mask<S>,
}

/// One window per ship, merged where they overlap. Returns their reach in nodes.
pub fn place(windows: &mut Vec<Window>, body_area: f32, ships: &Ships) -> i32 {
    windows.clear();
    if body_area < TARGET_DENSITY * NODE_AREA || reserve_total(windows, MAX_SHIPS).is_err() {
        return 0;
    }
    let pile_radius = (body_area / (TARGET_DENSITY * PI)).sqrt();
    // Coarse steps, so that windows seldom change.
    let reach =
        (((1.5 * pile_radius / NODE_SPACING) as i32 + WINDOW_MARGIN) & !3).min(WIDEST_REACH);
    for (_, ship) in ships.among(ships.huntable) {
        let centre = node_before(ship.position) & !1;
        let (mut low, mut high) = (centre - reach, centre + reach + 2);
        while let Some(index) = windows
            .iter()
            .position(|other| other.corner.cmplt(high).all() && low.cmplt(other.end()).all())
        {
            let other = windows.swap_remove(index);
            (low, high) = (low.min(other.corner), high.max(other.end()));
        }
        windows.push(Window { corner: low, size: high - low, first: 0 });
    }
    let mut first = SPARE_NODES;
    for window in windows {
        window.first = first as u32;
        first += window.node_count();
    }
    reach
}

#[inline(always)]
pub fn locate<S: Simd>(windows: &[Window], position: Vectors<S>) -> Cells<S> {
    let simd = position.x.simd;
    let scaled = position * (1.0 / NODE_SPACING);
    let whole = Vectors { x: scaled.x.floor(), y: scaled.y.floor() };
    let (column, row): (Ints<S>, Ints<S>) = (whole.x.to_int(), whole.y.to_int());
    let spare = lane_numbers(simd);
    let mut cells = Cells {
        node: spare,
        node_below: spare,
        fraction: scaled - whole,
        inside: Mask::splat(simd, false),
    };
    for window in windows {
        let x: Words<S> = (column - window.corner.x).bitcast();
        let y: Words<S> = (row - window.corner.y).bitcast();
        let (width, height) = (window.size.x as u32, window.size.y as u32);
        let inside = x.simd_lt(width - 1) & y.simd_lt(height - 1);
        let node = y * width + x + window.first;
        cells.node = inside.select(node, cells.node);
        cells.node_below = inside.select(node + width, cells.node_below);
        cells.inside |= inside;
    }
    cells
}

pub fn node_before(position: Vec2) -> IVec2 {
    IVec2::new(floor_to_int(position.x / NODE_SPACING), floor_to_int(position.y / NODE_SPACING))
}
