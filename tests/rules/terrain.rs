//! Bodies against terrain, and raycasts.

use enemy_ai::Random;

use crate::support::*;

fn edges(points: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    points.iter().copied().zip(points.iter().copied().cycle().skip(1))
}

fn encloses(points: &[Vec2], point: Vec2) -> bool {
    edges(points).map(|(a, b)| angle(a - point, b - point)).sum::<f32>().abs() > 3.0
}

/// A U whose hollow, from 100 to 180 out and 40 to each side, opens away from the ship.
fn cup(reversed: bool) -> Vec<Vec2> {
    let half = [(80.0, 60.0), (180.0, 60.0), (180.0, 40.0), (100.0, 40.0)];
    let mirrored = half.into_iter().rev().map(|(out, aside)| (out, -aside));
    let sign = if reversed { -1.0 } else { 1.0 };
    half.into_iter().chain(mirrored).map(|(out, aside)| spot(out, aside * sign)).collect()
}

#[test]
fn an_overlap_shrinks_by_four_fifths_a_frame() {
    for rate in [30, 60, 120] {
        let mut fight = Fight::at(rate);
        fight.world.add_terrain_circle(away(100.0), 30.0).unwrap();
        let id = fight.spawn_unarmed("chaser", "speed=0", away(135.0));
        fight.run(1.0 / 30.0);
        near(fight.enemy(id).position, away(138.0 - 3.0 * 0.2 * 0.2), 1e-3);
    }
}

#[test]
fn an_enemy_loses_six_fifths_of_its_inward_velocity() {
    let mut fight = Fight::new();
    fight.wall(100.0, 10.0, 100.0);
    let id = fight.spawn("chaser", away(200.0));
    fight.until(|fight| fight.distance(id) < 118.0);
    near(fight.enemy(id).velocity, INWARD * 70.0 * -0.2, 0.01);
}

#[test]
fn nothing_passes_through_however_thin_the_wall_or_hard_the_push() {
    for (rate, push) in [(30, 1e3), (60, 1e5), (144, 1e7), (60, 0.0)] {
        let mut fight = Fight::at(rate);
        fight.knobs(|knobs| knobs.speed_scale = if push == 0.0 { 100.0 } else { 2.0 });
        fight.wall(100.0, 0.01, 1e5);
        let mut random = Random::new(rate.into());
        let names = ["wisp", "brute", "chaser", "shooter", "gunner", "field"];
        let ids: Vec<_> = (0..90)
            .map(|index| {
                fight.spawn(
                    names[index % 6],
                    spot(random.between(101.0, 140.0), random.around_zero(40.0)),
                )
            })
            .collect();
        fight.watch(2.5, |fight| {
            for enemy in &fight.frame.enemies {
                assert!((enemy.position - HOME).dot(OUTWARD) > 100.0, "{enemy:?}");
            }
            let id = ids[fight.frame.tick as usize % ids.len()];
            fight.world.knockback_enemy(id, (INWARD + random.direction() * 0.2) * push).unwrap();
        });
    }
}

#[test]
fn a_ship_cannot_squeeze_an_enemy_through_a_wall() {
    let mut fight = Fight::new();
    fight.wall(-50.0, 0.01, 1000.0);
    fight.ships[0].radius = 40.0;
    let id = fight.spawn("chaser", away(-42.0));
    fight.watch(2.0, |fight| {
        fight.ships[0].position += INWARD * 0.35;
        assert!((fight.enemy(id).position - HOME).dot(OUTWARD) > -50.0);
    });
}

#[test]
fn a_concave_polygon_of_either_winding_holds_what_walks_into_it() {
    for reversed in [false, true] {
        let mut fight = Fight::new();
        let id = fight.spawn("chaser", spot(220.0, 20.0));
        let terrain = fight.world.add_terrain_polygon(&cup(reversed)).unwrap();
        fight.run(4.0);
        near((fight.enemy(id).position - HOME).dot(OUTWARD), 108.0, 0.2);
        fight.world.remove_terrain(terrain).unwrap();
        fight.run(2.0);
        near(fight.distance(id), 20.0, 0.1);
    }
}

#[test]
fn an_enemy_inside_terrain_leaves_by_the_nearest_edge() {
    let exits = [
        ((85.0, 0.0), (72.0, 0.0)),
        ((95.0, 0.0), (108.0, 0.0)),
        ((150.0, 45.0), (150.0, 32.0)),
        ((-190.0, 0.0), (-142.0, 0.0)),
    ];
    for (reversed, terrain_first) in [(false, true), (true, false)] {
        let mut fight = Fight::new();
        fight.define("extends='chaser';speed=0");
        let spawn = |fight: &mut Fight| {
            exits.map(|((out, aside), _)| fight.spawn("custom", spot(out, aside)))
        };
        fight.set("custom.separation", 0.0);
        let early = (!terrain_first).then(|| spawn(&mut fight));
        fight.tick();
        fight.world.add_terrain_polygon(&cup(reversed)).unwrap();
        fight.world.add_terrain_circle(away(-200.0), 50.0).unwrap();
        let ids = early.unwrap_or_else(|| spawn(&mut fight));
        fight.run(0.5);
        for (id, (_, (out, aside))) in ids.into_iter().zip(exits) {
            near(fight.enemy(id).position, spot(out, aside), 0.05);
        }
    }
}

/// The share of a ray at which it first meets a circle or an edge, and the normal there.
fn first_crossing(
    circles: &[(Vec2, f32)],
    polygons: &[Vec<Vec2>],
    from: Vec2,
    to: Vec2,
) -> Option<(f64, Vec2)> {
    let (start, ray) = (from.as_dvec2(), (to - from).as_dvec2());
    let round = circles.iter().map(|&(centre, radius)| {
        let offset = start - centre.as_dvec2();
        let (a, b, c) =
            (ray.dot(ray), offset.dot(ray), offset.dot(offset) - f64::from(radius).powi(2));
        let share = (-b - (b * b - a * c).sqrt()) / a;
        (share, (offset + ray * share).normalize().as_vec2())
    });
    let straight = polygons.iter().flat_map(|points| edges(points)).filter_map(|(a, b)| {
        let (offset, edge) = (a.as_dvec2() - start, (b - a).as_dvec2());
        let [share, along] = [edge, ray].map(|other| offset.perp_dot(other) / ray.perp_dot(edge));
        let normal = edge.perp().normalize() * -edge.perp().dot(ray).signum();
        (0.0..=1.0).contains(&along).then_some((share, normal.as_vec2()))
    });
    round
        .chain(straight)
        .filter(|(share, _)| (0.0..=1.0).contains(share))
        .min_by(|a, b| a.0.total_cmp(&b.0))
}

#[test]
fn raycasts_agree_with_brute_force() {
    let (mut world, mut random) = (Fight::new().world, Random::new(5));
    let place =
        |random: &mut Random| Vec2::new(random.around_zero(1500.0), random.around_zero(1500.0));
    let circles: Vec<_> =
        (0..30).map(|_| (place(&mut random), random.between(0.5, 120.0))).collect();
    let polygons: Vec<Vec<Vec2>> = (0..30)
        .map(|_| {
            let (centre, winding) = (place(&mut random), random.sign());
            let spoke = |corner: i32| Vec2::from_angle(corner as f32 * 0.69 * winding);
            (0..9).map(|corner| centre + spoke(corner) * random.between(5.0, 200.0)).collect()
        })
        .collect();
    circles
        .iter()
        .for_each(|&(centre, radius)| _ = world.add_terrain_circle(centre, radius).unwrap());
    polygons.iter().for_each(|points| _ = world.add_terrain_polygon(points).unwrap());

    let mut outcomes = [0; 3];
    for _ in 0..1500 {
        let from = place(&mut random);
        let to = from + random.direction() * random.between(1.0, 50.0).powi(2);
        let inside = circles.iter().any(|&(centre, radius)| centre.distance(from) < radius)
            || polygons.iter().any(|points| encloses(points, from));
        let (outcome, share, normal) = match first_crossing(&circles, &polygons, from, to) {
            _ if inside => (2, 0.0, Vec2::ZERO),
            Some((share, normal)) => (1, share as f32, normal),
            None => (0, 1.0, Vec2::ZERO),
        };
        let hit = world.raycast(from, to).unwrap();
        assert_eq!(hit.blocked, u32::from(outcome > 0), "{from} to {to}");
        near(hit.position, from.lerp(to, share), 0.05);
        near(hit.position, from.lerp(to, hit.fraction), 1e-3);
        near(hit.normal, normal, 0.01);
        outcomes[outcome] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}
