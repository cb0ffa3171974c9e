//! Steering, as a record that C can fill.

use bytemuck::{Pod, Zeroable};

use crate::base::error::error;
use crate::base::units;
use crate::behaviors::scene::PIXELS;
use crate::{Facing, Goal, Result, Steering, Vec2};

/// A way of moving: one of `AI_STEER_`.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct SteerKind(pub u32);

impl SteerKind {
    /// Blends its velocity toward the goal at `strength`, or away from it if that is negative.
    pub const SEEK: SteerKind = SteerKind(0);
    /// Turns toward the goal at a limited rate, and moves along its facing at `strength`.
    pub const CAR: SteerKind = SteerKind(1);
    /// Drives like a car, away from the goal.
    pub const AWAY: SteerKind = SteerKind(2);
    /// Drives round the ship at the distance `orbit`. `strength` is the sideways pull against the
    /// pull to that orbit, and its sign picks the way round.
    pub const CIRCLE: SteerKind = SteerKind(3);
    /// Coasts, keeping about the share `strength` of its velocity after a second.
    pub const FRICTION: SteerKind = SteerKind(4);
    /// Moves at exactly the velocity `vector`.
    pub const CRUISE: SteerKind = SteerKind(5);
}

/// What to head for: one of `AI_GOAL_`.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct GoalKind(pub u32);

impl GoalKind {
    /// The hunted ship, wherever it goes.
    pub const SHIP: GoalKind = GoalKind(0);
    /// The fixed point `vector`.
    pub const POINT: GoalKind = GoalKind(1);
}

/// A way of turning: one of `AI_FACE_`.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct FaceKind(pub u32);

impl FaceKind {
    /// Toward where it is going.
    pub const TRAVEL: FaceKind = FaceKind(0);
    /// Toward the ship, on a spring.
    pub const SHIP: FaceKind = FaceKind(1);
    /// As it is.
    pub const LOCKED: FaceKind = FaceKind(2);
}

/// How an enemy moves and turns, until it is steered again, stunned, resting or dumb.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct AiSteering {
    /// How it moves.
    pub kind: SteerKind,
    /// What seek, car and away are relative to.
    pub goal: GoalKind,
    /// How it turns. Car, away and circle ignore this.
    pub face: FaceKind,
    /// A share of its speed, from -100 to 100, unless the kind says otherwise. With 0 it stops.
    pub strength: f32,
    /// The goal's point in pixels, or a cruise's velocity in pixels per second.
    pub vector: Vec2,
    /// A circle's radius, in pixels.
    pub orbit: f32,
    /// Leave zero.
    pub reserved: [u32; 3],
}

impl AiSteering {
    /// Public for the Godot addon, whose scripts steer in the same terms.
    #[inline]
    pub fn checked(&self) -> Result<(Steering, Facing)> {
        let unknown = |name, value| Err(error!(Invalid, "{name} is {value}, which is not known"));
        units::reserved(&self.reserved)?;
        let strength = units::in_range("strength", self.strength, -100.0, 100.0)?;
        let vector = PIXELS.vector("vector", self.vector)?;
        let orbit = PIXELS.length("orbit", self.orbit)?;
        let goal = match self.goal {
            GoalKind::SHIP => Goal::Ship,
            GoalKind::POINT => Goal::Point(vector),
            GoalKind(other) => return unknown("goal", other),
        };
        let steering = match self.kind {
            SteerKind::SEEK => Steering::Seek { goal, strength },
            SteerKind::CAR => Steering::Car { goal, strength },
            SteerKind::AWAY => Steering::Car { goal, strength: -strength },
            SteerKind::CIRCLE => Steering::Circle { orbit, band: orbit / 2.0, tangent: strength },
            SteerKind::FRICTION => {
                Steering::Friction(units::in_range("strength", strength, 0.0, 1.0)?)
            }
            SteerKind::CRUISE => Steering::Cruise(vector),
            SteerKind(other) => return unknown("kind", other),
        };
        let facing = match self.face {
            FaceKind::TRAVEL => Facing::Travel,
            FaceKind::SHIP => Facing::Ship,
            FaceKind::LOCKED => Facing::Locked,
            FaceKind(other) => return unknown("face", other),
        };
        Ok((steering, facing))
    }
}
