//! Text that Rust reads as `str` and C as a terminated string, with no copy.

use std::borrow::Cow;
use std::ffi::c_char;
use std::fmt;
use std::ops::Deref;

/// A name or description. It dereferences to `str`.
#[derive(Clone, PartialEq, Eq)]
pub struct Label(Cow<'static, str>);

impl Label {
    /// For macros: `text` ends in a NUL.
    #[doc(hidden)]
    pub const fn terminated(text: &'static str) -> Self {
        assert!(text.as_bytes()[text.len() - 1] == 0);
        Self(Cow::Borrowed(text))
    }

    /// The text as a C string, valid while this label lives.
    pub(crate) fn c_string(&self) -> *const c_char {
        self.0.as_ptr().cast()
    }
}

impl From<&str> for Label {
    fn from(text: &str) -> Self {
        Self(Cow::Owned(format!("{text}\0")))
    }
}

impl Default for Label {
    fn default() -> Self {
        Self::terminated("\0")
    }
}

impl Deref for Label {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0[..self.0.len() - 1]
    }
}

impl fmt::Debug for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(formatter)
    }
}

impl fmt::Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self)
    }
}
