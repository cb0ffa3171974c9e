//! Moving the origin, so that an endless map keeps its precision.

use std::sync::Arc;

use glam::Vec2;

use super::World;
use crate::base::error::{Result, error};
use crate::base::math::flush;
use crate::base::records::{Event, Forecast, TypeId};
use crate::base::units::LONGEST_LENGTH;
use crate::behaviors::Memory;
use crate::enemies::columns::mode;
use crate::space::capsule::Bounds;

impl World {
    /// Makes the point `origin` the new (0, 0), by taking it from every position in the world.
    /// The host does the same to its ships, and gets the new positions in the next frame.
    pub fn shift_origin(&mut self, origin: Vec2) -> Result {
        let origin = self.units().vector("origin", origin)?;
        let shifted = |point: Vec2| {
            (point - origin).clamp(Vec2::splat(-LONGEST_LENGTH), Vec2::splat(LONGEST_LENGTH))
        };
        let (state, shift) = (&mut self.state, |point: &mut Vec2| *point = shifted(*point));
        let arena = &mut state.arena;
        let fixtures =
            arena.terrain.points().chain(arena.lanes.waypoints.values().flatten().copied());
        if fixtures
            .chain(state.navigation.iter().map(|navigation| navigation.lattice.origin))
            .any(|point| shifted(point) != point - origin)
        {
            return Err(error!(
                Invalid,
                "origin would leave terrain or a lane beyond {LONGEST_LENGTH} pixels; remove that first"
            ));
        }
        arena.terrain = Arc::new(arena.terrain.shifted(-origin)?);
        Arc::make_mut(&mut arena.lanes).waypoints.values_mut().flatten().for_each(shift);
        state.new_terrain = state
            .new_terrain
            .map(|bounds| Bounds { low: bounds.low - origin, high: bounds.high - origin });
        state.navigation.iter_mut().for_each(|navigation| shift(&mut navigation.lattice.origin));
        state.pressure.shift(-origin);

        let roster = &state.roster;
        let shift_memory = |memory: &mut Memory, kind: TypeId| {
            let profile = &roster.registry.entries[roster.types[kind].behavior_index()].profile;
            let mut points: [Vec2; 2] = bytemuck::cast(*memory);
            for point in points.iter_mut().take(profile.memory_points as usize) {
                // A behavior may have left any bits here, and a NaN's would differ between platforms.
                if point.is_finite() {
                    *point = shifted(point.map(flush));
                }
            }
            *memory = bytemuck::cast(points);
        };
        for notice in &mut state.notices {
            shift_memory(&mut notice.memory, notice.event.type_id);
        }
        let shift_columns = |x: &mut f32, y: &mut f32| (*x, *y) = shifted(Vec2::new(*x, *y)).into();
        for row in 0..arena.enemies.rows() {
            let kind = arena.enemies.body(row).kind();
            shift_memory(&mut arena.enemies.details[row].memory, kind);
            let body = arena.enemies.body_mut(row);
            shift_columns(body.x, body.y);
            shift_columns(body.previous_x, body.previous_y);
            if *body.mode & mode::TO_POINT != 0 {
                shift_columns(body.goal_a, body.goal_b);
            }
        }
        arena.enemies.index(self.simd, &mut self.grid);
        for row in 0..arena.bullets.len() {
            let flight = arena.bullets.flights.get_mut(row);
            shift_columns(flight.x, flight.y);
        }
        arena.ships.last_seen.iter_mut().for_each(|ship| shift(&mut ship.position));

        let shift_forecast = |forecast: &mut Forecast| {
            [&mut forecast.start, &mut forecast.end, &mut forecast.origin]
                .into_iter()
                .for_each(shift)
        };
        for attack in &mut state.attacks.running {
            shift_forecast(&mut attack.forecast);
            [&mut attack.aim, &mut attack.previous_start].into_iter().for_each(shift);
        }
        arena.strikes.iter_mut().for_each(|strike| shift_forecast(&mut strike.forecast));
        let events = arena
            .outbox
            .events
            .iter_mut()
            .chain(state.notices.iter_mut().map(|notice| &mut notice.event));
        events.flat_map(|Event { position, end, .. }| [position, end]).for_each(shift);
        Ok(())
    }
}
