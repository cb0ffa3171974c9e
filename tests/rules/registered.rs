//! Behaviors written in Rust: their batches, hooks, memory and orders.

use std::sync::{Arc, Mutex};

use crate::scripted::{Act, Scripted, stand};
use crate::support::*;

#[test]
fn a_batch_holds_all_that_are_not_dumb_resting_or_stunned() {
    let mut fight = Fight::new();
    let log = Scripted::new(stand).install(&mut fight, "smart_range=300");
    let ids = [100.0, 130.0, 160.0, 400.0].map(|out| fight.spawn("custom", away(out)));
    fight.spawn_with("custom", away(-280.0), |spawn| spawn.flags = SpawnFlags::PACK_LEADER);
    fight.spawn("orb", away(-100.0));
    fight.tick();
    assert_eq!(log(), [&["spawn"; 5][..], &["combat 3 in tick 1", "movement 3"]].concat());
    fight.world.stun_enemy(ids[0], 2.0).unwrap();
    fight.world.damage_enemy(ids[3], 1.5).unwrap();
    fight.update(0.0);
    assert!(log().is_empty(), "hooks run only in ticks");
    fight.tick();
    assert_eq!(log(), ["stun 2", "damage 1.5", "combat 2 in tick 2", "movement 2"]);
}

#[test]
fn a_splitter_leaves_two_small_ones_and_its_memory_at_death() {
    let mut fight = Fight::with(WorldConfig { max_enemies: 3, ..WorldConfig::default() });
    let log = Scripted::new(|agent| agent.remember(agent.recall::<u8>() + 1))
        .install(&mut fight, "speed=0");
    let ids = [100.0, -100.0].map(|out| fight.spawn("custom", away(out)));
    fight.run(0.1);
    log();
    ids.into_iter().for_each(|id| fight.world.damage_enemy(id, 10.0).unwrap());
    fight.tick();
    assert_eq!(log(), ["death with 6 at radius 8"; 2]);
    assert_eq!((fight.frame.enemies.len(), fight.frame.counters.dropped_spawns), (3, 1));
    let last = fight.frame.enemies[2];
    assert_eq!((last.radius, last.position), (4.0, away(-100.0)));

    fight.tick();
    fight.world.damage_enemy(last.id, 10.0).unwrap();
    log();
    fight.tick();
    assert_eq!(log()[0], "death with 1 at radius 4", "memory starts as zero");
}

#[test]
fn what_orders_spawn_joins_the_crowd_and_queries_at_once() {
    let mut fight = Fight::new();
    let _log = Scripted::new(stand).install(&mut fight, "");
    let id = fight.spawn("custom", away(500.0));
    fight.world.damage_enemy(id, 10.0).unwrap();
    fight.tick();
    assert_eq!(
        (fight.world.query_circle(away(500.0), 5.0, &mut []), fight.frame.counters.contacts),
        (Ok(2), 1)
    );
}

#[test]
fn orders_wait_for_the_end_of_the_stage() {
    let mut fight = Fight::new();
    let bomb = Scripted::new(|agent| {
        let (id, position, mut near) = (agent.id(), agent.position(), vec![]);
        let scene = agent.scene();
        scene.visit_circle(position, 50.0, |other, _| near.push(other)).unwrap();
        assert_eq!(near.len(), 3);
        near.into_iter()
            .filter(|&other| other != id)
            .for_each(|other| scene.damage(other, 6.0, 77).unwrap());
        scene.despawn(id).unwrap();
        assert_eq!(refusal(scene.damage(id, f32::NAN, 0)), ErrorKind::Invalid);
        assert_eq!(refusal(scene.despawn(EnemyId(0))), ErrorKind::NotFound);
        assert_eq!(refusal(scene.spawn_one(&Spawn::default())), ErrorKind::NotFound);
    });
    let _log = bomb.install(&mut fight, "");
    let [_, _, victim, bystander] =
        [("custom", 200.0), ("custom", 210.0), ("chaser", 257.0), ("chaser", 141.0)]
            .map(|(name, out)| fight.spawn(name, away(out)));
    fight.tick();
    assert_eq!(only(&fight.frame.enemies).id, bystander);
    let deaths = fight.events_of(EventKind::DIED);
    assert_eq!((deaths[0].enemy, deaths[0].credit, deaths.len()), (victim, 77, 1));
    assert_eq!(fight.events_of(EventKind::DESPAWNED).len(), 2);
}

parameters! {
    struct Tuning {
        /// A number for the test to read back.
        zest: Factor = 2.0,
    }
}

#[test]
fn a_type_has_its_parameters_for_when_its_enemy_is_dead() {
    let mut fight = Fight::new();
    let profile = Profile::new("scripted").with_parameters::<Tuning>();
    _ = Scripted { profile, ..Scripted::new(stand) }.install(&mut fight, "zest=3.5");
    let kind = fight.world.enemy_type(fight.world.find_type("custom").unwrap()).unwrap();
    assert_eq!((kind.parameters::<Tuning>().zest, kind.parameter_values()[0]), (3.5, 3.5));
}

#[test]
fn an_agent_reads_its_enemy_and_its_world() {
    let mut fight = Fight::new();
    fight.ships.insert(0, ship_at(away(-900.0)));
    fight.wall(50.0, 1.0, 10.0);
    fight.knobs(|knobs| knobs.speed_scale = 2.0);
    let seen = Arc::new(Mutex::new(None));
    let sink = Arc::clone(&seen);
    let reader = Scripted::new(move |agent| {
        assert_eq!(
            (agent.parameters::<Tuning>().zest, agent.parameter_values()[0], agent.speed()),
            (3.0, 3.0, 140.0)
        );
        assert_eq!(
            (agent.ship_index(), agent.ship().position, agent.ship_in_sight()),
            (1, HOME, false)
        );
        assert_eq!(
            [60.0, 40.0].map(|out| agent.scene().in_sight(away(out), HOME)),
            [Ok(false), Ok(true)]
        );
        let type_id = agent.type_id();
        assert_eq!(&*agent.scene().enemy_type(type_id).unwrap().name, "custom");
        let read = Enemy {
            id: agent.id(),
            user_data: agent.user_data(),
            position: agent.position(),
            velocity: agent.velocity(),
            facing: agent.facing(),
            radius: agent.radius(),
            hp: agent.hp(),
            max_hp: agent.max_hp(),
            type_id,
            ..Enemy::default()
        };
        *sink.lock().unwrap() = Some((read, agent.age(), agent.personality()));
        agent.face(Vec2::Y * 3.0);
        agent.face(Vec2::ZERO);
        agent.face(Vec2::NAN);
        agent.steer(Steering::Cruise(OUTWARD * 5.0), Facing::Locked);
    });
    let profile = Profile::new("scripted").with_parameters::<Tuning>();
    let _log = Scripted { profile, ..reader }.install(&mut fight, "zest=3");
    fight.run(1.0);
    let id = fight.spawn_with("custom", away(100.0), |spawn| spawn.user_data = 9);
    fight.world.damage_enemy(id, 3.0).unwrap();
    fight.run(29.0 / 60.0);
    let before = fight.enemy(id);
    fight.tick();
    let (read, age, personality) = seen.lock().unwrap().unwrap();
    assert_eq!(Enemy { flags: before.flags, hurt_time: before.hurt_time, ..read }, before);
    assert_eq!(
        (Ok(personality), read.facing, read.velocity),
        (fight.world.enemy_personality(id), Vec2::Y, OUTWARD * 5.0)
    );
    near(age, 0.5, 1e-5);
}

#[test]
fn an_event_driven_behavior_thinks_only_when_it_asked_to() {
    let mut fight = Fight::new();
    let sleeper = Scripted::new(|agent| {
        stand(agent);
        agent.ship_within(50.0);
        agent.think_within(0.5);
    });
    let profile = Profile { event_driven: true, ..Profile::new("scripted") };
    let log = Scripted { profile, ..sleeper }.install(&mut fight, "attacks=[]");
    fight.spawn("custom", away(100.0));
    for out in [0.0, 60.0, 70.0, 0.0] {
        fight.ships[0].position = away(out);
        fight.run(0.6);
    }
    let ticks = log()
        .into_iter()
        .filter_map(|line| line.strip_prefix("combat 1 in tick ")?.parse::<u32>().ok());
    assert_eq!(ticks.collect::<Vec<_>>(), [1, 31, 37, 67, 97, 109, 139]);
}

#[test]
fn a_hook_cannot_move_or_arm_an_enemy_that_is_stunned_or_dumb() {
    for stunned in [false, true] {
        let mut fight = Fight::new();
        let in_hooks: Act = Box::new(|agent| {
            agent.steer(Steering::Cruise(OUTWARD * 100.0), Facing::Locked);
            agent.attack_when_ready();
        });
        let keys = format!(
            "first_cooldown_max=0;first_cooldown_min=0;smart_range={}",
            if stunned { 300 } else { 10 }
        );
        let _log = Scripted { in_hooks, ..Scripted::new(stand) }.install(&mut fight, &keys);
        let id = fight.spawn("custom", away(200.0));
        fight.world.stun_enemy(id, if stunned { 2.0 } else { 0.0 }).unwrap();
        fight.run(1.0);
        near(fight.enemy(id).velocity, if stunned { Vec2::ZERO } else { INWARD * 70.0 }, 0.01);
        assert!(fight.windups().is_empty());
    }
}

#[test]
fn steering_from_a_hook_stays_in_force_while_the_cooldown_stands_still() {
    let mut fight = Fight::new();
    let in_hooks: Act =
        Box::new(|agent| agent.steer(Steering::Cruise(OUTWARD * 9.0), Facing::Locked));
    let _log =
        Scripted { in_hooks, ..Scripted::new(|_| {}) }.install(&mut fight, "far_cooldown_rate=0");
    let id = fight.spawn("custom", away(400.0));
    fight.run(1.0);
    near(fight.enemy(id).position, away(409.0), 0.01);
}

#[test]
fn built_in_behaviors_think_only_when_something_happens() {
    assert!(Fight::new().world.behaviors().all(|(_, profile)| profile.event_driven));
}

#[test]
fn a_follower_whose_hook_runs_as_its_pack_wakes_still_gets_to_think() {
    let mut fight = Fight::new();
    let profile = Profile { event_driven: true, ..Profile::new("scripted") };
    let _log = Scripted { profile, ..Scripted::new(stand) }.install(&mut fight, "attacks=[]");
    let gap = fight.spawn("orb", HOME);
    let leader =
        fight.spawn_with("brute", away(200.0), |spawn| spawn.flags = SpawnFlags::PACK_LEADER);
    let id = fight.spawn_with("custom", away(400.0), |spawn| spawn.leader = leader);
    // The follower fills this gap, and so thinks before its leader does.
    fight.world.despawn_enemy(gap).unwrap();
    fight.run(0.5);
    assert_eq!((fight.is(id, EnemyFlags::AGGRO), fight.enemy(id).velocity), (true, Vec2::ZERO));
}

#[test]
fn a_summoner_finds_a_type_by_name_and_spawns_all_or_none() {
    let mut fight = Fight::new();
    let summoner = Scripted::new(|agent| {
        assert_eq!(agent.ship_index(), 0);
        let scene = agent.scene();
        assert_eq!(refusal(scene.find_type("wispp")), ErrorKind::NotFound);
        let wisp = Spawn::new(scene.find_type("wisp").unwrap(), away(300.0));
        let bad = Spawn { position: Vec2::NAN, ..wisp };
        assert_eq!(refusal(scene.spawn(&[wisp, bad])), ErrorKind::Invalid);
        scene.spawn(&[wisp; 2]).unwrap();
    });
    let _log = summoner.install(&mut fight, "");
    fight.spawn("custom", away(100.0));
    fight.tick();
    let types: Vec<_> = fight.frame.enemies.iter().map(|enemy| enemy.type_id).collect();
    assert_eq!(types, ["custom", "wisp", "wisp"].map(|name| fight.world.find_type(name).unwrap()));
}
