//! With no memory left, attacks wait and no damage is lost.

use crate::allocator::{CAP, IN_USE};
use crate::support::*;

fn starved_tick(fight: &mut Fight) {
    // A frame trades buffers with the world, so it takes two calls to size them all.
    (0..2).for_each(|_| fight.update(0.0));
    CAP.set(IN_USE.get());
    let result = fight.world.step(&fight.ships, &mut fight.frame);
    CAP.set(isize::MAX);
    result.unwrap();
}

#[test]
fn an_attack_waits_for_the_memory_of_its_shells_or_bullets() {
    for (name, keys) in [("mortar", "shells=200"), ("turret", "shots=1000")] {
        let mut fight = Fight::new();
        // This one leaves room for more attacks, so that only what they fire lacks it.
        fight.spawn("charger", away(-200.0));
        fight.tick();
        let id = fight.spawn_ready(name, keys, away(100.0));
        starved_tick(&mut fight);
        let waiting = fight.frame.counters.waiting_attackers;
        assert_eq!((fight.enemy(id).phase, waiting), (Phase::APPROACH, 1), "{name}");
        fight.tick();
        assert_eq!(fight.enemy(id).phase, Phase::WINDUP);
    }
}

#[test]
fn hits_that_do_not_fit_join_an_earlier_one_on_the_same_ship() {
    let mut fight = Fight::new();
    fight.ships.extend([ship_at(away(200.0)), ship_at(away(5000.0))]);
    let keys = "attacks=['shockwave'];windup=1;active_time=0;damage=3;separation=false";
    fight.spawn_ready("turret", keys, away(100.0));
    for _ in 1..300 {
        fight.spawn("custom", away(100.0));
    }
    // The last ship is first hit when there is no more room.
    fight.spawn("custom", away(5100.0));
    fight.run(1.0);
    starved_tick(&mut fight);
    let hits = &fight.frame.hits;
    let damage = [0, 1, 2]
        .map(|ship| hits.iter().filter(|hit| hit.ship == ship).map(|hit| hit.damage).sum::<f32>());
    assert_eq!(damage, [900.0, 900.0, 3.0]);
    assert!(hits.len() < 601, "memory did run out");
}
