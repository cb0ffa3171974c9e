//! Refuses a state that no world could have been in, wherever a tick relies on that.
//!
//! A checksum only catches accidents. What passes here cannot make a tick panic, hang or put NaN in
//! a frame; the snapshot fuzz target checks that.

use glam::{UVec2, Vec2};

use crate::base::parameter::Parameter;
use crate::base::records::{EnemyFlags, Event, Forecast, ForecastKind, MAX_SHIPS, Phase, TypeId};
use crate::base::simd::*;
use crate::base::time::{CLOCK_UNITS_PER_TICK, LAST_TICK, NEVER, SUBTICKS};
use crate::base::units::{LARGEST_RADIUS, LARGEST_SCALE, LONGEST_LENGTH, SMALLEST_RADIUS};
use crate::combat::arena::Arena;
use crate::combat::attack::{Attack, Countdown};
use crate::combat::bullets::BulletBlock;
use crate::combat::kinds::{AttackKind, burst};
use crate::combat::outbox::Blow;
use crate::combat::spec::Common;
use crate::enemies::Enemies;
use crate::enemies::columns::{Details, EnemyBlock, NONE, mode};
use crate::enemies::slots::{LAST_GENERATION, Slot};
use crate::motion::pressure::Pressure;
use crate::space::navigation::{NO_CELL, Navigation};
use crate::world::level::MOST_NAVIGATION_CELLS;
use crate::world::state::State;

/// Bullets and forecasts can reach past the edge of the world.
const FURTHEST: f32 = 4.0 * LONGEST_LENGTH;
/// No counter that only goes up can get here.
const LAST_SERIAL: u64 = 1 << 62;
/// In subticks.
const LONGEST_TIMER: i32 = i32::MAX / 2 + (1 << 24);

/// Names the first part that is impossible.
pub fn state(level: Level, state: &State) -> Result<(), &'static str> {
    let (arena, enemies) = (&state.arena, &state.arena.enemies);
    let (types, tick) = (state.roster.types.0.len() as u32, arena.clock.tick);
    let need = |holds: bool, part| if holds { Ok(()) } else { Err(part) };
    need(tick <= LAST_TICK && arena.clock.lead < CLOCK_UNITS_PER_TICK, "clock")?;
    need(crate::world::checked_knobs(&arena.knobs).is_ok(), "knobs")?;
    need(ships(state), "ships")?;
    need(
        arena.lanes.waypoints.values().all(|points| {
            all_within(bytemuck::cast_slice(points), -LONGEST_LENGTH, LONGEST_LENGTH)
        }),
        "lanes",
    )?;
    need(
        state
            .new_terrain
            .is_none_or(|bounds| near(bounds.low, FURTHEST) && near(bounds.high, FURTHEST)),
        "terrain",
    )?;
    need(dispatch!(level, simd => columns(simd, arena, types)), "enemies or bullets")?;

    need(ids(enemies), "ids")?;
    need(enemies.details.len() == enemies.rows() && rows_agree(state), "enemies")?;
    need(index(enemies), "index of enemies")?;
    need(
        arena.last_forecast.0 < LAST_SERIAL
            && state.attacks.running.iter().all(|own| attack(own, types)),
        "attacks",
    )?;
    need(
        arena.strikes.iter().all(|own| {
            forecast(&own.forecast, types) && countdown(own.warning) && blow(&own.blow, types)
        }),
        "shells",
    )?;
    need(bullets(state, types), "bullets")?;
    let notices = state.notices.iter().all(|own| {
        event(&own.event, types) && near(own.facing, 2.0) && within(own.radius, 0.0, LARGEST_RADIUS)
    });
    need(notices && arena.outbox.events.iter().all(|own| event(own, types)), "events")?;
    need(pressure(&state.pressure), "pressure field")?;
    need(state.navigation.as_ref().is_none_or(navigation), "navigation")
}

/// False for NaN.
#[inline(always)]
fn within(value: f32, low: f32, high: f32) -> bool {
    (value >= low) & (value <= high)
}

/// It has no early exit, so it compiles to SIMD.
fn all_within(values: &[f32], low: f32, high: f32) -> bool {
    values.iter().fold(true, |all, &value| all & within(value, low, high))
}

fn near(point: Vec2, limit: f32) -> bool {
    within(point.x, -limit, limit) & within(point.y, -limit, limit)
}

/// A bit for each lane that is from `low` to `high` in all of `columns`.
#[inline(always)]
fn lanes_within<S: Simd, const N: usize>(
    simd: S,
    low: f32,
    high: f32,
    columns: [&[f32; LANES]; N],
) -> u32 {
    let mut all = Mask::splat(simd, true);
    for column in columns {
        all &= floats(simd, column).simd_ge(low) & floats(simd, column).simd_le(high);
    }
    bits(all)
}

#[inline(always)]
fn unit_lanes<S: Simd>(simd: S, x: &[f32; LANES], y: &[f32; LANES]) -> u32 {
    lanes_within(simd, 0.9, 1.1, [&Vectors::load(simd, x, y).length_squared().to_array()])
}

fn is_type(id: TypeId, types: u32) -> bool {
    (1..=types).contains(&id.0)
}

fn ships(state: &State) -> bool {
    let ships = &state.arena.ships;
    let sane = |ship: &crate::Ship| {
        near(ship.position, LONGEST_LENGTH)
            && near(ship.velocity, LONGEST_LENGTH)
            && within(ship.radius, 0.0, LONGEST_LENGTH)
    };
    ships.huntable & !ships.known == 0
        && (ships.hittable | ships.solid) & !ships.huntable == 0
        && ships.last_seen.iter().all(sane)
}

/// A bit for each lane that could be an enemy.
#[inline(always)]
fn bodies<S: Simd>(simd: S, block: &EnemyBlock, types: u32, tick: u32) -> u32 {
    let EnemyBlock {
        x,
        y,
        previous_x,
        previous_y,
        goal_a,
        goal_b,
        velocity_x,
        velocity_y,
        knockback_x,
        knockback_y,
        ..
    } = block;
    let hp = floats(simd, &block.hp);
    lanes_within(
        simd,
        -LONGEST_LENGTH,
        LONGEST_LENGTH,
        [x, y, previous_x, previous_y, goal_a, goal_b],
    ) & lanes_within(
        simd,
        -1e10,
        1e10,
        [velocity_x, velocity_y, knockback_x, knockback_y, &block.clearance],
    ) & lanes_within(simd, -1e4, 1e4, [&block.spin, &block.effort, &block.tangent, &block.wiggle])
        & lanes_within(simd, 0.0, 1.0, [&block.grip, &block.drag, &block.phase_progress])
        & lanes_within(simd, 0.0, 100.0, [&block.cooldown_rate, &block.speed_cap])
        & lanes_within(simd, 0.0, f32::INFINITY, [&block.wake_near, &block.wake_far])
        & lanes_within(simd, 0.0, 1e12, [&block.speed])
        & lanes_within(simd, SMALLEST_RADIUS, LARGEST_RADIUS, [&block.radius])
        & lanes_within(simd, 1e-9, 2e3, [&block.inverse_mass])
        & lanes_within(simd, 1e-3, 1e22, [&block.max_hp])
        & unit_lanes(simd, &block.facing_x, &block.facing_y)
        & bits(
            hp.simd_le(floats(simd, &block.max_hp))
                & (hp.simd_gt(0.0) | has(words(simd, &block.mode), mode::DEAD)),
        )
        & bits((words(simd, &block.type_id) - 1).simd_lt(types))
        & bits(words(simd, &block.born_tick).simd_le(tick))
        & bits(
            Ints::load_array_ref(simd, &block.cooldown)
                .unsigned_abs()
                .simd_le(LONGEST_TIMER as u32),
        )
}

/// A bit for each lane that could be a bullet.
#[inline(always)]
fn flights<S: Simd>(simd: S, block: &BulletBlock, types: u32) -> u32 {
    let range = floats(simd, &block.range);
    lanes_within(simd, -FURTHEST, FURTHEST, [&block.x, &block.y, &block.clear_until])
        & lanes_within(
            simd,
            0.0,
            1e7,
            [&block.speed, &block.travelled, &block.radius, &block.arm_distance],
        )
        & lanes_within(simd, -1.0, 1e6, [&block.step])
        & lanes_within(simd, 1.0, 1e6, [&block.final_speed, &block.range])
        & lanes_within(simd, 0.0, 1e11, [&block.acceleration])
        & lanes_within(simd, -12.0, 12.0, [&block.turn_rate, &block.homing_rate])
        & unit_lanes(simd, &block.heading_x, &block.heading_y)
        & bits(
            floats(simd, &block.travelled).simd_le(range)
                & floats(simd, &block.clear_until).simd_le(range),
        )
        & bits((words(simd, &block.type_id) - 1).simd_lt(types))
}

#[inline(always)]
fn columns<S: Simd>(simd: S, Arena { enemies, bullets, clock, .. }: &Arena, types: u32) -> bool {
    let mut faults = 0;
    for (block, first) in enemies.bodies.blocks.iter().zip((0..).step_by(LANES)) {
        faults |= first_lanes(enemies.rows() - first) & !bodies(simd, block, types, clock.tick);
    }
    for (block, first) in bullets.flights.blocks.iter().zip((0..).step_by(LANES)) {
        faults |= first_lanes(bullets.len() - first) & !flights(simd, block, types);
    }
    faults == 0
}

fn details(own: &Details) -> bool {
    let scale = |value| within(value, 0.0, LARGEST_SCALE);
    scale(own.speed_scale)
        & scale(own.size_scale)
        & scale(own.damage_scale)
        & scale(own.type_speed)
        & within(own.hp_scale, 0.0, LARGEST_SCALE * LARGEST_SCALE)
        & within(own.slow, 0.0, 1.0)
        & (own.slow_until < NEVER)
        & (own.stun_until < NEVER)
        & (own.stunned_ticks <= own.stun_until)
}

/// Every slot is vacant once, retired, or has a row. `rows_agree` checks which.
fn ids(Enemies { slots, dead, bodies, .. }: &Enemies) -> bool {
    let is_vacant = |slot: &Slot| slot.row == NONE && slot.generation < LAST_GENERATION;
    slots.slots.iter().all(|slot| (1..=LAST_GENERATION).contains(&slot.generation))
        && lists_exactly(
            &slots.vacant,
            (0..).zip(&slots.slots).filter(|(_, slot)| is_vacant(slot)).map(|(index, _)| index),
        )
        && slots.slots.iter().filter(|slot| slot.row != NONE).count() == bodies.len() - dead.len()
}

/// Whether `list` has each of the rising `members` once, and nothing else.
fn lists_exactly(list: &[u32], members: impl Iterator<Item = u32>) -> bool {
    let mut sorted = list.to_vec();
    sorted.sort_unstable();
    members.eq(sorted)
}

/// Each enemy and its slot name each other. Packs are rings of resting enemies, and each attack and its enemy name each other.
fn rows_agree(state: &State) -> bool {
    let (enemies, attacks) = (&state.arena.enemies, &state.attacks.running);
    let tenant = |slot: u32| {
        enemies
            .slots
            .slots
            .get(slot as usize)
            .and_then(|slot| enemies.details.get(slot.row as usize))
    };
    let row_agrees = |(row, own): (usize, &Details)| {
        let body = enemies.body(row);
        let in_pack = if body.has(mode::DEAD) || body.is(EnemyFlags::AGGRO) {
            own.pack_next == NONE && own.pack_previous == NONE
        } else {
            tenant(own.pack_next).is_some_and(|next| next.pack_previous == body.slot)
                && tenant(own.pack_previous).is_some_and(|previous| previous.pack_next == body.slot)
        };
        let in_attack = match attacks.get(own.attack as usize) {
            Some(attack) => {
                attack.forecast.source == body.id()
                    && attack.phase == body.phase()
                    && !body.has(mode::DEAD)
            }
            None => own.attack == NONE && (body.phase() == Phase::APPROACH || body.has(mode::DEAD)),
        };
        let in_slot = match body.has(mode::DEAD) {
            true => !body.has(mode::SEPARATES | mode::CONTACT | mode::TERRAIN),
            false => enemies.row_of(body.id()) == Some(row),
        };
        in_slot && in_pack && in_attack && details(own)
    };
    let has_enemy = |(index, attack): (u32, &Attack)| {
        enemies
            .row_of(attack.forecast.source)
            .is_some_and(|row| enemies.details[row].attack == index)
    };
    enemies.details.iter().enumerate().all(row_agrees) && (0..).zip(attacks).all(has_enemy)
}

fn index(enemies: &Enemies) -> bool {
    enemies.indexed as usize <= enemies.rows()
        && enemies.layout.is_sound(enemies.indexed as usize)
        && within(enemies.drift, 0.0, FURTHEST)
        && enemies.strays.iter().all(|&row| row < enemies.indexed)
        && lists_exactly(&enemies.strays, enemies.flagged(mode::STRAY))
}

fn countdown(timer: Countdown) -> bool {
    (0..=i32::MAX - (1 << 26)).contains(&timer.total)
        && (-(1 << 25)..=timer.total + SUBTICKS).contains(&timer.left)
}

fn forecast(own: &Forecast, types: u32) -> bool {
    [own.start, own.end, own.origin].into_iter().all(|point| near(point, FURTHEST))
        && [own.half_width, own.radius, own.inner_radius, own.half_angle, own.time_left]
            .into_iter()
            .all(|size| within(size, 0.0, 1e6))
        && within(own.progress, 0.0, 1.0)
        && within(own.active_progress, 0.0, 1.0)
        && own.reserved == [0; 3]
        && own.id.0 < LAST_SERIAL
        && (own.ship as usize) < MAX_SHIPS
        && is_type(own.type_id, types)
}

fn blow(own: &Blow, types: u32) -> bool {
    let effects = [
        own.knockback,
        own.shield_multiplier,
        own.velocity_scale,
        own.electric_time,
        own.hit_freeze,
    ];
    within(own.damage, 0.0, 1e22)
        && effects.into_iter().all(|value| within(value, 0.0, 1e5))
        && is_type(own.type_id, types)
}

fn event(own: &Event, types: u32) -> bool {
    near(own.position, FURTHEST)
        && near(own.end, FURTHEST)
        && within(own.value, 0.0, f32::MAX)
        && is_type(own.type_id, types)
}

/// With no early exit, since a crowded fight has thousands of these.
fn in_ranges(table: &[Parameter], values: &[f32]) -> bool {
    let whole = |parameter: &Parameter, value: f32| {
        parameter.unit != crate::Unit::Count || value == value as i32 as f32
    };
    table.iter().zip(values).fold(true, |all, (own, &value)| {
        all & within(value, own.range.0 as f32, own.range.1 as f32) & whole(own, value)
    })
}

fn attack(own: &Attack, types: u32) -> bool {
    use crate::Parameters;
    let spec = &own.spec;
    if !(in_ranges(Common::TABLE, bytemuck::cast_slice(&[spec.common]))
        && in_ranges(spec.kind.parameters(), &spec.values))
    {
        return false;
    }
    let bullets_due = match spec.kind {
        AttackKind::Burst => {
            let burst::Tuning { shots, arms, .. } = spec.own();
            (shots as u32).checked_sub(own.shots).map(|volleys| volleys * arms as u32)
        }
        kind => Some(u32::from(kind == AttackKind::Snipe && own.phase == Phase::WINDUP)),
    };
    matches!(own.phase, Phase::WINDUP | Phase::ATTACK | Phase::RECOVERY)
        && bullets_due == Some(own.bullets_due)
        && (own.forecast.kind == ForecastKind::SHOOTER_ARROW) == (spec.kind == AttackKind::Burst)
        && countdown(own.timer)
        && countdown(own.warning)
        && (own.phase != Phase::WINDUP || own.warning.total >= own.timer.total)
        && (0..=LONGEST_TIMER / 2).contains(&own.overrun)
        && forecast(&own.forecast, types)
        && blow(&own.blow, types)
        && near(own.aim, FURTHEST)
        && near(own.previous_start, FURTHEST)
        && within(own.heading.length_squared(), 0.9, 1.1)
        && within(own.speed, if spec.kind == AttackKind::Lunge { 20.0 } else { 0.0 }, 1e21)
}

fn bullets(state: &State, types: u32) -> bool {
    let bullets = &state.arena.bullets;
    bullets.payloads.len() == bullets.len()
        && bullets.payloads.iter().all(|payload| blow(&payload.blow, types))
        && bullets.last_id.0 < LAST_SERIAL
        && u64::from(bullets.set_aside)
            == state.attacks.running.iter().map(|attack| u64::from(attack.bullets_due)).sum()
}

fn pressure(own: &Pressure) -> bool {
    let fits = |window: &crate::motion::pressure::Window| {
        let [corner, size] =
            [window.corner, window.size].map(|pair| pair.to_array().map(i64::from));
        corner.iter().all(|at| at.abs() < 1 << 24)
            && size.iter().all(|nodes| (3..1 << 20).contains(nodes))
            && i64::from(window.first) + size[0] * size[1] <= own.integral.len() as i64
    };
    own.windows.len() <= MAX_SHIPS
        && own.windows.iter().all(fits)
        && all_within(&own.integral, 0.0, 1e6)
}

fn navigation(own: &Navigation) -> bool {
    let (lattice, size) = (&own.lattice, own.lattice.size);
    let cells = u64::from(size.x) * u64::from(size.y);
    let inside = |corner: UVec2, extent: UVec2| {
        extent.min_element() > 0 && corner.saturating_add(extent).cmple(size).all()
    };
    (1..=MOST_NAVIGATION_CELLS).contains(&cells)
        && [own.map.len(), own.job.map.len(), own.field.len()] == [cells as usize; 3]
        && near(lattice.origin, LONGEST_LENGTH)
        && within(lattice.cell_size, 0.999, 2.1 * LONGEST_LENGTH / size.max_element() as f32)
        && within(lattice.body_radius, 0.0, LONGEST_LENGTH)
        && own.cells_per_tick > 0
        && own.job.sources.iter().all(|&source| source == NO_CELL || u64::from(source) < cells)
        && own.stale.iter().all(|patch| inside(patch.corner, patch.size) && !patch.is_done())
}
