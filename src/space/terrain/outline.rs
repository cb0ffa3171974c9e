//! One connected shape of terrain: a circle, a thick line or a polygon.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::base::error::{Result, error};
use crate::base::math::direction_or;
use crate::space::capsule::{Bounds, Capsule};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    /// From the first point to the last; with one point, a circle.
    Line,
    /// The same, and back to the first.
    Loop,
    /// A loop with a solid inside.
    Polygon,
    /// Only that inside, for tiles, whose walls are lines of their own.
    Filling,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    /// Never empty. Those round an inside run anticlockwise when y is up.
    pub points: Vec<Vec2>,
    /// How far the shape reaches round its points and the lines between them.
    pub radius: f32,
    pub form: Form,
}

impl Outline {
    pub fn new(points: &[Vec2], radius: f32, form: Form) -> Result<Self> {
        let mut own = Vec::new();
        own.try_reserve_exact(points.len())?;
        own.extend_from_slice(points);
        Self::checked(own, radius, form)
    }

    pub fn checked(points: Vec<Vec2>, radius: f32, form: Form) -> Result<Self> {
        match form {
            _ if points.is_empty() => Err(error!(Invalid, "there are no points")),
            Form::Polygon => Self::polygon(points, radius),
            _ => Ok(Self { points, radius, form }),
        }
    }

    pub fn has_inside(&self) -> bool {
        matches!(self.form, Form::Polygon | Form::Filling)
    }

    /// A filled polygon of either winding.
    fn polygon(mut points: Vec<Vec2>, radius: f32) -> Result<Self> {
        if points.len() < 3 {
            return Err(error!(Invalid, "a polygon needs 3 points or more, not {}", points.len()));
        }
        let spoke = |point: Vec2| point.as_dvec2() - points[0].as_dvec2();
        let area: f64 = points.windows(2).map(|edge| spoke(edge[0]).perp_dot(spoke(edge[1]))).sum();
        if area.abs() < 1e-4 {
            return Err(error!(Invalid, "the polygon's points enclose no area"));
        }
        if area < 0.0 {
            points.reverse();
        }
        Ok(Self { points, radius, form: Form::Polygon })
    }

    /// Its surface.
    pub fn capsules(&self) -> impl Iterator<Item = Capsule> {
        self.edges().filter(|_| self.form != Form::Filling)
    }

    fn edges(&self) -> impl Iterator<Item = Capsule> {
        let count = self.points.len();
        let edges = if self.form != Form::Line || count == 1 { count } else { count - 1 };
        (0..edges).map(move |edge| Capsule {
            start: self.points[edge],
            end: self.points[if edge + 1 == count { 0 } else { edge + 1 }],
            radius: self.radius,
        })
    }

    pub fn bounds(&self) -> Bounds {
        let corners = self.points.iter().map(|&point| Bounds::around(point, self.radius));
        corners.reduce(Bounds::union).expect("an outline has a point")
    }

    /// Whether a polygon has `point` inside it, by the even-odd rule.
    pub(super) fn encloses(&self, point: Vec2) -> bool {
        let crossings = self.edges().filter(|edge| passes_right_of(edge, point));
        crossings.count() % 2 == 1
    }

    /// Where a body inside a polygon would just touch its nearest edge from outside.
    pub(super) fn nearest_exit(&self, centre: Vec2, radius: f32) -> Vec2 {
        let edges = self.edges().map(|edge| (edge, edge.offset(centre)));
        let (edge, offset) = edges
            .min_by(|(_, a), (_, b)| a.length_squared().total_cmp(&b.length_squared()))
            .expect("an outline has a point");
        let outward = direction_or((edge.start - edge.end).perp(), Vec2::X);
        centre - offset + direction_or(-offset, outward) * (radius + self.radius)
    }
}

/// Whether an edge crosses the ray from `point` toward +x. A corner on the ray counts for one edge.
pub(super) fn passes_right_of(&Capsule { start, end, .. }: &Capsule, point: Vec2) -> bool {
    (start.y > point.y) != (end.y > point.y)
        && ((end - start).perp_dot(point - start) > 0.0) == (end.y > start.y)
}
