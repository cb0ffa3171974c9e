//! Behaviors written in C: a table of callbacks, the batches that they read, and their context.

mod agents;
mod callbacks;
mod calls;
mod context;
mod steering;
mod table;

pub use agents::*;
pub use calls::*;
pub use context::AiContext;
pub use steering::*;
pub use table::*;
