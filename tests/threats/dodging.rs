//! The query is enough to play by.

use enemy_ai::{EventKind, HitKind, Phase, Random, Vec2};

use crate::{DT, Fight, bot};

/// Half the room that the ship keeps to, so that it cannot simply run away.
const ROOM: Vec2 = Vec2::new(400.0, 300.0);

/// Every bare type that has an attack.
fn attackers() -> Vec<String> {
    let world = Fight::seeded(0).world;
    let bare =
        world.types().filter(|(_, kind)| kind.tier.is_empty() && !kind.attack_names.is_empty());
    bare.map(|(_, kind)| kind.name.to_string()).collect()
}

#[derive(Clone, Copy)]
enum Player {
    Bot,
    Walker,
}

#[derive(Debug, Default)]
struct Score {
    attacks: usize,
    telegraphed_hits: usize,
}

fn is_open(point: Vec2) -> bool {
    point.abs().cmple(ROOM).all()
}

/// Adds a minute's play to `score`.
fn play(player: Player, enemies: &[String], seed: u64, score: &mut Score) {
    let (mut fight, mut random) = (Fight::seeded(seed), Random::new(seed));
    for name in enemies {
        fight.spawn(name, random.direction() * random.between(150.0, 240.0));
    }
    for tick in 0..3600 {
        let ship = fight.ship;
        fight.ship.velocity = match player {
            Player::Bot => {
                let homeward = (-ship.position).clamp_length_max(bot::SPEED);
                bot::choose_velocity(&ship, homeward, is_open, |query, out| {
                    fight.world.query_threats(query, out).unwrap()
                })
            }
            Player::Walker if !is_open(ship.position + ship.velocity * DT) => -ship.velocity,
            Player::Walker if tick % 30 == 0 => random.direction() * bot::SPEED,
            Player::Walker => ship.velocity,
        };
        assert!(fight.ship.velocity.length() <= bot::SPEED + 0.01);
        fight.step();
        let events = fight.frame.events.iter();
        score.attacks +=
            events.filter(|e| e.kind == EventKind::PHASE && e.phase == Phase::WINDUP).count();
        score.telegraphed_hits +=
            fight.frame.hits.iter().filter(|hit| hit.kind != HitKind::CONTACT).count();
    }
}

fn over_seeds(player: Player, enemies: &[String]) -> Score {
    let mut score = Score::default();
    (1..=5).for_each(|seed| play(player, enemies, seed, &mut score));
    score
}

#[test]
fn the_bot_dodges_every_attack_of_one_enemy() {
    assert_eq!(attackers().len(), 15);
    for name in attackers() {
        let score = over_seeds(Player::Bot, std::slice::from_ref(&name));
        println!("{name}: {score:?}");
        assert!(score.attacks >= 15, "{name} hardly attacked: {score:?}");
        assert_eq!(score.telegraphed_hits, 0, "{name}");
    }
}

#[test]
fn the_bot_takes_under_a_fifth_of_a_random_walkers_hits() {
    let [bot, walker] =
        [Player::Bot, Player::Walker].map(|player| over_seeds(player, &attackers()));
    println!("bot {bot:?}, walker {walker:?}");
    assert!(bot.telegraphed_hits * 5 < walker.telegraphed_hits, "{bot:?} against {walker:?}");
}
