//! The host's shots.

use crate::brute::*;
use crate::support::*;

fn shot(start: Vec2, end: Vec2, pierce: u32) -> Projectile {
    Projectile { start, end, radius: 2.0, damage: 5.0, pierce, ..Projectile::default() }
}

fn sweep(fight: &mut Fight, shots: &mut [Projectile]) -> Vec<Victim> {
    let weapon = Weapon { credit: 1, ..Weapon::default() };
    listed(|out| fight.world.sweep_projectiles(shots, &Filter::default(), &weapon, out))
}

#[test]
fn shots_hit_the_nearest_living_enemies_until_their_pierce_runs_out() {
    for mut horde in Horde::each() {
        let (unit, mut spent) = (horde.unit, 0);
        for _ in 0..30 {
            horde.churn();
            let mut any_shot = |_| {
                let (start, length) = (horde.point(), [15.0, 900.0][horde.below(2)] * unit);
                let shot =
                    shot(start, start + horde.random.direction() * length, horde.below(4) as u32);
                Projectile {
                    radius: horde.below(12) as f32 * unit,
                    credit: horde.below(3) as u64,
                    ..shot
                }
            };
            let fired: Vec<Projectile> = (0..100).map(&mut any_shot).collect();
            let (mut flown, mut enemies) = (fired.clone(), horde.fight.frame.enemies.clone());
            let victims = sweep(&mut horde.fight, &mut flown);
            assert!(victims.is_sorted_by_key(|victim| victim.index));

            for (index, (fired, flown)) in fired.iter().zip(&flown).enumerate() {
                let own: Vec<_> = victims.iter().filter(|v| v.index as usize == index).collect();
                let path = Shape::sweep(fired.start, fired.end, fired.radius);
                let reached = |victim: &&Victim| {
                    travel(&path, enemies.iter().find(|e| e.id == victim.id).unwrap())
                };
                let travels: Vec<f32> = own.iter().map(reached).collect();
                assert!(travels.is_sorted_by(|a, b| *a <= b + 0.3 * unit));
                assert!(own.iter().all(|victim| victim.credit == fired.credit.max(1)));

                let mut last = f32::MAX;
                if own.len() > fired.pierce as usize {
                    (last, spent) = (travels[fired.pierce as usize], spent + 1);
                    assert_eq!(
                        (own.len() as u32, flown.flags),
                        (fired.pierce + 1, ProjectileFlags::SPENT)
                    );
                    near(flown.end, fired.start.move_towards(fired.end, last), 0.3 * unit);
                } else {
                    assert_eq!(
                        *flown,
                        Projectile { pierce: fired.pierce - own.len() as u32, ..*fired }
                    );
                }
                let is_own = |enemy: &Enemy| own.iter().any(|victim| victim.id == enemy.id);
                let in_reach = enemies.iter().filter(is_targetable).filter(|enemy| {
                    enemy.hp > 0.0 && (is_own(enemy) || travel(&path, enemy) < last - 0.3 * unit)
                });
                horde.same_set(&path, in_reach.map(circle_of), own.iter().map(|victim| victim.id));
                enemies.iter_mut().filter(|enemy| is_own(enemy)).for_each(|enemy| enemy.hp -= 5.0);
            }
            horde.fight.update(0.0);
        }
        assert!(spent > 300);
    }
}

#[test]
fn terrain_stops_a_shot_unless_it_is_low_or_the_shot_goes_through() {
    let mut fight = Fight::new();
    let [before, behind] = [100.0, 200.0].map(|out| dummy(&mut fight, away(out)));
    fight
        .world
        .add_terrain_polyline(&[spot(50.0, -30.0), spot(50.0, 30.0)], 0.0, TerrainFlags::LOW)
        .unwrap();
    fight.wall(150.0, 20.0, 30.0);
    let piercing = shot(HOME, away(300.0), 5);
    let mut shots = [
        piercing,
        Projectile { flags: ProjectileFlags::THROUGH_TERRAIN, ..piercing },
        shot(HOME, away(300.0), 0),
        // From a muzzle that pokes into the wall.
        shot(away(160.0), away(300.0), 5),
        shot(away(155.0), away(160.0), 5),
    ];
    let struck: Vec<_> = sweep(&mut fight, &mut shots).iter().map(|v| (v.index, v.id)).collect();
    assert_eq!(struck, [(0, before), (1, before), (1, behind), (2, before)]);
    let walled = ProjectileFlags::SPENT | ProjectileFlags::HIT_TERRAIN;
    let flags = [walled, ProjectileFlags::THROUGH_TERRAIN, ProjectileFlags::SPENT, walled, walled];
    assert_eq!(shots.map(|shot| shot.flags), flags);
    for (shot, out) in shots.iter().zip([150.0, 300.0, 88.0, 160.0, 155.0]) {
        near(shot.end, away(out), 0.1);
    }
    assert!(
        sweep(&mut fight, &mut shots).iter().all(|victim| victim.index == 1),
        "the rest are spent"
    );
}

#[test]
fn a_slow_piercing_shot_with_a_key_hits_each_body_once() {
    let mut fight = Fight::new();
    let ids = [100.0, 125.0, 150.0, 175.0].map(|out| dummy(&mut fight, away(out)));
    let mut shots = [Projectile { key: 99, ..shot(HOME, HOME, 2) }];
    fight.until(|fight| {
        (shots[0].start, shots[0].end) = (shots[0].end, shots[0].end + OUTWARD * 2.0);
        sweep(fight, &mut shots);
        shots[0].flags.contains(ProjectileFlags::SPENT)
    });
    assert_eq!(ids.map(|id| fight.enemy(id).hp), [995.0, 995.0, 995.0, 1000.0]);
}

#[test]
fn a_wide_shot_does_not_reach_through_a_thin_wall() {
    let mut fight = Fight::new();
    let [before, behind] = [80.0, 115.0].map(|out| dummy(&mut fight, away(out)));
    fight.wall(100.0, 2.0, 200.0);
    let wide = |start, end| Projectile { radius: 30.0, ..shot(start, end, 5) };
    let along = wide(spot(95.0, -5.0), spot(95.0, 5.0));
    let mut shots = [
        wide(HOME, away(300.0)),
        along,
        Projectile { flags: ProjectileFlags::THROUGH_TERRAIN, ..along },
    ];
    let mut struck: Vec<_> =
        sweep(&mut fight, &mut shots).iter().map(|v| (v.index, v.id)).collect();
    struck.sort();
    assert_eq!(struck, [(0, before), (1, before), (2, before), (2, behind)]);
}

#[test]
fn a_short_shot_deep_inside_terrain_is_spent() {
    let mut fight = Fight::new();
    fight.wall(100.0, 600.0, 300.0);
    let mut shots = [shot(away(400.0), away(405.0), 5)];
    sweep(&mut fight, &mut shots);
    assert_eq!(shots[0].flags, ProjectileFlags::SPENT | ProjectileFlags::HIT_TERRAIN);
}

/// A large batch gets a grid of its own, which must change nothing.
#[test]
fn a_batch_does_what_its_shots_do_one_by_one() {
    for (mut together, mut apart) in Horde::each().zip(Horde::each()) {
        let mut total = 0;
        for _ in 0..20 {
            let [mut batch, mut singles] = [&mut together, &mut apart].map(|horde| {
                horde.churn();
                let any_shot = |_| {
                    let (start, length) =
                        (horde.point(), [15.0, 900.0][horde.below(2)] * horde.unit);
                    let end = start + horde.random.direction() * length;
                    Projectile { key: horde.below(20) as u64, ..shot(start, end, 3) }
                };
                (0..200).map(any_shot).collect::<Vec<_>>()
            });
            let victims = sweep(&mut together.fight, &mut batch);
            let mut expected = Vec::new();
            for (shot, index) in singles.chunks_mut(1).zip(0..) {
                let own = sweep(&mut apart.fight, shot);
                expected.extend(own.into_iter().map(|victim| Victim { index, ..victim }));
            }
            assert_eq!((&victims, batch), (&expected, singles));
            assert_eq!(together.fight.world.state_hash(), apart.fight.world.state_hash());
            total += victims.len();
            [&mut together, &mut apart].into_iter().for_each(|horde| horde.fight.update(0.0));
        }
        assert!(total > 1000);
    }
}
