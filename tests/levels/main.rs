//! Terrain, navigation, spawning on a ring, and moving the origin.

#[path = "../allocator/mod.rs"]
mod allocator;
mod extremes;
mod maze;
mod navigation;
mod origin;
mod ring;
#[allow(dead_code, reason = "the tests of the rules use the rest")]
#[path = "../rules/support.rs"]
mod support;
mod terrain;
mod touching;
