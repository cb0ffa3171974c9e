//! Finding the smallest and largest bodies, near the origin and at the edge of the world.

use crate::brute::listed;
use crate::support::*;

fn horde(centre: Vec2, spread: f32, random: &mut Random) -> (World, Frame) {
    let mut world = World::new(&WorldConfig { tick_rate: 30, ..WorldConfig::default() }).unwrap();
    let (chaser, mut frame) = (world.find_type("chaser").unwrap(), Frame::default());
    for index in 0..3000 {
        let radius = [0.25, 0.25, 1.0, 8.0, 200.0][if index % 500 == 0 { 4 } else { index % 4 }];
        let at = centre + Vec2::new(random.around_zero(spread), random.around_zero(spread));
        world.spawn_one(&Spawn { size_scale: radius / 8.0, ..Spawn::new(chaser, at) }).unwrap();
    }
    world.update(0.08, &[Ship::new(centre, 12.0)], &mut frame).unwrap();
    (world, frame)
}

fn each_horde(mut check: impl FnMut(World, &Frame, &mut dyn FnMut() -> Shape)) {
    let mut random = Random::new(1);
    for distance in [0.0, 1e5, 2.09e6, 9.99e6] {
        for spread in [0.0, 60.0, 2000.0] {
            let centre = Vec2::new(-distance, distance);
            let (world, frame) = horde(centre, spread, &mut random);
            check(world, &frame, &mut || {
                let start = centre + random.direction() * random.between(0.0, spread + 10.0);
                let length = [3.0, 40.0, 900.0][(random.fraction() * 3.0) as usize];
                Shape::sweep(start, start + random.direction() * length, random.between(0.0, 3.0))
            });
        }
    }
}

#[test]
fn a_sweep_finds_what_it_overlaps_to_within_rounding() {
    let mut met = 0;
    each_horde(|world, frame, next_sweep| {
        for sweep in std::iter::repeat_with(next_sweep).take(40) {
            let mut found = listed(|ids| world.query_ids(&sweep, &Filter::default(), ids));
            found.sort();
            assert!(found.is_sorted_by(|a, b| a < b), "one is repeated");
            let rounding = 0.01 + f64::from(sweep.start.x.abs() * f32::EPSILON);
            for enemy in &frame.enemies {
                let gap = crate::brute::distance(&sweep, enemy.position) - f64::from(enemy.radius);
                let is_found = found.binary_search(&enemy.id).is_ok();
                assert!(is_found == (gap < 0.0) || gap.abs() < rounding, "{gap} from {sweep:?}");
            }
            met += found.len();
        }
    });
    assert!(met > 10_000, "{met}");
}

#[test]
fn a_large_batch_of_shots_hurts_whom_single_shots_do() {
    let mut hurt = 0;
    each_horde(|mut world, _, next_sweep| {
        let shots: Vec<_> = std::iter::repeat_with(next_sweep)
            .take(300)
            .map(|Shape { start, end, radius, .. }| Projectile {
                start,
                end,
                radius,
                damage: 6.0,
                pierce: 3,
                ..Projectile::default()
            })
            .collect();
        let mut twin = World::new(world.config()).unwrap();
        twin.copy_from(&world, &mut Frame::default()).unwrap();
        let fire = |world: &mut World, shots: &[Projectile]| {
            let (filter, weapon, shots) =
                (Filter::default(), Weapon::default(), &mut shots.to_vec());
            world.sweep_projectiles(shots, &filter, &weapon, &mut []).unwrap()
        };
        hurt += fire(&mut world, &shots);
        shots.chunks(1).for_each(|shot| _ = fire(&mut twin, shot));
        assert_eq!(world.state_hash(), twin.state_hash());
    });
    assert!(hurt > 3_000, "{hurt}");
}
