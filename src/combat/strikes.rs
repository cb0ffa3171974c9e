//! Shells in flight. Each lands in its circle, whatever becomes of the enemy that fired it.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::arena::Arena;
use super::attack::Countdown;
use super::outbox::Blow;
use crate::base::math::direction_or;
use crate::base::records::{Event, EventKind, Forecast};
use crate::space::shape::Area;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Strike {
    #[serde(with = "crate::base::bytes::record")]
    pub forecast: Forecast,
    pub warning: Countdown,
    #[serde(with = "crate::base::bytes::record")]
    pub blow: Blow,
}

/// Runs before attacks do, so that a shell's fuse starts with the tick after its launch.
pub fn advance(arena: &mut Arena) {
    let mut index = 0;
    while let Some(strike) = arena.strikes.get_mut(index) {
        strike.warning.tick();
        strike.warning.show(&mut strike.forecast, &arena.clock);
        if strike.warning.is_over() {
            let strike = arena.strikes.swap_remove(index);
            land(arena, &strike);
        } else {
            index += 1;
        }
    }
}

fn land(arena: &mut Arena, &Strike { forecast, ref blow, .. }: &Strike) {
    let source = match arena.enemies.row_of(forecast.source) {
        Some(row) => arena.event_about(row, EventKind::BLAST),
        None => Event {
            enemy: forecast.source,
            type_id: forecast.type_id,
            tick: arena.clock.tick.into(),
            kind: EventKind::BLAST,
            ..Event::default()
        },
    };
    arena.outbox.emit(Event {
        position: forecast.start,
        end: forecast.start,
        value: forecast.radius,
        ..source
    });
    let flight = direction_or(forecast.start - forecast.origin, Vec2::X);
    arena.hit_outward(arena.ships_in(&Area::of(&forecast)), blow, forecast.start, flight);
}
