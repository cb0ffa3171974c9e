//! What a record must give to be drawn, for a batch of them at once.
//!
//! All custom data survives being cut to 16-bit floats, as Godot's Compatibility renderer does.

use std::ops::Range;

use bytemuck::{Pod, bytes_of, pod_read_unaligned};
use glam::Vec2;

use super::style::Style;
use crate::base::records::TypeId;
use crate::base::simd::*;

/// Where a mesh goes that is 1 wide and centred on its origin.
pub struct Placement<S: Simd> {
    pub centre: Vectors<S>,
    pub x_axis: Vectors<S>,
    pub y_axis: Vectors<S>,
    /// Its scale off the plane.
    pub height: Floats<S>,
}

pub struct Look<S: Simd> {
    pub color: [Floats<S>; 4],
    pub custom: [Floats<S>; 4],
}

impl<S: Simd> Look<S> {
    #[inline(always)]
    pub fn white(custom: [Floats<S>; 4]) -> Self {
        Self { color: [splat(custom[0].simd, 1.0); 4], custom }
    }
}

/// What the world knows of an enemy and its frame does not.
#[derive(Clone, Copy)]
pub struct Extras<S: Simd> {
    /// Red in the low byte.
    pub tint: Words<S>,
    /// Of its animation, in seconds.
    pub time: Floats<S>,
}

impl<S: Simd> Extras<S> {
    #[inline(always)]
    pub fn none(simd: S) -> Self {
        Self { tint: Words::splat(simd, u32::MAX), time: splat(simd, 0.0) }
    }
}

/// The bytes of a record that one load of the widest vector fetches: most of what is drawn.
const WIDE: Range<usize> = 16..16 + 4 * LANES;

/// Those bytes lie in two cache lines.
#[inline(always)]
pub fn prefetch_drawn<T>(record: *const T) {
    prefetch(record.wrapping_byte_add(WIDE.start));
    prefetch(record.wrapping_byte_add(WIDE.end.min(size_of::<T>()) - 1));
}

/// A record per lane.
pub struct Batch<'a, S: Simd, T> {
    pub simd: S,
    records: [&'a T; LANES],
    /// The columns of [`WIDE`], where vectors are that wide and records that long.
    wide: Option<[Floats<S>; LANES]>,
}

impl<'a, S: Simd, T: Pod> Batch<'a, S, T> {
    #[inline(always)]
    pub fn new(simd: S, records: [&'a T; LANES]) -> Self {
        if S::f32s::LEN < LANES || size_of::<T>() < WIDE.end {
            return Self { simd, records, wide: None };
        }
        let mut rows = [splat(simd, 0.0); LANES];
        for (row, record) in rows.iter_mut().zip(records) {
            *row = floats(simd, &field(record, WIDE.start));
        }
        Self { simd, records, wide: Some(to_rows(rows)) }
    }

    /// The four words at `offset` of each record. Once inlined, only those that are used cost.
    #[inline(always)]
    pub fn columns(&self, offset: usize) -> [Floats<S>; 4] {
        if let Some(wide) = &self.wide
            && (WIDE.start..=WIDE.end - 16).contains(&offset)
        {
            let first = (offset - WIDE.start) / 4;
            return [wide[first], wide[first + 1], wide[first + 2], wide[first + 3]];
        }
        let mut quads = [[0.0; 4]; LANES];
        for (quad, record) in quads.iter_mut().zip(&self.records) {
            *quad = field(*record, offset);
        }
        from_quads(self.simd, &quads)
    }

    /// The integer at `offset` of each record.
    #[inline(always)]
    pub fn words(&self, offset: usize) -> Words<S> {
        self.columns(offset - offset % 16)[offset % 16 / 4].bitcast()
    }
}

/// A last, short batch, with its last element in the spare lanes.
#[inline(never)]
pub fn padded<T: Copy>(rest: &[T]) -> [T; LANES] {
    std::array::from_fn(|lane| rest[lane.min(rest.len() - 1)])
}

pub trait Subject: Pod {
    /// The offsets of its id, of its type, and of the point whose y the sort goes by.
    const ID: usize;
    const TYPE: usize;
    const POINT: usize;

    fn place<S: Simd>(batch: &Batch<S, Self>, style: &Style) -> Placement<S>;
    fn look<S: Simd>(batch: &Batch<S, Self>, extras: Extras<S>, style: &Style) -> Look<S>;

    /// For a batch that starts at index `first` of the frame.
    #[inline(always)]
    fn extras<S: Simd>(batch: &Batch<S, Self>, _first: usize, _style: &Style) -> Extras<S> {
        Extras::none(batch.simd)
    }

    #[inline(always)]
    fn id(&self) -> u64 {
        field(self, Self::ID)
    }

    #[inline(always)]
    fn type_id(&self) -> TypeId {
        field(self, Self::TYPE)
    }

    #[inline(always)]
    fn y(&self) -> f32 {
        field::<Vec2>(self, Self::POINT).y
    }
}

#[inline(always)]
fn field<F: Pod>(record: &impl Pod, offset: usize) -> F {
    pod_read_unaligned(&bytes_of(record)[offset..offset + size_of::<F>()])
}

/// The unit vector along each, or +x where it has no length.
#[inline(always)]
pub fn directions<S: Simd>(vectors: Vectors<S>) -> Vectors<S> {
    let length = vectors.length();
    let divisor = length.at_least(1e-4);
    let along = Vectors { x: vectors.x / divisor, y: vectors.y / divisor };
    Vectors::splat(length.simd, Vec2::X).unless(length.simd_gt(1e-4), along)
}

/// Small whole numbers, as floats.
#[inline(always)]
pub fn whole<S: Simd>(numbers: Words<S>) -> Floats<S> {
    numbers.bitcast::<Ints<S>>().to_float()
}
