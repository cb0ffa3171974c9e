//! The attacks of a registered behavior.

use crate::scripted::{Scripted, stand};
use crate::support::*;

#[test]
fn a_built_in_behavior_attacks_with_or_without_the_shared_attack() {
    for name in ["orb", "charger", "shooter", "mortar", "gunner", "field", "sniper", "turret"] {
        for shared in [false, true] {
            let mut fight = Fight::new();
            fight.spawn_ready(name, &format!("shared_attack={shared}"), away(60.0));
            fight.tick();
            assert_eq!(fight.windups(), [1], "{name} with {shared}");
        }
    }
}

#[test]
fn after_an_attack_an_enemy_seeks_until_its_behavior_says_otherwise() {
    for attack in ["shared_shot", "shared_lunge", "hitscan"] {
        let mut fight = Fight::new();
        let _log =
            Scripted::new(|_| {}).install(&mut fight, &format!("attacks=['{attack}'];speed=20"));
        let id = fight.spawn("custom", away(90.0));
        fight.until_phase(id, Phase::WINDUP);
        fight.until_phase(id, Phase::APPROACH);
        fight.ships[0].position = away(-1e4);
        fight.run(1.0);
        near(fight.enemy(id).velocity, INWARD * 20.0, 0.01);
    }
}

/// Checks the shiver of a shared attack's charge.
fn charges(fight: &mut Fight, id: EnemyId, seconds: f32) {
    fight.until_phase(id, Phase::WINDUP);
    fight.phase_lasts(id, seconds, |fight, time| {
        near(fight.enemy(id).wiggle, (0.3 + 1.5 * time / seconds) * (18.0 * time).sin(), 1e-3);
    });
    assert_eq!(fight.enemy(id).wiggle, 0.0);
}

#[test]
fn the_shared_attack_charges_fires_pauses_and_recoils() {
    for rate in RATES {
        let mut fight = Fight::at(rate);
        let _log = Scripted::new(stand).install(&mut fight, "");
        let id = fight.spawn("custom", away(100.0));
        charges(&mut fight, id, 0.8);
        near(only(&fight.frame.bullets).velocity.normalize(), INWARD, 1e-4);
        fight.phase_lasts(id, 0.08, |fight, _| assert_eq!(fight.enemy(id).position, away(100.0)));
        fight.phase_lasts(id, 0.25, |fight, time| {
            near(fight.enemy(id).position, away(100.0 + 60.0 * time), 0.01)
        });
        fight.run(1.0);
        near(fight.distance(id), 115.0, 60.0 * fight.dt());
        assert_eq!((only(&fight.hits).kind, fight.hits[0].damage), (HitKind::BULLET, 10.0));
    }
}

#[test]
fn a_fire_pause_starts_only_after_the_last_volley() {
    let mut fight = Fight::new();
    let cruise = |agent: &mut Agent| agent.steer(Steering::Cruise(OUTWARD * 5.0), Facing::Ship);
    let _log = Scripted::new(cruise).install(&mut fight, "shots=2;interval=0.5;fire_pause=0.5");
    let id = fight.spawn("custom", away(100.0));
    fight.until_phase(id, Phase::ATTACK);
    for speed in [5.0, 0.0] {
        fight.run(0.4);
        assert_eq!(
            (fight.enemy(id).velocity, fight.enemy(id).phase),
            (OUTWARD * speed, Phase::ATTACK)
        );
    }
}

#[test]
fn the_shared_attack_of_a_melee_type_is_a_lunge_at_three_times_its_speed() {
    for (melee, keys) in [(true, ""), (false, "tags=['melee']")] {
        let mut fight = Fight::new();
        let profile = Profile { melee, ..Profile::new("scripted") };
        let turner = Scripted::new(|agent| {
            stand(agent);
            agent.face(Vec2::X);
        });
        let _log = Scripted { profile, ..turner }.install(&mut fight, keys);
        let id = fight.spawn("custom", away(70.0));
        charges(&mut fight, id, 0.5);
        fight.run(0.3);
        near(fight.enemy(id).velocity, INWARD * 210.0, 0.1);
        near(fight.enemy(id).facing, INWARD, 1e-4);
        assert_eq!(only(&fight.hits).kind, HitKind::LUNGE);
    }
}

#[test]
fn without_the_shared_attack_the_behavior_starts_its_own() {
    let mut fight = Fight::new();
    let chooser = Scripted::new(|agent| {
        stand(agent);
        assert_eq!(refusal(agent.start_attack(2)), ErrorKind::NotFound);
        if agent.age() >= 1.0 {
            let able = agent.is_ready() && agent.ship_in_sight();
            assert_eq!(
                [agent.start_attack(1), agent.start_attack(0)],
                [Ok(able), Ok(!able && agent.is_ready())]
            );
            assert!(!agent.is_waiting());
        }
    });
    let keys =
        "shared_attack=false;attacks=['cone','beam'];first_cooldown_min=0;first_cooldown_max=0";
    let _log = chooser.install(&mut fight, keys);
    fight.wall(-50.0, 1.0, 10.0);
    for out in [100.0, -100.0, 900.0] {
        fight.spawn("custom", away(out));
    }
    fight.run(1.5);
    assert_eq!(fight.windups(), [60; 3]);
    assert!(fight.frame.forecasts.iter().map(|shown| shown.kind).eq([
        ForecastKind::BEAM,
        ForecastKind::CONE,
        ForecastKind::BEAM
    ]));
}
