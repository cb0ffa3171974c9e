//! The kernel that moves every enemy by one step: the crowd's push, then its own intent.

use std::ops::Range;

use super::detours::detours;
use super::pressure::{PressureWork, Slopes};
use super::senses::hunted_positions;
use super::trails::{Nearness, Trails};
use super::{CHUNK, Surroundings};
use crate::base::math::{GOLDEN_STEP, max};
use crate::base::records::EnemyFlags;
use crate::base::simd::*;
use crate::base::table::prefetch_columns;
use crate::base::units::LONGEST_LENGTH;
use crate::enemies::Enemies;
use crate::enemies::columns::{EnemyBlock, mode, status_bits};

/// Share of a contact force applied per 1/60 s; above 0.45 the crowd shakes.
const PUSH_SHARE: f32 = 0.35;
/// Pixels per 1/60 s.
const LONGEST_PUSH: f32 = 4.0;
/// Pixels per 1/60 s, which part bodies that are exactly in line or on one point.
const NOISE: f32 = 0.008;
/// Share of the way to its wanted velocity that a fully pressed seeker goes per 1/60 s.
const PRESSED_BLEND: f32 = 0.03;
const GRIP_BLEND: f32 = 0.5;
/// Pressure can speed an enemy up by this much.
const LONGEST_HEADING: f32 = 1.25;
/// A swimmer's acceleration down the pressure slope, in speeds per second.
const SWIM_PRESSURE: f32 = 3.0;
/// Pixels per second.
pub const TOP_SPEED: f32 = 1e6;
const STILL: f32 = 1e-3;

/// What the other enemies do to each one.
pub struct Crowd<'a> {
    pub places: &'a [u32],
    pub forces: &'a [[f32; 4]],
    pub pressure: &'a PressureWork,
}

impl Crowd<'_> {
    #[inline(always)]
    fn prefetch_forces(&self, first_row: usize) {
        if let Some(places) = self.places.get(first_row..first_row + LANES) {
            for &place in places {
                prefetch(self.forces.as_ptr().wrapping_add(place as usize));
            }
        }
    }
}

/// The rules' rates, per motion step.
pub struct Rates {
    step: f32,
    frames: f32,
    pressed_blend: f32,
    free_blend: f32,
    grip_blend: f32,
    knockback_left: f32,
    car_turn: f32,
    travel_turn: f32,
    spring: f32,
    spin_left: f32,
    noise_seed: u32,
}

impl Rates {
    pub fn new(Surroundings { clock, rules, .. }: &Surroundings, substep: u32) -> Self {
        let blend = |per_frame: f32| 1.0 - clock.per_step(1.0 - per_frame);
        Self {
            step: clock.step(),
            frames: clock.frames_per_step(),
            pressed_blend: blend(PRESSED_BLEND),
            free_blend: blend(rules.seek_blend),
            grip_blend: blend(GRIP_BLEND),
            knockback_left: clock.friction(rules.hard_friction),
            car_turn: rules.car_turn_rate * clock.step(),
            travel_turn: rules.travel_turn_rate * clock.step(),
            spring: rules.face_stiffness * clock.step(),
            spin_left: clock.per_step(rules.face_damping),
            noise_seed: (clock.tick * 2 + substep).wrapping_mul(GOLDEN_STEP),
        }
    }
}

pub fn steer(
    enemies: &mut Enemies,
    blocks: Range<usize>,
    trails: &mut Trails,
    crowd: &Crowd,
    around: &Surroundings,
    rates: &Rates,
) {
    let marks = &mut trails.marks[blocks.clone()];
    dispatch!(around.level, simd => steer_blocks(simd, enemies, blocks, marks, crowd, around, rates));
}

/// What one pass over a block leaves for the next.
#[derive(Clone, Copy)]
struct Interim<S: Simd> {
    shove: Vectors<S>,
    downhill: Vectors<S>,
    detour: Vectors<S>,
    velocity: Vectors<S>,
    /// What it turns toward, and then the angle to that.
    target: Vectors<S>,
    error: Floats<S>,
    car_speed: Floats<S>,
}

#[inline(always)]
fn steer_blocks<S: Simd>(
    simd: S,
    enemies: &mut Enemies,
    blocks: Range<usize>,
    marks: &mut [Nearness],
    crowd: &Crowd,
    around: &Surroundings,
    rates: &Rates,
) {
    let (rows, zero) = (enemies.rows(), Vectors::splat(simd, glam::Vec2::ZERO));
    let mut interims = [Interim {
        shove: zero,
        downhill: zero,
        detour: zero,
        velocity: zero,
        target: zero,
        error: zero.x,
        car_speed: zero.x,
    }; CHUNK];
    let (mut forces, mut slopes, mut drift) =
        ([[[0.0; 4]; LANES]; CHUNK], Slopes::default(), zero.x);
    let starts = (blocks.start * LANES..).step_by(CHUNK * LANES);
    let chunks = enemies.bodies.blocks[blocks].chunks_mut(CHUNK).zip(marks.chunks_mut(CHUNK));
    for (start, (blocks, marks)) in starts.zip(chunks) {
        let places = crowd.places[start..].as_chunks::<LANES>().0;
        for (places, forces) in places[..blocks.len()].iter().zip(&mut forces) {
            for (force, &place) in forces.iter_mut().zip(places) {
                *force = crowd.forces[place as usize];
            }
        }
        crowd.pressure.downhill_at(
            simd,
            blocks,
            &mut slopes,
            #[inline(always)]
            |index, downhill| {
                interims[index].downhill = downhill;
            },
        );
        for ((block, interim), forces) in blocks.iter_mut().zip(&mut interims).zip(&forces) {
            (interim.shove, interim.velocity) = yield_to_crowd(simd, block, forces, rates);
        }
        if let Some(navigation) = around.navigation {
            for (block, interim) in blocks.iter().zip(&mut interims) {
                interim.detour = detours(simd, block, navigation, around);
            }
        }
        for (block, interim) in blocks.iter().zip(&mut interims) {
            prefetch_columns!(block, CHUNK; x, y, inverse_mass, mode, status, velocity_x, velocity_y);
            prefetch_columns!(block, CHUNK; speed, grip, effort, goal_a, goal_b, tangent, drag, slot);
            follow_intent(simd, block, interim, around, rates);
        }
        for (index, (block, interim)) in blocks.iter().zip(&mut interims).enumerate() {
            crowd.prefetch_forces(start + (CHUNK + index) * LANES);
            interim.error =
                Vectors::load(simd, &block.facing_x, &block.facing_y).angle_to(interim.target);
        }
        for (block, interim) in blocks.iter_mut().zip(&interims) {
            prefetch_columns!(block, CHUNK; previous_x, previous_y, radius, knockback_x, knockback_y);
            prefetch_columns!(block, CHUNK; facing_x, facing_y, spin, clearance, speed_cap);
            turn(simd, block, interim.error, rates);
        }
        for (index, ((block, marks), interim)) in
            blocks.iter_mut().zip(marks).zip(&interims).enumerate()
        {
            let live = Mask::from_bitmask(simd, first_lanes(rows - start - index * LANES).into());
            let from = Vectors::load(simd, &block.x, &block.y);
            let position = advance(block, from, interim, rates);
            let since_tick = position - Vectors::load(simd, &block.previous_x, &block.previous_y);
            drift = drift.at_least(since_tick.x.abs().at_least(since_tick.y.abs()).only(live));
            *marks = note_surroundings(block, position, (position - from).length(), live, around);
        }
    }
    enemies.drift = max(enemies.drift, drift.to_array().into_iter().fold(0.0, max));
}

/// Stores each enemy's new velocity and position, and returns that.
#[inline(always)]
fn advance<S: Simd>(
    block: &mut EnemyBlock,
    from: Vectors<S>,
    interim: &Interim<S>,
    rates: &Rates,
) -> Vectors<S> {
    let (simd, mut velocity) = (from.x.simd, interim.velocity);
    let car = has(words(simd, &block.mode), mode::CAR);
    if car.any_true() {
        let facing = Vectors::load(simd, &block.facing_x, &block.facing_y);
        velocity = velocity.unless(car, facing * interim.car_speed);
    }
    let velocity = velocity.within(TOP_SPEED).flushed(STILL);
    velocity.store(&mut block.velocity_x, &mut block.velocity_y);
    let knockback = Vectors::load(simd, &block.knockback_x, &block.knockback_y);
    (knockback * rates.knockback_left)
        .flushed(STILL)
        .store(&mut block.knockback_x, &mut block.knockback_y);
    let position =
        (from + (interim.shove + (velocity + knockback) * rates.step)).within(LONGEST_LENGTH);
    position.store(&mut block.x, &mut block.y);
    position
}

/// Returns how far contacts move each enemy, and its velocity after them.
#[inline(always)]
fn yield_to_crowd<S: Simd>(
    simd: S,
    block: &mut EnemyBlock,
    forces: &[[f32; 4]; LANES],
    rates: &Rates,
) -> (Vectors<S>, Vectors<S>) {
    let [x, y, pressed, _] = from_quads(simd, forces);
    let grip = floats(simd, &block.grip);
    let grip = grip + ((-pressed + 1.0).at_least(0.0) - grip) * rates.grip_blend;
    grip.flushed(1e-4).store_array(&mut block.grip);

    let weight = block.weights(simd).at_least(0.0);
    let push = (Vectors { x, y } * (weight * PUSH_SHARE)).flushed(1e-6);
    let push = push.capped(splat(simd, LONGEST_PUSH)) * rates.frames;
    let noise =
        noise(words(simd, &block.slot), rates.noise_seed) * (NOISE * rates.frames * rates.frames);
    let velocity = Vectors::load(simd, &block.velocity_x, &block.velocity_y);
    (push + noise.only(pressed.simd_gt(0.0) & weight.simd_gt(0.0)), velocity + push * 60.0)
}

/// A vector with components within a half of zero, hashed from each slot and the step.
#[inline(always)]
fn noise<S: Simd>(slot: Words<S>, seed: u32) -> Vectors<S> {
    let hash = (slot + seed) * 0x85eb_ca6b;
    let hash = (hash ^ (hash >> 15)) * 0xc2b2_ae35;
    let (x, y): (Ints<S>, Ints<S>) = (hash.bitcast(), (hash << 12).bitcast());
    Vectors { x: x.to_float(), y: y.to_float() } * (0.5 / i32::MAX as f32)
}

/// Works out each enemy's velocity and what it turns toward. Ways of moving that no lane uses are skipped.
#[inline(always)]
fn follow_intent<S: Simd>(
    simd: S,
    block: &EnemyBlock,
    interim: &mut Interim<S>,
    around: &Surroundings,
    rates: &Rates,
) {
    let Interim { velocity, downhill, detour, .. } = *interim;
    let mode_bits = words(simd, &block.mode);
    let position = Vectors::load(simd, &block.x, &block.y);
    let goal = Vectors::load(simd, &block.goal_a, &block.goal_b);
    let (effort, tangent) = (floats(simd, &block.effort), floats(simd, &block.tangent));
    let (to_point, car, swim) =
        (has(mode_bits, mode::TO_POINT), has(mode_bits, mode::CAR), has(mode_bits, mode::SWIM));
    let speed = (floats(simd, &block.speed) * around.speed_scale).at_most(TOP_SPEED);
    let grip = floats(simd, &block.grip);
    let downhill = downhill.only(has(mode_bits, mode::SEPARATES));

    let to_ship = hunted_positions(around.ships, mode_bits & mode::SHIP) - position;
    let on_detour = detour.length_squared().simd_gt(0.0);
    let offset = to_ship.unless(to_point, goal - position).unless(on_detour, detour);
    let tangent = tangent.only(!on_detour);
    let distance = offset.length();
    let toward = (offset * (splat(simd, 1.0) / distance.at_least(STILL))).flushed(1e-6);
    let pull =
        (to_point | on_detour).select(splat(simd, 1.0), ((distance - goal.x) * goal.y).within(1.0));
    let pull = effort.simd_lt(0.0).select(-pull, pull);
    let mut heading = toward * pull + toward.perp() * tangent;
    let circling = car & tangent.simd_ne(0.0);
    if circling.any_true() {
        heading = heading
            .unless(circling, heading * (splat(simd, 1.0) / heading.length().at_least(STILL)));
    }
    let wanted = (heading + downhill).capped(splat(simd, LONGEST_HEADING));
    let drive = speed * effort.abs();

    let blend = grip * (rates.free_blend - rates.pressed_blend) + rates.pressed_blend;
    let coasting = velocity * floats(simd, &block.drag);
    let mut next =
        coasting.unless(has(mode_bits, mode::SEEK), velocity + (wanted * drive - velocity) * blend);
    next = next.unless(has(mode_bits, mode::CRUISE), goal);
    if swim.any_true() {
        let thrust = (heading * drive + downhill * (speed * SWIM_PRESSURE)) * rates.step;
        let cap = swim.select(speed * floats(simd, &block.speed_cap), splat(simd, f32::INFINITY));
        next = next.unless(swim, (coasting + thrust * floats(simd, &block.drag)).capped(cap));
    }

    // A seeker that the crowd has stopped looks where it wants to go, not where it is jostled.
    let travel = next + (heading * (drive * 0.25)).only(has(mode_bits, mode::SEEK));
    let target = travel.only(travel.length_squared().simd_gt(1.0)).unless(car, wanted);
    interim.target = target.unless(has(mode_bits, mode::FACE_SHIP), to_ship);
    interim.velocity = next;
    if car.any_true() {
        interim.car_speed = drive * wanted.length() * grip;
    }
}

/// Turns each enemy, which is `error` radians off, in its own way.
#[inline(always)]
fn turn<S: Simd>(simd: S, block: &mut EnemyBlock, error: Floats<S>, rates: &Rates) {
    let mode_bits = words(simd, &block.mode);
    let facing = Vectors::load(simd, &block.facing_x, &block.facing_y);
    let on_spring = has(mode_bits, mode::FACE_SHIP);
    let spin = ((floats(simd, &block.spin) + error * rates.spring) * rates.spin_left).within(50.0);
    let spin = spin.flushed(1e-4).only(on_spring);
    spin.store_array(&mut block.spin);
    let limit = has(mode_bits, mode::CAR)
        .select(splat(simd, rates.car_turn), splat(simd, rates.travel_turn));
    let angle = on_spring.select(spin * rates.step, error.within(limit));
    let (turned, locked) = (facing.turned(angle), has(mode_bits, mode::FACE_LOCKED));
    // A plain select would become a masked store, which is slow on AMD's AVX2 processors.
    let turned = if locked.any_true() { turned.unless(locked, facing) } else { turned };
    turned.store(&mut block.facing_x, &mut block.facing_y);
}

/// Marks the lanes that the scalar passes for ships and terrain must look at.
#[inline(always)]
fn note_surroundings<S: Simd>(
    block: &mut EnemyBlock,
    position: Vectors<S>,
    moved: Floats<S>,
    live: Mask<S>,
    around: &Surroundings,
) -> Nearness {
    let simd = moved.simd;
    let mode_bits = words(simd, &block.mode);
    let reach = floats(simd, &block.radius) + moved + around.rules.contact_reach;
    let mut near_ship = Mask::splat(simd, false);
    for (_, ship) in around.ships.among(around.ships.solid | around.ships.hittable) {
        let reach = reach + ship.radius;
        near_ship |= (Vectors::splat(simd, ship.position) - position)
            .length_squared()
            .simd_le(reach * reach);
    }
    let near_ship = bits(near_ship & live & has(mode_bits, mode::SEPARATES | mode::CONTACT));

    let clearance = (floats(simd, &block.clearance) - moved).at_least(-1.0);
    clearance.store_array(&mut block.clearance);
    let anchored = has(words(simd, &block.status), status_bits(EnemyFlags::ANCHORED));
    let movable = !anchored & (has(mode_bits, mode::PUSHABLE) | moved.simd_gt(0.0));
    let near_wall = bits(clearance.simd_lt(0.0) & movable & live & has(mode_bits, mode::TERRAIN));
    Nearness { near_ship, near_wall }
}
