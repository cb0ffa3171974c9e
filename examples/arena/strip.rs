//! A comic strip per type: three moments of its first attack that hits a ship that stands still.

use std::path::Path;

use enemy_ai::{Forecast, ForecastKind, Ship, Spawn, Vec2};

use crate::level::Level;
use crate::library::{DT, Frame, TICK_RATE};
use crate::options::{Options, is_png};
use crate::picture::{Canvas, Painter};
use crate::{Result, open_world};

const START: Vec2 = Vec2::new(-190.0, -30.0);
const RACE_LANE: [Vec2; 4] =
    [START, Vec2::new(-100.0, 35.0), Vec2::new(0.0, -10.0), Vec2::new(90.0, -10.0)];
const LONGEST_WAIT: u64 = 60 * TICK_RATE as u64;
/// A blast or a volley shows best this many ticks after its first hit.
const AFTERMATH: u64 = 3;

/// What a first run of the duel found.
struct Script {
    ticks: [u64; 3],
    low: Vec2,
    high: Vec2,
}

pub fn write(options: &Options) -> Result {
    let path = options.output.as_deref().unwrap_or(Path::new("strip.png"));
    if !is_png(path) {
        return Err("with --strip, --output must end in .png".into());
    }
    let (width, height) = (options.width / 3, options.width / 5);
    let mut page = Canvas::new(width * 3, height * options.strip.len() as u32);
    let (_, cast) = open_world(options)?;
    for (row, name) in (0..).zip(&options.strip) {
        let Script { ticks, low, high } = rehearse(options, name)?;
        let level = Level::default();
        let mut painter = Painter::framing(&cast, &level, Canvas::new(width, height), low, high);
        let mut trail = Vec::new();
        duel(options, name, |frame, ship| {
            painter.effects.watch(frame, ship.position, None);
            trail.extend(frame.enemies.iter().map(|enemy| enemy.position));
            for (column, _) in (0..).zip(ticks).filter(|&(_, tick)| tick == frame.tick) {
                let mut panel = painter.paint_with_trail(frame, ship, &trail);
                panel.frame_as_panel(&format!("{name}  {:.1} s", frame.tick as f32 * DT));
                page.paste(&panel, column * width, row * height);
            }
            frame.tick < ticks[2]
        })?;
    }
    page.pixmap.save_png(path).map_err(|e| format!("cannot write {}: {e}", path.display()))?;
    println!("Wrote {}", path.display());
    Ok(())
}

/// Picks a moment early in a warning, one late in it, and its hit; and a view that holds them.
fn rehearse(options: &Options, name: &str) -> Result<Script> {
    let (mut shown, mut hit) = (Vec::new(), None);
    let mut path = Vec::new();
    duel(options, name, |frame, _| {
        shown.extend(frame.forecasts.iter().map(|forecast| (frame.tick, *forecast)));
        path.extend(frame.enemies.iter().map(|enemy| (enemy.position, enemy.radius)));
        hit = frame.hits.first().copied();
        hit.is_none()
    })?;
    let hit = hit.ok_or_else(|| format!("{name} did not hit a still ship in a minute"))?;
    let moment = |progress: f32| {
        let mut own = shown.iter().filter(|(_, forecast)| forecast.id == hit.forecast);
        // A hit by contact has no forecast.
        let fallback = (hit.tick as f32 * progress * 0.8).ceil() as u64;
        own.find(|(_, forecast)| forecast.progress >= progress).map_or(fallback, |(tick, _)| *tick)
    };
    let ticks = [moment(0.12), moment(0.82), hit.tick + AFTERMATH];

    let forecasts = shown.iter().filter(|(tick, _)| ticks.contains(tick));
    let circles = forecasts.flat_map(|(_, forecast)| extent(forecast));
    let bodies = path.into_iter().skip(ticks[0] as usize - 1);
    let ship = Vec2::splat(options.ship_radius + 20.0);
    let (low, high) = circles.chain(bodies).fold((-ship, ship), |(low, high), (centre, reach)| {
        (low.min(centre - reach), high.max(centre + reach))
    });
    Ok(Script { ticks, low, high })
}

/// Two circles whose bounds hold a forecast.
fn extent(forecast: &Forecast) -> [(Vec2, f32); 2] {
    let reach = forecast.radius + forecast.half_width;
    let is_cone = forecast.kind == ForecastKind::CONE;
    [(forecast.start, reach), (forecast.end, if is_cone { 0.0 } else { reach })]
}

/// Plays one enemy against a still ship for as long as `watch` says.
fn duel(options: &Options, name: &str, mut watch: impl FnMut(&Frame, &Ship) -> bool) -> Result {
    let (mut library, _) = open_world(options)?;
    let (id, ship) = (library.find_type(name)?, Ship::new(Vec2::ZERO, options.ship_radius));
    let lane = library.add_lane(&RACE_LANE)?;
    library.spawn(&[Spawn { lane, ..Spawn::new(id, START) }])?;
    for _ in 0..LONGEST_WAIT {
        library.update(&ship)?;
        if !watch(&library.frame()?, &ship) {
            break;
        }
    }
    Ok(())
}
