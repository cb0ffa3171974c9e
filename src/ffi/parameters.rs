//! Parameters by name.

use std::ffi::c_char;

use super::guard::{AiResult, AiWorld, read, write};
use super::pointers::{Out, string};

/// One tunable number. Its strings are valid until the world's roster next changes.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct AiParameter {
    /// Its key.
    pub name: *const c_char,
    /// "px", "px/s", "s", "deg", "rad/s", "HP", "count" (whole), "switch" (0 or 1), or empty.
    pub unit: *const c_char,
    /// What it does, in a sentence.
    pub meaning: *const c_char,
    /// Its present value, in its unit.
    pub value: f64,
    /// Its value where nothing sets it.
    pub default_value: f64,
    /// The least that it can be.
    pub minimum: f64,
    /// The most that it can be.
    pub maximum: f64,
    /// Zero.
    pub reserved: [u32; 4],
}

/// A parameter's value, by a path such as "charger.windup", "attacks.lunge.length",
/// "tiers.rare.hp" or "rules.car_turn_rate". Lengths are pixels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_parameter_get(
    world: *const AiWorld,
    path: *const c_char,
    out: *mut f64,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| Out::required("out", out)?.set(world.parameter(string("path", path)?)?))
    }
}

/// Sets a parameter as a line in its roster table would, so types that extend it follow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_parameter_set(
    world: *mut AiWorld,
    path: *const c_char,
    value: f64,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe { write(world, |world| world.set_parameter(string("path", path)?, value)) }
}

/// Lists the parameters of a table such as "charger", "attacks.lunge" or "rules", for an inspector:
/// up to `capacity` of them to `out`, and how many there are to `found`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_parameter_list(
    world: *const AiWorld,
    table: *const c_char,
    out: *mut AiParameter,
    capacity: u32,
    found: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            let (found, settings) =
                (Out::required("found", found)?, world.parameters(string("table", table)?)?);
            for (index, setting) in settings.iter().take(capacity as usize).enumerate() {
                let parameter = setting.parameter;
                Out::required("out", out.wrapping_add(index))?.set(AiParameter {
                    name: parameter.name.c_string(),
                    unit: parameter.unit.c_symbol().as_ptr(),
                    meaning: parameter.meaning.c_string(),
                    value: setting.value,
                    default_value: parameter.default,
                    minimum: setting.range.0,
                    maximum: setting.range.1,
                    reserved: [0; _],
                })?;
            }
            found.set(settings.len() as u32)
        })
    }
}
