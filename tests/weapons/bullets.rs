//! Finding, clearing and reflecting bullets.

use crate::brute::*;
use crate::support::*;

#[test]
fn bullets_are_found_cleared_and_reflected_where_they_are_drawn() {
    for mut horde in Horde::each() {
        horde.fight.define(
            "extends='turret';attacks=['ring'];range=5000;smart_range=1e7;cooldown=0.1;hp=1e9",
        );
        for _ in 0..60 {
            let at = horde.point();
            horde.fight.spawn("custom", at);
        }
        horde.fight.run(3.0);
        let mut totals = [0; 3];
        for round in 0..300 {
            horde.fight.update(horde.random.between(0.0, 0.1));
            let (shape, before) = (horde.shape(), horde.fight.frame.bullets.clone());
            let world = &mut horde.fight.world;
            let got = listed(|out| match round % 3 {
                0 => world.query_bullets(&shape, out),
                1 => world.clear_bullets(&shape, out),
                _ => world.reflect_bullets(&shape, &Reflection::default(), out),
            });
            assert!(got.iter().all(|bullet| before.contains(bullet)));
            let open = before
                .iter()
                .filter(|b| round % 3 == 0 || !b.flags.contains(BulletFlags::REFLECTED));
            horde.same_set(
                &shape,
                open.map(|b| (b.id, b.position, b.radius)),
                got.iter().map(|b| b.id),
            );
            totals[round % 3] += got.len();

            horde.fight.update(0.0);
            let after = &horde.fight.frame.bullets;
            assert_eq!(after.len(), before.len() - if round % 3 == 1 { got.len() } else { 0 });
            for bullet in after {
                if round % 3 != 0 && got.iter().any(|got| got.id == bullet.id) {
                    assert!(round % 3 == 2 && bullet.flags.contains(BulletFlags::REFLECTED));
                } else {
                    assert!(before.contains(bullet));
                }
            }
        }
        assert!(totals.iter().all(|&total| total > 500), "{totals:?}");
    }
}

/// A turret 200 away has fired one bullet of 10 damage, which is now 60 from the ship.
fn under_fire(keys: &str) -> (Fight, EnemyId) {
    let mut fight = Fight::new();
    let keys = format!("shots=1;scatter=0;sideways=0;damage=10;cooldown=100;{keys}");
    let turret = fight.spawn_ready("turret", &keys, away(200.0));
    fight.until(|fight| fight.frame.bullets.iter().any(|b| b.position.distance(HOME) < 60.0));
    (fight, turret)
}

fn reflect(fight: &mut Fight, reflection: Reflection) -> Bullet {
    only(&listed(|out| fight.world.reflect_bullets(&Shape::circle(HOME, 70.0), &reflection, out)))
}

fn threats(fight: &Fight, at: Vec2) -> usize {
    fight.world.query_threats(&ThreatQuery::new(at, SHIP_RADIUS, 5.0), &mut []).unwrap()
}

#[test]
fn a_reflected_bullet_hurts_its_source_and_is_no_threat() {
    let (mut fight, turret) = under_fire("");
    assert_eq!(threats(&fight, HOME), 1);
    let reflection =
        Reflection { credit: 5, damage_scale: 3.0, speed_scale: 2.0, ..Reflection::default() };
    let bullet = reflect(&mut fight, reflection);
    fight.ships[0].position = away(120.0);
    assert_eq!(threats(&fight, HOME) + threats(&fight, away(120.0)), 0);
    fight.tick();
    near(only(&fight.frame.bullets).velocity, bullet.velocity * -2.0, 0.5);
    fight.until(|fight| fight.frame.bullets.is_empty());
    let event = only(&fight.events_of(EventKind::DAMAGED));
    assert_eq!((event.enemy, event.value, event.credit), (turret, 30.0, 5));
    assert_eq!(fight.hits, []);
}

#[test]
fn a_reflected_bullet_stops_at_the_first_targetable_enemy_or_wall() {
    for (speed_scale, walled) in [(1.0, false), (100.0, false), (1.0, true), (100.0, true)] {
        let (mut fight, _) = under_fire("");
        let [ghost, first, _] =
            [40.0, 90.0, 120.0].map(|aside| fight.spawn("turret", spot(58.0, aside)));
        fight.world.stun(&[ghost, first], 60.0).unwrap();
        fight.world.set_targetable(&[ghost], false).unwrap();
        if walled {
            let wall = [spot(30.0, 60.0), spot(90.0, 60.0)];
            fight.world.add_terrain_polyline(&wall, 0.0, TerrainFlags::empty()).unwrap();
        }
        let id = reflect(
            &mut fight,
            Reflection { direction: OUTWARD.perp(), speed_scale, ..Reflection::default() },
        )
        .id;
        fight.until(|fight| fight.frame.bullets.iter().all(|bullet| bullet.id != id));
        let hurt: Vec<_> = fight.events_of(EventKind::DAMAGED).iter().map(|e| e.enemy).collect();
        assert_eq!(hurt, if walled { vec![] } else { vec![first] });
    }
}

#[test]
fn a_bullet_whose_source_is_gone_goes_straight_back_and_ends() {
    let (mut fight, turret) = under_fire("");
    fight.world.despawn(&[turret]).unwrap();
    let bullet = reflect(&mut fight, Reflection::default());
    fight.tick();
    near(only(&fight.frame.bullets).velocity, -bullet.velocity, 0.5);
    assert!(fight.until(|fight| fight.frame.bullets.is_empty()) > 0.2);
}
