//! What will hit a circle, and when.
