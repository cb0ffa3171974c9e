//! Growing and copying storage without aborting or allocating needlessly.

use std::collections::TryReserveError;

/// Makes room for `total` elements in all, with a quarter to spare when it must grow.
pub fn reserve_total<T>(vector: &mut Vec<T>, total: usize) -> Result<(), TryReserveError> {
    if total <= vector.capacity() {
        return Ok(());
    }
    vector.try_reserve_exact(grown(vector.capacity(), total) - vector.len())
}

fn grown(capacity: usize, total: usize) -> usize {
    total.max(capacity + capacity / 4)
}

/// The memory for a [`reserve_total`], which the vector has not moved into yet.
pub struct Growth<'a, T> {
    vector: &'a mut Vec<T>,
    room: Vec<T>,
}

impl<'a, T> Growth<'a, T> {
    #[inline]
    pub fn of(vector: &'a mut Vec<T>, total: usize) -> Result<Self, TryReserveError> {
        let mut room = Vec::new();
        if total > vector.capacity() {
            room.try_reserve_exact(grown(vector.capacity(), total))?;
        }
        Ok(Self { vector, room })
    }

    #[inline]
    pub fn apply(mut self) {
        if self.room.capacity() > 0 {
            self.room.append(self.vector);
            *self.vector = self.room;
        }
    }
}

/// `count` copies of `value`.
pub fn filled<T: Clone>(count: usize, value: T) -> Result<Vec<T>, TryReserveError> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(count)?;
    vector.resize(count, value);
    Ok(vector)
}

/// Implements `Clone` with a `clone_from` that reuses each field's memory, which `derive` does not.
macro_rules! clone_in_place {
    ($name:ty { $($field:ident),* $(,)? }) => {
        impl Clone for $name {
            fn clone(&self) -> Self {
                Self { $($field: Clone::clone(&self.$field)),* }
            }

            fn clone_from(&mut self, source: &Self) {
                $(Clone::clone_from(&mut self.$field, &source.$field);)*
            }
        }
    };
}
pub(crate) use clone_in_place;

/// Watches buffers that one burst can make huge, such as the events of 100,000 spawns.
#[derive(Default)]
pub struct Burst {
    /// How many times in a row they have been mostly empty.
    quiet: u32,
}

impl Burst {
    /// Room for this many elements is always kept.
    const KEPT: usize = 1 << 12;
    /// So that bursts which recur keep their room.
    const QUIET_FOR: u32 = 300;

    pub fn give_back_when_over<T>(&mut self, used: usize, buffers: [&mut Vec<T>; 2]) {
        let room = Self::KEPT.max(4 * used);
        let oversized = buffers.iter().any(|buffer| buffer.capacity() > 2 * room);
        self.quiet = if oversized { self.quiet + 1 } else { 0 };
        if self.quiet >= Self::QUIET_FOR {
            buffers.into_iter().for_each(|buffer| buffer.shrink_to(room));
        }
    }
}
