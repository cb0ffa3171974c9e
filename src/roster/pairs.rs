//! Numbers that are each in range, but contradict each other.

use super::draft::{AttackDraft, Draft};
use super::reader::Reader;
use super::sheet::Sheet;
use crate::base::error::Result;
use crate::behaviors::Profile;

/// Two keys, of which the first must not be the greater.
struct Pair {
    low: &'static str,
    high: &'static str,
    /// Whether they must differ too, unless both are 0.
    strict: bool,
    /// What would go wrong.
    or_else: &'static str,
}

const fn below(low: &'static str, high: &'static str, or_else: &'static str) -> Pair {
    Pair { low, high, strict: true, or_else }
}

const fn at_most(low: &'static str, high: &'static str, or_else: &'static str) -> Pair {
    Pair { low, high, strict: false, or_else }
}

const NEVER_STARTS: &str = "it could never start";

/// Each applies where an attack, or the type that makes it, has both keys.
const OF_ATTACKS: &[Pair] = &[
    below("min_range", "range", NEVER_STARTS),
    below("min_range", "zone_radius", "its zone would not cover the ship"),
    below("min_range", "smart_range", "the enemy would be dumb wherever it could start"),
    below("hp_above", "hp_below", NEVER_STARTS),
    at_most("first_cooldown_min", "first_cooldown_max", "no cooldown lies between them"),
    below("arm_distance", "bullet_range", "its bullets could end before they can hurt"),
];

/// By name, since a registered behavior may mean something else by the same keys.
fn of_behavior(name: &str) -> &'static [Pair] {
    const KEEPS_DISTANCE: &[Pair] =
        &[at_most("retreat_share", "approach_share", "it would retreat where it approaches")];
    const DRIVES_TO_SPOTS: &[Pair] = &[
        at_most("spot_near", "spot_far", "no spot lies between them"),
        at_most("spot_far", "retarget_range", "it would give up spots as it picks them"),
    ];
    match name {
        "mortar" | "sniper" => KEEPS_DISTANCE,
        "field" => DRIVES_TO_SPOTS,
        _ => &[],
    }
}

pub fn check_attack(table: &Reader, attack: &AttackDraft) -> Result {
    check(table, OF_ATTACKS, &[&attack.common, &attack.own], None)
}

pub fn check_type(table: &Reader, draft: &Draft, profile: &Profile) -> Result {
    check(table, of_behavior(&profile.name), &[&draft.tuning], None)?;
    draft.attacks.iter().try_for_each(|attack| {
        check(table, OF_ATTACKS, &[&attack.common, &attack.own, &draft.stats], Some(&attack.name))
    })
}

fn check(table: &Reader, pairs: &[Pair], sheets: &[&Sheet], attack: Option<&str>) -> Result {
    let find = |key| sheets.iter().find_map(|sheet| sheet.value(key));
    for pair in pairs {
        let Some(low) = find(pair.low).filter(|&low| low > 0.0) else { continue };
        let Some(high) = find(pair.high) else { continue };
        // The simulation compares them as `f32`.
        if low > high || (pair.strict && low as f32 == high as f32) {
            return Err(contradiction(table, pair, (low, high), attack));
        }
    }
    Ok(())
}

/// Blames the one of the two keys that the table has, so that the line is of use.
#[cold]
fn contradiction(
    table: &Reader,
    pair: &Pair,
    (low, high): (f64, f64),
    attack: Option<&str>,
) -> crate::Error {
    let (key, value, relation, other_key, other) =
        if table.value(pair.low).is_none() && table.value(pair.high).is_some() {
            (pair.high, high, if pair.strict { "more than" } else { "at least" }, pair.low, low)
        } else {
            (pair.low, low, if pair.strict { "less than" } else { "at most" }, pair.high, high)
        };
    let place = attack.map_or_else(String::new, |name| format!(" for the attack {name:?}"));
    let cause = format!(
        "is {value}{place}; it must be {relation} {other_key}, {other}, or {}",
        pair.or_else
    );
    table.fault(key, &cause)
}
