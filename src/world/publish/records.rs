//! The kernels that turn a block of columns into the host's records.

use std::mem::offset_of;

use crate::base::records::{Bullet, Enemy, Phase};
use crate::base::simd::*;
use crate::base::table::prefetch_columns;
use crate::combat::bullets::{BulletBlock, state};
use crate::enemies::columns::{EnemyBlock, PHASE_BITS, mode};

/// The `hurt_time` of an enemy that was never hurt.
const NEVER_HURT: f32 = 1e9;
/// How many blocks ahead memory is prefetched.
const AHEAD: usize = 4;

/// How the state looks from the host's side.
#[derive(Clone, Copy)]
pub struct View {
    /// The share of the last tick that the host has not reached.
    pub lag: f32,
    pub per_pixel: f32,
    pub tick: u32,
    pub dt: f32,
}

#[inline(always)]
fn raw<S: Simd>(simd: S, column: &[u32; LANES]) -> Floats<S> {
    words(simd, column).bitcast()
}

/// Writes four columns to the four words at `offset` of each record.
#[inline(always)]
fn write_words<S: Simd, T: bytemuck::Pod>(
    records: &mut [T; LANES],
    offset: usize,
    columns: [Floats<S>; 4],
) {
    for (record, quad) in records.iter_mut().zip(&to_quads(columns)) {
        bytemuck::bytes_of_mut(record)[offset..offset + 16]
            .copy_from_slice(bytemuck::bytes_of(quad));
    }
}

#[inline(always)]
pub fn prefetch_enemies(block: &EnemyBlock, records: &[Enemy; LANES]) {
    prefetch_columns!(block, AHEAD; previous_x, previous_y, x, y, radius, mode, status);
    prefetch_columns!(block, AHEAD; velocity_x, velocity_y, knockback_x, knockback_y, facing_x);
    prefetch_columns!(block, AHEAD; facing_y, hp, max_hp, phase_progress, wiggle, hurt_tick);
    prefetch_columns!(block, AHEAD; type_id, tags, slot, generation, user_data_low, user_data_high);
    prefetch_span(std::ptr::from_ref(records).wrapping_add(AHEAD), size_of_val(records));
}

#[inline(always)]
pub fn prefetch_bullets(block: &BulletBlock, records: &[Bullet; LANES]) {
    prefetch_columns!(block, 2 * AHEAD; x, y, heading_x, heading_y, speed, step, radius, flags);
    prefetch_columns!(block, 2 * AHEAD; id_low, id_high, source_low, source_high, type_id);
    prefetch_span(std::ptr::from_ref(records).wrapping_add(2 * AHEAD), size_of_val(records));
}

#[inline(always)]
pub fn write_enemies<S: Simd>(
    simd: S,
    block: &EnemyBlock,
    view: View,
    records: &mut [Enemy; LANES],
) {
    let (mode_bits, phase) = (words(simd, &block.mode), words(simd, &block.status) & PHASE_BITS);
    let now = Vectors::load(simd, &block.x, &block.y);
    let position = (now
        + (Vectors::load(simd, &block.previous_x, &block.previous_y) - now) * view.lag)
        * view.per_pixel;
    let own = Vectors::load(simd, &block.velocity_x, &block.velocity_y);
    let velocity =
        (own + Vectors::load(simd, &block.knockback_x, &block.knockback_y)) * view.per_pixel;
    let progress = floats(simd, &block.phase_progress);
    let squash = phase.simd_eq(u32::from(Phase::ATTACK.0)).select(splat(simd, 1.0), progress);
    let squash = phase
        .simd_eq(u32::from(Phase::RECOVERY.0))
        .select(-progress + 1.0, squash)
        .only(has(mode_bits, mode::SQUASHES));
    let since_hurt: Ints<S> =
        (Words::splat(simd, view.tick) - words(simd, &block.hurt_tick)).bitcast();
    let hurt_time = has(mode_bits, mode::HURT)
        .select(since_hurt.to_float::<Floats<S>>() * view.dt, splat(simd, NEVER_HURT));
    let (radius, wiggle) = (
        floats(simd, &block.radius) * view.per_pixel,
        floats(simd, &block.wiggle) * view.per_pixel,
    );

    let facing = Vectors::load(simd, &block.facing_x, &block.facing_y);
    // In the order of `Enemy`.
    let heads = [
        raw(simd, &block.slot),
        raw(simd, &block.generation),
        raw(simd, &block.user_data_low),
        raw(simd, &block.user_data_high),
        position.x,
        position.y,
        velocity.x,
        velocity.y,
        facing.x,
        facing.y,
        radius,
        floats(simd, &block.hp),
        floats(simd, &block.max_hp),
        progress,
        squash,
        hurt_time,
    ];
    // Narrower vectors have too few registers to gain from whole rows.
    if S::f32s::LEN == LANES {
        for (record, head) in records.iter_mut().zip(&to_rows(heads)) {
            head.store_array(bytemuck::from_bytes_mut(
                &mut bytemuck::bytes_of_mut(record)[..offset_of!(Enemy, type_id)],
            ));
        }
    } else {
        for (offset, &columns) in (0..).step_by(16).zip(heads.as_chunks().0) {
            write_words(records, offset, columns);
        }
    }
    write_words(
        records,
        offset_of!(Enemy, type_id),
        [raw(simd, &block.type_id), raw(simd, &block.status), raw(simd, &block.tags), wiggle],
    );
}

#[inline(always)]
pub fn write_bullets<S: Simd>(
    simd: S,
    block: &BulletBlock,
    view: View,
    records: &mut [Bullet; LANES],
) {
    let heading = Vectors::load(simd, &block.heading_x, &block.heading_y);
    let position = (Vectors::load(simd, &block.x, &block.y)
        - heading * (floats(simd, &block.step) * view.lag))
        * view.per_pixel;
    let velocity = heading * (floats(simd, &block.speed) * view.per_pixel);
    let flags = (words(simd, &block.flags) & state::PUBLISHED).bitcast();
    let radius = floats(simd, &block.radius) * view.per_pixel;

    let source = [raw(simd, &block.source_low), raw(simd, &block.source_high)];
    write_words(
        records,
        offset_of!(Bullet, id),
        [raw(simd, &block.id_low), raw(simd, &block.id_high), source[0], source[1]],
    );
    write_words(
        records,
        offset_of!(Bullet, position),
        [position.x, position.y, velocity.x, velocity.y],
    );
    write_words(
        records,
        offset_of!(Bullet, radius),
        [radius, raw(simd, &block.type_id), flags, splat(simd, 0.0)],
    );
}
