//! Result codes, and the last error.

use std::cell::Cell;
use std::ffi::c_char;

use crate::{Error, ErrorKind};

/// `AI_OK` or an `AI_ERROR_`. A failed call changes nothing, and `ai_last_error` says why it failed.
pub type AiResult = i32;

/// The call succeeded.
pub const AI_OK: AiResult = 0;
/// A required pointer is null.
pub const AI_ERROR_NULL: AiResult = 1;
/// A value is not finite, out of range or malformed.
pub const AI_ERROR_INVALID: AiResult = 2;
/// A name or id is unknown.
pub const AI_ERROR_NOT_FOUND: AiResult = 3;
/// A stated limit would be passed.
pub const AI_ERROR_LIMIT: AiResult = 4;
/// The buffer is too short.
pub const AI_ERROR_BUFFER_TOO_SMALL: AiResult = 5;
/// The data or struct comes from a newer library.
pub const AI_ERROR_VERSION: AiResult = 6;
/// Stored data is damaged.
pub const AI_ERROR_CORRUPT: AiResult = 7;
/// Memory ran out.
pub const AI_ERROR_OUT_OF_MEMORY: AiResult = 8;
/// The world is inside an update: a callback must use its context instead.
pub const AI_ERROR_BUSY: AiResult = 9;
/// The library hit a bug of its own. The world answers this until it is destroyed or loaded.
pub const AI_ERROR_PANIC: AiResult = 10;

const MESSAGE_BYTES: usize = 512;

thread_local! {
    // A plain array has no destructor, so an editor can unload the library.
    static LAST_ERROR: Cell<[u8; MESSAGE_BYTES]> = const { Cell::new([0; MESSAGE_BYTES]) };
}

/// This thread's last failure in UTF-8, naming the argument and the cause; empty if there was none.
/// It is valid until the thread's next failure.
#[unsafe(no_mangle)]
pub extern "C" fn ai_last_error() -> *const c_char {
    LAST_ERROR.with(|message| message.as_ptr().cast_const().cast())
}

/// Stores the message, and returns the code.
#[cold]
#[inline(never)]
pub(super) fn report(error: Error) -> AiResult {
    let (message, mut bytes) = (error.message(), [0; MESSAGE_BYTES]);
    let length = message.floor_char_boundary(MESSAGE_BYTES - 1);
    bytes[..length].copy_from_slice(&message.as_bytes()[..length]);
    LAST_ERROR.set(bytes);
    match error.kind() {
        ErrorKind::Null => AI_ERROR_NULL,
        ErrorKind::Invalid => AI_ERROR_INVALID,
        ErrorKind::NotFound => AI_ERROR_NOT_FOUND,
        ErrorKind::Limit => AI_ERROR_LIMIT,
        ErrorKind::BufferTooSmall => AI_ERROR_BUFFER_TOO_SMALL,
        ErrorKind::Version => AI_ERROR_VERSION,
        ErrorKind::Corrupt => AI_ERROR_CORRUPT,
        ErrorKind::OutOfMemory => AI_ERROR_OUT_OF_MEMORY,
        ErrorKind::Busy => AI_ERROR_BUSY,
        ErrorKind::Panic => AI_ERROR_PANIC,
    }
}
