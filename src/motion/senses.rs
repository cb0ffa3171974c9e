//! The kernel that starts a tick: it picks each enemy's ship, runs its cooldown, and lists the few
//! enemies to which something has happened.

use crate::base::math::{min, set_bits};
use crate::base::simd::*;
use crate::base::table::prefetch_columns;
use crate::base::time::{FASTEST_COOLDOWN, SUBTICKS};
use crate::enemies::Enemies;
use crate::enemies::columns::{EnemyBlock, PHASE_BITS, mode};
use crate::space::ships::Ships;

/// Appends the rows that must think in this tick to `woken`.
pub fn sense(
    level: Level,
    enemies: &mut Enemies,
    ships: &Ships,
    tick: u32,
    attack_speed: f32,
    woken: &mut Vec<u32>,
) {
    enemies.drift = 0.0;
    dispatch!(level, simd => sense_blocks(simd, enemies, ships, tick, attack_speed, woken));
}

#[inline(always)]
fn sense_blocks<S: Simd>(
    simd: S,
    enemies: &mut Enemies,
    ships: &Ships,
    tick: u32,
    attack_speed: f32,
    woken: &mut Vec<u32>,
) {
    let subticks_per_tick = min(attack_speed, FASTEST_COOLDOWN) * SUBTICKS as f32;
    let rows = enemies.rows();
    for (first, block) in (0..).step_by(LANES).zip(&mut enemies.bodies.blocks) {
        prefetch_columns!(block, 16; wake_tick, wake_near, wake_far, cooldown, cooldown_rate);
        prefetch_columns!(block, 16; previous_x, previous_y, x, y);
        (block.previous_x, block.previous_y) = (block.x, block.y);
        let distance = choose_ship(simd, block, ships).sqrt();

        let cooldown = Ints::load_array_ref(simd, &block.cooldown);
        let elapsed: Ints<S> =
            (floats(simd, &block.cooldown_rate) * subticks_per_tick + 0.5).to_int();
        let running = cooldown.simd_gt(0);
        let cooldown = running.select(cooldown - elapsed, Ints::splat(simd, 0));
        cooldown.store_array(&mut block.cooldown);

        let wake = (running & cooldown.simd_le(0))
            | words(simd, &block.wake_tick).simd_le(tick)
            | distance.simd_lt(floats(simd, &block.wake_near))
            | distance.simd_ge(floats(simd, &block.wake_far));
        for lane in set_bits(bits(wake) & first_lanes(rows - first)) {
            woken.push((first + lane) as u32);
        }
    }
}

/// Stores the ship that each enemy hunts, and returns the squared distance to it.
#[inline(always)]
fn choose_ship<S: Simd>(simd: S, block: &mut EnemyBlock, ships: &Ships) -> Floats<S> {
    let position = Vectors::load(simd, &block.x, &block.y);
    if ships.known <= 1 {
        return (Vectors::splat(simd, ships.last_seen[0].position) - position).length_squared();
    }
    let mode_bits = words(simd, &block.mode);
    let attacking = has(words(simd, &block.status), PHASE_BITS);
    let pinned_to = (mode_bits >> mode::PINNED_SHIP_SHIFT) & mode::SHIP;
    let hunted = mode_bits & mode::SHIP;
    // The lowest rank wins: the ship of an attack under way, a pinned one, the nearest, the last.
    let (mut best, mut best_rank, mut best_squared) =
        (hunted, splat(simd, f32::INFINITY), splat(simd, 0.0));
    for (index, ship) in ships.among(ships.known) {
        let squared = (Vectors::splat(simd, ship.position) - position).length_squared();
        let is_hunted = hunted.simd_eq(index as u32);
        let rank = if ships.huntable >> index & 1 == 1 {
            let pinned = has(mode_bits, mode::PINNED) & pinned_to.simd_eq(index as u32);
            pinned.select(splat(simd, -1.0), squared)
        } else {
            is_hunted.select(splat(simd, f32::MAX), splat(simd, f32::INFINITY))
        };
        let rank = (attacking & is_hunted).select(splat(simd, -2.0), rank);
        let better = rank.simd_lt(best_rank);
        best = better.select(Words::splat(simd, index as u32), best);
        best_rank = better.select(rank, best_rank);
        best_squared = better.select(squared, best_squared);
    }
    (mode_bits & !mode::SHIP | best).store_array(&mut block.mode);
    best_squared
}

/// Where the ship that each lane hunts is.
#[inline(always)]
pub fn hunted_positions<S: Simd>(ships: &Ships, ship_index: Words<S>) -> Vectors<S> {
    let simd = ship_index.simd;
    let mut positions = Vectors::splat(simd, ships.last_seen[0].position);
    for (index, ship) in ships.among(ships.known & !1) {
        positions =
            positions.unless(ship_index.simd_eq(index as u32), Vectors::splat(simd, ship.position));
    }
    positions
}
