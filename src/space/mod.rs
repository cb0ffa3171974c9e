//! Where things are: shapes, the grid of bodies, terrain, navigation, lanes and ships.

pub mod capsule;
pub mod grid;
pub mod lanes;
pub mod navigation;
pub mod shape;
pub mod ships;
pub mod terrain;
