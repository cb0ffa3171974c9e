//! What will hit a circle, and when.

use super::guard::{AiResult, AiWorld, read};
use super::pointers::{Out, buffer, shared};
use crate::{Threat, ThreatQuery};

/// Writes the `capacity` soonest threats to a circle to `out`, and how many there are to `found`.
/// Touching bodies give no warning, and are not among them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ai_query_threats(
    world: *const AiWorld,
    query: *const ThreatQuery,
    out: *mut Threat,
    capacity: u32,
    found: *mut u32,
) -> AiResult {
    // SAFETY: the caller keeps the module's contract.
    unsafe {
        read(world, |world| {
            let (query, found) = (shared("query", query)?, Out::required("found", found)?);
            found.set(world.query_threats(query, buffer("out", out, capacity)?)? as u32)
        })
    }
}
