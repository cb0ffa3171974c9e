//! Growing and copying storage without aborting or allocating needlessly.

use std::collections::TryReserveError;

/// Makes room for `total` elements in all, with a quarter to spare when it must grow.
pub fn reserve_total<T>(vector: &mut Vec<T>, total: usize) -> Result<(), TryReserveError> {
    if total <= vector.capacity() {
        return Ok(());
    }
    vector.try_reserve_exact(total.max(vector.capacity() + vector.capacity() / 4) - vector.len())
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
