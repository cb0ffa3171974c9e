//! Bringing enemies into the world, and fitting them to their types.

use glam::Vec2;

use super::World;
use super::state::State;
use crate::base::error::{Result, error};
use crate::base::math::{max, unit};
use crate::base::records::{
    Capabilities, EnemyFlags, EnemyId, EventKind, MAX_SHIPS, Phase, Spawn, SpawnFlags,
};
use crate::base::shortlist::Results;
use crate::base::storage::reserve_total;
use crate::base::time::NEVER;
use crate::base::units::{self, LARGEST_RADIUS, SMALLEST_RADIUS};
use crate::behaviors::scene::checked_spawn;
use crate::behaviors::{EnemyType, Profile};
use crate::enemies::columns::{Body, Details, NONE, mode, status_bits};

/// An enemy is never born dead, however small its scales.
const LEAST_HP: f32 = 1e-3;

impl World {
    /// Spawns all of `spawns`, or none. Their ids go to `ids`, as far as it is long.
    pub fn spawn(&mut self, spawns: &[Spawn], ids: &mut [EnemyId]) -> Result {
        let check = |world: &Self, spawn: &Spawn| {
            checked_spawn(spawn, world.units(), &world.state.roster.types, &world.state.arena)
        };
        units::check_each("spawns", spawns, |_, spawn| check(self, spawn))?;
        self.make_room(spawns.len())?;
        for (index, spawn) in spawns.iter().enumerate() {
            let id = self.state.spawn(&check(self, spawn)?);
            if let Some(out) = ids.get_mut(index) {
                *out = id;
            }
        }
        self.state.arena.enemies.index_if_stale(self.simd, &mut self.grid);
        Ok(())
    }

    /// Spawns one enemy.
    pub fn spawn_one(&mut self, spawn: &Spawn) -> Result<EnemyId> {
        let mut id = [EnemyId(0)];
        self.spawn(&[*spawn], &mut id)?;
        Ok(id[0])
    }

    /// Spawns `count` copies of `spawn` round its position, between two radii from it. Each is clear
    /// of terrain and, under navigation, has a way to a ship; one with no such place is left out.
    /// Their ids go to `ids`, as far as it is long. Returns how many were spawned.
    pub fn spawn_ring(
        &mut self,
        spawn: &Spawn,
        count: u32,
        inner_radius: f32,
        outer_radius: f32,
        ids: &mut [EnemyId],
    ) -> Result<usize> {
        const TRIES: u32 = 32;
        let (units, state) = (self.units(), &self.state);
        let spawn = checked_spawn(spawn, units, &state.roster.types, &state.arena)
            .map_err(|error| error.in_struct("spawn"))?;
        let (inner, outer) = (
            units.length("inner_radius", inner_radius)?,
            units.length("outer_radius", outer_radius)?,
        );
        if inner > outer {
            return Err(error!(
                Invalid,
                "inner_radius is {inner_radius}, which is more than outer_radius, {outer_radius}"
            ));
        }
        let radius = radius_of(&state.roster.types[spawn.type_id], spawn.size_scale);
        self.make_room(count as usize)?;

        let (state, mut ids) = (&mut self.state, Results::new(ids));
        let reach = state.navigation.as_ref().map(|navigation| {
            let (ships, terrain) = (&state.arena.ships, &state.arena.terrain);
            navigation.reach(self.simd, ships, spawn.position, terrain, &mut self.spare_flood)
        });
        let reach = reach.transpose()?;
        let first_turn = state.arena.random.fraction();
        for index in 0..count {
            // The first try spreads them evenly; later ones go anywhere on the ring.
            let mut turn = first_turn + index as f32 / count as f32;
            let place = (0..TRIES).find_map(|_| {
                let direction = unit(
                    std::mem::replace(&mut turn, state.arena.random.fraction())
                        * std::f32::consts::TAU,
                );
                let place = spawn.position
                    + direction * state.arena.random.between(inner * inner, outer * outer).sqrt();
                let usable = place.abs().max_element() <= units::LONGEST_LENGTH
                    && state.arena.terrain.is_clear(place, radius);
                (usable && reach.as_ref().is_none_or(|reach| reach.includes(place)))
                    .then_some(place)
            });
            if let Some(position) = place {
                let id = state.spawn(&Spawn { position, ..spawn });
                ids.push(|| id);
            }
        }
        state.arena.enemies.index_if_stale(self.simd, &mut self.grid);
        Ok(ids.count)
    }

    /// Checks the limit, and gets the memory that `count` more enemies need.
    pub(super) fn make_room(&mut self, count: usize) -> Result {
        let (enemies, limit) = (&self.state.arena.enemies, self.config.max_enemies);
        if count > enemies.slots.room(limit) {
            return Err(error!(
                Limit,
                "{count} more enemies on top of {} would pass max_enemies, {limit}",
                enemies.alive()
            ));
        }
        let rows = enemies.rows() + count;
        // With some to spare, so that a trickle of spawns seldom comes here.
        self.reserve_for(if rows <= self.reserved_rows { rows } else { rows + rows / 64 + 16 })
    }

    /// Gets all the memory that ticks with this many rows need, so that they cannot fail.
    pub(super) fn reserve_for(&mut self, rows: usize) -> Result {
        if rows <= self.reserved_rows {
            return Ok(());
        }
        let arena = &mut self.state.arena;
        arena.enemies.reserve_total(rows)?;
        self.grid.reserve_total(rows)?;
        self.motion.reserve_total(rows, arena.clock)?;
        self.thinking.reserve_total(rows)?;
        reserve_total(&mut self.matches, rows)?;
        // These grow with the fight, from a start that spares most fights the first few steps.
        let fighters = (rows / 4 + 8).min(256);
        reserve_total(&mut self.state.attacks.running, fighters)?;
        reserve_total(&mut arena.strikes, 32)?;
        arena.bullets.reserve_total(fighters * 4)?;
        reserve_total(&mut arena.outbox.hits, fighters + 2 * MAX_SHIPS)?;
        reserve_total(&mut arena.outbox.events, fighters * 2)?;
        self.reserved_rows = rows;
        Ok(())
    }
}

impl State {
    /// Adds a checked spawn that there is room for.
    pub(super) fn spawn(&mut self, spawn: &Spawn) -> EnemyId {
        let (kind, arena) = (&self.roster.types[spawn.type_id], &mut self.arena);
        let hunts = kind.can(Capabilities::HUNTS);
        let facing = match spawn.facing {
            Vec2::ZERO if hunts => Vec2::X,
            Vec2::ZERO => arena.random.direction(),
            given => given,
        };
        let cooldown = kind.attacks.first().map_or(0.0, |attack| {
            attack.common.cooldown
                * arena
                    .random
                    .between(attack.common.first_cooldown_min, attack.common.first_cooldown_max)
        });
        let dumb = if kind.stats.smart_range < Profile::UNLIMITED {
            EnemyFlags::DUMB
        } else {
            EnemyFlags::empty()
        };
        let body = Body {
            x: spawn.position.x,
            y: spawn.position.y,
            previous_x: spawn.position.x,
            previous_y: spawn.position.y,
            facing_x: facing.x,
            facing_y: facing.y,
            radius: radius_of(kind, spawn.size_scale),
            mode: mode::UNSETTLED
                | if hunts && spawn.facing == Vec2::ZERO { mode::UNFACED } else { 0 },
            status: status_bits(EnemyFlags::AGGRO | dumb),
            cooldown: arena.clock.subticks(cooldown),
            grip: 1.0,
            clearance: -1.0,
            hp: 1.0,
            max_hp: 1.0,
            type_id: spawn.type_id.0,
            tags: spawn.tags,
            user_data_low: spawn.user_data as u32,
            user_data_high: (spawn.user_data >> 32) as u32,
            born_tick: arena.clock.tick,
            tint: u32::MAX,
            ..Body::default()
        };
        let details = Details {
            hp_scale: spawn.hp_scale * arena.knobs.hp_scale,
            speed_scale: spawn.speed_scale,
            size_scale: spawn.size_scale,
            damage_scale: spawn.damage_scale,
            slow: 1.0,
            attack: NONE,
            last_asked: NEVER,
            pack_next: NONE,
            pack_previous: NONE,
            lane: spawn.lane.0 as u32,
            leads_pack: spawn.flags.contains(SpawnFlags::PACK_LEADER),
            ..Details::default()
        };
        let leader = arena
            .enemies
            .row_of(spawn.leader)
            .filter(|&row| !arena.enemies.body(row).is(EnemyFlags::AGGRO));
        let row = arena.enemies.rows();
        let id = arena.enemies.insert(body, details);
        if kind.can(Capabilities::AGGRO) && (leader.is_some() || details.leads_pack) {
            arena.enemies.join_pack(row, leader);
        }
        self.fit_to_type(row);
        self.announce(row, EventKind::SPAWNED, 0.0, 0);
        id
    }

    /// Sets all that follows from an enemy's type and scales. It keeps its share of its HP.
    pub(super) fn fit_to_type(&mut self, row: usize) {
        let enemies = &mut self.arena.enemies;
        let (old, details) = (enemies.body(row), enemies.details[row]);
        let kind = &self.roster.types[old.kind()];
        let radius = radius_of(kind, details.size_scale);
        enemies.resize(row, radius);
        enemies.details[row].type_speed = kind.stats.speed;
        enemies.set_slow(row, details.slow, details.slow_until);

        let mut body = enemies.body_mut(row);
        *body.inverse_mass = 1.0 / (kind.stats.mass * radius * radius);
        *body.max_hp = max(kind.stats.hp * details.hp_scale, LEAST_HP);
        if *body.max_hp != old.max_hp {
            *body.hp = max(old.hp / old.max_hp, 1e-12) * *body.max_hp;
        }
        body.set_mode(mode::SEPARATES, kind.can(Capabilities::SEPARATION));
        body.set_mode(mode::PUSHABLE, kind.can(Capabilities::PUSHABLE));
        body.set_mode(mode::TERRAIN, kind.can(Capabilities::TERRAIN));
        body.set_mode(mode::CONTACT, kind.stats.contact_damage > 0.0);
        if !old.has(mode::TERRAIN) {
            body.set_mode(mode::UNSETTLED, true);
        }
        let always = self.roster.registry.entries[kind.behavior_index()].profile.always_mid_attack;
        body.set_mode(mode::ALWAYS_MID_ATTACK, always);
        if old.phase() == Phase::APPROACH {
            body.set_flag(EnemyFlags::MID_ATTACK, always);
        }
        body.wake();
    }
}

fn radius_of(kind: &EnemyType, size_scale: f32) -> f32 {
    (kind.stats.radius * size_scale).clamp(SMALLEST_RADIUS, LARGEST_RADIUS)
}
