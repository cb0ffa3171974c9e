//! Attacks and all that they make: forecasts, bullets, strikes and hits.
//!
//! Every attack runs through one [`pipeline`], which owns the phases and the warning. The
//! [`kinds`] only say what shape is shown, and what happens when the warning is over.

pub mod arena;
pub mod attack;
pub mod budget;
pub mod bullets;
pub mod contact;
pub mod kinds;
pub mod outbox;
pub mod pipeline;
pub mod spec;
pub mod strikes;
