//! The records of instance buffers and debug lines.
