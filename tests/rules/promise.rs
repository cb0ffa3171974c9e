//! "No hit without a warning", over random fights.

use crate::horde::{any_spawn, level, pick, place};
use crate::support::*;
use crate::witness::Witness;

/// Does what a host may do between two frames, at rates per second.
fn meddle(fight: &mut Fight, witness: &mut Witness, random: &mut Random, dt: f32) {
    let often = |random: &mut Random, rate: f32| random.chance(rate * dt);
    if fight.frame.enemies.len() < 30 {
        let spawn =
            Spawn { size_scale: random.between(0.5, 2.0), ..any_spawn(&fight.world, random) };
        fight.world.spawn_one(&spawn).unwrap();
    }
    if !fight.frame.enemies.is_empty() && often(random, 6.0) {
        let Enemy { id, type_id, .. } = pick(random, &fight.frame.enemies);
        let (name, action) =
            (fight.world.enemy_type(type_id).unwrap().name.to_string(), random.fraction());
        match action {
            ..0.15 => fight.world.damage_enemy(id, 1e6),
            ..0.25 => fight.world.despawn_enemy(id),
            ..0.3 => fight.world.teleport(&[id], &[place(random)]),
            ..0.45 => fight.world.stun_enemy(id, random.between(0.01, 1.0)),
            ..0.55 => fight.world.slow(&[id], random.fraction(), 1.0),
            ..0.92 => fight.world.knockback_enemy(id, place(random) * 2.0),
            _ => {
                // Not every type has every key.
                let keys = [
                    ("windup", 0.3),
                    ("windup", 0.3),
                    ("windup", 2.0),
                    ("fuse", 0.3),
                    ("blast_radius", 90.0),
                    ("radius", 25.0),
                ];
                let (key, value) = pick(random, &keys);
                let result = fight.world.set_parameter(&format!("{name}.{key}"), value);
                result.or_else(|error| {
                    if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) }
                })
            }
        }
        .unwrap();
        if action < 0.45 {
            witness.cancel(id);
        }
    }
    if often(random, 0.5) {
        fight.world.set_attack_budget(None, pick(random, &[0, 0, 0, 6])).unwrap();
        fight.knobs(|knobs| {
            (knobs.attack_speed, knobs.speed_scale) =
                (random.between(0.5, 4.0), random.between(0.0, 3.0));
            (knobs.mortar_interval, knobs.smart_range_scale) =
                (random.fraction(), random.between(0.5, 2.0));
        });
    }
    if often(random, 0.5) {
        fight.world.add_terrain_circle(place(random), random.between(1.0, 25.0)).unwrap();
    }
    if often(random, 0.5) {
        let count = pick(random, &[0, 1, 2, 2, 3, 3, 3]);
        fight
            .ships
            .resize_with(count, || Ship::new(place(random) * 0.4, random.between(0.0, 20.0)));
    }
    for ship in &mut fight.ships {
        if often(random, 1.0) {
            ship.velocity = (place(random) * 0.4 - ship.position) * pick(random, &[0.0, 0.3, 1.0]);
            ship.flags = ShipFlags::from_bits_retain(pick(random, &[0, 0, 0, 0, 0, 1, 2, 4]));
        }
        ship.position += ship.velocity * dt;
    }
}

fn play(seed: u64) -> Witness {
    let (mut fight, mut witness, mut random) =
        (Fight::new(), Witness::default(), Random::new(seed));
    let (tick_rate, max_bullets) =
        (pick(&mut random, &[30, 60, 60, 144]), pick(&mut random, &[0, 0, 100]));
    fight.world =
        level(&WorldConfig { seed, tick_rate, max_bullets, ..WorldConfig::default() }, &mut random);
    let (lockstep, longest) = (seed.is_multiple_of(2), pick(&mut random, &[0.014, 0.04, 0.1]));
    while fight.between(0, fight.frame.tick) < 15.0 {
        let dt =
            if lockstep { fight.dt() } else { random.between(-0.1 * longest, longest).max(0.0) };
        meddle(&mut fight, &mut witness, &mut random, dt);
        if lockstep {
            fight.tick()
        } else {
            fight.update(dt)
        }
        witness.look(&fight, lockstep);
    }
    witness
}

/// `PROMISE_FIGHTS=2000 cargo test --test rules promise` looks harder.
#[test]
fn no_hit_without_a_warning() {
    let fights = std::env::var("PROMISE_FIGHTS").map_or(16, |count| count.parse().unwrap());
    let (mut hits, mut shots, mut cancellations) = ([0; 10], 0, 0);
    for seed in 0..fights {
        println!("seed {seed}");
        let witness = play(seed);
        hits.iter_mut().zip(witness.hits_by_kind).for_each(|(total, count)| *total += count);
        (shots, cancellations) = (shots + witness.shots, cancellations + witness.cancellations);
    }
    println!("hits by kind {hits:?}, {shots} shots checked, {cancellations} forecasts cancelled");
    assert!(hits.iter().all(|&count| count >= 10) && shots > 500 && cancellations > 100);
}
