//! Advancing time.

use super::{Frame, World};
use crate::base::error::{Result, error};
use crate::base::math::min;
use crate::base::records::{Counters, Ship};
use crate::base::time::{Clock, LAST_TICK};
use crate::base::units;
use crate::combat::{bullets, contact, strikes};
use crate::motion::{Surroundings, senses, walls};
use crate::space::ships::Ships;

impl World {
    /// Runs ticks until the world has caught up with `dt` more seconds, and writes what to draw to
    /// `frame`, blended to that time. With a `dt` of 0 it only publishes what calls have changed.
    pub fn update(&mut self, dt: f32, ships: &[Ship], frame: &mut Frame) -> Result {
        let dt = units::amount("dt", dt)?;
        let simulated = min(dt, self.state.arena.rules.longest_update);
        let mut clock = self.state.arena.clock;
        let ticks = clock.catch_up(simulated);
        self.advance(ticks, clock, ships, frame)?;
        frame.dropped_time = dt - simulated;
        Ok(())
    }

    /// Runs exactly one tick and writes it to `frame` with no blending, for lockstep.
    pub fn step(&mut self, ships: &[Ship], frame: &mut Frame) -> Result {
        self.advance(1, Clock { lead: 0, ..self.state.arena.clock }, ships, frame)
    }

    fn advance(&mut self, ticks: u32, clock: Clock, ships: &[Ship], frame: &mut Frame) -> Result {
        let ships = self.state.arena.ships.updated(ships, self.units())?;
        if clock.tick + ticks > LAST_TICK {
            return Err(error!(Limit, "this world has run its {LAST_TICK} ticks"));
        }
        self.reserve_frame(frame)?;
        self.state.arena.clock = clock;
        self.counters = Counters { ticks, dropped_spawns: 0, ..self.counters };
        for _ in 0..ticks {
            self.tick(&ships);
        }
        self.publish(&ships, frame);
        Ok(())
    }

    fn tick(&mut self, ships: &Ships) {
        self.begin_tick(ships);
        self.navigate();
        if self.state.arena.enemies.rows() > 0 || !self.state.notices.is_empty() {
            self.sense();
            self.think();
            self.move_enemies();
        }
        self.land_reflected_bullets();
        let state = &mut self.state;
        strikes::advance(&mut state.arena);
        bullets::advance(self.simd, &mut state.arena);
        state.attacks.advance(&mut state.arena);
    }

    /// Takes in what has changed since the last tick.
    fn begin_tick(&mut self, ships: &Ships) {
        let arena = &mut self.state.arena;
        let was_early = arena.is_early_game();
        arena.clock.tick += 1;
        arena.enemies.forget_index(&mut self.grid);
        arena.enemies.compact();
        arena.enemies.marks.sweep(arena.clock.tick, &arena.enemies.slots);
        if was_early != arena.is_early_game()
            || (arena.ships.huntable == 0) != (ships.huntable == 0)
        {
            arena.enemies.wake_all();
        }
        arena.ships = *ships;
        if let Some(changed) = self.state.new_terrain.take() {
            walls::unsettle(&mut arena.enemies, changed);
            arena.bullets.forget_terrain();
        }
        (self.counters.contacts, self.counters.waiting_attackers) = (0, 0);
    }

    fn navigate(&mut self) {
        if let Some(navigation) = &mut self.state.navigation {
            let arena = &self.state.arena;
            navigation.advance(self.simd, &arena.terrain, &arena.ships, &mut self.flood);
        }
    }

    fn sense(&mut self) {
        let (arena, woken) = (&mut self.state.arena, &mut self.thinking.woken);
        senses::sense(
            self.simd,
            &mut arena.enemies,
            &arena.ships,
            arena.clock.tick,
            arena.knobs.attack_speed,
            woken,
        );
        arena.enemies.index(self.simd, &mut self.grid);
    }

    fn move_enemies(&mut self) {
        let (arena, types) = (&mut self.state.arena, &self.state.roster.types);
        let around = Surroundings {
            level: self.simd,
            clock: arena.clock,
            rules: &arena.rules,
            speed_scale: arena.knobs.speed_scale,
            ships: &arena.ships,
            terrain: &arena.terrain,
            navigation: self.state.navigation.as_ref(),
        };
        self.motion.advance(&mut arena.enemies, &mut self.state.pressure, &self.grid, &around);
        self.counters.contacts = self.motion.contact_count();
        contact::land_touches(arena, &self.motion.touches, |id| types[id].stats.contact_damage);
    }
}
