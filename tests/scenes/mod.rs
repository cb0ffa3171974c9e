//! The scenes that tests and benchmarks share, played through the C ABI.

#![allow(dead_code, reason = "each user needs a part")]

pub mod host;
pub mod quality;

use std::f32::consts::PI;

use enemy_ai::ffi::*;
use enemy_ai::*;
pub use host::{Host, ok};

pub const BARE_TYPES: [&str; 18] = [
    "orb",
    "wisp",
    "charger",
    "brute",
    "shooter",
    "spitter",
    "mortar",
    "bombardier",
    "gunner",
    "suppressor",
    "field",
    "burner",
    "sniper",
    "lurker",
    "racer",
    "sprinter",
    "turret",
    "chaser",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cast {
    /// Every bare type among rocks, with 1% killed and replaced each second.
    Mixed,
    /// Only chasers, with radii of 3.75 to 14 and speeds of 30 to 220.
    Walkers,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Density {
    /// Bodies cover 10% of the ground.
    Sparse,
    /// They cover 70%, and then pile up.
    Packed,
}

#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub cast: Cast,
    pub density: Density,
    pub count: usize,
    pub tick_rate: u32,
    pub seed: u64,
    /// Each has an arena of its own, with an equal share of a mixed cast.
    pub ships: usize,
}

/// From one ship's arena to the next.
const ARENA_SPACING: Vec2 = Vec2::new(30_000.0, 11_000.0);
const LANES_PER_ARENA: usize = 32;

/// A chaser's body, for peers too.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Walker {
    pub position: Vec2,
    pub radius: f32,
    pub speed: f32,
}

/// The ship at `seconds`: radius 12, circling at radius 200 and 150 px/s.
pub fn circling_ship(seconds: f32) -> Ship {
    let (sin, cos) = (seconds * 150.0 / 200.0).sin_cos();
    let out = Vec2::new(cos, sin);
    Ship { velocity: out.perp() * 150.0, ..Ship::new(out * 200.0, 12.0) }
}

impl Setup {
    pub fn new(cast: Cast, density: Density, count: usize) -> Self {
        Self { cast, density, count, tick_rate: 60, seed: 1, ships: 1 }
    }

    /// The radius of the disc that bodies of these radii start in.
    fn ground_radius(&self, radii: impl Iterator<Item = f32>) -> f32 {
        let coverage = if self.density == Density::Sparse { 0.1 } else { 0.7 };
        (radii.map(|radius| radius * radius).sum::<f32>() / coverage).sqrt()
    }

    /// Evenly spread places, in an order that has nothing to do with where they are.
    fn places(&self, ground: f32, random: &mut Random) -> Vec<Vec2> {
        let place = |index: usize| {
            let angle =
                (index as f64 * std::f64::consts::PI * (3.0 - 5f64.sqrt())) % std::f64::consts::TAU;
            Vec2::from_angle(angle as f32)
                * ground
                * ((index as f32 + 0.5) / self.count as f32).sqrt()
        };
        let mut places: Vec<Vec2> = (0..self.count).map(place).collect();
        for last in 1..places.len() {
            places.swap(last, (random.fraction() * last as f32) as usize);
        }
        places
    }

    pub fn walkers(&self) -> Vec<Walker> {
        let mut random = Random::new(self.seed);
        let radii: Vec<f32> = (0..self.count).map(|_| random.between(3.75, 14.0)).collect();
        let places = self.places(self.ground_radius(radii.iter().copied()), &mut random);
        places
            .into_iter()
            .zip(radii)
            .map(|(position, radius)| Walker {
                position,
                radius,
                speed: random.between(30.0, 220.0),
            })
            .collect()
    }
}

pub struct Scene {
    pub host: Host,
    pub setup: Setup,
    pub ground: f32,
    pub ticks: u32,
    random: Random,
    lanes: Vec<LaneId>,
    replaced: usize,
}

impl Scene {
    pub fn new(setup: Setup) -> Self {
        let (mut scene, spawns) = Self::unpeopled(setup);
        scene.host.spawn(&spawns);
        scene
    }

    /// The level, and the enemies that are to be spawned in it.
    pub fn unpeopled(setup: Setup) -> (Self, Vec<Spawn>) {
        let host = Host::new(&WorldConfig {
            tick_rate: setup.tick_rate,
            seed: setup.seed,
            ..WorldConfig::default()
        });
        let mut scene = Self {
            host,
            setup,
            ground: 0.0,
            ticks: 0,
            random: Random::new(setup.seed),
            lanes: Vec::new(),
            replaced: 0,
        };
        let knobs = Knobs { early_game_duration: 0.0, ..Knobs::default() };
        // SAFETY: the world is alive and the pointer is to a whole struct.
        ok(unsafe { ai_knobs_set(scene.host.world, &knobs) });
        let spawns = match setup.cast {
            Cast::Walkers => scene.walker_spawns(),
            Cast::Mixed => (0..setup.ships).flat_map(|arena| scene.add_arena(arena)).collect(),
        };
        (scene, spawns)
    }

    fn walker_spawns(&mut self) -> Vec<Spawn> {
        let (chaser, walkers) = (self.host.find("chaser"), self.setup.walkers());
        self.ground = self.setup.ground_radius(walkers.iter().map(|walker| walker.radius));
        let spawn = |walker: &Walker| Spawn {
            size_scale: walker.radius / 8.0,
            speed_scale: walker.speed / 70.0,
            ..Spawn::new(chaser, walker.position)
        };
        walkers.iter().map(spawn).collect()
    }

    /// Adds rocks and lanes, and returns the spawns.
    fn add_arena(&mut self, arena: usize) -> Vec<Spawn> {
        let share = Setup { count: self.setup.count / self.setup.ships, ..self.setup };
        let middle = ARENA_SPACING * arena as f32;
        let types = BARE_TYPES.map(|name| self.host.find(name));
        let radii = types.map(|id| self.host.type_info(id).radius);
        self.ground = share.ground_radius(radii.into_iter().cycle().take(share.count));
        let mut uncovered = 0.05 * PI * self.ground * self.ground;
        while uncovered > 0.0 {
            let (centre, radius) = (middle + self.anywhere(), self.random.between(15.0, 50.0));
            uncovered -= PI * radius * radius;
            // SAFETY: the world is alive.
            ok(unsafe {
                ai_terrain_add_circle(
                    self.host.world,
                    centre.x,
                    centre.y,
                    radius,
                    std::ptr::null_mut(),
                )
            });
        }
        // Long lanes back and forth, so that racers stay in the fight.
        for _ in 0..LANES_PER_ARENA {
            let (points, mut lane) =
                ((0..400).map(|_| middle + self.anywhere()).collect::<Vec<_>>(), LaneId(0));
            // SAFETY: the world is alive and the count is the array's.
            ok(unsafe {
                ai_lane_add(self.host.world, points.as_ptr(), points.len() as u32, &mut lane)
            });
            self.lanes.push(lane);
        }
        let places = share.places(self.ground, &mut self.random);
        let cast = types.into_iter().cycle().zip(places);
        cast.map(|(id, place)| self.spawn_of(id, arena, place)).collect()
    }

    /// A place in the first arena.
    pub fn anywhere(&mut self) -> Vec2 {
        self.random.direction() * self.ground * self.random.fraction().sqrt()
    }

    fn spawn_of(&mut self, id: TypeId, arena: usize, place: Vec2) -> Spawn {
        let lane = (self.random.fraction() * LANES_PER_ARENA as f32) as usize;
        Spawn {
            lane: self.lanes[arena * LANES_PER_ARENA + lane],
            ..Spawn::new(id, ARENA_SPACING * arena as f32 + place)
        }
    }

    pub fn dt(&self) -> f32 {
        1.0 / self.setup.tick_rate as f32
    }

    pub fn seconds(&self) -> f32 {
        self.ticks as f32 * self.dt()
    }

    /// Kills and replaces the enemies that are due.
    pub fn churn(&mut self) {
        while self.setup.cast == Cast::Mixed
            && (self.replaced as f32) < 0.01 * self.setup.count as f32 * self.seconds()
        {
            let enemies = self.host.enemies();
            let victim = enemies[(self.random.fraction() * enemies.len() as f32) as usize];
            // SAFETY: the world is alive.
            ok(unsafe { ai_enemy_damage(self.host.world, victim.id, 1e6) });
            let place = self.anywhere();
            let spawn = self.spawn_of(victim.type_id, self.replaced % self.setup.ships, place);
            self.host.spawn(&[spawn]);
            self.replaced += 1;
        }
    }

    /// One update of one tick with this ship.
    pub fn update_with(&mut self, ship: &Ship) {
        self.ticks += 1;
        self.host.update(self.dt(), ship);
    }

    /// One update of one tick with a circling ship in each arena.
    pub fn update(&mut self) {
        let ship = circling_ship(self.seconds());
        if self.setup.ships == 1 {
            return self.update_with(&ship);
        }
        let ships: Vec<Ship> = (0..self.setup.ships)
            .map(|arena| Ship { position: ship.position + ARENA_SPACING * arena as f32, ..ship })
            .collect();
        self.ticks += 1;
        // SAFETY: the world is alive and the count is the array's.
        ok(unsafe {
            ai_update_ships(self.host.world, self.dt(), ships.as_ptr(), ships.len() as u32)
        });
    }

    pub fn play(&mut self, seconds: f32) {
        for _ in 0..(seconds * self.setup.tick_rate as f32) as u32 {
            self.churn();
            self.update();
        }
    }
}
