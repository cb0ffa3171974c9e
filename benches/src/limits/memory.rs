//! The bytes that a world asks the allocator for.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::scenes::quality::PILE_UP;
use crate::scenes::{Cast, Density, Scene, Setup};
use crate::table::{at_most, figure, grouped, heading};

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// A block that moves exists twice for a moment.
fn count(taken: usize, freed: usize) {
    let held = HELD.load(Relaxed) + taken;
    PEAK.store(PEAK.load(Relaxed).max(held), Relaxed);
    HELD.store(held.wrapping_sub(freed), Relaxed);
}

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size, layout.size());
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(0, layout.size());
        unsafe { System.dealloc(block, layout) }
    }
}

pub fn run() {
    heading(
        "Enemies | Spawned | The empty level, KiB | Peak, bytes per enemy | Held | Target | Result",
    );
    for count in [1_000, 10_000, 100_000] {
        for (name, ticks) in [("At once", 1), ("Over 200 ticks", 200)] {
            let before = HELD.load(Relaxed);
            let (mut scene, spawns) =
                Scene::unpeopled(Setup::new(Cast::Mixed, Density::Packed, count));
            let start = HELD.load(Relaxed);
            let level = start - before - spawns.capacity() * size_of_val(&spawns[0]);
            PEAK.store(start, Relaxed);
            for wave in spawns.chunks(count / ticks) {
                scene.host.spawn(wave);
                scene.update();
            }
            scene.play(PILE_UP);
            let [held, peak] =
                [&HELD, &PEAK].map(|bytes| (bytes.load(Relaxed) - start) as f64 / count as f64);
            let (count, level) = (grouped(count), grouped(level / 1024));
            let held = at_most(held, 400.0, "");
            println!("| {count} | {name} | {level} | {} | {held} |", figure(peak));
        }
    }
}
