//! One enemy, as its behavior sees and steers it.

use glam::Vec2;

use super::{EnemyType, Scene};
use crate::base::math::{max, min};
use crate::base::parameter::Parameters;
use crate::base::random::Random;
use crate::base::records::{EnemyFlags, EnemyId, Phase, Ship, TypeId};
use crate::base::rules::Rules;
use crate::base::units;
use crate::combat::arena::Arena;
use crate::enemies::columns::{Body, Details, MEMORY_BYTES, mode};
use crate::motion::intent::{Facing, Steering};

/// The bytes that a behavior keeps per enemy, inside the world. They start as zero.
pub type Memory = [u8; MEMORY_BYTES];

/// One enemy, as its behavior sees and steers it. Everything is in pixels.
pub struct Agent<'a, 'w> {
    pub(crate) scene: &'a mut Scene<'w>,
    pub(crate) kind: &'w EnemyType,
    pub(crate) row: usize,
}

impl<'w> Agent<'_, 'w> {
    #[inline(always)]
    pub(crate) fn body(&self) -> Body {
        self.scene.arena.enemies.body(self.row)
    }

    #[inline(always)]
    pub(super) fn details(&self) -> &Details {
        &self.scene.arena.enemies.details[self.row]
    }

    /// The world at large.
    pub fn scene(&mut self) -> &mut Scene<'w> {
        self.scene
    }

    /// The numbers that all enemies share.
    pub fn rules(&self) -> &Rules {
        self.scene.rules()
    }

    /// Its id.
    pub fn id(&self) -> EnemyId {
        self.body().id()
    }

    /// Its type's id.
    pub fn type_id(&self) -> TypeId {
        self.body().kind()
    }

    /// Its type's values for the behavior's parameters.
    #[inline(always)]
    pub fn parameters<P: Parameters>(&self) -> P {
        self.kind.parameters()
    }

    /// The same as a list, in the order that they were declared.
    #[inline(always)]
    pub fn parameter_values(&self) -> &'w [f32] {
        self.kind.parameter_values()
    }

    /// The value given at spawn.
    pub fn user_data(&self) -> u64 {
        self.body().user_data()
    }

    /// Its centre.
    #[inline]
    pub fn position(&self) -> Vec2 {
        self.body().position()
    }

    /// Its own velocity, without knockback.
    pub fn velocity(&self) -> Vec2 {
        self.body().velocity()
    }

    /// A unit vector.
    #[inline]
    pub fn facing(&self) -> Vec2 {
        self.body().facing()
    }

    /// The radius of its body.
    pub fn radius(&self) -> f32 {
        self.body().radius
    }

    /// Its speed under all scales and slows.
    #[inline]
    pub fn speed(&self) -> f32 {
        self.body().speed * self.scene.arena.knobs.speed_scale
    }

    /// Hit points left.
    pub fn hp(&self) -> f32 {
        self.body().hp
    }

    /// Hit points when unhurt.
    pub fn max_hp(&self) -> f32 {
        self.body().max_hp
    }

    /// Where it is in its attack cycle.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.body().phase()
    }

    /// Its state.
    #[inline]
    pub fn flags(&self) -> EnemyFlags {
        self.body().flags()
    }

    /// Its aggression, caution and agility, each from 0 to 1.
    pub fn personality(&self) -> [f32; 3] {
        personality(self.scene.arena, self.kind, self.id())
    }

    /// 1 or -1, at random but fixed for its life: which way it goes round the ship.
    #[inline]
    pub fn way_round(&self) -> f32 {
        own_random(self.scene.arena, self.id()).sign()
    }

    /// The ticks that it has lived, stuns left out.
    #[inline]
    pub fn age_in_ticks(&self) -> u32 {
        let details = self.details();
        let lived = self.scene.arena.clock.tick.max(details.stun_until) - self.body().born_tick;
        lived.saturating_sub(details.stunned_ticks)
    }

    /// The same in seconds.
    pub fn age(&self) -> f32 {
        self.age_in_ticks() as f32 * self.scene.dt()
    }

    /// The behavior's own bytes for this enemy.
    #[inline]
    pub fn memory(&mut self) -> &mut Memory {
        &mut self.scene.arena.enemies.details[self.row].memory
    }

    /// The start of [`Self::memory`] as a value.
    #[inline]
    pub fn recall<T: bytemuck::Pod>(&self) -> T {
        const { assert!(size_of::<T>() <= MEMORY_BYTES) };
        bytemuck::pod_read_unaligned(&self.details().memory[..size_of::<T>()])
    }

    /// Writes a value to the start of [`Self::memory`].
    #[inline]
    pub fn remember<T: bytemuck::Pod>(&mut self, value: T) {
        const { assert!(size_of::<T>() <= MEMORY_BYTES) };
        self.memory()[..size_of::<T>()].copy_from_slice(bytemuck::bytes_of(&value));
    }

    /// The waypoints of the lane that it was spawned on; none if it has no lane.
    pub fn lane(&self) -> &[Vec2] {
        self.scene.arena.lanes.waypoints.get(&self.details().lane).map_or(&[], Vec::as_slice)
    }

    /// The ship that it hunts, as last seen.
    #[inline]
    pub fn ship(&self) -> &Ship {
        self.scene.arena.ship_of(self.row)
    }

    /// That ship's index.
    pub fn ship_index(&self) -> u32 {
        self.body().ship() as u32
    }

    /// Whether no terrain would stop a shot at the ship.
    pub fn ship_in_sight(&self) -> bool {
        self.scene.arena.ship_in_sight(self.row)
    }

    /// Whether the ship's centre is nearer than `distance`. The enemy thinks again when that changes.
    #[inline]
    pub fn ship_within(&mut self, distance: f32) -> bool {
        let within = self.scene.arena.offset_to_ship(self.row).length() < distance;
        let body = self.scene.arena.enemies.body_mut(self.row);
        if within {
            *body.wake_far = min(distance, *body.wake_far);
        } else {
            *body.wake_near = max(distance, *body.wake_near);
        }
        within
    }

    /// Makes an event-driven enemy think again within `seconds`; with 0, in the next tick.
    #[inline]
    pub fn think_within(&mut self, seconds: f32) {
        let clock = self.scene.arena.clock;
        let ticks = (seconds * clock.tick_rate as f32) as u32;
        self.scene.arena.enemies.body_mut(self.row).wake_by(clock.tick.saturating_add(ticks));
    }

    /// Sets how it moves and turns from now on. This does nothing while an attack moves it.
    #[inline(always)]
    pub fn steer(&mut self, steering: Steering, facing: Facing) {
        if !self.body().has(mode::DRIVEN) {
            let arena = &mut *self.scene.arena;
            arena.enemies.body_mut(self.row).steer(steering, facing, &arena.clock);
        }
    }

    /// Turns it at once to a direction of any length. This too does nothing while an attack moves it.
    pub fn face(&mut self, direction: Vec2) {
        if let Ok(direction) = units::direction("direction", direction)
            && direction != Vec2::ZERO
            && !self.body().has(mode::DRIVEN)
        {
            self.scene.arena.enemies.body_mut(self.row).set_facing(direction);
        }
    }
}

/// The same numbers whenever it is asked for one enemy, so that they need no storage.
#[inline]
fn own_random(arena: &Arena, id: EnemyId) -> Random {
    Random::new(arena.seed.rotate_left(17) ^ id.0)
}

/// An enemy's three traits.
pub fn personality(arena: &Arena, kind: &EnemyType, id: EnemyId) -> [f32; 3] {
    let mut random = own_random(arena, id);
    // The first number is its way round.
    random.fraction();
    [kind.stats.aggression, kind.stats.caution, kind.stats.agility]
        .map(|middle| (middle + random.around_zero(arena.rules.personality_spread)).clamp(0.0, 1.0))
}
