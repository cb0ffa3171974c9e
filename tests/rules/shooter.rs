//! The fire pipeline's burst, the shooter's swim and the turret.

use crate::support::*;

#[test]
fn timeline() {
    for (rate, name) in RATES.into_iter().flat_map(|rate| [(rate, "shooter"), (rate, "turret")]) {
        let mut fight = Fight::at(rate);
        let id = fight.spawn_ready(name, "", away(130.0));
        fight.tick();
        fight.phase_lasts(id, 1.4, |fight, time| {
            let (enemy, arrow) = (fight.enemy(id), fight.forecast());
            assert_eq!(enemy.flags, EnemyFlags::AGGRO | EnemyFlags::MID_ATTACK);
            assert_eq!(
                (arrow.kind, arrow.half_width, arrow.radius),
                (ForecastKind::SHOOTER_ARROW, 10.0, 3.0)
            );
            assert_eq!((arrow.start, arrow.origin), (enemy.position, enemy.position));
            near(arrow.end, arrow.start + (HOME - arrow.start).normalize() * 208.0 * 1.4, 1e-2);
            assert_eq!(arrow.flags.bits(), u32::from(time < 1.4 * 0.8));
        });
        let (arrow, released) = (fight.forecast(), fight.frame.tick);
        fight.phase_lasts(id, 0.66, |fight, _| {
            assert_eq!(fight.forecast().flags, ForecastFlags::ACTIVE)
        });
        let fired = fight.events_of(EventKind::FIRED);
        assert_eq!((fired.len(), fired[0].tick, fired[11].tick), (12, released, fight.frame.tick));
        for (index, shot) in fired.iter().enumerate() {
            assert_eq!((shot.enemy, shot.value), (id, 0.0));
            fight.about(fight.between(released, shot.tick), index as f32 * 0.06);
        }
        fight.phase_lasts(id, 2.5, |fight, _| assert_eq!(fight.enemy(id).flags, EnemyFlags::AGGRO));
        fight.phase_lasts(id, 2.0, |_, _| {});
        assert!(fight.hits.len() >= 8, "{} hits", fight.hits.len());
        for &hit in &fight.hits {
            same_hit(
                hit,
                Hit { direction: hit.direction, ..plain_hit(&arrow, HitKind::BULLET, 6.5) },
            );
        }
    }
}

#[test]
fn the_aim_holds_on_a_point_after_four_fifths() {
    let mut fight = Fight::new();
    let id = fight.spawn_ready("shooter", "", away(130.0));
    fight.tick();
    let mut aim = HOME;
    fight.until(|fight| {
        let Some(&arrow) = fight.frame.forecasts.first() else { return true };
        if arrow.flags.contains(ForecastFlags::TRACKING) {
            aim = fight.ships[0].position;
        }
        near(distance_to_segment(arrow.start, arrow.end, aim), 0.0, 1e-2);
        fight.ships[0].position.x += 0.5;
        false
    });
    assert_eq!((aim, fight.enemy(id).phase), (HOME + Vec2::X * 33.0, Phase::RECOVERY));
}

#[test]
fn bullets_scatter_within_their_limits() {
    let mut fight = Fight::new();
    fight.spawn_ready("turret", "shots=200;interval=0", away(130.0));
    fight.run(1.5);
    let fired = fight.events_of(EventKind::FIRED);
    spans(fired.iter().map(|shot| angle(INWARD, shot.end - shot.position).to_degrees()), -4.0, 4.0);
    spans(fired.iter().map(|shot| (shot.position - away(130.0)).dot(OUTWARD.perp())), -10.0, 10.0);
    spans(fired.iter().map(|shot| shot.position.distance(shot.end)), 208.0, 291.2);
    fired.iter().for_each(|shot| near((shot.position - HOME).dot(OUTWARD), 130.0, 1e-3));
}

#[test]
fn a_bullet_speeds_up_arms_and_ends_at_its_range() {
    for rate in RATES {
        let mut fight = Fight::at(rate);
        fight.ships[0].flags = ShipFlags::INVULNERABLE;
        let id = fight.spawn_ready("turret", "shots=1", away(130.0));
        fight.until(|fight| !fight.frame.bullets.is_empty());
        let (shot, mut flown) = (only(&fight.events_of(EventKind::FIRED)), 0.0);
        while let Some(&bullet) = fight.frame.bullets.first() {
            let time = fight.between(shot.tick, fight.frame.tick);
            let ramp = time.min(0.4);
            flown = 210.0 * (0.06 * ramp + 0.94 * ramp * ramp / 0.8 + time - ramp);
            near(bullet.position, shot.position.move_towards(shot.end, flown), 0.05);
            near(bullet.velocity.length(), 210.0 * (0.06 + 0.94 * ramp / 0.4), 0.05);
            assert_eq!((bullet.source, bullet.type_id, bullet.radius), (id, shot.type_id, 3.0));
            assert_eq!(bullet.flags - BulletFlags::ARMED, BulletFlags::BURST);
            assert_eq!(bullet.flags.contains(BulletFlags::ARMED), flown >= 18.0);
            fight.tick();
        }
        fight.about(flown / 210.0, shot.position.distance(shot.end) / 210.0);
        assert!(fight.hits.is_empty());
    }
}

#[test]
fn a_bullet_is_harmless_for_its_first_18_and_spent_by_a_hit() {
    for (distance, hits) in [(14.0, 0), (16.0, 1)] {
        let mut fight = Fight::new();
        fight.ships = vec![Ship::new(HOME, 0.5), Ship::new(away(-30.0), 0.5)];
        fight.spawn_ready("turret", "shots=1;scatter=0;sideways=0", away(distance));
        fight.run(3.0);
        assert_eq!(only(&fight.hits).ship, 1 - hits);
    }
}

#[test]
fn terrain_spends_bullets_and_keeps_the_muzzle_on_its_side() {
    let mut fight = Fight::new();
    let id = fight.spawn_ready("turret", "shots=100;interval=0;radius=2", away(130.0));
    fight.until_phase(id, Phase::WINDUP);
    fight.wall(60.0, 0.01, 100.0);
    fight
        .world
        .add_terrain_polygon(&[spot(140.0, 4.0), spot(120.0, 4.0), spot(130.0, 4.1)])
        .unwrap();
    fight.watch(3.0, |fight| {
        assert!(
            fight.frame.bullets.iter().all(|bullet| (bullet.position - HOME).dot(OUTWARD) > 60.0)
        );
    });
    let fired = fight.events_of(EventKind::FIRED);
    spans(fired.iter().map(|shot| (shot.position - HOME).dot(OUTWARD.perp())), -10.0, 3.8);
    assert!(fight.hits.is_empty() && fight.frame.bullets.is_empty());
}

#[test]
fn attacks_need_range_and_a_line_of_sight() {
    for (name, range) in [("shooter", 250.0), ("turret", 250.0), ("gunner", 100.0)] {
        let mut fight = Fight::new();
        let id = fight.spawn_ready(name, "speed=0", away(range + 0.5));
        fight.run(0.5);
        let wall = fight.wall(50.0, 1.0, 20.0);
        fight.ships[0].position = away(1.0);
        fight.run(0.5);
        assert!(fight.windups().is_empty());
        fight.world.remove_terrain(wall).unwrap();
        assert!(fight.until_phase(id, Phase::WINDUP) < 0.11);
    }
}

#[test]
fn the_swim_follows_its_forces_drag_caps_and_recoil() {
    for (keys, drag) in [("", 0.97), ("drag=1", 1.0)] {
        let mut fight = Fight::new();
        let id = fight.spawn_ready("shooter", keys, away(200.0));
        fight.tick();
        let way = fight.enemy(id).velocity.dot(INWARD.perp()).signum();
        for _ in 0..400 {
            let before = fight.enemy(id);
            fight.tick();
            let firing = matches!(before.phase, Phase::ATTACK | Phase::RECOVERY);
            let (share, cap) = if firing { (0.3, 0.6) } else { (1.0, 1.5) };
            let (toward, distance) = (HOME - before.position).normalize_and_length();
            let error = ((distance - 130.0) / 130.0).clamp(-1.0, 1.0);
            let force = (toward * 3.0 * error + toward.perp() * 1.8 * share * way) * 105.0;
            let swum = ((before.velocity + force / 60.0) * drag).clamp_length_max(105.0 * cap);
            let shots = fight.frame.events.iter().filter(|event| event.kind == EventKind::FIRED);
            let recoil = (fight.enemy(id).position - HOME).normalize() * 8.0 * shots.count() as f32;
            near(fight.enemy(id).velocity, swum + recoil, 0.05);
        }
    }
}

#[test]
fn the_swim_is_alike_at_any_tick_rate_and_turns_at_8() {
    let ends = RATES.map(|rate| {
        let mut fight = Fight::at(rate);
        let id = fight.spawn_unarmed("shooter", "", away(130.0));
        fight.run(1.0 / 6.0);
        near(angle(INWARD, fight.enemy(id).facing).abs(), 8.0 / 6.0, 0.06);
        fight.run(3.0);
        near(fight.enemy(id).facing, fight.enemy(id).velocity.normalize(), 0.01);
        fight.enemy(id).position
    });
    ends.iter().for_each(|&end| near(end, ends[1], 3.0));
}

#[test]
fn shooters_swim_both_ways_round() {
    let mut fight = Fight::new();
    for index in 0..30 {
        fight.spawn("shooter", HOME + Vec2::from_angle(index as f32 * 0.2) * 200.0);
    }
    fight.tick();
    let one_way = |enemy: &&Enemy| (enemy.position - HOME).perp_dot(enemy.velocity) > 0.0;
    assert!((8..=22).contains(&fight.frame.enemies.iter().filter(one_way).count()));
}

#[test]
fn only_knockback_moves_a_turret_whatever_it_fires() {
    for attack in ["burst", "fan", "shared_shot"] {
        let mut fight = Fight::new();
        let id =
            fight.spawn_ready("turret", &format!("attacks=['{attack}'];speed=50"), away(100.0));
        fight.spawn("chaser", away(105.0));
        fight.run(3.0);
        fight.ships[0].position = away(95.0);
        fight.run(0.1);
        assert_eq!(fight.enemy(id).position, away(100.0), "{attack}");
        fight.world.knockback_enemy(id, OUTWARD * 100.0).unwrap();
        fight.run(2.0);
        near(fight.enemy(id).position, away(100.0 + 100.0 / 100_f32.ln()), 0.1);
    }
}

#[test]
fn facing_the_ship_is_a_damped_spring() {
    for rate in RATES {
        let mut fight = Fight::at(rate);
        let id = fight.spawn_with("turret", away(400.0), |spawn| spawn.facing = INWARD.perp());
        let (mut error, mut spin) = (std::f32::consts::FRAC_PI_2, 0.0);
        for _ in 0..60 {
            spin = (spin + error * 12.0 / 60.0) * 0.85;
            error -= spin / 60.0;
        }
        fight.run(1.0);
        near(angle(INWARD, fight.enemy(id).facing), error, if rate > 60 { 0.04 } else { 2e-3 });
    }
}
