//! One connected shape of terrain: a circle, a thick line or a polygon.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::base::error::{Result, error};
use crate::base::math::direction_or;
use crate::space::capsule::{Bounds, Capsule};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outline {
    /// Never empty. A polygon's run anticlockwise when y is up.
    pub points: Vec<Vec2>,
    /// How far the shape reaches round its points and the lines between them.
    pub radius: f32,
    /// Whether it is a filled polygon.
    pub closed: bool,
}

impl Outline {
    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self { points: vec![centre], radius, closed: false }
    }

    /// A filled polygon of either winding.
    pub fn polygon(mut points: Vec<Vec2>) -> Result<Self> {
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
        Ok(Self { points, radius: 0.0, closed: true })
    }

    /// Its surface.
    pub fn capsules(&self) -> impl Iterator<Item = Capsule> {
        let count = self.points.len();
        let edges = if self.closed || count == 1 { count } else { count - 1 };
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
        let crossings = self.capsules().filter(|&Capsule { start, end, .. }| {
            (start.y > point.y) != (end.y > point.y)
                && ((end - start).perp_dot(point - start) > 0.0) == (end.y > start.y)
        });
        crossings.count() % 2 == 1
    }

    /// Where a body inside a polygon would just touch its nearest edge from outside.
    pub(super) fn nearest_exit(&self, centre: Vec2, radius: f32) -> Vec2 {
        let edges = self.capsules().map(|edge| (edge, edge.offset(centre)));
        let (edge, offset) = edges
            .min_by(|(_, a), (_, b)| a.length_squared().total_cmp(&b.length_squared()))
            .expect("an outline has a point");
        let outward = direction_or((edge.start - edge.end).perp(), Vec2::X);
        centre - offset + direction_or(-offset, outward) * radius
    }
}
