//! Registering a table of callbacks.

use std::ffi::{c_char, c_void};

use super::callbacks::Callbacks;
use super::{AiBatch, AiContext};
use crate::base::error::{error, suggestion};
use crate::base::units;
use crate::ffi::guard::{AiResult, AiWorld, write};
use crate::ffi::parameters::AiParameter;
use crate::ffi::pointers::{Out, shared, sized, string};
use crate::{BehaviorId, Capabilities, Parameter, Profile, Result, Unit};

/// A behavior's callback. It runs inside an update, on that thread, and must return normally.
/// `context` and `batch` are valid until it does. Everything in them is in pixels.
pub type AiCallback =
    Option<unsafe extern "C" fn(user: *mut c_void, context: *mut AiContext, batch: *const AiBatch)>;

/// A behavior of the host's own. Only `size` and `name` are required; zero is each default.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct AiBehavior {
    /// The size of this struct in bytes, set by the caller so that it can grow.
    pub size: u32,
    /// The capabilities that it does without. It has all the others.
    pub lacks: Capabilities,
    /// Beyond this many pixels from the ship, its enemies only seek. 0 means unlimited.
    pub smart_range: f32,
    /// 1 tags its types `melee`, which makes the shared attack a lunge instead of a shot.
    pub melee: u32,
    /// What a roster's `behavior` key calls it.
    pub name: *const c_char,
    /// The attack of a type that lists none, such as "fan". With null, it gets the shared attack.
    pub attack: *const c_char,
    /// Its own tunable numbers. `value` is ignored, `unit` and `meaning` may be null, and a range
    /// of 0 to 0 means the usual one for the unit.
    pub parameters: *const AiParameter,
    /// The length of `parameters`, up to 24.
    pub parameter_count: u32,
    /// How many positions its `AiMemory` starts with, up to 2. Each is an `AiVec2` in pixels, which
    /// `ai_shift_origin` moves, set or not.
    pub memory_points: u32,
    /// Passed to each callback. Copies of the world share it, and snapshots do not cover it.
    pub user: *mut c_void,
    /// Starts attacks, once a tick, before `movement` and on the same enemies.
    /// Without it each attacks when it is ready.
    pub combat: AiCallback,
    /// Steers, once a tick, all of its enemies that are not dumb, resting or stunned.
    /// Without it they seek the ship.
    pub movement: AiCallback,
    /// An enemy was spawned. Each hook gets a batch of one, in the next tick, before anything moves.
    pub on_spawn: AiCallback,
    /// An enemy was hurt by `batch->value`, and still lives.
    pub on_damage: AiCallback,
    /// An enemy was stunned for `batch->value` seconds, and still lives.
    pub on_stun: AiCallback,
    /// An enemy was killed, for `batch->value` XP.
    pub on_death: AiCallback,
}

/// Adds a behavior, for the types of a later roster to name. The table and its strings are copied.
/// `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_behavior_register(
    world: *mut AiWorld,
    behavior: *const AiBehavior,
    out: *mut BehaviorId,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        write(world, |world| {
            let (table, out) = (sized("behavior", behavior)?, Out::optional("out", out)?);
            out.set(world.register_behavior(Callbacks::new(*table, profile(table)?))?)
        })
    }
}

unsafe fn profile(table: &AiBehavior) -> Result<Profile> {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        let defaults = Profile::new(string("name", table.name)?);
        let parameters = (0..table.parameter_count as usize).map(|index| {
            parameter(shared("parameters", table.parameters.wrapping_add(index))?)
                .map_err(|error| error.in_element("parameters", index))
        });
        let unlimited = table.smart_range == 0.0;
        Ok(Profile {
            smart_range: if unlimited { Profile::UNLIMITED } else { table.smart_range },
            capabilities: defaults.capabilities - units::known_flags("lacks", table.lacks)?,
            melee: units::switch("melee", table.melee)?,
            attack: optional_string("attack", table.attack)?.map(Into::into),
            parameters: parameters.collect::<Result<_>>()?,
            memory_points: table.memory_points,
            ..defaults
        })
    }
}

unsafe fn parameter(given: &AiParameter) -> Result<Parameter> {
    units::reserved(&given.reserved)?;
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        let unit = unit_written_as(optional_string("unit", given.unit)?.unwrap_or(""))?;
        let range = (given.minimum, given.maximum);
        Ok(Parameter {
            name: string("name", given.name)?.into(),
            unit,
            range: if range == (0.0, 0.0) { unit.usual_range() } else { range },
            default: given.default_value,
            meaning: optional_string("meaning", given.meaning)?.unwrap_or("").into(),
        })
    }
}

unsafe fn optional_string<'a>(name: &str, pointer: *const c_char) -> Result<Option<&'a str>> {
    // SAFETY: the caller keeps the module's contract.
    (!pointer.is_null()).then(|| unsafe { string(name, pointer) }).transpose()
}

fn unit_written_as(text: &str) -> Result<Unit> {
    let units = Unit::ALL.iter().copied();
    units.clone().find(|&unit| unit.symbol() == text).ok_or_else(|| {
        error!(Invalid, "unit {text:?} is not known{}", suggestion(text, units.map(Unit::symbol)))
    })
}
