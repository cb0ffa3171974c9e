//! Bullets in flight, and those that arrows and sniper dots announce.

use glam::Vec2;

use super::Outlook;
use super::flight::Ghost;
use super::probe::{Probe, Span, Timetable, last_aim};
use crate::base::math::{direction_or, set_bits, unit};
use crate::base::records::{BulletFlags, BulletId, ForecastId, ThreatFlags};
use crate::base::simd::*;
use crate::combat::attack::Attack;
use crate::combat::bullets::{BulletBlock, state};
use crate::combat::kinds::{burst, snipe};
use crate::combat::outbox::Blow;
use crate::space::shape::Area;

impl Outlook<'_> {
    /// With `new_terrain`, what bullets know of the way ahead is stale.
    pub(super) fn bullets(&mut self, level: Level, new_terrain: bool) {
        let (arena, probe) = (self.arena, self.probe);
        let (bullets, dt) = (&arena.bullets, arena.clock.dt());
        let bouncy = !arena.terrain.is_empty();
        dispatch!(level, simd => for (index, block) in bullets.flights.blocks.iter().enumerate() {
            let rows = first_lanes(bullets.len() - index * LANES);
            let (near, on_course) = sift(simd, block, &probe, dt);
            for lane in set_bits(rows & near & if bouncy { u32::MAX } else { on_course }) {
                let row = index * LANES + lane;
                if on_course >> lane & 1 != 0 || bullets.payloads[row].bounces > 0 {
                    self.bullet(row, new_terrain);
                }
            }
        });
    }

    #[inline(never)]
    fn bullet(&mut self, row: usize, new_terrain: bool) {
        let (arena, payload) = (self.arena, &self.arena.bullets.payloads[row]);
        let mut flight = arena.bullets.flights.get(row);
        if new_terrain {
            flight.clear_until = 0.0;
        }
        let quarry = self.probe.course_of(flight.flags >> state::SHIP_SHIFT & 31, &arena.ships);
        let span = self.fly(&mut Ghost::exact(flight, payload.bounces, 0, quarry));
        let flags = flag_if(ThreatFlags::TRACKING, flight.homing_rate != 0.0);
        self.ranking.add(span, &payload.blow, flight.id(), flight.position(), flags);
    }

    pub(super) fn snipe(&mut self, attack: &Attack, timetable: Timetable) {
        let (tuning, ship) = (attack.spec.own::<snipe::Tuning>(), self.hunted(attack));
        let (body, release) = (self.arena.enemies.body(self.row_of(attack)), timetable.tick_at(0));
        let heading = direction_or(ship.at(release) - body.position(), body.facing());
        let span = self.fly(&mut Ghost::exact(
            tuning.flight().aimed(body.position(), heading),
            0,
            release,
            ship,
        ));
        let moves =
            flag_if(ThreatFlags::UNCERTAIN, body.velocity() + body.knockback() != Vec2::ZERO);
        self.report(attack, span, ThreatFlags::TRACKING | moves);
    }

    /// One threat per arrow, for the volleys to come. They are taken to leave from where the
    /// shooter is now.
    pub(super) fn burst(&mut self, attack: &Attack, timetable: Timetable) {
        let (tuning, ship) = (attack.spec.own::<burst::Tuning>(), self.hunted(attack));
        let body = self.arena.enemies.body(self.row_of(attack));
        let reach = tuning.longest_flight() + tuning.sideways + tuning.bullet_radius;
        if !self.probe.may_meet(&Area::circle(body.position(), reach)) {
            return;
        }
        let lock = last_aim(attack, tuning.track_share);
        let aim = lock.map_or(attack.aim, |tick| ship.at(tick));
        let heading = direction_or(aim - body.position(), attack.heading);
        let random = tuning.scatter + tuning.sideways + tuning.range_variance > 0.0;
        let moves = body.velocity() + body.knockback() != Vec2::ZERO || tuning.recoil > 0.0;
        let flags = flag_if(ThreatFlags::TRACKING, lock.is_some() || tuning.homing_rate > 0.0)
            | flag_if(ThreatFlags::UNCERTAIN, random || moves);

        let middle = Ghost {
            sideways: tuning.sideways,
            scatter: tuning.scatter.to_radians(),
            ..Ghost::exact(tuning.flight(), tuning.bounces as u32, 0, ship)
        };
        let interval = self.arena.clock.subticks(tuning.interval);
        let volleys =
            timetable.series(attack.shots, tuning.shots as u32, interval, self.probe.horizon);
        for arm in 0..tuning.arms as u32 {
            let fire = |(volley, tick)| {
                let arrow = tuning.direction(heading, volley, arm);
                self.fly_scattered(Ghost {
                    flight: middle.flight.aimed(body.position(), arrow),
                    tick,
                    ..middle
                })
            };
            let mut volleys = volleys.clone();
            let span = if self.probe.pace == 0.0 && tuning.spin == 0.0 {
                // The volleys are all alike, so the first and the last to arrive tell all.
                let first = volleys.next().and_then(fire);
                first.map(|first| first.union(volleys.rev().find_map(fire).unwrap_or(first)))
            } else {
                volleys.filter_map(fire).reduce(Span::union)
            };
            let blow =
                Blow { forecast: ForecastId(attack.forecast.id.0 + u64::from(arm)), ..attack.blow };
            self.ranking.add(span, &blow, BulletId(0), body.position(), flags);
        }
    }

    /// Terrain may treat the two outermost bullets otherwise than the middle one.
    fn fly_scattered(&self, middle: Ghost) -> Option<Span> {
        let mut flown = middle;
        let span = self.fly(&mut flown);
        let may_differ = flown.met_wall || (middle.bounces > 0 && !self.arena.terrain.is_empty());
        if !may_differ || middle.sideways + middle.scatter == 0.0 {
            return span;
        }
        let (muzzle, arrow) = (middle.flight.position(), middle.flight.heading());
        let outermost = [-1.0, 1.0].into_iter().filter_map(|side| {
            let aside = muzzle + arrow.perp() * (side * middle.sideways);
            let muzzle = if self.arena.terrain.in_sight(muzzle, aside) { aside } else { muzzle };
            let flight = middle.flight.aimed(muzzle, arrow.rotate(unit(side * middle.scatter)));
            self.fly(&mut Ghost { flight, ..middle })
        });
        outermost.chain(span).reduce(Span::union)
    }

    fn fly(&self, ghost: &mut Ghost) -> Option<Span> {
        ghost.pass(&self.probe, &self.arena.terrain, self.arena.clock.dt())
    }
}

fn flag_if(flag: ThreatFlags, condition: bool) -> ThreatFlags {
    if condition { flag } else { ThreatFlags::empty() }
}

/// The lanes that are hostile and can get to the circle in time, and those that curve or whose
/// line it meets.
#[inline(always)]
fn sift<S: Simd>(simd: S, block: &BulletBlock, probe: &Probe, dt: f32) -> (u32, u32) {
    let offset = Vectors::splat(simd, probe.course.start) - Vectors::load(simd, &block.x, &block.y);
    let top_speed = floats(simd, &block.speed).at_least(floats(simd, &block.final_speed));
    let left = floats(simd, &block.range) - floats(simd, &block.travelled);
    let radius = floats(simd, &block.radius);
    let reach = (top_speed * (probe.horizon as f32 * dt)).at_most(left) + radius + probe.reach();
    let flags = words(simd, &block.flags);
    let near =
        offset.length_squared().simd_le(reach * reach) & !has(flags, BulletFlags::REFLECTED.bits());

    let heading = Vectors::load(simd, &block.heading_x, &block.heading_y);
    let travel = Vectors::splat(simd, probe.course.step * probe.horizon as f32);
    let (early, late) = (heading.perp().dot(offset), heading.perp().dot(offset + travel));
    let touch = radius + probe.radius;
    let crosses = early.at_most(late).simd_le(touch) & early.at_least(late).simd_ge(-touch);
    let ahead = heading.dot(offset).at_least(heading.dot(offset + travel)).simd_ge(-touch);
    (bits(near), bits(crosses & ahead | has(flags, state::CURVES)))
}
