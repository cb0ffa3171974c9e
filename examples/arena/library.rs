//! The C functions that the arena calls, as a host in any language would wrap them.

use std::ffi::{CStr, CString, c_char};
use std::mem::MaybeUninit;
use std::ptr::null_mut;

use enemy_ai::ffi::*;
use enemy_ai::{
    Bullet, Enemy, EnemyId, Event, Forecast, Hit, Knobs, LaneId, Ship, Spawn, Threat, ThreatQuery,
    TypeId, Vec2, WorldConfig,
};

use crate::Result;
use crate::cast::Role;

pub const TICK_RATE: u32 = 60;
pub const DT: f32 = 1.0 / TICK_RATE as f32;

/// Owns a world, which is therefore valid in every call below.
pub struct Library {
    world: *mut AiWorld,
}

/// The arrays of the last frame.
pub struct Frame<'a> {
    pub enemies: &'a [Enemy],
    pub forecasts: &'a [Forecast],
    pub bullets: &'a [Bullet],
    pub hits: &'a [Hit],
    pub events: &'a [Event],
    pub tick: u64,
}

impl Library {
    pub fn new(seed: u64) -> Result<Self> {
        let config = WorldConfig { seed, tick_rate: TICK_RATE, ..WorldConfig::default() };
        // SAFETY: both pointers are to locals.
        let library = Self { world: unsafe { fetch(|out| ai_world_create(&config, out)) }? };
        // A short fight would be over before the early game is.
        let knobs = Knobs { early_game_duration: 0.0, ..Knobs::default() };
        // SAFETY: the knobs are a local.
        check(unsafe { ai_knobs_set(library.world, &knobs) })?;
        Ok(library)
    }

    pub fn load_roster(&mut self, text: &[u8]) -> Result {
        // SAFETY: the pointer and length are a slice's.
        check(unsafe { ai_roster_load(self.world, text.as_ptr().cast(), text.len()) })
    }

    pub fn find_type(&self, name: &str) -> Result<TypeId> {
        let name = CString::new(name)?;
        // SAFETY: the name ends in a NUL.
        unsafe { fetch(|out| ai_type_find(self.world, name.as_ptr(), out)) }
    }

    pub fn type_count(&self) -> Result<u32> {
        // SAFETY: it takes only the world.
        unsafe { fetch(|out| ai_type_count(self.world, out)) }
    }

    pub fn role(&self, id: TypeId) -> Result<Role> {
        // SAFETY: the strings are copied before the roster can change.
        unsafe {
            let kind = fetch(|out| ai_type_get(self.world, id, out))?;
            let behavior = fetch(|out| ai_behavior_get(self.world, kind.behavior, out))?;
            Ok(Role {
                name: copy_text(kind.name),
                behavior: copy_text(behavior.name),
                is_tier: !copy_text(kind.tier).is_empty(),
                has_attacks: kind.attack_count > 0,
                hp: kind.hp,
                radius: kind.radius,
            })
        }
    }

    pub fn add_terrain_circle(&mut self, centre: Vec2, radius: f32) -> Result {
        // SAFETY: the id may go unread.
        check(unsafe { ai_terrain_add_circle(self.world, centre.x, centre.y, radius, null_mut()) })
    }

    pub fn add_terrain_polygon(&mut self, points: &[Vec2]) -> Result {
        let count = points.len() as u32;
        // SAFETY: the pointer and count are a slice's, and the id may go unread.
        check(unsafe { ai_terrain_add_polygon(self.world, points.as_ptr(), count, null_mut()) })
    }

    pub fn add_lane(&mut self, points: &[Vec2]) -> Result<LaneId> {
        // SAFETY: the pointer and count are a slice's.
        unsafe { fetch(|out| ai_lane_add(self.world, points.as_ptr(), points.len() as u32, out)) }
    }

    pub fn is_clear(&self, from: Vec2, to: Vec2) -> Result<bool> {
        // SAFETY: it takes only the world and numbers.
        let ray = unsafe { fetch(|out| ai_raycast(self.world, from.x, from.y, to.x, to.y, out)) }?;
        Ok(ray.blocked == 0)
    }

    /// Fills `out` with the soonest threats, and returns how many there are in all.
    pub fn threats(&self, query: &ThreatQuery, out: &mut [Threat]) -> Result<usize> {
        let (room, out) = (out.len() as u32, out.as_mut_ptr());
        // SAFETY: the query is a reference, and the pointer and room are a slice's.
        let found =
            unsafe { fetch(|found| ai_query_threats(self.world, query, out, room, found)) }?;
        Ok(found as usize)
    }

    pub fn spawn(&mut self, spawns: &[Spawn]) -> Result {
        // SAFETY: the pointer and count are a slice's, and the ids may go unread.
        check(unsafe { ai_spawn(self.world, spawns.as_ptr(), spawns.len() as u32, null_mut()) })
    }

    pub fn strike(&mut self, id: EnemyId, damage: f32, knockback: Vec2) -> Result {
        // SAFETY: they take only the world and numbers.
        unsafe {
            check(ai_enemy_damage(self.world, id, damage))?;
            check(ai_enemy_knockback(self.world, id, knockback.x, knockback.y))
        }
    }

    pub fn update(&mut self, ship: &Ship) -> Result {
        // SAFETY: the ship is a reference.
        check(unsafe { ai_update(self.world, DT, ship) })
    }

    pub fn frame(&self) -> Result<Frame<'_>> {
        use std::slice::from_raw_parts as array;
        // SAFETY: a frame lasts until the next update, which the borrow of `self` holds off.
        unsafe {
            let frame = &*fetch(|out| ai_frame(self.world, out))?;
            Ok(Frame {
                enemies: array(frame.enemies, frame.enemy_count as usize),
                forecasts: array(frame.forecasts, frame.forecast_count as usize),
                bullets: array(frame.bullets, frame.bullet_count as usize),
                hits: array(frame.hits, frame.hit_count as usize),
                events: array(frame.events, frame.event_count as usize),
                tick: frame.tick,
            })
        }
    }
}

impl Drop for Library {
    fn drop(&mut self) {
        // SAFETY: nothing uses the world after this.
        unsafe { ai_world_destroy(self.world) }
    }
}

fn check(result: AiResult) -> Result {
    // SAFETY: the last error is always a terminated string.
    if result == AI_OK { Ok(()) } else { Err(unsafe { copy_text(ai_last_error()) }.into()) }
}

/// The value that `call` writes. It must write one whenever it succeeds.
unsafe fn fetch<T>(call: impl FnOnce(*mut T) -> AiResult) -> Result<T> {
    let mut out = MaybeUninit::uninit();
    check(call(out.as_mut_ptr()))?;
    // SAFETY: the call succeeded.
    Ok(unsafe { out.assume_init() })
}

/// `text` must end in a NUL.
unsafe fn copy_text(text: *const c_char) -> String {
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned()
}
