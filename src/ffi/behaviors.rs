//! Behaviors written in C.
