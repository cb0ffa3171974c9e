//! Draws frames. It reads only what any host gets from the library.

mod bodies;
mod canvas;
mod effects;
mod film;
mod font;
mod forecasts;
mod theme;

use enemy_ai::{Forecast, ForecastFlags, Ship, Vec2};

pub use self::canvas::Canvas;
use self::canvas::{LETTER_WIDTH, Pen, circle};
use self::effects::Effects;
pub use self::film::Film;
use crate::cast::Cast;
use crate::level::Level;
use crate::library::Frame;

/// The height of the captions under a fight, in the picture's pixels.
const CAPTION_HEIGHT: f32 = 26.0;
/// More forecasts than this are drawn fainter.
const CROWD_OF_FORECASTS: f32 = 40.0;
const HORDE: usize = 200;

pub struct Painter<'a> {
    pub effects: Effects,
    cast: &'a Cast,
    backdrop: Canvas,
    /// The way that the ship last moved.
    heading: Vec2,
}

impl<'a> Painter<'a> {
    /// For the whole of a level, with room for captions below it.
    pub fn new(cast: &'a Cast, level: &Level, width: u32) -> Self {
        let zoom = width as f32 / (2.0 * level.half_size.x);
        let height = 2.0 * level.half_size.y * zoom + CAPTION_HEIGHT;
        let mut canvas = Canvas::new(width, height as u32);
        canvas.look_at(Vec2::Y * CAPTION_HEIGHT * 0.5 / zoom, zoom);
        Self::on(cast, level, canvas)
    }

    /// For the part from `low` to `high`, with a margin.
    pub fn framing(
        cast: &'a Cast,
        level: &Level,
        mut canvas: Canvas,
        low: Vec2,
        high: Vec2,
    ) -> Self {
        let zoom = ((canvas.size() - 28.0) / (high - low)).min_element().min(1.8);
        canvas.look_at(low.midpoint(high) - Vec2::Y * 6.0 / zoom, zoom);
        Self::on(cast, level, canvas)
    }

    fn on(cast: &'a Cast, level: &Level, mut backdrop: Canvas) -> Self {
        draw_grid(&mut backdrop);
        for lane in &level.lanes {
            backdrop.line(lane, Pen::Dashed(1.0), theme::ROCK_EDGE);
        }
        let rocks = level.rocks.iter().map(|&(centre, radius)| circle(centre, radius));
        for outline in rocks.chain(level.walls.iter().cloned()) {
            backdrop.fill(&[&outline], theme::ROCK);
            backdrop.outline(&[&outline], Pen::Solid(2.0), theme::ROCK_EDGE);
        }
        Self { effects: Effects::default(), cast, backdrop, heading: Vec2::NEG_Y }
    }

    pub fn paint(&mut self, frame: &Frame, ship: &Ship) -> Canvas {
        self.paint_with_trail(frame, ship, &[])
    }

    pub fn paint_with_trail(&mut self, frame: &Frame, ship: &Ship, trail: &[Vec2]) -> Canvas {
        let mut canvas = self.backdrop.clone();
        canvas.line(trail, Pen::Solid(1.5), theme::ROCK_EDGE);
        let strength = (CROWD_OF_FORECASTS / frame.forecasts.len() as f32).clamp(0.1, 1.0);
        let warn = |canvas: &mut Canvas| {
            frame.forecasts.iter().for_each(|forecast| forecasts::draw(canvas, forecast, strength));
        };
        // Warnings lie on the floor, unless a horde would hide them there.
        let is_horde = frame.enemies.len() > HORDE;
        if !is_horde {
            warn(&mut canvas);
        }
        for enemy in frame.enemies {
            bodies::draw_enemy(&mut canvas, enemy, self.cast.role(enemy.type_id));
        }
        if is_horde {
            warn(&mut canvas);
        }
        frame.bullets.iter().for_each(|bullet| bodies::draw_bullet(&mut canvas, bullet));
        self.effects.draw(&mut canvas);
        self.heading = (self.heading + ship.velocity * 0.01).normalize_or(self.heading);
        bodies::draw_ship(&mut canvas, ship, self.heading);
        canvas
    }
}

/// A dot every 50 pixels of the world, or a multiple of that where they would crowd.
fn draw_grid(canvas: &mut Canvas) {
    let spacing = 50.0 * (0.5 / canvas.zoom).ceil();
    let first = (canvas.to_world(Vec2::ZERO) / spacing).ceil() * spacing;
    let counts = (canvas.size() / (spacing * canvas.zoom)).ceil();
    for row in 0..counts.y as u32 {
        for column in 0..counts.x as u32 {
            let dot = canvas.to_picture(first + Vec2::new(column as f32, row as f32) * spacing);
            canvas.block(dot - 1.0, Vec2::splat(2.0), theme::ROCK);
        }
    }
}

/// Adds a key to the warnings, and the score if there is room for it.
pub fn add_captions(canvas: &mut Canvas, score: &str) {
    let top = canvas.size().y - CAPTION_HEIGHT;
    canvas.block(Vec2::Y * top, canvas.size(), theme::GRID);
    let mut corner = Vec2::new(10.0, top + 8.0);
    for (label, flags) in [
        ("tracking", ForecastFlags::TRACKING),
        ("locked", ForecastFlags::empty()),
        ("active", ForecastFlags::ACTIVE),
    ] {
        let (start, radius) = (canvas.to_world(corner + Vec2::new(8.0, 5.0)), 8.0 / canvas.zoom);
        let sample =
            Forecast { start, end: start, radius, flags, progress: 0.6, ..Forecast::default() };
        forecasts::draw(canvas, &sample, 1.0);
        canvas.text(corner + Vec2::X * 23.0, label, theme::TEXT);
        corner.x += 38.0 + label.len() as f32 * LETTER_WIDTH;
    }
    let left = canvas.size().x - 8.0 - score.len() as f32 * LETTER_WIDTH;
    if left > corner.x {
        canvas.text(Vec2::new(left, corner.y), score, theme::TEXT);
    }
}
