//! All that affects later frames, as one cloneable struct.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::base::random::Random;
use crate::base::records::{ForecastId, Knobs, WorldConfig};
use crate::base::storage::clone_in_place;
use crate::base::time::Clock;
use crate::behaviors::Remains;
use crate::combat::arena::Arena;
use crate::combat::bullets::Bullets;
use crate::combat::outbox::Outbox;
use crate::combat::pipeline::Attacks;
use crate::enemies::Enemies;
use crate::motion::pressure::Pressure;
use crate::roster::Roster;
use crate::space::capsule::Bounds;
use crate::space::navigation::Navigation;
use crate::space::ships::Ships;

/// What rarely changes is behind an `Arc`, so copies share it.
#[derive(Serialize)]
pub struct State {
    #[serde(serialize_with = "roster_as_data")]
    pub roster: Arc<Roster>,
    pub arena: Arena,
    pub attacks: Attacks,
    pub pressure: Pressure,
    pub navigation: Option<Navigation>,
    /// What registered behaviors' hooks have yet to hear.
    pub notices: Vec<Remains>,
    /// Round the terrain added since the last tick.
    pub new_terrain: Option<Bounds>,
}
clone_in_place!(State { roster, arena, attacks, pressure, navigation, notices, new_terrain });

impl State {
    pub fn new(config: &WorldConfig) -> Self {
        let roster = Arc::new(Roster::built_in());
        Self {
            arena: Arena {
                clock: Clock { tick_rate: config.tick_rate, tick: 0, lead: 0 },
                knobs: Knobs::default(),
                rules: roster.rules,
                seed: config.seed,
                random: Random::new(config.seed),
                ships: Ships::default(),
                terrain: Arc::default(),
                lanes: Arc::default(),
                enemies: Enemies::default(),
                bullets: Bullets { limit: config.max_bullets, ..Bullets::default() },
                strikes: Vec::new(),
                last_forecast: ForecastId(0),
                outbox: Outbox { max_events: config.max_events, ..Outbox::default() },
            },
            roster,
            attacks: Attacks::default(),
            pressure: Pressure::default(),
            navigation: None,
            notices: Vec::new(),
            new_terrain: None,
        }
    }
}

fn roster_as_data<S: Serializer>(roster: &Roster, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(&roster.stored)
}
