//! The records of the threat query.
