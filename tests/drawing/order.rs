//! Sorting and grouping, against the standard library's sort.

use enemy_ai::{
    Enemy, InstanceFlags as Flags, InstanceLayout, InstanceRequest, InstanceSubject, Random,
    SimdLevel, Vec2, ViewRect,
};

use crate::{CAST, Scene, with};

/// Enemies that have not moved yet, with their order shuffled by deaths.
fn standing(count: usize, mut y: impl FnMut(&mut Random) -> f32) -> Scene {
    let (mut scene, mut random) = (Scene::empty(1.0), Random::new(2));
    let names = CAST.iter().cycle().take(count + count / 4);
    let ids: Vec<_> =
        names.map(|name| scene.spawn(name, Vec2::new(50.0, y(&mut random)))).collect();
    for &id in ids.iter().step_by(3).take(count / 4) {
        scene.world.despawn_enemy(id).unwrap();
    }
    scene.play(0.0);
    scene
}

fn check(scene: &Scene, request: InstanceRequest, room: usize) {
    let has = |flag| request.flags.contains(flag);
    let plain = request.flags - (Flags::Y_SORT | Flags::GROUP_BY_TYPE);
    let unsorted = scene.draw_into(&InstanceRequest { flags: plain, ..request }, room);
    // These scenes' enemies face along an axis, so a mesh's box is its body's.
    let in_view = |enemy: &&Enemy| {
        let ViewRect { low, high } = request.view;
        request.view == ViewRect::default()
            || (low.y - enemy.radius..=high.y + enemy.radius).contains(&enemy.position.y)
    };
    let shown = scene.frame.enemies.iter().filter(in_view);
    let mut expected: Vec<(&Enemy, Vec<f32>)> = shown.clone().zip(unsorted.instances).collect();
    if has(Flags::Y_SORT) {
        let key = |enemy: &Enemy| {
            (enemy.position.y * if has(Flags::Y_UP) { -1.0 } else { 1.0 }, enemy.id)
        };
        expected.sort_by(|a, b| key(a.0).partial_cmp(&key(b.0)).unwrap());
    }
    let mut groups = Vec::new();
    if has(Flags::GROUP_BY_TYPE) {
        expected.sort_by_key(|(enemy, _)| enemy.type_id);
        let mut first = 0;
        for run in expected.chunk_by(|a, b| a.0.type_id == b.0.type_id) {
            groups.push((run[0].0.type_id, first, run.len() as u32));
            first += run.len() as u32;
        }
    }
    let drawn = scene.draw_into(&request, room);
    assert_eq!(drawn.counts.found as usize, shown.count());
    assert!(drawn.ids.iter().eq(expected.iter().map(|(enemy, _)| &enemy.id.0)), "{request:?}");
    assert!(drawn.instances.iter().eq(expected.iter().map(|(_, instance)| instance)));
    assert!(drawn.groups.iter().map(|group| (group.type_id, group.first, group.count)).eq(groups));
}

#[test]
fn instances_are_in_order_of_type_then_y_then_id() {
    let spreads: [fn(&mut Random) -> f32; 4] = [
        |random| random.around_zero(500.0),
        // Rows, with both zeros.
        |random| random.around_zero(4.0).round(),
        |_| 3.0,
        // A few far off, so that the rest are hard to tell apart.
        |random| random.around_zero(1.0) * if random.chance(0.01) { 9e6 } else { 1.0 },
    ];
    let orders = [
        Flags::Y_SORT,
        Flags::Y_SORT | Flags::Y_UP | Flags::CUSTOM,
        Flags::GROUP_BY_TYPE,
        Flags::GROUP_BY_TYPE | Flags::Y_SORT | Flags::COLOR | Flags::CUSTOM,
    ];
    for count in [0, 1, 2, 15, 16, 17, 128, 5000] {
        for scene in spreads.map(|spread| standing(count, spread)) {
            for flags in orders {
                check(&scene, with(flags), count);
                check(&scene, with(flags), count / 2);
                check(
                    &scene,
                    InstanceRequest { layout: InstanceLayout::MATRIX_XZ, ..with(flags) },
                    count + 9,
                );
            }
        }
    }
}

#[test]
fn a_view_is_sorted_whether_it_holds_all_or_some_or_only_strays() {
    // Too few are far off for a sample of the horde to meet them.
    let scene = standing(5000, |random| {
        random.around_zero(500.0) + if random.chance(0.002) { 20_000.0 } else { 0.0 }
    });
    for (low, high, least) in
        [(-1e5, 1e5, 5000), (-90.0, 200.0, 1000), (7.0, 7.0, 50), (1e4, 1e5, 3)]
    {
        let view = ViewRect { low: Vec2::new(0.0, low), high: Vec2::new(100.0, high) };
        for flags in [Flags::Y_SORT, Flags::Y_SORT | Flags::Y_UP | Flags::COLOR | Flags::CUSTOM] {
            let request = InstanceRequest { view, ..with(flags) };
            assert!(scene.draw(&request).ids.len() >= least, "{view:?}");
            for room in [0, 1, 16, 17, 40, 5000] {
                check(&scene, request, room);
            }
        }
    }
}

#[test]
fn thousands_of_types_group_too() {
    let (mut scene, mut random) = (Scene::empty(1.0), Random::new(3));
    let roster: String = (0..2100).map(|n| format!("types.t{n}.behavior = 'chaser'\n")).collect();
    scene.world.load_roster(roster).unwrap();
    for _ in 0..1000 {
        let name = format!("t{}", random.between(0.0, 21.0) as u32 * 99);
        scene.spawn(&name, random.direction() * 300.0);
    }
    scene.play(0.0);
    check(&scene, with(Flags::GROUP_BY_TYPE), 1000);
    check(&scene, with(Flags::GROUP_BY_TYPE | Flags::Y_SORT), 1000);
}

#[test]
fn every_simd_level_writes_the_same_bits() {
    let mut scene = Scene::fight(300, 0.05);
    let view = ViewRect { low: Vec2::splat(-9.0), high: Vec2::splat(14.0) };
    let flags = Flags::Y_SORT | Flags::COLOR | Flags::CUSTOM | Flags::STAGGER;
    for subject in [0, 1, 2].map(InstanceSubject) {
        let mut each = SimdLevel::available().into_iter().map(|level| {
            scene.world.set_simd_level(level);
            let floats = scene.draw(&InstanceRequest { subject, view, ..with(flags) }).instances;
            floats.concat().into_iter().map(f32::to_bits).collect::<Vec<_>>()
        });
        let first = each.next().unwrap();
        assert!(!first.is_empty() && each.all(|other| other == first), "{subject:?}");
    }
}
