//! Instance buffers and debug lines.
