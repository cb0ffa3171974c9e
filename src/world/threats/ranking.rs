//! Keeps the soonest threats in the caller's buffer, and counts them all.

use glam::Vec2;

use super::probe::Span;
use crate::base::records::{BulletId, ForecastId, Threat, ThreatFlags};
use crate::base::units::Units;
use crate::combat::arena::Arena;
use crate::combat::outbox::Blow;

pub struct Ranking<'a> {
    /// Once it has overflowed, a heap with the latest threat on top.
    kept: &'a mut [Threat],
    count: usize,
    arena: &'a Arena,
    units: Units,
}

/// Ids settle ties, so that a short buffer holds the start of what a long one would.
#[inline]
fn rank(threat: &Threat) -> (u32, ForecastId, BulletId) {
    (threat.time.to_bits(), threat.forecast, threat.bullet)
}

impl<'a> Ranking<'a> {
    pub fn new(kept: &'a mut [Threat], arena: &'a Arena, units: Units) -> Self {
        Self { kept, count: 0, arena, units }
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
        self.keep(Threat {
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

    fn keep(&mut self, threat: Threat) {
        let room = self.kept.len();
        if self.count == room {
            (0..room / 2).rev().for_each(|parent| sink(self.kept, parent));
        }
        if self.count < room {
            self.kept[self.count] = threat;
        } else if self.kept.first().is_some_and(|latest| rank(&threat) < rank(latest)) {
            self.kept[0] = threat;
            sink(self.kept, 0);
        }
        self.count += 1;
    }

    /// Sorts those that were kept, and returns how many there were in all.
    pub fn finish(self) -> usize {
        let kept = self.count.min(self.kept.len());
        self.kept[..kept].sort_unstable_by_key(rank);
        self.count
    }
}

/// The standard heap cannot live in a borrowed slice.
fn sink(heap: &mut [Threat], mut parent: usize) {
    loop {
        let children = 2 * parent + 1..(2 * parent + 3).min(heap.len());
        match children.max_by_key(|&child| rank(&heap[child])) {
            Some(child) if rank(&heap[child]) > rank(&heap[parent]) => {
                heap.swap(parent, child);
                parent = child;
            }
            _ => return,
        }
    }
}
