//! Hits and events on their way to the next frame, in pixels.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::base::records::{EnemyId, Event, ForecastId, Hit, HitKind, Knobs, MAX_SHIPS, TypeId};
use crate::base::storage::clone_in_place;

/// What a hit will say, fixed when its attack is announced.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Blow {
    pub source: EnemyId,
    pub forecast: ForecastId,
    pub type_id: TypeId,
    pub kind: HitKind,
    /// Before the world's knobs, which apply when it lands.
    pub damage: f32,
    pub knockback: f32,
    pub shield_multiplier: f32,
    pub velocity_scale: f32,
    pub electric_time: f32,
    pub hit_freeze: f32,
}

impl Blow {
    /// The damage under the world's knobs.
    pub fn scaled_damage(&self, knobs: &Knobs) -> f32 {
        let by_body = matches!(self.kind, HitKind::LUNGE | HitKind::CONTACT);
        self.damage * knobs.damage_scale * if by_body { knobs.rarity_scale } else { 1.0 }
    }

    pub fn landing(
        &self,
        ship: usize,
        position: Vec2,
        direction: Vec2,
        knobs: &Knobs,
        tick: u32,
    ) -> Hit {
        Hit {
            source: self.source,
            forecast: self.forecast,
            tick: tick.into(),
            type_id: self.type_id,
            ship: ship as u32,
            kind: self.kind,
            position,
            direction,
            knockback: direction * self.knockback,
            damage: self.scaled_damage(knobs),
            shield_multiplier: self.shield_multiplier,
            velocity_scale: self.velocity_scale,
            electric_time: self.electric_time,
            hit_freeze: self.hit_freeze,
            reserved: [0; _],
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Outbox {
    /// Empty between updates, since only ticks make hits.
    #[serde(skip)]
    pub hits: Vec<Hit>,
    pub events: Vec<Event>,
    pub dropped_events: u32,
    #[serde(skip)]
    pub max_events: u32,
}
clone_in_place!(Outbox { hits, events, dropped_events, max_events });

impl Outbox {
    #[inline]
    pub fn emit(&mut self, event: Event) {
        if self.events.len() < self.max_events as usize && self.events.try_reserve(1).is_ok() {
            self.events.push(event);
        } else {
            self.dropped_events = self.dropped_events.saturating_add(1);
        }
    }

    /// A hit is never dropped: when memory runs out, its damage joins that ship's last hit.
    /// A place per ship is always kept spare, for a ship that has none yet.
    pub fn report(&mut self, hit: Hit) {
        if self.hits.try_reserve(1 + MAX_SHIPS).is_err()
            && let Some(last) = self.hits.iter_mut().rfind(|last| last.ship == hit.ship)
        {
            last.damage += hit.damage;
        } else {
            self.hits.push(hit);
        }
    }
}
