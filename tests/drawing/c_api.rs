//! The C functions.

use std::ptr::{null, null_mut};

use enemy_ai::ffi::*;
use enemy_ai::{
    DebugLayers, EnemyId, InstanceCounts, InstanceFlags, InstanceGroup, Spawn, Tint, TypeId, Vec2,
};

use crate::with;

#[test]
fn a_host_tints_sorts_and_draws() {
    let request = with(InstanceFlags::COLOR | InstanceFlags::Y_SORT | InstanceFlags::GROUP_BY_TYPE);
    let (mut world, mut chaser, mut spawned) = (null_mut(), TypeId(0), [EnemyId(0); 3]);
    let (mut floats, mut ids, mut group) = ([0.0; 36], [0; 2], InstanceGroup::default());
    let (mut counts, mut stride, mut lines) = (InstanceCounts::default(), 0, 0);
    // SAFETY: every pointer is null or to as many live values as its count says.
    unsafe {
        assert_eq!(ai_world_create(null(), &mut world), AI_OK);
        assert_eq!(ai_type_find(world, c"chaser".as_ptr(), &mut chaser), AI_OK);
        let spawns = [90.0, -40.0, 10.0].map(|y| Spawn::new(chaser, Vec2::new(5.0, y)));
        assert_eq!(ai_spawn(world, spawns.as_ptr(), 3, spawned.as_mut_ptr()), AI_OK);
        assert_eq!(ai_update_ships(world, 0.0, null(), 0), AI_OK);
        assert_eq!(
            ai_set_tints(world, &spawned[1], 1, &Tint { red: 255, ..Tint::default() }, 1),
            AI_OK
        );
        assert_eq!(ai_instance_stride(&request, &mut stride), AI_OK);
        let mut write = |request, floats, counts| {
            ai_write_instances(
                world,
                request,
                floats,
                36,
                ids.as_mut_ptr(),
                2,
                &mut group,
                1,
                counts,
            )
        };
        assert_eq!(write(&request, floats.as_mut_ptr(), &mut counts), AI_OK);
        assert_eq!(write(null(), floats.as_mut_ptr(), &mut counts), AI_ERROR_NULL);
        assert_eq!(write(&request, null_mut(), &mut counts), AI_ERROR_NULL);
        assert_eq!(write(&request, floats.as_mut_ptr(), null_mut()), AI_ERROR_NULL);
        assert_eq!(
            ai_write_debug_lines(world, DebugLayers::BODIES, null(), null_mut(), 0, &mut lines),
            AI_OK
        );
        ai_world_destroy(world);
    }
    assert_eq!(
        (stride, counts),
        (12, InstanceCounts { written: 3, found: 3, groups: 1, stride: 12, ..Default::default() })
    );
    assert_eq!([7, 19, 31].map(|index| floats[index]), [-40.0, 10.0, 90.0]);
    assert_eq!(floats[8..12], [1.0, 0.0, 0.0, 0.0]);
    assert_eq!(ids, [spawned[1].0, spawned[2].0]);
    assert_eq!((group.type_id, group.first, group.count), (chaser, 0, 3));
    assert!(lines > 0);
}
