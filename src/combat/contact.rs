//! Hits by a touching body: the only ones with no forecast.

use super::arena::Arena;
use super::outbox::Blow;
use crate::base::math::direction_or;
use crate::base::records::{EnemyFlags, ForecastId, HitKind, TypeId};
use crate::motion::Touch;

pub fn land_touches(arena: &mut Arena, touches: &[Touch], contact_damage: impl Fn(TypeId) -> f32) {
    for touch in touches {
        let (row, ship) = (touch.row as usize, touch.ship as usize);
        let body = arena.enemies.body(row);
        if body.is(EnemyFlags::STUNNED) {
            continue;
        }
        let blow = Blow {
            source: body.id(),
            forecast: ForecastId(0),
            type_id: body.kind(),
            kind: HitKind::CONTACT,
            damage: contact_damage(body.kind()) * arena.enemies.details[row].damage_scale,
            knockback: 0.0,
            shield_multiplier: 1.0,
            velocity_scale: 1.0,
            electric_time: 0.0,
            hit_freeze: 0.0,
        };
        // From where it came, since a fast body may be past the ship by now.
        let direction =
            direction_or(arena.ships.last_seen[ship].position - body.previous(), body.facing());
        arena.hit(ship, &blow, direction);
    }
}
