//! Flips, tints and an enemy's custom data.

use enemy_ai::{
    EnemyFlags, EnemyId, ErrorKind, InstanceFlags as Flags, InstanceRequest, Tint, Vec2, ViewRect,
};

use crate::{Scene, as_half_floats, transform_2d, with};

const RED: Tint = Tint { red: 255, green: 0, blue: 51, alpha: 102 };

#[test]
fn upright_sprites_flip_and_keep_a_fixed_size() {
    let scene = Scene::fight(50, 1.0);
    let drawn =
        scene.draw(&InstanceRequest { scale: 32.0, ..with(Flags::UPRIGHT | Flags::FIXED_SIZE) });
    for (enemy, instance) in scene.frame.enemies.iter().zip(&drawn.instances) {
        let (width, Vec2 { x, y }) =
            (if enemy.facing.x < 0.0 { -32.0 } else { 32.0 }, enemy.position);
        assert_eq!(instance[..], [width, 0.0, 0.0, x, 0.0, 32.0, 0.0, y]);
    }
    assert!(
        [-32.0, 32.0]
            .iter()
            .all(|&width| drawn.instances.iter().any(|instance| instance[0] == width))
    );
}

#[test]
fn a_wiggle_moves_the_sprite_to_its_side() {
    let mut scene = Scene::empty(1.0);
    scene
        .world
        .load_roster("types.shiverer = { extends = 'turret', attacks = ['shared_shot'] }")
        .unwrap();
    scene.spawn("shiverer", Vec2::new(100.0, 0.0));
    let mut widest = 0.0_f32;
    for _ in 0..100 {
        scene.play(0.03);
        let (enemy, drawn) = (scene.frame.enemies[0], scene.draw(&with(Flags::empty())));
        let offset = transform_2d(&drawn.instances[0]).translation - enemy.position;
        assert!(offset.distance(enemy.facing.perp() * enemy.wiggle) < 1e-4);
        widest = widest.max(offset.length());
        let view = ViewRect { low: enemy.position - 0.01, high: enemy.position + 0.01 };
        let speck = InstanceRequest { view, scale: 0.001, ..InstanceRequest::default() };
        assert_eq!(scene.draw(&speck).ids, [enemy.id.0]);
    }
    assert!(widest > 1.0);
}

#[test]
fn custom_data_survives_16_bit_floats() {
    let mut scene = Scene::fight(110, 1.0);
    let mut states = 0;
    for round in 0..80 {
        scene.world.damage_enemy(scene.frame.enemies[round].id, 0.5).unwrap();
        scene.world.stun_enemy(scene.frame.enemies[round / 8 * 11].id, 0.2).unwrap();
        scene.world.slow(&[scene.frame.enemies[round / 4].id], 0.5, 0.2).unwrap();
        scene.play(if round % 5 == 0 { 0.0 } else { 0.021 });
        let drawn = scene.draw(&InstanceRequest { flash_time: 0.25, ..with(Flags::CUSTOM) });
        for (enemy, instance) in scene.frame.enemies.iter().zip(&drawn.instances) {
            let state = [EnemyFlags::STUNNED, EnemyFlags::DANGEROUS, EnemyFlags::SLOWED]
                .iter()
                .rfold(0, |bits, &flag| bits << 1 | u16::from(enemy.flags.contains(flag)));
            let flash = (1.0 - enemy.hurt_time / 0.25).max(0.0);
            for (value, whole, share) in
                [(instance[9], enemy.phase.0, enemy.phase_progress), (instance[10], state, flash)]
            {
                for cut in as_half_floats(value) {
                    assert!(
                        cut as u16 == whole && (cut.fract() - share).abs() < 0.015,
                        "{cut}: {enemy:?}"
                    );
                }
            }
            assert_eq!(as_half_floats(instance[11]), [enemy.type_id.0 as f32; 2]);
            states |= state;
        }
    }
    assert_eq!(states, 7, "some were stunned, some lunged and some were slowed");
}

#[test]
fn animation_time_runs_from_the_spawn_between_ticks_and_wraps() {
    let mut scene = Scene::empty(1.0);
    scene.play(1.0);
    (0..20).for_each(|n| _ = scene.spawn("chaser", Vec2::new(900.0, 30.0 * n as f32)));
    let request = InstanceRequest { animation_period: 0.5, ..with(Flags::CUSTOM) };
    for frame in 1..200 {
        scene.play(0.007);
        let off = (scene.draw(&request).instances[3][8] - (frame as f32 * 0.007) % 0.5).abs();
        assert!(off < 1e-4, "{off} at frame {frame}");
    }
    let staggered =
        scene.draw(&InstanceRequest { flags: Flags::CUSTOM | Flags::STAGGER, ..request });
    let mut tenths = [0; 10];
    staggered.instances.iter().for_each(|instance| tenths[(instance[8] * 20.0) as usize] += 1);
    assert!(tenths.iter().all(|count| (1..=3).contains(count)), "{tenths:?}");
}

#[test]
fn tints_stay_with_their_enemies() {
    let mut scene = Scene::fight(40, 1.0);
    let ids: Vec<EnemyId> = scene.frame.enemies.iter().map(|enemy| enemy.id).collect();
    scene.world.set_tints(&ids[30..], &[RED]).unwrap();
    scene.world.despawn_enemy(ids[0]).unwrap();
    scene.world.set_tints(&ids[..2], &[RED, Tint { green: 255, ..RED }]).unwrap();
    scene.play(0.1);
    // It is still in the frame, and must not blink.
    scene.world.despawn_enemy(ids[35]).unwrap();
    let drawn = scene.draw(&with(Flags::COLOR | Flags::Y_SORT));
    for (id, instance) in drawn.ids.iter().zip(&drawn.instances) {
        let expected = match ids.iter().position(|known| known.0 == *id).unwrap() {
            1 => [1.0, 1.0, 0.2, 0.4],
            30.. => [1.0, 0.0, 0.2, 0.4],
            _ => [1.0; 4],
        };
        assert_eq!(instance[8..], expected);
    }
    assert_eq!(drawn.ids.len(), 39);
}

#[test]
fn a_bad_batch_of_tints_changes_nothing() {
    let mut scene = Scene::fight(3, 1.0);
    let id = scene.frame.enemies[0].id;
    let unknown = scene.world.set_tints(&[id, EnemyId(77)], &[RED]).unwrap_err();
    assert!(unknown.kind() == ErrorKind::NotFound && unknown.message().starts_with("ids[1]"));
    for tints in [&[][..], &[RED; 2]] {
        assert_eq!(scene.world.set_tints(&[id; 3], tints).unwrap_err().kind(), ErrorKind::Invalid);
    }
    assert_eq!(scene.draw(&with(Flags::COLOR)).instances[0][8..], [1.0; 4]);
}
