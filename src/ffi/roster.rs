//! Types, behaviors and roster files.

use std::ffi::c_char;

use super::guard::{AiResult, AiWorld, read, write};
use super::pointers::{Out, array, buffer, string};
use crate::base::error::error;
use crate::{BehaviorId, Capabilities, Label, Result, TypeId};

/// A type's main facts. Its strings are valid until the world's roster next changes.
#[repr(C)]
pub struct AiTypeInfo {
    /// Its name.
    pub name: *const c_char,
    /// The name of the sound to play when it dies.
    pub death_cue: *const c_char,
    /// The tier that it was scaled by; empty for a bare type.
    pub tier: *const c_char,
    /// Its behavior.
    pub behavior: BehaviorId,
    /// Which shared systems apply to it.
    pub capabilities: Capabilities,
    /// Its hit points.
    pub hp: f32,
    /// Its speed, in pixels per second.
    pub speed: f32,
    /// The radius of its body, in pixels.
    pub radius: f32,
    /// The experience that its death reports.
    pub xp: f32,
    /// How many tags `ai_type_tag` can give.
    pub tag_count: u32,
    /// How many attacks `ai_type_attack` can give.
    pub attack_count: u32,
    /// Zero.
    pub reserved: [u32; 8],
}

/// A behavior's main facts. Its name is valid until the world's roster next changes.
#[repr(C)]
pub struct AiBehaviorInfo {
    /// Its name.
    pub name: *const c_char,
    /// The capabilities that its types have unless they say otherwise.
    pub capabilities: Capabilities,
    /// Beyond this many pixels from the ship its enemies only seek; 1e7 is unlimited.
    pub smart_range: f32,
    /// Zero.
    pub reserved: [u32; 6],
}

fn label_at(labels: &[Label], index: u32) -> Result<*const c_char> {
    let label = labels.get(index as usize).map(Label::c_string);
    label.ok_or_else(|| error!(NotFound, "index is {index}, and there are {}", labels.len()))
}

/// The id of the type with this name, such as "charger" or "orb_rare".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_type_find(
    world: *const AiWorld,
    name: *const c_char,
    out: *mut TypeId,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| Out::required("out", out)?.set(world.find_type(string("name", name)?)?))
    }
}

/// How many types there are. Their ids run from 1 to this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_type_count(world: *const AiWorld, out: *mut u32) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { read(world, |world| Out::required("out", out)?.set(world.types().len() as u32)) }
}

/// A type's main facts. `ai_parameter_get` reads all its numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_type_get(
    world: *const AiWorld,
    id: TypeId,
    out: *mut AiTypeInfo,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            let kind = world.enemy_type(id)?;
            Out::required("out", out)?.set(AiTypeInfo {
                name: kind.name.c_string(),
                death_cue: kind.death_cue.c_string(),
                tier: kind.tier.c_string(),
                behavior: kind.behavior,
                capabilities: kind.capabilities,
                hp: kind.stats.hp,
                speed: kind.stats.speed,
                radius: kind.stats.radius,
                xp: kind.stats.xp,
                tag_count: kind.tags.len() as u32,
                attack_count: kind.attack_names.len() as u32,
                reserved: [0; _],
            })
        })
    }
}

/// One of a type's tags, such as "melee". It is valid until the world's roster next changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_type_tag(
    world: *const AiWorld,
    id: TypeId,
    index: u32,
    out: *mut *const c_char,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            Out::required("out", out)?.set(label_at(&world.enemy_type(id)?.tags, index)?)
        })
    }
}

/// Writes 1 to `out` if a type has this tag, and else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_type_has_tag(
    world: *const AiWorld,
    id: TypeId,
    tag: *const c_char,
    out: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            Out::required("out", out)?
                .set(world.enemy_type(id)?.has_tag(string("tag", tag)?).into())
        })
    }
}

/// The name of one of a type's attacks. It is valid until the world's roster next changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_type_attack(
    world: *const AiWorld,
    id: TypeId,
    index: u32,
    out: *mut *const c_char,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            Out::required("out", out)?.set(label_at(&world.enemy_type(id)?.attack_names, index)?)
        })
    }
}

/// The id of the behavior with this name or alias.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_behavior_find(
    world: *const AiWorld,
    name: *const c_char,
    out: *mut BehaviorId,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            Out::required("out", out)?.set(world.find_behavior(string("name", name)?)?)
        })
    }
}

/// The same, but any other name gives `orbit`, which is the shooter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_behavior_resolve(
    world: *const AiWorld,
    name: *const c_char,
    out: *mut BehaviorId,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            Out::required("out", out)?.set(world.resolve_behavior(string("name", name)?))
        })
    }
}

/// How many behaviors there are. Their ids run from 1 to this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_behavior_count(world: *const AiWorld, out: *mut u32) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { read(world, |world| Out::required("out", out)?.set(world.behaviors().len() as u32)) }
}

/// A behavior's main facts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_behavior_get(
    world: *const AiWorld,
    id: BehaviorId,
    out: *mut AiBehaviorInfo,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            let profile = world.behavior(id)?;
            Out::required("out", out)?.set(AiBehaviorInfo {
                name: profile.name.c_string(),
                capabilities: profile.capabilities,
                smart_range: profile.smart_range,
                reserved: [0; _],
            })
        })
    }
}

/// Writes 1 to `out` if a behavior has all of these capabilities, and else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_behavior_can(
    world: *const AiWorld,
    id: BehaviorId,
    capabilities: Capabilities,
    out: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            Out::required("out", out)?.set(world.behavior_can(id, capabilities)?.into())
        })
    }
}

/// Loads a roster file of `length` bytes of UTF-8 over the present roster. Type ids stay, living
/// enemies take the new numbers, and attacks under way finish as they were announced.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_roster_load(
    world: *mut AiWorld,
    text: *const c_char,
    length: usize,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { write(world, |world| world.load_roster(array("text", text.cast::<u8>(), length)?)) }
}

/// Writes the present roster as a file, and a NUL after it. `needed` gets the size of both, even
/// when `capacity` is too small. A null `text` only asks for that size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_roster_export(
    world: *const AiWorld,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            let file = world.export_roster() + "\0";
            Out::required("needed", needed)?.set(file.len())?;
            if !text.is_null() {
                let room = buffer("text", text.cast::<u8>(), capacity)?.get_mut(..file.len());
                room.ok_or_else(|| {
                    error!(
                        BufferTooSmall,
                        "capacity is {capacity}, and {} bytes are needed",
                        file.len()
                    )
                })?
                .copy_from_slice(file.as_bytes());
            }
            Ok(())
        })
    }
}
