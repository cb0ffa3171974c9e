//! What a release stored must open, whole, in every later one. Each folder here is a version's.
//! Its snapshots are tick 3,300 of the scenes in tests/platforms/scenes.c.

use std::fs;
use std::path::PathBuf;

use enemy_ai::{Frame, Ship, Vec2, World, WorldConfig};

/// Each scene's name, tick rate and units per pixel.
const SCENES: [(&str, u32, f32); 4] =
    [("types", 60, 1.0), ("attacks", 144, 0.01), ("level", 30, 2.5), ("weapons", 60, 1.0)];

fn releases() -> Vec<PathBuf> {
    let entries = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases")).unwrap();
    let folders: Vec<_> =
        entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect();
    assert!(!folders.is_empty());
    folders
}

fn loaded(snapshot: &[u8], tick_rate: u32, units_per_pixel: f32) -> (World, Frame) {
    let config = WorldConfig { tick_rate, units_per_pixel, ..WorldConfig::default() };
    let (mut world, mut frame) = (World::new(&config).unwrap(), Frame::default());
    world.load_snapshot(snapshot, &mut frame).unwrap();
    (world, frame)
}

#[test]
fn every_snapshot_loads_whole_and_plays_on() {
    for (folder, (scene, rate, units)) in
        releases().iter().flat_map(|folder| SCENES.map(|scene| (folder, scene)))
    {
        let snapshot = fs::read(folder.join(format!("{scene}.snapshot"))).unwrap();
        let (mut world, mut frame) = loaded(&snapshot, rate, units);
        assert!(frame.tick.abs_diff(3300) <= 1 && frame.enemies.len() > 15, "{folder:?} {scene}");

        let mut again = Vec::new();
        world.save_snapshot(&mut again).unwrap();
        let format_version = 8..12;
        if again[format_version.clone()] == snapshot[format_version] {
            assert!(
                again == snapshot,
                "{folder:?} {scene}: the format changed, but not its version"
            );
        }

        let mut hits = 0;
        for _ in 0..20 * rate {
            world.step(&[Ship::new(Vec2::ZERO, 12.0 * units)], &mut frame).unwrap();
            hits += frame.hits.len();
        }
        assert!(hits > 0, "{folder:?} {scene}");
    }
}

#[test]
fn a_snapshot_keeps_what_its_scene_did() {
    for folder in releases() {
        let (world, frame) = loaded(&fs::read(folder.join("attacks.snapshot")).unwrap(), 144, 0.01);
        assert_eq!(frame.enemies.len(), 31);
        let boss = world.find_type("boss").unwrap();
        let boss = frame.enemies.iter().find(|enemy| enemy.type_id == boss).unwrap();
        assert_eq!((boss.hp, boss.max_hp), (400.0, 900.0));
        assert_eq!(world.knobs().attack_speed, 2.0);
        assert_eq!(world.attack_budget(None).unwrap(), 8);
        assert!((world.parameter("charger.speed").unwrap() - 133.3).abs() < 1e-4);
        assert!(!frame.forecasts.is_empty(), "it was saved in mid-attack");
    }
}

#[test]
fn every_roster_loads_with_the_numbers_that_it_states() {
    for file in releases()
        .iter()
        .flat_map(|folder| ["built_in.toml", "starter_roster.toml"].map(|name| folder.join(name)))
    {
        let text = fs::read_to_string(&file).unwrap();
        let mut world = World::new(&WorldConfig::default()).unwrap();
        world.load_roster(&text).unwrap();
        let (mut table, mut numbers) = ("", 0);
        for line in text.lines().map(|line| line.split('#').next().unwrap().trim()) {
            if let Some(header) = line.strip_prefix('[') {
                table = header.trim_end_matches(']').trim_start_matches("types.");
            } else if let Some((key, Ok(stated))) =
                line.split_once(" = ").map(|(key, value)| (key, value.parse::<f64>()))
            {
                let found = world.parameter(&format!("{table}.{key}")).unwrap();
                assert!((found - stated).abs() <= stated.abs() * 1e-6, "{file:?} {table}.{key}");
                numbers += 1;
            }
        }
        assert!(numbers > 50, "{file:?}");
    }
}
