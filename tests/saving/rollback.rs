use enemy_ai::*;

use crate::fight;

#[test]
fn rewinding_and_replaying_at_every_tick_changes_nothing() {
    const DEPTH: u64 = 4;
    let mut straight = fight::new(400);
    let expected: Vec<_> = (0..300).map(|tick| fight::play(&mut straight, tick)).collect();
    let kinds: std::collections::HashSet<_> =
        expected.iter().flat_map(|outcome| &outcome.frame.hits).map(|hit| hit.kind).collect();
    assert!(kinds.len() >= 6, "the fight is too tame: {kinds:?}");

    let (mut world, mut frame) = (fight::new(400), Frame::default());
    let mut ring: Vec<World> =
        (0..DEPTH).map(|_| World::new(&WorldConfig::default()).unwrap()).collect();
    for now in 0..300_u64 {
        let from = now.saturating_sub(DEPTH - 1);
        if now > 0 {
            world.copy_from(&ring[(from % DEPTH) as usize], &mut frame).unwrap();
            assert!(frame.hits.is_empty() && frame.events.is_empty());
        }
        for tick in from..=now {
            ring[(tick % DEPTH) as usize].copy_from(&world, &mut frame).unwrap();
            assert!(
                fight::play(&mut world, tick) == expected[tick as usize],
                "tick {tick}, replayed at {now}"
            );
        }
    }
}

#[test]
fn a_future_that_was_rolled_back_leaves_no_trace() {
    let (mut world, mut straight, mut frame) =
        (fight::played(200, 90), fight::played(200, 90), Frame::default());
    let mut saved = World::new(&WorldConfig::default()).unwrap();
    saved.copy_from(&world, &mut frame).unwrap();
    world.load_roster("[types.chaser]\nradius = 30").unwrap();
    world.shift_origin(Vec2::splat(500.0)).unwrap();
    (95..140).for_each(|tick| _ = fight::play(&mut world, tick));
    world.clear();

    world.copy_from(&saved, &mut frame).unwrap();
    for tick in 90..130 {
        assert!(fight::play(&mut world, tick) == fight::play(&mut straight, tick), "tick {tick}");
    }
}
