//! Checks what a new behavior declares.

use glam::Vec2;

use super::resolve::TYPE_KEYS;
use super::source::check_name;
use crate::base::error::{Result, error};
use crate::base::parameter::{MOST_PARAMETERS, Parameter, Parameters};
use crate::base::units::{self, LONGEST_LENGTH};
use crate::behaviors::enemy_type::{CapabilitySwitches, Stats};
use crate::behaviors::registry::Registry;
use crate::behaviors::{Memory, Profile};
use crate::combat::budget::MOST_BEHAVIORS;
use crate::combat::kinds::AttackKind;
use crate::combat::spec::Common;

const MOST_POINTS: usize = size_of::<Memory>() / size_of::<Vec2>();

pub fn check(profile: &Profile, registry: &Registry) -> Result {
    check_name(&profile.name).map_err(|cause| error!(Invalid, "the behavior's name {cause}"))?;
    if registry.index_of(&profile.name).is_some() {
        return Err(error!(Invalid, "there is a behavior {:?} already", profile.name));
    }
    if registry.entries.len() >= MOST_BEHAVIORS {
        return Err(error!(Limit, "a world can have {MOST_BEHAVIORS} behaviors"));
    }
    if profile.parameters.len() > MOST_PARAMETERS {
        return Err(error!(Limit, "a behavior can have {MOST_PARAMETERS} parameters"));
    }
    if profile.memory_points as usize > MOST_POINTS {
        let points = profile.memory_points;
        return Err(error!(Invalid, "memory_points is {points}; {MOST_POINTS} fit in memory"));
    }
    units::in_range("smart_range", profile.smart_range, 0.0, LONGEST_LENGTH)?;
    units::known_flags("capabilities", profile.capabilities)?;
    check_parameters(&profile.parameters)
}

/// Refuses a registered behavior's parameters if a roster could not set them one by one.
fn check_parameters(parameters: &[Parameter]) -> Result {
    let attacks = AttackKind::ALL.iter().flat_map(|kind| kind.parameters());
    let shared = [Stats::TABLE, CapabilitySwitches::TABLE, Common::TABLE]
        .into_iter()
        .flatten()
        .chain(attacks);
    for (index, parameter) in parameters.iter().enumerate() {
        let name = &*parameter.name;
        let fault = |cause: String| error!(Invalid, "parameter {name:?} {cause}");
        check_name(name).map_err(fault)?;
        let mut taken = shared
            .clone()
            .chain(&parameters[..index])
            .map(|other| &*other.name)
            .chain(TYPE_KEYS.iter().copied());
        if taken.any(|other| other == name) || name.contains('.') {
            return Err(fault(
                "has a dot in it, or is the name of another key that a type can have".into(),
            ));
        }
        if !(parameter.range.0.abs() <= 1e30 && parameter.range.1.abs() <= 1e30) {
            return Err(fault("needs a finite range".into()));
        }
        parameter
            .check(parameter.default)
            .map_err(|cause| fault(format!("has a default that {cause}")))?;
    }
    Ok(())
}
