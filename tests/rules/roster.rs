//! The built-in types, their tiers, and the behaviors' names and capabilities.

use crate::support::*;

const TIERS: [&str; 5] = ["common", "uncommon", "rare", "epic", "legendary"];

/// Name, behavior, then HP, speed, radius and XP, then the numbers of its own.
type Row = (&'static str, &'static str, [f64; 4], &'static [(&'static str, f64)]);

#[rustfmt::skip]
const ROSTER: [Row; 18] = [
    ("orb", "orb", [19.0, 29.0, 3.75, 15.0], &[("blast_radius", 32.0), ("cooldown", 0.8), ("damage", 10.0)]),
    ("wisp", "orb", [6.0, 220.0, 2.5, 8.0], &[("blast_radius", 18.0), ("cooldown", 1.5), ("damage", 4.0)]),
    ("charger", "charger", [44.0, 110.0, 10.0, 12.0], &[("damage", 50.0), ("windup", 3.2), ("contact_damage", 0.0)]),
    ("brute", "charger", [100.0, 60.0, 14.0, 25.0], &[("damage", 50.0), ("cooldown", 10.0)]),
    ("shooter", "shooter", [21.0, 105.0, 5.5, 18.0], &[("orbit", 130.0), ("damage", 78.0), ("shots", 12.0)]),
    ("spitter", "shooter", [38.0, 70.0, 7.0, 28.0], &[("orbit", 200.0), ("damage", 78.0)]),
    ("mortar", "mortar", [151.0, 24.0, 8.75, 25.0], &[("orbit", 100.0), ("blast_radius", 28.0), ("fuse", 6.6), ("damage", 60.0)]),
    ("bombardier", "mortar", [140.0, 18.0, 9.0, 30.0], &[("orbit", 120.0), ("blast_radius", 42.0), ("fuse", 9.0)]),
    ("gunner", "gunner", [3.0, 63.0, 3.75, 15.0], &[("shots", 5.0), ("damage", 2.0)]),
    ("suppressor", "gunner", [12.0, 42.0, 5.5, 28.0], &[("shots", 12.0)]),
    ("field", "field", [120.0, 69.0, 7.0, 22.0], &[("zone_radius", 250.0), ("windup", 1.0), ("active_time", 3.0), ("damage", 15.0)]),
    ("burner", "field", [80.0, 50.0, 6.0, 26.0], &[("zone_radius", 140.0), ("windup", 0.8), ("active_time", 6.0), ("damage", 28.0)]),
    ("sniper", "sniper", [72.0, 31.0, 5.5, 30.0], &[("orbit", 200.0), ("windup", 2.5), ("damage", 5.0)]),
    ("lurker", "sniper", [60.0, 22.0, 6.0, 35.0], &[("orbit", 240.0), ("windup", 4.0), ("damage", 10.0)]),
    ("racer", "racer", [48.0, 313.0, 6.0, 20.0], &[("contact_damage", 10.0)]),
    ("sprinter", "racer", [28.0, 460.0, 5.0, 16.0], &[("contact_damage", 10.0)]),
    ("turret", "stationary", [60.0, 0.0, 9.0, 20.0], &[("damage", 78.0), ("windup", 1.4)]),
    ("chaser", "chaser", [10.0, 70.0, 8.0, 5.0], &[("contact_damage", 5.0)]),
];

/// A parameter's factor in each tier, and whether the result is rounded.
fn factors(behavior: &str, parameter: &str) -> ([f64; 5], bool) {
    match (behavior, parameter) {
        (_, "hp") => ([2.7, 4.95, 6.93, 9.9, 11.88], true),
        (_, "xp") => ([3.0, 6.0, 12.0, 18.0, 24.0], true),
        (_, "speed") => ([1.4, 1.47, 1.57, 1.68, 1.82], true),
        (_, "radius") => ([1.0, 1.15, 1.3, 1.4, 1.5], true),
        ("charger", _) => ([1.0; 5], false),
        (_, "damage" | "contact_damage") => ([3.0, 4.5, 6.6, 8.4, 10.5], true),
        ("orb", "blast_radius") => ([1.0, 1.2, 1.4, 1.6, 1.8], true),
        ("orb", "cooldown") => ([1.0, 0.85, 0.7, 0.35, 0.35], false),
        (_, "blast_radius" | "zone_radius") => ([1.0, 1.15, 1.3, 1.45, 1.6], true),
        (_, "active_time") => ([1.0, 1.0, 1.0, 1.0, 1.5], false),
        ("sniper", "windup") => ([1.0, 0.9, 0.8, 0.7, 0.5], false),
        ("gunner", "shots") => ([1.0, 1.0, 1.2, 1.4, 1.6], true),
        _ => ([1.0; 5], false),
    }
}

#[track_caller]
fn check(world: &World, path: &str, expected: f64) {
    let value = world.parameter(path).unwrap();
    assert!((value - expected).abs() < 1e-9, "{path} is {value}, not {expected}");
}

#[test]
fn every_row_gives_six_types() {
    let world = Fight::new().world;
    assert_eq!(world.types().len(), ROSTER.len() * 6);
    for (name, behavior, stats, own) in ROSTER {
        for (parameter, value) in
            ["hp", "speed", "radius", "xp"].into_iter().zip(stats).chain(own.iter().copied())
        {
            check(&world, &format!("{name}.{parameter}"), value);
            let (factors, rounded) = factors(behavior, parameter);
            for (tier, scaled) in TIERS.into_iter().zip(factors.map(|factor| value * factor)) {
                let expected = if rounded { (scaled + 0.5).floor() } else { scaled };
                check(&world, &format!("{name}_{tier}.{parameter}"), expected);
            }
        }
        for name in [name.to_string(), format!("{name}_rare")] {
            let kind = world.enemy_type(world.find_type(&name).unwrap()).unwrap();
            assert_eq!(kind.behavior, world.find_behavior(behavior).unwrap());
            assert_eq!(kind.has_tag("melee"), ["charger", "racer", "chaser"].contains(&behavior));
            assert_eq!(*kind.death_cue, format!("enemy_kill_{behavior}"));
        }
    }
}

#[test]
fn tiers_match_the_published_values() {
    let world = Fight::new().world;
    let rows: Vec<_> = include_str!("../data/published-tiers.csv").lines().skip(1).collect();
    assert_eq!(rows.len(), 16);
    for row in rows {
        let cells: Vec<_> = row.split(',').collect();
        let parameter = if cells[1] == "aim_time" { "windup" } else { cells[1] };
        for (tier, value) in TIERS.iter().zip(&cells[2..]) {
            check(&world, &format!("{}_{tier}.{parameter}", cells[0]), value.parse().unwrap());
        }
    }
}

#[test]
fn capabilities_are_on_but_for_the_listed_exceptions() {
    use Capabilities as Can;
    let world = Fight::new().world;
    assert_eq!(world.behaviors().len(), 10);
    for (id, profile) in world.behaviors() {
        let shares = ["charger", "shooter", "mortar", "stationary"].contains(&&*profile.name);
        assert_eq!(world.behavior_can(id, Can::SHARED_ATTACK), Ok(shares), "{}", profile.name);
        for capability in [Can::SEPARATION, Can::AGGRO, Can::STUNNABLE, Can::KNOCKBACKABLE] {
            assert_eq!(world.behavior_can(id, capability), Ok(&*profile.name != "racer"));
        }
    }
    assert_eq!(refusal(world.behavior(BehaviorId(11))), ErrorKind::NotFound);
}

#[test]
fn other_behavior_names() {
    let world = Fight::new().world;
    let aliases = [
        ("orbit", "shooter"),
        ("guardian", "shooter"),
        ("mosquito", "orb"),
        ("horde_charge", "charger"),
        ("kamikaze", "charger"),
        ("bomber", "mortar"),
    ];
    for (alias, name) in aliases {
        assert_eq!(&*world.behavior(world.find_behavior(alias).unwrap()).unwrap().name, name);
        assert_eq!(Ok(world.resolve_behavior(alias)), world.find_behavior(name));
    }
    assert_eq!(Ok(world.resolve_behavior("snipr")), world.find_behavior("shooter"));
    assert!(world.find_behavior("snipr").unwrap_err().message().contains("sniper"));
}

#[test]
fn every_attacking_type_hits_a_still_ship_from_every_bearing() {
    const BEARINGS: usize = 12;
    let mut fight = Fight::at(30);
    fight.knobs(|knobs| knobs.mortar_interval = 0.0);
    // They all come at once, without a crowd, so that each is as good as alone.
    let apart = ROSTER.map(|(name, ..)| format!("types.{name}.separation = false\n"));
    let types: Vec<_> = fight.world.types().map(|(_, kind)| kind.name.to_string()).collect();
    fight.world.load_roster(apart.concat()).unwrap();
    let mut waiting = std::collections::BTreeMap::new();
    for (index, name) in types.iter().enumerate() {
        for bearing in 0..BEARINGS {
            // The first of each lies on an axis or a diagonal; the others fill the circle.
            let turn = if bearing == 0 {
                (index % 8) as f32 / 8.0
            } else {
                (bearing as f32 + index as f32 / 108.0) / BEARINGS as f32
            };
            let outward = Vec2::from_angle(turn * std::f32::consts::TAU);
            let distance = if name.starts_with("turret") { 200.0 } else { 300.0 };
            let id =
                fight.spawn_with(name, HOME + outward * distance, |spawn| spawn.facing = -outward);
            waiting.insert(id, (name, outward));
        }
    }
    for _ in 0..30 * 30 {
        fight.tick();
        for hit in std::mem::take(&mut fight.hits) {
            waiting.remove(&hit.source);
            fight.world.despawn_enemy(hit.source).unwrap();
        }
    }
    assert!(waiting.is_empty(), "these never hit: {waiting:?}");
}
