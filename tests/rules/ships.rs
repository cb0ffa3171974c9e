//! Several ships, and their flags.

use crate::support::*;

#[test]
fn an_enemy_hunts_the_nearest_and_keeps_it_through_an_attack() {
    let mut fight = Fight::new();
    fight.ships = vec![ship_at(away(-5000.0)); 32];
    fight.ships[31].position = HOME;
    let id = fight.spawn_ready("sniper", "", away(200.0));
    fight.tick();
    fight.ships[4].position = spot(200.0, 150.0);
    fight.run(2.0);
    assert_eq!((fight.forecast().ship, fight.forecast().start), (31, HOME));
    fight.until_phase(id, Phase::APPROACH);
    fight.until_phase(id, Phase::WINDUP);
    assert_eq!((only(&fight.hits).ship, fight.forecast().ship), (31, 4));
}

#[test]
fn if_its_ship_goes_the_attack_finishes_on_the_last_position() {
    for hidden in [false, true] {
        let mut fight = Fight::new();
        fight.ships.insert(0, ship_at(spot(200.0, 250.0)));
        let id = fight.spawn_ready("sniper", "", away(200.0));
        fight.run(1.0);
        fight.ships[1] = Ship { flags: ShipFlags::HIDDEN, ..ship_at(away(100.0)) };
        fight.ships.truncate(1 + usize::from(hidden));
        fight.until_phase(id, Phase::APPROACH);
        assert_eq!(only(&fight.events_of(EventKind::FIRED)).end, HOME);
        fight.until_phase(id, Phase::WINDUP);
        assert!(fight.hits.is_empty() && fight.forecast().ship == 0);
    }
}

#[test]
fn with_none_to_hunt_enemies_rest_under_idle_friction() {
    for hidden in [false, true] {
        let mut fight = Fight::new();
        let id = fight.spawn("chaser", away(300.0));
        fight.run(1.0);
        fight.ships[0].flags = ShipFlags::HIDDEN;
        fight.ships.truncate(usize::from(hidden));
        let charger = fight.spawn("charger", away(-100.0));
        fight.spawn_ready("racer", "attacks=['fan'];speed=0", away(100.0));
        fight.run(1.0);
        near(fight.enemy(id).velocity, INWARD * 7.0, 0.35);
        assert!(fight.windups().is_empty());
        assert_eq!(
            (fight.enemy(charger).position, fight.enemy(charger).facing),
            (away(-100.0), Vec2::X)
        );
        fight.ships = vec![ship_at(HOME)];
        fight.run(0.5);
        assert_eq!(fight.windups().len(), 2);
    }
}

#[test]
fn a_shooter_swims_on_through_an_attack_on_a_ship_that_has_gone() {
    let mut fight = Fight::new();
    let id = fight.spawn_ready("shooter", "", away(130.0));
    fight.tick();
    fight.ships.clear();
    fight.run(1.3);
    assert!(fight.enemy(id).velocity.length() > 80.0);
}

#[test]
fn an_invulnerable_ship_is_hunted_and_solid_but_never_hit() {
    let mut fight = Fight::new();
    fight.ships[0].flags = ShipFlags::INVULNERABLE;
    let names = ["orb", "charger", "shooter", "mortar", "gunner", "field", "sniper", "chaser"];
    let ids = (0..)
        .zip(names)
        .map(|(at, name)| fight.spawn(name, HOME + Vec2::from_angle(at as f32) * 60.0));
    let chaser = ids.last().unwrap();
    fight.run(14.0);
    assert!(fight.hits.is_empty() && fight.windups().len() > 10);
    assert!(fight.distance(chaser) > 19.9);
}

#[test]
fn bullets_pass_an_invulnerable_or_hidden_ship() {
    for flags in [ShipFlags::INVULNERABLE, ShipFlags::HIDDEN] {
        let mut fight = Fight::new();
        fight.spawn_ready("sniper", "", away(200.0));
        fight.tick();
        fight.ships.push(Ship { flags, ..ship_at(away(100.0)) });
        fight.run(3.0);
        assert_eq!(only(&fight.hits).ship, 0);
    }
}

#[test]
fn an_intangible_ship_is_hit_but_not_solid_and_a_hidden_one_is_neither() {
    let mut fight = Fight::new();
    fight.ships[0].flags = ShipFlags::INTANGIBLE;
    fight.ships.push(Ship { flags: ShipFlags::HIDDEN, ..ship_at(away(60.0)) });
    let id = fight.spawn("chaser", away(100.0));
    fight.run(2.5);
    assert!(fight.distance(id) < 3.0);
    assert!(fight.hits.len() > 3 && fight.hits.iter().all(|hit| hit.ship == 0));
}

#[test]
fn an_enemy_right_on_the_ship_attacks_along_its_facing() {
    let mut fight = Fight::new();
    fight.spawn_with("charger", HOME, |spawn| spawn.facing = INWARD);
    fight.run(3.3);
    near(fight.forecast().end, away(-300.0), 1e-3);
    near(only(&fight.hits).direction, INWARD, 1e-5);
}
