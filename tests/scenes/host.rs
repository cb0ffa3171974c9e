//! A world held through the C ABI, as a host would hold it.

use std::ffi::{CStr, CString};
use std::mem::MaybeUninit;

use enemy_ai::ffi::*;
use enemy_ai::*;

#[track_caller]
pub fn ok(result: AiResult) {
    // SAFETY: the last error is always a terminated string.
    assert_eq!(result, AI_OK, "{:?}", unsafe { CStr::from_ptr(ai_last_error()) });
}

/// Calls a function that writes one result.
#[track_caller]
pub fn fetch<T>(call: impl FnOnce(*mut T) -> AiResult) -> T {
    let mut out = MaybeUninit::uninit();
    ok(call(out.as_mut_ptr()));
    // SAFETY: the call succeeded, so it wrote the result.
    unsafe { out.assume_init() }
}

pub struct Host {
    pub world: *mut AiWorld,
}

#[allow(
    clippy::undocumented_unsafe_blocks,
    reason = "each passes the live world, and pointers made from references"
)]
impl Host {
    pub fn new(config: &WorldConfig) -> Self {
        Self { world: fetch(|out| unsafe { ai_world_create(config, out) }) }
    }

    pub fn find(&self, name: &str) -> TypeId {
        let name = CString::new(name).unwrap();
        fetch(|out| unsafe { ai_type_find(self.world, name.as_ptr(), out) })
    }

    pub fn type_info(&self, id: TypeId) -> AiTypeInfo {
        fetch(|out| unsafe { ai_type_get(self.world, id, out) })
    }

    pub fn spawn(&mut self, spawns: &[Spawn]) {
        ok(unsafe {
            ai_spawn(self.world, spawns.as_ptr(), spawns.len() as u32, std::ptr::null_mut())
        });
    }

    pub fn update(&mut self, dt: f32, ship: &Ship) {
        ok(unsafe { ai_update(self.world, dt, ship) });
    }

    pub fn frame(&self) -> &AiFrame {
        unsafe { &*fetch(|out| ai_frame(self.world, out)) }
    }

    pub fn enemies(&self) -> &[Enemy] {
        unsafe {
            std::slice::from_raw_parts(self.frame().enemies, self.frame().enemy_count as usize)
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        // SAFETY: this is the world's only owner.
        unsafe { ai_world_destroy(self.world) };
    }
}
