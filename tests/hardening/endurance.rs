//! Long runs, extreme crowds and threads.

use enemy_ai::*;

use crate::allocator::IN_USE;
use crate::exercise::fight;

#[test]
fn memory_stays_flat_over_four_hours_of_spawning() {
    let (mut world, mut frame) = (World::new(&WorldConfig::default()).unwrap(), Frame::default());
    let (types, ship) = (world.types().len() as u32, [Ship::new(Vec2::ZERO, 12.0)]);
    let (mut after_half_an_hour, mut deaths) = (0, 0);
    for second in 0..4 * 3600 {
        let lane = world.add_lane(&[Vec2::ZERO, Vec2::new(500.0, 0.0)]).unwrap();
        let rock = world.add_terrain_circle(Vec2::from_angle(second as f32) * 150.0, 20.0).unwrap();
        let spawn =
            Spawn { lane, hp_scale: 0.02, ..Spawn::new(TypeId(1 + second % types), Vec2::ZERO) };
        world.spawn_ring(&spawn, 1, 100.0, 200.0, &mut []).unwrap();
        for _ in 0..4 {
            world.update(0.25, &ship, &mut frame).unwrap();
            deaths += frame.events.iter().filter(|event| event.kind == EventKind::DIED).count();
        }
        let weapon = Weapon { damage: 1.5, key: u64::from(second) + 1, ..Weapon::default() };
        world.damage_area(&Shape::everywhere(), &Filter::default(), &weapon, &mut []).unwrap();
        world.remove_terrain(rock).and(world.remove_lane(lane)).unwrap();
        if second == 1800 {
            after_half_an_hour = IN_USE.get();
        }
    }
    assert!(frame.tick == 4 * 3600 * 60 && deaths > 10_000, "{deaths}");
    assert!(
        IN_USE.get() - after_half_an_hour < 16_384,
        "{} bytes more",
        IN_USE.get() - after_half_an_hour
    );
}

#[test]
fn one_slot_never_gives_an_id_twice() {
    let (mut world, mut frame) = (
        World::new(&WorldConfig { max_enemies: 1, ..WorldConfig::default() }).unwrap(),
        Frame::default(),
    );
    let spawn = Spawn::new(world.find_type("chaser").unwrap(), Vec2::ZERO);
    let first = world.spawn_one(&spawn).unwrap();
    let mut last = first;
    for round in 0..140_000 {
        world.despawn_enemy(last).unwrap();
        let id = world.spawn_one(&spawn).unwrap();
        assert!(id > last && id.slot() == 0 && world.enemy(first).is_err());
        last = id;
        if round % 100 == 0 {
            world.step(&[], &mut frame).unwrap();
        }
    }
}

/// The benchmark times these; here the work is counted.
#[test]
fn a_horde_on_one_point_with_a_distant_stray_stays_linear() {
    let (mut world, mut frame) = (World::new(&WorldConfig::default()).unwrap(), Frame::default());
    let chaser = world.find_type("chaser").unwrap();
    let stray = world.spawn_one(&Spawn::new(chaser, Vec2::new(1e6, 0.0))).unwrap();
    world.spawn(&vec![Spawn::new(chaser, Vec2::splat(100.0)); 100_000], &mut []).unwrap();
    for _ in 0..20 {
        world.step(&[Ship::new(Vec2::ZERO, 12.0)], &mut frame).unwrap();
        assert!(frame.counters.contacts < 40 * 100_000, "{}", frame.counters.contacts);
    }
    assert!(frame.enemies.iter().all(|enemy| enemy.position.is_finite()));
    assert!((-71.0..-60.0).contains(&world.enemy(stray).unwrap().velocity.x));
}

#[test]
fn worlds_run_on_several_threads_and_one_is_read_from_several() {
    let world = fight::played(200, 150);
    let look = || {
        let mut found = [Found::default(); 20];
        world.query_nearest(Vec2::ZERO, 0.0, &Filter::default(), &mut found).unwrap();
        (found, fight::saved(&world))
    };
    let expected = look();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(fight::played(200, 150).state_hash(), world.state_hash()));
            scope.spawn(|| (0..50).for_each(|_| assert!(look() == expected)));
        }
    });
}
