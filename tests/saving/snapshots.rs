use enemy_ai::*;

use crate::fight;

#[test]
fn a_fight_goes_on_the_same_from_a_snapshot_of_any_tick() {
    let (mut world, mut frame) = (fight::new(150), Frame::default());
    for tick in 0..260 {
        let mut loaded = fight::blank();
        loaded.load_snapshot(&fight::saved(&world), &mut frame).unwrap();
        assert_eq!(loaded.state_hash(), world.state_hash(), "tick {tick}");
        assert!(fight::saved(&loaded) == fight::saved(&world), "tick {tick}");
        assert_eq!(
            fight::act(&mut loaded, 1000 + tick),
            fight::act(&mut world, 1000 + tick),
            "tick {tick}"
        );
        assert!(fight::play(&mut loaded, tick) == fight::play(&mut world, tick), "tick {tick}");
    }
}

#[test]
fn a_loaded_frame_is_drawable_and_pending_events_come_with_the_next() {
    let (mut world, mut loaded) = (fight::played(150, 100), fight::blank());
    let (mut drawn, mut paused) = (Frame::default(), Frame::default());
    world.update(0.004, &[Ship::new(Vec2::ZERO, 12.0)], &mut drawn).unwrap();
    let victim = drawn.enemies[3];
    world.damage_enemy(victim.id, 1e6).unwrap();
    loaded.load_snapshot(&fight::saved(&world), &mut drawn).unwrap();
    assert!(drawn.hits.is_empty() && drawn.events.is_empty());

    world.update(0.0, &[Ship::new(Vec2::ZERO, 12.0)], &mut paused).unwrap();
    assert!(!drawn.forecasts.is_empty() && !drawn.bullets.is_empty());
    assert!(
        (&drawn.enemies, &drawn.forecasts, &drawn.bullets)
            == (&paused.enemies, &paused.forecasts, &paused.bullets)
    );
    assert_eq!(loaded.enemy(drawn.enemies[5].id).unwrap(), drawn.enemies[5]);
    loaded.update(0.0, &[], &mut drawn).unwrap();
    let died = drawn.events.iter().find(|event| event.kind == EventKind::DIED).unwrap();
    assert_eq!((died.enemy, died.user_data), (victim.id, victim.user_data));
}

#[test]
fn the_hash_leaves_out_user_data_and_nothing_else_of_a_spawn() {
    let hash = |change: fn(&mut Spawn)| {
        let mut world = World::new(&WorldConfig::default()).unwrap();
        let mut spawn = Spawn::new(world.find_type("orb").unwrap(), Vec2::ONE);
        change(&mut spawn);
        world.spawn_one(&spawn).unwrap();
        world.state_hash()
    };
    assert_eq!(hash(|_| {}), hash(|spawn| spawn.user_data = u64::MAX));
    for change in [
        |spawn: &mut Spawn| spawn.tags = 1,
        |spawn: &mut Spawn| spawn.damage_scale = 2.0,
        |spawn: &mut Spawn| spawn.position.y = 2.0,
    ] {
        assert_ne!(hash(|_| {}), hash(change));
    }
}

#[test]
fn behaviors_are_matched_by_name_whatever_their_order() {
    struct Other;
    impl Behavior for Other {
        fn profile(&self) -> Profile {
            Profile::new("other")
        }
        fn movement(&self, _: &mut Batch) {}
    }
    let mut world = fight::played(100, 120);
    world.set_attack_budget(world.find_behavior("splitter").ok(), 1).unwrap();
    let mut loaded = World::new(&WorldConfig::default()).unwrap();
    loaded.register_behavior(Other).unwrap();
    let error = loaded.load_snapshot(&fight::saved(&world), &mut Frame::default()).unwrap_err();
    assert!(error.kind() == ErrorKind::NotFound && error.message().contains("splitter"), "{error}");

    let splitter =
        loaded.register_behavior(fight::Splitter(loaded.find_type("chaser").unwrap())).unwrap();
    loaded.load_snapshot(&fight::saved(&world), &mut Frame::default()).unwrap();
    assert_eq!(loaded.attack_budget(Some(splitter)), Ok(1));
    for tick in 120..240 {
        assert!(
            fight::play(&mut loaded, tick).frame == fight::play(&mut world, tick).frame,
            "tick {tick}"
        );
    }
}

#[test]
fn a_patched_game_loads_a_save_and_then_its_newer_roster() {
    let (ship, mut frame) = ([Ship::new(Vec2::ZERO, 12.0)], Frame::default());
    let mut old = World::new(&WorldConfig::default()).unwrap();
    old.load_roster("[types.rhino]\nextends = 'charger'\nhp = 200").unwrap();
    let rhino = old.find_type("rhino").unwrap();
    let id = old.spawn_one(&Spawn::new(rhino, Vec2::new(200.0, 0.0))).unwrap();
    old.damage_enemy(id, 50.0).unwrap();
    (0..60).for_each(|_| old.step(&ship, &mut frame).unwrap());

    let newer = "[types.ant]\nextends = 'chaser'\n[types.rhino]\nextends = 'charger'\nhp = 400\nwindup = 0.5\ndamage = 7";
    let mut patched = World::new(&WorldConfig::default()).unwrap();
    patched.load_roster(newer).unwrap();
    patched.load_snapshot(&fight::saved(&old), &mut frame).unwrap();
    patched.load_roster(newer).unwrap();
    assert_eq!(patched.find_type("rhino"), Ok(rhino));
    assert!(patched.find_type("ant").is_ok());
    assert_eq!(patched.enemy(id).map(|enemy| (enemy.hp, enemy.max_hp)), Ok((300.0, 400.0)));

    let mut hits = Vec::new();
    for _ in 0..1500 {
        patched.step(&ship, &mut frame).unwrap();
        hits.extend(frame.hits.iter().map(|hit| (hit.tick, hit.damage)));
    }
    // The lunge under way keeps its 3.2 s and its 50; the next has the new damage.
    assert!(hits[0].0 > 192 && hits[0].1 == 50.0 && hits[1].1 == 7.0, "{hits:?}");
}
