//! Spawning enemies, and reading or changing one of them.

use super::guard::{AiResult, AiWorld, read, write};
use super::pointers::{Out, array, buffer, optional_buffer, shared};
use crate::{Enemy, EnemyId, Spawn, Vec2};

/// Spawns all `count` enemies, or none. `out_ids` is null, or has room for `count` ids.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_spawn(
    world: *mut AiWorld,
    spawns: *const Spawn,
    count: u32,
    out_ids: *mut EnemyId,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            world
                .spawn(array("spawns", spawns, count)?, optional_buffer("out_ids", out_ids, count)?)
        })
    }
}

/// Reads one enemy as it is now. One that is gone gives `AI_ERROR_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_enemy_get(
    world: *const AiWorld,
    id: EnemyId,
    out: *mut Enemy,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { read(world, |world| Out::required("out", out)?.set(world.enemy(id)?)) }
}

/// Writes three floats from 0 to 1 to `out`: an enemy's aggression, caution and agility.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_enemy_personality(
    world: *const AiWorld,
    id: EnemyId,
    out: *mut f32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            Out::required("out", out.cast::<[f32; 3]>())?.set(world.enemy_personality(id)?)
        })
    }
}

/// Takes `amount` of an enemy's HP. At 0 it dies at once.
/// Like every action, this succeeds and does nothing if the enemy is gone or immune.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_enemy_damage(
    world: *mut AiWorld,
    id: EnemyId,
    amount: f32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { write(world, |world| world.damage_enemy(id, amount)) }
}

/// Stops an enemy for `seconds`, and breaks off its attack. The longer of two stuns wins.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_enemy_stun(world: *mut AiWorld, id: EnemyId, seconds: f32) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { write(world, |world| world.stun_enemy(id, seconds)) }
}

/// Adds a velocity in units per second, which fades, on top of an enemy's own motion.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_enemy_knockback(
    world: *mut AiWorld,
    id: EnemyId,
    vx: f32,
    vy: f32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { write(world, |world| world.knockback_enemy(id, Vec2::new(vx, vy))) }
}

/// Removes an enemy, with no XP.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_enemy_despawn(world: *mut AiWorld, id: EnemyId) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { write(world, |world| world.despawn_enemy(id)) }
}

/// Writes up to `capacity` of the enemies that overlap a circle to `out`, and how many there are to `found`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_query_circle(
    world: *const AiWorld,
    x: f32,
    y: f32,
    radius: f32,
    out: *mut EnemyId,
    capacity: u32,
    found: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            Out::required("found", found)?.set(world.query_circle(
                Vec2::new(x, y),
                radius,
                buffer("out", out, capacity)?,
            )? as u32)
        })
    }
}

/// Spawns `count` copies of `spawn` round its position, between two radii from it. Each is clear of
/// terrain and, under navigation, has a way to a ship; one with no such place is left out.
/// `out_ids` has room for `count` ids, and `spawned` gets how many there are; both may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_spawn_ring(
    world: *mut AiWorld,
    spawn: *const Spawn,
    count: u32,
    inner_radius: f32,
    outer_radius: f32,
    out_ids: *mut EnemyId,
    spawned: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            Out::optional("spawned", spawned)?.set(world.spawn_ring(
                shared("spawn", spawn)?,
                count,
                inner_radius,
                outer_radius,
                optional_buffer("out_ids", out_ids, count)?,
            )? as u32)
        })
    }
}
