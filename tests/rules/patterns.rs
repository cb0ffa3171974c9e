//! Bullet patterns as data: fans, rings and spirals, and bullets that slow, turn, home and bounce.

use crate::support::*;

fn turret(fight: &mut Fight, attack: &str, keys: &str) -> EnemyId {
    let id = fight.spawn_ready("turret", &format!("attacks=['{attack}'];{keys}"), away(200.0));
    fight.tick();
    id
}

/// Checks that `directions` lie these many degrees from the line to the ship.
#[track_caller]
fn bear(directions: impl IntoIterator<Item = Vec2>, degrees: &[f32]) {
    let directions: Vec<_> = directions.into_iter().collect();
    assert_eq!(directions.len(), degrees.len());
    for (direction, degrees) in directions.into_iter().zip(degrees) {
        near(direction.normalize(), INWARD.rotate(Vec2::from_angle(degrees.to_radians())), 1e-3);
    }
}

#[test]
fn each_arm_of_a_fan_or_ring_has_its_own_arrow_which_its_hit_names() {
    let ring: Vec<_> = (0..12).map(|arm| arm as f32 * 30.0).collect();
    let patterns: [(_, _, &[f32]); 4] = [
        ("fan", "", &[-30.0, -15.0, 0.0, 15.0, 30.0]),
        ("ring", "", &ring),
        ("fan", "arms=1", &[0.0]),
        ("fan", "arms=2", &[-30.0, 30.0]),
    ];
    for (attack, keys, degrees) in patterns {
        let mut fight = Fight::new();
        let id = turret(&mut fight, attack, keys);
        let arrows = fight.frame.forecasts.clone();
        bear(arrows.iter().map(|arrow| arrow.end - arrow.start), degrees);
        fight.phase_lasts(id, 1.0, |_, _| {});
        bear(fight.frame.bullets.iter().map(|bullet| bullet.velocity), degrees);
        fight.ships = arrows.iter().map(|arrow| Ship::new(arrow.end, 1.0)).collect();
        fight.phase_lasts(id, 0.5, |fight, _| assert!(fight.frame.forecasts.is_empty()));
        fight.run(1.5);
        assert_eq!(fight.hits.len(), arrows.len());
        for hit in &fight.hits {
            let arrow = arrows[hit.ship as usize];
            assert_eq!((hit.forecast, hit.damage), (arrow.id, 10.0));
            near(hit.direction * 320.0, arrow.end - arrow.start, 0.01);
        }
        fight.spawn("charger", fight.ships[0].position + Vec2::X * 100.0);
        fight.tick();
        assert!(
            arrows.is_sorted_by(|a, b| a.id < b.id)
                && fight.forecast().id > arrows[arrows.len() - 1].id
        );
    }
}

#[test]
fn a_spirals_arrows_point_where_its_next_volley_goes() {
    let mut fight = Fight::new();
    let id = turret(&mut fight, "spiral", "");
    let (mut volleys, mut arrows) = (0, fight.frame.forecasts.clone());
    fight.until(|fight| {
        let fired: Vec<_> =
            fight.frame.events.iter().filter(|event| event.kind == EventKind::FIRED).collect();
        if let Some(shot) = fired.first() {
            let degrees = [0.0, 120.0, 240.0].map(|arm| arm + 14.0 * volleys as f32);
            bear(arrows.iter().map(|arrow| arrow.end - arrow.start), &degrees);
            bear(fired.iter().map(|shot| shot.end - shot.position), &degrees);
            fight.about(fight.between(1, shot.tick), 1.0 + 0.12 * volleys as f32);
            volleys += 1;
        }
        arrows.clone_from(&fight.frame.forecasts);
        assert!(
            volleys == 0
                || arrows
                    .iter()
                    .all(|arrow| arrow.flags == ForecastFlags::ACTIVE | ForecastFlags::TRACKING)
        );
        fight.enemy(id).phase == Phase::RECOVERY
    });
    assert_eq!(volleys, 16);
}

/// Fires one bullet straight at the ship, and stops as it leaves.
pub fn one_bullet(fight: &mut Fight, keys: &str) {
    turret(fight, "fan", &format!("arms=1;bullet_speed=100;bullet_range=600;cooldown=100;{keys}"));
    fight.until(|fight| !fight.frame.bullets.is_empty());
}

#[test]
fn a_bullet_can_slow_down_or_start_at_full_speed() {
    for (keys, first, halfway) in [
        ("start_speed_share=3;acceleration_time=1", 300.0, 200.0),
        ("acceleration_time=0", 100.0, 100.0),
        ("acceleration_time=0.1", 6.0, 100.0),
    ] {
        let mut fight = Fight::new();
        fight.ships[0].flags = ShipFlags::INVULNERABLE;
        one_bullet(&mut fight, keys);
        for speed in [first, halfway, 100.0, 100.0] {
            near(only(&fight.frame.bullets).velocity, INWARD * speed, 0.05);
            fight.run(0.5);
        }
    }
}

#[test]
fn a_turning_bullet_flies_an_arc() {
    for (rate, turn) in RATES.into_iter().zip([2.0, -2.0, 1.0]) {
        let mut fight = Fight::at(rate);
        one_bullet(&mut fight, &format!("acceleration_time=0;turn_rate={turn}"));
        fight.run(1.0);
        let (bullet, heading) = (only(&fight.frame.bullets), INWARD.rotate(Vec2::from_angle(turn)));
        near(bullet.velocity, heading * 100.0, 0.2);
        near(
            bullet.position,
            away(200.0) + (INWARD - heading).perp() * 100.0 / turn,
            100.0 * fight.dt(),
        );
    }
}

#[test]
fn a_homing_bullet_turns_at_its_rate_toward_the_ship_that_it_was_meant_for() {
    let mut fight = Fight::new();
    fight.ships.insert(0, ship_at(spot(200.0, -240.0)));
    one_bullet(&mut fight, "acceleration_time=0;homing_rate=1");
    fight.ships[1].position = spot(200.0, 300.0);
    fight.run(0.5);
    near(angle(INWARD, only(&fight.frame.bullets).velocity), -0.5, 1e-3);
    fight.run(4.0);
    assert_eq!(only(&fight.hits).ship, 1);
}

#[test]
fn a_bullet_bounces_as_often_as_it_may() {
    for bounces in [0, 1, 2] {
        let mut fight = Fight::new();
        one_bullet(&mut fight, &format!("acceleration_time=0;bounces={bounces}"));
        // A mirror at 45 degrees sends it aside, and a post sends it back.
        fight
            .world
            .add_terrain_polygon(&[spot(170.0, -20.0), spot(130.0, 20.0), spot(120.0, -20.0)])
            .unwrap();
        fight.world.add_terrain_circle(spot(150.0, 1100.0), 1000.0).unwrap();
        for (leg, (seconds, heading)) in
            [(0.4, INWARD), (0.6, OUTWARD.perp()), (1.0, -OUTWARD.perp())].into_iter().enumerate()
        {
            fight.run(seconds);
            assert_eq!(fight.frame.bullets.len(), usize::from(leg <= bounces));
            fight
                .frame
                .bullets
                .iter()
                .for_each(|bullet| near(bullet.velocity, heading * 100.0, 0.1));
        }
    }
}
