//! Knobs, the scales of a spawn, personality, and the host's units.

use crate::support::*;

#[test]
fn damage_is_scaled_by_the_world_the_enemy_and_for_bodies_rarity() {
    let bare = [
        ("orb", 10.0),
        ("shooter", 6.5),
        ("mortar", 60.0),
        ("gunner", 2.0),
        ("field", 15.0),
        ("sniper", 5.0),
    ];
    let by_body = [("charger", 50.0 * 7.0), ("charger_epic", 50.0 * 7.0), ("chaser", 5.0 * 7.0)];
    for (name, damage) in bare.into_iter().chain(by_body) {
        let mut fight = Fight::new();
        fight.spawn_with(name, away(60.0), |spawn| spawn.damage_scale = 3.0);
        fight.tick();
        fight.knobs(|knobs| (knobs.damage_scale, knobs.rarity_scale) = (5.0, 7.0));
        fight.until(|fight| !fight.hits.is_empty());
        assert_eq!(fight.hits[0].damage, damage * 15.0, "{name}");
    }
}

#[test]
fn attack_speed_runs_cooldowns_faster_and_nothing_else() {
    let mut fight = Fight::new();
    fight.knobs(|knobs| knobs.attack_speed = 4.0);
    let id = fight.spawn_ready("turret", "", away(100.0));
    fight.tick();
    for seconds in [1.4, 0.66, 2.5, 0.5] {
        fight.phase_lasts(id, seconds, |_, _| {});
    }
    fight.knobs(|knobs| knobs.attack_speed = 0.0);
    fight.run(20.0);
    assert_eq!((fight.windups().len(), fight.enemy(id).phase), (2, Phase::APPROACH));
}

#[test]
fn speed_scales_apply_at_once() {
    let mut fight = Fight::new();
    let chaser = fight.spawn_with("chaser", away(2000.0), |spawn| spawn.speed_scale = 1.5);
    let racer = fight.spawn("racer", away(3000.0));
    fight.run(0.5);
    fight.knobs(|knobs| knobs.speed_scale = 3.0);
    fight.tick();
    near(fight.enemy(racer).velocity.length(), 939.0, 0.01);
    fight.run(1.0);
    near(fight.enemy(chaser).velocity, INWARD * 315.0, 0.01);
}

#[test]
fn hp_scales_apply_at_spawn_and_size_scales_the_body_only() {
    let mut fight = Fight::new();
    let early = fight.spawn("orb", away(900.0));
    fight.knobs(|knobs| knobs.hp_scale = 2.0);
    let late = fight
        .spawn_with("orb", away(100.0), |spawn| (spawn.hp_scale, spawn.size_scale) = (3.0, 4.0));
    fight.until_phase(late, Phase::WINDUP);
    assert_eq!(
        (fight.enemy(early).hp, fight.enemy(late).hp, fight.enemy(late).max_hp),
        (19.0, 114.0, 114.0)
    );
    assert_eq!((fight.enemy(late).radius, fight.forecast().radius), (15.0, 32.0));
}

#[test]
fn the_defaults() {
    let knobs = World::new(&WorldConfig::default()).unwrap().knobs();
    assert_eq!((knobs.early_game_duration, knobs.mortar_interval), (60.0, 2.0));
    let Knobs {
        rarity_scale,
        attack_speed,
        damage_scale,
        speed_scale,
        hp_scale,
        smart_range_scale,
        ..
    } = knobs;
    assert_eq!(
        [rarity_scale, attack_speed, damage_scale, speed_scale, hp_scale, smart_range_scale],
        [1.0; 6]
    );
}

#[test]
fn personality_is_its_types_profile_within_a_spread_and_clamped() {
    let mut fight = Fight::new();
    fight.define("extends='chaser';aggression=0.5;caution=0.05;agility=0.9");
    let ids: Vec<_> =
        (0..200).map(|index| fight.spawn("custom", away(100.0 + index as f32))).collect();
    let traits: Vec<_> = ids.iter().map(|&id| fight.world.enemy_personality(id).unwrap()).collect();
    for (index, (low, high)) in [(0.35, 0.65), (0.0, 0.2), (0.75, 1.0)].into_iter().enumerate() {
        spans(traits.iter().map(|own| own[index]), low, high);
    }
    fight.run(0.1);
    assert_eq!(fight.world.enemy_personality(ids[7]).unwrap(), traits[7]);

    let mut other = Fight::with(WorldConfig { seed: 1, ..WorldConfig::default() });
    other.define("extends='chaser';aggression=0.5");
    let id = other.spawn("custom", HOME);
    assert_ne!(other.world.enemy_personality(id).unwrap()[0], traits[0][0]);
}

#[test]
fn personalities_differ_under_any_seed() {
    for seed in [0, u64::MAX] {
        let mut fight = Fight::with(WorldConfig { seed, ..WorldConfig::default() });
        fight.define("extends='chaser';aggression=0.5");
        let ids: Vec<_> = (0..100).map(|_| fight.spawn("custom", HOME)).collect();
        spans(ids.iter().map(|&id| fight.world.enemy_personality(id).unwrap()[0]), 0.35, 0.65);
    }
}

/// The last frame of a mixed fight, with all its hits and events.
fn played_in(unit: f32) -> Frame {
    let mut fight = Fight::with(WorldConfig { units_per_pixel: unit, ..WorldConfig::default() });
    fight.ships[0] = Ship { velocity: Vec2::X * 3.0 * unit, ..Ship::new(HOME * unit, 12.0 * unit) };
    fight.world.add_terrain_circle(away(-90.0) * unit, 20.0 * unit).unwrap();
    fight
        .world
        .add_terrain_polygon(
            &[away(150.0), spot(170.0, 30.0), away(190.0)].map(|point| point * unit),
        )
        .unwrap();
    let lane = fight.world.add_lane(&[away(300.0) * unit, away(-300.0) * unit]).unwrap();
    fight.define("extends='chaser';attacks=['shockwave','shared_shot']");
    let names =
        ["orb", "charger", "shooter", "mortar", "gunner", "field", "sniper", "racer", "custom"];
    for (index, name) in names.into_iter().enumerate() {
        let position = HOME + Vec2::from_angle(index as f32) * 130.0;
        let id = fight.spawn_with(name, position * unit, |spawn| spawn.lane = lane);
        fight.world.knockback_enemy(id, Vec2::Y * 50.0 * unit).unwrap();
    }
    fight.run(9.0);
    fight.until(|fight| !fight.frame.bullets.is_empty());
    (fight.frame.hits, fight.frame.events) = (fight.hits, fight.events);
    fight.frame
}

#[test]
fn other_units_scale_every_length_and_nothing_else() {
    // A power of two, so that the comparison can be exact.
    const UNIT: f32 = 1.0 / 64.0;
    let scale = |vectors: &mut [&mut Vec2], lengths: &mut [&mut f32]| {
        vectors.iter_mut().for_each(|vector| **vector *= UNIT);
        lengths.iter_mut().for_each(|length| **length *= UNIT);
    };
    let mut frame = played_in(1.0);
    assert!(frame.hits.len() > 20 && frame.forecasts.len() > 2);
    for Enemy { position, velocity, radius, wiggle, .. } in &mut frame.enemies {
        scale(&mut [position, velocity], &mut [radius, wiggle]);
    }
    for Forecast { start, end, origin, half_width, radius, inner_radius, .. } in
        &mut frame.forecasts
    {
        scale(&mut [start, end, origin], &mut [half_width, radius, inner_radius]);
    }
    for Bullet { position, velocity, radius, .. } in &mut frame.bullets {
        scale(&mut [position, velocity], &mut [radius]);
    }
    for Hit { position, knockback, .. } in &mut frame.hits {
        scale(&mut [position, knockback], &mut []);
    }
    for Event { position, end, value, kind, .. } in &mut frame.events {
        scale(&mut [position, end], &mut []);
        *value *= if *kind == EventKind::BLAST { UNIT } else { 1.0 };
    }
    assert!(frame == played_in(UNIT));
}
