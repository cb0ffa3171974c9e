//! A player that sees nothing but the threat query: it asks what each way to walk would bring.

use std::f32::consts::TAU;

use enemy_ai::{Ship, Threat, ThreatFlags, ThreatQuery, Vec2};

/// Pixels per second.
pub const SPEED: f32 = 150.0;

const BEARINGS: u8 = 16;
/// Seconds: long enough to walk out of any built-in forecast.
const HORIZON: f32 = 1.5;
/// Pixels that it likes to keep between itself and harm.
const MARGIN: f32 = 5.0;
/// Seconds for which a way must stay open.
const STRIDE: f32 = 0.25;

/// The velocity to take for the next frame: `wish` if that is safe, or else the safest.
///
/// `is_open` says whether it may walk to a point. `query` is the threat query.
pub fn choose_velocity(
    ship: &Ship,
    wish: Vec2,
    is_open: impl Fn(Vec2) -> bool,
    mut query: impl FnMut(&ThreatQuery, &mut [Threat]) -> usize,
) -> Vec2 {
    let mut danger = |velocity: Vec2, margin: f32| {
        let mut threats = [Threat::default(); 32];
        let circle = ThreatQuery::new(ship.position, ship.radius + margin, HORIZON);
        let count = query(&ThreatQuery { velocity, ..circle }, &mut threats);
        threats.iter().take(count).map(urgency).sum::<f32>()
    };
    let stays_open = |velocity: Vec2, seconds: f32| is_open(ship.position + velocity * seconds);
    if stays_open(wish, STRIDE) && danger(wish, MARGIN) == 0.0 {
        return wish;
    }
    let bearings = (0..BEARINGS)
        .map(|bearing| Vec2::from_angle(f32::from(bearing) * TAU / f32::from(BEARINGS)) * SPEED);
    let ways = bearings.filter(|&velocity| stays_open(velocity, STRIDE)).chain([Vec2::ZERO]);
    let costs = ways.map(|velocity| {
        let harm = danger(velocity, MARGIN) + 2.0 * danger(velocity, 0.0);
        let dead_end = if stays_open(velocity, 3.0 * STRIDE) { 0.0 } else { 0.5 };
        // Among safe ways it keeps its course, or it would dither between two.
        let bother = (velocity.distance(wish) + 2.0 * velocity.distance(ship.velocity)) / SPEED;
        (harm + dead_end + 0.01 * bother, velocity)
    });
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(Vec2::ZERO, |(_, velocity)| velocity)
}

/// Later threats leave time to find another way, and those that track follow every way alike.
fn urgency(threat: &Threat) -> f32 {
    let weight = if threat.flags.contains(ThreatFlags::TRACKING) { 0.5 } else { 1.0 };
    weight * (1.0 + threat.until - threat.time) / (threat.time + 0.1)
}
