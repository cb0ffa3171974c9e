use enemy_ai::*;

use crate::fight;

#[track_caller]
fn refused(world: &mut World, snapshot: &[u8], kinds: &[ErrorKind]) {
    let (before, mut frame) = (world.state_hash(), Frame::default());
    let error = world.load_snapshot(snapshot, &mut frame).unwrap_err();
    assert!(kinds.contains(&error.kind()), "{error}");
    assert_eq!((world.state_hash(), frame), (before, Frame::default()));
}

#[test]
fn a_truncated_altered_or_newer_snapshot_is_refused() {
    let (snapshot, mut world) = (fight::saved(&fight::played(40, 100)), fight::played(10, 5));
    for at in (0..64).chain((64..snapshot.len()).step_by(211)).chain([snapshot.len() - 1]) {
        refused(&mut world, &snapshot[..at], &[ErrorKind::Corrupt]);
        let mut altered = snapshot.clone();
        altered[at] ^= 0x10;
        refused(
            &mut world,
            &altered,
            &[if (8..12).contains(&at) { ErrorKind::Version } else { ErrorKind::Corrupt }],
        );
    }
}

#[test]
fn a_world_needs_the_same_scale_and_room() {
    let source = fight::played(40, 100);
    let usual = WorldConfig::default();
    for (config, kind) in [
        (WorldConfig { tick_rate: 30, ..usual }, ErrorKind::Invalid),
        (WorldConfig { units_per_pixel: 0.01, ..usual }, ErrorKind::Invalid),
        (WorldConfig { max_enemies: 20, ..usual }, ErrorKind::Limit),
        (WorldConfig { max_bullets: 1, ..usual }, ErrorKind::Limit),
    ] {
        let mut world = World::new(&config).unwrap();
        world.register_behavior(fight::Splitter(TypeId(1))).unwrap();
        refused(&mut world, &fight::saved(&source), &[kind]);
        assert_eq!(world.copy_from(&source, &mut Frame::default()).unwrap_err().kind(), kind);
    }
}

#[test]
fn a_short_buffer_is_refused_and_left_alone() {
    let world = fight::played(10, 5);
    let mut buffer = vec![7; world.snapshot_size() - 1];
    assert_eq!(
        world.save_snapshot_into(&mut buffer).unwrap_err().kind(),
        ErrorKind::BufferTooSmall
    );
    assert!(buffer.iter().all(|&byte| byte == 7));
}
