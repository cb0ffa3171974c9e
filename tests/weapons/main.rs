//! The host's side of the fight, against brute force over the frame.

mod brute;
mod budget;
mod bullets;
mod extremes;
mod finding;
mod hurting;
mod projectiles;
mod status;
#[allow(dead_code, reason = "the tests of the rules use the rest")]
#[path = "../rules/support.rs"]
mod support;
