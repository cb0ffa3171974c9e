//! Enemies find their way round terrain.

use crate::allocator::ALLOCATIONS;
use crate::maze::*;
use crate::support::*;

/// Over 1,000 pixels each way round the origin.
fn navigate(fight: &mut Fight, cell_size: f32) {
    let (origin, side) = (Vec2::splat(-1000.0), (2000.0 / cell_size) as u32);
    let grid = NavigationGrid {
        origin,
        cell_size,
        columns: side,
        rows: side,
        body_radius: 8.0,
        ..Default::default()
    };
    fight.world.enable_navigation(&grid).unwrap();
}

fn add_wall(fight: &mut Fight, points: &[Vec2], flags: TerrainFlags) -> TerrainId {
    fight.world.add_terrain_polyline(points, 0.0, flags).unwrap()
}

/// A thin, slanting cup between the ship and `away(300)`, which traps whatever heads straight.
fn add_cup(fight: &mut Fight, flags: TerrainFlags) -> TerrainId {
    let cup = [spot(350.0, -150.0), spot(60.0, -150.0), spot(60.0, 150.0), spot(350.0, 150.0)];
    add_wall(fight, &cup, flags)
}

/// How many are left after a time.
fn stragglers(fight: &mut Fight, seconds: f32) -> usize {
    for _ in 0..(seconds * 60.0) as u32 {
        fight.tick();
        if fight.frame.enemies.is_empty() {
            break;
        }
        kill_arrivals(fight);
    }
    fight.frame.enemies.len()
}

#[test]
fn in_a_maze_99_in_100_of_5000_chasers_arrive() {
    let mut random = Random::new(1);
    let maze = Maze::new(12, 4, &mut random);
    let mut fight = maze.fight(5000, &mut random);
    let mut seconds = 0;
    while seconds == 0 || fight.frame.enemies.len() > 50 {
        assert!(seconds < 400, "{} are left", fight.frame.enemies.len());
        stragglers(&mut fight, 1.0);
        assert!(fight.frame.enemies.iter().all(|enemy| !maze.is_solid(enemy.position)));
        seconds += 1;
    }
    println!("99% arrived in {seconds} s");
}

#[test]
fn all_arrive_through_corridors_one_tile_wide() {
    for seed in 0..4 {
        let mut random = Random::new(seed);
        let mut fight = Maze::new(8, 1, &mut random).fight(60, &mut random);
        assert_eq!(stragglers(&mut fight, 90.0), 0, "seed {seed}");
    }
}

#[test]
fn all_arrive_past_thin_walls_at_any_angle() {
    for (seed, cell_size) in (0..40).zip([16.0, 25.0, 40.0, 50.0].into_iter().cycle()) {
        let (mut fight, mut random) = (Fight::new(), Random::new(seed));
        // Rings with one gap each, so that the way is long, and always open.
        for radius in [130.0, 280.0, 430.0] {
            let (gap, sweep) = (random.around_zero(3.0), std::f32::consts::TAU - 130.0 / radius);
            let corner = |n: u8| HOME + Vec2::from_angle(gap + sweep * f32::from(n) / 9.0) * radius;
            add_wall(&mut fight, &(0..10).map(corner).collect::<Vec<_>>(), TerrainFlags::empty());
        }
        navigate(&mut fight, cell_size);
        for _ in 0..100 {
            fight.spawn("chaser", HOME + random.direction() * random.between(50.0, 700.0));
        }
        assert_eq!(stragglers(&mut fight, 80.0), 0, "seed {seed}: {:?}", fight.frame.enemies);
    }
}

#[test]
fn nearly_all_that_a_ring_spawns_among_random_clutter_arrive() {
    let (mut spawned, mut left) = (0, 0);
    for seed in 0..300 {
        let (mut fight, mut random) = (Fight::new(), Random::new(seed));
        let cell_size = [25.0, 32.0, 40.0][seed as usize / 2 % 3];
        if seed % 2 == 0 {
            let (origin, tile_size) =
                (Vec2::splat(-1000.0 + 10.0 * cell_size), Vec2::splat(cell_size));
            let tiles = TileGrid { origin, tile_size, columns: 60, rows: 60, ..Default::default() };
            let solid: Vec<u8> = (0..3600).map(|_| random.chance(0.25).into()).collect();
            fight.world.add_terrain_tiles(&tiles, &solid).unwrap();
        } else {
            for _ in 0..60 {
                let start = HOME + random.direction() * random.between(40.0, 500.0);
                let ends = [start, start + random.direction() * random.between(20.0, 200.0)];
                if distance_to_segment(ends[0], ends[1], HOME) > 70.0 {
                    add_wall(&mut fight, &ends, TerrainFlags::empty());
                }
            }
        }
        while fight.world.raycast(fight.ships[0].position, fight.ships[0].position).unwrap().blocked
            == 1
        {
            fight.ships[0].position += random.direction() * 20.0;
        }
        navigate(&mut fight, cell_size);
        fight.run(0.1);
        let spawn = Spawn::new(fight.world.find_type("chaser").unwrap(), HOME);
        spawned += fight.world.spawn_ring(&spawn, 30, 100.0, 500.0, &mut []).unwrap();
        left += stragglers(&mut fight, 60.0);
    }
    // A few bodies can wedge each other in a gap that is barely wider than one.
    println!("{left} of {spawned} did not arrive");
    assert!(spawned > 8000 && left * 500 < spawned);
}

#[test]
fn where_the_line_is_clear_they_go_exactly_as_without_navigation() {
    let [plain, guided] = [false, true].map(|guided| {
        let mut fight = Fight::new();
        add_cup(&mut fight, TerrainFlags::empty());
        if guided {
            navigate(&mut fight, 25.0);
        }
        for (name, turn) in ["chaser", "shooter", "charger", "orb"].iter().cycle().zip(0..24) {
            let direction = Vec2::from_angle(turn as f32 * 0.1 - 1.2).rotate(INWARD);
            fight.spawn(name, HOME + direction * 800.0);
        }
        fight.run(4.0);
        fight.frame.enemies
    });
    assert_eq!(plain, guided);
}

#[test]
fn every_behavior_that_hunts_gets_out_of_a_cup() {
    for name in [
        "chaser", "orb", "wisp", "charger", "brute", "shooter", "gunner", "field", "mortar",
        "sniper",
    ] {
        let [trapped, freed] = [false, true].map(|guided| {
            let mut fight = Fight::new();
            // Far enough that those who keep their distance must leave the cup too.
            fight.ships[0].position = away(-600.0);
            add_cup(&mut fight, TerrainFlags::empty());
            if guided {
                navigate(&mut fight, 25.0);
            }
            let id = fight.spawn(name, away(300.0));
            let mut nearest = f32::MAX;
            fight.watch(150.0, |fight| nearest = nearest.min(fight.distance(id)));
            nearest
        });
        assert!(trapped > 650.0 && freed < 310.0, "{name} came to {trapped} and {freed}");
    }
}

#[test]
fn those_that_need_sight_come_round_a_near_wall_and_attack() {
    for name in ["orb", "charger", "shooter", "gunner", "field"] {
        let mut fight = Fight::new();
        add_cup(&mut fight, TerrainFlags::empty());
        navigate(&mut fight, 25.0);
        fight.spawn(name, away(200.0));
        fight.run(80.0);
        assert!(!fight.hits.is_empty(), "{name}: {:?}", fight.frame.enemies);
    }
}

#[test]
fn low_walls_are_gone_round_and_fliers_cross_them() {
    let mut fight = Fight::new();
    add_cup(&mut fight, TerrainFlags::LOW);
    navigate(&mut fight, 25.0);
    fight.spawn("chaser", away(300.0));
    let flier = fight.spawn_unarmed("chaser", "terrain=0", spot(250.0, 0.0));
    fight.run(1.0);
    near(fight.enemy(flier).velocity, INWARD * 70.0, 0.5);
    assert_eq!((stragglers(&mut fight, 4.0), stragglers(&mut fight, 15.0)), (1, 0));
}

#[test]
fn walls_that_come_and_go_change_the_way() {
    let mut fight = Fight::new();
    navigate(&mut fight, 25.0);
    fight.run(1.0);
    let cup = add_cup(&mut fight, TerrainFlags::empty());
    let lid =
        add_wall(&mut fight, &[spot(350.0, -150.0), spot(350.0, 150.0)], TerrainFlags::empty());
    fight.spawn("chaser", away(300.0));
    fight.spawn("chaser", away(450.0));
    assert_eq!(stragglers(&mut fight, 20.0), 1, "one is shut in");
    fight.world.remove_terrain(lid).unwrap();
    assert_eq!(stragglers(&mut fight, 20.0), 0);

    let id = fight.spawn("chaser", away(300.0));
    fight.run(0.5);
    assert!(fight.enemy(id).velocity.dot(OUTWARD) > 0.0);
    fight.world.remove_terrain(cup).unwrap();
    fight.run(1.5);
    near(fight.enemy(id).velocity, (HOME - fight.enemy(id).position).normalize() * 70.0, 0.5);

    add_cup(&mut fight, TerrainFlags::empty());
    fight.world.disable_navigation();
    fight.world.teleport(&[id], &[away(300.0)]).unwrap();
    assert_eq!(stragglers(&mut fight, 30.0), 1);
}

#[test]
fn they_reach_one_of_several_ships_even_if_the_nearest_is_shut_out() {
    let mut random = Random::new(5);
    let maze = Maze::new(6, 2, &mut random);
    let mut fight = maze.fight(200, &mut random);
    fight.ships.extend([0; 3].map(|_| ship_at(maze.open_point(&mut random))));
    fight.ships.push(ship_at(Vec2::new(-60.0, 300.0)));
    assert_eq!(stragglers(&mut fight, 60.0), 0);
}

#[test]
fn they_come_to_the_mouth_of_a_nook_that_a_ship_has_slipped_into() {
    let mut fight = Fight::new();
    add_cup(&mut fight, TerrainFlags::empty());
    fight.wall(-300.0, 280.0, 120.0);
    navigate(&mut fight, 25.0);
    fight.run(0.1);
    fight.ships[0].position = away(-100.0);
    let id = fight.spawn("chaser", away(300.0));
    fight.run(20.0);
    assert!(fight.enemy(id).position.distance(HOME) < 30.0);
}

#[test]
fn a_set_target_is_reached_round_a_wall() {
    let mut fight = Fight::new();
    add_cup(&mut fight, TerrainFlags::empty());
    navigate(&mut fight, 25.0);
    fight.ships.insert(0, ship_at(away(-800.0)));
    let id = fight.spawn("chaser", away(300.0));
    fight.world.set_target(&[id], Some(1)).unwrap();
    assert_eq!(stragglers(&mut fight, 20.0), 0);
}

#[test]
fn following_a_moving_ship_allocates_nothing() {
    let mut fight = Fight::new();
    add_cup(&mut fight, TerrainFlags::empty());
    navigate(&mut fight, 10.0);
    (0..20_u8).for_each(|n| _ = fight.spawn("chaser", spot(300.0, f32::from(n) * 5.0)));
    let mut play = || {
        let before = ALLOCATIONS.get();
        for tick in 0..600 {
            let ship = ship_at(away(-300.0) + Vec2::from_angle(tick as f32 * 0.01) * 200.0);
            fight.world.step(&[ship], &mut fight.frame).unwrap();
        }
        ALLOCATIONS.get() - before
    };
    assert!(play() > 0, "the counter works");
    assert_eq!(play(), 0);
}

#[test]
fn terrain_that_changes_in_every_tick_does_not_keep_a_new_wall_off_the_map() {
    let (mut world, mut frame) = (World::new(&WorldConfig::default()).unwrap(), Frame::default());
    let grid = NavigationGrid { cell_size: 16.0, columns: 32, rows: 2048, ..Default::default() };
    world.enable_navigation(&grid).unwrap();
    // Too many at once to keep track of, so the whole map is done again, and the wall's row last.
    for _ in 0..300 {
        world.add_terrain_circle(Vec2::splat(40.0), 4.0).unwrap();
    }
    let wall = Vec2::new(256.0, 32_000.0);
    world.add_terrain_box(wall, Vec2::new(100.0, 8.0), 0.0, TerrainFlags::empty()).unwrap();
    for _ in 0..400 {
        for _ in 0..2 {
            let moving = world.add_terrain_circle(Vec2::splat(100.0), 4.0).unwrap();
            world.remove_terrain(moving).unwrap();
        }
        world.step(&[Ship::new(wall + Vec2::Y * 100.0, 12.0)], &mut frame).unwrap();
    }
    let behind =
        ViewRect { low: wall - Vec2::new(20.0, 60.0), high: wall + Vec2::new(20.0, -20.0) };
    assert!(world.write_debug_lines(DebugLayers::FLOW, &behind, &mut []).unwrap() > 0);
}
