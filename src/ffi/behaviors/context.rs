//! A callback's way into the world.
//!
//! A context is a serial number, never an address. The thread knows which one is current, so one
//! that is kept too long is refused, even when its world is gone.

use std::cell::Cell;
use std::panic::resume_unwind;
use std::ptr;

use crate::base::error::error;
use crate::ffi::codes::{AI_ERROR_PANIC, AiResult};
use crate::ffi::guard::guard;
use crate::{Batch, Result};

/// A callback's way into the world. It works only in that callback, on its thread.
pub struct AiContext {}

/// What a running callback has on loan.
struct Loan {
    serial: usize,
    batch: *mut Batch<'static, 'static>,
    panicked: Cell<bool>,
}

thread_local! {
    // Neither has a destructor, so an editor can unload the library.
    static CURRENT: Cell<*const Loan> = const { Cell::new(ptr::null()) };
    static LAST_SERIAL: Cell<usize> = const { Cell::new(0) };
}

/// Makes `batch` this thread's context for the length of a callback, which cannot unwind.
pub(super) fn lend(batch: &mut Batch, callback: impl FnOnce(*mut AiContext)) {
    let serial = LAST_SERIAL.get().wrapping_add(1).max(1);
    LAST_SERIAL.set(serial);
    let loan = Loan { serial, batch: ptr::from_mut(batch).cast(), panicked: Cell::new(false) };
    // A callback may update another world, whose callbacks then nest in it.
    let outer = CURRENT.replace(&loan);
    callback(ptr::without_provenance_mut(serial));
    CURRENT.set(outer);
    if loan.panicked.get() {
        resume_unwind(Box::new("a context call panicked"));
    }
}

/// Runs a call on the batch of the running callback.
#[inline(always)]
pub(super) fn in_context(
    context: *const AiContext,
    call: impl FnOnce(&mut Batch) -> Result,
) -> AiResult {
    // SAFETY: `lend` withdraws its loan before that ends, and this call runs inside it.
    let loan = unsafe { CURRENT.get().as_ref() }.filter(|loan| loan.serial == context.addr());
    let result = guard(|| match loan {
        // SAFETY: `lend` holds the batch untouched, and context calls do not nest.
        Some(loan) => call(unsafe { &mut *loan.batch }),
        None if context.is_null() => Err(error!(Null, "context is null")),
        None => Err(error!(Invalid, "context is not that of the callback running on this thread")),
    });
    if let (Some(loan), AI_ERROR_PANIC) = (loan, result) {
        loan.panicked.set(true);
    }
    result
}
