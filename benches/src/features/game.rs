//! A scene, with the shots and buffers that a host would keep.

use std::ptr::{null, null_mut};

use enemy_ai::ffi::*;
use enemy_ai::*;

use crate::scenes::host::fetch;
use crate::scenes::{Scene, circling_ship, ok};

const SHOTS: usize = 500;
const MOST_FOUND: u32 = 256;
const MOST_VICTIMS: u32 = 4096;

pub struct Game {
    pub scene: Scene,
    /// Each has a ship that circles it, and a horde.
    pub centres: Vec<Vec2>,
    /// A hundred enemies, picked anew for each frame.
    pub chosen: Vec<EnemyId>,
    pub ids: Vec<EnemyId>,
    pub found: Vec<Found>,
    victims: Vec<Victim>,
    shots: Vec<Projectile>,
    floats: Vec<f32>,
    shots_fired: u64,
    random: Random,
}

impl Game {
    pub fn new(scene: Scene, centres: Vec<Vec2>) -> Self {
        let count = scene.setup.count;
        Self {
            random: Random::new(scene.setup.seed),
            scene,
            centres,
            chosen: Vec::new(),
            ids: vec![EnemyId(0); count],
            found: vec![Found::default(); MOST_FOUND as usize],
            victims: vec![Victim::default(); MOST_VICTIMS as usize],
            shots: vec![Projectile::default(); SHOTS],
            floats: vec![0.0; 16 * count],
            shots_fired: 0,
        }
    }

    pub fn world(&self) -> *mut AiWorld {
        self.scene.host.world
    }

    fn below(&mut self, limit: usize) -> usize {
        (self.random.fraction() * limit as f32) as usize
    }

    /// On the ground of any of the hordes.
    pub fn anywhere(&mut self) -> Vec2 {
        let horde = self.below(self.centres.len());
        self.centres[horde] + self.scene.anywhere()
    }

    pub fn update(&mut self) {
        let circling = circling_ship(self.scene.seconds());
        let mut ships = [circling; 4];
        for (ship, &centre) in ships.iter_mut().zip(&self.centres) {
            ship.position += centre;
        }
        self.scene.ticks += 1;
        let (dt, count) = (self.scene.dt(), self.centres.len() as u32);
        ok(unsafe { ai_update_ships(self.world(), dt, ships.as_ptr(), count) });
    }

    /// Picks enemies, and moves each shot on by 10 pixels or fires it anew.
    pub fn next_frame(&mut self) {
        self.chosen.clear();
        for _ in 0..100 {
            let index = self.below(self.scene.host.enemies().len());
            self.chosen.push(self.scene.host.enemies()[index].id);
        }
        for index in 0..SHOTS {
            let shot = self.shots[index];
            let is_near = |&centre: &Vec2| shot.end.distance(centre) <= self.scene.ground;
            let flies = shot.key != 0
                && !shot.flags.contains(ProjectileFlags::SPENT)
                && self.centres.iter().any(is_near);
            self.shots[index] = match flies {
                true => Projectile { start: shot.end, end: 2.0 * shot.end - shot.start, ..shot },
                false => self.fire(),
            };
        }
    }

    fn fire(&mut self) -> Projectile {
        self.shots_fired += 1;
        let start = self.anywhere();
        Projectile {
            key: 1 + self.shots_fired,
            start,
            end: start + self.random.direction() * 10.0,
            radius: 4.0,
            damage: 0.001,
            pierce: 5,
            ..Default::default()
        }
    }

    pub fn query(&mut self, shape: &Shape) {
        let out = self.found.as_mut_ptr();
        fetch(|found| unsafe { ai_query(self.world(), shape, null(), out, MOST_FOUND, found) });
    }

    pub fn query_ids(&mut self, shape: &Shape) {
        let (out, room) = (self.ids.as_mut_ptr(), self.ids.len() as u32);
        fetch(|found| unsafe { ai_query_ids(self.world(), shape, null(), out, room, found) });
    }

    pub fn nearest(&mut self, at: Vec2) {
        let (world, out) = (self.world(), self.found.as_mut_ptr());
        fetch(|found| unsafe { ai_query_nearest(world, at.x, at.y, 0.0, null(), out, 4, found) });
    }

    /// Too weak to thin the crowd out, like the shots. Returns how many it struck.
    pub fn aura(&mut self, centre: Vec2) -> u32 {
        let weapon = Weapon { damage: 0.001, key: 1, rehit_interval: 0.5, ..Weapon::default() };
        self.blast(&Shape::circle(centre, 60.0), &weapon)
    }

    pub fn blast(&mut self, shape: &Shape, weapon: &Weapon) -> u32 {
        let (world, out) = (self.world(), self.victims.as_mut_ptr());
        fetch(|found| unsafe {
            ai_damage_area(world, shape, null(), weapon, out, MOST_VICTIMS, found)
        })
    }

    pub fn sweep(&mut self) -> u32 {
        let (world, shots, out) =
            (self.world(), self.shots.as_mut_ptr(), self.victims.as_mut_ptr());
        fetch(|found| unsafe {
            ai_sweep_projectiles(
                world,
                shots,
                SHOTS as u32,
                null(),
                null(),
                out,
                MOST_VICTIMS,
                found,
            )
        })
    }

    pub fn draw(&mut self, flags: InstanceFlags) {
        let (world, request) = (self.world(), InstanceRequest { flags, ..Default::default() });
        let (out, room) = (self.floats.as_mut_ptr(), self.floats.len() as u32);
        fetch(|counts| unsafe {
            ai_write_instances(world, &request, out, room, null_mut(), 0, null_mut(), 0, counts)
        });
    }

    pub fn events(&self) -> &[Event] {
        let frame = self.scene.host.frame();
        unsafe { std::slice::from_raw_parts(frame.events, frame.event_count as usize) }
    }
}
