//! The areas that forecasts and queries cover.

use glam::Vec2;

use super::capsule::Bounds;
use crate::base::math::{direction_or, max, nearest_on_segment, unit};
use crate::base::records::{Forecast, ForecastKind};

#[derive(Clone, Copy, Debug)]
pub enum Area {
    /// The points within `radius` of a rectangle: also a circle, a capsule or a box.
    Rounded { centre: Vec2, axis: Vec2, half_size: Vec2, radius: f32 },
    /// The points from `inner` to `outer` of `apex` that lie within an angle of `axis`.
    /// `edge` is the cosine and sine of that angle.
    Sector { apex: Vec2, axis: Vec2, edge: Vec2, inner: f32, outer: f32 },
}

impl Area {
    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self::Rounded { centre, axis: Vec2::X, half_size: Vec2::ZERO, radius }
    }

    pub fn rounded(start: Vec2, end: Vec2, half_width: f32, radius: f32) -> Self {
        let half = (end - start) * 0.5;
        let half_size = Vec2::new(half.length(), half_width);
        Self::Rounded { centre: start + half, axis: direction_or(half, Vec2::X), half_size, radius }
    }

    pub fn cone(apex: Vec2, axis: Vec2, half_angle: f32, length: f32) -> Self {
        Self::Sector { apex, axis, edge: unit(half_angle), inner: 0.0, outer: length }
    }

    pub fn ring(centre: Vec2, inner: f32, outer: f32) -> Self {
        Self::Sector { apex: centre, axis: Vec2::X, edge: Vec2::NEG_X, inner, outer }
    }

    /// What a forecast covers. Hit tests use this, so they read the geometry that is drawn.
    pub fn of(forecast: &Forecast) -> Self {
        let &Forecast { start, end, radius, .. } = forecast;
        match forecast.kind {
            ForecastKind::CONE => {
                Self::cone(start, direction_or(end - start, Vec2::X), forecast.half_angle, radius)
            }
            ForecastKind::RING => Self::ring(start, forecast.inner_radius, radius),
            _ => Self::rounded(start, end, forecast.half_width, radius),
        }
    }

    /// The distance from the area to `point`; zero or less inside.
    #[inline]
    pub fn distance(&self, point: Vec2) -> f32 {
        match *self {
            Self::Rounded { centre, axis, half_size, radius } => {
                let offset = point - centre;
                let local = Vec2::new(axis.dot(offset), axis.perp_dot(offset)).abs();
                (local - half_size).max(Vec2::ZERO).length() - radius
            }
            Self::Sector { apex, axis, edge, inner, outer } => {
                let offset = point - apex;
                let local = Vec2::new(axis.dot(offset), axis.perp_dot(offset).abs());
                let length = local.length();
                if local.x >= edge.x * length {
                    max(inner - length, length - outer)
                } else {
                    local.distance(nearest_on_segment(edge * inner, edge * outer, local))
                }
            }
        }
    }

    #[inline]
    pub fn overlaps(&self, centre: Vec2, radius: f32) -> bool {
        self.distance(centre) <= radius
    }

    pub fn bounds(&self) -> Bounds {
        match *self {
            Self::Rounded { centre, axis, half_size, radius } => {
                let reach = axis.abs() * half_size.x + axis.perp().abs() * half_size.y + radius;
                Bounds { low: centre - reach, high: centre + reach }
            }
            Self::Sector { apex, outer, .. } => Bounds::around(apex, outer),
        }
    }
}
