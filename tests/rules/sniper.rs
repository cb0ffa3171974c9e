//! The sniper.

use crate::support::*;

#[test]
fn timeline() {
    for rate in RATES {
        let mut fight = Fight::at(rate);
        fight.wall(100.0, 20.0, 300.0);
        let id = fight.spawn_ready("sniper", "", away(250.0));
        fight.ships[0].position = spot(0.0, 90.0);
        fight.tick();
        let dot = fight.forecast();
        fight.phase_lasts(id, 2.5, |fight, time| {
            let shown = fight.forecast();
            assert_eq!(fight.enemy(id).flags, EnemyFlags::AGGRO | EnemyFlags::MID_ATTACK);
            assert_eq!(
                (shown.kind, shown.flags, shown.radius),
                (ForecastKind::SNIPER_DOT, ForecastFlags::TRACKING, 8.0)
            );
            assert_eq!((shown.start, shown.origin), (fight.ships[0].position, away(250.0)));
            fight.ships[0].position =
                if time < 2.49 - fight.dt() { spot(0.0, 90.0 - time) } else { HOME };
        });
        assert_eq!(fight.phases(), [(Phase::WINDUP, 2500), (Phase::APPROACH, 0)]);
        let (shot, bullet) = (only(&fight.events_of(EventKind::FIRED)), only(&fight.frame.bullets));
        assert_eq!((shot.position, shot.end, bullet.position), (away(250.0), HOME, away(250.0)));
        assert_eq!((bullet.flags, bullet.radius), (BulletFlags::SNIPER | BulletFlags::ARMED, 5.0));
        near(bullet.velocity, INWARD * 800.0, 0.01);
        fight.phase_lasts(id, 3.0, |_, _| {});
        same_hit(only(&fight.hits), plain_hit(&dot, HitKind::BULLET, 5.0));
        fight.about(fight.between(shot.tick, fight.hits[0].tick), (250.0 - 17.0) / 800.0);
    }
}

#[test]
fn the_bullet_flies_700_and_skips_nothing() {
    for (distance, hits) in [(704.5, 1), (705.5, 0)] {
        let mut fight = Fight::at(30);
        let id = fight.spawn_ready("sniper", "", away(250.0));
        fight.run(1.0);
        fight.ships[0] = Ship::new(away(250.0 - distance), 0.0);
        fight.until_phase(id, Phase::APPROACH);
        fight.run(1.0);
        assert_eq!((fight.hits.len(), fight.frame.bullets.len()), (hits, 0));
    }
}

#[test]
fn stands_to_aim_within_600() {
    let mut fight = Fight::new();
    let id = fight.spawn_ready("sniper", "", away(620.0));
    fight.until_phase(id, Phase::WINDUP);
    fight.watch(2.0, |fight| near(fight.distance(id), 599.5, 0.55));
}

#[test]
fn retreats_coasts_or_approaches() {
    for (distance, speed) in [(119.0, -31.0), (121.0, 0.0), (299.0, 0.0), (301.0, 31.0)] {
        let mut fight = Fight::new();
        let id = fight.spawn_unarmed("sniper", "", away(distance));
        fight.watch(1.2, |fight| {
            fight.ships[0].position = fight.enemy(id).position + INWARD * distance
        });
        near(fight.enemy(id).velocity, INWARD * speed, 0.01);

        fight.ships[0].position = fight.enemy(id).position + INWARD * 200.0;
        fight.run(1.0);
        near(fight.enemy(id).velocity, INWARD * speed * 0.3, 0.15);
    }
}

#[test]
fn the_bullet_passes_a_wall_in_its_first_step() {
    let mut fight = Fight::new();
    fight.wall(241.0, 1.0, 300.0);
    fight.spawn_ready("sniper", "", away(250.0));
    fight.run(3.0);
    assert_eq!(only(&fight.hits).kind, HitKind::BULLET);
}

#[test]
fn a_reflected_bullet_goes_back_as_fast_as_it_came() {
    let mut fight = Fight::new();
    fight.spawn_ready("sniper", "", away(250.0));
    fight.until(|fight| !fight.frame.bullets.is_empty());
    fight.run(0.2);
    let parry = Shape::circle(HOME, 100.0);
    assert_eq!(fight.world.reflect_bullets(&parry, &Reflection::default(), &mut []), Ok(1));
    fight.tick();
    near(only(&fight.frame.bullets).velocity, OUTWARD * 800.0, 0.1);
}
