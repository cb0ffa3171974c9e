//! The safe API. Each file adds one group of calls to [`World`]; `tick.rs` lists the stages.

mod drawing;
mod frame;
mod harm;
mod level;
mod origin;
mod publish;
mod saving;
mod spawn;
mod state;
mod think;
mod threats;
mod tick;
mod tuning;
mod weapons;

pub use self::frame::Frame;
pub(crate) use self::level::tile_count;
use self::state::State;
use self::think::Thinking;
use self::weapons::Match;
use crate::base::error::{Result, error};
use crate::base::records::{BehaviorId, Counters, Knobs, WorldConfig};
use crate::base::simd::{Level, SimdLevel};
use crate::base::storage::Burst;
use crate::base::units::{self, LARGEST_SCALE, Units};
pub use crate::behaviors::enemy_type::Stats;
use crate::motion::Motion;
pub use crate::roster::Setting;
use crate::space::grid::Grid;
use crate::space::navigation::Flood;

/// Neither count may be configured above this.
const MOST_ROWS: u32 = 1 << 24;

/// A fight: its enemies, their attacks and the level. Worlds share nothing that changes.
///
/// Positions, velocities and radii are in the host's units; the roster's numbers are in pixels.
pub struct World {
    state: State,
    config: WorldConfig,
    simd: Level,
    // The rest is working memory, which the state alone determines.
    grid: Grid,
    /// For a large batch of the host's shots.
    drawn_grid: Grid,
    motion: Motion,
    thinking: Thinking,
    flood: Flood,
    /// For spawning on a ring while the flow field is behind the ships.
    spare_flood: Flood,
    matches: Vec<Match>,
    counters: Counters,
    event_burst: Burst,
    /// Memory is in hand for this many rows.
    reserved_rows: usize,
}

impl World {
    /// An empty world with the built-in roster.
    pub fn new(config: &WorldConfig) -> Result<Self> {
        let config = checked_config(config)?;
        Ok(Self {
            state: State::new(&config),
            config,
            simd: Level::new(),
            grid: Grid::default(),
            drawn_grid: Grid::default(),
            motion: Motion::default(),
            thinking: Thinking::default(),
            flood: Flood::default(),
            spare_flood: Flood::default(),
            matches: Vec::new(),
            counters: Counters::default(),
            event_burst: Burst::default(),
            reserved_rows: 0,
        })
    }

    /// What it was created with.
    pub fn config(&self) -> &WorldConfig {
        &self.config
    }

    /// Runs the kernels on another instruction set, to test or time it. Results do not change.
    #[doc(hidden)]
    pub fn set_simd_level(&mut self, level: SimdLevel) {
        self.simd = level.level;
    }

    /// The difficulty settings.
    pub fn knobs(&self) -> Knobs {
        self.state.arena.knobs
    }

    /// Changes the difficulty settings.
    pub fn set_knobs(&mut self, knobs: &Knobs) -> Result {
        let knobs = checked_knobs(knobs)?;
        let arena = &mut self.state.arena;
        let old = std::mem::replace(&mut arena.knobs, knobs);
        // Hosts may ramp the other knobs on every frame, so only these make enemies think again.
        let felt =
            |knobs: Knobs| [knobs.speed_scale, knobs.smart_range_scale, knobs.early_game_duration];
        if felt(old) != felt(knobs) {
            arena.enemies.wake_all();
        }
        Ok(())
    }

    /// The most enemies that can be in windup or attack against one ship: of one behavior, or with
    /// `None` of all together. 0 is no cap.
    pub fn attack_budget(&self, behavior: Option<BehaviorId>) -> Result<u32> {
        let budget = &self.state.attacks.budget;
        let Some(id) = behavior else { return Ok(budget.overall) };
        self.behavior(id).map(|_| budget.per_behavior.get(id.0 as usize - 1).copied().unwrap_or(0))
    }

    /// Sets such a cap. Enemies over it wait their turn, longest waiter first; attacks under way go on.
    pub fn set_attack_budget(&mut self, behavior: Option<BehaviorId>, cap: u32) -> Result {
        self.attack_budget(behavior)?;
        let budget = &mut self.state.attacks.budget;
        match behavior {
            None => budget.overall = cap,
            Some(BehaviorId(id)) => budget.set_cap(id as usize - 1, cap),
        }
        Ok(())
    }

    #[inline(always)]
    fn units(&self) -> Units {
        Units { per_pixel: self.config.units_per_pixel }
    }
}

fn checked_knobs(knobs: &Knobs) -> Result<Knobs> {
    let knob = |name, value| units::in_range(name, value, 0.0, LARGEST_SCALE);
    Ok(Knobs {
        size: size_of::<Knobs>() as u32,
        rarity_scale: knob("rarity_scale", knobs.rarity_scale)?,
        attack_speed: knob("attack_speed", knobs.attack_speed)?,
        damage_scale: knob("damage_scale", knobs.damage_scale)?,
        speed_scale: knob("speed_scale", knobs.speed_scale)?,
        hp_scale: knob("hp_scale", knobs.hp_scale)?,
        smart_range_scale: knob("smart_range_scale", knobs.smart_range_scale)?,
        early_game_duration: knob("early_game_duration", knobs.early_game_duration)?,
        mortar_interval: knob("mortar_interval", knobs.mortar_interval)?,
    })
}

fn checked_config(config: &WorldConfig) -> Result<WorldConfig> {
    let count = |name: &str, value: u32, low: u32, high: u32| {
        let fits = (low..=high).contains(&value);
        fits.then_some(value)
            .ok_or_else(|| error!(Invalid, "{name} is {value}; it must be from {low} to {high}"))
    };
    let defaults = WorldConfig::default();
    let or = |value: u32, default: u32| if value == 0 { default } else { value };
    Ok(WorldConfig {
        size: defaults.size,
        tick_rate: count("tick_rate", config.tick_rate, 30, 240)?,
        seed: config.seed,
        units_per_pixel: units::in_range("units_per_pixel", config.units_per_pixel, 1e-4, 1e4)?,
        max_enemies: count("max_enemies", config.max_enemies, 1, MOST_ROWS)?,
        max_bullets: count(
            "max_bullets",
            or(config.max_bullets, defaults.max_bullets),
            1,
            MOST_ROWS,
        )?,
        max_events: or(config.max_events, defaults.max_events),
    })
}
