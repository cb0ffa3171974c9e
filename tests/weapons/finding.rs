//! Shapes, order and filters.

use crate::brute::*;
use crate::support::*;

fn any_filter(horde: &mut Horde) -> Filter {
    let flags = [EnemyFlags::STUNNED, EnemyFlags::SLOWED, EnemyFlags::UNTARGETABLE];
    let (mut filter, flag) = (Filter::default(), flags[horde.below(3)]);
    for _ in 0..horde.below(3) {
        match horde.below(6) {
            0 => filter.type_id = horde.fight.frame.enemies[0].type_id,
            1 => filter.with_flags = flag,
            2 => filter.without_flags = flag | EnemyFlags::DUMB,
            3 => filter.with_tags = horde.below(8) as u32,
            4 => filter.without_tags = horde.below(8) as u32,
            _ => filter.options = FilterOptions::UNTARGETABLE_TOO,
        }
    }
    filter
}

fn selects(filter: &Filter, enemy: &Enemy) -> bool {
    (is_targetable(&enemy)
        || filter.options.contains(FilterOptions::UNTARGETABLE_TOO)
        || filter.with_flags.contains(EnemyFlags::UNTARGETABLE))
        && [TypeId(0), enemy.type_id].contains(&filter.type_id)
        && enemy.flags.contains(filter.with_flags)
        && !enemy.flags.intersects(filter.without_flags)
        && filter.with_tags & !enemy.tags == 0
        && filter.without_tags & enemy.tags == 0
}

fn check_query(horde: &mut Horde) -> usize {
    let (shape, filter, room) = (horde.shape(), any_filter(horde), horde.below(6));
    let Fight { world, frame, .. } = &horde.fight;
    let selected = || frame.enemies.iter().filter(|enemy| selects(&filter, enemy)).map(circle_of);
    let ids = listed(|out| world.query_ids(&shape, &filter, out));
    horde.same_set(&shape, selected(), ids.iter().copied());
    let found = listed(|out| world.query(&shape, &filter, out));
    horde.same_set(&shape, selected(), found.iter().map(|found| found.id));

    assert!(found.is_sorted_by_key(|found| found.distance));
    for found in &found {
        let enemy = frame.enemies.iter().find(|enemy| enemy.id == found.id).unwrap();
        let Enemy { id, user_data, position, velocity, radius, hp, type_id, .. } = *enemy;
        let expected = Found { id, user_data, position, velocity, radius, hp, type_id, ..*found };
        assert_eq!(*found, expected);
        match shape.kind {
            ShapeKind::SWEEP => near(found.distance, travel(&shape, enemy), 0.3 * horde.unit),
            _ => near(found.distance, shape.start.distance(position), 0.01 * horde.unit),
        }
    }

    let (mut few, mut few_ids) = (vec![Found::default(); room], vec![EnemyId(0); room]);
    assert_eq!(world.query(&shape, &filter, &mut few), Ok(found.len()));
    assert_eq!(world.query_ids(&shape, &filter, &mut few_ids), Ok(ids.len()));
    let kept = room.min(found.len());
    assert_eq!((&few[..kept], &few_ids[..kept]), (&found[..kept], &ids[..kept]));
    found.len()
}

#[test]
fn every_shape_and_filter_finds_what_brute_force_does() {
    for mut horde in Horde::each() {
        let mut total = 0;
        for _ in 0..40 {
            horde.churn();
            let hash = horde.fight.world.state_hash();
            total += (0..40).map(|_| check_query(&mut horde)).sum::<usize>();
            assert_eq!(horde.fight.world.state_hash(), hash);
        }
        assert!(total > 10_000);
    }
}

#[test]
fn the_nearest_are_those_of_a_full_sort() {
    for mut horde in Horde::each() {
        for round in 0..600 {
            if round % 20 == 0 {
                horde.churn();
            }
            let point = horde.point() * [1.0, 1.0, 50.0][horde.below(3)];
            let limit = [0.0, 60.0, 500.0][horde.below(3)] * horde.unit;
            let (filter, wanted) = (any_filter(&mut horde), [0, 1, 5, 700][horde.below(4)]);
            let selected = horde.fight.frame.enemies.iter().filter(|enemy| selects(&filter, enemy));
            let mut distances: Vec<f32> = selected.map(|e| e.position.distance(point)).collect();
            distances.retain(|&distance| limit == 0.0 || distance <= limit);
            distances.sort_by(f32::total_cmp);
            distances.truncate(wanted);

            let world = &horde.fight.world;
            let found =
                listed(|out| world.query_nearest(point, limit, &filter, &mut out[..wanted]));
            assert_eq!(found.len(), distances.len());
            for (found, distance) in found.iter().zip(distances) {
                near(found.distance, distance, 0.02 * horde.unit);
                near(
                    horde.fight.enemy(found.id).position.distance(point),
                    distance,
                    0.02 * horde.unit,
                );
            }
        }
    }
}

#[test]
fn sight_is_blocked_by_walls_but_not_by_low_ones() {
    let mut fight = Fight::new();
    let [_, open, fenced] =
        [away(100.0), away(-150.0), spot(0.0, 200.0)].map(|at| dummy(&mut fight, at));
    fight.wall(50.0, 5.0, 40.0);
    fight
        .world
        .add_terrain_polyline(&[spot(-40.0, 90.0), spot(40.0, 90.0)], 2.0, TerrainFlags::LOW)
        .unwrap();
    let filter = Filter { options: FilterOptions::IN_SIGHT, ..Filter::default() };
    let found = listed(|out| fight.world.query_nearest(HOME, 0.0, &filter, out));
    assert_eq!(found.iter().map(|found| found.id).collect::<Vec<_>>(), [open, fenced]);
}

#[test]
fn a_ray_through_a_giant_finds_it_once_wherever_it_starts() {
    let mut fight = Fight::new();
    let giant = fight.spawn_unarmed("chaser", "speed=0;radius=200", away(1000.0));
    fight.tick();
    for (from, to) in [(0.0, 3000.0), (0.0, 801.0), (1199.0, 9000.0), (-9e5, 9e5), (1000.0, 1000.0)]
    {
        let ray = Shape::sweep(away(from), away(to), 0.0);
        let found = only(&listed(|out| fight.world.query(&ray, &Filter::default(), out)));
        assert_eq!(found.id, giant);
        near(found.distance, (800.0 - from).max(0.0), 0.5);
    }
}

/// Only a large horde is searched cell by cell along a slant, and only a far one has coarse floats.
#[test]
fn long_shapes_find_all_in_a_large_horde_near_and_far_from_the_origin() {
    for (mut horde, offset) in Horde::each().zip([0.0, -3000.0, 20_000.0]) {
        let (offset, chaser) =
            (Vec2::splat(offset) * horde.unit, horde.fight.world.find_type("chaser").unwrap());
        let mut spawn = |_| Spawn {
            size_scale: horde.random.between(0.4, 1.2),
            ..Spawn::new(chaser, offset + horde.point() * 1.5)
        };
        let spawns: Vec<Spawn> = (0..8000).map(&mut spawn).collect();
        horde.fight.world.spawn(&spawns, &mut []).unwrap();
        let mut total = 0;
        for round in 0..150 {
            if round % 30 == 0 {
                horde.churn();
            }
            let (start, width) =
                (offset + horde.point(), horde.below(3) as f32 * 15.0 * horde.unit);
            // Along the axes and nearly so, as well as any way.
            let turns = [0.0, 2e-4, 0.25, 0.499, horde.random.fraction(), horde.random.fraction()]
                [round % 6];
            let end = start + Vec2::from_angle(turns * std::f32::consts::TAU) * 1500.0 * horde.unit;
            let cone = Shape::cone(start, end, 0.03);
            for shape in [
                Shape::sweep(start, end, width),
                Shape::oriented_box(start, end, width + 0.1),
                cone,
            ] {
                let ids =
                    listed(|out| horde.fight.world.query_ids(&shape, &Filter::default(), out));
                let enemies = horde.fight.frame.enemies.iter().filter(is_targetable);
                horde.same_set(&shape, enemies.map(circle_of), ids.iter().copied());
                total += ids.len();
            }
        }
        assert!(total > 10_000);
    }
}
