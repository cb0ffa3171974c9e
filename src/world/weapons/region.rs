//! The host's shapes, checked and in pixels.

use glam::Vec2;

use crate::base::error::{Result, error};
use crate::base::math::{direction_or, max, min};
use crate::base::records::{Shape, ShapeKind};
use crate::base::units::{self, LONGEST_LENGTH, Units};
use crate::space::shape::Area;

/// A checked shape, in pixels.
#[derive(Clone, Copy)]
pub struct Region {
    pub kind: ShapeKind,
    pub area: Area,
    pub start: Vec2,
    pub end: Vec2,
    radius: f32,
}

impl Region {
    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self {
            kind: ShapeKind::CIRCLE,
            area: Area::circle(centre, radius),
            start: centre,
            end: centre,
            radius,
        }
    }

    #[inline]
    pub fn sweep(start: Vec2, end: Vec2, radius: f32) -> Self {
        Self {
            kind: ShapeKind::SWEEP,
            area: Area::rounded(start, end, 0.0, radius),
            start,
            end,
            radius,
        }
    }

    pub fn of(shape: &Shape, units: Units) -> Result<Self> {
        Self::checked(shape, units).map_err(|error| error.in_struct("shape"))
    }

    fn checked(shape: &Shape, units: Units) -> Result<Self> {
        units::reserved(&shape.reserved)?;
        let (start, end) = (units.vector("start", shape.start)?, units.vector("end", shape.end)?);
        let (radius, half_width) =
            (units.length("radius", shape.radius)?, units.length("half_width", shape.half_width)?);
        let inner = units.length("inner_radius", shape.inner_radius)?;
        let half_angle =
            units::in_range("half_angle", shape.half_angle, 0.0, std::f32::consts::PI)?;
        let area = match shape.kind {
            ShapeKind::CIRCLE => Area::circle(start, radius),
            ShapeKind::BOX => Area::rounded(start, end, half_width, radius),
            ShapeKind::SWEEP => return Ok(Self::sweep(start, end, radius)),
            ShapeKind::CONE if start == end => {
                return Err(error!(
                    Invalid,
                    "end is the same as start, so the cone has no direction"
                ));
            }
            ShapeKind::CONE => {
                Area::cone(start, direction_or(end - start, Vec2::X), half_angle, radius)
            }
            ShapeKind::RING if inner > radius => {
                return Err(error!(Invalid, "inner_radius is greater than radius"));
            }
            ShapeKind::RING => Area::ring(start, inner, radius),
            ShapeKind::EVERYWHERE => Area::circle(Vec2::ZERO, 4.0 * LONGEST_LENGTH),
            ShapeKind(unknown) => {
                return Err(error!(Invalid, "kind is {unknown}, which is not a kind of shape"));
            }
        };
        Ok(Self { kind: shape.kind, area, start, end, radius })
    }

    /// What results are sorted by: to the centre, or how far a sweep goes before it touches.
    #[inline]
    pub fn distance_to(&self, centre: Vec2, radius: f32) -> f32 {
        if self.kind != ShapeKind::SWEEP {
            return self.start.distance(centre);
        }
        // In f64, since a graze takes the root of a small difference.
        let (step, offset) = (
            self.end.as_dvec2() - self.start.as_dvec2(),
            centre.as_dvec2() - self.start.as_dvec2(),
        );
        let (reach, across) = (f64::from(self.radius + radius), step.perp_dot(offset));
        let half_chord = reach * reach * step.length_squared() - across * across;
        let entry = step.dot(offset) - if half_chord > 0.0 { half_chord.sqrt() } else { 0.0 };
        let length = step.length();
        min(max((entry / (length + 1e-30)) as f32, 0.0), length as f32)
    }

    /// The way that it pushes a body at `centre`.
    #[inline]
    pub fn push_at(&self, centre: Vec2, fallback: Vec2) -> Vec2 {
        let is_long = matches!(self.kind, ShapeKind::BOX | ShapeKind::SWEEP);
        let along = if is_long { self.end - self.start } else { Vec2::ZERO };
        direction_or(if along == Vec2::ZERO { centre - self.start } else { along }, fallback)
    }
}
