//! Changing many enemies at once. An enemy that is gone is passed by; an id never issued fails the whole call.

use glam::Vec2;

use crate::base::error::{Result, error};
use crate::base::math::min;
use crate::base::records::{EnemyFlags, EnemyId, MAX_SHIPS, Scales};
use crate::base::units;
use crate::behaviors::scene::checked_size_scale;
use crate::enemies::columns::mode;
use crate::world::World;
use crate::world::state::State;

impl World {
    /// Stops enemies for `seconds`, and breaks off their attacks.
    pub fn stun(&mut self, ids: &[EnemyId], seconds: f32) -> Result {
        let seconds = units::amount("seconds", seconds)?;
        self.act_on_each(ids, |state, row, _| state.stun(row, seconds))
    }

    /// Leaves enemies the share `factor` of their speed for `seconds`. The strongest slow wins.
    /// It changes no timer, and no attack under way.
    pub fn slow(&mut self, ids: &[EnemyId], factor: f32, seconds: f32) -> Result {
        let (factor, seconds) =
            (units::in_range("factor", factor, 0.0, 1.0)?, units::amount("seconds", seconds)?);
        self.act_on_each(ids, |state, row, _| state.slow(row, factor, seconds))
    }

    /// Gives enemies back up to `amount` of their HP.
    pub fn heal(&mut self, ids: &[EnemyId], amount: f32) -> Result {
        let amount = units::amount("amount", amount)?;
        self.act_on_each(ids, |state, row, _| {
            let mut body = state.arena.enemies.body_mut(row);
            *body.hp = min(*body.hp + amount, *body.max_hp);
            body.wake();
        })
    }

    /// Puts each enemy at its position, at rest, and breaks off its attack.
    pub fn teleport(&mut self, ids: &[EnemyId], positions: &[Vec2]) -> Result {
        if ids.len() != positions.len() {
            return Err(error!(
                Invalid,
                "there are {} ids and {} positions",
                ids.len(),
                positions.len()
            ));
        }
        let units = self.units();
        units::check_each("positions", positions, |_, &position| units.vector("x or y", position))?;
        self.act_on_each(ids, |state, row, index| {
            state.attacks.cancel(&mut state.arena, row);
            state
                .arena
                .enemies
                .teleport(row, units.vector("", positions[index]).unwrap_or_default());
        })
    }

    /// Changes enemies' own scales.
    pub fn set_scales(&mut self, ids: &[EnemyId], scales: &Scales) -> Result {
        units::reserved(&scales.reserved)?;
        let scale = |name, value| units::in_range(name, value, 0.0, units::LARGEST_SCALE);
        let (hp, speed) =
            (scale("hp_scale", scales.hp_scale)?, scale("speed_scale", scales.speed_scale)?);
        let (size, damage) =
            (scale("size_scale", scales.size_scale)?, scale("damage_scale", scales.damage_scale)?);
        let enemies = &self.state.arena.enemies;
        for row in ids.iter().filter_map(|&id| enemies.row_of(id)) {
            checked_size_scale(size, &self.state.roster.types[enemies.body(row).kind()])?;
        }
        self.act_on_each(ids, |state, row, _| {
            let own = &mut state.arena.enemies.details[row];
            for (old, new) in [
                (&mut own.hp_scale, hp),
                (&mut own.speed_scale, speed),
                (&mut own.size_scale, size),
                (&mut own.damage_scale, damage),
            ] {
                *old = if new == 0.0 { *old } else { new };
            }
            state.fit_to_type(row);
        })
    }

    /// Makes enemies hunt one ship while it can be hunted, or with `None` the nearest again.
    /// An attack under way keeps its ship.
    pub fn set_target(&mut self, ids: &[EnemyId], ship: Option<u32>) -> Result {
        if let Some(index) = ship.filter(|&index| index as usize >= MAX_SHIPS) {
            return Err(error!(Invalid, "ship is {index}; it must be under {MAX_SHIPS}"));
        }
        self.act_on_each(ids, |state, row, _| {
            let mut body = state.arena.enemies.body_mut(row);
            body.set_mode(mode::PINNED | mode::SHIP << mode::PINNED_SHIP_SHIFT, false);
            *body.mode |= ship.map_or(0, |index| mode::PINNED | index << mode::PINNED_SHIP_SHIFT);
        })
    }

    /// Wakes the packs that enemies rest in.
    pub fn wake(&mut self, ids: &[EnemyId]) -> Result {
        self.act_on_each(ids, |state, row, _| state.arena.wake_pack(row))
    }

    /// Clears the tag bits of `clear` on enemies, and then sets those of `set`.
    pub fn set_tags(&mut self, ids: &[EnemyId], clear: u32, set: u32) -> Result {
        self.act_on_each(ids, |state, row, _| {
            let tags = state.arena.enemies.body_mut(row).tags;
            *tags = *tags & !clear | set;
        })
    }

    /// Queries, areas, projectiles and reflected bullets pass an untargetable enemy by. It still attacks.
    pub fn set_targetable(&mut self, ids: &[EnemyId], targetable: bool) -> Result {
        self.act_on_each(ids, |state, row, _| {
            state.arena.enemies.body_mut(row).set_flag(EnemyFlags::UNTARGETABLE, !targetable)
        })
    }

    /// Removes enemies, with no XP.
    pub fn despawn(&mut self, ids: &[EnemyId]) -> Result {
        self.act_on_each(ids, |state, row, _| state.despawn(row))
    }

    /// Removes the enemies whose centres are further than `distance` from every ship of the last
    /// tick that is not hidden, if there is such a ship. Returns how many.
    pub fn despawn_beyond(&mut self, distance: f32) -> Result<usize> {
        let (distance, ships) =
            (self.units().length("distance", distance)?, self.state.arena.ships);
        let is_far = |position: Vec2| {
            ships
                .among(ships.huntable)
                .all(|(_, ship)| ship.position.distance_squared(position) > distance * distance)
        };
        Ok(self.despawn_where(|position| ships.huntable != 0 && is_far(position)))
    }

    /// Removes every enemy, bullet and shell. Terrain, lanes, roster, knobs and time stay.
    pub fn clear(&mut self) {
        self.despawn_where(|_| true);
        let arena = &mut self.state.arena;
        arena.strikes.clear();
        (0..arena.bullets.len()).rev().for_each(|row| arena.bullets.swap_remove(row));
        // Or a splitter that has just died would leave enemies in the cleared world.
        self.state.notices.clear();
    }

    fn despawn_where(&mut self, goes: impl Fn(Vec2) -> bool) -> usize {
        let before = self.state.arena.enemies.alive();
        // From the end, so that followers go before the leaders whose going would wake them.
        for row in (0..self.state.arena.enemies.rows()).rev() {
            let body = self.state.arena.enemies.body(row);
            if !body.has(mode::DEAD) && goes(body.position()) {
                self.state.despawn(row);
            }
        }
        before - self.state.arena.enemies.alive()
    }

    /// Calls `act` with the row and the index in `ids` of each that lives.
    pub(in crate::world) fn act_on_each(
        &mut self,
        ids: &[EnemyId],
        mut act: impl FnMut(&mut State, usize, usize),
    ) -> Result {
        units::check_each("ids", ids, |_, &id| self.state.arena.enemies.slots.look_up("id", id))?;
        for (index, &id) in ids.iter().enumerate() {
            if let Some(row) = self.state.arena.enemies.row_of(id) {
                act(&mut self.state, row, index);
            }
        }
        self.state.arena.enemies.index_if_stale(self.simd, &mut self.grid);
        Ok(())
    }
}

impl State {
    #[inline]
    pub(super) fn slow(&mut self, row: usize, factor: f32, seconds: f32) {
        if seconds == 0.0 || factor == 1.0 {
            return;
        }
        let (enemies, clock) = (&mut self.arena.enemies, self.arena.clock);
        let (old, until) = (&enemies.details[row], clock.tick_after(seconds).max(clock.tick + 1));
        if factor < old.slow || clock.tick >= old.slow_until {
            enemies.set_slow(row, factor, until);
            enemies.body_mut(row).wake();
        } else if factor == old.slow {
            enemies.details[row].slow_until = until.max(old.slow_until);
        }
    }
}
