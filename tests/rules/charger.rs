//! The charger: its lunge, and how it moves in between.

use crate::support::*;

const COMMITTED: EnemyFlags = EnemyFlags::AGGRO.union(EnemyFlags::ANCHORED);

#[test]
fn timeline() {
    for rate in RATES {
        let mut fight = Fight::at(rate);
        let id = fight.spawn("charger", away(200.0));
        fight.tick();
        let bar = fight.forecast();
        assert_eq!((bar.kind, bar.source, bar.ship), (ForecastKind::CHARGER_BAR, id, 0));
        assert_eq!((bar.start, bar.origin), (away(200.0), away(200.0)));
        assert_eq!((bar.radius, bar.half_width), (10.0, 0.0));
        near(bar.end, away(-100.0), 1e-3);

        fight.phase_lasts(id, 3.2, |fight, time| {
            let (enemy, shown) = (fight.enemy(id), fight.forecast());
            assert_eq!(
                (enemy.phase, enemy.flags),
                (Phase::WINDUP, COMMITTED | EnemyFlags::MID_ATTACK)
            );
            assert_eq!((enemy.position, enemy.velocity), (bar.start, Vec2::ZERO));
            assert_eq!((enemy.squash, enemy.wiggle), (0.0, 0.0));
            assert_eq!((shown.flags, shown.active_progress), (ForecastFlags::empty(), 0.0));
            near(enemy.phase_progress, time / 3.2, 1e-4);
            near(shown.progress, time / 3.2, 1e-4);
            fight.about(shown.time_left, 3.2 - time);
            assert!(fight.hits.is_empty());
        });
        fight.phase_lasts(id, 300.0 / 693.0, |fight, time| {
            let (enemy, shown) = (fight.enemy(id), fight.forecast());
            assert_eq!(enemy.flags, COMMITTED | EnemyFlags::MID_ATTACK | EnemyFlags::DANGEROUS);
            assert_eq!(
                (shown.flags, shown.progress, shown.time_left),
                (ForecastFlags::ACTIVE, 1.0, 0.0)
            );
            near(enemy.position, away(200.0 - 693.0 * time), 1.5);
            near(enemy.position, bar.start.lerp(bar.end, shown.active_progress), 1e-2);
            if time > 0.0 {
                near(enemy.velocity, INWARD * 693.0, 0.1);
            }
            assert_eq!(
                fight.hits.len(),
                usize::from(enemy.position.dot(OUTWARD) < away(22.0).dot(OUTWARD))
            );
        });
        fight.phase_lasts(id, 1.5, |fight, _| {
            let enemy = fight.enemy(id);
            assert_eq!((enemy.phase, enemy.flags), (Phase::RECOVERY, COMMITTED));
            assert_eq!((enemy.position, enemy.velocity), (bar.end, Vec2::ZERO));
            near(enemy.facing, INWARD, 1e-5);
            assert!(fight.frame.forecasts.is_empty());
        });
        assert_eq!(
            (fight.enemy(id).flags, fight.enemy(id).phase_progress),
            (EnemyFlags::AGGRO, 0.0)
        );
        assert_eq!(
            fight.phases(),
            [
                (Phase::WINDUP, 3200),
                (Phase::ATTACK, 433),
                (Phase::RECOVERY, 1500),
                (Phase::APPROACH, 0)
            ]
        );
        fight.phase_lasts(id, 10.0, |_, _| {});
        assert_ne!(fight.forecast().id, bar.id);
        let plain = plain_hit(&bar, HitKind::LUNGE, 50.0);
        same_hit(only(&fight.hits), Hit { knockback: INWARD * 220.0, hit_freeze: 0.12, ..plain });
    }
}

#[test]
fn seeks_while_ready_and_stops_dead_at_250() {
    let mut fight = Fight::new();
    let id = fight.spawn("charger", away(340.0));
    fight.run(0.7);
    near(fight.enemy(id).velocity, INWARD * 110.0, 0.5);
    fight.until_phase(id, Phase::WINDUP);
    near(fight.distance(id), 249.0, 1.0);
    assert_eq!(fight.enemy(id).velocity, Vec2::ZERO);
}

#[test]
fn aim_and_facing_lock_as_the_windup_starts() {
    for (aside, hits) in [(21.5, 1), (22.5, 0)] {
        let mut fight = Fight::new();
        let id = fight.spawn_with("charger", away(200.0), |spawn| spawn.facing = OUTWARD);
        fight.tick();
        fight.ships[0].position = spot(0.0, aside);
        fight.watch(5.0, |fight| near(fight.enemy(id).facing, INWARD, 1e-5));
        near(fight.enemy(id).position, away(-100.0), 1e-3);
        assert_eq!(fight.hits.len(), hits);
    }
}

#[test]
fn hits_each_ship_once_however_fast() {
    for speed_scale in [1.0, 1000.0] {
        let mut fight = Fight::new();
        fight.knobs(|knobs| knobs.speed_scale = speed_scale);
        fight.ships.extend([ship_at(away(-60.0)), ship_at(away(-123.0))]);
        fight.spawn("charger", away(200.0));
        fight.run(5.0);
        assert_eq!(fight.hits.iter().map(|hit| hit.ship).collect::<Vec<_>>(), [0, 1]);
    }
}

#[test]
fn circles_at_180_while_cooling_down() {
    for (keys, tangent) in [("", 80.0), ("tangent_length=160;radial_length=40", 320.0)] {
        let mut fight = Fight::new();
        let id = fight.spawn_ready("charger", &format!("cooldown=100;{keys}"), away(200.0));
        fight.until_phase(id, Phase::APPROACH);
        fight.run(20.0);
        let enemy = fight.enemy(id);
        near(enemy.velocity, enemy.facing * 110.0, 0.1);
        // It settles where the pull inward makes up for steps along the tangent.
        let drift = 110.0 / 60.0 / 2.0 / 180.0;
        near(fight.distance(id), 180.0 + 100.0 * drift * tangent / 80.0, 0.2);
    }
}

#[test]
fn a_car_turns_at_three_radians_a_second() {
    for rate in RATES {
        let mut fight = Fight::at(rate);
        let id = fight.spawn("charger", away(200.0));
        fight.until_phase(id, Phase::APPROACH);
        fight.run(1.0 / 6.0);
        near(angle(INWARD, fight.enemy(id).facing).abs(), 0.5, 0.01);
    }
}

#[test]
fn the_bar_ends_where_the_body_would_touch_terrain() {
    let mut fight = Fight::new();
    fight.wall(-60.0, 10.0, 100.0);
    let id = fight.spawn("charger", away(200.0));
    fight.tick();
    let bar = fight.forecast();
    near(bar.end, away(-40.0), 0.05);
    fight.until_phase(id, Phase::ATTACK);
    fight.phase_lasts(id, 240.0 / 693.0, |_, _| {});
    assert_eq!(fight.enemy(id).position, bar.end);
}

#[test]
fn needs_a_clear_path_for_its_whole_body_as_far_as_the_ship() {
    // A post that grazes the path, one just off it, one before the point of touching, one after.
    for (post, starts) in
        [((100.0, 14.0), false), ((100.0, 16.0), true), ((8.0, 0.0), false), ((6.0, 0.0), true)]
    {
        let mut fight = Fight::new();
        fight.world.add_terrain_circle(spot(post.0, post.1), 5.0).unwrap();
        fight.spawn("charger", away(200.0));
        fight.tick();
        assert_eq!(fight.frame.forecasts.len(), usize::from(starts), "{post:?}");
    }
}

#[test]
fn circles_until_it_has_a_clear_path() {
    let mut fight = Fight::new();
    fight.wall(80.0, 10.0, 40.0);
    let id = fight.spawn("charger", away(180.0));
    assert!(fight.until_phase(id, Phase::WINDUP) > 0.8);
    near(fight.distance(id), 180.0, 25.0);
    fight.run(4.0);
    assert_eq!(only(&fight.hits).kind, HitKind::LUNGE);
}

#[test]
fn terrain_added_mid_lunge_stops_it() {
    let mut fight = Fight::new();
    let id = fight.spawn("charger", away(200.0));
    fight.until_phase(id, Phase::ATTACK);
    fight.tick();
    fight.wall(99.9, 0.1, 100.0);
    let took = fight.until_phase(id, Phase::RECOVERY);
    fight.about(took, 90.0 / 693.0 - fight.dt());
    near(fight.enemy(id).position, away(109.9), 0.05);
    assert!(fight.hits.is_empty() && !fight.is(id, EnemyFlags::DANGEROUS));
}

#[test]
fn the_lunge_keeps_the_speed_of_its_windup_and_a_tenth_at_least() {
    for (speed_scale, speed) in [(2.0, 1386.0), (0.0, 69.3)] {
        let mut fight = Fight::new();
        fight.knobs(|knobs| knobs.speed_scale = speed_scale);
        let id = fight.spawn("charger", away(200.0));
        fight.tick();
        fight.knobs(|knobs| knobs.speed_scale = 5.0);
        fight.until_phase(id, Phase::ATTACK);
        fight.phase_lasts(id, 300.0 / speed, |_, _| {});
    }
}

#[test]
fn anchored_it_pushes_others_and_nothing_moves_it() {
    let mut fight = Fight::new();
    let (id, twin) = (fight.spawn("charger", away(200.0)), fight.spawn("charger", away(201.0)));
    fight.world.knockback_enemy(id, OUTWARD * 300.0).unwrap();
    fight.tick();
    let other = fight.spawn_unarmed("orb", "speed=0", away(195.0));
    fight.world.knockback_enemy(id, OUTWARD * 300.0).unwrap();
    fight.world.add_terrain_circle(spot(200.0, 12.0), 5.0).unwrap();
    fight.run(2.0);
    assert_eq!((fight.enemy(id).position, fight.enemy(twin).position), (away(200.0), away(201.0)));
    assert!(fight.enemy(other).position.distance(away(200.0)) > 13.0);
}

#[test]
fn a_type_with_no_speed_still_finishes_its_lunge() {
    let mut fight = Fight::new();
    let id = fight.spawn_ready("charger", "speed=0;length=40", away(200.0));
    fight.until_phase(id, Phase::ATTACK);
    fight.phase_lasts(id, 2.0, |_, _| {});
}

#[test]
fn a_type_that_ignores_terrain_lunges_through_it() {
    let mut fight = Fight::new();
    fight.wall(100.0, 10.0, 100.0);
    let id = fight.spawn_ready("charger", "terrain=false", away(200.0));
    fight.run(4.0);
    near(fight.enemy(id).position, away(-100.0), 1e-3);
}

#[test]
fn circles_while_it_must_wait_its_turn() {
    let mut fight = Fight::new();
    fight.knobs(|knobs| knobs.mortar_interval = 100.0);
    fight.spawn_ready("charger", "throttled=true;windup=100", away(-240.0));
    let id = fight.spawn("custom", away(200.0));
    fight.watch(3.0, |fight| assert!(fight.distance(id) > 140.0));
}
