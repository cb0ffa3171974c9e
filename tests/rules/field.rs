//! The field: its zone, and its search for a place to plant it.

use crate::support::*;

#[test]
fn timeline() {
    for rate in RATES {
        let mut fight = Fight::at(rate);
        let id = fight.spawn_ready("field", "", away(100.0));
        fight.tick();
        let zone = fight.forecast();
        assert_eq!(
            (zone.kind, zone.radius, zone.half_width),
            (ForecastKind::FIELD_ZONE, 12.0, 50.5)
        );
        assert_eq!(
            (zone.start, zone.end),
            (away(100.0) - Vec2::Y * 238.0, away(100.0) + Vec2::Y * 238.0)
        );
        fight.phase_lasts(id, 1.3, |fight, time| {
            assert!(fight.is(id, EnemyFlags::ANCHORED | EnemyFlags::MID_ATTACK));
            let flags = if time < 0.2999 { ForecastFlags::PREVIEW } else { ForecastFlags::empty() };
            assert_eq!((fight.forecast().id, fight.forecast().flags), (zone.id, flags));
            near(fight.forecast().progress, time / 1.3, 1e-4);
        });
        fight.phase_lasts(id, 3.0, |fight, _| {
            assert!(fight.is(id, EnemyFlags::ANCHORED | EnemyFlags::MID_ATTACK));
            assert_eq!(
                (fight.forecast().id, fight.forecast().flags),
                (zone.id, ForecastFlags::ACTIVE)
            );
        });
        assert_eq!(fight.hits.len(), 10);
        for (index, &hit) in fight.hits.iter().enumerate() {
            fight.about(fight.between(1, hit.tick), 1.3 + 0.3 * index as f32);
            same_hit(hit, Hit { velocity_scale: 0.1, ..plain_hit(&zone, HitKind::FIELD, 15.0) });
        }
        fight.phase_lasts(id, 0.5, |fight, _| {
            assert_eq!(
                (fight.enemy(id).flags, fight.enemy(id).position),
                (EnemyFlags::AGGRO, away(100.0))
            );
            assert!(fight.frame.forecasts.is_empty());
        });
        fight.tick();
        assert_eq!(fight.enemy(id).phase, Phase::WINDUP);
    }
}

#[test]
fn plants_within_120_along_the_nearer_axis_if_that_covers_the_ship() {
    for (offset, axis) in [
        ((-119.0, 0.0), Some(Vec2::X)),
        ((121.0, 0.0), None),
        ((62.0, -90.0), Some(Vec2::Y)),
        ((63.0, -90.0), None),
        ((90.0, 62.0), Some(Vec2::X)),
    ] {
        let mut fight = Fight::new();
        fight.spawn_ready("field", "", HOME + Vec2::from(offset));
        fight.tick();
        let zone = fight.frame.forecasts.first();
        assert_eq!(zone.map(|zone| (zone.end - zone.start) / 476.0), axis, "{offset:?}");
    }
}

#[test]
fn the_zone_is_a_rounded_rectangle_that_ignores_terrain() {
    let mut fight = Fight::new();
    fight.wall(50.0, 5.0, 300.0);
    let id = fight.spawn_ready("field", "", away(100.0));
    fight.tick();
    // Each pair is just inside and just outside: the end, the side, the corner.
    let offsets =
        [(0.0, 261.5), (0.0, 262.5), (-74.0, 0.0), (-75.0, 0.0), (67.0, -254.5), (68.0, -255.5)];
    fight.ships = offsets.map(|offset| ship_at(away(100.0) + Vec2::from(offset))).into();
    fight.until_phase(id, Phase::ATTACK);
    assert_eq!(fight.hits.iter().map(|hit| hit.ship).collect::<Vec<_>>(), [0, 2, 4]);
}

#[test]
fn attack_speed_shortens_the_pause_that_is_its_cooldown() {
    let mut fight = Fight::new();
    fight.knobs(|knobs| knobs.attack_speed = 2.0);
    let id = fight.spawn_ready("field", "", away(100.0));
    fight.until_phase(id, Phase::RECOVERY);
    fight.phase_lasts(id, 0.25, |_, _| {});
}

#[test]
fn drives_from_spot_to_spot_round_the_ship() {
    let mut fight = Fight::new();
    fight.ships[0].flags = ShipFlags::INTANGIBLE;
    let id = fight.spawn_unarmed("field", "", away(300.0));
    fight.run(4.0);
    let mut quadrants = [false; 4];
    fight.watch(40.0, |fight| {
        let enemy = fight.enemy(id);
        near(enemy.velocity, enemy.facing * 69.0 * 1.3, 0.05);
        assert!(fight.distance(id) < 150.0);
        quadrants[(enemy.position - HOME).is_negative_bitmask() as usize] = true;
    });
    assert_eq!(quadrants, [true; 4]);
}

/// A field that turns on the spot, so that its facing shows where it is going.
fn nimble_field(fight: &mut Fight, keys: &str) -> EnemyId {
    fight.set("rules.car_turn_rate", 50.0);
    let id = fight.spawn_unarmed(
        "field",
        &format!("smart_range=1e4;separation=false;{keys}"),
        away(1000.0),
    );
    fight.run(0.1);
    id
}

#[test]
fn spots_lie_60_to_100_from_the_ship() {
    let mut fight = Fight::new();
    nimble_field(&mut fight, "");
    for _ in 0..60 {
        fight.spawn("custom", away(1000.0));
    }
    fight.run(0.1);
    let first = fight.frame.enemies.clone();
    // Knocked aside, each takes a second bearing on its spot.
    first
        .iter()
        .for_each(|enemy| fight.world.knockback_enemy(enemy.id, OUTWARD.perp() * 3e3).unwrap());
    fight.run(3.0);
    let spots = first.iter().map(|before| {
        let after = fight.enemy(before.id);
        let along = (after.position - before.position).perp_dot(after.facing)
            / before.facing.perp_dot(after.facing);
        before.position + before.facing * along
    });
    spans(spots.map(|spot| spot.distance(HOME)), 60.0, 100.0);
}

#[test]
fn picks_another_spot_within_15_or_its_turning_radius() {
    for (turn_rate, arrival) in [(50.0, 15.0), (3.0, 69.0 * 1.3 / 3.0)] {
        let mut fight = Fight::new();
        fight.ships[0].flags = ShipFlags::INTANGIBLE;
        fight.set("rules.car_turn_rate", turn_rate);
        fight.set("rules.retry_time", 0.0);
        let id = fight.spawn_unarmed("field", "spot_near=0;spot_far=0", away(100.0));
        fight.tick();
        fight.ships[0].position = spot(0.0, 100.0);
        fight.until(|fight| angle(INWARD, fight.enemy(id).facing).abs() > 0.01);
        near(fight.enemy(id).position.distance(HOME), arrival - 1.5, 1.6);
    }
}

#[test]
fn keeps_its_spot_until_the_ship_is_150_from_it() {
    for (moved, keeps) in [(149.0, true), (151.0, false)] {
        let mut fight = Fight::new();
        let id = nimble_field(&mut fight, "spot_near=0;spot_far=0");
        fight.ships[0].position = spot(0.0, moved);
        fight.run(0.2);
        let (enemy, goal) = (fight.enemy(id), if keeps { HOME } else { spot(0.0, moved) });
        near(enemy.facing, (goal - enemy.position).normalize(), 1e-3);
    }
}

#[test]
fn a_narrow_zone_has_smaller_corners() {
    let mut fight = Fight::new();
    fight.spawn_ready("field", "zone_radius=40", HOME + Vec2::X * 30.0);
    fight.tick();
    let zone = fight.forecast();
    assert_eq!((zone.start, zone.radius, zone.half_width), (HOME, 10.0, 0.0));
}

#[test]
fn a_long_pause_at_a_low_attack_speed_keeps_time() {
    let mut fight = Fight::new();
    fight.knobs(|knobs| knobs.attack_speed = 0.025);
    let id = fight.spawn_ready("field", "", away(100.0));
    fight.until_phase(id, Phase::RECOVERY);
    fight.phase_lasts(id, 20.0, |_, _| {});
}
