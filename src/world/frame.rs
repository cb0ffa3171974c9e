//! What an update hands to the host.

use crate::base::records::{Bullet, Counters, Enemy, Event, Forecast, Hit};

/// All that the host draws and applies. The caller owns it, so it stays as it is while the world
/// changes. Pass the same one to every update, and its memory is reused.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// Every living enemy.
    pub enemies: Vec<Enemy>,
    /// Every warning.
    pub forecasts: Vec<Forecast>,
    /// Every bullet.
    pub bullets: Vec<Bullet>,
    /// The hits on ships since the last frame.
    pub hits: Vec<Hit>,
    /// The events since the last frame.
    pub events: Vec<Event>,
    /// How many ticks the world has run.
    pub tick: u64,
    /// The seconds of this update's `dt` that were too many to simulate.
    pub dropped_time: f32,
    /// What the update had to do.
    pub counters: Counters,
}
