//! The native half of the Godot addon: one class, `EnemyCore`, that converts values and calls
//! [`enemy_ai::World`]. Users meet the GDScript classes over it, which carry the documentation.

#![deny(unsafe_code)]

#[cfg(feature = "bench")]
#[allow(unsafe_code, reason = "it calls the C API")]
mod bare;
mod behavior;
mod combat;
mod drawing;
mod editor;
mod enemies;
mod level;
mod records;
mod roster;
mod values;
mod world;

#[allow(unsafe_code, reason = "the entry point")]
mod entry {
    use godot::prelude::*;

    struct EnemyAi;

    // SAFETY: the addon's scripts call in from one thread at a time, and free nothing meanwhile.
    #[gdextension]
    unsafe impl ExtensionLibrary for EnemyAi {}
}
