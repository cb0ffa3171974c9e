//! Changing many enemies at once.

use super::guard::{AiResult, AiWorld, write};
use super::pointers::{Out, array, shared};
use crate::base::units::switch;
use crate::{EnemyId, Scales, Vec2};

/// For `ai_set_target`: whichever ship is nearest.
pub const AI_NEAREST_SHIP: u32 = 0xffff_ffff;

/// Stops enemies for `seconds`, and breaks off their attacks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_stun(
    world: *mut AiWorld,
    ids: *const EnemyId,
    count: u32,
    seconds: f32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { write(world, |world| world.stun(array("ids", ids, count)?, seconds)) }
}

/// Leaves enemies the share `factor` of their speed for `seconds`. The strongest slow wins.
/// It changes no timer, and no attack under way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_slow(
    world: *mut AiWorld,
    ids: *const EnemyId,
    count: u32,
    factor: f32,
    seconds: f32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { write(world, |world| world.slow(array("ids", ids, count)?, factor, seconds)) }
}

/// Gives enemies back up to `amount` of their HP.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_heal(
    world: *mut AiWorld,
    ids: *const EnemyId,
    count: u32,
    amount: f32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { write(world, |world| world.heal(array("ids", ids, count)?, amount)) }
}

/// Puts each enemy at its one of `positions`, at rest, and breaks off its attack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_teleport(
    world: *mut AiWorld,
    ids: *const EnemyId,
    count: u32,
    positions: *const Vec2,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            world.teleport(array("ids", ids, count)?, array("positions", positions, count)?)
        })
    }
}

/// Gives enemies the same new scales.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_set_scales(
    world: *mut AiWorld,
    ids: *const EnemyId,
    count: u32,
    scales: *const Scales,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| world.set_scales(array("ids", ids, count)?, shared("scales", scales)?))
    }
}

/// Makes enemies hunt the ship with this index while it can be hunted, or `AI_NEAREST_SHIP` again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_set_target(
    world: *mut AiWorld,
    ids: *const EnemyId,
    count: u32,
    ship: u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            world.set_target(array("ids", ids, count)?, (ship != AI_NEAREST_SHIP).then_some(ship))
        })
    }
}

/// Wakes the packs that enemies rest in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_wake(world: *mut AiWorld, ids: *const EnemyId, count: u32) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { write(world, |world| world.wake(array("ids", ids, count)?)) }
}

/// Clears the tag bits of `clear` on enemies, and then sets those of `set`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_set_tags(
    world: *mut AiWorld,
    ids: *const EnemyId,
    count: u32,
    clear: u32,
    set: u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { write(world, |world| world.set_tags(array("ids", ids, count)?, clear, set)) }
}

/// With a `targetable` of 0, queries, areas, projectiles and reflected bullets pass these enemies by;
/// 1 undoes that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_set_targetable(
    world: *mut AiWorld,
    ids: *const EnemyId,
    count: u32,
    targetable: u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            world.set_targetable(array("ids", ids, count)?, switch("targetable", targetable)?)
        })
    }
}

/// Removes enemies, with no XP.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_despawn(
    world: *mut AiWorld,
    ids: *const EnemyId,
    count: u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { write(world, |world| world.despawn(array("ids", ids, count)?)) }
}

/// Removes the enemies that are further than `distance` from every ship of the last tick that is not
/// hidden, if there is such a ship. `removed` gets how many, and may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_despawn_beyond(
    world: *mut AiWorld,
    distance: f32,
    removed: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            Out::optional("removed", removed)?.set(world.despawn_beyond(distance)? as u32)
        })
    }
}

/// Removes every enemy, bullet and shell. Terrain, lanes, roster, knobs and time stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_clear(world: *mut AiWorld) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            world.clear();
            Ok(())
        })
    }
}
