//! What calls refuse, ids, queries, and the limits on bullets and events.

use std::collections::BTreeSet;

use crate::support::*;

#[test]
fn bad_values_are_invalid_and_change_nothing() {
    let mut fight = Fight::new();
    let id = fight.spawn("chaser", away(100.0));
    let good = Spawn::new(fight.enemy(id).type_id, HOME);
    let (hash, world, frame) = (fight.world.state_hash(), &mut fight.world, &mut Frame::default());
    let mut refused = vec![];
    for bad in [f32::NAN, f32::INFINITY, -1.0] {
        refused.extend([
            world.update(bad, &[], frame),
            world.step(&[Ship::new(HOME, bad)], frame),
            world.damage_enemy(id, bad),
            world.stun_enemy(id, bad),
            world.add_terrain_circle(HOME, bad).map(drop),
            world.query_circle(HOME, bad, &mut []).map(drop),
            world.set_knobs(&Knobs { hp_scale: 2.0, mortar_interval: bad, ..Knobs::default() }),
            world.spawn(&[good, Spawn { size_scale: bad, ..good }], &mut []),
        ]);
    }
    for bad in [f32::NAN, f32::NEG_INFINITY, 1.1e7].map(|y| Vec2::new(0.0, y)) {
        refused.extend([
            world.update(0.1, &[ship_at(HOME), ship_at(bad)], frame),
            world.step(&[Ship { velocity: bad, ..ship_at(HOME) }], frame),
            world.knockback_enemy(id, bad),
            world.spawn(&[good, Spawn { position: bad, ..good }], &mut []),
            world.add_terrain_polygon(&[HOME, away(50.0), bad]).map(drop),
            world.add_lane(&[HOME, bad]).map(drop),
            world.raycast(HOME, bad).map(drop),
        ]);
    }
    refused.extend([
        world.step(&[Ship { flags: ShipFlags::from_bits_retain(1 << 31), ..ship_at(HOME) }], frame),
        world.spawn(&[Spawn { flags: SpawnFlags::from_bits_retain(1 << 31), ..good }], &mut []),
        world.spawn(&[Spawn { size_scale: 25.1, ..good }], &mut []),
        world.add_terrain_polygon(&[Vec2::ZERO, Vec2::ONE, Vec2::splat(5.0)]).map(drop),
        world.add_terrain_polygon(&[Vec2::ZERO, Vec2::ONE]).map(drop),
    ]);
    for (index, result) in refused.into_iter().enumerate() {
        assert_eq!(result.map_err(|error| error.kind()), Err(ErrorKind::Invalid), "call {index}");
    }
    assert_eq!(world.state_hash(), hash);
    world.spawn_one(&Spawn { size_scale: 25.0, ..good }).unwrap();
}

#[test]
fn a_batch_past_max_enemies_and_a_33rd_ship_are_over_the_limit() {
    let mut fight = Fight::with(WorldConfig { max_enemies: 3, ..WorldConfig::default() });
    let id = fight.spawn("orb", HOME);
    let spawn = Spawn::new(fight.enemy(id).type_id, HOME);
    assert_eq!(refusal(fight.world.spawn(&[spawn; 3], &mut [])), ErrorKind::Limit);
    fight.world.despawn_enemy(id).unwrap();
    fight.world.spawn(&[spawn; 3], &mut []).unwrap();
    assert_eq!(refusal(fight.world.step(&[ship_at(HOME); 33], &mut fight.frame)), ErrorKind::Limit);
    fight.tick();
    assert_eq!((fight.frame.enemies.len(), fight.frame.tick), (3, 1));
}

#[test]
fn unknown_names_and_ids_are_not_found() {
    let mut fight = Fight::new();
    let (id, terrain) = (fight.spawn("orb", HOME), fight.wall(50.0, 1.0, 1.0));
    let good = Spawn::new(fight.enemy(id).type_id, HOME);
    let world = &mut fight.world;
    world.remove_terrain(terrain).unwrap();
    let mut refused = vec![
        world.remove_terrain(terrain),
        world.find_type("orbb").map(drop),
        world.find_behavior("orbb").map(drop),
        world.parameter("orb.orbb").map(drop),
        world.spawn(&[Spawn { type_id: TypeId(0), ..good }], &mut []),
        world.spawn(&[Spawn { lane: LaneId(1), ..good }], &mut []),
        world.spawn(&[Spawn { leader: EnemyId(id.0 + 1), ..good }], &mut []),
    ];
    for never in [0, id.0 + 1, id.0 + (1 << 32)].map(EnemyId) {
        refused.extend([
            world.enemy(never).map(drop),
            world.damage_enemy(never, 1.0),
            world.despawn_enemy(never),
        ]);
    }
    refused.into_iter().for_each(|result| assert_eq!(refusal(result), ErrorKind::NotFound));
}

#[test]
fn acting_on_an_enemy_that_is_gone_succeeds_and_does_nothing() {
    let mut fight = Fight::new();
    let gone = fight.spawn("orb", HOME);
    fight.world.despawn_enemy(gone).unwrap();
    assert_eq!(fight.spawn("orb", HOME).slot(), gone.slot());
    let (hash, world) = (fight.world.state_hash(), &mut fight.world);
    world.damage_enemy(gone, 5.0).unwrap();
    world.stun_enemy(gone, 5.0).unwrap();
    world.knockback_enemy(gone, Vec2::X).unwrap();
    world.despawn_enemy(gone).unwrap();
    assert_eq!(
        (world.state_hash(), refusal(world.enemy_personality(gone))),
        (hash, ErrorKind::NotFound)
    );
}

#[test]
fn ids_are_never_reissued_and_their_slots_stay_below_max_enemies() {
    let mut fight = Fight::with(WorldConfig { max_enemies: 20, ..WorldConfig::default() });
    let (mut random, mut issued, mut alive) = (Random::new(1), BTreeSet::new(), vec![]);
    for round in 0..1000 {
        if alive.len() == 20 || (!alive.is_empty() && random.chance(0.4)) {
            let id = alive.swap_remove((random.fraction() * alive.len() as f32) as usize);
            fight.world.despawn_enemy(id).unwrap();
        } else {
            let id = fight.spawn("chaser", away(100.0));
            assert!(issued.insert(id) && id.slot() < 20 && id.0 as i64 > 0);
            alive.push(id);
        }
        if round % 7 == 0 {
            fight.update(if round % 2 == 0 { 0.0 } else { 0.02 });
            let mut shown: Vec<_> = fight.frame.enemies.iter().map(|enemy| enemy.id).collect();
            shown.sort();
            alive.sort();
            assert_eq!(shown, alive);
        }
    }
}

#[test]
fn a_query_finds_overlapping_bodies_and_counts_past_a_short_buffer() {
    let (mut fight, mut random) = (Fight::new(), Random::new(2));
    for _ in 0..200 {
        let (position, size) =
            (random.direction() * random.between(0.0, 400.0), random.between(0.5, 2.5));
        fight.spawn_with("chaser", position, |spawn| spawn.size_scale = size.powi(3));
    }
    for _ in 0..40 {
        fight.update(0.011);
        let (centre, radius) = (random.direction() * 150.0, random.between(0.0, 200.0));
        let overlapping = fight
            .frame
            .enemies
            .iter()
            .filter(|enemy| enemy.position.distance(centre) <= radius + enemy.radius);
        let expected: BTreeSet<_> = overlapping.map(|enemy| enemy.id).collect();
        let (mut all, mut short) = ([EnemyId(0); 200], [EnemyId(0); 2]);
        let count = fight.world.query_circle(centre, radius, &mut all).unwrap();
        assert_eq!((count, all[..count].iter().copied().collect()), (expected.len(), expected));
        assert_eq!(
            (fight.world.query_circle(centre, radius, &mut short).unwrap(), &short[..]),
            (count, &all[..2])
        );
    }
}

#[test]
fn an_attack_waits_for_room_for_all_its_bullets() {
    let mut fight = Fight::with(WorldConfig { max_bullets: 23, ..WorldConfig::default() });
    let first = fight.spawn_ready("turret", "", away(100.0));
    let second = fight.spawn("custom", away(-100.0));
    fight.tick();
    let third = fight.spawn("custom", spot(0.0, 100.0));
    fight.run(1.0);
    assert_eq!((fight.forecast().source, fight.frame.counters.waiting_attackers), (first, 2));
    fight.world.despawn_enemy(first).unwrap();
    fight.tick();
    assert_eq!(fight.forecast().source, second);
    fight.until_phase(third, Phase::WINDUP);
    assert_eq!(fight.hits.len(), 1, "the first bullet to end makes room");
    fight.watch(4.0, |fight| assert!(fight.frame.bullets.len() <= 23));
    assert_eq!(fight.events_of(EventKind::FIRED).len(), 24);
}

#[test]
fn a_snipers_bullet_takes_one_place_and_frees_it() {
    let mut fight = Fight::with(WorldConfig { max_bullets: 1, ..WorldConfig::default() });
    fight.spawn_ready("sniper", "", away(200.0));
    fight.spawn("custom", away(-200.0));
    fight
        .watch(12.0, |fight| assert!(fight.frame.bullets.len() + fight.frame.forecasts.len() <= 1));
    assert_eq!(fight.hits.len(), 4);
}

#[test]
fn events_past_max_events_are_dropped_and_counted_but_hits_never() {
    let mut fight = Fight::with(WorldConfig { max_events: 3, ..WorldConfig::default() });
    for index in 0..5 {
        fight.spawn("chaser", HOME + Vec2::from_angle(index as f32) * 20.0);
    }
    fight.tick();
    let frame = &fight.frame;
    assert_eq!((frame.events.len(), frame.counters.dropped_events, frame.hits.len()), (3, 2, 5));
    fight.tick();
    assert_eq!(fight.frame.counters.dropped_events, 0);
}

#[test]
fn no_forecast_has_the_id_zero_which_a_contact_hit_names() {
    let mut fight = Fight::new();
    fight.spawn("charger", away(200.0));
    fight.tick();
    assert_ne!(fight.forecast().id, ForecastId(0));
}
