//! A spatial hash for things of any size that come and go one at a time.
//!
//! Each item lives in the finest level whose cells it spans few of. Visits follow the cells and,
//! within one, the order of insertion. So answers depend only on the items that are there, and not
//! on the size that a table has grown to.

use std::collections::TryReserveError;

use glam::{IVec2, Vec2};

use super::buckets::{Buckets, READABLE};
use crate::base::math::{floor_to_int, set_bits};
use crate::base::records::TerrainId;
use crate::space::capsule::Bounds;

const FINEST_CELL: f32 = 64.0;
/// Items are listed in every cell this near them, so a box that reaches no further from its centre
/// needs only that centre's cell.
pub const ONE_CELL_REACH: f32 = 48.0;
/// Each level's cells are 8 times as wide as the last's; the top one spans any allowed length.
const LEVELS: usize = 7;
const MOST_CELLS_PER_ITEM: usize = 64;
pub const MOST_PAIRS: usize = 128;

#[derive(Clone, Copy, Debug)]
struct Entry<T> {
    item: T,
    bounds: Bounds,
    first_cell: IVec2,
    /// `None` once it is removed.
    owner: Option<TerrainId>,
}

#[derive(Clone, Debug)]
struct Level<T> {
    /// In the order of insertion.
    entries: Vec<Entry<T>>,
    /// How many of them are not removed, and in how many cells those are.
    living: usize,
    listings: usize,
    buckets: Buckets,
}

#[derive(Clone, Debug)]
pub struct Index<T> {
    levels: [Level<T>; LEVELS],
    /// A bit per level that has entries.
    used_levels: u32,
}

impl<T> Default for Level<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), living: 0, listings: 0, buckets: Buckets::default() }
    }
}

impl<T> Default for Index<T> {
    fn default() -> Self {
        Self { levels: Default::default(), used_levels: 0 }
    }
}

/// The cells of one level that a box meets, both ends included.
#[derive(Clone, Copy)]
struct Cells {
    low: IVec2,
    high: IVec2,
}

impl Cells {
    fn of_item(bounds: Bounds, level: usize) -> Self {
        let rounding = 1.0 + bounds.low.abs().max(bounds.high.abs()).max_element() * 2e-6;
        let bounds = bounds.grown(ONE_CELL_REACH + rounding);
        Self { low: cell_of(bounds.low, level), high: cell_of(bounds.high, level) }
    }

    #[inline]
    fn of_query(bounds: Bounds, level: usize) -> Self {
        let (inner, centre) = (bounds.grown(-ONE_CELL_REACH), (bounds.low + bounds.high) * 0.5);
        Self {
            low: cell_of(inner.low.min(centre), level),
            high: cell_of(inner.high.max(centre), level),
        }
    }

    fn count(self) -> usize {
        let size = (self.high - self.low + 1).as_uvec2();
        (size.x as usize).saturating_mul(size.y as usize)
    }

    #[inline]
    fn iter(self) -> impl Iterator<Item = IVec2> {
        (self.low.y..self.high.y + 1)
            .flat_map(move |y| (self.low.x..self.high.x + 1).map(move |x| IVec2::new(x, y)))
    }
}

#[inline(always)]
fn cell_of(point: Vec2, level: usize) -> IVec2 {
    let finest = point * (1.0 / FINEST_CELL);
    IVec2::new(floor_to_int(finest.x) >> (3 * level), floor_to_int(finest.y) >> (3 * level))
}

fn level_for(bounds: Bounds) -> usize {
    let fits = |&level: &usize| Cells::of_item(bounds, level).count() <= MOST_CELLS_PER_ITEM;
    (0..LEVELS).find(fits).unwrap_or(LEVELS - 1)
}

impl<T: Copy> Level<T> {
    fn add(&mut self, entry: Entry<T>, cells: Cells) -> Result<(), TryReserveError> {
        self.entries.try_reserve(1)?;
        let number = self.entries.len() as u32;
        if let Err(error) = cells.iter().try_for_each(|cell| self.buckets.add(cell, number)) {
            cells.iter().for_each(|cell| self.buckets.retain(cell, |other| other != number));
            return Err(error);
        }
        self.entries.push(entry);
        (self.living, self.listings) = (self.living + 1, self.listings + cells.count());
        Ok(())
    }

    /// Takes all items of `owner` out of `cells` at once, so that many in one cell stay linear in cost.
    fn evict(&mut self, level: usize, owner: TerrainId, cells: Cells) {
        for cell in cells.iter() {
            self.buckets.retain(cell, |listed| {
                let entry = &mut self.entries[listed as usize];
                if entry.owner == Some(owner) {
                    entry.owner = None;
                    self.living -= 1;
                    self.listings -= Cells::of_item(entry.bounds, level).count();
                }
                entry.owner.is_some()
            });
        }
    }

    /// Starts afresh if `more` cells would crowd it, or if it is mostly removed entries.
    fn tidy(&mut self, level: usize, more: usize) -> Result<(), TryReserveError> {
        let littered =
            self.buckets.is_littered(self.listings) || self.entries.len() > 2 * self.living + 16;
        if self.buckets.has_room_for(more) && !littered {
            return Ok(());
        }
        let mut fresh =
            Self { buckets: Buckets::new(self.buckets.used + more)?, ..Self::default() };
        for entry in self.entries.iter().filter(|entry| entry.owner.is_some()) {
            fresh.add(*entry, Cells::of_item(entry.bounds, level))?;
        }
        *self = fresh;
        Ok(())
    }

    fn visit(&self, cells: Cells, bounds: Bounds, visit: &mut dyn FnMut(&Entry<T>)) {
        if cells.count() > 16 + self.living {
            let living = self.entries.iter().filter(|entry| entry.owner.is_some());
            return living.filter(|entry| entry.bounds.overlaps(&bounds)).for_each(visit);
        }
        for cell in cells.iter() {
            for &number in self.buckets.list(cell) {
                let entry = &self.entries[number as usize];
                // Of the cells that both share, only the first reports the item.
                if entry.first_cell.max(cells.low) == cell && entry.bounds.overlaps(&bounds) {
                    visit(entry);
                }
            }
        }
    }
}

impl<T: Copy> Index<T> {
    pub fn len(&self) -> usize {
        set_bits(self.used_levels).map(|level| self.levels[level].listings).sum()
    }

    pub fn insert(
        &mut self,
        owner: TerrainId,
        bounds: Bounds,
        item: T,
    ) -> Result<(), TryReserveError> {
        let level = level_for(bounds);
        let cells = Cells::of_item(bounds, level);
        self.levels[level].tidy(level, cells.count())?;
        self.levels[level]
            .add(Entry { item, bounds, first_cell: cells.low, owner: Some(owner) }, cells)?;
        self.used_levels |= 1 << level;
        Ok(())
    }

    /// Removes the items of `owner`, given the bounds of every one.
    pub fn remove(&mut self, owner: TerrainId, items: &mut dyn Iterator<Item = Bounds>) {
        for bounds in items {
            let number = level_for(bounds);
            if self.used_levels >> number & 1 != 0 {
                self.levels[number].evict(number, owner, Cells::of_item(bounds, number));
            }
        }
        for number in set_bits(self.used_levels) {
            // Without the memory for this, it is only slower.
            _ = self.levels[number].tidy(number, 0);
            if self.levels[number].living == 0 {
                self.used_levels &= !(1 << number);
            }
        }
    }

    /// Visits once each item whose box meets `bounds`.
    #[inline(always)]
    pub fn visit(&self, bounds: Bounds, mut visit: impl FnMut(&T)) {
        self.visit_entries(bounds, |entry| visit(&entry.item));
    }

    /// The same for the items of one piece.
    pub fn visit_owned(&self, owner: TerrainId, bounds: Bounds, mut visit: impl FnMut(&T)) {
        self.visit_entries(bounds, |entry| {
            if entry.owner == Some(owner) {
                visit(&entry.item);
            }
        });
    }

    #[inline(always)]
    fn visit_entries(&self, bounds: Bounds, mut visit: impl FnMut(&Entry<T>)) {
        for number in set_bits(self.used_levels) {
            let (level, cells) = (&self.levels[number], Cells::of_query(bounds, number));
            if cells.low == cells.high {
                let listed = level.buckets.list(cells.low).iter();
                listed
                    .map(|&listed| &level.entries[listed as usize])
                    .filter(|entry| entry.bounds.overlaps(&bounds))
                    .for_each(&mut visit);
            } else {
                level.visit(cells, bounds, &mut visit);
            }
        }
    }

    /// Pairs each of `seekers` once with every item within [`ONE_CELL_REACH`] of its `place`, in a
    /// fixed order, and perhaps with items further off. It hardly branches, so lookups overlap.
    #[inline(always)]
    pub fn pair_with_near<S>(
        &self,
        seekers: &mut [S],
        place: impl Fn(&S) -> Vec2,
        visit: &mut dyn FnMut(&mut [S], Pairs<T>),
    ) {
        let mut numbers = [(0, 0); MOST_PAIRS];
        for number in set_bits(self.used_levels) {
            let (Level { entries, buckets, .. }, mut count) = (&self.levels[number], 0);
            for seeker in 0..seekers.len() {
                let (mut listed, mut left) =
                    buckets.open_list(cell_of(place(&seekers[seeker]), number));
                loop {
                    for (pair, &listed) in
                        numbers[count..][..READABLE].iter_mut().zip(&listed[..READABLE])
                    {
                        *pair = (seeker as u32, listed);
                    }
                    count += left.min(READABLE);
                    if count > MOST_PAIRS - READABLE {
                        visit(seekers, Pairs { numbers: &numbers[..count], entries });
                        count = 0;
                    }
                    if left <= READABLE {
                        break;
                    }
                    (listed, left) = (&listed[READABLE..], left - READABLE);
                }
            }
            visit(seekers, Pairs { numbers: &numbers[..count], entries });
        }
    }
}

/// Up to [`MOST_PAIRS`] of a seeker's index and an item.
pub struct Pairs<'a, T> {
    numbers: &'a [(u32, u32)],
    entries: &'a [Entry<T>],
}

impl<T> Pairs<'_, T> {
    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> (usize, &T) {
        let (seeker, listed) = self.numbers[index];
        (seeker as usize, &self.entries[listed as usize].item)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;

    fn random_box(random: &mut Random) -> Bounds {
        let corner = Vec2::new(random.around_zero(3000.0), random.around_zero(3000.0));
        let longest = if random.chance(0.1) { 5000.0 } else { 80.0 };
        Bounds::between(corner, corner + Vec2::new(random.fraction(), random.fraction()) * longest)
    }

    fn found(index: &Index<u64>, bounds: Bounds) -> Vec<u64> {
        let mut found = Vec::new();
        index.visit(bounds, |&id| found.push(id));
        found
    }

    #[test]
    fn an_owner_of_many_items_leaves_none_behind() {
        let (mut random, mut index) = (Random::new(4), Index::default());
        let boxes: Vec<_> = (0..4000).map(|_| random_box(&mut random)).collect();
        let (mut fresh, (going, staying)) = (Index::default(), boxes.split_at(1500));
        for &bounds in going {
            index.insert(TerrainId(1), bounds, 0).unwrap();
        }
        for (id, &bounds) in (1..).zip(staying) {
            index.insert(TerrainId(2), bounds, id).unwrap();
            fresh.insert(TerrainId(2), bounds, id).unwrap();
        }
        index.remove(TerrainId(1), &mut going.iter().copied());
        assert_eq!(index.len(), fresh.len());
        for &query in going {
            assert_eq!(found(&index, query), found(&fresh, query));
        }
    }

    #[test]
    fn answers_match_brute_force_and_ignore_what_was_removed() {
        let (mut random, mut index, mut items) = (Random::new(3), Index::default(), Vec::new());
        for id in 1..3000 {
            let bounds = random_box(&mut random);
            index.insert(TerrainId(id), bounds, id).unwrap();
            items.push((id, bounds));
            // It grows, and then shrinks to almost nothing.
            while !items.is_empty() && random.chance(if id < 1500 { 0.2 } else { 0.64 }) {
                let (id, bounds) = items.remove((random.fraction() * items.len() as f32) as usize);
                index.remove(TerrainId(id), &mut [bounds].into_iter());
            }
            if id % 100 != 0 {
                continue;
            }
            let mut fresh = Index::default();
            for &(id, bounds) in &items {
                fresh.insert(TerrainId(id), bounds, id).unwrap();
            }
            let meeting = |query: Bounds| -> Vec<u64> {
                items.iter().filter(|item| item.1.overlaps(&query)).map(|item| item.0).collect()
            };
            let mut seekers = Vec::new();
            for query in (0..50).map(|_| random_box(&mut random)) {
                let mut ids = found(&index, query);
                assert_eq!(ids, found(&fresh, query));
                ids.sort();
                assert_eq!(ids, meeting(query));
                seekers.push((query.low, Vec::new()));
            }
            index.pair_with_near(&mut seekers, |seeker| seeker.0, &mut |seekers, pairs| {
                for (seeker, &id) in (0..pairs.len()).map(|index| pairs.get(index)) {
                    seekers[seeker].1.push(id);
                }
            });
            for (place, mut ids) in seekers {
                let query = Bounds::around(place, ONE_CELL_REACH);
                ids.retain(|id| meeting(query).contains(id));
                assert_eq!(ids.len(), meeting(query).len());
                assert_eq!(ids, found(&fresh, Bounds::around(place, ONE_CELL_REACH)));
            }
        }
    }
}
