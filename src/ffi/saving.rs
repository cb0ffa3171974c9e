//! Snapshots, copies and the state hash.

use std::ffi::c_void;

use super::guard::{AiResult, AiWorld, other_world, read, restore, restore_undrawn};
use super::pointers::{self, Out, array};

/// Writes the whole world to `buffer`. `needed` gets the snapshot's size in bytes, even when `capacity`
/// is too small. A null `buffer` only asks for that size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_snapshot_save(
    world: *const AiWorld,
    buffer: *mut c_void,
    capacity: usize,
    needed: *mut usize,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            let needed = Out::required("needed", needed)?;
            if buffer.is_null() {
                return needed.set(world.snapshot_size());
            }
            let saved = world.save_snapshot_into(pointers::buffer(
                "buffer",
                buffer.cast::<u8>(),
                capacity,
            )?);
            needed.set(saved.clone().unwrap_or_else(|_| world.snapshot_size())).and(saved.map(drop))
        })
    }
}

/// Makes a world the one of a snapshot, and publishes it with no hits or events. The world needs the
/// same tick rate and units, room for it, and its registered behaviors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_snapshot_load(
    world: *mut AiWorld,
    buffer: *const c_void,
    length: usize,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        restore(world, |world, frame| {
            world.load_snapshot(array("buffer", buffer.cast::<u8>(), length)?, frame)
        })
    }
}

/// Makes `destination` a copy of `source`, registered behaviors included, and publishes it with no
/// hits or events. It needs the same tick rate and units. Once it has the room, this allocates nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_world_copy(
    destination: *mut AiWorld,
    source: *const AiWorld,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        if std::ptr::eq(destination, source) {
            return read(source, |_| Ok(()));
        }
        restore_undrawn(destination, |world, frame| {
            world.copy_undrawn(other_world("source", source)?, frame)
        })
    }
}

/// A hash of all that affects later frames, but `user_data`. It is the same on every platform.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_state_hash(world: *const AiWorld, out: *mut u64) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { read(world, |world| Out::required("out", out)?.set(world.state_hash())) }
}
