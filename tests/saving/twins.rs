//! A world and a twin that keeps being loaded or copied from it take the same random calls.

use enemy_ai::*;

use crate::fight;

struct Dice(Random);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        (self.0.fraction() * limit as f32) as usize
    }

    fn point(&mut self) -> Vec2 {
        Vec2::new(self.0.around_zero(600.0), self.0.around_zero(600.0))
    }

    fn size_scale(&mut self) -> f32 {
        [0.01, 0.5, 1.0, 1.0, 1.0, 1.3, 3.0][self.below(7)]
    }

    fn shape(&mut self) -> Shape {
        let (start, end) = (self.point(), self.point());
        match self.below(4) {
            0 => Shape::sweep(start, end, 10.0),
            1 => Shape::cone(start, end, 1.0),
            _ => Shape::circle(start, self.0.between(5.0, 400.0)),
        }
    }

    fn weapon(&mut self) -> Weapon {
        let [key, mark] = [0; 2].map(|_| self.below(4) as u64);
        Weapon { key, mark, damage: 3.0, crit_chance: 0.3, knockback: 300.0, ..Weapon::default() }
    }
}

/// Makes the call that `seed` stands for, and describes its result.
fn call(world: &mut World, frame: &mut Frame, seed: u64) -> String {
    let (dice, all) = (&mut Dice(Random::new(seed)), Filter::default());
    let mut some = vec![EnemyId(0); 1 + dice.below(80)];
    let found = world.query_ids(&dice.shape(), &all, &mut some).unwrap();
    some.truncate(found);
    let result = match dice.below(24) {
        0 | 1 => {
            let kind = TypeId(1 + dice.below(world.types().len()) as u32);
            let spawn = Spawn { size_scale: dice.size_scale(), ..Spawn::new(kind, dice.point()) };
            let spread = [0.0, 300.0][dice.below(2)];
            world.spawn_ring(&spawn, dice.below(150) as u32, 0.0, spread, &mut []).map(drop)
        }
        2 | 3 => {
            world.set_scales(&some, &Scales { size_scale: dice.size_scale(), ..Scales::default() })
        }
        4 => world.teleport(&some, &some.iter().map(|_| dice.point()).collect::<Vec<_>>()),
        5..8 => world.damage_area(&dice.shape(), &all, &dice.weapon(), &mut []).map(drop),
        8 => {
            let mut shots = vec![Projectile::default(); dice.below(200)];
            for shot in &mut shots {
                (shot.start, shot.pierce, shot.key) = (dice.point(), 2, dice.below(50) as u64);
                shot.end = shot.start + dice.point() * 0.1;
            }
            world.sweep_projectiles(&mut shots, &all, &dice.weapon(), &mut []).map(drop)
        }
        9 => world.reflect_bullets(&dice.shape(), &Reflection::default(), &mut []).map(drop),
        10 => {
            let points: Vec<_> = (0..3 + dice.below(3)).map(|_| dice.point()).collect();
            let flags = [TerrainFlags::empty(), TerrainFlags::FILLED][dice.below(2)];
            world.add_terrain_polyline(&points, dice.below(3) as f32, flags).map(drop)
        }
        11 => world.remove_terrain(TerrainId(dice.below(12) as u64)),
        12 => world.enable_navigation(&NavigationGrid {
            origin: dice.point() - 600.0,
            cell_size: dice.0.between(10.0, 60.0),
            columns: [1, 2, 31, 60][dice.below(4)],
            rows: [1, 17, 60][dice.below(3)],
            cells_per_tick: [50, 700, 0][dice.below(3)],
            ..NavigationGrid::default()
        }),
        13 => world.shift_origin(dice.point() * 0.2),
        14 => world.set_parameter("chaser.radius", dice.0.between(1.0, 40.0).into()),
        _ => {
            let ships: Vec<_> = (0..dice.below(4)).map(|_| Ship::new(dice.point(), 12.0)).collect();
            world.update(dice.0.between(0.0, 0.06), &ships, frame)
        }
    };
    format!("{some:?} {result:?}")
}

#[test]
fn a_loaded_or_copied_twin_answers_every_call_alike() {
    let levels = SimdLevel::available();
    for round in 0..std::env::var("ROUNDS").map_or(1, |factor| factor.parse().unwrap()) * 4 {
        let (mut dice, tick_rate) = (Dice(Random::new(round)), [30, 60][round as usize % 2]);
        let blank = || World::new(&WorldConfig { tick_rate, ..WorldConfig::default() }).unwrap();
        let [mut world, mut twin] = [blank(), blank()];
        let [mut frame, mut twins_frame] = [Frame::default(), Frame::default()];
        for seed in round * 1000..round * 1000 + 250 {
            let expected = call(&mut world, &mut frame, seed);
            assert_eq!(call(&mut twin, &mut twins_frame, seed), expected, "call {seed}");
            assert_eq!(twin.state_hash(), world.state_hash(), "call {seed}");
            match dice.below(4) {
                0 => continue,
                1 => twin = blank(),
                // A future that is rolled back.
                _ => _ = call(&mut twin, &mut twins_frame, !seed),
            }
            twin.set_simd_level(levels[dice.below(levels.len())]);
            match dice.below(3) {
                0 => twin.copy_from(&world, &mut twins_frame).unwrap(),
                _ => twin.load_snapshot(&fight::saved(&world), &mut twins_frame).unwrap(),
            }
        }
        assert!(frame.enemies.len() > 100, "{} are too few", frame.enemies.len());
    }
}
