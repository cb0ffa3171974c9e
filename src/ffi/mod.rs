//! The C API: pointers, result codes and the panic guard round the safe API. It has no rules of the game.
//!
//! # Safety
//!
//! Every function has the same contract. A pointer is null, or points to what its type and count
//! say. Strings end in a NUL. A world comes from `ai_world_create` and is not yet destroyed, and
//! while a call that takes it as non-const runs, no other thread uses it.

// Rust games have the safe API; include/enemy_ai.h documents this one.
#![doc(hidden)]
#![allow(clippy::missing_safety_doc, reason = "the contract is stated once, above")]

// The header follows the order of these groups.
mod codes;
mod guard;
mod pointers;
mod world;

mod enemies;
mod level;
mod status;
mod threats;
mod weapons;

mod drawing;
mod roster;
mod saving;

mod parameters;

mod behaviors;

pub use behaviors::*;
pub use codes::*;
pub use drawing::*;
pub use enemies::*;
pub use guard::AiWorld;
pub use level::*;
pub use parameters::*;
pub use roster::*;
pub use saving::*;
pub use status::*;
pub use threats::*;
pub use weapons::*;
pub use world::*;
