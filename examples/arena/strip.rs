//! A comic strip per type: three moments of its first attack on a ship that stands still.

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

/// Picks a moment early in the warning, one late in it, and the hit; and a view that holds them.
fn rehearse(options: &Options, name: &str) -> Result<Script> {
    let (mut early, mut late, mut hit) = (None, None, None);
    let (mut low, mut high) = (Vec2::ZERO, Vec2::ZERO);
    duel(options, name, |frame, _| {
        let progress = frame.forecasts.first().map_or(0.0, |forecast| forecast.progress);
        early = early.or((progress >= 0.12).then_some(frame.tick));
        late = late.or((progress >= 0.85).then_some(frame.tick));
        hit = hit.or(frame.hits.first().map(|hit| hit.tick));
        let bodies = frame.enemies.iter().map(|enemy| (enemy.position, enemy.radius));
        // An enemy's way to its first attack is left out, if it has attacks.
        let shown = bodies.filter(|_| !frame.forecasts.is_empty());
        for (centre, reach) in shown.chain(frame.forecasts.iter().flat_map(extent)) {
            (low, high) = (low.min(centre - reach), high.max(centre + reach));
        }
        hit.is_none()
    })?;
    let hit = hit.ok_or_else(|| format!("{name} did not hit a still ship in a minute"))?;
    if early.is_none() {
        (low, high) = (START, -START * 0.3);
    }
    let ticks = [early.unwrap_or(hit / 4 + 1), late.unwrap_or(hit * 2 / 3 + 1), hit + AFTERMATH];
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
