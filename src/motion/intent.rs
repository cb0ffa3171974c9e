//! How an enemy wants to move. An intent is a few numbers in the columns, and stays in force
//! until it is replaced, so that one kernel can move everybody while behaviors sleep.
//!
//! The heading is `toward * clamp((distance - goal_a) * goal_b, -1, 1) + sideways * tangent`.
//! For a point or a cruise, `goal_a` and `goal_b` are that point or velocity instead.

use glam::Vec2;

use crate::base::time::Clock;
use crate::enemies::columns::{BodyMut, mode};

/// What to head for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Goal {
    /// The hunted ship, wherever it goes.
    Ship,
    /// A fixed point, in pixels.
    Point(Vec2),
}

/// A way of moving. Strengths are shares of the enemy's speed; a negative one moves away.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Steering {
    /// Blends its velocity toward the goal.
    Seek {
        /// Where to.
        goal: Goal,
        /// How fast.
        strength: f32,
    },
    /// Turns toward the goal at a limited rate, and always moves along its facing.
    Car {
        /// Where to.
        goal: Goal,
        /// How fast.
        strength: f32,
    },
    /// Drives round the ship like a car.
    Circle {
        /// The distance to keep, in pixels.
        orbit: f32,
        /// This many pixels off the orbit, the pull back is at its strongest.
        band: f32,
        /// The sideways pull against that strongest pull; its sign picks the way round.
        tangent: f32,
    },
    /// Swims round the ship under forces and drag.
    Swim {
        /// The distance to keep, in pixels.
        orbit: f32,
        /// The strongest acceleration toward the orbit, in speeds per second.
        radial: f32,
        /// The sideways acceleration likewise; its sign picks the way round.
        tangent: f32,
        /// The share of its velocity that is left after 1/60 s.
        drag: f32,
        /// Its top speed, as a multiple of its speed.
        cap: f32,
    },
    /// Coasts, keeping this share of its velocity after a second.
    Friction(f32),
    /// Moves at exactly this velocity, in pixels per second.
    Cruise(Vec2),
}

/// A way of turning. Car steering ignores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Facing {
    /// Toward where it is going.
    Travel,
    /// Toward the ship, on a spring.
    Ship,
    /// As it is.
    Locked,
}

impl Steering {
    /// Stands still.
    pub const HALT: Self = Self::Cruise(Vec2::ZERO);

    /// Seeks the ship.
    pub const fn seek(strength: f32) -> Self {
        Self::Seek { goal: Goal::Ship, strength }
    }

    /// Drives at the ship.
    pub const fn car(strength: f32) -> Self {
        Self::Car { goal: Goal::Ship, strength }
    }
}

/// A number that is safe for the kernel, whatever a behavior passed.
#[inline(always)]
fn tamed(value: f32, low: f32, high: f32) -> f32 {
    let value = if value.is_nan() { 0.0 } else { value };
    crate::base::math::flush(value).clamp(low, high)
}

const STRONGEST: f32 = 100.0;
const FURTHEST: f32 = crate::base::units::LONGEST_LENGTH;

impl BodyMut<'_> {
    #[inline(always)]
    pub fn steer(&mut self, steering: Steering, facing: Facing, clock: &Clock) {
        (*self.effort, *self.tangent, *self.drag, *self.speed_cap) = (0.0, 0.0, 0.0, 0.0);
        let moving = match steering {
            Steering::Seek { goal, strength } => mode::SEEK | self.head_for(goal, strength),
            Steering::Car { goal, strength } => mode::CAR | self.head_for(goal, strength),
            Steering::Circle { orbit, band, tangent } => {
                self.keep_orbit(orbit, band, 1.0, tangent);
                mode::CAR
            }
            Steering::Swim { orbit, radial, tangent, drag, cap } => {
                let radial = tamed(radial, 0.01, STRONGEST);
                self.keep_orbit(orbit, orbit, radial, tangent / radial);
                *self.drag = clock.per_step(tamed(drag, 0.0, 1.0));
                *self.speed_cap = tamed(cap, 0.0, STRONGEST);
                mode::SWIM
            }
            Steering::Friction(share) => {
                *self.drag = clock.friction(tamed(share, 1e-6, 1.0));
                0
            }
            Steering::Cruise(velocity) => {
                self.set_goal(velocity);
                mode::CRUISE
            }
        };
        let turning = match facing {
            _ if moving & mode::CAR != 0 => 0,
            Facing::Travel => 0,
            Facing::Ship => mode::FACE_SHIP,
            Facing::Locked => mode::FACE_LOCKED,
        };
        *self.mode = *self.mode & !mode::STEERING | moving | turning;
    }

    #[inline(always)]
    fn head_for(&mut self, goal: Goal, strength: f32) -> u32 {
        *self.effort = tamed(strength, -STRONGEST, STRONGEST);
        match goal {
            Goal::Ship => {
                self.set_goal(Vec2::new(-1.0, 1.0));
                0
            }
            Goal::Point(point) => {
                self.set_goal(point);
                mode::TO_POINT
            }
        }
    }

    #[inline(always)]
    fn keep_orbit(&mut self, orbit: f32, band: f32, effort: f32, tangent: f32) {
        self.set_goal(Vec2::new(orbit, 1.0 / tamed(band, 1.0, FURTHEST)));
        *self.effort = effort;
        *self.tangent = tamed(tangent, -1e4, 1e4);
    }

    #[inline(always)]
    fn set_goal(&mut self, goal: Vec2) {
        *self.goal_a = tamed(goal.x, -FURTHEST, FURTHEST);
        *self.goal_b = tamed(goal.y, -FURTHEST, FURTHEST);
    }
}
