//! Draws shapes that are given in the world's pixels. Line widths and text are in the picture's.

use enemy_ai::Vec2;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Rect, Stroke,
    StrokeDash, Transform,
};

use super::font;
use super::theme::{self, Ink};

/// The side of a letter's dot.
const DOT: f32 = 2.0;
pub const LETTER_WIDTH: f32 = 4.0 * DOT;

#[derive(Clone)]
pub struct Canvas {
    pub pixmap: Pixmap,
    /// Pixels of the picture per pixel of the world.
    pub zoom: f32,
    /// Where the world's origin is in the picture.
    origin: Vec2,
}

/// How a line is drawn.
#[derive(Clone, Copy)]
pub enum Pen {
    Solid(f32),
    Dashed(f32),
}

impl Canvas {
    pub fn new(width: u32, height: u32) -> Self {
        let pixmap = Pixmap::new(width, height).expect("the options limit the size");
        let mut canvas = Self { pixmap, zoom: 1.0, origin: Vec2::ZERO };
        canvas.block(Vec2::ZERO, canvas.size(), theme::FLOOR);
        canvas
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.pixmap.width() as f32, self.pixmap.height() as f32)
    }

    pub fn look_at(&mut self, centre: Vec2, zoom: f32) {
        (self.zoom, self.origin) = (zoom, self.size() * 0.5 - centre * zoom);
    }

    pub fn to_picture(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.zoom
    }

    pub fn to_world(&self, point: Vec2) -> Vec2 {
        (point - self.origin) / self.zoom
    }

    /// Fills loops of points. One inside another makes a hole.
    pub fn fill(&mut self, loops: &[impl AsRef<[Vec2]>], ink: Ink) {
        if let Some(path) = self.path(loops, true) {
            let (rule, transform) = (FillRule::EvenOdd, Transform::identity());
            // The edge of a faint wash hardly shows, and smoothing it swells a GIF.
            let paint = Paint { anti_alias: ink.opacity > 0.45, ..paint(ink) };
            self.pixmap.fill_path(&path, &paint, rule, transform, None);
        }
    }

    pub fn outline(&mut self, loops: &[impl AsRef<[Vec2]>], pen: Pen, ink: Ink) {
        self.stroke(self.path(loops, true), pen, ink);
    }

    pub fn line(&mut self, points: &[Vec2], pen: Pen, ink: Ink) {
        self.stroke(self.path(&[points], false), pen, ink);
    }

    /// It is never too small to see.
    pub fn disc(&mut self, centre: Vec2, radius: f32, ink: Ink) {
        self.fill(&[circle(centre, radius.max(1.0 / self.zoom))], ink);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, pen: Pen, ink: Ink) {
        self.outline(&[circle(centre, radius)], pen, ink);
    }

    /// A rectangle, in the picture's pixels.
    pub fn block(&mut self, corner: Vec2, size: Vec2, ink: Ink) {
        if let Some(rect) = Rect::from_xywh(corner.x.round(), corner.y.round(), size.x, size.y) {
            let paint = Paint { anti_alias: false, ..paint(ink) };
            self.pixmap.fill_rect(rect, &paint, Transform::identity(), None);
        }
    }

    pub fn text(&mut self, corner: Vec2, text: &str, ink: Ink) {
        for (index, letter) in (0..).zip(text.chars()) {
            for (column, row) in (0..15).map(|dot| (dot % 3, dot / 3)) {
                if font::has_dot(letter, column, row) {
                    let dot = Vec2::new((4 * index + column) as f32, row as f32);
                    self.block(corner.round() + dot * DOT, Vec2::splat(DOT), ink);
                }
            }
        }
    }

    pub fn paste(&mut self, other: &Self, x: u32, y: u32) {
        let (paint, transform) = (PixmapPaint::default(), Transform::identity());
        self.pixmap.draw_pixmap(x as i32, y as i32, other.pixmap.as_ref(), &paint, transform, None);
    }

    /// Adds a border and a caption.
    pub fn frame_as_panel(&mut self, caption: &str) {
        let size = self.size();
        self.block(size * Vec2::X - Vec2::X, Vec2::new(1.0, size.y), theme::ROCK_EDGE);
        self.block(size * Vec2::Y - Vec2::Y, Vec2::new(size.x, 1.0), theme::ROCK_EDGE);
        self.text(Vec2::splat(6.0), caption, theme::TEXT);
    }

    fn stroke(&mut self, path: Option<Path>, pen: Pen, ink: Ink) {
        let (width, dash) = match pen {
            Pen::Solid(width) => (width, None),
            Pen::Dashed(width) => (width, StrokeDash::new(vec![4.0, 5.0], 0.0)),
        };
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, dash, line_cap, line_join, ..Stroke::default() };
        if let Some(path) = path {
            self.pixmap.stroke_path(&path, &paint(ink), &stroke, Transform::identity(), None);
        }
    }

    fn path(&self, lines: &[impl AsRef<[Vec2]>], closed: bool) -> Option<Path> {
        let mut path = PathBuilder::new();
        for line in lines {
            let mut points = line.as_ref().iter().map(|&point| self.to_picture(point));
            let first = points.next()?;
            path.move_to(first.x, first.y);
            points.for_each(|point| path.line_to(point.x, point.y));
            if closed {
                path.close();
            }
        }
        path.finish()
    }
}

fn paint(Ink { rgb: [red, green, blue], opacity }: Ink) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0) as u8);
    paint
}

/// Points along a circle, from one angle to another.
pub fn arc(centre: Vec2, radius: f32, from: f32, to: f32) -> impl Iterator<Item = Vec2> {
    let steps = ((to - from).abs() * (radius + 4.0).sqrt()).ceil().max(1.0) as u32;
    let angle = move |step| from + (to - from) * step as f32 / steps as f32;
    (0..=steps).map(move |step| centre + Vec2::from_angle(angle(step)) * radius)
}

pub fn circle(centre: Vec2, radius: f32) -> Vec<Vec2> {
    arc(centre, radius, 0.0, std::f32::consts::TAU).collect()
}
