//! What a callback can do through its context. Everything is in pixels.

use std::ffi::c_char;

use super::context::in_context;
use super::{AiAgent, AiContext, AiNeighbor, AiSteering};
use crate::base::error::error;
use crate::base::units;
use crate::ffi::guard::AiResult;
use crate::ffi::pointers::{Out, array, buffer, shared, string};
use crate::{Agent, Batch, EnemyId, Result, Spawn, TypeId, Vec2};

/// Some of a batch's enemies. A death hook's batch has none that live.
#[inline]
fn part<'a, 'w>(batch: &'a mut Batch<'_, 'w>, first: u32, count: u32) -> Result<Batch<'a, 'w>> {
    let rows = batch.rows.get(first as usize..).and_then(|rest| rest.get(..count as usize));
    let (last, living) = (u64::from(first) + u64::from(count.max(1)) - 1, batch.len());
    let fault = || error!(NotFound, "index {last} is past the batch's {living} living agents");
    Ok(Batch { rows: rows.ok_or_else(fault)?, scene: batch.scene })
}

#[inline]
fn agent_at<'a, 'w>(batch: &'a mut Batch<'_, 'w>, index: u32) -> Result<Agent<'a, 'w>> {
    let Batch { scene, rows } = part(batch, index, 1)?;
    Ok(scene.agent(rows[0] as usize))
}

/// Steers `count` agents from index `first` on, each by its own element of `steerings`.
/// Steering has no effect on an enemy while an attack moves it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_context_steer(
    context: *mut AiContext,
    first: u32,
    steerings: *const AiSteering,
    count: u32,
) -> AiResult {
    in_context(context, |batch| {
        let mut batch = part(batch, first, count)?;
        // SAFETY: the caller keeps the module's contract.
        let steerings = unsafe { array("steerings", steerings, count) }?;
        for (index, steering) in steerings.iter().enumerate() {
            steering.checked().map_err(|error| error.in_element("steerings", index))?;
        }
        for (index, steering) in (0..).zip(steerings) {
            let (steering, facing) = steering.checked()?;
            agent_at(&mut batch, index)?.steer(steering, facing);
        }
        Ok(())
    })
}

/// Steers the whole batch in one way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_context_steer_all(
    context: *mut AiContext,
    steering: *const AiSteering,
) -> AiResult {
    in_context(context, |batch| {
        // SAFETY: the caller keeps the module's contract.
        let (steering, facing) = unsafe { shared("steering", steering) }?.checked()?;
        batch.for_each(|agent| agent.steer(steering, facing));
        Ok(())
    })
}

/// Turns an agent at once to a direction of any length, unless an attack is moving it.
#[unsafe(no_mangle)]
pub extern "C" fn ai_context_face(context: *mut AiContext, index: u32, x: f32, y: f32) -> AiResult {
    in_context(context, |batch| {
        units::direction("direction", Vec2::new(x, y))?;
        agent_at(batch, index).map(|mut agent| agent.face(Vec2::new(x, y)))
    })
}

/// Has those that are ready, of `count` agents from `first` on, ask to start one of their type's
/// attacks, chosen by range, HP and weight. This is what the shared attack does for all.
#[unsafe(no_mangle)]
pub extern "C" fn ai_context_attack_when_ready(
    context: *mut AiContext,
    first: u32,
    count: u32,
) -> AiResult {
    in_context(context, |batch| {
        part(batch, first, count).map(|mut part| part.for_each(|agent| agent.attack_when_ready()))
    })
}

/// If an agent is ready, has it ask to start its type's attack number `attack`, whatever the range.
/// The warning starts in this tick if the attack budget allows. `asked` is null, or gets 1 or 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_context_start_attack(
    context: *mut AiContext,
    index: u32,
    attack: u32,
    asked: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    in_context(context, |batch| unsafe {
        Out::optional("asked", asked)?
            .set(agent_at(batch, index)?.start_attack(attack as usize)?.into())
    })
}

/// Writes `count` of the world's random numbers, from 0 up to but not including 1, to `out`.
/// Any other generator would break replay and rollback.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_context_random(
    context: *mut AiContext,
    out: *mut f32,
    count: u32,
) -> AiResult {
    in_context(context, |batch| {
        // SAFETY: the caller keeps the module's contract.
        unsafe { buffer("out", out, count) }?.fill_with(|| batch.scene().random().fraction());
        Ok(())
    })
}

/// Writes three floats from 0 to 1 to `out`: an agent's aggression, caution and agility.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_context_personality(
    context: *const AiContext,
    index: u32,
    out: *mut f32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    in_context(context, |batch| unsafe {
        Out::required("out", out.cast::<[f32; 3]>())?.set(agent_at(batch, index)?.personality())
    })
}

/// The id of the type with this name. It searches the roster, so ask once per callback.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_context_type_find(
    context: *const AiContext,
    name: *const c_char,
    out: *mut TypeId,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    in_context(context, |batch| unsafe {
        Out::required("out", out)?.set(batch.scene().find_type(string("name", name)?)?)
    })
}

/// Writes up to `capacity` of the enemies that overlap a circle to `out`, and how many there are to
/// `found`. They are of any behavior, and the one that asks may be among them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_context_query_circle(
    context: *const AiContext,
    x: f32,
    y: f32,
    radius: f32,
    out: *mut AiNeighbor,
    capacity: u32,
    found: *mut u32,
) -> AiResult {
    in_context(context, |batch| {
        // SAFETY: the caller keeps the module's contract.
        let (found, out) =
            unsafe { (Out::required("found", found)?, buffer("out", out, capacity)?) };
        let mut count = 0;
        batch.scene().visit_circle(Vec2::new(x, y), radius, |id, position| {
            if let Some(neighbor) = out.get_mut(count as usize) {
                *neighbor = AiNeighbor { id, position, reserved: [0; _] };
            }
            count += 1;
        })?;
        found.set(count)
    })
}

/// Reads any living enemy, such as a neighbor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_context_agent_get(
    context: *const AiContext,
    id: EnemyId,
    out: *mut AiAgent,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    in_context(context, |batch| unsafe {
        Out::required("out", out)?.set(batch.scene().inspect(id, AiAgent::of)?)
    })
}

/// Writes 1 to `out` if no terrain would stop a shot between two points, and else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_context_in_sight(
    context: *const AiContext,
    from_x: f32,
    from_y: f32,
    to_x: f32,
    to_y: f32,
    out: *mut u32,
) -> AiResult {
    let (from, to) = (Vec2::new(from_x, from_y), Vec2::new(to_x, to_y));
    // SAFETY: the caller keeps the module's contract.
    in_context(context, |batch| unsafe {
        Out::required("out", out)?.set(batch.scene().in_sight(from, to)?.into())
    })
}

/// Queues all `count` spawns, or none, for when this tick's callbacks are over. Positions are in
/// pixels. Those that then find no room are counted in the frame's `dropped_spawns`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_context_spawn(
    context: *mut AiContext,
    spawns: *const Spawn,
    count: u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    in_context(context, |batch| batch.scene().spawn(unsafe { array("spawns", spawns, count) }?))
}

/// Queues damage to any enemy likewise. `credit` is echoed in the events.
#[unsafe(no_mangle)]
pub extern "C" fn ai_context_damage(
    context: *mut AiContext,
    id: EnemyId,
    amount: f32,
    credit: u64,
) -> AiResult {
    in_context(context, |batch| batch.scene().damage(id, amount, credit))
}

/// Queues the removal of any enemy likewise, with no XP and no death hook.
#[unsafe(no_mangle)]
pub extern "C" fn ai_context_despawn(context: *mut AiContext, id: EnemyId) -> AiResult {
    in_context(context, |batch| batch.scene().despawn(id))
}
