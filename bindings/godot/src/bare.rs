//! The benchmark's yardstick: the library's standard scenes, updated through the C API with
//! nothing around them.

#[allow(clippy::undocumented_unsafe_blocks, reason = "the tests' own lints apply")]
#[path = "../../../tests/scenes/mod.rs"]
mod scenes;

use std::ptr;

use cpu_time::ThreadTime;
use enemy_ai::ffi::{ai_enemy_damage, ai_snapshot_save, ai_state_hash};
use enemy_ai::{Ship, Spawn};
use godot::prelude::*;

use self::scenes::quality::{PILE_UP, overlap};
use self::scenes::{Cast, Density, Scene, Setup, circling_ship, ok};
use crate::values::{Value, point, points};

/// Of this thread's CPU time, which other programs do not add to.
fn microseconds(work: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}

#[derive(GodotClass)]
#[class(base = RefCounted, init)]
struct EnemyBareWorld {
    #[init(val = Scene::new(Setup::new(Cast::Walkers, Density::Sparse, 0)))]
    scene: Scene,
}

#[godot_api]
impl EnemyBareWorld {
    /// Sets a scene up, and returns the seconds for which it piles up before it is timed.
    #[func]
    fn start(&mut self, mixed: bool, packed: bool, count: u32) -> f32 {
        let cast = if mixed { Cast::Mixed } else { Cast::Walkers };
        let density = if packed { Density::Packed } else { Density::Sparse };
        self.scene = Scene::new(Setup::new(cast, density, count as usize));
        if packed { PILE_UP } else { 0.0 }
    }

    #[func]
    fn play(&mut self, seconds: f32) {
        self.scene.play(seconds);
    }

    /// The radius of the disc that the enemies start in.
    #[func]
    fn ground(&self) -> f32 {
        self.scene.ground
    }

    /// The walkers at the start, for the peer: x, y, radius and speed.
    #[func]
    fn walkers(&self) -> PackedFloat32Array {
        let walkers = self.scene.setup.walkers().into_iter();
        walkers.flat_map(|own| [own.position.x, own.position.y, own.radius, own.speed]).collect()
    }

    /// The position and velocity of the ship in a tick.
    #[func]
    fn ship(&self, tick: u32) -> PackedVector2Array {
        let Ship { position, velocity, .. } = circling_ship(tick as f32 * self.scene.dt());
        [position.outward(), velocity.outward()].into()
    }

    #[func]
    fn save(&self) -> PackedByteArray {
        let (world, mut size) = (self.scene.host.world, 0);
        // SAFETY: the world and `size` are live.
        unsafe { ai_snapshot_save(world, ptr::null_mut(), 0, &mut size) };
        let mut bytes = vec![0_u8; size];
        // SAFETY: the same, and the length is the buffer's own.
        ok(unsafe { ai_snapshot_save(world, bytes.as_mut_ptr().cast(), size, &mut size) });
        bytes[..].into()
    }

    /// Kills the frame's enemy at `index`, and spawns one of its type.
    #[func]
    fn replace(&mut self, index: u32, position: Vector2) {
        let victim = self.scene.host.enemies()[index as usize];
        // SAFETY: the world is live.
        ok(unsafe { ai_enemy_damage(self.scene.host.world, victim.id, 1e6) });
        self.scene.host.spawn(&[Spawn::new(victim.type_id, point(position))]);
    }

    /// The microseconds that a script's work takes, by the same clock as `timed_update`.
    #[func]
    fn time(work: Callable) -> f64 {
        microseconds(|| drop(work.call(&[])))
    }

    /// The microseconds that `ai_update` takes.
    #[func]
    fn timed_update(&mut self) -> f64 {
        microseconds(|| self.scene.update())
    }

    /// The mean of each body's deepest overlap, as a share.
    #[func]
    fn overlap(positions: PackedVector2Array, radii: PackedFloat32Array) -> f32 {
        let bodies = points(&positions).into_iter().zip(radii.as_slice());
        overlap(bodies.map(|(position, &radius)| (position, radius, true)).collect()).mean
    }

    #[func]
    fn state_hash(&self) -> GString {
        let mut hash = 0;
        // SAFETY: the world and `hash` are live.
        ok(unsafe { ai_state_hash(self.scene.host.world, &mut hash) });
        (&format!("{hash:016x}")).into()
    }
}
