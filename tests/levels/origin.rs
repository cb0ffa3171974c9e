//! After the origin moves, the fight goes on the same.

use crate::support::*;

const SHIFT: Vec2 = Vec2::new(1234.5, -777.0);

fn scene(name: &str, keys: &str) -> Fight {
    let mut fight = Fight::new();
    fight.wall(-40.0, 10.0, 30.0);
    fight.wall(260.0, 10.0, 60.0);
    let (origin, cell_size) = (Vec2::splat(-500.0), 25.0);
    let grid = NavigationGrid { origin, cell_size, columns: 40, rows: 40, ..Default::default() };
    fight.world.enable_navigation(&grid).unwrap();
    let lane = fight.world.add_lane(&[away(200.0), spot(0.0, 5.0), spot(0.0, 4000.0)]).unwrap();
    fight.define(&format!("extends='{name}';{keys}"));
    let start = if name == "chaser" {
        spot(400.0, 20.0)
    } else {
        away(if keys.is_empty() { 200.0 } else { 100.0 })
    };
    fight.spawn_with("custom", start, |spawn| spawn.lane = lane);
    fight
}

/// Every point in a frame.
fn points(frame: &Frame) -> Vec<Vec2> {
    let enemies = frame.enemies.iter().map(|enemy| enemy.position);
    let forecasts = frame.forecasts.iter().flat_map(|f| [f.start, f.end, f.origin]);
    let events = frame.events.iter().flat_map(|event| [event.position, event.end]);
    let (bullets, hits) =
        (frame.bullets.iter().map(|b| b.position), frame.hits.iter().map(|h| h.position));
    enemies.chain(forecasts).chain(events).chain(bullets).chain(hits).collect()
}

#[test]
fn every_behavior_and_attack_goes_on_the_same() {
    let names = ["chaser", "orb", "charger", "shooter", "mortar", "gunner", "sniper", "racer"];
    let attacks = ["cone", "shockwave", "beam", "barrage", "spiral", "zone"]
        .map(|a| ("turret", format!("attacks=['{a}']")));
    for (name, keys) in names.map(|name| (name, String::new())).into_iter().chain(attacks) {
        let [mut fixed, mut moved] = [0; 2].map(|_| scene(name, &keys));
        let mut origin = Vec2::ZERO;
        for update in 0..1000 {
            // Rounding grows as the fight goes on, so it ends a second after the first hit.
            if fixed.hits.first().is_some_and(|hit| fixed.frame.tick > hit.tick + 60) {
                break;
            }
            if update % 37 == 0 {
                let shift = if origin == Vec2::ZERO { SHIFT } else { -SHIFT };
                moved.world.shift_origin(shift).unwrap();
                origin += shift;
                moved.ships[0].position = HOME - origin;
            }
            for fight in [&mut fixed, &mut moved] {
                fight.update(if update % 74 == 0 { 0.0 } else { 0.015 });
            }
            let (expected, actual) = (points(&fixed.frame), points(&moved.frame));
            assert_eq!(expected.len(), actual.len(), "{name} {keys} at {update}");
            for (expected, actual) in expected.into_iter().zip(actual) {
                let gap = expected.distance(actual + origin);
                assert!(gap < 0.5, "{name} {keys} is {gap} off at {update}");
            }
        }
        assert!(!moved.hits.is_empty(), "{name} {keys}");
    }
}

#[test]
fn queries_and_rays_see_the_new_origin_at_once() {
    let mut fight = Fight::new();
    let id = fight.spawn("chaser", away(300.0));
    fight.wall(100.0, 10.0, 30.0);
    fight.run(0.1);
    fight.world.shift_origin(SHIFT).unwrap();
    let mut ids = [EnemyId(0)];
    assert_eq!((fight.world.query_circle(away(295.0) - SHIFT, 5.0, &mut ids), ids), (Ok(1), [id]));
    near(fight.world.raycast(HOME - SHIFT, away(200.0) - SHIFT).unwrap().fraction, 0.5, 1e-3);
}
