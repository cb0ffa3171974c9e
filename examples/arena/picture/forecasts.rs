//! Warnings. The outline is where it will hurt, and the fill is how soon.
//!
//! No state rests on colour alone: tracking is dashed, locked is solid, and active is thick and full.

use std::f32::consts::FRAC_PI_2;

use enemy_ai::{Forecast, ForecastFlags, ForecastKind, Vec2};

use super::canvas::{Canvas, Pen, arc, circle};
use super::theme::{DANGER, Ink, TRACKING, WHITE};

/// Draws a forecast. With many of them, a `strength` under 1 keeps their fills from hiding the floor.
pub fn draw(canvas: &mut Canvas, forecast: &Forecast, strength: f32) {
    let is = |flags| forecast.flags.intersects(flags);
    let is_active = is(ForecastFlags::ACTIVE);
    let (ink, pen) = if is(ForecastFlags::TRACKING | ForecastFlags::PREVIEW) {
        (TRACKING, Pen::Dashed(1.0))
    } else {
        (DANGER, Pen::Solid(1.0))
    };
    let (whole, wash) = (shape(forecast, 1.0), |opacity: f32| ink.faded(opacity * strength));
    // An arrow only shows the way: its bullets are what hurts.
    if is_active && forecast.kind != ForecastKind::SHOOTER_ARROW {
        canvas.fill(&whole, wash(0.4));
        canvas.outline(&whole, Pen::Solid(2.5), DANGER.toward(WHITE, 0.5).faded(strength));
        draw_blow(canvas, forecast);
    } else {
        canvas.fill(&whole, wash(0.06));
        canvas.fill(&shape(forecast, forecast.progress), wash(if is_active { 0.08 } else { 0.2 }));
        canvas.outline(&whole, pen, ink.faded(strength.sqrt()));
    }
    match forecast.kind {
        ForecastKind::SHOOTER_ARROW | ForecastKind::CHARGER_BAR => {
            draw_chevron(canvas, forecast, ink.faded(strength.sqrt()));
        }
        ForecastKind::SNIPER_DOT => draw_sights(canvas, forecast, ink.faded(strength.sqrt())),
        _ => {}
    }
}

/// The loops round the part of a forecast that is filled at `share` of its warning.
fn shape(forecast: &Forecast, share: f32) -> Vec<Vec<Vec2>> {
    let &Forecast { start, end, half_width, radius, inner_radius, half_angle, .. } = forecast;
    match forecast.kind {
        ForecastKind::CONE => {
            let aim = (end - start).to_angle();
            let rim = arc(start, radius * share, aim - half_angle, aim + half_angle);
            vec![rim.chain([start]).collect()]
        }
        ForecastKind::RING => {
            let outer = inner_radius + (radius - inner_radius) * share;
            vec![circle(start, inner_radius), circle(start, outer)]
        }
        // What travels fills along its way; the rest swell from their middle.
        ForecastKind::SHOOTER_ARROW | ForecastKind::CHARGER_BAR => {
            vec![rounded(start, start.lerp(end, share.max(1e-3)), half_width, radius)]
        }
        _ => vec![rounded(start, end, half_width * share, radius * share)],
    }
}

/// The points at `radius` from the rectangle that runs from `start` to `end`.
fn rounded(start: Vec2, end: Vec2, half_width: f32, radius: f32) -> Vec<Vec2> {
    let along = (end - start).normalize_or(Vec2::X);
    let side = along.perp() * half_width;
    let corners = [end + side, start + side, start - side, end - side];
    let corner_arc = |(index, corner): (usize, Vec2)| {
        let from = along.to_angle() + index as f32 * FRAC_PI_2;
        arc(corner, radius, from, from + FRAC_PI_2)
    };
    corners.into_iter().enumerate().flat_map(corner_arc).collect()
}

/// The part of an active area that hurts at this moment.
fn draw_blow(canvas: &mut Canvas, forecast: &Forecast) {
    let &Forecast { start, end, radius, inner_radius, active_progress, .. } = forecast;
    match forecast.kind {
        ForecastKind::CONE => {
            let turn = Vec2::from_angle((2.0 * active_progress - 1.0) * forecast.half_angle);
            canvas.line(&[start, start + turn.rotate(end - start)], Pen::Solid(4.0), WHITE);
        }
        ForecastKind::RING => {
            let wave = inner_radius + (radius - inner_radius) * active_progress;
            canvas.ring(start, wave, Pen::Solid(4.0), WHITE);
        }
        ForecastKind::BEAM => {
            canvas.fill(&[rounded(start, end, forecast.half_width * 0.4, 0.0)], WHITE);
        }
        _ => {}
    }
}

fn draw_chevron(canvas: &mut Canvas, forecast: &Forecast, ink: Ink) {
    let size = (0.6 * (forecast.half_width + forecast.radius)).max(6.0);
    let along = (forecast.end - forecast.start).normalize_or_zero() * size;
    let (tip, back) = (forecast.end, forecast.end - along);
    canvas.line(&[back + along.perp(), tip, back - along.perp()], Pen::Solid(2.0), ink);
}

/// The ship hides a sniper's dot, so cross hairs close in on it, and a line shows where from.
fn draw_sights(canvas: &mut Canvas, forecast: &Forecast, ink: Ink) {
    let reach = forecast.radius + 5.0 + 22.0 * (1.0 - forecast.progress);
    canvas.line(&[forecast.origin, forecast.start], Pen::Dashed(1.0), ink.faded(0.6));
    for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let hair = [reach, reach + 7.0].map(|distance| forecast.start + way * distance);
        canvas.line(&hair, Pen::Solid(2.0), ink);
    }
}
