//! The crowd's quality, against the limits in docs/performance.md.

mod scenes;

use enemy_ai::{Frame, Random, Ship, Spawn, Vec2, World, WorldConfig};
use scenes::quality::{self, PILE_UP};
use scenes::{Cast, Density, Scene, Setup};

#[test]
fn packed_walkers_keep_apart_follow_and_stand_still() {
    for (count, tick_rate) in [(1_000, 30), (1_000, 60), (1_000, 120), (10_000, 60)] {
        let quality = quality::of_walkers(count, tick_rate);
        let good = quality.overlap.mean < 0.08
            && quality.overlap.percentile_99 < 0.3
            && quality.follow > 60.0
            && quality.jitter < 0.03;
        assert!(good, "{count} at {tick_rate} Hz: {quality:?}");
    }
}

#[test]
fn a_packed_mixed_horde_keeps_apart() {
    for count in [1_000, 5_000] {
        let mut scene = Scene::new(Setup::new(Cast::Mixed, Density::Packed, count));
        scene.play(PILE_UP + 5.0);
        let overlap = quality::overlap_in(&scene);
        assert!(overlap.mean < 0.12, "{count}: {overlap:?}");
    }
}

fn chasers(bodies: impl IntoIterator<Item = (Vec2, f32)>) -> World {
    let mut world = World::new(&WorldConfig::default()).unwrap();
    let chaser = world.find_type("chaser").unwrap();
    let spawn = |(position, radius): (Vec2, f32)| Spawn {
        size_scale: radius / 8.0,
        ..Spawn::new(chaser, position)
    };
    world.spawn(&bodies.into_iter().map(spawn).collect::<Vec<_>>(), &mut []).unwrap();
    world
}

fn play(world: &mut World, ships: &[Ship], ticks: u32) -> Frame {
    let mut frame = Frame::default();
    (0..ticks).for_each(|_| world.step(ships, &mut frame).unwrap());
    frame
}

fn mean_overlap(frame: &Frame) -> f32 {
    quality::overlap(
        frame.enemies.iter().map(|enemy| (enemy.position, enemy.radius, true)).collect(),
    )
    .mean
}

#[test]
fn every_touching_pair_is_found_once() {
    let mut random = Random::new(3);
    for round in 0..300 {
        let count = [2, 7, 30, 43, 100, 700][round % 6];
        let (spread, centre) =
            (45.0 * (count as f32).sqrt() * random.between(1.2, 2.5), random.direction() * 3000.0);
        let bodies: Vec<(Vec2, f32)> = (0..count)
            .map(|_| {
                let largest = if random.chance(0.04) { 120.0 } else { 12.0 };
                (
                    centre
                        + Vec2::new(random.around_zero(spread), random.around_zero(spread * 0.3)),
                    random.between(3.0, largest),
                )
            })
            .collect();
        let touching = |(index, a): (usize, &(Vec2, f32))| {
            bodies[..index].iter().filter(|b| a.0.distance(b.0) < a.1 + b.1).count()
        };
        let expected: usize = bodies.iter().enumerate().map(touching).sum();
        assert_eq!(
            play(&mut chasers(bodies.clone()), &[], 1).counters.contacts as usize,
            expected,
            "round {round}"
        );
    }
}

#[test]
fn bodies_on_one_point_come_apart() {
    let frame =
        play(&mut chasers([(Vec2::splat(100.0), 8.0); 2_000]), &[Ship::new(Vec2::ZERO, 12.0)], 600);
    assert!(mean_overlap(&frame) < 0.08, "{}", mean_overlap(&frame));
}

#[test]
fn giants_and_small_bodies_on_one_point_come_apart() {
    let radius = |index: u32| if index < 10 { 32.0 } else { 8.0 };
    let mut world = chasers((0..3_000).map(|index| (Vec2::splat(100.0), radius(index))));
    let frame = play(&mut world, &[Ship::new(Vec2::ZERO, 12.0)], 600);
    let (giants, small) = frame.enemies.split_at(10);
    for giant in giants {
        assert!(small.iter().all(|enemy| enemy.position.distance(giant.position) > giant.radius));
    }
    assert!(mean_overlap(&frame) < 0.12, "{}", mean_overlap(&frame));
}

#[test]
fn distant_ships_each_get_a_loose_pile() {
    let ships = [Vec2::ZERO, Vec2::new(900.0, 0.0), Vec2::new(-40_000.0, 25_000.0)]
        .map(|position| Ship::new(position, 12.0));
    let mut random = Random::new(5);
    let bodies = (0..6_000).map(|index| {
        (ships[index % 3].position + random.direction() * 500.0 * random.fraction().sqrt(), 8.0)
    });
    let frame = play(&mut chasers(bodies), &ships, 600);
    assert!(mean_overlap(&frame) < 0.08, "{}", mean_overlap(&frame));
}

#[test]
fn a_crowd_does_not_sink_into_a_giant_or_the_ship() {
    let mut random = Random::new(7);
    let small = (0..3_000).map(|_| (random.direction() * random.between(500.0, 800.0), 5.0));
    let mut world = chasers([(Vec2::new(260.0, 0.0), 200.0)].into_iter().chain(small));
    let frame = play(&mut world, &[Ship::new(Vec2::ZERO, 12.0)], 900);
    let (giant, others) = frame.enemies.split_first().unwrap();
    let deepest = others
        .iter()
        .map(|enemy| 205.0 - enemy.position.distance(giant.position))
        .fold(f32::MIN, f32::max);
    assert!((-1.0..5.0).contains(&deepest), "{deepest}");
    assert!(frame.enemies.iter().all(|enemy| enemy.position.length() > enemy.radius + 11.99));
    assert!(mean_overlap(&frame) < 0.12, "{}", mean_overlap(&frame));
}

#[test]
fn the_lighter_of_two_bodies_gives_way() {
    let mut world = World::new(&WorldConfig::default()).unwrap();
    world.load_roster("[types.heavy]\nextends = 'chaser'\nmass = 9").unwrap();
    for (name, x) in [("heavy", -6.0), ("chaser", 6.0)] {
        world.spawn_one(&Spawn::new(world.find_type(name).unwrap(), Vec2::new(x, 0.0))).unwrap();
    }
    let frame = play(&mut world, &[], 10);
    let ratio = (frame.enemies[1].position.x - 6.0) / (-6.0 - frame.enemies[0].position.x);
    assert!((ratio - 9.0).abs() < 0.3, "{ratio}");
}
