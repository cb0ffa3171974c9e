//! Numbers that contradict each other are refused, in files and in set calls.

use enemy_ai::ErrorKind;

use crate::*;

/// A built-in table, a key of it, the last value that agrees with another key, and one that does not.
const CASES: &[(&str, &str, f64, f64, &str)] = &[
    ("attacks.cone", "min_range", 109.0, 110.0, "range, 110"),
    ("types.gunner", "min_range", 99.0, 100.0, "range, 100"),
    ("types.orb_rare", "min_range", 119.0, 500.0, "range, 120"),
    ("attacks.fan", "hp_above", 0.99, 1.0, "hp_below, 1"),
    ("types.charger", "first_cooldown_min", 0.0, 0.5, "first_cooldown_max, 0"),
    ("types.orb", "first_cooldown_max", 0.25, 0.0, "first_cooldown_min, 0.25"),
    ("attacks.spiral", "arm_distance", 319.0, 320.0, "bullet_range, 320"),
    ("types.shooter", "bullet_range", 19.0, 18.0, "arm_distance, 18"),
    ("types.mortar", "retreat_share", 1.4, 1.5, "approach_share, 1.4"),
    ("types.sniper", "approach_share", 0.6, 0.5, "retreat_share, 0.6"),
    ("types.field", "spot_near", 100.0, 101.0, "spot_far, 100"),
    ("types.burner", "retarget_range", 100.0, 99.0, "spot_far, 100"),
];

#[test]
fn in_a_file_the_message_has_the_line_and_both_keys() {
    for &(table, key, good, bad, other) in CASES {
        let file = |value| format!("# A comment.\n[{table}]\n{key} = {value}");
        assert_values(&world_with(file(good)), &[(&format!("{table}.{key}"), good)]);
        let error = refusal_of(|world| world.load_roster(file(bad)));
        assert_mentions(&error, &[&format!("line 3: {table}.{key} is {bad}"), other]);
        assert_eq!(error.kind(), ErrorKind::Invalid);
    }
}

#[test]
fn a_set_call_is_refused_likewise() {
    for &(table, key, good, bad, other) in CASES {
        let path = format!("{table}.{key}");
        new_world().set_parameter(&path, good).unwrap();
        let error = refusal_of(|world| world.set_parameter(&path, bad));
        assert_mentions(&error, &[&path, other]);
        assert!(
            error.kind() == ErrorKind::Invalid && !error.message().contains("loaded"),
            "{error}"
        );
    }
}

#[test]
fn the_two_numbers_may_come_from_different_tables() {
    for (file, parts) in [
        (
            "attacks.far = { extends = 'fan', min_range = 200 }
             types.a = { extends = 'turret', attacks = ['cone', 'far'], range = 150 }",
            ["line 2: types.a.range", "\"far\"", "min_range, 200"],
        ),
        (
            "attacks.far = { extends = 'beam', min_range = 300 }
             types.a = { extends = 'shooter', attacks = ['far'] }",
            ["line 2: types.a", "\"far\"", "smart_range, 250"],
        ),
        (
            "tiers.tiny = { area = 0.2 }
             types.a = { extends = 'field', min_range = 60 }",
            ["types.a_tiny", "\"zone\"", "zone_radius, 50"],
        ),
    ] {
        assert_mentions(&refusal_of(|world| world.load_roster(file)), &parts);
    }
}

#[test]
fn a_set_that_would_spoil_an_heir_names_the_heir() {
    let mut world = world_with("types.picky = { extends = 'charger', min_range = 200 }");
    let error = world.set_parameter("attacks.lunge.range", 150.0).unwrap_err();
    assert_mentions(&error, &["attacks.lunge.range", "types.picky.min_range"]);
    assert_values(&world, &[("charger.range", 250.0)]);
}

#[test]
fn one_file_can_move_both_numbers_past_each_other() {
    let mut world = world_with("attacks.beam = { min_range = 50, range = 100 }");
    world.load_roster("attacks.beam = { min_range = 200, range = 300 }").unwrap();
    assert_values(&world, &[("attacks.beam.min_range", 200.0)]);
}
