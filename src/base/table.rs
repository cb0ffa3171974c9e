//! Struct-of-arrays storage in blocks of [`LANES`] rows.
//!
//! Each column of a block is one cache line and one SIMD value, so kernels need no bounds checks,
//! and a whole table copies as one piece of memory.

use std::collections::TryReserveError;

use bytemuck::Pod;
use serde::de::{Deserialize, Deserializer, Error};
use serde::ser::{Serialize, SerializeSeq, Serializer};

use super::bytes::Bytes;
use super::simd::LANES;
use super::storage::reserve_total;

/// A block of columns of 32-bit values, declared with [`columns!`].
pub trait Block: Pod {
    /// A copy of one row.
    type Row;
    /// References to one row's values.
    type RowMut<'a>;
    /// How many columns at the end hold the host's own data, which the state hash leaves out.
    const HOST_COLUMNS: usize;

    fn row(&self, lane: usize) -> Self::Row;
    fn row_mut(&mut self, lane: usize) -> Self::RowMut<'_>;
    fn set_row(&mut self, lane: usize, row: Self::Row);
}

/// Declares a [`Block`] and its two row views from one list of columns.
macro_rules! columns {
    (
        block $block:ident, row $row:ident, row_mut $row_mut:ident, host_columns $host:literal;
        $($(#[$doc:meta])* $column:ident: $type:ty,)*
    ) => {
        #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
        #[repr(C, align(64))]
        pub struct $block {
            $($(#[$doc])* pub $column: [$type; $crate::base::simd::LANES],)*
        }

        #[derive(Clone, Copy, Debug, Default)]
        pub struct $row {
            $($(#[$doc])* pub $column: $type,)*
        }

        #[allow(dead_code, reason = "some columns are only written by kernels")]
        pub struct $row_mut<'a> {
            $($(#[$doc])* pub $column: &'a mut $type,)*
        }

        impl $crate::base::table::Block for $block {
            type Row = $row;
            type RowMut<'a> = $row_mut<'a>;
            const HOST_COLUMNS: usize = $host;

            #[inline(always)]
            fn row(&self, lane: usize) -> $row {
                $row { $($column: self.$column[lane],)* }
            }

            #[inline(always)]
            fn row_mut(&mut self, lane: usize) -> $row_mut<'_> {
                $row_mut { $($column: &mut self.$column[lane],)* }
            }

            #[inline(always)]
            fn set_row(&mut self, lane: usize, row: $row) {
                $(self.$column[lane] = row.$column;)*
            }
        }
    };
}
pub(crate) use columns;

/// Prefetches some columns of the block that is `ahead` blocks after this one. Kernels skip the
/// other columns, which the processor's own prefetching follows badly.
macro_rules! prefetch_columns {
    ($block:expr, $ahead:expr; $($column:ident),*) => {
        $($crate::base::simd::prefetch(
            $block.$column.as_ptr().wrapping_byte_offset($ahead as isize * size_of_val($block) as isize),
        );)*
    };
}
pub(crate) use prefetch_columns;

/// Rows with no gaps. Lanes past the last row are inert, and never affect a result.
pub struct Table<B> {
    pub blocks: Vec<B>,
    len: usize,
}

impl<B: Block<Row: Default>> Table<B> {
    pub fn len(&self) -> usize {
        self.len
    }

    /// Once inlined, this loads only the columns that the caller reads.
    #[inline(always)]
    pub fn get(&self, row: usize) -> B::Row {
        self.blocks[row / LANES].row(row % LANES)
    }

    #[inline(always)]
    pub fn get_mut(&mut self, row: usize) -> B::RowMut<'_> {
        self.blocks[row / LANES].row_mut(row % LANES)
    }

    pub fn reserve_total(&mut self, rows: usize) -> Result<(), TryReserveError> {
        reserve_total(&mut self.blocks, rows.div_ceil(LANES))
    }

    pub fn push(&mut self, row: B::Row) {
        if self.len.is_multiple_of(LANES) {
            self.blocks.push(B::zeroed());
        }
        self.set(self.len, row);
        self.len += 1;
    }

    /// Removes a row by moving the last one into its place.
    pub fn swap_remove(&mut self, row: usize) {
        self.len -= 1;
        self.set(row, self.get(self.len));
        self.set(self.len, B::Row::default());
        self.blocks.truncate(self.len.div_ceil(LANES));
    }

    #[inline(always)]
    fn set(&mut self, row: usize, values: B::Row) {
        self.blocks[row / LANES].set_row(row % LANES, values);
    }
}

impl<B> Default for Table<B> {
    fn default() -> Self {
        Self { blocks: Vec::new(), len: 0 }
    }
}

impl<B: Block> Clone for Table<B> {
    fn clone(&self) -> Self {
        Self { blocks: self.blocks.clone(), len: self.len }
    }

    fn clone_from(&mut self, source: &Self) {
        self.blocks.clone_from(&source.blocks);
        self.len = source.len;
    }
}

/// The most columns that a block can have.
const MOST_COLUMNS: usize = 64;

fn stored_columns<B: Block>() -> usize {
    const { assert!(size_of::<B>() <= MOST_COLUMNS * size_of::<[u32; LANES]>()) };
    size_of::<B>() / size_of::<[u32; LANES]>() - B::HOST_COLUMNS
}

/// A sequence of groups of 16 rows, the last perhaps fewer. A group is the bytes of each column's
/// little-endian words in turn.
impl<B: Block> Serialize for Table<B> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut groups = serializer.serialize_seq(Some(self.blocks.len()))?;
        for (block, first) in self.blocks.iter().zip((0..).step_by(LANES)) {
            let columns: &[[u32; LANES]] =
                &bytemuck::cast_slice(std::slice::from_ref(block))[..stored_columns::<B>()];
            let rows = self.len - first;
            if rows >= LANES {
                groups.serialize_element(&Bytes(bytemuck::cast_slice(columns)))?;
            } else {
                let mut words = [0; MOST_COLUMNS * LANES];
                words
                    .chunks_mut(rows)
                    .zip(columns)
                    .for_each(|(packed, column)| packed.copy_from_slice(&column[..rows]));
                groups.serialize_element(&Bytes(bytemuck::cast_slice(
                    &words[..rows * columns.len()],
                )))?;
            }
        }
        groups.end()
    }
}

impl<'de, B: Block> Deserialize<'de> for Table<B> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (groups, row_bytes) =
            (Vec::<&[u8]>::deserialize(deserializer)?, 4 * stored_columns::<B>());
        let whole = |group: &&[u8]| group.len() == LANES * row_bytes;
        let fits = |last: &[u8]| {
            last.len().is_multiple_of(row_bytes) && (1..=LANES).contains(&(last.len() / row_bytes))
        };
        if groups
            .split_last()
            .is_some_and(|(last, others)| !(fits(last) && others.iter().all(whole)))
        {
            return Err(D::Error::custom("a group of rows has the wrong length"));
        }
        let mut table = Self::default();
        table.blocks.try_reserve_exact(groups.len()).map_err(D::Error::custom)?;
        for group in groups {
            table.blocks.push(B::zeroed());
            let (block, rows) = (&mut table.blocks[table.len / LANES], group.len() / row_bytes);
            if rows == LANES {
                bytemuck::bytes_of_mut(block)[..group.len()].copy_from_slice(group);
            } else {
                let columns = bytemuck::bytes_of_mut(block).chunks_mut(4 * LANES);
                columns
                    .zip(group.chunks(4 * rows))
                    .for_each(|(column, words)| column[..words.len()].copy_from_slice(words));
            }

            table.len += rows;
        }
        Ok(table)
    }
}
