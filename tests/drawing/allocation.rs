//! The calls that a host makes on every frame allocate nothing.

use enemy_ai::{
    DebugLayers, DebugLine, InstanceFlags, InstanceRequest, InstanceSubject, Threat, ThreatQuery,
    Tint, Vec2, ViewRect,
};

use crate::allocator::ALLOCATIONS;
use crate::{Scene, with};

#[test]
fn drawing_and_threats_allocate_nothing() {
    let mut scene = Scene::fight(2000, 1.0);
    scene.world.add_terrain_circle(Vec2::splat(50.0), 20.0).unwrap();
    let (mut floats, mut lines) = (vec![0.0; 16 * 2000], vec![DebugLine::default(); 1000]);
    let Scene { world, frame } = &mut scene;
    let before = ALLOCATIONS.get();
    for subject in [0, 1, 2].map(InstanceSubject) {
        for flags in [InstanceFlags::empty(), InstanceFlags::all()] {
            let request = InstanceRequest { subject, ..with(flags) };
            assert!(world.write_instances(frame, &request, &mut floats[..]).unwrap().written > 0);
        }
    }
    world.set_tints(&[frame.enemies[0].id], &[Tint::default()]).unwrap();
    assert!(
        world.write_debug_lines(DebugLayers::all(), &ViewRect::default(), &mut lines).unwrap() > 0
    );
    let query = ThreatQuery::new(Vec2::ZERO, 12.0, 5.0);
    assert!(world.query_threats(&query, &mut [Threat::default(); 8]).unwrap() > 8);
    assert!(before > 0 && ALLOCATIONS.get() == before);
}
