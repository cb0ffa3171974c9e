//! Ticks, blending, pauses and remainders.

use crate::support::*;

/// A racer that goes out from the ship at 313 pixels a second.
fn runner(fight: &mut Fight) -> EnemyId {
    fight.spawn_with("racer", away(100.0), |spawn| spawn.facing = OUTWARD)
}

#[test]
fn a_sixtieth_runs_one_tick_for_ever_with_no_lag() {
    let mut fight = Fight::new();
    for call in 1..=20_000 {
        fight.update(1.0 / 60.0);
        assert_eq!((fight.frame.tick, fight.frame.counters.ticks), (call, 1));
    }
    let id = runner(&mut fight);
    fight.update(1.0 / 60.0);
    near(fight.enemy(id).position, away(100.0 + 313.0 / 60.0), 1e-4);
}

#[test]
fn positions_are_blended_to_the_hosts_time() {
    for (rate, dt) in [(60, 1.0 / 144.0), (60, 1.0 / 50.0), (30, 0.001), (240, 0.031)] {
        let mut fight = Fight::at(rate);
        runner(&mut fight);
        for call in 1..=100 {
            fight.update(dt);
            let time = call as f32 * dt;
            near(only(&fight.frame.enemies).position, away(100.0 + 313.0 * time), 0.02);
            let ahead = fight.between(0, fight.frame.tick) - time;
            assert!((-1e-5..fight.dt() + 1e-5).contains(&ahead), "{ahead}");
        }
    }
}

#[test]
fn bullets_and_what_rides_on_enemies_are_blended_too() {
    let mut fight = Fight::new();
    fight.spawn_ready("sniper", "windup=0.1", away(500.0));
    fight.run(0.1 + 1.0 / 60.0);
    for call in 1..=40 {
        fight.update(1.0 / 144.0);
        near(
            only(&fight.frame.bullets).position,
            away(500.0 - 31.0 / 60.0 - 800.0 * call as f32 / 144.0),
            0.01,
        );
    }
    for (name, ahead) in [("shooter", 0.0), ("orb", 50.0)] {
        let mut fight = Fight::new();
        let id = fight.spawn_ready(name, "", away(100.0));
        fight.run(0.1);
        for _ in 0..40 {
            fight.update(1.0 / 144.0);
            near(fight.forecast().start, fight.enemy(id).position + INWARD * ahead, 1e-3);
        }
    }
}

#[test]
fn a_step_is_one_tick_with_no_blending() {
    let mut fight = Fight::new();
    let id = runner(&mut fight);
    fight.update(0.001);
    fight.tick();
    assert_eq!(fight.frame.tick, 2);
    near(fight.enemy(id).position, away(100.0 + 313.0 / 30.0), 1e-3);
}

#[test]
fn a_pause_publishes_calls_once_and_advances_nothing() {
    let mut fight = Fight::new();
    let id = fight.spawn("chaser", away(20.0));
    fight.update(0.01);
    let before = fight.frame.clone();
    assert_eq!(before.hits.len(), 1);
    fight.world.damage_enemy(id, 3.0).unwrap();
    fight.update(0.0);
    let (event, enemy) = (only(&fight.frame.events), only(&fight.frame.enemies));
    assert_eq!((event.kind, event.tick, fight.frame.tick), (EventKind::DAMAGED, 1, 1));
    assert_eq!((enemy.hp, enemy.position), (7.0, before.enemies[0].position));
    let hash = fight.world.state_hash();
    fight.update(0.0);
    assert_eq!((fight.hits.len(), fight.events.len(), fight.world.state_hash()), (1, 2, hash));
}

#[test]
fn a_call_simulates_a_quarter_second_at_most() {
    let mut fight = Fight::new();
    fight.spawn("chaser", away(20.0));
    fight.update(1.0);
    assert_eq!((fight.frame.tick, fight.frame.dropped_time), (15, 0.75));
    fight.update(0.25);
    assert_eq!((fight.frame.tick, fight.frame.dropped_time), (30, 0.0));
    assert_eq!(fight.hits.iter().map(|hit| hit.tick).collect::<Vec<_>>(), [1, 16]);
}

#[test]
fn the_ship_is_not_swept_between_calls() {
    let mut fight = Fight::new();
    fight.spawn_unarmed("chaser", "speed=0", away(100.0));
    fight.tick();
    fight.ships[0].position = away(200.0);
    fight.tick();
    assert!(fight.hits.is_empty());
}

#[test]
fn repeating_attacks_carry_their_remainders() {
    let cycles = [
        ("turret", "windup=0.21;shots=2;interval=0.07;recovery=0.11;cooldown=0.32", 1.0, 0.71),
        ("gunner", "windup=0.21;shots=3;interval=0.07;cooldown=0.32", 1.0, 0.67),
        ("sniper", "windup=0.2;cooldown=0.52", 4.0, 0.33),
    ];
    for (rate, (name, keys, attack_speed, cycle)) in
        RATES.into_iter().flat_map(|rate| cycles.map(|cycle| (rate, cycle)))
    {
        let mut fight = Fight::at(rate);
        fight.knobs(|knobs| knobs.attack_speed = attack_speed);
        fight.spawn_ready(name, &format!("speed=0;{keys}"), away(90.0));
        fight.run(cycle * 12.5);
        fight.about(fight.between(1, fight.windups()[12]), cycle * 12.0);
    }
}

#[test]
fn a_tracking_circle_is_in_place_in_its_first_blended_frame() {
    for (name, centre) in [("orb", away(50.0)), ("mortar", HOME)] {
        let mut fight = Fight::new();
        fight.spawn_ready(name, "", away(100.0));
        fight.update(0.001);
        near(fight.forecast().start, centre, 0.1);
    }
}
