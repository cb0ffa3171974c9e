//! A world's handle, and the guard that every call goes through.

use std::cell::UnsafeCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};

pub(super) use super::codes::AiResult;
use super::codes::{AI_OK, report};
use super::pointers::shared;
use super::world::Published;
use crate::base::error::error;
use crate::{Error, ErrorKind, Frame, Result, World};

/// Runs a call so that neither an error nor a panic crosses to C.
#[inline(always)]
pub(super) fn guard(call: impl FnOnce() -> Result) -> AiResult {
    match without_panic(call) {
        Ok(()) => AI_OK,
        Err(error) => report(error),
    }
}

#[inline(always)]
fn without_panic(call: impl FnOnce() -> Result) -> Result {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|payload| Err(panic_as_error(payload)))
}

#[cold]
#[inline(never)]
fn panic_as_error(payload: Box<dyn std::any::Any + Send>) -> Error {
    let cause = payload
        .downcast_ref::<&str>()
        .copied()
        .or(payload.downcast_ref::<String>().map(String::as_str));
    error!(Panic, "the library hit a bug of its own: {}", cause.unwrap_or("no message"))
}

/// A fight: its enemies, their attacks and the level. Calls that take it as const may run on
/// several threads at once.
pub struct AiWorld {
    /// Outside the cells, so that it can be read while an update has them borrowed.
    status: AtomicU8,
    world: UnsafeCell<World>,
    /// Apart from the world, since the host reads it while it makes other calls.
    published: UnsafeCell<Published>,
    /// The frame of a copy is written only when the host next looks, since most are never drawn.
    undrawn: AtomicBool,
    drawing: Mutex<()>,
}

const READY: u8 = 0;
const UPDATING: u8 = 1;
/// A callback has destroyed it, which takes effect when the update returns.
const DOOMED: u8 = 2;
const PANICKED: u8 = 3;

impl AiWorld {
    pub(super) fn create(world: World) -> *mut Self {
        Box::into_raw(Box::new(Self {
            status: AtomicU8::new(READY),
            world: world.into(),
            published: UnsafeCell::default(),
            undrawn: AtomicBool::new(false),
            drawing: Mutex::new(()),
        }))
    }

    /// Frees a world, or leaves that to the update that is running.
    pub(super) unsafe fn destroy(handle: *mut Self) -> Result {
        // SAFETY: the caller keeps the module's contract.
        let status = &unsafe { shared("world", handle) }?.status;
        if matches!(status.load(Ordering::Relaxed), UPDATING | DOOMED) {
            status.store(DOOMED, Ordering::Relaxed);
        } else {
            // SAFETY: it came from `create`, and no call is using it.
            drop(unsafe { Box::from_raw(handle) });
        }
        Ok(())
    }

    fn check(&self) -> Result {
        match self.status.load(Ordering::Relaxed) {
            READY => Ok(()),
            PANICKED => Err(error!(
                Panic,
                "this world hit a bug earlier; destroy it, or load a snapshot into it"
            )),
            _ => {
                Err(error!(Busy, "the world is inside an update; a callback must use its context"))
            }
        }
    }

    fn draw(&self) {
        let _turn = self.drawing.lock();
        if self.undrawn.load(Ordering::Acquire) {
            // SAFETY: every call that reads the frame or writes the world comes here first, and waits for the lock.
            let (world, published) = unsafe { (&*self.world.get(), &mut *self.published.get()) };
            world.draw(&mut published.frame);
            published.refresh();
            self.undrawn.store(false, Ordering::Release);
        }
    }

    /// Runs a call, and remembers if it panicked.
    fn watch(&self, call: impl FnOnce() -> Result) -> Result {
        without_panic(call).inspect_err(|error| {
            if error.kind() == ErrorKind::Panic {
                self.status.store(PANICKED, Ordering::Relaxed);
            }
        })
    }
}

/// Runs a call on a world that is ready. It is one function for all calls, to keep the library small.
#[inline(never)]
unsafe fn enter(handle: *const AiWorld, call: &mut dyn FnMut(&AiWorld) -> Result) -> AiResult {
    guard(|| {
        // SAFETY: the caller keeps the module's contract.
        let handle = unsafe { shared("world", handle) }?;
        handle.check()?;
        handle.watch(|| {
            if handle.undrawn.load(Ordering::Acquire) {
                handle.draw();
            }
            call(handle)
        })
    })
}

/// Runs a call that only reads a world.
#[inline(always)]
pub(super) unsafe fn read(
    handle: *const AiWorld,
    mut call: impl FnMut(&World) -> Result,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { read_published(handle, |world, _| call(world)) }
}

/// The same, with the frame that it last published.
#[inline(always)]
pub(super) unsafe fn read_published(
    handle: *const AiWorld,
    mut call: impl FnMut(&World, &Published) -> Result,
) -> AiResult {
    // SAFETY: no update is running, and by the contract no other thread is writing.
    unsafe { enter(handle, &mut |handle| call(&*handle.world.get(), &*handle.published.get())) }
}

/// Runs a call that changes a world, and leaves its frame alone.
#[inline(always)]
pub(super) unsafe fn write(
    handle: *mut AiWorld,
    mut call: impl FnMut(&mut World) -> Result,
) -> AiResult {
    // SAFETY: no update is running, and by the contract no other thread is using it.
    unsafe { enter(handle, &mut |handle| call(&mut *handle.world.get())) }
}

/// Runs a call that publishes a frame. Callbacks may run in it, so it locks the world meanwhile.
pub(super) unsafe fn publish(
    pointer: *mut AiWorld,
    call: impl FnOnce(&mut World, &mut Frame) -> Result,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { run_locked(pointer, Locked::Update, call) }
}

/// The same for a call that replaces the whole state, which also mends a world that has panicked.
pub(super) unsafe fn restore(
    pointer: *mut AiWorld,
    call: impl FnOnce(&mut World, &mut Frame) -> Result,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { run_locked(pointer, Locked::Load, call) }
}

/// The same for a copy, which leaves its frame to be drawn later.
pub(super) unsafe fn restore_undrawn(
    pointer: *mut AiWorld,
    call: impl FnOnce(&mut World, &mut Frame) -> Result,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { run_locked(pointer, Locked::Copy, call) }
}

#[derive(Clone, Copy, PartialEq)]
enum Locked {
    Update,
    Load,
    Copy,
}

/// A world that is read while another is written.
pub(super) unsafe fn other_world<'a>(name: &str, handle: *const AiWorld) -> Result<&'a World> {
    // SAFETY: the caller keeps the module's contract.
    let handle = unsafe { shared(name, handle) }?;
    // SAFETY: it is neither updating nor the world that is locked, and no other thread is writing.
    handle.check().map(|()| unsafe { &*handle.world.get() })
}

unsafe fn run_locked(
    pointer: *mut AiWorld,
    kind: Locked,
    call: impl FnOnce(&mut World, &mut Frame) -> Result,
) -> AiResult {
    guard(|| {
        // SAFETY: the caller keeps the module's contract.
        let handle = unsafe { shared("world", pointer) }?;
        let broken = handle.status.load(Ordering::Relaxed) == PANICKED;
        if !(broken && kind != Locked::Update) {
            handle.check()?;
        }
        handle.status.store(UPDATING, Ordering::Relaxed);
        // SAFETY: by the contract no other thread is using it, and the status now refuses callbacks' calls.
        let (world, published) =
            unsafe { (&mut *handle.world.get(), &mut *handle.published.get()) };
        let result = without_panic(|| call(world, &mut published.frame));
        published.refresh();
        if result.is_ok() {
            handle.undrawn.store(kind == Locked::Copy, Ordering::Release);
        }
        let panicked =
            result.as_ref().is_err_and(|error| broken || error.kind() == ErrorKind::Panic);
        if handle.status.swap(if panicked { PANICKED } else { READY }, Ordering::Relaxed) == DOOMED
        {
            // SAFETY: nothing uses the world after this.
            unsafe { AiWorld::destroy(pointer) }?;
        }
        result
    })
}

#[cfg(test)]
mod tests {
    use std::ffi::CStr;
    use std::ptr::null_mut;

    use super::*;
    use crate::ffi::*;
    use crate::{Batch, Behavior, Profile, Ship, Spawn, Vec2, WorldConfig};

    struct Faulty;

    impl Behavior for Faulty {
        fn profile(&self) -> Profile {
            Profile::new("faulty")
        }

        fn movement(&self, batch: &mut Batch) {
            assert!(batch.scene().tick() < 3, "a planted bug");
        }
    }

    #[test]
    fn a_panic_in_a_tick_is_an_error_until_the_world_is_loaded() {
        let (mut world, mut snapshot) = (World::new(&WorldConfig::default()).unwrap(), Vec::new());
        world.register_behavior(Faulty).unwrap();
        world.load_roster("[types.faulty]\nbehavior = 'faulty'").unwrap();
        world.spawn_one(&Spawn::new(world.find_type("faulty").unwrap(), Vec2::ONE)).unwrap();
        world.save_snapshot(&mut snapshot).unwrap();
        let (world, ship) = (AiWorld::create(world), Ship::default());
        // SAFETY: the world lives until the last call, and the other pointers are to locals.
        unsafe {
            assert_eq!(ai_update(world, 0.1, &ship), AI_ERROR_PANIC);
            assert!(CStr::from_ptr(ai_last_error()).to_str().unwrap().contains("a planted bug"));
            assert_eq!(ai_step(world, &ship, 1), AI_ERROR_PANIC);
            assert_eq!(ai_snapshot_load(world, snapshot.as_ptr().cast(), 5), AI_ERROR_CORRUPT);
            assert_eq!(ai_despawn_beyond(world, 1.0, null_mut()), AI_ERROR_PANIC);
            assert_eq!(ai_snapshot_load(world, snapshot.as_ptr().cast(), snapshot.len()), AI_OK);
            assert_eq!(ai_step(world, &ship, 1), AI_OK);
            ai_world_destroy(world);
        }
    }
}
