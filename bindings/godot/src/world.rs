//! The class, the guard that every call goes through, and the world's life and time.

use std::panic::{AssertUnwindSafe, catch_unwind};

use enemy_ai::{Frame, Knobs, Ship, Victim, World, WorldConfig};
use godot::prelude::*;

use crate::names::name;
use crate::records::{Input, Output};
use crate::values::{Refusal, Result, Value, integer, point, property, spread};

/// A world and its last frame. A call that fails logs why, and returns false, zero or nothing.
#[derive(GodotClass)]
#[class(base = RefCounted, tool)]
pub struct EnemyCore {
    pub(crate) world: World,
    pub(crate) frame: Frame,
    ships: Vec<Ship>,
    /// Room for the results of weapons, kept from call to call.
    pub(crate) victims: Vec<Victim>,
    /// How many the host has spawned that the frame lacks.
    pub(crate) spawned: usize,
    /// A panic may have left the world half changed.
    broken: bool,
    /// Failures only set `last_error`.
    #[var]
    quiet: bool,
    #[var]
    last_error: GString,
}

#[godot_api]
impl IRefCounted for EnemyCore {
    fn init(_: Base<RefCounted>) -> Self {
        Self {
            world: World::new(&WorldConfig::default()).expect("the defaults are valid"),
            frame: Frame::default(),
            ships: Vec::new(),
            victims: Vec::new(),
            spawned: 0,
            broken: false,
            quiet: false,
            last_error: GString::new(),
        }
    }
}

impl EnemyCore {
    /// Runs the call that users know as `name`, so that neither an error nor a panic escapes.
    pub(crate) fn call<T: Default>(
        &mut self,
        name: &str,
        call: impl FnOnce(&mut World, &mut Frame) -> Result<T>,
    ) -> T {
        let (mut call, mut answer) = (Some(call), T::default());
        self.guard(name, &mut |world, frame| {
            answer = call.take().expect("it runs once")(world, frame)?;
            Ok(())
        });
        answer
    }

    /// The same for a call with no answer but whether it succeeded.
    pub(crate) fn act(&mut self, name: &str, call: impl FnOnce(&mut World) -> Result) -> bool {
        self.call(name, |world, _| call(world).map(|()| true))
    }

    /// No more are alive than this.
    pub(crate) fn most_enemies(&self) -> usize {
        self.frame.enemies.len() + self.spawned
    }

    // Not generic, so that it is compiled once.
    fn guard(&mut self, name: &str, call: &mut dyn FnMut(&mut World, &mut Frame) -> Result) {
        const BUG: &str = "the library hit a bug of its own; restart or load the world";
        let outcome = match self.broken {
            true => None,
            false => catch_unwind(AssertUnwindSafe(|| call(&mut self.world, &mut self.frame))).ok(),
        };
        self.broken = outcome.is_none();
        if let Err(refusal) = outcome.unwrap_or_else(|| Err(Refusal(BUG.into()))) {
            self.last_error = GString::from(&refusal.0);
            if !self.quiet {
                refusal.log(name);
            }
        }
    }

    /// Runs a call that replaces the whole world, which mends a broken one.
    fn replace(&mut self, name: &str, call: impl FnOnce(&mut World, &mut Frame) -> Result) -> bool {
        let was_broken = std::mem::take(&mut self.broken);
        let replaced = self.call(name, |world, frame| call(world, frame).map(|()| true));
        self.broken |= was_broken && !replaced;
        replaced
    }
}

fn ship(position: Vector2, velocity: Vector2, radius: f32, flags: i64) -> Result<Ship> {
    Ok(Ship {
        velocity: point(velocity),
        flags: integer("flags", flags)?,
        ..Ship::new(point(position), radius)
    })
}

/// Reads ships from six numbers each: the position, velocity, radius and flags.
fn read_fleet(numbers: &[f64], ships: &mut Vec<Ship>) -> Result {
    let vector = |x, y| Vector2::new(x as f32, y as f32);
    ships.clear();
    for &[x, y, velocity_x, velocity_y, radius, flags] in numbers.as_chunks().0 {
        ships.push(ship(
            vector(x, y),
            vector(velocity_x, velocity_y),
            radius as f32,
            flags as i64,
        )?);
    }
    Ok(())
}

#[godot_api]
impl EnemyCore {
    /// One that refuses every call in silence, to stand in for one that is busy.
    #[func]
    fn closed() -> Gd<Self> {
        Gd::from_init_fn(|base| Self { broken: true, quiet: true, ..Self::init(base) })
    }

    #[func]
    fn version() -> GString {
        enemy_ai::VERSION.into()
    }

    /// Fails a call for a cause that a script has found.
    #[func]
    fn refuse(&mut self, name: String, cause: String) -> bool {
        self.act(&name, |_| Err(Refusal(cause)))
    }

    /// Stands in for a bug of the library, so that the guard can be tested.
    #[func]
    fn rehearse_bug(&mut self) -> bool {
        self.act("rehearse_bug", |_| panic!("a rehearsal"))
    }

    #[func]
    fn restart(&mut self, settings: Gd<Object>) -> bool {
        self.replace("restart", |world, frame| {
            *world = World::new(&WorldConfig {
                tick_rate: property(&settings, name!(tick_rate))?,
                seed: property(&settings, name!(random_seed))?,
                units_per_pixel: property(&settings, name!(units_per_pixel))?,
                max_enemies: property(&settings, name!(max_enemies))?,
                max_bullets: property(&settings, name!(max_bullets))?,
                max_events: property(&settings, name!(max_events))?,
                ..WorldConfig::default()
            })?;
            *frame = Frame::default();
            Ok(())
        })
    }

    #[func]
    fn set_knobs(&mut self, knobs: Option<Gd<Object>>) -> bool {
        self.act("knobs", |world| Ok(world.set_knobs(&Knobs::read(&knobs)?)?))
    }

    #[func]
    fn read_knobs(&self, mut out: Gd<Object>) {
        self.world.knobs().write(&mut out);
    }

    /// The ships of the updates and steps that follow.
    #[func]
    fn set_ships(
        &mut self,
        positions: PackedVector2Array,
        velocities: PackedVector2Array,
        radii: PackedFloat32Array,
        flags: PackedInt64Array,
    ) -> bool {
        let ships: Option<Vec<Ship>> = self.call("ships", |_, _| {
            let velocity = spread("velocities", velocities.as_slice(), positions.len())?;
            let radius = spread("radii", radii.as_slice(), positions.len())?;
            let flags = spread("flags", flags.as_slice(), positions.len())?;
            let each = positions.as_slice().iter().enumerate();
            each.map(|(index, &at)| {
                ship(at, velocity(index), radius(index), flags(index)).map(Some)
            })
            .collect()
        });
        ships.map(|ships| self.ships = ships).is_some()
    }

    /// Updates by `delta` seconds, or steps by one tick if that is null. Each call from a script
    /// costs, so this takes the ships too, unless `fleet` is null, and returns the number of hits
    /// and a bit for each kind of event, or -1 for a failure.
    #[func]
    fn advance(&mut self, delta: Variant, fleet: Variant) -> Vector2i {
        let mut ships = std::mem::take(&mut self.ships);
        let news = self.call("update", |world, frame| {
            if !fleet.is_nil() {
                read_fleet(fleet.try_to::<PackedFloat64Array>()?.as_slice(), &mut ships)?;
            }
            match delta.is_nil() {
                true => world.step(&ships, frame)?,
                false => world.update(delta.try_to()?, &ships, frame)?,
            }
            let kinds = frame.events.iter().fold(0, |kinds, event| kinds | 1 << event.kind.0);
            Ok(Some(Vector2i::new(frame.hits.len() as i32, kinds)))
        });
        self.spawned = if news.is_some() { 0 } else { self.spawned };
        self.ships = ships;
        news.unwrap_or(Vector2i::splat(-1))
    }

    #[func]
    fn tick(&self) -> i64 {
        self.frame.tick.outward()
    }

    #[func]
    fn read_counters(&self, mut out: Gd<Object>) {
        self.frame.counters.write(&mut out);
        name!(dropped_time).set(&mut out, self.frame.dropped_time);
        name!(bullets).set(&mut out, self.frame.bullets.len() as i64);
        name!(forecasts).set(&mut out, self.frame.forecasts.len() as i64);
    }

    #[func]
    fn read_hit(&self, index: u32, mut out: Gd<Object>) {
        self.frame.hits.get(index as usize).inspect(|hit| hit.write(&mut out));
    }

    /// The events whose kind has its bit set in `kinds`.
    #[func]
    fn read_events(&self, kinds: i64, mut out: Gd<Object>) {
        let wanted = self.frame.events.iter().filter(|event| kinds >> event.kind.0 & 1 != 0);
        Output::write_columns(&wanted.copied().collect::<Vec<_>>(), &mut out);
    }

    #[func]
    fn read_forecasts(&self, mut out: Gd<Object>) {
        Output::write_columns(&self.frame.forecasts, &mut out);
    }

    #[func]
    fn read_bullets(&self, mut out: Gd<Object>) {
        Output::write_columns(&self.frame.bullets, &mut out);
    }

    #[func]
    fn state_hash(&mut self) -> GString {
        self.call("state_hash", |world, _| Ok((&format!("{:016x}", world.state_hash())).into()))
    }

    #[func]
    fn save(&mut self) -> PackedByteArray {
        self.call("save_bytes", |world, _| {
            let mut bytes = Vec::new();
            world.save_snapshot(&mut bytes)?;
            Ok(bytes[..].into())
        })
    }

    #[func]
    fn load(&mut self, bytes: PackedByteArray) -> bool {
        self.replace("load_bytes", |world, frame| Ok(world.load_snapshot(bytes.as_slice(), frame)?))
    }

    /// `source` must be another core.
    #[func]
    fn copy_from(&mut self, source: Gd<Self>) -> bool {
        let source = source.bind();
        self.replace("copy_from", |world, frame| match source.broken {
            true => Err(Refusal("the source has hit a bug of the library".into())),
            false => Ok(world.copy_from(&source.world, frame)?),
        })
    }
}
