//! The areas that forecasts and queries cover.

use glam::Vec2;

use super::capsule::Bounds;
use crate::base::math::{direction_or, max, nearest_on_segment, unit};
use crate::base::records::{Forecast, ForecastKind};
use crate::base::simd::*;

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

    #[inline]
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
    #[inline(always)]
    pub fn distance(&self, point: Vec2) -> f32 {
        match *self {
            Self::Rounded { centre, axis, half_size, radius } => {
                let offset = point - centre;
                let local = Vec2::new(axis.dot(offset), axis.perp_dot(offset)).abs();
                (local - half_size).max(Vec2::ZERO).length() - radius
            }
            Self::Sector { apex, axis, edge, inner, outer } => {
                distance_from_sector(point - apex, axis, edge, inner, outer)
            }
        }
    }

    #[inline(always)]
    pub fn overlaps(&self, centre: Vec2, radius: f32) -> bool {
        self.distance(centre) <= radius
    }

    pub fn bounds(&self) -> Bounds {
        let hull = self.hull();
        Bounds { low: hull.centre - hull.extent(), high: hull.centre + hull.extent() }
    }

    #[inline]
    pub fn hull(&self) -> Hull {
        match *self {
            Self::Rounded { centre, axis, half_size, radius } => {
                Hull { centre, axis, half_size, radius, hole: 0.0 }
            }
            Self::Sector { apex, axis, edge, outer, .. } if edge.x > 0.0 => {
                let half_size = Vec2::new(0.5, edge.y) * outer;
                Hull { centre: apex + axis * half_size.x, axis, half_size, radius: 0.0, hole: 0.0 }
            }
            Self::Sector { apex, inner, outer, .. } => Hull {
                centre: apex,
                axis: Vec2::X,
                half_size: Vec2::ZERO,
                radius: outer,
                hole: inner,
            },
        }
    }
}

fn distance_from_sector(offset: Vec2, axis: Vec2, edge: Vec2, inner: f32, outer: f32) -> f32 {
    let local = Vec2::new(axis.dot(offset), axis.perp_dot(offset).abs());
    let length = local.length();
    if local.x >= edge.x * length {
        max(inner - length, length - outer)
    } else {
        local.distance(nearest_on_segment(edge * inner, edge * outer, local))
    }
}

/// One form that encloses any area closely, for kernels: the points from `hole` to `radius` away
/// from a rectangle.
#[derive(Clone, Copy)]
pub struct Hull {
    pub centre: Vec2,
    pub axis: Vec2,
    pub half_size: Vec2,
    pub radius: f32,
    pub hole: f32,
}

impl Hull {
    /// How far it reaches from its centre along x and y.
    #[inline(always)]
    pub fn extent(&self) -> Vec2 {
        self.axis.abs() * self.half_size.x + self.axis.perp().abs() * self.half_size.y + self.radius
    }

    /// The circles that overlap it.
    #[inline(always)]
    pub fn meets<S: Simd>(&self, centre: Vectors<S>, radius: Floats<S>) -> Mask<S> {
        let offset = centre - Vectors::splat(radius.simd, self.centre);
        let axis = Vectors::splat(radius.simd, self.axis);
        let gap = Vectors {
            x: (axis.dot(offset).abs() - self.half_size.x).at_least(0.0),
            y: (axis.perp().dot(offset).abs() - self.half_size.y).at_least(0.0),
        };
        let (least, most) = ((-radius + self.hole).at_least(0.0), radius + self.radius);
        gap.length_squared().simd_le(most * most) & gap.length_squared().simd_ge(least * least)
    }
}
