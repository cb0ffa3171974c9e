//! The ground: its size, its terrain and the racers' lanes.

use enemy_ai::{LaneId, Vec2};

use crate::Result;
use crate::library::Library;

/// Half the size of the smallest ground, in pixels. The shapes below are laid out for it.
const HALF_SIZE: Vec2 = Vec2::new(384.0, 216.0);
/// Bodies cover at most this share of the ground.
const FULLEST: f32 = 0.12;

const ROCKS: &[([f32; 2], f32)] =
    &[([-235.0, 105.0], 30.0), ([-192.0, 132.0], 15.0), ([225.0, 120.0], 22.0)];
const WALLS: &[&[[f32; 2]]] = &[
    &[
        [170.0, -135.0],
        [275.0, -135.0],
        [275.0, -60.0],
        [257.0, -60.0],
        [257.0, -117.0],
        [170.0, -117.0],
    ],
    &[[-280.0, -95.0], [-245.0, -140.0], [-200.0, -125.0], [-215.0, -88.0]],
];
const LANES: &[&[[f32; 2]]] = &[
    &[[-420.0, -20.0], [-150.0, -50.0], [-20.0, -160.0], [300.0, -175.0], [420.0, -120.0]],
    &[[420.0, 20.0], [170.0, 55.0], [40.0, 165.0], [-260.0, 180.0], [-420.0, 140.0]],
];

/// It is centred on the origin.
#[derive(Default)]
pub struct Level {
    pub half_size: Vec2,
    pub rocks: Vec<(Vec2, f32)>,
    pub walls: Vec<Vec<Vec2>>,
    pub lanes: Vec<Vec<Vec2>>,
}

impl Level {
    /// A level with room for bodies of these radii.
    pub fn for_bodies(radii: impl Iterator<Item = f32>) -> Self {
        let (covered, largest) = radii.fold((0.0, 0.0_f32), |(covered, largest), radius| {
            (covered + std::f32::consts::PI * radius * radius, largest.max(radius))
        });
        let for_all = (covered / FULLEST / (4.0 * HALF_SIZE.element_product())).sqrt();
        let scale = for_all.max((largest / 24.0).sqrt()).max(1.0);
        let path = |points: &&[[f32; 2]]| points.iter().map(|&at| Vec2::from(at) * scale).collect();
        Self {
            half_size: HALF_SIZE * scale,
            rocks: ROCKS.iter().map(|&(at, size)| (Vec2::from(at) * scale, size * scale)).collect(),
            walls: WALLS.iter().map(path).collect(),
            lanes: LANES.iter().map(path).collect(),
        }
    }

    /// Adds it to a world, and returns the ids of its lanes.
    pub fn build(&self, library: &mut Library) -> Result<Vec<LaneId>> {
        self.rocks
            .iter()
            .try_for_each(|&(centre, radius)| library.add_terrain_circle(centre, radius))?;
        self.walls.iter().try_for_each(|wall| library.add_terrain_polygon(wall))?;
        self.lanes.iter().map(|lane| library.add_lane(lane)).collect()
    }
}
