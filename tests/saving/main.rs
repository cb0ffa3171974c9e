//! Snapshots, copies and rollback.

mod fight;
mod refusals;
mod rollback;
mod snapshots;
