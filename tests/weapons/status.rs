//! Changing enemies, and how types resist.

use crate::brute::*;
use crate::support::*;

const ATTACKERS: [&str; 7] = ["orb", "charger", "shooter", "mortar", "gunner", "field", "sniper"];

#[test]
fn a_slow_never_breaks_a_warning() {
    for name in ATTACKERS {
        let [plain, frozen] = [1.0, 0.0].map(|factor| {
            let mut fight = Fight::new();
            let id = fight.spawn_ready(name, "", away(65.0));
            fight.until_phase(id, Phase::WINDUP);
            let forecast = fight.forecast().id;
            fight.world.slow(&[id], factor, 60.0).unwrap();
            let windup = fight.until(|fight| fight.enemy(id).phase != Phase::WINDUP);
            fight.until(|fight| fight.hits.iter().any(|hit| hit.forecast == forecast));
            windup
        });
        assert_eq!(plain, frozen, "{name}");
    }
}

#[test]
fn the_strongest_slow_wins_and_then_wears_off() {
    let mut fight = Fight::new();
    let id = fight.spawn("chaser", away(2000.0));
    for (factor, seconds) in [(0.8, 1.0), (0.5, 1.0), (0.5, 2.0), (0.9, 0.1)] {
        fight.world.slow(&[id], factor, seconds).unwrap();
    }
    fight.run(1.9);
    near(fight.enemy(id).velocity, INWARD * 35.0, 0.1);
    fight.run(1.0);
    near(fight.enemy(id).velocity, INWARD * 70.0, 0.1);
}

#[test]
fn stuns_are_scaled_and_knockback_is_capped() {
    let mut fight = Fight::new();
    let id = fight.spawn_unarmed("chaser", "stun_scale=0.25;knockback_cap=40;speed=0", away(300.0));
    fight.world.stun(&[id], 2.0).unwrap();
    (0..5).for_each(|_| fight.world.knockback_enemy(id, OUTWARD * 30.0).unwrap());
    near(fight.enemy(id).velocity, OUTWARD * 40.0, 0.01);
    let lasted = fight.until(|fight| !fight.is(id, EnemyFlags::STUNNED));
    fight.about(lasted, 0.5);
}

#[test]
fn a_stun_on_every_hit_cannot_disarm_a_type_with_immunity() {
    for name in ATTACKERS {
        for (immunity, hit_every) in [(0.0, 1), (0.5, 1), (0.5, 20), (3.0, 1)] {
            let mut fight = Fight::new();
            let id = fight.spawn_ready(name, &format!("stun_immunity={immunity}"), away(90.0));
            fight.watch(60.0, |fight| {
                if fight.frame.tick % hit_every == 0 {
                    fight.world.stun(&[id], 0.1).unwrap();
                }
            });
            assert!(fight.events_of(EventKind::STUNNED).len() > 3, "it still feels stuns");
            assert_eq!(fight.hits.is_empty(), immunity == 0.0, "{name}, {immunity}, {hit_every}");
        }
    }
}

#[test]
fn healing_stops_at_full_and_scales_keep_the_share() {
    let mut fight = Fight::new();
    let id = fight.spawn("chaser", away(2000.0));
    fight.world.damage_enemy(id, 7.0).unwrap();
    fight.world.heal(&[id], 2.0).unwrap();
    let scales = Scales {
        hp_scale: 4.0,
        speed_scale: 2.0,
        size_scale: 3.0,
        damage_scale: 5.0,
        ..Scales::default()
    };
    fight.world.set_scales(&[id], &scales).unwrap();
    fight.world.set_scales(&[id], &Scales::default()).unwrap();
    fight.run(1.0);
    let enemy = fight.enemy(id);
    assert_eq!((enemy.hp, enemy.max_hp, enemy.radius), (20.0, 40.0, 24.0));
    near(enemy.velocity, INWARD * 140.0, 0.1);
    fight.world.heal(&[id], f32::MAX).unwrap();
    fight.until(|fight| !fight.hits.is_empty());
    assert_eq!((fight.enemy(id).hp, fight.hits[0].damage), (40.0, 25.0));
}

#[test]
fn a_teleport_breaks_off_the_attack_and_is_not_blended() {
    for name in ATTACKERS {
        let mut fight = Fight::new();
        let id = fight.spawn_ready(name, "", away(90.0));
        fight.until_phase(id, Phase::WINDUP);
        fight.update(0.004);
        fight.world.teleport(&[id], &[away(5000.0)]).unwrap();
        fight.update(0.0);
        let enemy = only(&fight.frame.enemies);
        assert_eq!(
            (enemy.position, enemy.velocity, enemy.phase),
            (away(5000.0), Vec2::ZERO, Phase::APPROACH)
        );
        fight
            .watch(8.0, |fight| assert!(fight.frame.forecasts.is_empty() && fight.hits.is_empty()));
    }
}

#[test]
fn a_set_target_is_hunted_while_it_can_be() {
    let mut fight = Fight::new();
    fight.ships.push(ship_at(away(3000.0)));
    let id = fight.spawn("chaser", away(500.0));
    let heads = |fight: &mut Fight, direction: Vec2| {
        fight.run(1.0);
        near(fight.enemy(id).velocity, direction * 70.0, 0.5);
    };
    fight.world.set_target(&[id], Some(1)).unwrap();
    heads(&mut fight, OUTWARD);
    fight.ships[1].flags = ShipFlags::HIDDEN;
    heads(&mut fight, INWARD);
    fight.ships[1].flags = ShipFlags::empty();
    heads(&mut fight, OUTWARD);
    fight.world.set_target(&[id], None).unwrap();
    heads(&mut fight, INWARD);
}

#[test]
fn waking_one_wakes_its_pack() {
    let mut fight = Fight::new();
    let [first, second] = [900.0, -900.0].map(|out| {
        fight.spawn_with("chaser", away(out), |spawn| spawn.flags = SpawnFlags::PACK_LEADER)
    });
    let follower = fight.spawn_with("chaser", away(950.0), |spawn| spawn.leader = first);
    fight.tick();
    fight.world.wake(&[follower]).unwrap();
    fight.run(1.0);
    assert_eq!(
        [first, follower, second].map(|id| fight.enemy(id).velocity != Vec2::ZERO),
        [true, true, false]
    );
}

#[test]
fn tags_are_cleared_and_then_set() {
    let mut fight = Fight::new();
    let id = fight.spawn_with("chaser", away(100.0), |spawn| spawn.tags = 0b0111);
    fight.world.set_tags(&[id], 0b0110, 0b1010).unwrap();
    assert_eq!(fight.enemy(id).tags, 0b1011);
}

#[test]
fn despawning_beyond_spares_those_near_any_ship_that_is_not_hidden() {
    for mut horde in Horde::each() {
        let (unit, second) = (horde.unit, Vec2::splat(600.0) * horde.unit);
        let hidden = Ship { flags: ShipFlags::HIDDEN, ..Ship::new(-second, unit) };
        horde.fight.ships.extend([Ship::new(second, unit), hidden]);
        horde.churn();
        let fight = &mut horde.fight;
        fight.tick();
        let is_near = |e: &&Enemy| {
            e.position.distance(HOME * unit).min(e.position.distance(second)) <= 400.0 * unit
        };
        let kept: Vec<_> =
            fight.frame.enemies.iter().filter(is_near).map(|enemy| enemy.id).collect();
        let gone = fight.frame.enemies.len() - kept.len();
        assert!(gone > 100 && kept.len() > 50);
        assert_eq!(fight.world.despawn_beyond(400.0 * unit), Ok(gone));
        fight.update(0.0);
        assert_eq!(fight.events_of(EventKind::DESPAWNED).len(), gone);
        assert!(kept.iter().all(|&id| fight.world.enemy(id).is_ok()));

        fight.ships = vec![hidden];
        fight.tick();
        assert_eq!(fight.world.despawn_beyond(0.0), Ok(0), "with nobody to be far from");
    }
}

#[test]
fn clearing_leaves_nothing_that_can_hurt_and_play_goes_on() {
    let mut fight = Fight::new();
    let fill = |fight: &mut Fight| {
        for (name, turn) in ATTACKERS.iter().cycle().zip(0..21) {
            fight.spawn(name, HOME + Vec2::from_angle(turn as f32) * 110.0);
        }
        fight.until(|fight| {
            let shell =
                fight.frame.forecasts.iter().any(|f| f.flags.contains(ForecastFlags::IN_FLIGHT));
            shell && !fight.frame.bullets.is_empty()
        });
    };
    fill(&mut fight);
    fight.world.clear();
    fight.hits.clear();
    fight.watch(10.0, |fight| {
        let Frame { enemies, forecasts, bullets, .. } = &fight.frame;
        assert_eq!(enemies.len() + forecasts.len() + bullets.len() + fight.hits.len(), 0);
    });
    assert_eq!(fight.events_of(EventKind::DIED), []);
    fill(&mut fight);
}
