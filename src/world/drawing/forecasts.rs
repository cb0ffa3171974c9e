//! What a forecast puts in its instance: the rectangle that just holds it, and its shape.

use std::mem::offset_of;

use super::style::Style;
use super::subjects::{Batch, Extras, Look, Placement, Subject, directions, whole};
use crate::base::records::{Forecast, ForecastKind};
use crate::base::simd::*;

/// Half the least width of a forecast's rectangle, so that a line with no width still shows.
const THINNEST_PIXELS: f32 = 0.5;

struct Rectangle<S: Simd> {
    centre: Vectors<S>,
    /// From the forecast's start to its end.
    span: Vectors<S>,
    /// Half its length and width.
    half: Vectors<S>,
}

#[inline(always)]
fn is<S: Simd>(batch: &Batch<S, Forecast>, kind: ForecastKind) -> Mask<S> {
    batch.words(offset_of!(Forecast, kind)).simd_eq(kind.0)
}

#[inline(always)]
fn rectangle<S: Simd>(batch: &Batch<S, Forecast>, style: &Style) -> Rectangle<S> {
    let [x, y, end_x, end_y] = batch.columns(Forecast::POINT);
    let [_, _, half_width, radius] = batch.columns(offset_of!(Forecast, origin));
    let (start, span) = (Vectors { x, y }, Vectors { x: end_x - x, y: end_y - y });
    let long = !(is(batch, ForecastKind::CONE) | is(batch, ForecastKind::RING));
    let (middle, thinnest) = ((span * 0.5).only(long), THINNEST_PIXELS * style.per_pixel);
    let half = Vectors {
        x: (middle.length() + radius).at_least(thinnest),
        y: (half_width.only(long) + radius).at_least(thinnest),
    };
    Rectangle { centre: start + middle, span, half }
}

impl Subject for Forecast {
    const ID: usize = offset_of!(Self, id);
    const TYPE: usize = offset_of!(Self, type_id);
    const POINT: usize = offset_of!(Self, start);

    #[inline(always)]
    fn place<S: Simd>(batch: &Batch<S, Self>, style: &Style) -> Placement<S> {
        let Rectangle { centre, span, half } = rectangle(batch, style);
        let axis = directions(span * (1.0 / style.per_pixel));
        Placement {
            centre,
            x_axis: axis * (half.x * 2.0),
            y_axis: axis.perp() * (half.y * 2.0),
            height: splat(batch.simd, 1.0),
        }
    }

    #[inline(always)]
    fn look<S: Simd>(batch: &Batch<S, Self>, _: Extras<S>, style: &Style) -> Look<S> {
        let Rectangle { half, .. } = rectangle(batch, style);
        let [_, kind, flags, _] = batch.columns(Self::TYPE);
        let [_, _, _, radius] = batch.columns(offset_of!(Self, origin));
        let [progress, _, inner_radius, half_angle] = batch.columns(offset_of!(Self, progress));
        let [_, _, _, active_progress] = batch.columns(offset_of!(Self, time_left));
        let corner = is(batch, ForecastKind::RING).select(inner_radius, radius) / half.y;
        Look::white([
            whole(kind.bitcast()) + whole(flags.bitcast()) * 16.0,
            progress + active_progress,
            half.y / half.x,
            is(batch, ForecastKind::CONE).select(half_angle, corner),
        ])
    }
}
