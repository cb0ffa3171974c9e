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
    world: World,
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
        let mut ships = std::mem::take(&mut self.ships);
        ships.clear();
        let done = self.act("ships", |_| {
            let velocity = spread("velocities", velocities.as_slice(), positions.len())?;
            let radius = spread("radii", radii.as_slice(), positions.len())?;
            let flags = spread("flags", flags.as_slice(), positions.len())?;
            for (index, &position) in positions.as_slice().iter().enumerate() {
                ships.push(Ship {
                    velocity: point(velocity(index)),
                    flags: integer("flags", flags(index))?,
                    ..Ship::new(point(position), radius(index))
                });
            }
            Ok(())
        });
        self.ships = ships;
        done
    }

    /// Updates by `delta` seconds, or steps by one tick if that is null.
    #[func]
    fn advance(&mut self, delta: Variant) -> bool {
        let ships = std::mem::take(&mut self.ships);
        let done = self.call("update", |world, frame| {
            match delta.try_to() {
                Ok(delta) => world.update(delta, &ships, frame)?,
                Err(_) => world.step(&ships, frame)?,
            }
            Ok(true)
        });
        self.spawned = if done { 0 } else { self.spawned };
        self.ships = ships;
        done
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
    fn hit_count(&self) -> i64 {
        self.frame.hits.len() as i64
    }

    #[func]
    fn read_hit(&self, index: u32, mut out: Gd<Object>) {
        self.frame.hits.get(index as usize).inspect(|hit| hit.write(&mut out));
    }

    /// A bit for each kind of event in the frame.
    #[func]
    fn event_kinds(&self) -> i64 {
        self.frame.events.iter().fold(0, |kinds, event| kinds | 1 << event.kind.0)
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
