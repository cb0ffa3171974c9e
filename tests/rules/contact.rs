//! Racers and chasers, which hurt by touch.

use crate::support::*;

#[test]
fn a_racer_flies_its_lane_and_leaves_with_no_xp() {
    for (rate, speed_scale) in [(30, 1.0), (60, 1.0), (144, 1.0), (30, 5.0)] {
        let mut fight = Fight::at(rate);
        fight.ships.clear();
        let points = [away(0.0), away(400.0), spot(400.0, 300.0), spot(0.0, 300.0)];
        let lane = fight.world.add_lane(&points).unwrap();
        let id = fight.spawn_with("racer", HOME, |spawn| {
            (spawn.lane, spawn.speed_scale) = (lane, speed_scale)
        });
        let speed = 313.0 * speed_scale;
        let (mut position, mut next, reach) = (HOME, 1, (speed * fight.dt()).max(15.0));
        loop {
            fight.tick();
            next += usize::from(position.distance(points[next]) <= reach);
            let Some(&waypoint) = points.get(next) else { break };
            let heading = (waypoint - position).normalize();
            position += heading * speed * fight.dt();
            let enemy = only(&fight.frame.enemies);
            near(enemy.position, position, 0.05);
            near(enemy.facing, heading, 1e-3);
            assert_eq!(
                (enemy.phase, enemy.flags),
                (Phase::APPROACH, EnemyFlags::AGGRO | EnemyFlags::MID_ATTACK)
            );
        }
        assert!(fight.frame.enemies.is_empty());
        let last = only(&fight.events[1..]);
        assert_eq!((last.kind, last.enemy, last.value), (EventKind::DESPAWNED, id, 0.0));
    }
}

#[test]
fn a_racer_that_has_left_touches_nothing() {
    let mut fight = Fight::new();
    let lane = fight.world.add_lane(&[away(100.0), away(35.0)]).unwrap();
    fight.spawn_with("racer", away(100.0), |spawn| spawn.lane = lane);
    fight.run(10.0 / 60.0);
    fight.ships[0].position = only(&fight.frame.enemies).position;
    fight.tick();
    assert!(fight.frame.enemies.is_empty() && fight.hits.is_empty());
}

#[test]
fn without_a_lane_a_racer_goes_straight_through_everything() {
    let mut fight = Fight::new();
    fight.wall(100.0, 20.0, 100.0);
    let leader =
        fight.spawn_with("brute", away(280.0), |spawn| spawn.flags = SpawnFlags::PACK_LEADER);
    let id = fight.spawn_with("racer", away(300.0), |spawn| {
        (spawn.facing, spawn.leader) = (INWARD * 7.0, leader)
    });
    fight.world.stun_enemy(id, 5.0).unwrap();
    fight.world.knockback_enemy(id, Vec2::X * 500.0).unwrap();
    fight.run(2.0);
    near(fight.enemy(id).position, away(300.0 - 626.0), 0.01);
    assert_eq!(fight.enemy(leader).position, away(280.0));
    let source = Forecast { source: id, type_id: fight.enemy(id).type_id, ..Forecast::default() };
    same_hit(only(&fight.hits), plain_hit(&source, HitKind::CONTACT, 10.0));
}

#[test]
fn racers_with_no_facing_go_every_way() {
    let mut fight = Fight::new();
    for _ in 0..100 {
        fight.spawn("racer", away(500.0));
    }
    fight.tick();
    spans(
        fight.frame.enemies.iter().map(|enemy| enemy.velocity.to_angle().to_degrees()),
        -180.0,
        180.0,
    );
}

#[test]
fn contact_is_swept_and_reaches_one_pixel() {
    for (aside, hits) in [(18.9, 1), (19.1, 0), (0.0, 1)] {
        let mut fight = Fight::at(30);
        fight.spawn_with("racer", spot(300.0, aside), |spawn| {
            (spawn.facing, spawn.speed_scale) = (INWARD, 40.0)
        });
        fight.run(0.5);
        assert_eq!(fight.hits.len(), hits);
        fight.hits.iter().for_each(|hit| near(hit.direction, INWARD, 0.1));
    }
}

#[test]
fn a_chaser_walks_up_and_hits_four_times_a_second() {
    for rate in RATES {
        let mut fight = Fight::at(rate);
        let id = fight.spawn("chaser", away(100.0));
        fight.run(1.0);
        near(fight.enemy(id).velocity, INWARD * 70.0, 0.01);
        near(fight.distance(id), 34.7, 0.5);
        fight.run(3.0);
        near(fight.distance(id), 20.0, 0.01);
        assert!(fight.hits.len() >= 11 && fight.phases().is_empty());
        for pair in fight.hits.windows(2) {
            assert_eq!(
                (pair[1].kind, pair[1].damage, pair[1].forecast),
                (HitKind::CONTACT, 5.0, ForecastId(0))
            );
            assert_eq!(pair[1].tick - pair[0].tick, u64::from(rate.div_ceil(4)));
        }
    }
}

#[test]
fn a_stun_stops_contact_and_other_types_have_none() {
    let mut fight = Fight::new();
    let id = fight.spawn("chaser", away(20.0));
    fight.world.stun_enemy(id, 1.0).unwrap();
    fight.spawn("charger", away(-15.0));
    fight.spawn("wisp", spot(0.0, 15.0));
    fight.run(1.0);
    assert!(fight.hits.is_empty());
    fight.run(0.25);
    assert_eq!(only(&fight.hits).source, id);
}

#[test]
fn any_behavior_starts_the_attacks_that_its_type_lists() {
    for name in ["chaser", "racer"] {
        let mut fight = Fight::new();
        let id = fight.spawn_ready(name, "attacks=['fan'];speed=0", away(100.0));
        fight.run(1.2);
        assert_eq!((fight.frame.bullets.len(), fight.enemy(id).phase), (5, Phase::RECOVERY));
        assert_eq!(fight.is(id, EnemyFlags::MID_ATTACK), name == "racer");
        fight.until_phase(id, Phase::APPROACH);
        assert_eq!(fight.is(id, EnemyFlags::MID_ATTACK), name == "racer");
    }
}

#[test]
fn a_type_that_takes_the_chasers_behavior_gives_up_its_old_steering() {
    let mut fight = Fight::new();
    let id = fight.spawn_unarmed("turret", "speed=50", away(300.0));
    fight.run(0.5);
    fight.define("behavior='chaser';speed=50");
    fight.run(1.0);
    near(fight.enemy(id).velocity, INWARD * 50.0, 0.01);
}

#[test]
fn a_racer_that_is_knocked_off_course_turns_back_to_its_waypoint() {
    let mut fight = Fight::new();
    fight.ships.clear();
    let lane = fight.world.add_lane(&[away(600.0)]).unwrap();
    fight.define("extends='racer';knockbackable=true");
    let id = fight.spawn_with("custom", HOME, |spawn| spawn.lane = lane);
    fight.tick();
    fight.world.knockback_enemy(id, OUTWARD.perp() * 400.0).unwrap();
    assert!(fight.until(|fight| fight.frame.enemies.is_empty()) < 2.05);
}

#[test]
fn a_racer_takes_the_next_waypoint_as_soon_as_this_one_is_in_reach() {
    // The last reach is one tick's travel, a fifth of a pixel.
    for (keys, corner, ticks) in
        [("", 15.0, 1), ("", 15.001, 2), ("speed=12;waypoint_reach=0", 20.1, 101)]
    {
        let mut fight = Fight::new();
        fight.ships.clear();
        fight.define(&format!("extends='racer';{keys}"));
        let lane = fight.world.add_lane(&[Vec2::X * corner, Vec2::new(corner, 500.0)]).unwrap();
        let id = fight.spawn_with("custom", Vec2::ZERO, |spawn| spawn.lane = lane);
        fight.until(|fight| fight.enemy(id).position.y > 0.0);
        assert_eq!(fight.frame.tick, ticks, "{corner}");
    }
}
