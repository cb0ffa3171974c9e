//! Whom a body's touch reaches.

use crate::support::*;

/// A wall of 4 pixels that the ship leans on.
fn sheltered() -> Fight {
    let mut fight = Fight::new();
    let ends = [-3000.0, 3000.0].map(|aside| spot(SHIP_RADIUS + 2.0, aside));
    fight.world.add_terrain_polyline(&ends, 2.0, TerrainFlags::empty()).unwrap();
    fight
}

fn throw_at_ship(fight: &mut Fight, name: &str) {
    let id = fight.spawn_with(name, away(60.0), |spawn| spawn.facing = INWARD);
    fight.world.knockback_enemy(id, INWARD * 1500.0).unwrap();
    fight.run(1.0);
}

#[test]
fn a_crowd_that_presses_on_a_wall_does_not_hurt_through_it() {
    let mut fight = sheltered();
    for index in 0..600_u16 {
        let place =
            spot(100.0 + f32::from(index % 30) * 16.0, f32::from(index / 30) * 16.0 - 160.0);
        fight.spawn_with("chaser", place, |spawn| {
            spawn.size_scale = if index % 4 == 0 { 3.0 } else { 1.0 }
        });
    }
    fight.run(15.0);
    assert_eq!(fight.hits.len(), 0);
    // A ship that leans through the wall is within reach.
    fight.ships[0].position = away(12.0);
    fight.run(1.0);
    assert!(!fight.hits.is_empty());
}

#[test]
fn a_thrown_body_does_not_hurt_through_a_wall_that_stops_it() {
    for (name, hits) in [("chaser", 0), ("racer", 1)] {
        let mut fight = sheltered();
        throw_at_ship(&mut fight, name);
        assert_eq!(fight.hits.len(), hits, "{name}");
    }
}

#[test]
fn a_body_on_two_ships_hurts_the_nearer() {
    for nearer in 0..2 {
        let mut fight = Fight::new();
        let ship = |index| Ship {
            flags: ShipFlags::INTANGIBLE,
            ..ship_at(away(if index == nearer { 5.0 } else { -10.0 }))
        };
        fight.ships = vec![ship(0), ship(1)];
        fight.spawn("chaser", HOME);
        fight.tick();
        assert_eq!(only(&fight.hits).ship, nearer);
    }
}
