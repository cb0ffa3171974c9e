//! Walls at the ends of every range: sizes, tick rates, distance from the origin and force.

use enemy_ai::*;

const HALF_SIDE: f32 = 900.0;

struct Pen {
    world: World,
    centre: Vec2,
    corners: [Vec2; 4],
    random: Random,
    frame: Frame,
}

impl Pen {
    /// A kite with a sharp tip and walls of no thickness, full of clutter and bodies of all sizes.
    fn new(tick_rate: u32, centre: Vec2, least_radius: f32, seed: u64) -> Self {
        let mut world = World::new(&WorldConfig { tick_rate, ..WorldConfig::default() }).unwrap();
        let mut random = Random::new(seed);
        let turn = random.direction();
        let corners = [(-1.0, 0.0), (0.0, -0.7), (3.0, 0.0), (0.0, 0.7)]
            .map(|corner| centre + turn.rotate(Vec2::from(corner) * HALF_SIDE));
        world.add_terrain_polyline(&corners, 0.0, TerrainFlags::LOOP).unwrap();
        for _ in 0..40 {
            let at = centre + random.direction() * random.between(300.0, 900.0);
            let ends = [at, at + random.direction() * 60.0];
            world.add_terrain_polyline(&ends, 0.0, TerrainFlags::empty()).unwrap();
        }
        let chaser = world.find_type("chaser").unwrap();
        for index in 0..300 {
            let radius = match index % 100 {
                0 => 200.0,
                1..5 => 30.0,
                _ if index % 2 == 0 => least_radius,
                _ => 8.0,
            };
            let spawn = Spawn::new(chaser, centre + random.direction() * 100.0);
            world.spawn_one(&Spawn { size_scale: radius / 8.0, ..spawn }).unwrap();
        }
        Self { world, centre, corners, random, frame: Frame::default() }
    }

    /// The ship drags the crowd along the walls and ploughs through them, and bodies are thrown.
    fn tick(&mut self, tick: u32) {
        let round = tick as f32 / 100.0;
        let [from, to] = [0, 1].map(|next| self.corners[(round as usize + next) % 4]);
        let ship = self.centre.lerp(from.lerp(to, round.fract()), self.random.between(0.9, 1.05));
        self.world.step(&[Ship::new(ship, 40.0)], &mut self.frame).unwrap();
        for enemy in &self.frame.enemies {
            if self.random.chance(0.05) {
                let speed = 10_f32.powf(self.random.between(2.0, 6.9));
                self.world.knockback_enemy(enemy.id, self.random.direction() * speed).unwrap();
            }
        }
    }

    fn holds(&self, point: Vec2) -> bool {
        (0..4).all(|side| {
            let [from, to] = [0, 1].map(|next| self.corners[(side + next) % 4].as_dvec2());
            (to - from).perp_dot(point.as_dvec2() - from) > 0.0
        })
    }
}

#[test]
fn no_body_leaves_a_pen() {
    for (seed, (distance, least_radius)) in (0..).zip([(0.0, 0.25), (1e5, 0.25), (1e6, 1.0)]) {
        for tick_rate in [30, 60, 240] {
            let mut pen = Pen::new(tick_rate, Vec2::new(distance, -distance), least_radius, seed);
            for tick in 0..400 {
                pen.tick(tick);
                let outside = pen.frame.enemies.iter().find(|enemy| !pen.holds(enemy.position));
                assert_eq!(outside, None, "tick {tick} at {tick_rate} Hz, {distance} out");
            }
        }
    }
}

#[test]
fn a_pen_plays_the_same_on_every_instruction_set_and_after_every_load() {
    for (distance, tick_rate) in [(0.0, 30), (9.9e6, 60)] {
        let hashes = |level: SimdLevel, reloads: bool| -> Vec<u64> {
            let (mut pen, mut snapshot) =
                (Pen::new(tick_rate, Vec2::splat(distance), 0.25, 9), Vec::new());
            pen.world.set_simd_level(level);
            let play = |tick: u32| {
                pen.tick(tick);
                // The index of the terrain then has a history that a loaded one lacks.
                let passing = pen.world.add_terrain_circle(pen.centre, tick as f32 * 9.0).unwrap();
                pen.world.remove_terrain(passing).unwrap();
                if reloads && tick.is_multiple_of(10) {
                    pen.world.save_snapshot(&mut snapshot).unwrap();
                    pen.world = World::new(pen.world.config()).unwrap();
                    pen.world.load_snapshot(&snapshot, &mut pen.frame).unwrap();
                }
                pen.world.state_hash()
            };
            (0..120).map(play).collect()
        };
        let levels = SimdLevel::available();
        let expected = hashes(levels[0], true);
        for level in levels {
            assert!(hashes(level, false) == expected, "{} at {distance}", level.name());
        }
    }
}
