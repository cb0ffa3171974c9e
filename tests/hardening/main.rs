//! Nothing that a host does may crash it.

#[path = "../allocator/mod.rs"]
mod allocator;
mod endurance;
mod exercise;
mod memory;
mod properties;
#[cfg(target_os = "linux")]
mod reloading;
