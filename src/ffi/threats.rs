//! The threat query.
