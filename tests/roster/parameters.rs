//! Parameters by name.

use enemy_ai::{ErrorKind, Unit};

use crate::*;

/// Keys that another key's value limits, which `contradictions.rs` covers.
const PAIRED: &str = "min_range hp_above first_cooldown_min first_cooldown_max arm_distance \
                      bullet_range retreat_share approach_share spot_near spot_far retarget_range";

fn is_paired(path: &str) -> bool {
    PAIRED.split(' ').any(|key| path.rsplit('.').next() == Some(key))
}

#[test]
fn a_set_reaches_heirs_and_tiers_and_the_next_attack() {
    let mut world = world_with(RHINO);
    world.set_parameter("charger.windup", 2.0).unwrap();
    world.set_parameter("types.charger.hp", 100.0).unwrap();
    assert_values(&world, &[("rhino.windup", 2.0), ("attacks.lunge.windup", 3.2)]);
    assert_values(&world, &[("rhino.hp", 200.0), ("charger_common.hp", 270.0)]);
    spawn(&mut world, "rhino_rare", 200.0);
    assert_eq!(play(&mut world, 0.1)[0].forecasts[0].time_left, 2.0);
}

#[test]
fn every_listed_parameter_can_be_read_and_set_across_its_range() {
    let mut world = new_world();
    for table in ["spitter", "field_epic", "attacks.beam", "tiers.rare", "rules"] {
        let listed = world.parameters(table).unwrap();
        let listed: Vec<_> = listed.iter().map(|it| (it.parameter.clone(), it.value)).collect();
        assert!(listed.len() > 10, "{table}");
        for (parameter, value) in listed {
            let (path, (low, high)) = (format!("{table}.{}", parameter.name), parameter.range);
            assert_values(&world, &[(&path, value)]);
            for allowed in [low, high, value].into_iter().skip(if is_paired(&path) { 2 } else { 0 })
            {
                world.set_parameter(&path, allowed).unwrap();
                assert_values(&world, &[(&path, allowed)]);
            }
            for refused in [low - 1.0, high + 1.0, f64::NAN] {
                assert_mentions(&world.set_parameter(&path, refused).unwrap_err(), &[&path]);
            }
        }
    }
}

#[test]
fn a_listing_describes_each_key_once() {
    let world = world_with(STARTER);
    let listed = world.parameters("warden").unwrap();
    let named = |name: &str| -> Vec<_> {
        listed.iter().filter(|setting| &*setting.parameter.name == name).collect()
    };
    for name in ["hp", "stunnable", "orbit", "windup", "fuse", "arms", "width"] {
        assert_eq!(named(name).len(), 1, "{name}");
    }
    let radius = named("radius")[0].parameter;
    assert_eq!((radius.unit, radius.range, radius.default), (Unit::Pixels, (0.25, 200.0), 8.0));
    assert!(listed.iter().all(|setting| !setting.parameter.meaning.is_empty()));
}

#[test]
fn a_bad_path_or_value_changes_nothing() {
    for (path, value, kind, hint) in [
        ("rino.hp", 1.0, ErrorKind::NotFound, "\"rhino\"?"),
        ("rhino.wind_up", 1.0, ErrorKind::NotFound, "\"windup\"?"),
        ("attacks.lung.length", 1.0, ErrorKind::NotFound, "\"lunge\"?"),
        ("tiers.rar.hp", 1.0, ErrorKind::NotFound, "\"rare\"?"),
        ("windup", 1.0, ErrorKind::NotFound, "charger.windup"),
        ("rhino.radius", 500.0, ErrorKind::Invalid, "from 0.25 to 200"),
        ("shooter.shots", 2.5, ErrorKind::Invalid, "whole number"),
    ] {
        let error = refusal_of(|world| world.set_parameter(path, value));
        assert_mentions(&error, &[hint]);
        assert_eq!(error.kind(), kind, "{error}");
    }
}

#[test]
fn a_type_cannot_hide_another_table_by_its_name() {
    let world = world_with(
        "types.'attacks.lunge' = { extends = 'charger', windup = 1 }
         types.'types.orb' = { extends = 'orb', hp = 1 }
         types.'attacks.x' = { extends = 'orb', hp = 2 }",
    );
    assert_values(&world, &[("attacks.lunge.windup", 3.2), ("types.attacks.lunge.windup", 1.0)]);
    assert_values(&world, &[("types.orb.hp", 19.0), ("types.types.orb.hp", 1.0)]);
    assert_values(&world, &[("attacks.x.hp", 2.0)]);
}

#[test]
fn a_listed_range_is_one_that_every_attack_of_the_type_allows() {
    let mut world = enemy_ai::World::new(&enemy_ai::WorldConfig::default()).unwrap();
    world
        .load_roster("[types.boss]\nextends = 'chaser'\nattacks = ['ring', 'beam', 'barrage']")
        .unwrap();
    let listed: Vec<_> = world
        .parameters("boss")
        .unwrap()
        .iter()
        .map(|setting| (format!("boss.{}", setting.parameter.name), setting.range))
        .collect();
    assert!(listed.contains(&("boss.track_share".into(), (0.0, 0.9))));
    for (path, (low, high)) in listed.into_iter().filter(|(path, _)| !is_paired(path)) {
        world.set_parameter(&path, low).and(world.set_parameter(&path, high)).unwrap();
    }
}
