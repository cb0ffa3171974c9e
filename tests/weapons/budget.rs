//! The cap on simultaneous attackers.

use std::collections::BTreeMap;

use crate::support::*;

/// Rooted enemies on rings round a ship, all in range and ready at once.
fn surround(fight: &mut Fight, name: &str, count: u32, ship: usize) -> TypeId {
    let keys = "speed=0;first_cooldown_min=0;first_cooldown_max=0;separation=0".replace(';', "\n");
    fight.world.load_roster(format!("[types.{name}]\n{keys}")).unwrap();
    let spawn = Spawn::new(fight.world.find_type(name).unwrap(), fight.ships[ship].position);
    assert_eq!(fight.world.spawn_ring(&spawn, count, 70.0, 90.0, &mut []), Ok(count as usize));
    spawn.type_id
}

fn attackers(fight: &Fight, ship: u32, kind: Option<TypeId>) -> usize {
    let own = |f: &&Forecast| f.ship == ship && kind.is_none_or(|kind| kind == f.type_id);
    fight.frame.forecasts.iter().filter(own).count()
}

#[test]
fn eighty_gunners_take_turns_with_the_longest_waiter_first() {
    let mut fight = Fight::new();
    surround(&mut fight, "gunner", 80, 0);
    fight.world.set_attack_budget(None, 4).unwrap();
    fight.tick();
    assert_eq!((fight.frame.counters.attackers, fight.frame.counters.waiting_attackers), (4, 76));
    let mut full = 0;
    fight.watch(100.0, |fight| {
        assert!(attackers(fight, 0, None) <= 4);
        full += usize::from(attackers(fight, 0, None) == 4);
    });
    assert!(full > 5800, "a free place is taken at once");

    // All cool down alike, so the longest waiter is the one whose last turn is the oldest.
    let mut last_turn: BTreeMap<_, _> = fight.frame.enemies.iter().map(|e| (e.id, 0)).collect();
    let turns = fight.events_of(EventKind::PHASE).into_iter().filter(|e| e.phase == Phase::WINDUP);
    for turn in turns {
        assert_eq!(last_turn[&turn.enemy], *last_turn.values().min().unwrap());
        last_turn.insert(turn.enemy, turn.tick);
    }
    assert!(fight.windups().len() > 160);

    fight.world.set_attack_budget(None, 0).unwrap();
    fight.run(0.1);
    assert!(attackers(&fight, 0, None) > 60);
}

#[test]
fn caps_hold_per_behavior_and_per_ship() {
    let mut fight = Fight::new();
    fight.ships.push(ship_at(away(2000.0)));
    let [gunner, _] = [0, 1].map(|ship| surround(&mut fight, "gunner", 40, ship));
    let [field, _] = [0, 1].map(|ship| surround(&mut fight, "field", 10, ship));
    fight.world.set_attack_budget(None, 5).unwrap();
    fight.world.set_attack_budget(fight.world.find_behavior("gunner").ok(), 2).unwrap();
    let mut most = [[0; 3]; 2];
    fight.watch(40.0, |fight| {
        for (ship, most) in (0..).zip(&mut most) {
            let now = [None, Some(gunner), Some(field)].map(|kind| attackers(fight, ship, kind));
            *most = std::array::from_fn(|n| most[n].max(now[n]));
        }
    });
    for [all, gunners, fields] in most {
        assert!((all, gunners) == (5, 2) && fields >= 3, "{most:?}");
    }
}

#[test]
fn a_death_or_stun_frees_its_place() {
    let mut fight = Fight::new();
    surround(&mut fight, "gunner", 5, 0);
    fight.world.set_attack_budget(None, 1).unwrap();
    fight.tick();
    for stun in [false, true] {
        let id = fight.forecast().source;
        if stun { fight.world.stun(&[id], 5.0) } else { fight.world.damage_enemy(id, 99.0) }
            .unwrap();
        fight.tick();
        assert_ne!(fight.forecast().source, id);
    }
}
