//! Odd scenes, made from the ordinary ones.

#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "every pointer is to a live world, a local or a whole Vec"
)]

use std::ptr::null_mut;

use enemy_ai::ffi::*;
use enemy_ai::*;

use crate::scenes::{Cast, Density, Scene, Setup, ok};

pub const TILE: f32 = 32.0;
/// The side of a square map round the origin.
const MAP: f32 = 8192.0;
/// No walls are this near the origin, where the ship circles.
const CLEARING: f32 = 280.0;

pub fn with_chasers(mut scene: Scene, position: Vec2, count: usize) -> Scene {
    scene.host.spawn(&vec![Spawn::new(scene.host.find("chaser"), position); count]);
    scene
}

pub fn with_navigation(scene: Scene, cell_size: f32) -> Scene {
    let (origin, cells) = (Vec2::splat(-MAP / 2.0), (MAP / cell_size) as u32);
    let grid =
        NavigationGrid { origin, cell_size, columns: cells, rows: cells, ..Default::default() };
    ok(unsafe { ai_navigation_enable(scene.host.world, &grid) });
    scene
}

pub fn all_smart(scene: Scene) -> Scene {
    let knobs = Knobs { smart_range_scale: 100.0, early_game_duration: 0.0, ..Knobs::default() };
    ok(unsafe { ai_knobs_set(scene.host.world, &knobs) });
    scene
}

/// Corridors three tiles wide run from side to side, and a fifth of each wall is doors.
pub fn with_corridors(scene: Scene) -> Scene {
    let (origin, side) = (Vec2::splat(-MAP / 2.0), (MAP / TILE) as u32);
    let (mut random, mut door) = (Random::new(scene.setup.seed), false);
    let solid: Vec<u8> = (0..side * side)
        .map(|tile| {
            let (column, row) = (tile % side, tile / side);
            if column % 2 == 0 {
                door = random.fraction() < 0.2;
            }
            let place = origin + Vec2::new(column as f32, row as f32) * TILE;
            u8::from(row % 4 == 0 && !door && place.length() > CLEARING)
        })
        .collect();
    let tile_size = Vec2::splat(TILE);
    let grid = TileGrid { origin, tile_size, columns: side, rows: side, ..Default::default() };
    ok(unsafe { ai_terrain_add_tiles(scene.host.world, &grid, solid.as_ptr(), null_mut()) });
    with_navigation(scene, TILE)
}

/// Small rocks, crates and fences all over the map.
pub fn with_clutter(scene: Scene, pieces: usize) -> Scene {
    let (world, mut random) = (scene.host.world, Random::new(scene.setup.seed));
    for piece in 0..pieces {
        let at = Vec2::from([(); 2].map(|()| random.between(-MAP / 2.0, MAP / 2.0)));
        let (size, flags) = (random.between(4.0, 12.0), TerrainFlags::empty());
        ok(match piece % 3 {
            0 => unsafe { ai_terrain_add_circle(world, at.x, at.y, size, null_mut()) },
            1 => unsafe {
                let angle = random.between(0.0, 3.0);
                ai_terrain_add_box(world, at.x, at.y, size, size, angle, flags, null_mut())
            },
            _ => unsafe {
                let ends = [at, at + random.direction() * 3.0 * size];
                ai_terrain_add_polyline(world, ends.as_ptr(), 2, 2.0, flags, null_mut())
            },
        });
    }
    scene
}

/// Wisps in place of the cast, and some of the starter roster's boss, with radii of 44 to 198.
pub fn wisps(setup: Setup, bosses: usize) -> Scene {
    let (mut scene, mut spawns) = Scene::unpeopled(setup);
    load_roster(&scene, include_str!("../../../examples/starter_roster.toml"));
    let [wisp, boss] = ["wisp", "warden"].map(|name| scene.host.find(name));
    let mut random = Random::new(setup.seed);
    for (index, spawn) in spawns.iter_mut().enumerate() {
        *spawn = if index < bosses {
            Spawn { size_scale: random.between(1.0, 4.5), ..Spawn::new(boss, spawn.position) }
        } else {
            Spawn::new(wisp, spawn.position)
        };
    }
    scene.host.spawn(&spawns);
    scene
}

/// Turrets fire a thousand slow, bouncing bullets each, and are then removed.
pub fn bullet_storm() -> Scene {
    const ROSTER: &str = "[types.fountain]\nextends = 'turret'\nrange = 5000\ncooldown = 0\narms = 100\nshots = 10\nspread = 360\nspin = 1\nbullet_speed = 40\nbullet_range = 2000\nbounces = 100\nrecovery = 60";
    let (mut scene, _) = Scene::unpeopled(Setup::new(Cast::Mixed, Density::Sparse, 10_000));
    scene.setup.count = 0;
    load_roster(&scene, ROSTER);
    let fountain = scene.host.find("fountain");
    while scene.host.frame().bullet_count < 100_000 {
        let spawns: Vec<Spawn> = (0..10).map(|_| Spawn::new(fountain, scene.anywhere())).collect();
        scene.host.spawn(&spawns);
        scene.play(2.2);
        ok(unsafe { ai_despawn_beyond(scene.host.world, 0.0, null_mut()) });
    }
    scene
}

fn load_roster(scene: &Scene, text: &str) {
    ok(unsafe { ai_roster_load(scene.host.world, text.as_ptr().cast(), text.len()) });
}
