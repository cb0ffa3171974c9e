//! Lists of numbers by cell, hashed into one flat table.
//!
//! No keys are stored, so a cell's list may also hold the numbers of far cells. In return a lookup
//! has no branch, and the table is small enough to stay in the cache.

use std::collections::TryReserveError;

use glam::IVec2;

use crate::base::math::GOLDEN_STEP;
use crate::base::storage::filled;

/// This many numbers can be read from the start of any list, whatever its length.
pub const READABLE: usize = 4;
/// Buckets per cell. With fewer, the rows of a crowded level start to share them.
const SPARENESS: usize = 3;

#[derive(Clone, Copy, Debug, Default)]
struct Bucket {
    start: u32,
    /// It has room up to the next power of two.
    len: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Buckets {
    /// A power of two of them.
    buckets: Vec<Bucket>,
    /// A list that outgrows its room moves to the end.
    pool: Vec<u32>,
    /// How many lists are not empty.
    pub used: usize,
}

impl Buckets {
    /// An empty table for up to this many `cells`.
    pub fn new(cells: usize) -> Result<Self, TryReserveError> {
        let buckets = filled((SPARENESS * cells).next_power_of_two(), Bucket::default())?;
        Ok(Self { buckets, pool: filled(READABLE, 0)?, used: 0 })
    }

    pub fn has_room_for(&self, more_cells: usize) -> bool {
        SPARENESS * (self.used + more_cells) <= self.buckets.len()
    }

    /// Whether it is mostly what moved lists have left behind, when it holds this many numbers.
    pub fn is_littered(&self, listings: usize) -> bool {
        self.pool.len() > 8 * listings + 1024
    }

    /// Rows start a golden share of the table apart, which keeps them from meeting longest.
    #[inline(always)]
    fn bucket_of(&self, cell: IVec2) -> usize {
        let (row, count) = ((cell.y as u32).wrapping_mul(GOLDEN_STEP), self.buckets.len());
        (((u64::from(row) * count as u64) >> 32) as usize).wrapping_add(cell.x as usize)
            & (count - 1)
    }

    /// A cell's list with whatever follows it, and the list's length.
    #[inline(always)]
    pub fn open_list(&self, cell: IVec2) -> (&[u32], usize) {
        let Bucket { start, len } = self.buckets[self.bucket_of(cell)];
        (&self.pool[start as usize..], len as usize)
    }

    /// A cell's numbers, in the order that they were added.
    #[inline(always)]
    pub fn list(&self, cell: IVec2) -> &[u32] {
        let (numbers, len) = self.open_list(cell);
        &numbers[..len]
    }

    /// Adds a number to a cell's list, unless it ends with it already.
    pub fn add(&mut self, cell: IVec2, number: u32) -> Result<(), TryReserveError> {
        if self.list(cell).last() == Some(&number) {
            return Ok(());
        }
        let index = self.bucket_of(cell);
        let bucket = &mut self.buckets[index];
        let (start, len) = (bucket.start as usize, bucket.len as usize);
        if len == 0 || len.is_power_of_two() {
            let (moved, room) = (self.pool.len() - READABLE, (2 * len).max(1));
            self.pool.try_reserve(room)?;
            self.pool.resize(moved + room + READABLE, 0);
            self.pool.copy_within(start..start + len, moved);
            bucket.start = moved as u32;
        }
        self.pool[bucket.start as usize + len] = number;
        self.used += usize::from(len == 0);
        bucket.len += 1;
        Ok(())
    }

    /// Drops from a cell's list the numbers for which `keep` is false.
    pub fn retain(&mut self, cell: IVec2, mut keep: impl FnMut(u32) -> bool) {
        let index = self.bucket_of(cell);
        let bucket = &mut self.buckets[index];
        let list = &mut self.pool[bucket.start as usize..][..bucket.len as usize];
        bucket.len = 0;
        for at in 0..list.len() {
            list[bucket.len as usize] = list[at];
            bucket.len += u32::from(keep(list[at]));
        }
        self.used -= usize::from(bucket.len == 0 && !list.is_empty());
    }
}
