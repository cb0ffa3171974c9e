//! The native half of the Godot addon: `EnemyCore` converts values and calls
//! [`enemy_ai::World`]. Users meet the GDScript classes over it, which carry the documentation.

#![deny(unsafe_code)]

mod agents;
#[cfg(feature = "bench")]
#[allow(unsafe_code, reason = "it calls the C API")]
mod bare;
mod behavior;
mod combat;
#[allow(unsafe_code, reason = "a script cannot hold a borrow")]
mod context;
mod drawing;
mod editor;
mod enemies;
mod level;
mod names;
mod records;
mod roster;
mod values;
mod world;

#[allow(unsafe_code, reason = "the entry point")]
mod entry {
    use godot::prelude::*;

    struct EnemyAi;

    // SAFETY: the addon's scripts use a world from one thread at a time, and free nothing meanwhile.
    #[gdextension]
    unsafe impl ExtensionLibrary for EnemyAi {
        fn on_stage_deinit(stage: InitStage) {
            if stage == InitStage::Scene {
                crate::names::release();
            }
        }
    }
}
