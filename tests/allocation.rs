//! Once a fight has warmed up, updates and the calls between them allocate nothing.

use allocator::ALLOCATIONS;

use enemy_ai::{EnemyId, Frame, Random, Ship, Vec2, World, WorldConfig};

#[path = "rules/horde.rs"]
mod horde;

mod allocator;

/// A host's frame: it moves its ship, fights back, and replaces the dead.
fn play_frame(world: &mut World, frame: &mut Frame, random: &mut Random, population: usize) {
    let ship = Ship::new(Vec2::from_angle(frame.tick as f32 * 0.01) * 100.0, 12.0);
    for _ in frame.enemies.len()..population {
        world.spawn_one(&horde::any_spawn(world, random)).unwrap();
    }
    world.update(random.between(0.0, 0.04), &[ship], frame).unwrap();

    let mut found = [EnemyId(0); 4];
    let count = world.query_circle(horde::place(random), 20.0, &mut found).unwrap();
    for &id in found.iter().take(count) {
        world.damage_enemy(id, 10.0).unwrap();
        world.knockback_enemy(id, horde::place(random)).unwrap();
    }
    let id = horde::pick(random, &frame.enemies).id;
    if random.chance(0.3) { world.despawn_enemy(id) } else { world.stun_enemy(id, 0.2) }.unwrap();
    world.raycast(ship.position, horde::place(random)).unwrap();
}

#[test]
fn a_steady_fight_allocates_nothing() {
    for (tick_rate, population) in [(30, 200), (60, 600)] {
        let (mut frame, mut random) = (Frame::default(), Random::new(1));
        let mut world =
            horde::level(&WorldConfig { tick_rate, ..WorldConfig::default() }, &mut random);
        let mut play = |frames: u32, population: usize| {
            let (before, mut hits) = (ALLOCATIONS.get(), 0);
            for enemy in frame.enemies.iter().skip(population) {
                world.despawn_enemy(enemy.id).unwrap();
            }
            for _ in 0..frames {
                play_frame(&mut world, &mut frame, &mut random, population);
                hits += frame.hits.len();
            }
            assert!(hits > 100);
            ALLOCATIONS.get() - before
        };
        // Storage grows to the most bullets and shells so far, so the warm-up is the busier fight.
        assert!(play(600, population * 2) > 0, "the counter works");
        assert_eq!(play(2000, population), 0, "with {population} enemies");
    }
}
