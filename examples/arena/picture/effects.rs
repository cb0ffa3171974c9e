//! What events and hits leave on the screen for a moment.

use enemy_ai::{EventKind, ForecastKind, Vec2};

use super::canvas::{Canvas, LETTER_WIDTH, Pen};
use super::theme::{DANGER, FLOOR, SHIP, TEXT, TRACKING, WHITE};
use crate::library::{DT, Frame};

/// Hits this many seconds apart add up in one number.
const COMBO_TIME: f32 = 0.25;

#[derive(Clone, Copy)]
enum Look {
    Blast { radius: f32 },
    Tracer { end: Vec2 },
    Shell { end: Vec2 },
    ShipShot { end: Vec2 },
    Death,
    Hit { damage: f32 },
}

struct Effect {
    look: Look,
    position: Vec2,
    age: f32,
    life: f32,
}

#[derive(Default)]
pub struct Effects(Vec<Effect>);

impl Effects {
    /// Takes in one tick.
    pub fn watch(&mut self, frame: &Frame, ship: Vec2, shot_at: Option<Vec2>) {
        self.0.iter_mut().for_each(|effect| effect.age += DT);
        self.0.retain(|effect| effect.age < effect.life);
        for event in frame.events {
            let (end, value) = (event.end, event.value);
            // A shockwave's blast would cover its safe middle, and its forecast shows the wave.
            let is_wave = || {
                let mut own = frame.forecasts.iter().filter(|shown| shown.source == event.enemy);
                own.any(|shown| shown.kind == ForecastKind::RING && shown.start == event.position)
            };
            let (look, life) = match event.kind {
                EventKind::BLAST if !is_wave() => (Look::Blast { radius: value }, 0.3),
                EventKind::TRACER => (Look::Tracer { end }, 0.12),
                EventKind::FIRED if value > 0.0 => (Look::Shell { end }, value),
                EventKind::DIED => (Look::Death, 0.3),
                _ => continue,
            };
            self.add(look, event.position, life);
        }
        if let Some(end) = shot_at {
            self.add(Look::ShipShot { end }, ship, 0.1);
        }
        frame.hits.iter().for_each(|hit| self.add_hit(hit.position, hit.damage));
    }

    fn add(&mut self, look: Look, position: Vec2, life: f32) {
        self.0.push(Effect { look, position, age: 0.0, life });
    }

    fn add_hit(&mut self, position: Vec2, more: f32) {
        for effect in self.0.iter_mut().rev().take_while(|effect| effect.age < COMBO_TIME) {
            if let Look::Hit { damage } = &mut effect.look {
                *damage += more;
                return;
            }
        }
        self.add(Look::Hit { damage: more }, position, 0.6);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.0.iter().for_each(|effect| effect.draw(canvas));
    }
}

impl Effect {
    fn draw(&self, canvas: &mut Canvas) {
        let (position, done) = (self.position, self.age / self.life);
        let left = 1.0 - done;
        match self.look {
            Look::Blast { radius } => {
                canvas.disc(position, radius, DANGER.faded(0.7 * left));
                canvas.ring(position, radius * done.sqrt(), Pen::Solid(3.0), WHITE.faded(left));
            }
            Look::Tracer { end } => canvas.line(&[position, end], Pen::Solid(2.0), WHITE),
            Look::ShipShot { end } => canvas.line(&[position, end], Pen::Solid(1.5), SHIP),
            Look::Shell { end } => {
                let height = 40.0 + 0.3 * position.distance(end);
                let at = |t: f32| position.lerp(end, t) - Vec2::Y * height * 4.0 * t * (1.0 - t);
                let trail = [0.15, 0.1, 0.05, 0.0].map(|back| at((done - back).max(0.0)));
                canvas.line(&trail, Pen::Solid(1.5), DANGER.faded(0.6));
                canvas.disc(at(done), 4.5, DANGER);
                canvas.disc(at(done), 2.5, TRACKING);
            }
            Look::Death => {
                for way in (0..6).map(|spark| Vec2::from_angle(spark as f32 * 1.05)) {
                    let spark = [6.0 + 14.0 * done, 12.0 + 10.0 * done].map(|r| position + way * r);
                    canvas.line(&spark, Pen::Solid(1.5), TEXT.faded(left));
                }
            }
            Look::Hit { damage } => {
                let flash = WHITE.faded(1.0 - 2.5 * done);
                canvas.ring(position, 14.0 + 30.0 * done, Pen::Solid(2.0), flash);
                let label = format!("-{damage:.0}");
                let size = Vec2::new(label.len() as f32 * LETTER_WIDTH + 2.0, 14.0);
                let corner =
                    canvas.to_picture(position) - Vec2::new(size.x * 0.5, 34.0 + 20.0 * done);
                canvas.block(corner, size, FLOOR);
                canvas.text(corner + 2.0, &label, WHITE);
            }
        }
    }
}
