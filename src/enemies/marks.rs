//! Marks that the host's weapons leave on enemies for a while: re-hit keys, burns and the like.
//!
//! A weapon asks about one mark for many enemies, so they are stored by mark. A shot's few victims
//! fit the mark's *head* page. An aura's many spill into further pages, by their slots.

use std::collections::hash_map::Entry;

use bytemuck::{Pod, Zeroable};
use rustc_hash::FxHashMap;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::slots::Slots;
use crate::base::records::EnemyId;
use crate::base::simd::prefetch;

const PAGE_LINES: usize = 8;
const HEAD: u32 = u32::MAX;
/// Each tick tidies a share of the pages, and so all of them in this many ticks.
const SWEEP_TICKS: u32 = 32;
/// Marks with fewer ticks left than this are left to run out, even on the dead.
const SHORT_LIFE: u32 = 256;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Page {
    mark: u64,
    /// [`HEAD`], or which run of slots it has a line each for.
    number: u32,
    /// In a head: how many other pages the mark has.
    spills: u32,
    /// By line: the first tick at which the mark is gone,
    until: [u32; PAGE_LINES],
    /// and who bears it.
    slots: [u32; PAGE_LINES],
    generations: [u32; PAGE_LINES],
}

impl Page {
    #[inline(always)]
    fn names(&self, line: usize, enemy: EnemyId) -> bool {
        (self.slots[line] == enemy.slot()) & (self.generations[line] == enemy.generation())
    }

    #[inline(always)]
    fn holds(&self, line: usize, enemy: EnemyId, tick: u32) -> bool {
        self.names(line, enemy) & (tick < self.until[line])
    }

    fn is_needed(&self, tick: u32, slots: &Slots) -> bool {
        let last = self.until.into_iter().fold(0, u32::max);
        let lasts = |line: usize| {
            let enemy = EnemyId::from_parts(self.slots[line], self.generations[line]);
            tick < self.until[line] && slots.row_of(enemy).is_some()
        };
        self.spills > 0 || (tick < last && (last - tick < SHORT_LIFE || (0..PAGE_LINES).any(lasts)))
    }
}

/// The page and line that an enemy spills into.
#[inline(always)]
fn spill_of(enemy: EnemyId) -> (u32, usize) {
    (enemy.slot() / PAGE_LINES as u32, enemy.slot() as usize % PAGE_LINES)
}

/// One mark, looked up. It is good until the next tick.
#[derive(Clone, Copy)]
pub struct Bearers {
    pub mark: u64,
    head: Option<u32>,
    tick: u32,
}

#[derive(Default, Serialize)]
pub struct Marks {
    #[serde(with = "crate::base::bytes")]
    pages: Vec<Page>,
    /// Each page's place, by its mark and number. Nothing depends on this map's order.
    #[serde(skip)]
    places: FxHashMap<(u64, u32), u32>,
}

impl Clone for Marks {
    fn clone(&self) -> Self {
        Self { pages: self.pages.clone(), places: self.places.clone() }
    }

    /// The map's own `clone_from` allocates whenever the two differ in capacity.
    fn clone_from(&mut self, source: &Self) {
        self.pages.clone_from(&source.pages);
        self.places.clear();
        self.places.extend(&source.places);
    }
}

impl Marks {
    /// Nobody bears the mark 0.
    #[inline]
    pub fn bearers(&self, mark: u64, tick: u32) -> Bearers {
        Bearers { mark, head: if mark == 0 { None } else { self.place(mark, HEAD) }, tick }
    }

    pub fn has(&self, bearers: &Bearers, enemy: EnemyId) -> bool {
        self.borne_by(bearers, std::iter::once(enemy)) != 0
    }

    /// A bit for each of up to 64 enemies that bears the mark. Short passes let their cache misses overlap.
    #[inline(always)]
    pub fn borne_by(
        &self,
        bearers: &Bearers,
        enemies: impl Iterator<Item = EnemyId> + Clone,
    ) -> u64 {
        let (&Bearers { mark, head, tick }, mut borne) = (bearers, 0);
        let Some(head) = head else { return 0 };
        let page = &self.pages[head as usize];
        for (index, enemy) in enemies.clone().enumerate() {
            let holds =
                (0..PAGE_LINES).fold(false, |any, line| any | page.holds(line, enemy, tick));
            borne |= u64::from(holds) << index;
        }
        if page.spills > 0 {
            let mut places = [head; u64::BITS as usize];
            for (place, enemy) in places.iter_mut().zip(enemies.clone()) {
                *place = self.place(mark, spill_of(enemy).0).unwrap_or(head);
            }
            for (index, (&place, enemy)) in places.iter().zip(enemies).enumerate() {
                let holds = self.pages[place as usize].holds(spill_of(enemy).1, enemy, tick);
                borne |= u64::from(holds) << index;
            }
        }
        borne
    }

    /// Starts loading the head of a mark.
    #[inline(always)]
    pub fn prefetch(&self, mark: u64) {
        if let Some(page) = self.bearers(mark, 0).head.map(|place| &self.pages[place as usize]) {
            for part in [&page.spills, &page.slots[0], &page.generations[PAGE_LINES - 1]] {
                prefetch(part);
            }
        }
    }

    /// The later of two times wins. With no memory left, the mark is not made.
    #[inline]
    pub fn set(&mut self, bearers: &mut Bearers, enemy: EnemyId, until: u32) {
        bearers.head = bearers.head.or_else(|| self.open(bearers.mark, HEAD));
        let Some(head) = bearers.head.map(|place| place as usize) else { return };
        let (mut place, page) = (head, &self.pages[head]);
        let usable = (0..PAGE_LINES)
            .fold(0_u32, |lines, line| lines | u32::from(page.until[line] <= bearers.tick) << line);
        let mut line = usable.trailing_zeros() as usize;
        if usable == 0 {
            let ((number, own_line), pages) = (spill_of(enemy), self.pages.len());
            let Some(spill) = self.open(bearers.mark, number) else { return };
            self.pages[head].spills += u32::from(self.pages.len() > pages);
            (place, line) = (spill as usize, own_line);
        }
        let page = &mut self.pages[place];
        page.until[line] =
            if page.names(line, enemy) { until.max(page.until[line]) } else { until };
        (page.slots[line], page.generations[line]) = (enemy.slot(), enemy.generation());
    }

    /// Drops some of the pages whose marks have run out, or whose bearers are gone.
    pub fn sweep(&mut self, tick: u32, slots: &Slots) {
        let [first, end] = [0, 1].map(|next| {
            self.pages.len() as u64 * u64::from(tick % SWEEP_TICKS + next) / u64::from(SWEEP_TICKS)
        });
        for place in (first as usize..end as usize).rev() {
            if !self.pages[place].is_needed(tick, slots) {
                self.close(place);
            }
        }
    }

    #[inline(always)]
    fn place(&self, mark: u64, number: u32) -> Option<u32> {
        self.places.get(&(mark, number)).copied()
    }

    /// The place of a page, which is added if need be.
    fn open(&mut self, mark: u64, number: u32) -> Option<u32> {
        self.places.try_reserve(1).ok()?;
        match self.places.entry((mark, number)) {
            Entry::Occupied(entry) => Some(*entry.get()),
            Entry::Vacant(entry) => {
                let place = u32::try_from(self.pages.len()).ok()?;
                self.pages.try_reserve(1).ok()?;
                self.pages.push(Page { mark, number, ..Page::zeroed() });
                Some(*entry.insert(place))
            }
        }
    }

    fn close(&mut self, place: usize) {
        let Page { mark, number, .. } = self.pages.swap_remove(place);
        self.places.remove(&(mark, number));
        if let Some(moved) = self.pages.get(place)
            && let Some(listed) = self.places.get_mut(&(moved.mark, moved.number))
        {
            *listed = place as u32;
        }
        if number != HEAD
            && let Some(head) = self.place(mark, HEAD)
        {
            self.pages[head as usize].spills -= 1;
        }
    }

    /// `None` if a page is repeated or has no head, or there is no memory.
    fn from_pages(mut pages: Vec<Page>) -> Option<Self> {
        let mut places = FxHashMap::default();
        places.try_reserve(pages.len()).ok()?;
        for (page, place) in pages.iter_mut().zip(0..) {
            page.spills = 0;
            places.insert((page.mark, page.number), place).is_none().then_some(())?;
        }
        for place in 0..pages.len() {
            let Page { mark, number, .. } = pages[place];
            pages[*places.get(&(mark, HEAD))? as usize].spills += u32::from(number != HEAD);
        }
        Some(Self { pages, places })
    }
}

impl<'de> Deserialize<'de> for Marks {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_pages(crate::base::bytes::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("the marks cannot be right"))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::base::random::Random;

    #[test]
    fn marks_agree_with_a_plain_map_and_leave_nothing_behind() {
        let (mut marks, mut slots, mut random) =
            (Marks::default(), Slots::default(), Random::new(1));
        let mut below = |limit: u32| (random.fraction() * limit as f32) as u32;
        let mut ids: Vec<EnemyId> = (0..60).map(|row| slots.issue(row)).collect();
        let (mut plain, mut borne) = (BTreeMap::new(), 0);
        for tick in 0..3000 {
            marks.sweep(tick, &slots);
            if tick % 100 == 0 {
                marks = Marks::from_pages(marks.pages).unwrap();
            }
            let row = below(60) as usize;
            slots.release(ids[row].slot());
            ids[row] = slots.issue(row);
            // Two marks that many bear, and a stream of short-lived ones.
            for mark in [1, 2, 3 + tick / 4 + below(5)].map(u64::from) {
                let mut bearers = marks.bearers(mark, tick);
                for _ in 0..below(4) {
                    let (id, ticks) =
                        (ids[below(60) as usize], [1, 9, 40, 1 << 30][below(4) as usize]);
                    marks.set(&mut bearers, id, tick + ticks);
                    let until = plain.entry((mark, id)).or_insert(0);
                    *until = (tick + ticks).max(*until);
                }
                for &id in &ids {
                    let expected = plain.get(&(mark, id)).is_some_and(|&until| tick < until);
                    assert_eq!(marks.has(&bearers, id), expected);
                    borne += u32::from(expected);
                }
            }
        }
        assert!(borne > 50_000);
        ids.iter().for_each(|id| slots.release(id.slot()));
        (3000..4000).for_each(|tick| marks.sweep(tick, &slots));
        assert!(marks.pages.is_empty() && marks.places.is_empty());
    }
}
