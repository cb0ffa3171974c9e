//! The mortar: its shell, the throttle and keeping its distance.

use crate::support::*;

#[test]
fn timeline() {
    for rate in RATES {
        let mut fight = Fight::at(rate);
        let id = fight.spawn_ready("mortar", "", away(100.0));
        fight.tick();
        let circle = fight.forecast();
        assert_eq!((circle.kind, circle.start, circle.radius), (ForecastKind::CIRCLE, HOME, 28.0));
        fight.phase_lasts(id, 1.12, |fight, time| {
            assert_eq!(fight.enemy(id).flags, EnemyFlags::AGGRO | EnemyFlags::MID_ATTACK);
            assert_eq!(fight.forecast().flags, ForecastFlags::TRACKING);
            near(fight.forecast().progress, time / 7.72, 1e-4);
        });
        assert_eq!(fight.phases(), [(Phase::WINDUP, 1120), (Phase::APPROACH, 0)]);
        let shot = only(&fight.events_of(EventKind::FIRED));
        assert_eq!((shot.position, shot.end), (away(100.0), HOME));
        fight.about(shot.value, 6.6);
        fight.phase_lasts(id, 5.0, |fight, time| {
            let shown = fight.forecast();
            assert_eq!(
                (shown.id, shown.flags, shown.origin),
                (circle.id, ForecastFlags::IN_FLIGHT, away(100.0))
            );
            fight.about(shown.progress * 7.72, 1.12 + time);
            fight.about(shown.time_left, 6.6 - time);
        });
        fight.until(|fight| !fight.hits.is_empty());
        fight.about(fight.between(1, fight.frame.tick), 7.72);
        same_hit(only(&fight.hits), plain_hit(&circle, HitKind::STRIKE, 60.0));
        let blast = only(&fight.events_of(EventKind::BLAST));
        assert_eq!((blast.enemy, blast.position, blast.end, blast.value), (id, HOME, HOME, 28.0));
        assert!(fight.frame.forecasts.iter().all(|shown| shown.id != circle.id));
    }
}

#[test]
fn leads_by_half_the_fuse_up_to_half_its_range_until_launch() {
    let mut fight = Fight::new();
    let id = fight.spawn_ready("mortar", "", away(100.0));
    for (speed, lead) in [(1000.0, 175.0), (150.0, 175.0), (50.0, 165.0), (20.0, 66.0)] {
        fight.ships[0].velocity = Vec2::X * speed;
        fight.tick();
        near(fight.forecast().start, HOME + Vec2::X * lead, 1e-3);
    }
    fight.until_phase(id, Phase::APPROACH);
    fight.ships[0] = ship_at(away(20.0));
    fight.run(1.0);
    near(fight.forecast().start, HOME + Vec2::X * 66.0, 1e-3);
}

#[test]
fn lead_limit_caps_the_lead_at_a_share_of_the_range() {
    for (limit, lead) in [(0.0, 0.0), (0.4, 140.0), (1.2, 420.0), (2.0, 495.0)] {
        let mut fight = Fight::new();
        fight.spawn_ready("mortar", &format!("lead_limit={limit}"), away(100.0));
        fight.ships[0].velocity = INWARD * 150.0;
        fight.tick();
        near(fight.forecast().start, away(-lead), 1e-3);
    }
}

#[test]
fn the_threat_query_knows_the_lead_limit() {
    // The ship flies 150 while the shell does, and escapes a circle that falls 40 short.
    for (limit, hits) in [(1.0, 1), (0.33, 1), (0.29, 0)] {
        let mut fight = Fight::new();
        let keys = format!("fuse=1;lead_share=1;lead_limit={limit}");
        fight.spawn_ready("mortar", &keys, away(100.0));
        let velocity = INWARD * 150.0;
        fight.ships[0].velocity = velocity;
        fight.tick();
        let query = ThreatQuery { velocity, ..ThreatQuery::new(HOME, SHIP_RADIUS, 3.0) };
        let foreseen = fight.world.query_threats(&query, &mut []);
        fight.watch(3.0, |fight| fight.ships[0].position += velocity / 60.0);
        assert_eq!((foreseen, fight.hits.len()), (Ok(hits), hits));
    }
}

#[test]
fn a_launched_shell_outlives_its_mortar_and_ignores_terrain() {
    let mut fight = Fight::new();
    fight.wall(20.0, 5.0, 100.0);
    let id = fight.spawn_ready("mortar", "", away(100.0));
    fight.run(2.0);
    let circle = fight.forecast();
    fight.world.despawn_enemy(id).unwrap();
    fight.ships = vec![ship_at(away(39.5)), ship_at(away(-40.5)), ship_at(away(-39.5))];
    fight.until(|fight| fight.frame.forecasts.is_empty());
    assert_eq!(fight.hits.iter().map(|hit| hit.ship).collect::<Vec<_>>(), [0, 2]);
    near(fight.hits[0].direction, OUTWARD, 1e-4);
    let blast = only(&fight.events_of(EventKind::BLAST));
    assert_eq!((blast.enemy, blast.type_id, blast.tick), (id, circle.type_id, fight.frame.tick));
}

#[test]
fn charges_start_an_interval_apart_and_the_longest_waiter_first() {
    for (interval, ticks) in [(2.0, 120), (3.5, 210)] {
        let mut fight = Fight::new();
        fight.knobs(|knobs| knobs.mortar_interval = interval);
        fight.define("extends='mortar';speed=0;first_cooldown_min=0;first_cooldown_max=0");
        // They come into range last first, so that the order of spawning cannot pass for waiting.
        let ids = [354.0, 353.0, 352.0, 351.0].map(|out| fight.spawn("custom", away(out)));
        fight.set("custom.separation", 0.0);
        for step in 0..4 {
            fight.ships[0].position = away(1.5 + step as f32);
            fight.tick();
            assert_eq!(
                (fight.frame.counters.attackers, fight.frame.counters.waiting_attackers),
                (1, step)
            );
        }
        fight.run(interval * 8.0 - 0.5);
        assert_eq!(fight.windups(), (0..8).map(|turn| 1 + turn * ticks).collect::<Vec<_>>());
        let fired = fight.events_of(EventKind::FIRED);
        assert!(fired.iter().map(|shot| shot.enemy).eq(ids.into_iter().rev().cycle().take(8)));
    }
}

#[test]
fn the_throttle_holds_only_mortars_even_within_one_tick() {
    let mut fight = Fight::new();
    let first = fight.spawn_ready("mortar", "", away(100.0));
    let (second, charger) =
        (fight.spawn("custom", away(-100.0)), fight.spawn("charger", away(200.0)));
    fight.tick();
    let late = fight.spawn("charger", away(-200.0));
    fight.tick();
    let winding = [first, second, charger, late].map(|id| fight.enemy(id).phase == Phase::WINDUP);
    assert_eq!(winding, [true, false, true, true]);
}

#[test]
fn flees_rests_or_approaches_and_faces_the_ship() {
    for (distance, speed) in [(59.0, -24.0), (61.0, 0.0), (139.0, 0.0), (141.0, 12.0)] {
        let mut fight = Fight::new();
        let id = fight.spawn_unarmed("mortar", "", away(distance));
        fight.watch(1.0, |fight| {
            fight.ships[0].position = fight.enemy(id).position + INWARD * distance
        });
        near(fight.enemy(id).velocity, INWARD * speed, 0.01);
        near(fight.enemy(id).facing, INWARD, 1e-3);

        fight.ships[0].position = fight.enemy(id).position + INWARD * 100.0;
        fight.run(1.0);
        near(fight.enemy(id).velocity, INWARD * speed * 0.3, 0.1);
    }
}
