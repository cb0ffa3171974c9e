//! Enemies, bullets and the ship.

use enemy_ai::{Bullet, BulletFlags, Enemy, EnemyFlags, Phase, Ship, Vec2};

use super::canvas::{Canvas, Pen, circle};
use super::theme::{BODIES, DANGER, FLOOR, Ink, SHIP, TRACKING, WHITE};
use crate::cast::Role;

/// A body whose radius is under this many of the picture's pixels is drawn as a dot.
const SMALLEST_FIGURE: f32 = 2.5;
/// Figures have corners and notches, so they reach this much past the body to look its size.
const OVERHANG: f32 = 1.5;

/// Half of a behavior's figure, which faces +x and has a radius of 1, and its colour.
fn costume(role: &Role) -> (&'static [[f32; 2]], Ink) {
    let [grey, green, violet, blue, teal, pink] = BODIES;
    match role.behavior.as_str() {
        "charger" => (&[[1.1, 0.0], [0.2, 0.9], [-0.8, 0.8], [-0.4, 0.0]], violet),
        "shooter" => (&[[1.2, 0.0], [0.3, 0.8], [-0.6, 0.3], [-1.3, 0.8], [-1.0, 0.0]], blue),
        "mortar" => (&[[0.9, 0.45], [0.0, 0.95], [-0.9, 0.45]], teal),
        "gunner" => (&[[1.7, 0.3], [0.8, 0.3], [0.8, 0.9], [-0.9, 0.9]], pink),
        "field" => {
            (&[[1.0, 0.4], [0.4, 0.4], [0.4, 1.0], [-0.4, 1.0], [-0.4, 0.4], [-1.0, 0.4]], teal)
        }
        "sniper" => (&[[2.2, 0.12], [0.6, 0.2], [-0.2, 1.0], [-1.0, 0.0]], pink),
        "racer" => (&[[1.6, 0.0], [-1.2, 0.8], [-0.6, 0.0]], green),
        "stationary" => (&[[1.3, 0.2], [0.75, 0.2], [0.75, 0.75], [-0.75, 0.75]], blue),
        "chaser" if role.has_attacks => {
            (&[[1.0, 0.55], [0.3, 0.9], [-0.5, 0.8], [-0.9, 0.3]], violet)
        }
        "chaser" => (&[], grey),
        _ => (&[], green),
    }
}

pub fn draw_enemy(canvas: &mut Canvas, enemy: &Enemy, role: &Role) {
    let (half_figure, own_ink) = costume(role);
    let paleness = if enemy.hurt_time < 0.08 { 0.5 } else { 0.0 };
    let is_dangerous = enemy.flags.contains(EnemyFlags::DANGEROUS);
    let ink = own_ink.toward(WHITE, if is_dangerous { 1.0 } else { paleness });
    let centre = enemy.position + enemy.facing.perp() * enemy.wiggle;
    if enemy.radius * canvas.zoom < SMALLEST_FIGURE {
        return canvas.disc(centre, enemy.radius, ink);
    }
    let stretch = Vec2::new(1.0 - 0.45 * enemy.squash, 1.0 + 0.6 * enemy.squash) * enemy.radius;
    let place = |point: Vec2| centre + enemy.facing.rotate(point * stretch);
    let figure: Vec<Vec2> = if half_figure.is_empty() {
        circle(Vec2::ZERO, enemy.radius).iter().map(|&point| place(point / enemy.radius)).collect()
    } else {
        let mirrored = half_figure.iter().rev().map(|&[x, y]| [x, -y]);
        let points = half_figure.iter().copied().chain(mirrored);
        points.map(|point| place(Vec2::from(point) * (1.0 + OVERHANG / enemy.radius))).collect()
    };
    canvas.fill(&[&figure], ink);
    if enemy.phase == Phase::WINDUP {
        canvas.outline(&[&figure], Pen::Solid(1.5), WHITE);
    }
    if enemy.radius * canvas.zoom > 2.0 * SMALLEST_FIGURE {
        canvas.disc(place(Vec2::new(0.35, 0.0)), enemy.radius * 0.22, FLOOR);
    }
    if enemy.hp < enemy.max_hp {
        let width = (2.0 * enemy.radius * canvas.zoom).max(12.0).round();
        let above = canvas.to_picture(enemy.position - Vec2::Y * (enemy.radius + OVERHANG));
        let (corner, share) = (above - Vec2::new(width * 0.5, 6.0), enemy.hp / enemy.max_hp);
        canvas.block(corner, Vec2::new(width, 2.0), own_ink.faded(0.3));
        canvas.block(corner, Vec2::new((width * share).ceil(), 2.0), own_ink);
    }
}

pub fn draw_bullet(canvas: &mut Canvas, bullet: &Bullet) {
    let opacity = if bullet.flags.contains(BulletFlags::ARMED) { 1.0 } else { 0.5 };
    let tail = [bullet.position - bullet.velocity * 0.04, bullet.position];
    canvas.line(&tail, Pen::Solid(bullet.radius * canvas.zoom), DANGER.faded(0.6 * opacity));
    canvas.disc(bullet.position, bullet.radius, TRACKING.toward(WHITE, 0.5).faded(opacity));
}

pub fn draw_ship(canvas: &mut Canvas, ship: &Ship, heading: Vec2) {
    // It must be found at a glance, however far out the view is.
    let radius = ship.radius.max(6.0 / canvas.zoom);
    let figure = [[1.0, 0.0], [-0.7, 0.7], [-0.35, 0.0], [-0.7, -0.7]]
        .map(|point| ship.position + heading.rotate(Vec2::from(point) * radius));
    canvas.disc(ship.position, radius, FLOOR.toward(SHIP, 0.25));
    canvas.ring(ship.position, radius, Pen::Solid(1.5), SHIP);
    canvas.fill(&[figure], WHITE);
}
