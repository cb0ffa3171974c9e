//! Running out of memory, and not needing more.

use enemy_ai::*;

use crate::allocator::{ALLOCATIONS, CAP, IN_USE};
use crate::exercise::fight;

fn with_only<T>(bytes: isize, work: impl FnOnce() -> T) -> T {
    CAP.set(IN_USE.get() + bytes);
    let result = work();
    CAP.set(isize::MAX);
    result
}

#[test]
fn spawning_under_a_memory_cap_is_an_error_and_the_fight_goes_on() {
    for cap in [1 << 18, 3 << 19, 1 << 22, 11 << 20] {
        let (mut world, mut frame) =
            (World::new(&WorldConfig::default()).unwrap(), Frame::default());
        let names =
            ["shooter", "mortar", "chaser", "gunner"].map(|name| world.find_type(name).unwrap());
        let mut random = Random::new(1);
        let wave: Vec<Spawn> = (0..200)
            .map(|index| {
                Spawn::new(names[index % 4], random.direction() * random.between(30.0, 600.0))
            })
            .collect();
        let (spawned, error) = with_only(cap, || {
            let waves = (0..).map(|_| world.spawn(&wave, &mut [])).enumerate();
            let (count, error) =
                waves.into_iter().find_map(|(count, result)| Some((count, result.err()?))).unwrap();
            for _ in 0..30 {
                let result = world.update(0.1, &[Ship::new(Vec2::ZERO, 12.0)], &mut frame);
                assert!(
                    result.is_ok()
                        || result.is_err_and(|error| error.kind() == ErrorKind::OutOfMemory)
                );
            }
            (count * wave.len(), error)
        });
        assert_eq!(error.kind(), ErrorKind::OutOfMemory);
        world.step(&[], &mut frame).unwrap();
        assert_eq!(frame.enemies.len(), spawned);
    }
}

#[test]
fn a_copy_or_load_with_no_memory_is_an_error_and_changes_nothing() {
    let (source, mut world) = (fight::played(5000, 2), fight::played(10, 5));
    let (snapshot, before) = (fight::saved(&source), world.state_hash());
    let copied = with_only(1 << 19, || world.copy_from(&source, &mut Frame::default()));
    let loaded = with_only(1 << 19, || world.load_snapshot(&snapshot, &mut Frame::default()));
    assert_eq!(
        [copied, loaded].map(|result| result.unwrap_err().kind()),
        [ErrorKind::OutOfMemory; 2]
    );
    assert_eq!(world.state_hash(), before);
}

#[test]
fn a_call_that_runs_out_of_memory_leaves_the_frame_where_it_was() {
    let source = fight::played(2000, 2);
    let (mut world, mut frame) = (fight::blank(), Frame::default());
    world.copy_from(&fight::played(10, 5), &mut frame).unwrap();
    let addresses = |frame: &Frame| {
        let Frame { enemies, bullets, forecasts, hits, events, .. } = frame;
        (enemies.as_ptr(), bullets.as_ptr(), forecasts.as_ptr(), hits.as_ptr(), events.as_ptr())
    };
    let (before, enemies) = (addresses(&frame), frame.enemies.clone());
    let refusals = (1..)
        .take_while(|step| {
            let refused = with_only(step << 14, || world.copy_from(&source, &mut frame)).is_err();
            assert!(!refused || (addresses(&frame) == before && frame.enemies == enemies));
            refused
        })
        .count();
    assert!(refusals > 10, "{refusals}");
}

#[test]
fn rolling_back_allocates_nothing_in_the_steady_state() {
    let (mut world, mut frame) = (fight::played(300, 210), Frame::default());
    let mut ring: Vec<World> = (0..8).map(|_| fight::blank()).collect();
    let mut start = fight::blank();
    start.copy_from(&world, &mut frame).unwrap();
    // The first pass finds the fight's peaks; the second meets no new one.
    let allocations = [0; 2].map(|_| {
        world.copy_from(&start, &mut frame).unwrap();
        let mut allocations = 0;
        for tick in 210..450 {
            let before = ALLOCATIONS.get();
            ring[tick as usize % 8].copy_from(&world, &mut frame).unwrap();
            world.copy_from(&ring[tick as usize % 8], &mut frame).unwrap();
            allocations += ALLOCATIONS.get() - before;
            fight::play(&mut world, tick);
        }
        allocations
    });
    assert!(allocations[0] > 0 && allocations[1] == 0, "{allocations:?}");
}
