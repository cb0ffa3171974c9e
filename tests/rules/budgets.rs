//! Caps on how many enemies attack one ship at once.

use crate::support::*;

/// Three chargers and three snipers, all ready, round each of two ships.
fn surround(fight: &mut Fight) {
    fight.ships.push(ship_at(away(5000.0)));
    fight.define("extends='sniper';first_cooldown_min=0;first_cooldown_max=0");
    for centre in [HOME, away(5000.0)] {
        for (index, name) in ["charger", "custom"].repeat(3).into_iter().enumerate() {
            fight.spawn(name, centre + Vec2::from_angle(index as f32) * 200.0);
        }
    }
}

#[test]
fn caps_hold_for_each_ship_overall_and_by_behavior() {
    for (overall, chargers, bars, dots) in [(0, 0, 3, 3), (3, 0, 2, 1), (0, 1, 1, 3), (3, 1, 1, 2)]
    {
        let mut fight = Fight::new();
        let charger = fight.world.find_behavior("charger").unwrap();
        fight.world.set_attack_budget(None, overall).unwrap();
        fight.world.set_attack_budget(Some(charger), chargers).unwrap();
        surround(&mut fight);
        fight.watch(1.0, |fight| {
            for (ship, kind, count) in [0, 1].into_iter().flat_map(|ship| {
                [(ship, ForecastKind::CHARGER_BAR, bars), (ship, ForecastKind::SNIPER_DOT, dots)]
            }) {
                let shown = fight
                    .frame
                    .forecasts
                    .iter()
                    .filter(|shown| (shown.ship, shown.kind) == (ship, kind));
                assert_eq!(shown.count() as u32, count);
            }
            assert_eq!(fight.frame.counters.waiting_attackers, 2 * (6 - bars - dots));
        });
    }
}

#[test]
fn everybody_gets_a_turn_and_recovery_takes_no_place() {
    let mut fight = Fight::new();
    fight.world.set_attack_budget(None, 1).unwrap();
    fight.define("extends='turret';shots=1;windup=1;recovery=0.5;cooldown=0;separation=false");
    let ids = [100.0, 110.0, 120.0].map(|out| fight.spawn("custom", away(out)));
    fight.run(6.5);
    assert!(fight.events_of(EventKind::FIRED).iter().map(|shot| shot.enemy).eq(ids.repeat(2)));
}

#[test]
fn a_cap_on_one_behavior_holds_whichever_it_is() {
    for name in ["orb", "charger", "shooter", "gunner", "sniper"] {
        let mut fight = Fight::new();
        let behavior = fight.world.find_behavior(name).unwrap();
        fight.world.set_attack_budget(Some(behavior), 1).unwrap();
        fight.spawn_ready(name, "", away(90.0));
        fight.spawn("custom", away(-90.0));
        fight.tick();
        let counters = fight.frame.counters;
        assert_eq!((counters.attackers, counters.waiting_attackers), (1, 1), "{name}");
    }
}
