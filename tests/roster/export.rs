//! An exported roster loads back to the same types.

use std::collections::BTreeMap;

use enemy_ai::ErrorKind;

use crate::*;

/// Every type in full, by name.
fn definitions(world: &World) -> BTreeMap<String, String> {
    world.types().map(|(_, kind)| (kind.name.to_string(), format!("{kind:?}"))).collect()
}

#[track_caller]
fn assert_round_trip(world: &World) {
    let file = world.export_roster();
    let copy = world_with(&file);
    assert_eq!(copy.export_roster(), file);
    assert!(definitions(&copy) == definitions(world), "the types differ");
}

#[test]
fn whole_rosters_survive() {
    for roster in ["", RHINO, STARTER] {
        assert_round_trip(&world_with(roster));
    }
}

#[test]
fn rebuilt_built_in_tables_survive() {
    assert_round_trip(&world_with(
        "types.wisp = { extends = 'charger' }
         types.burner = { behavior = 'sniper' }
         types.bombardier = { attacks = ['beam'] }
         attacks.spiral = { kind = 'cone' }",
    ));
}

#[test]
fn live_tuning_survives_to_the_last_bit() {
    let mut world = world_with(RHINO);
    let values = [
        ("rhino.windup", 0.1 + 0.2),
        ("orb_rare.hp", 1e9),
        ("rhino.stunnable", 0.0),
        ("attacks.spiral.spin", -1e-300),
        ("tiers.epic.speed", 1.0 / 3.0),
        ("rules.car_turn_rate", 4.5),
    ];
    values.iter().for_each(|&(path, value)| world.set_parameter(path, value).unwrap());
    assert_round_trip(&world);
    assert_values(&world_with(world.export_roster()), &values);
}

#[test]
fn hostile_names_survive() {
    let names = [
        "a.b",
        "two words",
        " ",
        "\"quoted\"",
        "it's \"both\"",
        "'''",
        "back\\slash",
        "x] # = [y",
        "rules",
        "true",
        "123",
        "носорог",
        "犀",
        "وحيد\u{202e}",
        "🦏\u{feff}\u{2028}",
    ];
    for name in names {
        let escapes = name.chars().map(|letter| format!("\\U{:08x}", u32::from(letter)));
        let key = format!("\"{}\"", escapes.collect::<String>());
        let world = world_with(format!(
            "tiers.{key}.hp = 2
             attacks.{key}.extends = 'fan'
             types.{key} = {{ extends = 'orb', attacks = [{key}], tags = [{key}], death_cue = {key} }}
             types.heir = {{ extends = {key}, tiers = [{key}] }}"
        ));
        assert!(type_of(&world, &format!("heir_{name}")).has_tag(name), "{name}");
        assert_values(&world, &[(&format!("types.{name}.hp"), 19.0)]);
        assert_round_trip(&world);
    }
}

#[test]
fn the_longest_name_survives_with_its_tiers_tuned() {
    let name = "n".repeat(128 - "_legendary".len());
    let mut world = world_with(format!("types.{name}.extends = 'orb'"));
    world.set_parameter(&format!("{name}_legendary.hp"), 1.0).unwrap();
    assert_round_trip(&world);

    let error = refusal_of(|world| world.load_roster(format!("types.{name}n.extends = 'orb'")));
    assert_mentions(&error, &["line 1", "legendary", "128 bytes"]);
}

#[test]
fn files_cannot_add_up_to_a_roster_too_large_to_export() {
    let file = |prefix: &str| -> String {
        (0..4000).map(|index| format!("[attacks.{prefix}{index:0110}]\nkind = 'cone'\n")).collect()
    };
    let mut world = world_with(file("a"));
    assert_eq!(world.load_roster(file("b")).unwrap_err().kind(), ErrorKind::Limit);
    assert_round_trip(&world);
}
