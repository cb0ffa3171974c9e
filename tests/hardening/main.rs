//! Nothing that a host does may crash it.

mod endurance;
mod exercise;
mod memory;
mod properties;
#[cfg(target_os = "linux")]
mod reloading;
