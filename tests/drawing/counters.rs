//! The counters of a frame.

use enemy_ai::{
    Batch, Behavior, EnemyFlags, Phase, Profile, Random, Spawn, TypeId, Vec2, World, WorldConfig,
};

use crate::Scene;

#[test]
fn smart_dumb_and_attacking_enemies_are_counted_as_the_frame_shows_them() {
    let mut scene = Scene::fight(200, 1.0);
    for round in 0..10 {
        scene.world.despawn_enemy(scene.frame.enemies[round * 7].id).unwrap();
        scene.play(if round % 2 == 0 { 0.0 } else { 0.1 });
        let (enemies, counters) = (&scene.frame.enemies, scene.frame.counters);
        let dumb = enemies.iter().filter(|enemy| enemy.flags.contains(EnemyFlags::DUMB)).count();
        let attackers = enemies
            .iter()
            .filter(|enemy| [Phase::WINDUP, Phase::ATTACK].contains(&enemy.phase))
            .count();
        assert!(dumb > 0 && attackers > 0);
        assert_eq!(
            [counters.dumb_enemies, counters.smart_enemies, counters.attackers]
                .map(|count| count as usize),
            [dumb, enemies.len() - dumb, attackers]
        );
    }
}

#[test]
fn ticks_are_those_of_the_last_update() {
    let mut scene = Scene::empty(1.0);
    for (dt, ticks) in [(0.1, 6), (0.0, 0), (0.01, 1), (0.005, 0)] {
        scene.play(dt - 1e-6 * dt);
        assert_eq!(scene.frame.counters.ticks, ticks);
    }
}

#[test]
fn contacts_are_the_pairs_that_overlap() {
    let (mut scene, mut random) = (Scene::empty(1.0), Random::new(5));
    let spots: Vec<Vec2> = (0..300)
        .map(|_| Vec2::new(random.between(500.0, 900.0), random.around_zero(200.0)))
        .collect();
    spots.iter().for_each(|&spot| _ = scene.spawn("chaser", spot));
    scene.play(0.01);
    let pairs =
        spots.iter().enumerate().flat_map(|(n, a)| spots[..n].iter().map(|b| a.distance(*b)));
    assert_eq!(
        scene.frame.counters.contacts as usize,
        pairs.filter(|&distance| distance < 16.0).count()
    );
}

#[test]
fn attackers_wait_for_room_and_events_are_dropped_for_lack_of_it() {
    let config = WorldConfig { max_bullets: 12, max_events: 2, ..WorldConfig::default() };
    let mut scene = Scene { world: World::new(&config).unwrap(), ..Scene::empty(1.0) };
    scene.world.set_parameter("turret.cooldown", 0.0).unwrap();
    (0..5).for_each(|n| _ = scene.spawn("turret", Vec2::new(100.0, 30.0 * n as f32)));
    scene.play(0.01);
    // One burst fits. Its windup and the five spawns make six events.
    let counters = scene.frame.counters;
    assert_eq!(
        (counters.attackers, counters.waiting_attackers, counters.dropped_events),
        (1, 4, 4)
    );
    scene.play(0.0);
    assert_eq!(scene.frame.counters.dropped_events, 0);
}

struct Breeder;

impl Behavior for Breeder {
    fn profile(&self) -> Profile {
        Profile::new("breeder")
    }

    fn movement(&self, batch: &mut Batch) {
        (0..5).for_each(|_| {
            batch.scene().spawn_one(&Spawn::new(TypeId(1), Vec2::X * 900.0)).unwrap()
        });
    }
}

#[test]
fn spawns_past_the_limit_are_dropped() {
    let config = WorldConfig { max_enemies: 3, ..WorldConfig::default() };
    let mut scene = Scene { world: World::new(&config).unwrap(), ..Scene::empty(1.0) };
    scene.world.register_behavior(Breeder).unwrap();
    scene.world.load_roster("types.queen.behavior = 'breeder'").unwrap();
    scene.spawn("queen", Vec2::X * 500.0);
    for (dt, dropped) in [(0.01, 3), (0.01, 5), (0.0, 0)] {
        scene.play(dt);
        assert_eq!(scene.frame.counters.dropped_spawns, dropped);
    }
}
