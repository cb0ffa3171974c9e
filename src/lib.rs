//! Hordes of enemies whose attacks the player can see coming.
//!
//! ```
//! use enemy_ai::{Frame, Ship, Spawn, Vec2, World, WorldConfig};
//!
//! let mut world = World::new(&WorldConfig::default())?;
//! let charger = world.find_type("charger")?;
//! world.spawn_one(&Spawn::new(charger, Vec2::new(200.0, 0.0)))?;
//!
//! let mut frame = Frame::default();
//! world.update(1.0 / 60.0, &[Ship::new(Vec2::ZERO, 12.0)], &mut frame)?;
//! // Draw `frame.enemies`, `frame.forecasts` and `frame.bullets`; apply `frame.hits`.
//! assert_eq!(frame.forecasts[0].time_left, 3.2);
//! # Ok::<(), enemy_ai::Error>(())
//! ```
//!
//! Each module below uses only those listed after it.

#![deny(unsafe_code, clippy::disallowed_methods)]
#![warn(missing_docs)]

#[allow(unsafe_code, reason = "the C boundary")]
pub mod ffi;

mod world;

mod roster;

mod behaviors;

mod combat;

mod motion;

mod enemies;

mod space;

mod base;

pub use base::error::{Error, ErrorKind, Result};
pub use base::label::Label;
pub use base::parameter::{Parameter, Parameters, Unit};
pub use base::random::Random;
pub use base::records::*;
pub use base::rules::Rules;
pub use base::simd::SimdLevel;
pub use behaviors::{Agent, Batch, Behavior, EnemyType, Memory, Profile, Remains, Scene};
pub use glam::Vec2;
pub use motion::intent::{Facing, Goal, Steering};
pub use world::*;

/// The library's version.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

#[cfg(target_endian = "big")]
compile_error!("frames are written as little-endian words");
