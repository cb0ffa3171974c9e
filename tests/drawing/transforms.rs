//! Layouts, filters and bad requests.

use enemy_ai::{
    ErrorKind, InstanceFlags, InstanceLayout, InstanceRequest, InstanceSubject, SimdLevel, TypeId,
    Vec2, ViewRect,
};
use glam::{Mat4, Quat, Vec3};

use crate::{Scene, transform_2d, with};

#[test]
fn every_layout_scales_turns_and_places_a_mesh() {
    let scene = Scene::fight(60, 0.01);
    let request = InstanceRequest { scale: 1.5, elevation: 0.25, ..InstanceRequest::default() };
    let [godot_2d, godot_3d, xy, xz] = [0, 1, 2, 3]
        .map(|layout| scene.draw(&InstanceRequest { layout: InstanceLayout(layout), ..request }));
    assert_eq!([&godot_2d, &godot_3d, &xy, &xz].map(|drawn| drawn.counts.stride), [8, 12, 16, 16]);
    assert_eq!(xy.ids.len(), 60);
    for (index, enemy) in scene.frame.enemies.iter().enumerate() {
        let (Vec2 { x, y }, angle, size) =
            (enemy.position, enemy.facing.to_angle(), 3.0 * enemy.radius);
        let matrix = |turn, at| Mat4::from_scale_rotation_translation(Vec3::splat(size), turn, at);
        let on_xy = matrix(Quat::from_rotation_z(angle), Vec3::new(x, y, 0.25));
        let on_xz = matrix(Quat::from_rotation_y(-angle), Vec3::new(x, 0.25, y));
        assert_eq!(xy.ids[index], enemy.id.0);
        assert!(Mat4::from_cols_slice(&xy.instances[index]).abs_diff_eq(on_xy, 1e-4));
        assert!(Mat4::from_cols_slice(&xz.instances[index]).abs_diff_eq(on_xz, 1e-4));
        let rows = [&godot_3d.instances[index][..], &[0.0, 0.0, 0.0, 1.0]].concat();
        assert!(Mat4::from_cols_slice(&rows).transpose().abs_diff_eq(on_xz, 1e-4));
        let flat =
            glam::Affine2::from_scale_angle_translation(Vec2::splat(size), angle, enemy.position);
        assert!(transform_2d(&godot_2d.instances[index]).abs_diff_eq(flat, 1e-4));
    }
}

#[test]
fn color_and_custom_data_follow_every_transform_at_every_simd_level() {
    let (color, custom) = (InstanceFlags::COLOR, InstanceFlags::CUSTOM);
    let mut scene = Scene::fight(300, 1.0);
    for subject in [0, 1, 2].map(InstanceSubject) {
        let request = |layout, flags| InstanceRequest {
            subject,
            layout: InstanceLayout(layout),
            ..with(flags)
        };
        let full = scene.draw(&request(0, color | custom)).instances;
        let bare = [0, 1, 2, 3]
            .map(|layout| scene.draw(&request(layout, InstanceFlags::default())).instances);
        assert!(full.len() > 16, "{subject:?} fills a whole batch");
        for level in SimdLevel::available() {
            scene.world.set_simd_level(level);
            for (layout, bare) in (0..).zip(&bare) {
                for (flags, extras) in [(color, 8..12), (custom, 12..16), (color | custom, 8..16)] {
                    let joined = bare
                        .iter()
                        .zip(&full)
                        .map(|(bare, full)| [bare, &full[extras.clone()]].concat());
                    let drawn = scene.draw(&request(layout, flags)).instances;
                    assert!(joined.eq(drawn), "{subject:?} {layout} {flags:?} {}", level.name());
                }
            }
        }
    }
}

#[test]
fn bullets_point_along_their_flight() {
    let scene = Scene::fight(200, 1.0);
    let drawn = scene.draw(&InstanceRequest {
        subject: InstanceSubject::BULLETS,
        ..with(InstanceFlags::CUSTOM)
    });
    assert!(drawn.ids.len() > 10 && drawn.ids.len() == scene.frame.bullets.len());
    for ((bullet, instance), id) in scene.frame.bullets.iter().zip(&drawn.instances).zip(drawn.ids)
    {
        let nose = bullet.position + bullet.velocity.normalize() * bullet.radius;
        assert!(transform_2d(instance).transform_point2(Vec2::X * 0.5).distance(nose) < 1e-3);
        assert_eq!(instance[10..], [bullet.flags.bits() as f32, bullet.type_id.0 as f32]);
        assert_eq!(id, bullet.id.0);
    }
}

#[test]
fn a_view_keeps_the_meshes_whose_box_reaches_into_it() {
    let scene = Scene::fight(600, 1.0);
    let view = ViewRect { low: Vec2::new(20.0, -50.0), high: Vec2::new(150.0, 130.0) };
    for subject in [0, 1, 2].map(InstanceSubject) {
        let request = InstanceRequest { subject, scale: 3.0, ..InstanceRequest::default() };
        let all = scene.draw(&request);
        let reaches_in = |instance: &[f32]| {
            let corners = [(-0.5, -0.5), (-0.5, 0.5), (0.5, -0.5), (0.5, 0.5)]
                .map(|corner| transform_2d(instance).transform_point2(corner.into()));
            (0..2).all(|axis| {
                corners.iter().any(|corner| corner[axis] >= view.low[axis])
                    && corners.iter().any(|corner| corner[axis] <= view.high[axis])
            })
        };
        let kept = all.ids.iter().zip(&all.instances).filter(|(_, instance)| reaches_in(instance));
        let expected: Vec<u64> = kept.map(|(&id, _)| id).collect();
        assert!(!expected.is_empty() && expected.len() < all.ids.len());
        assert_eq!(scene.draw(&InstanceRequest { view, ..request }).ids, expected);
    }
}

#[test]
fn a_type_filter_keeps_that_type() {
    let scene = Scene::fight(110, 1.0);
    let type_id = scene.world.find_type("gunner").unwrap();
    let gunners = scene.frame.enemies.iter().filter(|enemy| enemy.type_id == type_id);
    let drawn = scene.draw(&InstanceRequest { type_id, ..InstanceRequest::default() });
    assert_eq!(drawn.ids, gunners.map(|enemy| enemy.id.0).collect::<Vec<_>>());
    assert_eq!(drawn.ids.len(), 10);
}

#[test]
fn a_bad_request_is_refused_by_name() {
    let (scene, good) = (Scene::fight(5, 1.0), InstanceRequest::default());
    let view = |low, high| InstanceRequest { view: ViewRect { low, high }, ..good };
    for (name, request) in [
        ("subject", InstanceRequest { subject: InstanceSubject(3), ..good }),
        ("layout", InstanceRequest { layout: InstanceLayout(4), ..good }),
        ("flags", with(InstanceFlags::from_bits_retain(1 << 31))),
        ("type", InstanceRequest { type_id: TypeId(9999), ..good }),
        ("view.low", view(Vec2::X, Vec2::ZERO)),
        ("view.high", view(Vec2::ZERO, Vec2::NAN)),
        ("scale", InstanceRequest { scale: -1.0, ..good }),
        ("elevation", InstanceRequest { elevation: f32::INFINITY, ..good }),
        ("animation_period", InstanceRequest { animation_period: f32::NAN, ..good }),
        ("flash_time", InstanceRequest { flash_time: 1e-30, ..good }),
        ("reserved", InstanceRequest { reserved: [1; 4], ..good }),
    ] {
        let mut floats = [7.0; 64];
        let error =
            scene.world.write_instances(&scene.frame, &request, &mut floats[..]).unwrap_err();
        assert!(error.message().starts_with(name), "{error}");
        assert_eq!(
            error.kind(),
            if name == "type" { ErrorKind::NotFound } else { ErrorKind::Invalid }
        );
        assert_eq!(floats, [7.0; 64]);
    }
}
