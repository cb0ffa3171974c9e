//! The fights that the calls are timed in.

use std::ptr::null_mut;

use enemy_ai::ffi::*;
use enemy_ai::*;

use super::game::Game;
use crate::race::ready;
use crate::scenes::{BARE_TYPES, Cast, Density, Scene, Setup, ok};

/// The enemies in each of the awkward fights.
const COUNT: usize = 10_000;

/// The packed mixed scene.
pub fn piled_up(count: usize) -> Game {
    let setup = Setup { seed: 7, ..Setup::new(Cast::Mixed, Density::Packed, count) };
    Game::new(ready(setup), vec![Vec2::ZERO])
}

/// Streets three tiles wide between blocks, with navigation.
pub fn corridors() -> Game {
    const SIDE: u32 = 128;
    let game = empty(11, 1500.0, &[Vec2::ZERO]);
    let (origin, columns, rows) = (Vec2::splat(-2048.0), SIDE, SIDE);
    let is_block = |tile: u32| tile % SIDE % 12 >= 3 && tile / SIDE % 6 >= 3;
    let solid: Vec<u8> = (0..SIDE * SIDE).map(|tile| is_block(tile).into()).collect();
    let tiles =
        TileGrid { origin, tile_size: Vec2::splat(32.0), columns, rows, ..Default::default() };
    let cells = NavigationGrid { origin, cell_size: 32.0, columns, rows, ..Default::default() };
    ok(unsafe { ai_terrain_add_tiles(game.world(), &tiles, solid.as_ptr(), null_mut()) });
    ok(unsafe { ai_navigation_enable(game.world(), &cells) });
    populated(game, &BARE_TYPES)
}

/// Each has a quarter of the horde, 50,000 pixels from the next.
pub fn four_ships() -> Game {
    let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| corner * 50_000.0);
    populated(empty(12, 500.0, &corners), &BARE_TYPES)
}

pub fn boulder_field() -> Game {
    let mut game = empty(13, 4000.0, &[Vec2::ZERO]);
    for index in 0..20_000 {
        let (at, radius) = (game.anywhere(), 4.0 + (index % 9) as f32);
        ok(unsafe { ai_terrain_add_circle(game.world(), at.x, at.y, radius, null_mut()) });
    }
    populated(game, &BARE_TYPES)
}

/// Twenty bodies of radius 140 among bodies of radius 2.5.
pub fn bosses_among_wisps() -> Game {
    let mut game = empty(14, 1000.0, &[Vec2::ZERO]);
    let brute = game.scene.host.find("brute");
    for _ in 0..20 {
        let boss = Spawn { size_scale: 10.0, hp_scale: 1e4, ..Spawn::new(brute, game.anywhere()) };
        game.scene.host.spawn(&[boss]);
    }
    game.scene.setup.count -= 20;
    populated(game, &["wisp"])
}

fn empty(seed: u64, ground: f32, centres: &[Vec2]) -> Game {
    let mut scene = Scene::new(Setup { seed, ..Setup::new(Cast::Walkers, Density::Packed, 0) });
    (scene.ground, scene.setup.count) = (ground, COUNT);
    Game::new(scene, centres.to_vec())
}

/// With its horde, after five seconds.
fn populated(mut game: Game, names: &[&str]) -> Game {
    for name in names.iter().cycle().take(game.scene.setup.count) {
        let spawn = Spawn::new(game.scene.host.find(name), game.anywhere());
        game.scene.host.spawn(&[spawn]);
    }
    (0..300).for_each(|_| game.update());
    game
}
