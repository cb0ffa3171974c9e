//! Spawning on a ring.

use crate::support::*;

fn ring(fight: &mut Fight, count: u32, inner: f32, outer: f32) -> Vec<Vec2> {
    let unit = fight.world.config().units_per_pixel;
    let spawn = Spawn {
        size_scale: 2.0,
        ..Spawn::new(fight.world.find_type("chaser").unwrap(), HOME * unit)
    };
    let mut ids = vec![EnemyId(0); count as usize];
    let spawned =
        fight.world.spawn_ring(&spawn, count, inner * unit, outer * unit, &mut ids).unwrap();
    ids[..spawned].iter().map(|&id| fight.enemy(id).position / unit).collect()
}

#[test]
fn a_wave_is_spread_evenly_between_the_radii() {
    for units_per_pixel in [1.0, 0.01] {
        let mut fight = Fight::with(WorldConfig { units_per_pixel, ..WorldConfig::default() });
        let places = ring(&mut fight, 200, 400.0, 500.0);
        assert_eq!(places.len(), 200);
        spans(places.iter().map(|place| place.distance(HOME)), 400.0, 500.0);
        for pair in places.windows(2) {
            near(angle(pair[0] - HOME, pair[1] - HOME), std::f32::consts::TAU / 200.0, 1e-3);
        }
    }
}

#[test]
fn each_is_clear_of_terrain_or_left_out() {
    let mut fight = Fight::new();
    fight.wall(0.0, 1000.0, 1000.0);
    fight.world.add_terrain_polyline(&[away(-450.0)], 100.0, TerrainFlags::LOW).unwrap();
    let places = ring(&mut fight, 300, 400.0, 500.0);
    assert_eq!(places.len(), 300);
    for place in places {
        assert!((place - HOME).dot(INWARD) >= 15.99 && place.distance(away(-450.0)) >= 115.99);
    }
    fight.world.add_terrain_circle(HOME, 600.0).unwrap();
    assert_eq!(ring(&mut fight, 10, 400.0, 500.0), []);
}

#[test]
fn under_navigation_none_is_shut_out_of_the_arena() {
    let mut fight = Fight::new();
    let corners =
        [spot(-600.0, -200.0), spot(600.0, -200.0), spot(600.0, 200.0), spot(-600.0, 200.0)];
    fight.world.add_terrain_polyline(&corners, 0.0, TerrainFlags::LOOP).unwrap();
    let (origin, cell_size) = (Vec2::splat(-1000.0), 80.0);
    let grid = NavigationGrid {
        origin,
        cell_size,
        columns: 25,
        rows: 25,
        body_radius: 8.0,
        ..Default::default()
    };
    fight.world.enable_navigation(&grid).unwrap();
    fight.tick();
    let places = ring(&mut fight, 1000, 400.0, 500.0);
    assert!(places.len() > 980);
    assert!(places.iter().all(|&place| OUTWARD.perp_dot(place - HOME).abs() < 200.0));
}

#[test]
fn outside_the_grid_counts_only_where_its_border_is_open() {
    for (walled, ticks) in [(false, 0), (false, 1), (true, 0), (true, 1)] {
        let (mut fight, half) = (Fight::new(), Vec2::new(600.0, 200.0));
        let corners = [half, half * Vec2::new(-1.0, 1.0), -half, half * Vec2::new(1.0, -1.0)];
        if walled {
            fight.world.add_terrain_polyline(&corners, 0.0, TerrainFlags::LOOP).unwrap();
        }
        let grid = NavigationGrid {
            origin: -half,
            cell_size: 40.0,
            columns: 30,
            rows: 10,
            ..Default::default()
        };
        fight.world.enable_navigation(&grid).unwrap();
        (0..ticks).for_each(|_| fight.tick());
        let places = ring(&mut fight, 100, 400.0, 500.0);
        assert!(places.len() > 95);
        assert_eq!(places.iter().all(|place| place.abs().cmplt(half).all()), walled);
    }
}

/// Two sealed rooms side by side, with the ship in the one round `HOME`. A field takes 25 ticks.
fn two_rooms() -> Fight {
    let mut fight = Fight::new();
    for aside in [0.0, 400.0] {
        let corners = [(-600.0, -200.0), (600.0, -200.0), (600.0, 200.0), (-600.0, 200.0)];
        let corners = corners.map(|(out, side)| spot(out, aside + side));
        fight.world.add_terrain_polyline(&corners, 0.0, TerrainFlags::LOOP).unwrap();
    }
    let grid = NavigationGrid {
        origin: HOME - 1000.0,
        cell_size: 40.0,
        columns: 50,
        rows: 50,
        body_radius: 8.0,
        cells_per_tick: 100,
        ..Default::default()
    };
    fight.world.enable_navigation(&grid).unwrap();
    fight
}

fn fills_only_the_room_at(fight: &mut Fight, aside: f32) {
    let (places, middle) = (ring(fight, 200, 400.0, 500.0), spot(0.0, aside));
    assert!(places.len() > 190, "{}", places.len());
    assert!(places.iter().all(|&place| OUTWARD.perp_dot(place - middle).abs() < 200.0));
}

#[test]
fn none_is_shut_out_before_the_first_field_is_finished() {
    for ticks in [0, 1, 24, 25] {
        let mut fight = two_rooms();
        (0..ticks).for_each(|_| fight.tick());
        fills_only_the_room_at(&mut fight, 0.0);
    }
}

#[test]
fn a_wave_follows_a_ship_that_has_jumped_to_another_room() {
    let mut fight = two_rooms();
    fight.run(1.0);
    fight.ships[0].position = spot(0.0, 400.0);
    fight.tick();
    fills_only_the_room_at(&mut fight, 400.0);
}
