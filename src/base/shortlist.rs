//! The first few of many items, kept in the caller's buffer.

use std::cmp::Ordering;

/// Keeps the items that `order` puts first, as many as the buffer holds, and counts them all.
pub struct Shortlist<'a, T, F> {
    /// Once it is full, a heap with the last in order on top. The standard heap cannot borrow.
    kept: &'a mut [T],
    offered: usize,
    order: F,
}

impl<'a, T, F: Fn(&T, &T) -> Ordering> Shortlist<'a, T, F> {
    /// `order` must have no ties, so that the result does not depend on the order of offers.
    pub fn new(buffer: &'a mut [T], order: F) -> Self {
        Self { kept: buffer, offered: 0, order }
    }

    #[inline]
    pub fn offer(&mut self, item: T) {
        if self.offered < self.kept.len() {
            self.kept[self.offered] = item;
        } else if !self.kept.is_empty() {
            if self.offered == self.kept.len() {
                (0..self.kept.len() / 2).rev().for_each(|parent| self.sink(parent));
            }
            if (self.order)(&item, &self.kept[0]).is_lt() {
                self.kept[0] = item;
                self.sink(0);
            }
        }
        self.offered += 1;
    }

    /// Sorts what it kept, and returns how many were offered.
    pub fn finish(self) -> usize {
        let length = self.offered.min(self.kept.len());
        self.kept[..length].sort_unstable_by(self.order);
        self.offered
    }

    fn sink(&mut self, mut parent: usize) {
        loop {
            let children = 2 * parent + 1..self.kept.len().min(2 * parent + 3);
            match children.max_by(|&a, &b| (self.order)(&self.kept[a], &self.kept[b])) {
                Some(child) if (self.order)(&self.kept[parent], &self.kept[child]).is_lt() => {
                    self.kept.swap(parent, child);
                    parent = child;
                }
                _ => return,
            }
        }
    }
}

/// Fills the caller's buffer as far as it goes, and counts all that was offered.
pub struct Results<'a, T> {
    buffer: &'a mut [T],
    pub count: usize,
}

impl<'a, T> Results<'a, T> {
    pub fn new(buffer: &'a mut [T]) -> Self {
        Self { buffer, count: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, item: impl FnOnce() -> T) {
        if let Some(place) = self.buffer.get_mut(self.count) {
            *place = item();
        }
        self.count += 1;
    }
}
