//! What enemies and bullets put in their instances.

use std::mem::offset_of;

use super::AHEAD;
use super::style::Style;
use super::subjects::{Batch, Extras, Look, Placement, Subject, directions, whole};
use crate::base::math::{GOLDEN_STEP, set_bits};
use crate::base::records::{Bullet, Enemy, EnemyFlags, EnemyId, InstanceFlags};
use crate::base::simd::*;
use crate::base::table::prefetch_columns;
use crate::enemies::columns::{PHASE_BITS, status_bits};

/// A share that is added to a whole number stays below this, or rounding could carry it over.
const ALMOST_ONE: f32 = 0.99;

#[inline(always)]
fn place_body<S: Simd>(
    centre: Vectors<S>,
    facing: Vectors<S>,
    radius: Floats<S>,
    style: &Style,
) -> Placement<S> {
    let size = match style.has(InstanceFlags::FIXED_SIZE) {
        true => splat(radius.simd, style.scale),
        false => radius * (2.0 * style.scale),
    };
    let (x_axis, y_axis) = if style.has(InstanceFlags::UPRIGHT) {
        let (width, zero) = (facing.x.simd_lt(0.0).select(-size, size), splat(size.simd, 0.0));
        (Vectors { x: width, y: zero }, Vectors { x: zero, y: size })
    } else {
        (facing * size, facing.perp() * size)
    };
    Placement { centre, x_axis, y_axis, height: size }
}

/// Each enemy's slot, its tint and the tick of its spawn. One that has left the world is white and new.
#[inline(always)]
fn look_up<S: Simd>(batch: &Batch<S, Enemy>, first: usize, style: &Style) -> [Words<S>; 3] {
    let (simd, enemies) = (batch.simd, style.enemies);
    let [slots, generations, ..] = batch.columns(Enemy::ID);
    let (slots, generations): (Words<S>, Words<S>) = (slots.bitcast(), generations.bitcast());
    let (mut tints, mut births, mut moved) = ([0; LANES], [0; LANES], first_lanes(LANES));
    // Nearly all have their index for a row, even one that was killed since the frame.
    if let Some(block) = enemies.bodies.blocks.get(first / LANES) {
        prefetch_columns!(block, 2 * AHEAD; slot, generation, tint, born_tick);
        let same = words(simd, &block.slot).simd_eq(slots)
            & words(simd, &block.generation).simd_eq(generations);
        (tints, births, moved) = (block.tint, block.born_tick, moved & !bits(same));
    }
    for lane in set_bits(moved) {
        let id = EnemyId::from_parts(slots[lane % LANES], generations[lane % LANES]);
        let body = enemies.row_of(id).map(|row| enemies.body(row));
        (tints[lane], births[lane]) =
            body.map_or((u32::MAX, style.tick), |body| (body.tint, body.born_tick));
    }
    [slots, words(simd, &tints), words(simd, &births)]
}

impl Subject for Enemy {
    const ID: usize = offset_of!(Self, id);
    const TYPE: usize = offset_of!(Self, type_id);
    const POINT: usize = offset_of!(Self, position);

    #[inline(always)]
    fn place<S: Simd>(batch: &Batch<S, Self>, style: &Style) -> Placement<S> {
        let [x, y, _, _] = batch.columns(Self::POINT);
        let [facing_x, facing_y, radius, _] = batch.columns(offset_of!(Self, facing));
        let [_, _, _, wiggle] = batch.columns(Self::TYPE);
        let facing = Vectors { x: facing_x, y: facing_y };
        place_body(Vectors { x, y } + facing.perp() * wiggle, facing, radius, style)
    }

    #[inline(always)]
    fn extras<S: Simd>(batch: &Batch<S, Self>, first: usize, style: &Style) -> Extras<S> {
        let [slot, tint, born] = look_up(batch, first, style);
        let age = whole(Words::splat(batch.simd, style.tick) - born) - style.lag;
        let mut periods = age.at_least(0.0) * style.periods_per_tick;
        if style.has(InstanceFlags::STAGGER) {
            periods += whole((slot * GOLDEN_STEP) >> 8) * (1.0 / (1 << 24) as f32);
        }
        Extras { tint, time: (periods - periods.floor()) * style.animation_period }
    }

    #[inline(always)]
    fn look<S: Simd>(batch: &Batch<S, Self>, extras: Extras<S>, style: &Style) -> Look<S> {
        let [_, progress, _, hurt_time] = batch.columns(offset_of!(Self, max_hp));
        let [kind, status, _, _] = batch.columns(Self::TYPE);
        let (status, tint): (Words<S>, _) = (status.bitcast(), extras.tint);
        let flash = (-hurt_time * style.fade_per_second + 1.0).at_least(0.0).at_most(ALMOST_ONE);
        let mut flags = Words::splat(batch.simd, 0);
        for (flag, bit) in
            [(EnemyFlags::STUNNED, 0), (EnemyFlags::DANGEROUS, 1), (EnemyFlags::SLOWED, 2)]
        {
            flags |= status >> (status_bits(flag).ilog2() - bit) & 1 << bit;
        }
        let state = whole(flags) + flash;
        let mut color = [splat(batch.simd, 1.0); 4];
        if !tint.simd_eq(u32::MAX).all_true() {
            for (part, shift) in color.iter_mut().zip([0, 8, 16, 24]) {
                // A byte over 255 is that byte repeated after the point, and division is slow.
                *part = whole((((tint >> shift) & 255) * 0x0101_0101) >> 1)
                    * (1.0 / (1_u32 << 31) as f32);
            }
        }
        let phase = whole(status & PHASE_BITS) + progress.at_most(ALMOST_ONE);
        Look { color, custom: [extras.time, phase, state, whole(kind.bitcast())] }
    }
}

impl Subject for Bullet {
    const ID: usize = offset_of!(Self, id);
    const TYPE: usize = offset_of!(Self, type_id);
    const POINT: usize = offset_of!(Self, position);

    #[inline(always)]
    fn place<S: Simd>(batch: &Batch<S, Self>, style: &Style) -> Placement<S> {
        let [x, y, velocity_x, velocity_y] = batch.columns(Self::POINT);
        let [radius, ..] = batch.columns(offset_of!(Self, radius));
        let facing = directions(Vectors { x: velocity_x, y: velocity_y });
        place_body(Vectors { x, y }, facing, radius, style)
    }

    #[inline(always)]
    fn look<S: Simd>(batch: &Batch<S, Self>, _: Extras<S>, _: &Style) -> Look<S> {
        let [_, kind, flags, _] = batch.columns(offset_of!(Self, radius));
        let zero = splat(batch.simd, 0.0);
        Look::white([zero, zero, whole(flags.bitcast()), whole(kind.bitcast())])
    }
}
