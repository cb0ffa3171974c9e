//! A spatial hash for things of any size that come and go one at a time.
//!
//! Each item lives in the finest level whose cells it spans few of. Visits follow the cells and,
//! within one, the order of insertion, so the answer never depends on the hash map's own order.

use std::collections::{BTreeSet, TryReserveError};

use glam::IVec2;
use rustc_hash::FxHashMap;

use crate::base::math::{floor_to_int, set_bits};
use crate::base::records::TerrainId;
use crate::space::capsule::Bounds;

const FINEST_CELL: f32 = 64.0;
/// Items are listed in every cell this near them, so a box that reaches no further from its centre
/// needs only that centre's cell.
const ONE_CELL_REACH: f32 = 48.0;
/// Each level's cells are 8 times as wide as the last's; the top one spans any allowed length.
const LEVELS: usize = 7;
const MOST_CELLS_PER_ITEM: i64 = 64;

#[derive(Clone, Debug)]
struct Entry<T> {
    bounds: Bounds,
    first_cell: IVec2,
    owner: TerrainId,
    item: T,
}

#[derive(Clone, Debug)]
pub struct Index<T> {
    levels: [FxHashMap<[i32; 2], Vec<Entry<T>>>; LEVELS],
    /// The same cells as y and x, in the order of a visit, for boxes that cover far more than these.
    used_cells: [BTreeSet<[i32; 2]>; LEVELS],
    /// A bit per level that has entries.
    used_levels: u32,
    entries: usize,
}

impl<T> Default for Index<T> {
    fn default() -> Self {
        Self {
            levels: Default::default(),
            used_cells: Default::default(),
            used_levels: 0,
            entries: 0,
        }
    }
}

/// The cells of one level that a box meets, both ends included.
#[derive(Clone, Copy)]
struct Cells {
    low: IVec2,
    high: IVec2,
}

impl Cells {
    #[inline]
    fn of_item(bounds: Bounds, level: usize) -> Self {
        // The extra pixel covers rounding.
        let bounds = bounds.grown(ONE_CELL_REACH + 1.0);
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

    fn count(self) -> i64 {
        i64::from(self.high.x - self.low.x + 1) * i64::from(self.high.y - self.low.y + 1)
    }

    #[inline]
    fn iter(self) -> impl Iterator<Item = [i32; 2]> {
        (self.low.y..self.high.y + 1)
            .flat_map(move |y| (self.low.x..self.high.x + 1).map(move |x| [x, y]))
    }
}

#[inline]
fn cell_of(point: glam::Vec2, level: usize) -> IVec2 {
    let finest = point * (1.0 / FINEST_CELL);
    IVec2::new(floor_to_int(finest.x) >> (3 * level), floor_to_int(finest.y) >> (3 * level))
}

fn level_for(bounds: Bounds) -> usize {
    let fits = |&level: &usize| Cells::of_item(bounds, level).count() <= MOST_CELLS_PER_ITEM;
    (0..LEVELS).find(fits).unwrap_or(LEVELS - 1)
}

impl<T: Copy> Index<T> {
    pub fn len(&self) -> usize {
        self.entries
    }

    pub fn insert(
        &mut self,
        owner: TerrainId,
        bounds: Bounds,
        item: T,
    ) -> Result<(), TryReserveError> {
        let level = level_for(bounds);
        self.used_levels |= 1 << level;
        let cells = Cells::of_item(bounds, level);
        for cell in cells.iter() {
            self.levels[level].try_reserve(1)?;
            let entries = self.levels[level].entry(cell).or_default();
            if entries.is_empty() {
                self.used_cells[level].insert([cell[1], cell[0]]);
            }
            // Most cells have one or two, and a `Vec` would start at four.
            if entries.len() < 2 { entries.try_reserve_exact(1) } else { entries.try_reserve(1) }?;
            entries.push(Entry { bounds, first_cell: cells.low, owner, item });
            self.entries += 1;
        }
        Ok(())
    }

    /// Removes the items of `owner` from the cells where an item with `bounds` would be.
    pub fn remove(&mut self, owner: TerrainId, bounds: Bounds) {
        let level = level_for(bounds);
        for cell in Cells::of_item(bounds, level).iter() {
            let Some(entries) = self.levels[level].get_mut(&cell) else { continue };
            self.entries -= entries.len();
            entries.retain(|entry| entry.owner != owner);
            self.entries += entries.len();
            if entries.is_empty() {
                self.levels[level].remove(&cell);
                self.used_cells[level].remove(&[cell[1], cell[0]]);
            }
        }
        if self.levels[level].is_empty() {
            self.used_levels &= !(1 << level);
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
            if entry.owner == owner {
                visit(&entry.item);
            }
        });
    }

    #[inline(always)]
    fn visit_entries(&self, bounds: Bounds, mut visit: impl FnMut(&Entry<T>)) {
        for level in set_bits(self.used_levels) {
            let cells = Cells::of_query(bounds, level);
            if cells.low == cells.high {
                self.at(level, cells.low.into())
                    .iter()
                    .filter(|entry| entry.bounds.overlaps(&bounds))
                    .for_each(&mut visit);
            } else {
                self.visit_cells(level, cells, bounds, &mut visit);
            }
        }
    }

    #[inline(always)]
    pub fn fetch(&self, point: glam::Vec2) {
        std::hint::black_box(
            self.at(0, cell_of(point, 0).into()).first().map(|entry| entry.bounds.low.x),
        );
    }

    #[inline(always)]
    fn at(&self, level: usize, cell: [i32; 2]) -> &[Entry<T>] {
        self.levels[level].get(&cell).map_or(&[], Vec::as_slice)
    }

    fn visit_cells(
        &self,
        level: usize,
        cells: Cells,
        bounds: Bounds,
        visit: &mut dyn FnMut(&Entry<T>),
    ) {
        let mut visit_cell = |cell: [i32; 2]| {
            for entry in self.at(level, cell) {
                // Of the cells that both share, only the first reports the item.
                if entry.first_cell.max(cells.low).to_array() == cell
                    && entry.bounds.overlaps(&bounds)
                {
                    visit(entry);
                }
            }
        };
        if cells.count() <= 16 + self.levels[level].len() as i64 {
            cells.iter().for_each(&mut visit_cell);
        } else {
            let rows = self.used_cells[level]
                .range([cells.low.y, cells.low.x]..=[cells.high.y, cells.high.x]);
            rows.filter(|[_, x]| (cells.low.x..=cells.high.x).contains(x))
                .for_each(|&[y, x]| visit_cell([x, y]));
        }
    }
}
