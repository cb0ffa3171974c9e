//! Worlds, time and frames.

use std::ffi::c_char;

use super::guard::{AiResult, AiWorld, guard, publish, read, read_published, write};
use super::pointers::{Out, array, shared, sized, sized_out};
use crate::{
    BehaviorId, Bullet, Counters, Enemy, Event, Forecast, Frame, Hit, Knobs, Ship, World,
    WorldConfig,
};

/// The version of the ABI that this header describes. It goes up as the ABI grows.
pub const AI_ABI_VERSION: u32 = 1;

/// All that the host draws and applies. It stays valid and unchanged until the world's next update
/// or step, snapshot load, copy into it, or destruction.
#[repr(C)]
pub struct AiFrame {
    /// Every living enemy.
    pub enemies: *const Enemy,
    /// Every warning.
    pub forecasts: *const Forecast,
    /// Every bullet.
    pub bullets: *const Bullet,
    /// The hits on ships since the last frame.
    pub hits: *const Hit,
    /// The events since the last frame.
    pub events: *const Event,
    /// The length of `enemies`.
    pub enemy_count: u32,
    /// The length of `forecasts`.
    pub forecast_count: u32,
    /// The length of `bullets`.
    pub bullet_count: u32,
    /// The length of `hits`.
    pub hit_count: u32,
    /// The length of `events`.
    pub event_count: u32,
    /// The seconds of the update's `dt` that were too many to simulate.
    pub dropped_time: f32,
    /// How many ticks the world has run.
    pub tick: u64,
    /// What the update had to do.
    pub counters: Counters,
}

impl AiFrame {
    fn of(frame: &Frame) -> Self {
        Self {
            enemies: frame.enemies.as_ptr(),
            forecasts: frame.forecasts.as_ptr(),
            bullets: frame.bullets.as_ptr(),
            hits: frame.hits.as_ptr(),
            events: frame.events.as_ptr(),
            enemy_count: frame.enemies.len() as u32,
            forecast_count: frame.forecasts.len() as u32,
            bullet_count: frame.bullets.len() as u32,
            hit_count: frame.hits.len() as u32,
            event_count: frame.events.len() as u32,
            dropped_time: frame.dropped_time,
            tick: frame.tick,
            counters: frame.counters,
        }
    }
}

/// A world's frame, and the view of it that C reads.
pub(super) struct Published {
    pub frame: Frame,
    view: AiFrame,
}

impl Default for Published {
    fn default() -> Self {
        let frame = Frame::default();
        Self { view: AiFrame::of(&frame), frame }
    }
}

impl Published {
    pub fn refresh(&mut self) {
        self.view = AiFrame::of(&self.frame);
    }
}

/// The library's ABI version. It suits a program if it is at least the header's `AI_ABI_VERSION`.
#[unsafe(no_mangle)]
pub extern "C" fn ai_abi_version() -> u32 {
    AI_ABI_VERSION
}

/// The library's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn ai_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Fills `config` with the defaults. Set `config->size` first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_world_config_default(config: *mut WorldConfig) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    guard(|| unsafe { sized_out("config", config) }?.set(WorldConfig::default()))
}

/// Creates an empty world with the built-in roster. A null `config` means the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_world_create(
    config: *const WorldConfig,
    out: *mut *mut AiWorld,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    guard(|| unsafe {
        let out = Out::required("out", out)?;
        let config =
            if config.is_null() { &WorldConfig::default() } else { sized("config", config)? };
        out.set(AiWorld::create(World::new(config)?))
    })
}

/// Frees a world; null is ignored. Called from a callback, it takes effect as the update returns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_world_destroy(world: *mut AiWorld) {
    if !world.is_null() {
        // SAFETY: the caller keeps the module's contract.
        guard(|| unsafe { AiWorld::destroy(world) });
    }
}

/// Reads the difficulty settings. Set `knobs->size` first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_knobs_get(world: *const AiWorld, knobs: *mut Knobs) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { read(world, |world| sized_out("knobs", knobs)?.set(world.knobs())) }
}

/// Changes the difficulty settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_knobs_set(world: *mut AiWorld, knobs: *const Knobs) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { write(world, |world| world.set_knobs(sized("knobs", knobs)?)) }
}

/// Caps the enemies that can be in windup or attack against one ship: those of one behavior, or with a
/// `behavior` of 0 all together. A `cap` of 0 is none. The others wait, longest waiter first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_attack_budget_set(
    world: *mut AiWorld,
    behavior: BehaviorId,
    cap: u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| world.set_attack_budget((behavior.0 != 0).then_some(behavior), cap))
    }
}

/// Reads such a cap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_attack_budget_get(
    world: *const AiWorld,
    behavior: BehaviorId,
    out: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            Out::required("out", out)?
                .set(world.attack_budget((behavior.0 != 0).then_some(behavior))?)
        })
    }
}

/// Runs ticks until the world has caught up with `dt` more seconds, and publishes a frame blended
/// to that time. With a `dt` of 0 it only publishes what calls have changed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_update(world: *mut AiWorld, dt: f32, ship: *const Ship) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { publish(world, |world, frame| world.update(dt, &[*shared("ship", ship)?], frame)) }
}

/// The same for 0 to 32 ships. A ship's index is its identity.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_update_ships(
    world: *mut AiWorld,
    dt: f32,
    ships: *const Ship,
    count: u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { publish(world, |world, frame| world.update(dt, array("ships", ships, count)?, frame)) }
}

/// Runs exactly one tick and publishes it with no blending, for lockstep.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_step(world: *mut AiWorld, ships: *const Ship, count: u32) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { publish(world, |world, frame| world.step(array("ships", ships, count)?, frame)) }
}

/// The last frame published; an empty one before the first. The world owns it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_frame(world: *const AiWorld, out: *mut *const AiFrame) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read_published(world, |_, published| {
            Out::required("out", out)?.set(&raw const published.view)
        })
    }
}
