//! Debug lines trace the shapes that they stand for.

use std::f32::consts::TAU;

use enemy_ai::{DebugLayers, DebugLine, NavigationGrid, TerrainFlags, Vec2, ViewRect};

use crate::Scene;

fn lines(scene: &Scene, layers: DebugLayers, view: &ViewRect) -> Vec<DebugLine> {
    let count = scene.world.write_debug_lines(layers, view, &mut []).unwrap();
    let mut lines = vec![DebugLine::default(); count];
    assert_eq!(scene.world.write_debug_lines(layers, view, &mut lines), Ok(count));
    lines
}

fn assert_circle(lines: &[DebugLine], centre: Vec2, radius: f32) {
    let length: f32 = lines.iter().map(|line| line.start.distance(line.end)).sum();
    assert!((length / (TAU * radius) - 1.0).abs() < 0.02);
    assert!(lines.iter().all(|line| (line.end.distance(centre) / radius - 1.0).abs() < 1e-3));
}

#[test]
fn each_layer_traces_its_shapes_in_the_hosts_units() {
    let (mut scene, at) = (Scene::empty(0.5), Vec2::new(40.0, -30.0));
    let corners = [Vec2::new(100.0, 100.0), Vec2::new(150.0, 100.0), Vec2::new(100.0, 180.0)];
    let triangle = scene.world.add_terrain_polygon(&corners).unwrap();
    scene.world.add_lane(&corners).unwrap();
    scene.spawn("shooter", at);
    let dead = scene.spawn("orb", -at);
    scene.world.despawn_enemy(dead).unwrap();
    let layer = |scene: &Scene, layer| lines(scene, layer, &ViewRect::default());

    let edges = [0, 1, 2].map(|n| DebugLine { start: corners[n], end: corners[(n + 1) % 3] });
    assert_eq!(layer(&scene, DebugLayers::TERRAIN), edges);
    assert_eq!(layer(&scene, DebugLayers::LOW_TERRAIN), []);
    assert_eq!(layer(&scene, DebugLayers::LANES), edges[..2]);
    assert_circle(&layer(&scene, DebugLayers::ATTACK_RANGES), at, 125.0);
    scene.world.set_parameter("shooter.smart_range", 400.0).unwrap();
    assert_circle(&layer(&scene, DebugLayers::SMART_RANGES), at, 200.0);
    let mut body = layer(&scene, DebugLayers::BODIES);
    assert_eq!(body.pop().unwrap().start, at);
    assert_circle(&body, at, 2.75);

    scene.world.remove_terrain(triangle).unwrap();
    scene.world.add_terrain_circle(-at, 20.0).unwrap();
    assert_circle(&layer(&scene, DebugLayers::TERRAIN), -at, 20.0);
}

#[test]
fn a_view_keeps_the_lines_whose_box_reaches_into_it() {
    let scene = Scene::fight(60, 0.5);
    let view = ViewRect { low: Vec2::new(10.0, -20.0), high: Vec2::new(90.0, 60.0) };
    let mut expected = lines(&scene, DebugLayers::all(), &ViewRect::default());
    let all = expected.len();
    expected.retain(|line| {
        line.start.max(line.end).cmpge(view.low).all()
            && line.start.min(line.end).cmple(view.high).all()
    });
    assert!((1..all / 2).contains(&expected.len()));
    assert_eq!(lines(&scene, DebugLayers::all(), &view), expected);
    let unknown =
        scene.world.write_debug_lines(DebugLayers::from_bits_retain(1 << 31), &view, &mut []);
    assert!(unknown.unwrap_err().message().starts_with("layers"));
}

#[test]
fn a_thick_low_wall_is_outlined_in_its_own_layer() {
    let (mut scene, everywhere) = (Scene::empty(0.5), ViewRect::default());
    let ends = [Vec2::new(10.0, 20.0), Vec2::new(110.0, 20.0)];
    scene.world.add_terrain_polyline(&ends, 8.0, TerrainFlags::LOW).unwrap();
    assert_eq!(lines(&scene, DebugLayers::TERRAIN, &everywhere), []);
    let outline = lines(&scene, DebugLayers::LOW_TERRAIN, &everywhere);
    let length: f32 = outline.iter().map(|line| line.start.distance(line.end)).sum();
    assert!((length - (200.0 + TAU * 8.0)).abs() < 0.5);
    for line in &outline {
        assert!((line.end.distance(line.end.clamp(ends[0], ends[1])) - 8.0).abs() < 1e-3);
        let tips = outline.iter().flat_map(|other| [other.start, other.end]);
        assert_eq!(tips.filter(|tip| tip.distance(line.end) < 1e-3).count(), 2, "it is closed");
    }
}

#[test]
fn flow_leads_round_a_wall_and_is_drawn_only_in_its_shadow() {
    let (mut scene, everywhere) = (Scene::empty(0.5), ViewRect::default());
    let wall = [Vec2::new(50.0, -40.0), Vec2::new(50.0, 40.0)];
    scene.world.add_terrain_polyline(&wall, 0.0, TerrainFlags::empty()).unwrap();
    assert_eq!(lines(&scene, DebugLayers::FLOW, &everywhere), []);
    let (origin, cell_size) = (Vec2::splat(-150.0), 10.0);
    let grid = NavigationGrid { origin, cell_size, columns: 30, rows: 30, ..Default::default() };
    scene.world.enable_navigation(&grid).unwrap();
    scene.play(0.1);

    let all = lines(&scene, DebugLayers::FLOW, &everywhere);
    assert!(all.iter().all(|line| line.start.x > 40.0));
    assert!(all.iter().all(|line| (line.start.distance(line.end) - 5.0).abs() < 1e-3));
    let behind = ViewRect { low: Vec2::new(52.0, 12.0), high: Vec2::new(68.0, 28.0) };
    let strokes = lines(&scene, DebugLayers::FLOW, &behind);
    assert!((4..=8).contains(&strokes.len()), "{strokes:?}");
    assert!(strokes.iter().all(|line| line.end.y > line.start.y + 2.5), "toward the nearer end");
}
