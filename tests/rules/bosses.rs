//! Types with several attacks, and bodies as large as they come.

use crate::support::*;

/// A turret with a quick cone, shockwave and beam, each changed by its own keys.
fn boss(fight: &mut Fight, [cone, shockwave, beam]: [&str; 3]) -> EnemyId {
    let table = |(name, keys): (&str, &str)| {
        let quick = "windup=0.05;active_time=0;recovery=0;cooldown=0.05";
        format!("[attacks.quick_{name}];extends='{name}';{quick};{keys};").replace(';', "\n")
    };
    let tables = [("cone", cone), ("shockwave", shockwave), ("beam", beam)].map(table);
    fight.world.load_roster(tables.concat()).unwrap();
    fight.spawn_ready(
        "turret",
        "hp=200;attacks=['quick_cone','quick_shockwave','quick_beam']",
        away(100.0),
    )
}

/// How many cones, shockwaves and beams it starts in that time, once the present one is over.
fn choices(fight: &mut Fight, seconds: f32) -> [usize; 3] {
    let mut started = vec![];
    fight.watch(seconds, |fight| {
        started.extend(
            fight
                .frame
                .forecasts
                .iter()
                .filter(|shown| shown.progress == 0.0)
                .map(|shown| shown.kind),
        );
    });
    [ForecastKind::CONE, ForecastKind::RING, ForecastKind::BEAM]
        .map(|kind| started.iter().filter(|&&other| other == kind).count())
}

#[test]
fn attacks_are_chosen_by_range() {
    let mut fight = Fight::new();
    boss(&mut fight, ["range=50", "min_range=50;range=150", "min_range=200;range=300"]);
    let by_distance = [
        (49.0, Some(0)),
        (51.0, Some(1)),
        (149.0, Some(1)),
        (199.0, None),
        (201.0, Some(2)),
        (301.0, None),
        (299.0, Some(2)),
        (151.0, None),
        (149.0, Some(1)),
    ];
    for (distance, chosen) in by_distance {
        fight.ships[0].position = away(100.0 - distance);
        assert_eq!(
            choices(&mut fight, 0.5).map(|count| count > 0),
            [0, 1, 2].map(|index| chosen == Some(index)),
            "{distance}"
        );
    }
}

#[test]
fn attacks_are_chosen_by_weight() {
    for weights in [[1.0, 3.0, 6.0], [0.0, 5.0, 5.0], [0.0, 0.0, 0.0]] {
        let mut fight = Fight::new();
        boss(
            &mut fight,
            weights.map(|weight| format!("weight={weight}")).each_ref().map(String::as_str),
        );
        for (count, weight) in choices(&mut fight, 100.0).into_iter().zip(weights) {
            near(count as f32, weight * 100.0, if weight == 0.0 { 0.0 } else { 45.0 });
        }
    }
}

#[test]
fn attacks_are_chosen_by_hp() {
    let mut fight = Fight::new();
    let id = boss(&mut fight, ["hp_above=0.75", "hp_below=0.5;hp_above=0.25", "hp_below=0.25"]);
    for (damage, chosen) in [
        (49.0, Some(0)),
        (1.0, None),
        (49.0, None),
        (1.0, Some(1)),
        (49.0, Some(1)),
        (1.0, Some(2)),
    ] {
        fight.world.damage_enemy(id, damage).unwrap();
        assert_eq!(
            choices(&mut fight, 0.5).map(|count| count > 0),
            [0, 1, 2].map(|index| chosen == Some(index))
        );
    }
}

#[test]
fn a_blocked_attack_gives_way_to_another() {
    let mut fight = Fight::new();
    fight.wall(50.0, 1.0, 100.0);
    boss(&mut fight, ["weight=0", "", "weight=1000"]);
    assert_eq!(choices(&mut fight, 1.0), [0, 10, 0]);
}

#[test]
fn the_cooldown_is_that_of_the_attack_just_made() {
    let mut fight = Fight::new();
    fight.knobs(|knobs| knobs.early_game_duration = 60.0);
    boss(&mut fight, ["weight=0", "early_cooldown_rate=0.25", "weight=0"]);
    assert_eq!(choices(&mut fight, 1.0), [0, 4, 0]);
}

#[test]
fn a_boss_of_radius_200_wades_through_small_enemies_and_attacks() {
    let (mut fight, mut random) = (Fight::new(), Random::new(3));
    let keys =
        "radius=200;speed=60;attacks=['shockwave'];range=260;inner_radius=200;contact_damage=0";
    let id = fight.spawn_ready("chaser", keys, away(500.0));
    for _ in 0..200 {
        fight.spawn("chaser", random.direction() * random.between(30.0, 700.0));
    }
    fight.run(1.0);
    fight.watch(6.0, |fight| {
        let centre = fight.enemy(id).position;
        let inside = |enemy: &&Enemy| enemy.position.distance(centre) < 200.0;
        assert_eq!(fight.frame.enemies.iter().filter(inside).count(), 1);
    });
    assert!(fight.hits.iter().any(|hit| (hit.source, hit.kind) == (id, HitKind::SHOCKWAVE)));
}
