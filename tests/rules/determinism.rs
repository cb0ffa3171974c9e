//! The same calls play the same fight.

use crate::horde::{any_spawn, level, pick, place};
use crate::support::*;

/// Plays a crowded fight whose inputs change six times a second, where every host rate has a frame.
fn play(
    seed: u64,
    tick_rate: u32,
    host_rate: u32,
    simd: SimdLevel,
) -> (Vec<u64>, Vec<Hit>, Vec<Event>) {
    let (mut fight, mut random) = (Fight::new(), Random::new(1));
    fight.world = level(&WorldConfig { seed, tick_rate, ..WorldConfig::default() }, &mut random);
    fight.world.set_simd_level(simd);
    fight.ships = vec![ship_at(HOME), ship_at(-HOME)];
    let mut hashes = vec![];
    for sixth in 0..30 {
        let spawns: Vec<_> = (0..if sixth == 0 { 300 } else { 3 })
            .map(|_| any_spawn(&fight.world, &mut random))
            .collect();
        let mut ids = vec![EnemyId(0); spawns.len()];
        fight.world.spawn(&spawns, &mut ids).unwrap();
        ids.extend(fight.frame.enemies.iter().map(|enemy| enemy.id));
        fight.world.damage_enemy(pick(&mut random, &ids), 1e3).unwrap();
        fight.world.stun_enemy(pick(&mut random, &ids), 0.4).unwrap();
        fight.world.knockback_enemy(pick(&mut random, &ids), place(&mut random)).unwrap();
        fight.ships[sixth % 2].position += random.direction() * 15.0;
        (0..host_rate / 6).for_each(|_| fight.update(1.0 / host_rate as f32));
        if sixth % 10 == 9 {
            hashes.push(fight.world.state_hash());
        }
    }
    assert!(fight.hits.len() > 100);
    (hashes, fight.hits, fight.events)
}

#[test]
fn at_any_host_rate() {
    let simd = SimdLevel::available().pop().unwrap();
    let [slow, usual, fast] = [30, 60, 144].map(|host_rate| play(7, 60, host_rate, simd));
    assert!(slow == usual && fast == usual);
    assert_ne!(play(8, 60, 60, simd).0, usual.0, "another seed plays another fight");
}

#[test]
fn at_every_simd_level() {
    let levels = SimdLevel::available();
    let first = play(7, 30, 30, levels[0]);
    for &simd in &levels[1..] {
        assert!(
            play(7, 30, 30, simd) == first,
            "{} differs from {}",
            simd.name(),
            levels[0].name()
        );
    }
}
