//! The orb and its pounce.

use crate::support::*;

#[test]
fn timeline() {
    for rate in RATES {
        let mut fight = Fight::at(rate);
        let id = fight.spawn_ready("orb", "", away(55.0));
        fight.tick();
        let committed = EnemyFlags::AGGRO | EnemyFlags::MID_ATTACK;
        fight.phase_lasts(id, 1.12, |fight, time| {
            let (enemy, circle) = (fight.enemy(id), fight.forecast());
            assert_eq!((enemy.phase, enemy.flags), (Phase::WINDUP, committed));
            assert_eq!(
                (circle.kind, circle.flags),
                (ForecastKind::CIRCLE, ForecastFlags::TRACKING)
            );
            assert_eq!(
                (circle.radius, circle.end, circle.origin),
                (32.0, circle.start, enemy.position)
            );
            near(enemy.position, away(55.0 + 15.0 * time / 1.12), 0.5);
            near(circle.start, enemy.position + INWARD * 50.0, 1e-2);
            near(enemy.squash, time / 1.12, 1e-4);
            near(circle.progress, time / 1.37, 1e-4);
        });
        let circle = fight.forecast();
        near(circle.start, away(20.0), 0.5);
        fight.phase_lasts(id, 0.25, |fight, _| {
            let (enemy, shown) = (fight.enemy(id), fight.forecast());
            assert_eq!((enemy.flags, enemy.squash), (committed | EnemyFlags::ANCHORED, 1.0));
            assert_eq!((shown.flags, shown.start), (ForecastFlags::empty(), circle.start));
            near(enemy.position, away(70.0 - 50.0 * enemy.phase_progress), 1.0);
            near(enemy.facing, INWARD, 1e-3);
            assert!(fight.hits.is_empty());
        });
        let plain = plain_hit(&circle, HitKind::BLAST, 10.0);
        same_hit(
            only(&fight.frame.hits),
            Hit { knockback: INWARD * 120.0, electric_time: 0.4, ..plain },
        );
        let blast = only(&fight.events_of(EventKind::BLAST));
        assert_eq!(
            (blast.enemy, blast.position, blast.end, blast.value),
            (id, circle.start, circle.start, 32.0)
        );
        fight.phase_lasts(id, 0.15, |fight, _| {
            let enemy = fight.enemy(id);
            assert_eq!((enemy.position, enemy.velocity), (circle.start, Vec2::ZERO));
            assert_eq!(enemy.flags, committed | EnemyFlags::ANCHORED);
            near(enemy.squash, 1.0 - enemy.phase_progress, 1e-5);
        });
        assert_eq!(
            fight.phases()[..3],
            [(Phase::WINDUP, 1120), (Phase::ATTACK, 250), (Phase::RECOVERY, 150)]
        );
        fight.phase_lasts(id, 0.8, |fight, _| {
            assert_eq!((fight.enemy(id).flags, fight.enemy(id).squash), (EnemyFlags::AGGRO, 0.0));
        });
    }
}

#[test]
fn seeks_at_seven_tenths_and_starts_within_120() {
    let mut fight = Fight::new();
    let id = fight.spawn("orb", away(190.0));
    fight.run(1.0);
    near(fight.enemy(id).velocity, INWARD * 29.0 * 0.7, 0.05);
    fight.until_phase(id, Phase::WINDUP);
    near(fight.distance(id), 120.0, 0.4);
}

#[test]
fn the_cooldown_runs_slower_far_away_and_in_the_early_game() {
    // Seconds spent far away first, the early game's length, and the seconds still to wait.
    for (far, early, left) in
        [(0.0, 0.0, 0.8), (1.0, 0.0, 0.3), (0.0, 60.0, 4.0), (2.0, 60.0, 3.0), (0.0, 2.0, 2.4)]
    {
        let mut fight = Fight::new();
        fight.knobs(|knobs| knobs.early_game_duration = early);
        fight.define("extends='orb';speed=0;first_cooldown_min=1");
        let id = fight.spawn("custom", away(100.0));
        fight.ships[0].position = away(-30.0);
        fight.run(far);
        fight.ships[0].position = HOME;
        fight.tick();
        near(fight.until_phase(id, Phase::WINDUP), left, 0.035);
    }
}

#[test]
fn lands_at_most_half_its_blast_past_the_ship_and_short_of_terrain() {
    let mut fight = Fight::new();
    fight.spawn_ready("orb", "", away(20.0));
    fight.tick();
    near(fight.forecast().start, away(-16.0), 1e-2);
    fight.wall(-8.0, 1.0, 50.0);
    fight.tick();
    near(fight.forecast().start, away(-7.0 + 3.75), 0.05);
}

#[test]
fn the_circle_follows_the_ship_until_the_dash() {
    for (beyond, hits) in [(43.5, 1), (44.5, 0)] {
        let mut fight = Fight::new();
        let id = fight.spawn_ready("orb", "", away(100.0));
        fight.run(0.5);
        fight.ships[0].position = spot(100.0, 90.0);
        fight.tick();
        let position = fight.enemy(id).position;
        near(fight.forecast().start, position.move_towards(spot(100.0, 90.0), 50.0), 1e-2);
        fight.until_phase(id, Phase::ATTACK);
        fight.ships[0].position = fight.forecast().start + Vec2::Y * beyond;
        fight.until_phase(id, Phase::RECOVERY);
        assert_eq!(fight.hits.len(), hits);
        fight.hits.iter().for_each(|hit| near(hit.knockback, Vec2::Y * 120.0, 1e-2));
    }
}

#[test]
fn new_terrain_stops_the_dash_but_the_blast_stays() {
    let mut fight = Fight::new();
    let id = fight.spawn_ready("orb", "", away(55.0));
    fight.until_phase(id, Phase::ATTACK);
    let circle = fight.forecast();
    fight.wall(49.0, 1.0, 50.0);
    fight.until_phase(id, Phase::RECOVERY);
    near(fight.distance(id), 53.25, 0.51);
    assert_eq!(only(&fight.events_of(EventKind::BLAST)).position, circle.start);
    assert_eq!(only(&fight.hits).forecast, circle.id);
}

#[test]
fn the_dash_runs_from_where_the_windup_ended_and_faces_that_way() {
    let mut fight = Fight::new();
    let id = fight.spawn_ready("orb", "", away(100.0));
    fight.run(1.1);
    fight.ships[0].position = fight.enemy(id).position + Vec2::X * 100.0;
    fight.until_phase(id, Phase::ATTACK);
    let (circle, enemy) = (fight.forecast(), fight.enemy(id));
    near(circle.origin.y, enemy.position.y, 0.05);
    near(circle.origin.lerp(circle.start, enemy.phase_progress), enemy.position, 1e-3);
    near(fight.enemy(id).facing, Vec2::X, 0.01);
}

#[test]
fn only_a_pounce_squashes_and_its_end_leaves_no_cue() {
    let mut fight = Fight::new();
    let id = fight.spawn_ready("orb", "wiggle_end=0.1", away(60.0));
    fight.run(0.5);
    assert!(fight.enemy(id).wiggle != 0.0);
    fight.world.stun_enemy(id, 0.1).unwrap();
    fight.define("extends='orb';attacks=['cone']");
    fight.until_phase(id, Phase::WINDUP);
    fight.watch(0.5, |fight| {
        assert_eq!((fight.enemy(id).squash, fight.enemy(id).wiggle), (0.0, 0.0))
    });
}
