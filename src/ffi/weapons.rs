//! The host's side of the fight: finding enemies, hurting them, and turning their bullets.
//!
//! A call with `out` and `capacity` acts on everything that it selects, writes as many results as
//! fit, and reports how many there were. A null filter, weapon or reflection, where allowed, is all zeros.

use super::guard::{AiResult, AiWorld, read, write};
use super::pointers::{Out, array, buffer, or_zeros, shared};
use crate::{
    Bullet, Damage, EnemyId, Filter, Found, Projectile, Reflection, Shape, Vec2, Victim, Weapon,
};

/// Writes up to `capacity` of the enemies that overlap a shape to `out`, nearest first, and how many
/// there are to `found`. `filter` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_query(
    world: *const AiWorld,
    shape: *const Shape,
    filter: *const Filter,
    out: *mut Found,
    capacity: u32,
    found: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            Out::required("found", found)?.set(world.query(
                shared("shape", shape)?,
                &or_zeros("filter", filter)?,
                buffer("out", out, capacity)?,
            )? as u32)
        })
    }
}

/// The same, but only their ids, in a fixed order that is quicker than sorting.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_query_ids(
    world: *const AiWorld,
    shape: *const Shape,
    filter: *const Filter,
    out: *mut EnemyId,
    capacity: u32,
    found: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            Out::required("found", found)?.set(world.query_ids(
                shared("shape", shape)?,
                &or_zeros("filter", filter)?,
                buffer("out", out, capacity)?,
            )? as u32)
        })
    }
}

/// Writes the `capacity` enemies whose centres are nearest to a point to `out`, nearest first, and how
/// many it wrote to `found`. A `max_distance` of 0 is no limit. `filter` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_query_nearest(
    world: *const AiWorld,
    x: f32,
    y: f32,
    max_distance: f32,
    filter: *const Filter,
    out: *mut Found,
    capacity: u32,
    found: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            Out::required("found", found)?.set(world.query_nearest(
                Vec2::new(x, y),
                max_distance,
                &or_zeros("filter", filter)?,
                buffer("out", out, capacity)?,
            )? as u32)
        })
    }
}

/// Hurts each enemy of a list by its own amount and knockback. `weapon` may be null.
/// Up to `capacity` victims go to `out`, and how many there were to `found`, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_damage(
    world: *mut AiWorld,
    list: *const Damage,
    count: u32,
    weapon: *const Weapon,
    out: *mut Victim,
    capacity: u32,
    found: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            Out::optional("found", found)?.set(world.damage(
                array("list", list, count)?,
                &or_zeros("weapon", weapon)?,
                buffer("out", out, capacity)?,
            )? as u32)
        })
    }
}

/// Hurts every enemy that overlaps a shape. `filter` may be null.
/// Up to `capacity` victims go to `out`, and how many there were to `found`, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_damage_area(
    world: *mut AiWorld,
    shape: *const Shape,
    filter: *const Filter,
    weapon: *const Weapon,
    out: *mut Victim,
    capacity: u32,
    found: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            Out::optional("found", found)?.set(world.damage_area(
                shared("shape", shape)?,
                &or_zeros("filter", filter)?,
                shared("weapon", weapon)?,
                buffer("out", out, capacity)?,
            )? as u32)
        })
    }
}

/// Flies the host's shots in order. Each hurts the enemies that it meets, nearest first, until its
/// pierce runs out or terrain stops it. `filter` and `weapon` may be null.
/// Up to `capacity` victims go to `out`, and how many there were to `found`, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_sweep_projectiles(
    world: *mut AiWorld,
    projectiles: *mut Projectile,
    count: u32,
    filter: *const Filter,
    weapon: *const Weapon,
    out: *mut Victim,
    capacity: u32,
    found: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            Out::optional("found", found)?.set(world.sweep_projectiles(
                buffer("projectiles", projectiles, count)?,
                &or_zeros("filter", filter)?,
                &or_zeros("weapon", weapon)?,
                buffer("out", out, capacity)?,
            )? as u32)
        })
    }
}

/// Writes up to `capacity` of the bullets that overlap a shape to `out`, and how many there are to `found`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_query_bullets(
    world: *const AiWorld,
    shape: *const Shape,
    out: *mut Bullet,
    capacity: u32,
    found: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            Out::required("found", found)?
                .set(world.query_bullets(shared("shape", shape)?, buffer("out", out, capacity)?)?
                    as u32)
        })
    }
}

/// Removes the hostile bullets that overlap a shape.
/// Up to `capacity` of them go to `out` as they were, and how many to `found`, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_clear_bullets(
    world: *mut AiWorld,
    shape: *const Shape,
    out: *mut Bullet,
    capacity: u32,
    found: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            Out::optional("found", found)?
                .set(world.clear_bullets(shared("shape", shape)?, buffer("out", out, capacity)?)?
                    as u32)
        })
    }
}

/// Sends back the hostile bullets that overlap a shape, to hurt enemies. `reflection` may be null.
/// Up to `capacity` of them go to `out` as they were, and how many to `found`, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_reflect_bullets(
    world: *mut AiWorld,
    shape: *const Shape,
    reflection: *const Reflection,
    out: *mut Bullet,
    capacity: u32,
    found: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            Out::optional("found", found)?.set(world.reflect_bullets(
                shared("shape", shape)?,
                &or_zeros("reflection", reflection)?,
                buffer("out", out, capacity)?,
            )? as u32)
        })
    }
}
