//! The attacks that hit within a shape. Each function foresees the file of its name in `combat::kinds`.

use glam::Vec2;

use super::Outlook;
use super::probe::{Course, Span, Timetable, ending_tick, last_aim};
use crate::base::math::{direction_or, min, unit};
use crate::base::records::{BulletId, Forecast, ForecastId, Phase, ThreatFlags};
use crate::base::time::SUBTICKS;
use crate::combat::attack::Attack;
use crate::combat::kinds::{beam, cone, hitscan, pounce, shell, shockwave, zone};
use crate::combat::outbox::Blow;
use crate::combat::strikes::Strike;
use crate::enemies::columns::mode;
use crate::space::shape::Area;
use crate::space::terrain::Mover;

/// An orb's retreat follows the ship's bearing in this many straight legs.
const RETREAT_LEGS: u32 = 4;

impl Outlook<'_> {
    pub(super) fn lunge(&mut self, attack: &Attack, timetable: Timetable) {
        let bar = &attack.forecast;
        if !self.probe.may_meet(&Area::of(bar)) {
            return;
        }
        // Terrain may have been added across the bar. The slack passes what it was laid along.
        let (row, run) = (self.row_of(attack), bar.end - bar.start);
        let from = self.arena.enemies.body(row).position();
        let blocked = 1.0 - self.arena.free_share(row, bar.end - from, bar.radius - 0.1);
        let stop = 1.0 - blocked * from.distance(bar.end) / (run.length() + f32::MIN_POSITIVE);
        let span = self.sweep(attack, timetable, bar, run.length() / attack.speed, |from, to| {
            let at = |share: f32| bar.start + run * share;
            (from <= stop).then(|| Area::rounded(at(from), at(min(to, stop)), 0.0, bar.radius))
        });
        self.report(attack, span, ThreatFlags::empty());
    }

    pub(super) fn cone(&mut self, attack: &Attack, timetable: Timetable) {
        let tuning: cone::Tuning = attack.spec.own();
        let (heading, flags) = self.final_heading(attack, tuning.track_share);
        let (apex, reach) = (attack.forecast.start, attack.forecast.radius);
        let wedge = Forecast { end: apex + heading * reach, ..attack.forecast };
        let span = self.sweep(attack, timetable, &wedge, tuning.active_time, |from, to| {
            let middle = heading.rotate(unit((from + to - 1.0) * wedge.half_angle));
            Some(Area::cone(apex, middle, (to - from) * wedge.half_angle, reach))
        });
        self.report(attack, span, flags);
    }

    pub(super) fn shockwave(&mut self, attack: &Attack, timetable: Timetable) {
        let (band, seconds) =
            (&attack.forecast, attack.spec.own::<shockwave::Tuning>().active_time);
        let radius_at = |share: f32| band.inner_radius + (band.radius - band.inner_radius) * share;
        let span = self.sweep(attack, timetable, band, seconds, |from, to| {
            Some(Area::ring(band.start, radius_at(from), radius_at(to)))
        });
        self.report(attack, span, ThreatFlags::empty());
    }

    pub(super) fn zone(&mut self, attack: &Attack, timetable: Timetable) {
        let tuning: zone::Tuning = attack.spec.own();
        let area = Area::of(&attack.forecast);
        let span = self.pulses(attack, timetable, &area, tuning.active_time, tuning.interval);
        self.report(attack, span, ThreatFlags::empty());
    }

    pub(super) fn beam(&mut self, attack: &Attack, timetable: Timetable) {
        let (tuning, mut line) = (attack.spec.own::<beam::Tuning>(), attack.forecast);
        let (heading, flags) = self.final_heading(attack, tuning.track_share);
        if flags.contains(ThreatFlags::TRACKING) {
            let (run, terrain) = (heading * tuning.length, &self.arena.terrain);
            line.end = line.start + run * terrain.free_share(line.start, run, 0.0, Mover::Shot);
        }
        let span =
            self.pulses(attack, timetable, &Area::of(&line), tuning.active_time, tuning.interval);
        self.report(attack, span, flags);
    }

    pub(super) fn hitscan(&mut self, attack: &Attack, timetable: Timetable) {
        let (probe, circle) = (&self.probe, Area::of(&attack.forecast));
        if !(probe.stands_for(attack.forecast.ship) && probe.may_meet(&circle)) {
            return;
        }
        let tuning: hitscan::Tuning = attack.spec.own();
        let interval = self.arena.clock.subticks(tuning.interval);
        let shots = timetable.series(attack.shots, tuning.shots as u32, interval, probe.horizon);
        let span = Span::of(shots.map(|(_, tick)| tick).filter(|&tick| {
            probe.is_in(&circle, tick)
                && self.arena.terrain.in_sight(attack.forecast.start, probe.course.at(tick))
        }));
        self.report(attack, span, ThreatFlags::empty());
    }

    pub(super) fn pounce(&mut self, attack: &Attack, timetable: Timetable) {
        let (landing, circle) = (ending_tick(attack.warning.left.into()), &attack.forecast);
        let (centre, flags) = match last_windup_tick(attack, timetable) {
            Some(lock) => {
                let tuning: pounce::Tuning = attack.spec.own();
                let reach = tuning.dash_length + tuning.retreat + circle.radius;
                if !self.probe.may_meet(&Area::circle(circle.origin, reach)) {
                    return;
                }
                (self.landing_spot(attack, lock), ThreatFlags::TRACKING | ThreatFlags::UNCERTAIN)
            }
            None => (circle.start, ThreatFlags::empty()),
        };
        self.report(attack, self.blast(centre, circle.radius, landing), flags);
    }

    /// Where an orb will aim at the tick `lock`, if the crowd leaves it alone.
    fn landing_spot(&self, attack: &Attack, lock: u32) -> Vec2 {
        let (tuning, ship) = (attack.spec.own::<pounce::Tuning>(), self.hunted(attack));
        let leg = tuning.retreat / attack.spec.common.windup
            * self.arena.clock.dt()
            * (lock as f32 / RETREAT_LEGS as f32);
        let body = self.arena.enemies.body(self.row_of(attack));
        let go = |from: Vec2, step: Vec2| match body.has(mode::TERRAIN) {
            true => {
                from + step * self.arena.terrain.free_share(from, step, body.radius, Mover::Body)
            }
            false => from + step,
        };
        let mut orb = body.position();
        for number in 0..RETREAT_LEGS {
            let midway = lock * (2 * number + 1) / (2 * RETREAT_LEGS);
            orb = go(orb, direction_or(ship.at(midway) - orb, attack.heading) * -leg);
        }
        let to_ship = ship.at(lock) - orb;
        let past_ship = to_ship.length() + tuning.overshoot * tuning.blast_radius;
        go(orb, direction_or(to_ship, attack.heading) * min(tuning.dash_length, past_ship))
    }

    pub(super) fn shell(&mut self, attack: &Attack, timetable: Timetable) {
        let (tuning, circle) = (attack.spec.own::<shell::Tuning>(), &attack.forecast);
        let (centre, flags) = match last_windup_tick(attack, timetable) {
            Some(lock) => {
                let ship = self.hunted(attack);
                let lead = shell::lead(&attack.spec, ship.step / self.arena.clock.dt());
                (ship.at(lock) + lead, ThreatFlags::TRACKING)
            }
            None => (circle.start, ThreatFlags::empty()),
        };
        let landing = ending_tick(attack.warning.left.into());
        self.report(attack, self.blast(centre, circle.radius, landing), flags);
        for shell in 1..tuning.shells as u32 {
            let fuse = self.arena.clock.subticks(tuning.fuse + shell as f32 * tuning.interval);
            let landing = timetable.tick_at(0) + ending_tick(fuse.into());
            let span = self.blast(centre, circle.radius + tuning.barrage_radius, landing);
            let blow = Blow { forecast: ForecastId(circle.id.0 + u64::from(shell)), ..attack.blow };
            self.ranking.add(
                span,
                &blow,
                BulletId(0),
                circle.origin,
                flags | ThreatFlags::UNCERTAIN,
            );
        }
    }

    pub(super) fn strike(&mut self, Strike { forecast, warning, blow }: &Strike) {
        let span = self.blast(forecast.start, forecast.radius, ending_tick(warning.left.into()));
        self.ranking.add(span, blow, BulletId(0), forecast.origin, ThreatFlags::empty());
    }

    fn blast(&self, centre: Vec2, radius: f32, tick: u32) -> Option<Span> {
        self.probe
            .is_in(&Area::circle(centre, radius), tick)
            .then_some(Span { first: tick, last: tick })
    }

    /// When the circle is in `area` at a pulse.
    fn pulses(
        &self,
        attack: &Attack,
        timetable: Timetable,
        area: &Area,
        seconds: f32,
        interval: f32,
    ) -> Option<Span> {
        if !self.probe.may_meet(area) {
            return None;
        }
        let [total, interval] = [seconds, interval].map(|time| self.arena.clock.subticks(time));
        let count = (total as u32).div_ceil(interval as u32).max(1);
        let pulses = timetable.series(attack.shots, count, interval, self.probe.horizon);
        Span::of(pulses.map(|(_, tick)| tick).filter(|&tick| self.probe.is_in(area, tick)))
    }

    /// When the circle is in the `part` of a forecast that a tick sweeps, from one share to another.
    fn sweep(
        &self,
        attack: &Attack,
        timetable: Timetable,
        forecast: &Forecast,
        seconds: f32,
        part: impl Fn(f32, f32) -> Option<Area>,
    ) -> Option<Span> {
        let (probe, whole) = (&self.probe, Area::of(forecast));
        if probe.was_struck_by(attack) || !probe.may_meet(&whole) {
            return None;
        }
        let total = self.arena.clock.subticks(seconds);
        let ticks = timetable.tick_at(0)..=timetable.tick_at(total.into()).min(probe.horizon);
        Span::of(ticks.filter(|&tick| {
            let timer = timetable.timer_at(tick, total);
            let before = (timer.elapsed() - SUBTICKS).max(0) as f32 / total.max(1) as f32;
            probe.is_in(&whole, tick)
                && part(min(before, 1.0), timer.progress())
                    .is_some_and(|part| probe.is_in(&part, tick))
        }))
    }

    /// The heading of an anchored attacker once its aim has locked.
    fn final_heading(&self, attack: &Attack, track_share: f32) -> (Vec2, ThreatFlags) {
        last_aim(attack, track_share).map_or((attack.heading, ThreatFlags::empty()), |lock| {
            let to_ship = self.hunted(attack).at(lock) - attack.forecast.start;
            (direction_or(to_ship, attack.heading), ThreatFlags::TRACKING)
        })
    }

    pub(super) fn hunted(&self, attack: &Attack) -> Course {
        self.probe.course_of(attack.forecast.ship, &self.arena.ships)
    }

    #[inline]
    pub(super) fn report(&mut self, attack: &Attack, span: Option<Span>, flags: ThreatFlags) {
        if span.is_some() {
            let origin = self.arena.enemies.body(self.row_of(attack)).position();
            self.ranking.add(span, &attack.blow, BulletId(0), origin, flags);
        }
    }
}

/// The tick before the release, if that is still to come.
fn last_windup_tick(attack: &Attack, timetable: Timetable) -> Option<u32> {
    Some(timetable.tick_at(0) - 1).filter(|&tick| tick > 0 && attack.phase == Phase::WINDUP)
}
