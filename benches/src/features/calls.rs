//! The calls that are timed. Each leaves the fight much as it found it.

use std::ptr::{null, null_mut};

use enemy_ai::ffi::*;
use enemy_ai::*;

use super::game::Game;
use crate::scenes::host::fetch;
use crate::scenes::{Host, ok};

pub const SPRITES: InstanceFlags =
    InstanceFlags::COLOR.union(InstanceFlags::CUSTOM).union(InstanceFlags::UPRIGHT);
const SLANT: Vec2 = Vec2::new(0.8, 0.6);

/// A feature's name, how many calls one sample makes, and one call at a place.
type Feature = (&'static str, u32, fn(&mut Game, Vec2));

pub const FEATURES: &[Feature] = &[
    ("Update", 1, |game, _| game.update()),
    ("List the ids in a circle of radius 60", 50, |game, at| {
        game.query_ids(&Shape::circle(at, 60.0))
    }),
    ("Query that circle, nearest first", 50, |game, at| game.query(&Shape::circle(at, 60.0))),
    ("Query a cone 200 long", 50, |game, at| game.query(&Shape::cone(at, at + SLANT * 200.0, 0.3))),
    ("Query a ray 600 long", 50, |game, at| game.query(&Shape::sweep(at, at + SLANT * 600.0, 0.0))),
    ("Query a ray a million long", 5, |game, at| {
        game.query(&Shape::sweep(at - SLANT * 5e5, at + SLANT * 5e5, 0.0))
    }),
    ("List every id", 1, |game, _| game.query_ids(&Shape::everywhere())),
    ("Find the nearest 4", 50, Game::nearest),
    ("The same from 20,000 away", 2, |game, at| game.nearest(at - SLANT * 2e4)),
    ("Damage a circle of radius 60, with a key", 20, |game, at| _ = game.aura(at)),
    ("Damage everyone", 1, |game, _| {
        game.blast(&Shape::everywhere(), &Weapon { damage: 0.001, ..Weapon::default() });
    }),
    ("Damage a list of 100", 1, |game, _| {
        let list: [Damage; 100] = std::array::from_fn(|index| Damage {
            enemy: game.chosen[index],
            amount: 0.001,
            ..Damage::default()
        });
        ok(unsafe {
            ai_damage(game.world(), list.as_ptr(), 100, null(), null_mut(), 0, null_mut())
        });
    }),
    ("Sweep 500 piercing shots", 1, |game, _| _ = game.sweep()),
    ("Stun and slow 100", 1, |game, _| unsafe {
        ok(ai_stun(game.world(), game.chosen.as_ptr(), 100, 0.05));
        ok(ai_slow(game.world(), game.chosen.as_ptr(), 100, 0.5, 0.05));
    }),
    ("Clear the bullets in a circle", 10, |game, at| {
        let circle = Shape::circle(at, 60.0);
        ok(unsafe { ai_clear_bullets(game.world(), &circle, null_mut(), 0, null_mut()) });
    }),
    ("Query threats, 1 s ahead", 5, |game, at| {
        let query = ThreatQuery::new(at.clamp_length_max(200.0), 12.0, 1.0);
        let mut threats = [Threat::default(); 16];
        fetch(|found| unsafe {
            ai_query_threats(game.world(), &query, threats.as_mut_ptr(), 16, found)
        });
    }),
    ("Raycast 600", 50, |game, at| {
        let end = at + SLANT * 600.0;
        fetch(|out| unsafe { ai_raycast(game.world(), at.x, at.y, end.x, end.y, out) });
    }),
    ("Write all sprites", 1, |game, _| game.draw(SPRITES)),
    ("The same, Y-sorted", 1, |game, _| game.draw(SPRITES | InstanceFlags::Y_SORT)),
    ("Spawn one, query round it and despawn it", 1000, |game, at| unsafe {
        let id = fetch(|out| ai_spawn(game.world(), &Spawn::new(TypeId(1), at), 1, out));
        game.query_ids(&Shape::circle(at, 10.0));
        ok(ai_enemy_despawn(game.world(), id));
    }),
    ("Spawn a ring of 100 and despawn it", 1, |game, at| unsafe {
        let (world, spawn, ids) = (game.world(), Spawn::new(TypeId(1), at), game.ids.as_mut_ptr());
        let count = fetch(|count| ai_spawn_ring(world, &spawn, 100, 200.0, 400.0, ids, count));
        ok(ai_despawn(world, ids, count));
    }),
    ("Add and remove a rock", 10, |game, at| unsafe {
        let rock = fetch(|out| ai_terrain_add_circle(game.world(), at.x, at.y, 30.0, out));
        ok(ai_terrain_remove(game.world(), rock));
    }),
    ("Set a parameter", 1, |game, _| {
        ok(unsafe { ai_parameter_set(game.world(), c"charger.windup".as_ptr(), 3.2) })
    }),
    ("Load a roster of one type", 1, |game, _| {
        let text = "[types.bull]\nextends = 'charger'\nhp = 40";
        ok(unsafe { ai_roster_load(game.world(), text.as_ptr().cast(), text.len()) })
    }),
    ("Hash the state", 1, |game, _| _ = fetch(|out| unsafe { ai_state_hash(game.world(), out) })),
    ("Create a world", 1, |_, _| drop(Host::new(&WorldConfig::default()))),
    ("Enable navigation on 256 x 256 cells", 1, |game, _| {
        let (origin, cell_size) = (Vec2::splat(-2048.0), 16.0);
        let grid =
            NavigationGrid { origin, cell_size, columns: 256, rows: 256, ..Default::default() };
        ok(unsafe { ai_navigation_enable(game.world(), &grid) })
    }),
    ("Update with that navigation", 4, |game, _| game.update()),
];
