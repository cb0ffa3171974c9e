//! The benchmark's yardstick: a world that is updated through the C API, with nothing around it.

use std::ptr;

use cpu_time::ThreadTime;
use enemy_ai::ffi::{AI_OK, AiWorld, ai_snapshot_load, ai_update};
use enemy_ai::ffi::{ai_state_hash, ai_world_create, ai_world_destroy};
use enemy_ai::{Ship, WorldConfig};
use godot::prelude::*;

use crate::values::point;

#[derive(GodotClass)]
#[class(base = RefCounted)]
struct EnemyBareWorld {
    world: *mut AiWorld,
}

#[godot_api]
impl IRefCounted for EnemyBareWorld {
    fn init(_: Base<RefCounted>) -> Self {
        let mut world = ptr::null_mut();
        // SAFETY: both pointers are to live values.
        assert_eq!(unsafe { ai_world_create(&WorldConfig::default(), &mut world) }, AI_OK);
        Self { world }
    }
}

#[godot_api]
impl EnemyBareWorld {
    #[func]
    fn load(&mut self, bytes: PackedByteArray) {
        let bytes = bytes.as_slice();
        // SAFETY: the world is live, and the length is the slice's own.
        let result = unsafe { ai_snapshot_load(self.world, bytes.as_ptr().cast(), bytes.len()) };
        assert_eq!(result, AI_OK);
    }

    /// This thread's CPU time in microseconds, which other programs do not add to.
    #[func]
    fn thread_time() -> f64 {
        ThreadTime::now().as_duration().as_secs_f64() * 1e6
    }

    /// The microseconds that `ai_update` takes.
    #[func]
    fn timed_update(&mut self, dt: f32, position: Vector2, velocity: Vector2, radius: f32) -> f64 {
        let ship = Ship { velocity: point(velocity), ..Ship::new(point(position), radius) };
        let start = ThreadTime::now();
        // SAFETY: the world and the ship are live.
        assert_eq!(unsafe { ai_update(self.world, dt, &ship) }, AI_OK);
        start.elapsed().as_secs_f64() * 1e6
    }

    #[func]
    fn state_hash(&self) -> GString {
        let mut hash = 0;
        // SAFETY: the world and `hash` are live.
        assert_eq!(unsafe { ai_state_hash(self.world, &mut hash) }, AI_OK);
        (&format!("{hash:016x}")).into()
    }
}

impl Drop for EnemyBareWorld {
    fn drop(&mut self) {
        // SAFETY: the world is live, and nothing else holds it.
        unsafe { ai_world_destroy(self.world) };
    }
}
