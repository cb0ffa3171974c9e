//! Turns the state into a frame: blended to the host's time, and in the host's units.

mod records;

use glam::Vec2;

use self::records::{View, prefetch_bullets, prefetch_enemies, write_bullets, write_enemies};
use super::{Frame, World};
use crate::base::error::{Result, error};
use crate::base::records::{
    Bullet, Enemy, EnemyFlags, EnemyId, EventKind, Forecast, ForecastFlags, ForecastKind, MAX_SHIPS,
};
use crate::base::simd::*;
use crate::base::storage::{Growth, reserve_total};

use crate::combat::attack::Attack;

use crate::combat::kinds::burst;
use crate::enemies::columns::{mode, status_bits};
use crate::space::ships::Ships;

impl World {
    /// One enemy as the next frame would show it if no time passed.
    pub fn enemy(&self, id: EnemyId) -> Result<Enemy> {
        let row = self.living_row(id)?;
        let (block, view) = (&self.state.arena.enemies.bodies.blocks[row / LANES], self.view());
        let mut records = [Enemy::default(); LANES];
        dispatch!(self.simd, simd => write_enemies(simd, block, view, &mut records));
        Ok(records[row % LANES])
    }

    /// One block of bullets as the next frame would show it if no time passed.
    pub(super) fn bullet_records(&self, block: usize) -> [Bullet; LANES] {
        let (block, mut records) =
            (&self.state.arena.bullets.flights.blocks[block], [Bullet::default(); LANES]);
        dispatch!(self.simd, simd => write_bullets(simd, block, self.view(), &mut records));
        records
    }

    pub(super) fn living_row(&self, id: EnemyId) -> Result<usize> {
        self.state
            .arena
            .enemies
            .slots
            .look_up("id", id)?
            .ok_or_else(|| error!(NotFound, "enemy {:#x} is gone", id.0))
    }

    fn view(&self) -> View {
        let clock = self.state.arena.clock;
        View {
            lag: clock.lag(),
            per_pixel: self.config.units_per_pixel,
            tick: clock.tick,
            dt: clock.dt(),
        }
    }

    /// Gets the frame's memory before anything changes, so that running out is a plain error. The
    /// host still points into the frame then, so no array moves unless all can.
    pub(super) fn reserve_frame(&self, frame: &mut Frame) -> Result {
        let (arena, attacks) = (&self.state.arena, &self.state.attacks.running);
        let bullets = arena.bullets.flights.blocks.capacity() * LANES;
        let growths = (
            Growth::of(&mut frame.enemies, self.reserved_rows + LANES)?,
            Growth::of(&mut frame.bullets, bullets)?,
            Growth::of(&mut frame.forecasts, attacks.capacity() + arena.strikes.capacity())?,
            // These two trade places with the outbox's.
            Growth::of(
                &mut frame.hits,
                arena.outbox.hits.capacity().clamp(2 * MAX_SHIPS, 1 << 12),
            )?,
            Growth::of(&mut frame.events, arena.outbox.events.capacity().min(1 << 12))?,
        );
        growths.0.apply();
        growths.1.apply();
        growths.2.apply();
        growths.3.apply();
        growths.4.apply();
        Ok(())
    }

    pub(super) fn publish(&mut self, ships: &Ships, frame: &mut Frame) {
        self.state.arena.enemies.dead.sort_unstable();
        self.publish_bodies(ships, frame);
        let (outbox, per_pixel) = (&mut self.state.arena.outbox, self.config.units_per_pixel);
        std::mem::swap(&mut frame.hits, &mut outbox.hits);
        std::mem::swap(&mut frame.events, &mut outbox.events);
        self.event_burst
            .give_back_when_over(frame.events.len(), [&mut frame.events, &mut outbox.events]);
        frame.counters.dropped_events = std::mem::take(&mut outbox.dropped_events);
        if per_pixel != 1.0 {
            for hit in &mut frame.hits {
                (hit.position, hit.knockback) =
                    (hit.position * per_pixel, hit.knockback * per_pixel);
            }
            for event in &mut frame.events {
                (event.position, event.end) = (event.position * per_pixel, event.end * per_pixel);
                event.value *= if event.kind == EventKind::BLAST { per_pixel } else { 1.0 };
            }
        }
    }

    /// Writes all that is drawn, with no hits or events. The list of dead rows must be sorted.
    pub(super) fn publish_bodies(&self, ships: &Ships, frame: &mut Frame) {
        frame.hits.clear();
        frame.events.clear();
        (frame.tick, frame.dropped_time, frame.counters) =
            (self.state.arena.clock.tick.into(), 0.0, self.counters);
        self.publish_enemies(frame);
        self.publish_bullets(&mut frame.bullets);
        frame.forecasts.clear();
        self.visit_forecasts(ships, self.view().lag, |forecast| {
            if frame.forecasts.try_reserve(1).is_ok() {
                frame.forecasts.push(in_units(forecast, self.config.units_per_pixel));
            }
        });
        frame.counters.attackers =
            self.state.attacks.running.iter().filter(|attack| attack.is_announced()).count() as u32;
    }

    fn publish_enemies(&self, frame: &mut Frame) {
        let (view, enemies) = (self.view(), &self.state.arena.enemies);
        let out = whole_blocks(&mut frame.enemies, enemies.bodies.blocks.len());
        let mut dumb = 0;
        dispatch!(self.simd, simd => for (block, records) in enemies.bodies.blocks.iter().zip(out) {
            prefetch_enemies(block, records);
            write_enemies(simd, block, view, records);
            let alive = !has(words(simd, &block.mode), mode::DEAD);
            dumb += bits(alive & has(words(simd, &block.status), status_bits(EnemyFlags::DUMB))).count_ones();
        });
        frame.enemies.truncate(enemies.rows());
        // In the order of the next compaction, so that a pause does not reorder the frame.
        for &row in enemies.dead.iter().rev() {
            if (row as usize) < frame.enemies.len() {
                frame.enemies.swap_remove(row as usize);
            }
        }
        (frame.counters.dumb_enemies, frame.counters.smart_enemies) =
            (dumb, enemies.alive() as u32 - dumb);
    }

    fn publish_bullets(&self, bullets: &mut Vec<Bullet>) {
        let (flights, view) = (&self.state.arena.bullets.flights, self.view());
        let out = whole_blocks(bullets, flights.blocks.len());
        dispatch!(self.simd, simd => for (block, records) in flights.blocks.iter().zip(out) {
            prefetch_bullets(block, records);
            write_bullets(simd, block, view, records);
        });
        bullets.truncate(flights.len());
    }

    /// Visits every forecast in pixels, as a host sees it that is `lag` of a tick behind.
    #[inline]
    pub(super) fn visit_forecasts(
        &self,
        ships: &Ships,
        lag: f32,
        mut visit: impl FnMut(&Forecast),
    ) {
        let enemies = &self.state.arena.enemies;
        let source = |attack: &Attack| enemies.body(attack.row(enemies)).drawn(lag);
        for attack in self.state.attacks.running.iter().filter(|attack| attack.is_announced()) {
            let forecast = &attack.forecast;
            let circle_at = |centre: Vec2| Forecast {
                start: centre,
                end: centre,
                origin: source(attack),
                ..*forecast
            };
            match forecast.kind {
                ForecastKind::SHOOTER_ARROW => {
                    burst::arrows(attack, source(attack)).for_each(|arrow| visit(&arrow))
                }
                // The ship is not blended, so neither is its dot.
                ForecastKind::SNIPER_DOT => {
                    visit(&circle_at(ships.last_seen[forecast.ship as usize].position))
                }
                ForecastKind::CIRCLE if forecast.flags.contains(ForecastFlags::TRACKING) => {
                    visit(&circle_at(
                        forecast.start + (attack.previous_start - forecast.start) * lag,
                    ));
                }
                _ => visit(forecast),
            }
        }
        self.state.arena.strikes.iter().for_each(|strike| visit(&strike.forecast));
    }
}

/// Sizes `records` to whole blocks. They have room already unless a tick made more than ever
/// before; if memory then runs out, this frame shows those that fit.
fn whole_blocks<T: Clone + Default>(records: &mut Vec<T>, blocks: usize) -> &mut [[T; LANES]] {
    let fits = reserve_total(records, blocks * LANES).is_ok();
    records.resize(if fits { blocks } else { records.capacity() / LANES } * LANES, T::default());
    records.as_chunks_mut().0
}

#[inline]
fn in_units(forecast: &Forecast, per_pixel: f32) -> Forecast {
    Forecast {
        start: forecast.start * per_pixel,
        end: forecast.end * per_pixel,
        origin: forecast.origin * per_pixel,
        half_width: forecast.half_width * per_pixel,
        radius: forecast.radius * per_pixel,
        inner_radius: forecast.inner_radius * per_pixel,
        ..*forecast
    }
}
