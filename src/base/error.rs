//! The one error type. Its message names the argument and the cause.

use std::borrow::Cow;
use std::collections::TryReserveError;

/// The result of a fallible call. A failed call changes nothing.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// What kind of thing went wrong. Each has an `AI_ERROR_` code in C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A required pointer is missing.
    Null,
    /// A value is not finite, out of range or malformed.
    Invalid,
    /// A name or id is unknown.
    NotFound,
    /// A stated limit would be passed.
    Limit,
    /// The caller's buffer is too short.
    BufferTooSmall,
    /// The data or struct comes from a newer library.
    Version,
    /// Stored data is damaged.
    Corrupt,
    /// Memory ran out.
    OutOfMemory,
    /// The world is inside an update.
    Busy,
    /// The library hit a bug of its own.
    Panic,
}

/// A refused call.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: Cow<'static, str>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<Cow<'static, str>>) -> Self {
        Self { kind, message: message.into() }
    }

    /// Out of line, since checks are inlined in many places.
    #[cold]
    #[inline(never)]
    pub(crate) fn formatted(kind: ErrorKind, message: std::fmt::Arguments) -> Self {
        Self::new(kind, std::fmt::format(message))
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The argument and the cause.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Says which struct the field was in.
    #[cold]
    pub(crate) fn in_struct(self, name: &str) -> Self {
        Self::new(self.kind, format!("{name}.{}", self.message))
    }

    /// Says which element of a batch was at fault.
    #[cold]
    pub(crate) fn in_element(self, array: &str, index: usize) -> Self {
        self.in_struct(&format!("{array}[{index}]"))
    }
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::new(ErrorKind::OutOfMemory, "out of memory")
    }
}

/// Builds an [`Error`] from a kind and a format string.
macro_rules! error {
    ($kind:ident, $($message:tt)*) => {
        $crate::base::error::Error::formatted($crate::base::error::ErrorKind::$kind, format_args!($($message)*))
    };
}
pub(crate) use error;

/// `; did you mean "x"?` for the known name nearest to a typo, or nothing if none is near.
pub fn suggestion<'a>(typo: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    // Edit distance is quadratic, and no known name is this long.
    const LONGEST_TYPO: usize = 256;
    if typo.len() > LONGEST_TYPO {
        return String::new();
    }
    let typo = typo.to_lowercase();
    let tolerance = 1 + typo.chars().count() / 3;
    known
        .into_iter()
        .map(|name| (strsim::osa_distance(&typo, &name.to_lowercase()), name))
        .min()
        .filter(|&(distance, _)| distance <= tolerance)
        .map_or_else(String::new, |(_, name)| format!("; did you mean {name:?}?"))
}
