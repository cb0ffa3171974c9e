//! A thick segment, which is all that terrain is made of, and exact sweeps against it.

use glam::{DVec2, Vec2};

use crate::base::math::nearest_on_segment;

/// The points within `radius` of a segment. With `start == end` it is a circle.
#[derive(Clone, Copy, Debug)]
pub struct Capsule {
    pub start: Vec2,
    pub end: Vec2,
    pub radius: f32,
}

/// Where a moving circle first touches something.
#[derive(Clone, Copy, Debug)]
pub struct Impact {
    /// The share of the move that was free, 0 to 1.
    pub fraction: f32,
    /// A unit vector out of the surface.
    pub normal: Vec2,
}

/// Keeps a ray from slipping through the corner that two edges share.
const SKIN: f64 = 1e-6;

impl Capsule {
    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self { start: centre, end: centre, radius }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::between(self.start, self.end).grown(self.radius)
    }

    /// The offset of `point` from the nearest point of the segment.
    #[inline]
    pub fn offset(&self, point: Vec2) -> Vec2 {
        point - nearest_on_segment(self.start, self.end, point)
    }

    /// The distance from the surface to `point`; negative inside.
    #[inline]
    pub fn distance(&self, point: Vec2) -> f32 {
        self.offset(point).length() - self.radius
    }

    /// Moves a circle by `step`. One that overlaps already is stopped only if it goes deeper.
    pub fn sweep(&self, from: Vec2, step: Vec2, radius: f32) -> Option<Impact> {
        let reach = f64::from(self.radius) + f64::from(radius) + SKIN;
        let from = from.as_dvec2() - self.start.as_dvec2();
        let along = self.end.as_dvec2() - self.start.as_dvec2();
        let step = step.as_dvec2();
        let length = along.length();
        let mut corner = DVec2::ZERO;
        if length > 0.0 {
            let axis = along / length;
            let side = if axis.perp_dot(from) < 0.0 { -axis.perp() } else { axis.perp() };
            let (gap, closing) = (from.dot(side) - reach, -step.dot(side));
            if gap > 0.0 && gap > closing {
                return None;
            }
            // Where it enters the band round the line decides between the flat side and an end.
            let fraction = if gap > 0.0 { gap / closing } else { 0.0 };
            let entry = (from + step * fraction).dot(axis);
            if (0.0..=length).contains(&entry) {
                return (closing > 0.0).then(|| Impact::new(fraction, side));
            }
            if entry > length {
                corner = along;
            }
        }
        let from = from - corner;
        let (closing, gap) = (-from.dot(step), from.length_squared() - reach * reach);
        let across = from.perp_dot(step);
        let discriminant = reach * reach * step.length_squared() - across * across;
        if closing <= 0.0 || discriminant < 0.0 {
            return None;
        }
        let fraction = if gap > 0.0 { gap / (closing + discriminant.sqrt()) } else { 0.0 };
        let normal = (from + step * fraction).normalize_or(-step.normalize());
        (fraction <= 1.0).then(|| Impact::new(fraction, normal))
    }

    /// The share of `step` after which a circle overlaps; 0 if it does from the start.
    pub fn first_overlap(&self, from: Vec2, step: Vec2, radius: f32) -> Option<f32> {
        if self.distance(from) <= radius {
            return Some(0.0);
        }
        self.sweep(from, step, radius).map(|impact| impact.fraction)
    }
}

impl Impact {
    fn new(fraction: f64, normal: DVec2) -> Self {
        Self { fraction: fraction as f32, normal: normal.as_vec2() }
    }
}

/// A box along the axes.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Bounds {
    pub low: Vec2,
    pub high: Vec2,
}

impl Bounds {
    #[inline]
    pub fn between(a: Vec2, b: Vec2) -> Self {
        Self { low: a.min(b), high: a.max(b) }
    }

    #[inline]
    pub fn around(centre: Vec2, reach: f32) -> Self {
        Self { low: centre - reach, high: centre + reach }
    }

    #[inline]
    pub fn grown(self, margin: f32) -> Self {
        Self { low: self.low - margin, high: self.high + margin }
    }

    pub fn union(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        (self.low.cmple(other.high) & other.low.cmple(self.high)).all()
    }
}
