//! A save from format version 1 must always load. It is tick 3,300 of the scene `attacks` in
//! scenes.c. `cargo xtask test platforms` runs the rest of this folder.

use enemy_ai::{Frame, Ship, Vec2, World, WorldConfig};

const SNAPSHOT: &[u8] = include_bytes!("version-1.snapshot");

#[test]
fn a_version_1_snapshot_loads_and_plays_on() {
    assert_eq!(SNAPSHOT[8..12], 1u32.to_le_bytes(), "the fixture must stay at version 1");
    let config = WorldConfig { tick_rate: 144, units_per_pixel: 0.01, ..WorldConfig::default() };
    let (mut world, mut frame) = (World::new(&config).unwrap(), Frame::default());
    world.load_snapshot(SNAPSHOT, &mut frame).expect("saves from version 1 no longer load");

    // What the scene did before it saved.
    assert!(frame.tick.abs_diff(3300) <= 1);
    assert_eq!(frame.enemies.len(), 31);
    let boss = world.find_type("boss").unwrap();
    let boss = frame.enemies.iter().find(|enemy| enemy.type_id == boss).unwrap();
    assert_eq!((boss.hp, boss.max_hp), (400.0, 900.0));
    assert_eq!(world.knobs().attack_speed, 2.0);
    assert_eq!(world.attack_budget(None).unwrap(), 8);
    assert!((world.parameter("charger.speed").unwrap() - 133.3).abs() < 1e-4);
    assert!(!frame.forecasts.is_empty(), "it was saved in mid-attack");

    let mut hits = 0;
    for _ in 0..5 * 144 {
        world.step(&[Ship::new(Vec2::ZERO, 0.12)], &mut frame).unwrap();
        hits += frame.hits.len();
    }
    assert!(hits > 0);
}
