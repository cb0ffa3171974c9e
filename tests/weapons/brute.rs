//! A horde that is never the same twice, and plain geometry to check answers about it.

use glam::DVec2;

use crate::support::*;

/// Within this many pixels of a shape's edge, rounding may decide either way.
const GRAZE: f64 = 0.01;

pub struct Horde {
    pub fight: Fight,
    pub random: Random,
    /// Units per pixel.
    pub unit: f32,
}

impl Horde {
    /// One for each scale of units.
    pub fn each() -> impl Iterator<Item = Self> {
        [1.0, 0.01, 3.0].into_iter().zip(1..).map(|(unit, seed)| {
            let mut fight =
                Fight::with(WorldConfig { units_per_pixel: unit, seed, ..WorldConfig::default() });
            fight.ships = vec![Ship::new(HOME * unit, SHIP_RADIUS * unit)];
            Self { fight, random: Random::new(seed), unit }
        })
    }

    pub fn point(&mut self) -> Vec2 {
        Vec2::new(self.random.around_zero(900.0), self.random.around_zero(900.0)) * self.unit
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.random.fraction() * limit as f32) as usize
    }

    /// Mostly ordinary, and now and then up to a radius of 200 pixels.
    fn size_scale(&mut self) -> f32 {
        let largest = if self.random.chance(0.02) { 20.0 } else { 1.5 };
        self.random.between(0.2, largest)
    }

    fn spawn(&mut self) {
        let name = ["chaser", "charger", "wisp", "shooter", "racer"][self.below(5)];
        let (at, size_scale, tags) = (self.point(), self.size_scale(), self.below(8) as u32);
        let user_data = self.below(1000) as u64 * 0x1_0000_0001;
        self.fight.spawn_with(name, at, |spawn| {
            *spawn = Spawn { size_scale, tags, user_data, ..*spawn };
        });
    }

    /// Plays to a time between ticks, and then changes enemies in every way that the grid must notice.
    pub fn churn(&mut self) {
        (self.fight.frame.enemies.len()..500).for_each(|_| self.spawn());
        self.fight.update(self.random.between(0.0, 0.06));
        // Few changes leave strays beside the grid, and many make it rebuild.
        for _ in 0..[0, 12, 300][self.below(3)] {
            let index = self.below(self.fight.frame.enemies.len());
            let ids = [self.fight.frame.enemies[index].id];
            let (change, at, size_scale) = (self.below(8), self.point(), self.size_scale());
            let world = &mut self.fight.world;
            match change {
                0 => world.damage_enemy(ids[0], 1e6),
                1 => world.teleport(&ids, &[at]),
                2 => world.set_scales(&ids, &Scales { size_scale, ..Scales::default() }),
                3 => world.knockback_enemy(ids[0], at * 3.0),
                4 => world.set_targetable(&ids, at.x > 0.0),
                5 => world.stun(&ids, 0.3),
                6 => world.slow(&ids, 0.5, 0.3),
                _ => {
                    self.spawn();
                    Ok(())
                }
            }
            .unwrap();
        }
        self.fight.update(0.0);
    }

    pub fn shape(&mut self) -> Shape {
        let (start, size) = (self.point(), [40.0, 250.0, 1500.0][self.below(3)] * self.unit);
        let end = start + self.random.direction() * self.random.between(0.1, 1.0) * size;
        let (width, share) = (self.random.fraction() * size * 0.2, self.random.fraction());
        match self.below(15) / 2 {
            0 => Shape::circle(start, size * share),
            1 => Shape::oriented_box(start, end, width),
            2 => Shape { radius: width * share, ..Shape::oriented_box(start, end, width * 0.2) },
            3 => Shape::cone(start, end, share * std::f32::consts::PI),
            4 => Shape::sweep(start, end, 0.0),
            5 => Shape::sweep(start, end, width),
            6 => Shape::ring(start, size * share, size),
            _ => Shape::everywhere(),
        }
    }

    /// Checks that `got` has each of `circles` that overlaps the shape, once, and no other.
    #[track_caller]
    pub fn same_set<I: Ord + Copy + std::fmt::Debug>(
        &self,
        shape: &Shape,
        circles: impl Iterator<Item = (I, Vec2, f32)>,
        got: impl Iterator<Item = I>,
    ) {
        let mut got: Vec<I> = got.collect();
        got.sort();
        let mut known = 0;
        for (id, centre, radius) in circles {
            let gap = (distance(shape, centre) - f64::from(radius)) / f64::from(self.unit);
            let listed = got.binary_search(&id).is_ok();
            assert!(listed == (gap < 0.0) || gap.abs() < GRAZE, "{id:?} is {gap} from {shape:?}");
            known += usize::from(listed);
        }
        assert_eq!(known, got.len(), "some are repeated, or should have been left out");
    }
}

pub fn circle_of(enemy: &Enemy) -> (EnemyId, Vec2, f32) {
    (enemy.id, enemy.position, enemy.radius)
}

pub fn is_targetable(enemy: &&Enemy) -> bool {
    !enemy.flags.contains(EnemyFlags::UNTARGETABLE)
}

fn to_segment(start: DVec2, end: DVec2, point: DVec2) -> f64 {
    let share = (point - start).dot(end - start) / start.distance_squared(end).max(1e-30);
    point.distance(start.lerp(end, share.clamp(0.0, 1.0)))
}

/// From a shape to a point; zero or less inside.
pub fn distance(shape: &Shape, point: Vec2) -> f64 {
    let [start, end, point] = [shape.start, shape.end, point].map(|vector| vector.as_dvec2());
    let (radius, from_start) = (f64::from(shape.radius), start.distance(point));
    let axis = (end - start).normalize_or_zero();
    match shape.kind {
        ShapeKind::CIRCLE => from_start - radius,
        ShapeKind::SWEEP => to_segment(start, end, point) - radius,
        ShapeKind::RING => (from_start - radius).max(f64::from(shape.inner_radius) - from_start),
        ShapeKind::BOX => {
            let side = axis.perp() * f64::from(shape.half_width);
            let corners = [start - side, end - side, end + side, start + side];
            let edges = [0, 1, 2, 3].map(|n| (corners[n], corners[(n + 1) % 4]));
            if edges.iter().all(|&(from, to)| (to - from).perp_dot(point - from) >= 0.0) {
                return -radius;
            }
            let gaps = edges.map(|(from, to)| to_segment(from, to, point));
            gaps.into_iter().fold(f64::MAX, f64::min) - radius
        }
        ShapeKind::CONE => {
            let (bearing, limit) = (axis.angle_to(point - start), f64::from(shape.half_angle));
            if bearing.abs() <= limit {
                return from_start - radius;
            }
            let edge = DVec2::from_angle(limit.copysign(bearing)).rotate(axis);
            to_segment(start, start + edge * radius, point)
        }
        _ => f64::MIN,
    }
}

/// How far a sweep goes before it touches an enemy, or comes nearest to it.
pub fn travel(sweep: &Shape, enemy: &Enemy) -> f32 {
    let offset = enemy.position.as_dvec2() - sweep.start.as_dvec2();
    let axis = (sweep.end.as_dvec2() - sweep.start.as_dvec2()).normalize();
    let reach = f64::from(sweep.radius + enemy.radius);
    let half_chord = (reach.powi(2) - axis.perp_dot(offset).powi(2)).max(0.0).sqrt();
    (axis.dot(offset) - half_chord).max(0.0) as f32
}

/// All that a call with a buffer reports.
pub fn listed<T: Default + Clone>(call: impl FnOnce(&mut [T]) -> Result<usize>) -> Vec<T> {
    let mut all = vec![T::default(); 4096];
    let count = call(&mut all).unwrap();
    assert!(count <= all.len());
    all.truncate(count);
    all
}

/// A still target with no attack, of radius 10 and with 1,000 HP.
pub fn dummy(fight: &mut Fight, position: Vec2) -> EnemyId {
    fight.spawn_unarmed("chaser", "speed=0;radius=10;hp=1000;contact_damage=0", position)
}
