//! What every layer shares: deterministic maths, time, errors, the public records, parameters.

pub mod bytes;
pub mod error;
pub mod label;
pub mod math;
pub mod parameter;
pub mod random;
pub mod records;
pub mod rules;
pub mod shortlist;
pub mod simd;
pub mod storage;
pub mod table;
pub mod time;
pub mod units;
