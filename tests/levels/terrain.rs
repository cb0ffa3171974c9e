//! Boxes, polylines and tiles, for shots and for bodies.

use crate::maze::*;
use crate::support::*;

fn is_covered(world: &World, point: Vec2) -> bool {
    world.raycast(point, point).unwrap().blocked == 1
}

#[test]
fn a_box_covers_its_turned_rectangle() {
    let mut random = Random::new(1);
    for units_per_pixel in [1.0, 0.01] {
        let mut world =
            Fight::with(WorldConfig { units_per_pixel, ..WorldConfig::default() }).world;
        let (centre, half) = (HOME * units_per_pixel, Vec2::new(80.0, 30.0) * units_per_pixel);
        world.add_terrain_box(centre, half, 0.6, TerrainFlags::empty()).unwrap();
        for _ in 0..2000 {
            let local = Vec2::new(random.around_zero(1.5), random.around_zero(1.5));
            let point = centre + Vec2::from_angle(0.6).rotate(local * half);
            assert_eq!(is_covered(&world, point), local.abs().max_element() < 1.0);
        }
    }
}

#[test]
fn rays_over_random_tiles_stop_where_marching_does() {
    let mut random = Random::new(2);
    for density in [0.05, 0.3, 0.7] {
        let solid = (0..400).map(|_| u8::from(random.chance(density)) * 200).collect();
        let (map, mut world) = (Maze { side: 20, solid }, Fight::new().world);
        let id = world.add_terrain_tiles(&map.tiles(), &map.solid).unwrap();
        for _ in 0..500 {
            let [from, to] =
                [0; 2].map(|_| Vec2::new(random.fraction(), random.fraction()) * 20.0 * TILE);
            let hit = world.raycast(from, to).unwrap();
            let marched =
                (0..=4000).map(|n| n as f32 / 4000.0).find(|&at| map.is_solid(from.lerp(to, at)));
            assert!(hit.fraction <= marched.unwrap_or(1.0) + 1e-4);
            // Marching can step over the very corner of a tile.
            let corners = [Vec2::ONE, Vec2::NEG_ONE, Vec2::ONE.perp(), -Vec2::ONE.perp()];
            assert!(
                hit.blocked == 0 || corners.iter().any(|&c| map.is_solid(hit.position + c * 0.01))
            );
        }
        world.remove_terrain(id).unwrap();
        assert_eq!(world.raycast(Vec2::ONE, Vec2::splat(600.0)).unwrap().blocked, 0);
    }
}

#[test]
fn a_loop_holds_bodies_in_under_any_knockback() {
    for radius in [0.0, 6.0] {
        let (mut fight, mut random) = (Fight::new(), Random::new(3));
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(a, b)| spot(a * 200.0, b * 200.0));
        fight.world.add_terrain_polyline(&corners, radius, TerrainFlags::LOOP).unwrap();
        assert!(!is_covered(&fight.world, HOME));
        (0..100).for_each(|_| _ = fight.spawn("chaser", HOME + random.direction() * 150.0));
        fight.watch(5.0, |fight| {
            for enemy in &fight.frame.enemies {
                let local = Vec2::new(
                    OUTWARD.dot(enemy.position - HOME),
                    OUTWARD.perp_dot(enemy.position - HOME),
                );
                assert!(local.abs().max_element() < 200.0 - radius);
                fight.world.knockback_enemy(enemy.id, random.direction() * 2000.0).unwrap();
            }
        });
    }
}

#[test]
fn low_terrain_of_every_form_stops_bodies_but_not_bullets() {
    let across = [Vec2::new(HOME.x + 60.0, -500.0), Vec2::new(HOME.x + 60.0, 500.0)];
    for (form, flags) in
        (0..3).flat_map(|form| [(form, TerrainFlags::LOW), (form, TerrainFlags::empty())])
    {
        let mut fight = Fight::new();
        let tile_size = Vec2::new(10.0, 500.0);
        let grid = TileGrid {
            origin: across[0],
            tile_size,
            columns: 1,
            rows: 2,
            flags,
            ..TileGrid::default()
        };
        match form {
            0 => fight.world.add_terrain_polyline(&across, 3.0, flags),
            1 => fight.world.add_terrain_box(across[0].with_y(0.0), tile_size, 0.0, flags),
            _ => fight.world.add_terrain_tiles(&grid, &[1, 1]),
        }
        .unwrap();
        let chaser = fight.spawn("chaser", HOME + Vec2::new(150.0, 80.0));
        fight.spawn("turret", HOME + Vec2::new(200.0, 0.0));
        fight.run(10.0);
        assert!(fight.enemy(chaser).position.x > across[0].x);
        assert_eq!(fight.hits.is_empty(), flags.is_empty(), "form {form}");
    }
}

#[test]
fn tiles_laid_over_a_crowd_leave_nobody_inside() {
    let (mut fight, mut random) = (Fight::new(), Random::new(4));
    let maze = Maze::new(5, 2, &mut random);
    let middle = Vec2::splat(8.0 * TILE);
    fight.ships[0].position = middle;
    (0..200).for_each(|_| {
        _ = fight.spawn("chaser", middle + random.direction() * random.between(0.0, 200.0))
    });
    fight.run(0.2);
    let id = fight.world.add_terrain_tiles(&maze.tiles(), &maze.solid).unwrap();
    fight.run(0.5);
    assert!(fight.frame.enemies.iter().all(|enemy| !maze.is_solid(enemy.position)));
    fight.world.remove_terrain(id).unwrap();
    fight.watch(10.0, kill_arrivals);
    assert_eq!(fight.frame.enemies, []);
}

#[test]
fn a_polygon_of_many_edges_covers_its_inside_alone() {
    // A comb: a spine along the x axis, and a tooth 10 wide and 300 long in every 20 pixels.
    const TEETH: u16 = 200;
    let teeth = (0..TEETH).map(|tooth| f32::from(tooth) * 20.0).flat_map(|x| {
        [(x, 300.0), (x + 10.0, 300.0), (x + 10.0, 0.0), (x + 20.0, 0.0)].map(Vec2::from)
    });
    let width = f32::from(TEETH) * 20.0;
    let comb: Vec<_> = teeth.chain([Vec2::new(width, -50.0), Vec2::new(0.0, -50.0)]).collect();
    let (mut world, mut random) = (Fight::new().world, Random::new(4));
    world.add_terrain_polygon(&comb).unwrap();
    // Another piece's edge must not count as a crossing.
    let fence = [Vec2::new(2015.25, 10.0), Vec2::new(2015.25, 290.0)];
    world.add_terrain_polyline(&fence, 0.0, TerrainFlags::empty()).unwrap();
    for round in 0..4000 {
        let x = random.between(-100.0, width + 100.0).floor() + 0.5;
        let y = random.between(-100.0, 400.0).floor() + 0.5;
        // Some are in a tooth and level with the corners between the teeth.
        let (x, y) = if round % 10 == 0 { ((x / 20.0).floor() * 20.0 + 5.0, 0.0) } else { (x, y) };
        let top = if x % 20.0 < 10.0 { 300.0 } else { 0.0 };
        let inside = (0.0..width).contains(&x) && (-50.0..top).contains(&y);
        assert_eq!(is_covered(&world, Vec2::new(x, y)), inside, "{x}, {y}");
    }
}
