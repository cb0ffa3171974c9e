//! Under an allocator that counts, and that can refuse, per thread.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use enemy_ai::*;

use crate::exercise::fight;

thread_local! {
    static IN_USE: Cell<isize> = const { Cell::new(0) };
    static CAP: Cell<isize> = const { Cell::new(isize::MAX) };
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

struct Metered;

// SAFETY: it passes every request on to the system's allocator unchanged, or refuses it.
unsafe impl GlobalAlloc for Metered {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if IN_USE.get() + layout.size() as isize > CAP.get() {
            return std::ptr::null_mut();
        }
        IN_USE.set(IN_USE.get() + layout.size() as isize);
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        IN_USE.set(IN_USE.get() - layout.size() as isize);
        // SAFETY: the caller's promises are the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Metered = Metered;

pub fn in_use() -> isize {
    IN_USE.get()
}

fn with_only<T>(bytes: isize, work: impl FnOnce() -> T) -> T {
    CAP.set(in_use() + bytes);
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
    let loaded = with_only(1 << 19, || world.load(&snapshot, &mut Frame::default()));
    assert_eq!(
        [copied, loaded].map(|result| result.unwrap_err().kind()),
        [ErrorKind::OutOfMemory; 2]
    );
    assert_eq!(world.state_hash(), before);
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
