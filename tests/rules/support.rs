//! A fight to watch, and ways to compare what it shows with what is expected.

use std::fmt::Debug;

pub use enemy_ai::*;

/// The tick rates at which timelines are checked.
pub const RATES: [u32; 3] = [30, 60, 144];
pub const SHIP_RADIUS: f32 = 12.0;

/// Where the ship stands. It is off the origin, and enemies come on a slant, so that a wrong sign shows.
pub const HOME: Vec2 = Vec2::new(70.0, -40.0);
/// From the ship toward where enemies start.
pub const OUTWARD: Vec2 = Vec2::new(0.6, 0.8);
pub const INWARD: Vec2 = Vec2::new(-0.6, -0.8);

/// The point `out` from [`HOME`] along [`OUTWARD`], and `aside` to the left of that line.
pub fn spot(out: f32, aside: f32) -> Vec2 {
    HOME + OUTWARD * out + OUTWARD.perp() * aside
}

pub fn away(out: f32) -> Vec2 {
    spot(out, 0.0)
}

pub fn ship_at(position: Vec2) -> Ship {
    Ship::new(position, SHIP_RADIUS)
}

/// A world that is past its early game, with one ship at [`HOME`].
pub struct Fight {
    pub world: World,
    pub ships: Vec<Ship>,
    pub frame: Frame,
    /// Of every frame so far.
    pub hits: Vec<Hit>,
    pub events: Vec<Event>,
}

impl Fight {
    pub fn new() -> Self {
        Self::at(60)
    }

    pub fn at(tick_rate: u32) -> Self {
        Self::with(WorldConfig { tick_rate, ..WorldConfig::default() })
    }

    pub fn with(config: WorldConfig) -> Self {
        let (world, ships) = (World::new(&config).unwrap(), vec![ship_at(HOME)]);
        let mut fight =
            Self { world, ships, frame: Frame::default(), hits: vec![], events: vec![] };
        fight.knobs(|knobs| knobs.early_game_duration = 0.0);
        fight
    }

    pub fn knobs(&mut self, change: impl FnOnce(&mut Knobs)) {
        let mut knobs = self.world.knobs();
        change(&mut knobs);
        self.world.set_knobs(&knobs).unwrap();
    }

    pub fn set(&mut self, path: &str, value: f64) {
        self.world.set_parameter(path, value).unwrap();
    }

    /// Adds the type `custom`, from the keys of its table with `;` between them.
    pub fn define(&mut self, keys: &str) {
        self.world.load_roster(format!("[types.custom]\n{}", keys.replace(';', "\n"))).unwrap();
    }

    pub fn spawn(&mut self, name: &str, position: Vec2) -> EnemyId {
        self.spawn_with(name, position, |_| {})
    }

    pub fn spawn_with(&mut self, name: &str, at: Vec2, change: impl FnOnce(&mut Spawn)) -> EnemyId {
        let mut spawn = Spawn::new(self.world.find_type(name).unwrap(), at);
        change(&mut spawn);
        self.world.spawn_one(&spawn).unwrap()
    }

    /// Spawns a type, changed by `keys`, with no cooldown to wait out.
    pub fn spawn_ready(&mut self, name: &str, keys: &str, position: Vec2) -> EnemyId {
        self.define(&format!("extends='{name}';first_cooldown_min=0;first_cooldown_max=0;{keys}"));
        self.spawn("custom", position)
    }

    /// Spawns a type, changed by `keys`, that never attacks.
    pub fn spawn_unarmed(&mut self, name: &str, keys: &str, position: Vec2) -> EnemyId {
        self.define(&format!("extends='{name}';attacks=[];{keys}"));
        self.spawn("custom", position)
    }

    /// Adds a wall across the line from the ship, `out` from it.
    pub fn wall(&mut self, out: f32, thickness: f32, half_length: f32) -> TerrainId {
        let (far, side) = (out + thickness, half_length);
        let corners = [spot(out, -side), spot(far, -side), spot(far, side), spot(out, side)];
        self.world.add_terrain_polygon(&corners).unwrap()
    }

    pub fn dt(&self) -> f32 {
        1.0 / self.world.config().tick_rate as f32
    }

    pub fn tick(&mut self) {
        self.world.step(&self.ships, &mut self.frame).unwrap();
        self.collect();
    }

    pub fn update(&mut self, dt: f32) {
        self.world.update(dt, &self.ships, &mut self.frame).unwrap();
        self.collect();
    }

    fn collect(&mut self) {
        for event in &self.frame.events {
            let valueless =
                [EventKind::SPAWNED, EventKind::AGGRO, EventKind::TRACER, EventKind::DESPAWNED];
            assert!(event.value == 0.0 || !valueless.contains(&event.kind), "{event:?}");
        }
        self.hits.extend(&self.frame.hits);
        self.events.extend(&self.frame.events);
    }

    pub fn run(&mut self, seconds: f32) {
        self.watch(seconds, |_| {});
    }

    /// Runs for a time, and calls `each` after every tick.
    pub fn watch(&mut self, seconds: f32, mut each: impl FnMut(&mut Self)) {
        for _ in 0..(seconds / self.dt()).round() as u32 {
            self.tick();
            each(self);
        }
    }

    /// Runs a tick or more, until `done`. Returns the seconds that it took.
    #[track_caller]
    pub fn until(&mut self, mut done: impl FnMut(&mut Self) -> bool) -> f32 {
        for ticks in 1..=90 * self.world.config().tick_rate {
            self.tick();
            if done(self) {
                return ticks as f32 * self.dt();
            }
        }
        panic!("it did not happen in 90 s");
    }

    #[track_caller]
    pub fn until_phase(&mut self, id: EnemyId, phase: Phase) -> f32 {
        self.until(|fight| fight.enemy(id).phase == phase)
    }

    /// Checks that the enemy's phase lasts `seconds` more. Calls `each` on its ticks, the present
    /// one included, with the time so far.
    #[track_caller]
    pub fn phase_lasts(&mut self, id: EnemyId, seconds: f32, mut each: impl FnMut(&mut Self, f32)) {
        let (phase, mut ticks) = (self.enemy(id).phase, 0);
        while self.enemy(id).phase == phase && ticks as f32 * self.dt() < seconds + 1.0 {
            each(self, ticks as f32 * self.dt());
            self.tick();
            ticks += 1;
        }
        self.about(ticks as f32 * self.dt(), seconds);
    }

    /// A duration is right to within one tick.
    #[track_caller]
    pub fn about(&self, measured: f32, expected: f32) {
        near(measured, expected, self.dt() * 1.01);
    }

    /// The seconds from one tick to another.
    pub fn between(&self, from: u64, to: u64) -> f32 {
        (to - from) as f32 * self.dt()
    }

    #[track_caller]
    pub fn enemy(&self, id: EnemyId) -> Enemy {
        self.world.enemy(id).unwrap()
    }

    pub fn is(&self, id: EnemyId, flags: EnemyFlags) -> bool {
        self.enemy(id).flags.contains(flags)
    }

    /// From the first ship.
    pub fn distance(&self, id: EnemyId) -> f32 {
        self.enemy(id).position.distance(self.ships[0].position)
    }

    /// The only one in the frame.
    #[track_caller]
    pub fn forecast(&self) -> Forecast {
        only(&self.frame.forecasts)
    }

    pub fn events_of(&self, kind: EventKind) -> Vec<Event> {
        self.events.iter().copied().filter(|event| event.kind == kind).collect()
    }

    /// The phases that were entered, with the lengths that their events gave in milliseconds.
    pub fn phases(&self) -> Vec<(Phase, u32)> {
        let entered = self.events_of(EventKind::PHASE).into_iter();
        entered.map(|event| (event.phase, (event.value * 1000.0).round() as u32)).collect()
    }

    /// The tick of each windup's start.
    pub fn windups(&self) -> Vec<u64> {
        let entered = self.events_of(EventKind::PHASE).into_iter();
        entered.filter(|event| event.phase == Phase::WINDUP).map(|event| event.tick).collect()
    }
}

/// A hit on the first ship at [`HOME`] that `forecast` announced, with no effects but its damage.
pub fn plain_hit(forecast: &Forecast, kind: HitKind, damage: f32) -> Hit {
    Hit {
        source: forecast.source,
        forecast: forecast.id,
        type_id: forecast.type_id,
        kind,
        position: HOME,
        direction: INWARD,
        damage,
        shield_multiplier: 1.0,
        velocity_scale: 1.0,
        ..Hit::default()
    }
}

/// Compares all but the tick, and allows for rounding in the vectors.
#[track_caller]
pub fn same_hit(actual: Hit, expected: Hit) {
    near(actual.direction, expected.direction, 1e-3);
    near(actual.knockback, expected.knockback, 1e-3 * expected.knockback.length());
    let Hit { tick, direction, knockback, .. } = actual;
    assert_eq!(actual, Hit { tick, direction, knockback, ..expected });
}

#[track_caller]
pub fn only<T: Copy + Debug>(items: &[T]) -> T {
    assert_eq!(items.len(), 1, "{items:?}");
    items[0]
}

#[track_caller]
pub fn refusal<T: Debug>(result: Result<T>) -> ErrorKind {
    result.unwrap_err().kind()
}

pub trait Gap: Copy + Debug {
    fn gap(self, other: Self) -> f32;
}

impl Gap for f32 {
    fn gap(self, other: Self) -> f32 {
        (self - other).abs()
    }
}

impl Gap for Vec2 {
    fn gap(self, other: Self) -> f32 {
        self.distance(other)
    }
}

#[track_caller]
pub fn near<T: Gap>(actual: T, expected: T, tolerance: f32) {
    assert!(actual.gap(expected) <= tolerance, "{actual:?} is not {expected:?} ± {tolerance}");
}

/// Checks that random `values` stay from `low` to `high`, and come near both ends.
#[track_caller]
pub fn spans(values: impl IntoIterator<Item = f32>, low: f32, high: f32) {
    let ends = |(least, most): (f32, f32), value: f32| (least.min(value), most.max(value));
    let (least, most) = values.into_iter().fold((f32::MAX, f32::MIN), ends);
    let (slack, tenth) = ((high - low) * 0.01, (high - low) * 0.1);
    assert!(
        (low - slack..low + tenth).contains(&least) && (high - tenth..high + slack).contains(&most),
        "{least} to {most} is not {low} to {high}"
    );
}

/// The angle from `from` to `to`, in radians.
pub fn angle(from: Vec2, to: Vec2) -> f32 {
    from.perp_dot(to).atan2(from.dot(to))
}

pub fn distance_to_segment(start: Vec2, end: Vec2, point: Vec2) -> f32 {
    let along = end - start;
    let share = ((point - start).dot(along) / along.length_squared().max(1e-12)).clamp(0.0, 1.0);
    point.distance(start + along * share)
}
