//! How bullets end: against ships, against terrain and at their range.

use crate::patterns::one_bullet;
use crate::support::*;

#[test]
fn a_bullet_hits_in_the_tick_that_it_touches_whatever_the_sizes() {
    for (bullet, ship) in [(0.0, 12.0), (30.0, 0.0), (0.5, 0.5), (3.0, 40.0)] {
        let mut fight = Fight::at(144);
        fight.ships[0].radius = ship;
        one_bullet(&mut fight, &format!("acceleration_time=0;bullet_radius={bullet}"));
        let seconds = fight.until(|fight| !fight.hits.is_empty());
        near(seconds - fight.dt() / 2.0, (200.0 - bullet - ship) / 100.0, fight.dt() * 0.51);
    }
}

#[test]
fn a_bullet_inside_a_large_ship_hits_only_once_it_is_armed() {
    let mut fight = Fight::new();
    fight.ships[0].radius = 150.0;
    one_bullet(&mut fight, "acceleration_time=0;arm_distance=120");
    let seconds = fight.until(|fight| !fight.hits.is_empty());
    fight.about(seconds, 1.2);
}

#[test]
fn a_wall_that_is_added_ahead_of_a_bullet_stops_it() {
    let mut fight = Fight::new();
    one_bullet(&mut fight, "acceleration_time=0");
    fight.run(0.5);
    fight.wall(99.0, 1.0, 50.0);
    let seconds = fight.until(|fight| fight.frame.bullets.is_empty());
    fight.about(seconds, 0.505);
}

#[test]
fn a_wall_shields_a_ship_that_the_same_step_would_reach() {
    for (wall, hits) in [(16.0, 0), (-17.0, 1)] {
        let mut fight = Fight::new();
        fight.spawn_ready("turret", "attacks=['fan'];arms=1", away(200.0));
        fight.set("custom.bullet_speed", 18_000.0);
        fight.set("custom.acceleration_time", 0.0);
        fight.until(|fight| !fight.frame.bullets.is_empty());
        fight.wall(wall, 1.0, 50.0);
        fight.tick();
        assert_eq!((fight.hits.len(), fight.frame.bullets.len()), (hits, 0));
    }
}

/// The hits of one bullet that flies at the ship, with a wall of no thickness added meanwhile.
fn hits_past(wall: [Vec2; 2], flags: TerrainFlags, keys: &str, aside: f32) -> usize {
    let mut fight = Fight::new();
    one_bullet(&mut fight, &format!("acceleration_time=0;{keys}"));
    fight.world.add_terrain_polyline(&wall, 0.0, flags).unwrap();
    fight.ships[0].position = spot(0.0, aside);
    fight.until(|fight| fight.frame.bullets.is_empty());
    fight.hits.len()
}

#[test]
fn a_thin_wall_shields_a_ship_from_a_bullet_that_is_wider_than_the_gap() {
    for keys in ["bullet_radius=3", "bullet_radius=30", "bullet_radius=30;bounces=1"] {
        // The ship leans on the wall, stands just behind it, or pokes through it.
        for (out, hits) in [(SHIP_RADIUS, 0), (SHIP_RADIUS + 2.0, 0), (SHIP_RADIUS - 2.0, 1)] {
            let wall = [spot(out, -80.0), spot(out, 80.0)];
            assert_eq!(hits_past(wall, TerrainFlags::empty(), keys, 0.0), hits, "{keys} at {out}");
            assert_eq!(hits_past(wall, TerrainFlags::LOW, keys, 0.0), 1, "{keys} at {out}");
        }
    }
}

#[test]
fn a_wide_bullet_that_flies_along_a_wall_grazes_only_past_its_end() {
    for (end, hits) in [(-100.0, 0), (5.0, 1)] {
        let wall = [spot(150.0, 10.0), spot(end, 10.0)];
        assert_eq!(hits_past(wall, TerrainFlags::empty(), "bullet_radius=30", 25.0), hits);
    }
}

#[test]
fn no_wall_shields_a_ship_from_the_edge_of_a_snipers_bullet() {
    let mut fight = Fight::new();
    fight.spawn_ready("sniper", "bullet_radius=30", away(200.0));
    fight.until(|fight| !fight.frame.bullets.is_empty());
    let wall = [spot(150.0, 10.0), spot(-100.0, 10.0)];
    fight.world.add_terrain_polyline(&wall, 0.0, TerrainFlags::empty()).unwrap();
    fight.ships[0].position = spot(0.0, 25.0);
    fight.until(|fight| fight.frame.bullets.is_empty());
    assert_eq!(fight.hits.len(), 1);
}

/// A turret at `away(100)` that has just fired a ring of bullets, which pass the ship.
fn ring(fight: &mut Fight, keys: &str) {
    fight.ships[0].flags = ShipFlags::INVULNERABLE;
    let keys = format!("attacks=['ring'];arms=360;acceleration_time=0;cooldown=100;{keys}");
    fight.spawn_ready("turret", &keys, away(100.0));
    fight.until(|fight| !fight.frame.bullets.is_empty());
}

#[test]
fn no_bullet_leaves_a_thin_box_however_slow_fast_or_curved() {
    for (speed, turn_rate) in [(2.0, 0.0), (20.0, 0.0), (900.0, 0.0), (20.0, 0.5), (200.0, -5.0)] {
        let mut fight = Fight::new();
        ring(&mut fight, &format!("bullet_speed={speed};turn_rate={turn_rate}"));
        let half = (speed * 2.0_f32).min(30.0);
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)]
            .map(|corner| away(100.0) + Vec2::from(corner) * half);
        fight.world.add_terrain_polyline(&corners, 0.0, TerrainFlags::empty()).unwrap();
        let seconds = fight.until(|fight| {
            for bullet in &fight.frame.bullets {
                assert!((bullet.position - away(100.0)).abs().max_element() < half, "{speed}");
            }
            fight.frame.bullets.is_empty()
        });
        assert!(seconds > half / speed);
    }
}

#[test]
fn every_bullet_ends_at_its_range_however_its_steps_round() {
    for speed in [1111.1, 2345.6, 4567.8, 5432.1] {
        let mut fight = Fight::new();
        ring(&mut fight, &format!("bullet_speed={speed};bullet_range=200;range_variance=1"));
        fight.run(400.0 / speed + fight.dt());
        assert_eq!(fight.frame.bullets.len(), 0, "at {speed}");
    }
}

#[test]
fn a_threat_names_its_bullet_by_the_id_in_the_frame() {
    let mut fight = Fight::new();
    fight.spawn_ready("turret", "attacks=['fan']", away(200.0));
    fight.until(|fight| !fight.frame.bullets.is_empty());
    let mut threat = [Threat::default()];
    let query = ThreatQuery::new(HOME, SHIP_RADIUS, 5.0);
    assert_eq!(fight.world.query_threats(&query, &mut threat), Ok(1));
    let middle = fight.frame.bullets[2];
    near(middle.velocity.normalize(), INWARD, 1e-3);
    assert_eq!(threat[0].bullet, middle.id);
}
