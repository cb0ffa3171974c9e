//! How good a crowd looks. A time counts only beside these, since a collapsed crowd is cheap.

use enemy_ai::{Enemy, EnemyFlags, Ship, Vec2};

use super::{Cast, Density, Scene, Setup};

/// Seconds that a packed scene gets to pile up.
pub const PILE_UP: f32 = 10.0;

#[derive(Clone, Copy, Debug)]
pub struct Overlap {
    pub mean: f32,
    pub percentile_99: f32,
}

/// Each free body's deepest 1 - distance / (r1 + r2). A body is its centre, radius and whether it is free.
pub fn overlap(mut bodies: Vec<(Vec2, f32, bool)>) -> Overlap {
    bodies.sort_by(|a, b| a.0.x.total_cmp(&b.0.x));
    let widest = bodies.iter().map(|body| body.1).fold(0.0, f32::max);
    let mut deepest = vec![0.0_f32; bodies.len()];
    for (first, &(position, radius, _)) in bodies.iter().enumerate() {
        let near = bodies
            .iter()
            .enumerate()
            .skip(first + 1)
            .take_while(|(_, other)| other.0.x - position.x < radius + widest);
        for (second, other) in near {
            let depth = 1.0 - position.distance(other.0) / (radius + other.1);
            (deepest[first], deepest[second]) =
                (deepest[first].max(depth), deepest[second].max(depth));
        }
    }
    let mut depths: Vec<f32> = deepest
        .into_iter()
        .zip(&bodies)
        .filter(|(_, body)| body.2)
        .map(|(depth, _)| depth)
        .collect();
    depths.sort_by(f32::total_cmp);
    Overlap {
        mean: depths.iter().sum::<f32>() / depths.len() as f32,
        percentile_99: depths[depths.len() * 99 / 100],
    }
}

/// Racers are left out, since they fly through the crowd by design.
pub fn overlap_in(scene: &Scene) -> Overlap {
    let racers = ["racer", "sprinter"].map(|name| scene.host.find(name));
    let solid = scene.host.enemies().iter().filter(|enemy| !racers.contains(&enemy.type_id));
    overlap(
        solid
            .map(|enemy| {
                (enemy.position, enemy.radius, !enemy.flags.contains(EnemyFlags::ANCHORED))
            })
            .collect(),
    )
}

#[derive(Clone, Copy, Debug)]
pub struct Quality {
    pub overlap: Overlap,
    /// Pixels per second toward a ship that runs off.
    pub follow: f32,
    /// Pixels per (1/60 s)², once the ship has stood for 8 s.
    pub jitter: f32,
}

/// The figures of packed walkers.
pub fn of_walkers(count: usize, tick_rate: u32) -> Quality {
    let mut scene =
        Scene::new(Setup { tick_rate, ..Setup::new(Cast::Walkers, Density::Packed, count) });
    scene.play(PILE_UP);
    let overlap = overlap_in(&scene);
    let still = Ship::new(super::circling_ship(scene.seconds()).position, 12.0);
    (0..8 * tick_rate).for_each(|_| scene.update_with(&still));
    Quality { overlap, jitter: jitter(&mut scene, &still), follow: follow(&mut scene, still) }
}

fn positions(scene: &Scene) -> Vec<Vec2> {
    scene.host.enemies().iter().map(|enemy| enemy.position).collect()
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len();
    (values.map(f64::from).sum::<f64>() / count as f64) as f32
}

fn jitter(scene: &mut Scene, ship: &Ship) -> f32 {
    let frames: Vec<Vec<Vec2>> = (0..12)
        .map(|_| {
            scene.update_with(ship);
            positions(scene)
        })
        .collect();
    let bend = |frames: &[Vec<Vec2>]| {
        mean(
            (0..frames[0].len())
                .map(|at| (frames[0][at] - 2.0 * frames[1][at] + frames[2][at]).length()),
        )
    };
    mean(frames.windows(3).map(bend)) / (scene.dt() * 60.0).powi(2)
}

fn follow(scene: &mut Scene, mut ship: Ship) -> f32 {
    let mut distances: Vec<f32> =
        positions(scene).iter().map(|position| position.distance(ship.position)).collect();
    distances.sort_by(f32::total_cmp);
    let edge = ship.position.x + distances[distances.len() * 99 / 100];
    ship.velocity = Vec2::X * 250.0;
    let mut speeds = Vec::new();
    while speeds.len() < 2 * scene.setup.tick_rate as usize {
        let before = positions(scene);
        ship.position += ship.velocity * scene.dt();
        scene.update_with(&ship);
        if ship.position.x > edge {
            let toward = |(enemy, before): (&Enemy, Vec2)| {
                (enemy.position - before).dot((ship.position - before).normalize_or_zero())
            };
            speeds.push(mean(scene.host.enemies().iter().zip(before).map(toward)) / scene.dt());
        }
    }
    mean(speeds.into_iter())
}
