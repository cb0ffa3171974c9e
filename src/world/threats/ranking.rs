//! Keeps the soonest threats in the caller's buffer, and counts them all.

use std::cmp::Ordering;

use glam::Vec2;

use super::probe::Span;
use crate::base::records::{BulletId, Threat, ThreatFlags};
use crate::base::shortlist::Shortlist;
use crate::base::units::Units;
use crate::combat::arena::Arena;
use crate::combat::outbox::Blow;

pub struct Ranking<'a> {
    soonest: Shortlist<'a, Threat, fn(&Threat, &Threat) -> Ordering>,
    arena: &'a Arena,
    units: Units,
}

/// Ids settle ties, so that a short buffer holds the start of what a long one would.
#[inline]
fn soonest_first(a: &Threat, b: &Threat) -> Ordering {
    let rank = |threat: &Threat| (threat.time.to_bits(), threat.forecast, threat.bullet);
    rank(a).cmp(&rank(b))
}

impl<'a> Ranking<'a> {
    pub fn new(kept: &'a mut [Threat], arena: &'a Arena, units: Units) -> Self {
        Self { soonest: Shortlist::new(kept, soonest_first), arena, units }
    }

    /// Counts a blow that lands within `span`, if there is one.
    #[inline]
    pub fn add(
        &mut self,
        span: Option<Span>,
        blow: &Blow,
        bullet: BulletId,
        origin: Vec2,
        flags: ThreatFlags,
    ) {
        let Some(span) = span else { return };
        let dt = self.arena.clock.dt();
        self.soonest.offer(Threat {
            source: blow.source,
            forecast: blow.forecast,
            bullet,
            type_id: blow.type_id,
            kind: blow.kind,
            flags,
            time: span.first as f32 * dt,
            until: span.last as f32 * dt,
            damage: blow.scaled_damage(&self.arena.knobs),
            origin: origin * self.units.per_pixel,
            reserved: [0; _],
        });
    }

    /// Sorts those that were kept, and returns how many there were in all.
    pub fn finish(self) -> usize {
        self.soonest.finish()
    }
}
