//! Damage, stuns and knockback.

use crate::support::*;

#[test]
fn damage_is_reported_and_at_zero_hp_it_dies_at_once() {
    let mut fight = Fight::new();
    let id = fight.spawn_with("charger", away(200.0), |spawn| spawn.user_data = u64::MAX - 7);
    fight.tick();
    let enemy = fight.enemy(id);
    assert_eq!(
        (enemy.hp, enemy.max_hp, enemy.hurt_time, enemy.user_data),
        (44.0, 44.0, 1e9, u64::MAX - 7)
    );
    fight.world.damage_enemy(id, 40.0).unwrap();
    fight.run(0.5);
    assert_eq!((fight.enemy(id).hp, fight.enemy(id).phase), (4.0, Phase::WINDUP));
    near(fight.enemy(id).hurt_time, 0.5, 1e-5);

    fight.world.damage_enemy(id, 4.0).unwrap();
    assert_eq!(refusal(fight.world.enemy(id)), ErrorKind::NotFound);
    fight.update(0.0);
    let about = Event {
        enemy: id,
        user_data: enemy.user_data,
        tick: 31,
        type_id: enemy.type_id,
        position: enemy.position,
        end: enemy.position,
        phase: Phase::WINDUP,
        ..Event::default()
    };
    let expected = [(EventKind::DAMAGED, 4.0), (EventKind::DIED, 12.0)];
    assert_eq!(fight.frame.events, expected.map(|(kind, value)| Event { kind, value, ..about }));
    assert!(fight.frame.enemies.is_empty() && fight.frame.forecasts.is_empty());
}

#[test]
fn a_stun_stops_motion_and_the_longer_wins() {
    for rate in RATES {
        let mut fight = Fight::at(rate);
        let id = fight.spawn("chaser", away(300.0));
        fight.run(0.5);
        let before = fight.enemy(id);
        for seconds in [0.5, 1.0, 0.7] {
            fight.world.stun_enemy(id, seconds).unwrap();
        }
        fight.ships[0].position = spot(200.0, 200.0);
        fight.watch(1.0, |fight| {
            assert!(fight.is(id, EnemyFlags::STUNNED));
            assert_eq!(
                (fight.enemy(id).position, fight.enemy(id).facing),
                (before.position, before.facing)
            );
        });
        fight.tick();
        assert!(!fight.is(id, EnemyFlags::STUNNED) && fight.enemy(id).position != before.position);
        assert!(fight.events_of(EventKind::STUNNED).iter().map(|event| event.value).eq([0.5, 1.0]));
    }
}

#[test]
fn a_stun_in_approach_holds_the_cooldown() {
    let mut fight = Fight::new();
    let id = fight.spawn_ready("turret", "", away(100.0));
    fight.tick();
    fight.until_phase(id, Phase::APPROACH);
    fight.run(0.5);
    fight.world.stun_enemy(id, 3.0).unwrap();
    fight.phase_lasts(id, 4.5, |_, _| {});
}

#[test]
fn a_stun_in_any_other_phase_cancels_and_restarts_the_cooldown() {
    for (name, cooldown) in [("charger", 10.0), ("orb", 0.8), ("turret", 2.0), ("field", 0.5)] {
        for phase in [Phase::WINDUP, Phase::ATTACK, Phase::RECOVERY] {
            let mut fight = Fight::new();
            let id = fight.spawn_ready(name, "", away(100.0));
            fight.until_phase(id, phase);
            fight.tick();
            fight.world.stun_enemy(id, 1.0).unwrap();
            fight.update(0.0);
            let (enemy, shots) = (fight.enemy(id), fight.events_of(EventKind::FIRED).len());
            assert_eq!(
                (enemy.phase, enemy.flags),
                (Phase::APPROACH, EnemyFlags::AGGRO | EnemyFlags::STUNNED)
            );
            assert_eq!(
                (enemy.phase_progress, enemy.squash, enemy.velocity),
                (0.0, 0.0, Vec2::ZERO)
            );
            assert!(fight.frame.forecasts.is_empty());
            fight.phase_lasts(id, 1.0 + cooldown + fight.dt(), |fight, _| {
                fight.ships[0].position = fight.enemy(id).position + Vec2::X * 100.0;
            });
            assert_eq!(fight.events_of(EventKind::FIRED).len(), shots);
        }
    }
}

#[test]
fn ending_one_attack_leaves_the_others_as_they_were() {
    let mut fight = Fight::new();
    let ids = [-60.0, 0.0, 60.0].map(|aside| fight.spawn("charger", spot(200.0, aside)));
    fight.tick();
    fight.world.despawn_enemy(ids[0]).unwrap();
    fight.world.stun_enemy(ids[2], 1.0).unwrap();
    fight.tick();
    assert_eq!(fight.forecast().source, ids[1]);
    fight.run(4.0);
    assert_eq!(only(&fight.hits).source, ids[1]);
}

#[test]
fn bullets_in_flight_outlive_their_shooter() {
    let mut fight = Fight::new();
    let id = fight.spawn_ready("turret", "scatter=0", away(100.0));
    fight.until(|fight| fight.frame.bullets.len() == 3);
    fight.world.damage_enemy(id, 1e3).unwrap();
    fight.run(2.0);
    assert_eq!(fight.hits.iter().map(|hit| hit.source).collect::<Vec<_>>(), [id; 3]);
}

#[test]
fn knockback_fades_under_hard_friction_on_top_of_its_own_motion() {
    for (rate, stunned) in RATES.into_iter().zip([false, true, false]) {
        let mut fight = Fight::at(rate);
        let id = fight.spawn("chaser", away(1e4));
        fight.run(1.0);
        let start = fight.enemy(id).position;
        fight.world.stun_enemy(id, if stunned { 5.0 } else { 0.0 }).unwrap();
        for _ in 0..2 {
            fight.world.knockback_enemy(id, OUTWARD.perp() * 100.0).unwrap();
        }
        let own = if stunned { Vec2::ZERO } else { INWARD * 70.0 };
        near(fight.enemy(id).velocity, own + OUTWARD.perp() * 200.0, 0.01);
        fight.run(1.0);
        near(fight.enemy(id).velocity, own + OUTWARD.perp() * 2.0, 0.7);
        near(fight.enemy(id).position, start + own + OUTWARD.perp() * 198.0 / 100_f32.ln(), 0.5);
    }
}

#[test]
fn stun_immunity_lets_the_next_attack_through() {
    let mut fight = Fight::new();
    let id = fight.spawn_ready("sniper", "stun_immunity=0.1;windup=1;cooldown=0.1", away(200.0));
    fight.tick();
    // Stuns on every tick: the one attack after each that was broken off must be fired.
    fight.watch(3.5, |fight| {
        if fight.enemy(id).phase == Phase::WINDUP {
            fight.world.stun_enemy(id, 0.1).unwrap();
        }
    });
    assert_eq!(
        (fight.events_of(EventKind::FIRED).len(), fight.events_of(EventKind::STUNNED).len()),
        (2, 3)
    );
}

#[test]
fn a_slow_wears_off_on_time() {
    let mut fight = Fight::new();
    let id = fight.spawn_with("racer", away(100.0), |spawn| spawn.facing = OUTWARD);
    fight.run(0.5);
    fight.world.slow(&[id], 0.25, 1.0).unwrap();
    for (slowed, speed) in [(true, 313.0 * 0.25), (false, 313.0)] {
        fight.watch(1.0, |fight| {
            assert_eq!(fight.is(id, EnemyFlags::SLOWED), slowed);
            near(fight.enemy(id).velocity, OUTWARD * speed, 0.01);
        });
    }
}

#[test]
fn a_teleport_breaks_off_a_lunge_and_its_speed() {
    let mut fight = Fight::new();
    let id = fight.spawn("charger", away(200.0));
    fight.run(3.3);
    fight.world.teleport(&[id], &[away(900.0)]).unwrap();
    fight.tick();
    assert!(fight.frame.forecasts.is_empty() && !fight.is(id, EnemyFlags::DANGEROUS));
    assert!(fight.enemy(id).velocity.length() < 110.0);
}
