//! Snapshots, copies and rollback.

mod fight;
mod order;
mod refusals;
mod rollback;
mod snapshots;
mod twins;
