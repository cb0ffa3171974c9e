//! Flies a copy of one bullet ahead, as `combat::bullets` will, past the circle.

use glam::Vec2;

use super::probe::{Course, Probe, Span};
use crate::base::math::{direction_or, max, min, unit};
use crate::base::records::BulletFlags;
use crate::combat::bullets::{BULLET_CORE, Flight, clear_run, is_shielded};
use crate::space::capsule::Capsule;
use crate::space::terrain::{Mover, Terrain};

/// A bullet, or the middle one of all that an arrow might send.
#[derive(Clone, Copy)]
pub struct Ghost {
    pub flight: Flight,
    pub bounces: u32,
    /// The tick that it has flown to.
    pub tick: u32,
    /// The ship that it homes on.
    pub quarry: Course,
    /// The real one may leave this far to a side,
    pub sideways: f32,
    /// and this many radians off.
    pub scatter: f32,
    pub met_wall: bool,
}

impl Ghost {
    pub fn exact(flight: Flight, bounces: u32, tick: u32, quarry: Course) -> Self {
        Self { flight, bounces, tick, quarry, sideways: 0.0, scatter: 0.0, met_wall: false }
    }

    /// When it passes through the circle.
    pub fn pass(&mut self, probe: &Probe, terrain: &Terrain, dt: f32) -> Option<Span> {
        let curves = self.flight.turn_rate != 0.0 || self.flight.homing_rate != 0.0;
        let keeps_line = !curves && (self.bounces == 0 || terrain.is_empty());
        if keeps_line && self.passes_wide(probe) {
            return None;
        }
        let turns = curves
            .then(|| [self.flight.homing_rate, self.flight.turn_rate].map(|rate| unit(rate * dt)));
        let longest_step = max(self.flight.speed, self.flight.final_speed) * dt;
        let mut span: Option<Span> = None;
        while self.tick < probe.horizon && self.flight.travelled < self.flight.range * (1.0 - 1e-6)
        {
            let (flight, ticks) = (&self.flight, (probe.horizon - self.tick) as f32);
            let gap = flight.position().distance(probe.course.at(self.tick))
                - (flight.radius + probe.radius + self.spread_at(flight.travelled));
            let run = min(flight.range - flight.travelled, longest_step * ticks);
            if gap > run * (1.0 + self.scatter) + probe.pace * ticks {
                break;
            }
            // It leaps over the ticks in which it can meet neither the circle nor terrain.
            let closing = longest_step * (1.0 + self.scatter) + probe.pace;
            let idle = min(gap / closing, (flight.clear_until - flight.travelled) / longest_step);
            let touches = if !curves && idle >= 2.0 {
                self.coast(idle as u32 - 1, dt);
                false
            } else {
                turns.inspect(|&turns| self.turn(turns));
                self.step(probe, terrain, dt, keeps_line)
            };
            match (touches, span) {
                (true, _) => {
                    span = Some(Span {
                        first: span.map_or(self.tick, |span| span.first),
                        last: self.tick,
                    })
                }
                (false, Some(_)) if keeps_line => break,
                (false, _) => {}
            }
        }
        span
    }

    /// How far the real bullet may be from this one.
    fn spread_at(&self, travelled: f32) -> f32 {
        self.sideways + self.scatter * travelled
    }

    /// Whether the circle stays clear of its line, on one side.
    fn passes_wide(&self, probe: &Probe) -> bool {
        let flight = &self.flight;
        let reach = flight.radius + probe.radius + self.spread_at(flight.range);
        let [early, late] = [self.tick, probe.horizon]
            .map(|tick| flight.heading().perp_dot(probe.course.at(tick) - flight.position()));
        min(early, late) > reach || max(early, late) < -reach
    }

    /// `homing` and `turning` are the most that it homes in a tick and what it turns, as unit vectors.
    fn turn(&mut self, [homing, turning]: [Vec2; 2]) {
        let heading = self.flight.heading();
        let wanted = direction_or(self.quarry.at(self.tick + 1) - self.flight.position(), heading);
        let homed = if self.flight.homing_rate == 0.0 {
            heading
        } else if heading.dot(wanted) >= homing.x {
            wanted
        } else {
            heading.rotate(Vec2::new(homing.x, homing.y.copysign(heading.perp_dot(wanted))))
        };
        (self.flight.heading_x, self.flight.heading_y) = homed.rotate(turning).normalize().into();
    }

    /// Flies straight on for some ticks, and returns how far.
    fn coast(&mut self, ticks: u32, dt: f32) -> f32 {
        let (flight, count) = (&mut self.flight, ticks as f32);
        let (wanted, gain) = (flight.final_speed - flight.speed, flight.acceleration * dt);
        // Whole ticks of acceleration, then one that ends at the final speed, then the rest.
        let ramp =
            if wanted.abs() >= gain * count { count } else { (wanted.abs() / gain) as u32 as f32 };
        let mut speed = flight.speed + gain.copysign(wanted) * ramp;
        let mut run = (flight.speed + speed) * 0.5 * ramp;
        if ramp < count {
            run += (speed + flight.final_speed) * 0.5 + flight.final_speed * (count - ramp - 1.0);
            speed = flight.final_speed;
        }
        let run = min(run * dt, flight.range - flight.travelled);
        (flight.x, flight.y) = (flight.position() + flight.heading() * run).into();
        (flight.speed, flight.travelled) = (speed, flight.travelled + run);
        self.tick += ticks;
        run
    }

    /// Flies one tick. Returns whether it touched the circle, armed.
    fn step(&mut self, probe: &Probe, terrain: &Terrain, dt: f32, keeps_line: bool) -> bool {
        let (from, heading) = (self.flight.position(), self.flight.heading());
        let harmless = max(self.flight.arm_distance - self.flight.travelled, 0.0);
        let run = self.coast(1, dt);
        let free = self.meet_terrain(terrain, from, heading * run);
        let armed = run * free - harmless;

        let (mut centre, spread) =
            (probe.course.at(self.tick), self.spread_at(self.flight.travelled));
        let slack = if keeps_line {
            // A straight bullet strays to the side, and falls only a little short.
            centre -= heading.perp() * heading.perp_dot(centre - from).clamp(-spread, spread);
            self.flight.travelled * self.scatter * self.scatter * 0.5
        } else {
            spread
        };
        let start = from + heading * harmless;
        let path = Capsule { start, end: start + heading * armed, radius: self.flight.radius };
        if free < 1.0 {
            self.met_wall = true;
            match self.bounces.checked_sub(1) {
                Some(bounces) => self.bounces = bounces,
                None => self.flight.range = 0.0,
            }
        }
        // One that scatters may get round a wall that this one does not.
        let can_be_shielded = spread == 0.0 && !self.flight.is(BulletFlags::SNIPER);
        armed >= 0.0
            && path.distance(centre) <= probe.radius + slack
            && !(can_be_shielded
                && is_shielded(terrain, path.start, path.end, centre, probe.radius))
    }

    /// Turns it back from any wall on its last step, and returns the share that was free.
    fn meet_terrain(&mut self, terrain: &Terrain, from: Vec2, step: Vec2) -> f32 {
        let flight = &mut self.flight;
        if flight.travelled < flight.clear_until {
            return 1.0;
        }
        let solid = !flight.is(BulletFlags::SNIPER);
        match solid.then(|| terrain.sweep(from, step, BULLET_CORE, Mover::Shot)).flatten() {
            Some(wall) => {
                (flight.x, flight.y) = (from + step * wall.fraction).into();
                (flight.heading_x, flight.heading_y) = flight.heading().reflect(wall.normal).into();
                min(wall.fraction, 1.0 - f32::EPSILON)
            }
            None => {
                let curves = flight.turn_rate != 0.0 || flight.homing_rate != 0.0;
                flight.clear_until = flight.travelled + clear_run(flight, curves, terrain);
                1.0
            }
        }
    }
}
