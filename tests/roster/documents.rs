//! The starter roster and the manual's examples play as they say.

use std::collections::BTreeSet;

use enemy_ai::{ForecastKind, HitKind};

use crate::*;

/// The kinds of the forecasts and the hits of an enemy with this share of its HP left.
fn attacks_of(roster: &str, name: &str, health: f32) -> (BTreeSet<u32>, Vec<enemy_ai::Hit>) {
    let mut world = world_with(roster);
    let id = spawn(&mut world, name, 170.0);
    world.damage_enemy(id, type_of(&world, name).stats.hp * (1.0 - health)).unwrap();
    let frames = play(&mut world, 60.0);
    let shown = frames.iter().flat_map(|frame| &frame.forecasts).map(|forecast| forecast.kind.0);
    (shown.collect(), frames.iter().flat_map(|frame| frame.hits.clone()).collect())
}

#[test]
fn each_starter_enemy_attacks_and_leaves_most_of_a_100_hp_ship() {
    use {ForecastKind as Shape, HitKind as Hit};
    let expected: [(_, _, &[Shape], &[Hit]); _] = [
        ("spitfire", 1.0, &[Shape::SHOOTER_ARROW], &[Hit::BULLET]),
        ("pinwheel", 1.0, &[Shape::SHOOTER_ARROW], &[Hit::BULLET]),
        ("reaper", 1.0, &[Shape::CONE], &[Hit::CONE]),
        ("stomper", 1.0, &[Shape::RING], &[Hit::SHOCKWAVE]),
        ("lancer", 1.0, &[Shape::BEAM], &[Hit::BEAM]),
        ("warden", 1.0, &[Shape::CIRCLE, Shape::SHOOTER_ARROW], &[Hit::STRIKE, Hit::BULLET]),
        ("warden", 0.5, &[Shape::SHOOTER_ARROW, Shape::BEAM], &[Hit::BULLET, Hit::BEAM]),
        ("warden", 0.1, &[Shape::SHOOTER_ARROW, Shape::RING], &[Hit::BULLET, Hit::SHOCKWAVE]),
    ];
    for (name, health, shapes, blows) in expected {
        let (shown, hits) = attacks_of(STARTER, name, health);
        assert_eq!(shown, shapes.iter().map(|shape| shape.0).collect(), "{name} at {health}");
        for blow in blows {
            assert!(hits.iter().any(|hit| hit.kind == *blow), "{name} at {health}: no {blow:?}");
        }
        assert!(hits.iter().all(|hit| hit.damage <= 25.0), "{name} at {health}");
    }
    assert_eq!(world_with(STARTER).types().len(), new_world().types().len() + 6);
}

#[test]
fn each_example_in_the_manual_loads_and_its_types_hit() {
    let page = include_str!("../../docs/make-an-enemy.md");
    let blocks: Vec<&str> =
        page.split("```toml").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(blocks.len() >= 5);
    let built_in = new_world().types().len();
    for block in blocks {
        let world = world_with(block);
        for (_, kind) in world.types().skip(built_in).filter(|(_, kind)| kind.tier.is_empty()) {
            assert!(!attacks_of(block, &kind.name, 1.0).1.is_empty(), "{} never hits", kind.name);
        }
    }
}

#[test]
fn our_names_on_the_origins_page_exist() {
    let (world, header) = (new_world(), include_str!("../../include/enemy_ai.h"));
    let declared: BTreeSet<&str> =
        header.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let rows = include_str!("../../docs/origin.md").lines().filter_map(|row| row.split('|').nth(2));
    let names: Vec<&str> = rows.flat_map(|ours| ours.split('`').skip(1).step_by(2)).collect();
    assert!(names.len() > 40);
    for name in names.into_iter().filter(|&name| name != "Behavior") {
        let is_key = |path: &str| world.parameter(path).is_ok();
        let is_table = world.parameters(name).is_ok();
        let is_known = is_key(name) || is_key(&format!("shooter.{name}")) || is_table;
        assert!(is_known || declared.contains(name), "{name}");
    }
}
