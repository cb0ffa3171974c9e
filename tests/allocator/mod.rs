//! An allocator that counts each thread's requests, and can refuse them.

#![allow(dead_code, reason = "each test binary needs a part")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    pub static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
    /// In bytes.
    pub static IN_USE: Cell<isize> = const { Cell::new(0) };
    pub static CAP: Cell<isize> = const { Cell::new(isize::MAX) };
    pub static REFUSED_SIZE: Cell<usize> = const { Cell::new(0) };
}

struct Watched;

#[global_allocator]
static ALLOCATOR: Watched = Watched;

// SAFETY: it passes every request on to the system's allocator unchanged, or refuses it.
unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        let in_use = IN_USE.get().saturating_add_unsigned(layout.size());
        if in_use > CAP.get() || layout.size() == REFUSED_SIZE.get() {
            return std::ptr::null_mut();
        }
        IN_USE.set(in_use);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        IN_USE.set(IN_USE.get() - layout.size() as isize);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}
