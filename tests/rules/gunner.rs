//! The gunner: its march and its hitscan volley.

use crate::support::*;

#[test]
fn timeline() {
    for rate in RATES {
        let mut fight = Fight::at(rate);
        let id = fight.spawn_ready("gunner", "", away(90.0));
        fight.tick();
        let circle = fight.forecast();
        assert_eq!(
            (circle.kind, circle.start, circle.radius),
            (ForecastKind::CIRCLE, away(90.0), 120.0)
        );
        for (seconds, flags) in [(1.2, ForecastFlags::empty()), (0.6, ForecastFlags::ACTIVE)] {
            fight.phase_lasts(id, seconds, |fight, _| {
                assert!(fight.is(id, EnemyFlags::ANCHORED | EnemyFlags::MID_ATTACK));
                assert_eq!((fight.enemy(id).position, fight.forecast().flags), (away(90.0), flags));
            });
        }
        assert_eq!(
            fight.phases(),
            [(Phase::WINDUP, 1200), (Phase::ATTACK, 600), (Phase::APPROACH, 0)]
        );
        let tracers = fight.events_of(EventKind::TRACER);
        assert_eq!((tracers.len(), fight.hits.len()), (5, 5));
        for (index, (tracer, &hit)) in tracers.iter().zip(&fight.hits).enumerate() {
            assert_eq!((tracer.position, tracer.end, tracer.tick), (away(90.0), HOME, hit.tick));
            fight.about(fight.between(1, hit.tick), 1.2 + 0.15 * index as f32);
            same_hit(
                hit,
                Hit { shield_multiplier: 0.3, ..plain_hit(&circle, HitKind::HITSCAN, 2.0) },
            );
        }
        fight.phase_lasts(id, 3.0, |fight, _| assert_eq!(fight.enemy(id).flags, EnemyFlags::AGGRO));
    }
}

#[test]
fn shots_hit_only_the_hunted_ship_in_the_circle_and_in_sight() {
    // Where the ship goes, whether a wall comes between, the hits, and where the tracers end.
    for (out, walled, hits, end) in
        [(-41.5, false, 5, -41.5), (-42.5, false, 0, -30.0), (0.0, true, 0, 41.0)]
    {
        let mut fight = Fight::new();
        fight.ships.insert(0, ship_at(spot(90.0, 110.0)));
        let id = fight.spawn_ready("gunner", "", away(90.0));
        fight.tick();
        fight.ships[1].position = away(out);
        if walled {
            fight.wall(40.0, 1.0, 30.0);
        }
        fight.until_phase(id, Phase::APPROACH);
        assert_eq!(fight.hits.iter().map(|hit| hit.ship).collect::<Vec<_>>(), vec![1; hits]);
        near(fight.events_of(EventKind::TRACER)[4].end, away(end), 0.05);
    }
}

#[test]
fn shots_push_from_the_gunner_and_a_pause_after_them_is_not_anchored() {
    let mut fight = Fight::new();
    let id = fight.spawn_ready("gunner", "recovery=1", away(90.0));
    fight.tick();
    fight.ships[0].position = spot(90.0, 50.0);
    fight.until_phase(id, Phase::RECOVERY);
    near(fight.hits[0].direction, OUTWARD.perp(), 1e-4);
    assert!(!fight.is(id, EnemyFlags::ANCHORED));
}

#[test]
fn marches_in_fits_and_halts_within_80() {
    for rate in RATES {
        let mut fight = Fight::at(rate);
        let id = fight.spawn_unarmed("gunner", "", away(240.0));
        for (end, speed) in [(0.6, 0.0), (0.85, 63.0), (1.45, 0.0), (1.7, 63.0), (2.3, 0.0)] {
            fight.until(|fight| fight.enemy(id).velocity.distance(INWARD * speed) < 0.01);
            fight.about(fight.between(0, fight.frame.tick), end);
        }
        fight.run(4.0);
        near(fight.distance(id), 79.0, 1.1);
    }
}

#[test]
fn a_stun_stops_the_clock_of_its_march() {
    let mut fight = Fight::new();
    fight.run(0.3);
    let id = fight.spawn_unarmed("gunner", "", away(240.0));
    fight.run(0.2);
    fight.world.stun_enemy(id, 0.5).unwrap();
    fight.run(0.5);
    let marched = fight.until(|fight| fight.enemy(id).velocity == Vec2::ZERO);
    fight.about(marched, 0.4);
}

#[test]
fn marches_on_toward_a_near_ship_that_it_cannot_see() {
    let mut fight = Fight::new();
    fight.wall(30.0, 1.0, 30.0);
    let id = fight.spawn_unarmed("gunner", "", away(70.0));
    fight.run(0.4);
    near(fight.distance(id), 70.0 - 63.0 * 0.4, 0.1);
}

#[test]
fn in_the_early_game_half_skip_and_wait_out_a_slow_cooldown() {
    let mut fight = Fight::new();
    fight.knobs(|knobs| knobs.early_game_duration = 60.0);
    fight.spawn_ready("gunner", "separation=false", away(70.0));
    for _ in 1..200 {
        fight.spawn("custom", away(70.0));
    }
    fight.run(16.0);
    let windups = fight.windups();
    let at_once = windups.iter().filter(|&&tick| tick == 1).count();
    assert!((80..=120).contains(&at_once), "{at_once}");
    assert!((35..=65).contains(&(windups.len() - at_once)), "{}", windups.len());
    windups[at_once..].iter().for_each(|&tick| fight.about(fight.between(1, tick), 3.0 / 0.2));
}

#[test]
fn a_gunner_that_must_wait_its_turn_does_not_roll_again() {
    let mut fight = Fight::new();
    fight.knobs(|knobs| knobs.early_game_duration = 60.0);
    fight.spawn_ready("gunner", "separation=false;throttled=true", away(70.0));
    for _ in 1..40 {
        fight.spawn("custom", away(70.0));
    }
    fight.tick();
    let waiting = fight.frame.counters.waiting_attackers;
    fight.run(1.0);
    assert!(waiting > 10 && fight.frame.counters.waiting_attackers == waiting);
}

#[test]
fn the_early_game_ends_on_its_tick() {
    for (start, skips) in [(59, true), (60, false)] {
        let mut fight = Fight::new();
        fight.knobs(|knobs| knobs.early_game_duration = 1.0);
        fight.run(start as f32 / 60.0);
        fight.spawn_ready("gunner", "early_skip_chance=1", away(70.0));
        fight.tick();
        assert_eq!(fight.windups().is_empty(), skips);
    }
}
