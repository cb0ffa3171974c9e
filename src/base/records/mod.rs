//! The records that cross the API. Rust and C share them, and their comments become the header's.
//!
//! Later versions add fields in place of `reserved`, or after the last where there is a `size`. Those
//! two are hidden from Rust, so that users build records with `..Default::default()`.

mod drawing;
mod flags;
mod ids;
mod input;
mod kinds;
mod level;
mod output;
mod threat;
mod weapons;

pub use drawing::*;
pub use flags::*;
pub use ids::*;
pub use input::*;
pub use kinds::*;
pub use level::*;
pub use output::*;
pub use threat::*;
pub use weapons::*;
