//! When enemies pay attention: dumb mode, first cooldowns and packs.

use crate::support::*;

#[test]
fn smart_within_its_range_and_dumb_again_a_tenth_beyond() {
    let ranges = [
        ("orb", 200.0),
        ("charger", 350.0),
        ("shooter", 250.0),
        ("mortar", 350.0),
        ("gunner", 250.0),
        ("field", 350.0),
        ("sniper", 650.0),
    ];
    for ((name, range), scale) in ranges.into_iter().zip([1.0, 1.0, 2.0, 0.5, 1.0, 1.0, 1.0]) {
        let mut fight = Fight::new();
        fight.knobs(|knobs| knobs.smart_range_scale = scale);
        let id = fight.spawn_unarmed(name, "speed=0", away(0.0));
        assert!(fight.is(id, EnemyFlags::DUMB));
        for (share, dumb) in
            [(1.01, true), (0.99, false), (1.09, false), (1.11, true), (1.01, true)]
        {
            fight.ships[0].position = away(range * scale * share);
            fight.tick();
            assert_eq!(fight.is(id, EnemyFlags::DUMB), dumb, "{name} at {share}");
            assert_eq!(fight.frame.counters.dumb_enemies, u32::from(dumb));
        }
    }
}

#[test]
fn some_are_never_dumb() {
    let mut fight = Fight::new();
    fight.knobs(|knobs| knobs.smart_range_scale = 0.0);
    for name in ["racer", "turret", "chaser"] {
        fight.spawn(name, away(1e6));
    }
    fight.tick();
    assert_eq!(fight.frame.counters.smart_enemies, 3);
}

#[test]
fn a_dumb_enemy_seeks_straight_and_its_cooldown_runs_but_it_starts_nothing() {
    let mut fight = Fight::new();
    fight.knobs(|knobs| knobs.smart_range_scale = 0.01);
    let id = fight.spawn_with("sniper", away(300.0), |spawn| spawn.facing = OUTWARD.perp());
    fight.run(3.1);
    near(fight.enemy(id).velocity, INWARD * 31.0, 0.01);
    near(fight.enemy(id).facing, INWARD, 1e-3);
    assert!(fight.windups().is_empty());
    fight.knobs(|knobs| knobs.smart_range_scale = 1.0);
    fight.tick();
    assert_eq!(fight.enemy(id).phase, Phase::WINDUP);
}

#[test]
fn an_enemy_turns_dumb_only_in_approach() {
    let mut fight = Fight::new();
    let id = fight.spawn("charger", away(200.0));
    fight.tick();
    fight.ships[0].position = away(-2000.0);
    fight.until(|fight| fight.is(id, EnemyFlags::DUMB));
    assert_eq!(fight.phases().len(), 4);
}

#[test]
fn enemies_start_with_a_quarter_to_all_of_their_cooldown() {
    let mut fight = Fight::new();
    for index in 0..100 {
        fight.spawn("turret", HOME + Vec2::from_angle(index as f32) * 200.0);
    }
    fight.run(2.1);
    assert_eq!(fight.windups().len(), 100);
    spans(fight.windups().iter().map(|&tick| fight.between(1, tick)), 0.5, 2.0);
}

/// A leader 300 from the ship and two followers, one of them in range to attack.
fn pack(fight: &mut Fight) -> [EnemyId; 3] {
    let leader =
        fight.spawn_with("brute", away(300.0), |spawn| spawn.flags = SpawnFlags::PACK_LEADER);
    let mut follow = |name, at| fight.spawn_with(name, at, |spawn| spawn.leader = leader);
    [leader, follow("turret", away(100.0)), follow("chaser", away(400.0))]
}

fn woken(fight: &Fight) -> Vec<EnemyId> {
    let mut ids: Vec<_> =
        fight.events_of(EventKind::AGGRO).iter().map(|event| event.enemy).collect();
    ids.sort();
    ids
}

#[test]
fn a_pack_rests_until_the_ship_is_within_250_of_its_leader() {
    let mut fight = Fight::new();
    let members = pack(&mut fight);
    let loner = fight.spawn("turret", away(-500.0));
    fight.ships[0].position = away(49.0);
    fight.run(3.0);
    assert_eq!(members.map(|id| fight.enemy(id).position), [300.0, 100.0, 400.0].map(away));
    assert!(fight.is(loner, EnemyFlags::AGGRO) && woken(&fight).is_empty());

    fight.ships[0].position = away(51.0);
    fight.tick();
    assert_eq!(woken(&fight), members);
    assert!(fight.until_phase(members[1], Phase::WINDUP) > 0.48, "its cooldown was stopped");
    fight.ships[0].position = away(-5000.0);
    fight.run(1.0);
    assert!(members.iter().all(|&id| fight.is(id, EnemyFlags::AGGRO)));
    assert_eq!(woken(&fight), members);
}

#[test]
fn a_stunned_leader_still_wakes_its_pack() {
    let mut fight = Fight::new();
    let members = pack(&mut fight);
    fight.world.stun_enemy(members[0], 10.0).unwrap();
    fight.run(0.5);
    assert!(woken(&fight).is_empty());
    fight.ships[0].position = away(60.0);
    fight.tick();
    assert_eq!(woken(&fight), members);
}

#[test]
fn a_pack_wakes_when_a_member_is_hurt_or_the_leader_is_gone() {
    type Call = fn(&mut World, [EnemyId; 3]) -> Result;
    let calls: [(Call, &[usize]); 5] = [
        (|world, ids| world.damage_enemy(ids[2], 1.0), &[0, 1, 2]),
        (|world, ids| world.damage_enemy(ids[0], 1e3), &[0, 1, 2]),
        (|world, ids| world.despawn_enemy(ids[0]), &[1, 2]),
        (|world, ids| world.despawn_enemy(ids[1]), &[]),
        (|world, ids| world.despawn_enemy(ids[1]).and(world.damage_enemy(ids[0], 1.0)), &[0, 2]),
    ];
    for (call, expected) in calls {
        let mut fight = Fight::new();
        let members = pack(&mut fight);
        fight.spawn_with("brute", away(-400.0), |spawn| spawn.flags = SpawnFlags::PACK_LEADER);
        fight.tick();
        call(&mut fight.world, members).unwrap();
        fight.run(0.5);
        assert_eq!(woken(&fight), expected.iter().map(|&index| members[index]).collect::<Vec<_>>());
        assert_eq!(fight.enemy(members[2]).velocity.length() > 60.0, !expected.is_empty());
    }
}

#[test]
fn the_follower_of_a_leader_that_is_gone_spawns_awake() {
    let mut fight = Fight::new();
    let [leader, ..] = pack(&mut fight);
    fight.world.despawn_enemy(leader).unwrap();
    let id = fight.spawn_with("orb", away(500.0), |spawn| spawn.leader = leader);
    assert!(fight.is(id, EnemyFlags::AGGRO));
}

#[test]
fn a_pack_does_not_wake_for_a_ship_that_has_left() {
    let mut fight = Fight::new();
    fight.ships[0].position = away(290.0);
    fight.tick();
    fight.ships.clear();
    pack(&mut fight);
    fight.run(0.5);
    assert!(woken(&fight).is_empty());
}
