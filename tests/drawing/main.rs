//! Instance buffers, debug lines and counters, against the frame that they describe.

mod allocation;
#[path = "../allocator/mod.rs"]
mod allocator;
mod c_api;
mod counters;
mod debug_lines;
mod forecasts;
mod order;
mod sprites;
mod transforms;

use enemy_ai::{
    EnemyId, Frame, InstanceBuffers, InstanceCounts, InstanceFlags, InstanceGroup, InstanceRequest,
    Random, Ship, Spawn, Vec2, World, WorldConfig,
};

struct Scene {
    world: World,
    frame: Frame,
}

struct Drawn {
    instances: Vec<Vec<f32>>,
    ids: Vec<u64>,
    groups: Vec<InstanceGroup>,
    counts: InstanceCounts,
}

/// One type for each kind of attack that no built-in type has.
const ROSTER: &str = "
types.sweeper = { extends = 'turret', attacks = ['cone'] }
types.stomper = { extends = 'turret', attacks = ['shockwave'] }
types.lancer = { extends = 'turret', attacks = ['beam'] }
";
const CAST: [&str; 11] = [
    "orb", "charger", "shooter", "mortar", "gunner", "field", "sniper", "chaser", "sweeper",
    "stomper", "lancer",
];

impl Scene {
    fn empty(units_per_pixel: f32) -> Self {
        let mut world =
            World::new(&WorldConfig { units_per_pixel, ..WorldConfig::default() }).unwrap();
        world.load_roster(ROSTER).unwrap();
        Self { world, frame: Frame::default() }
    }

    /// A mixed fight, some seconds in and between two ticks.
    fn fight(enemies: usize, units_per_pixel: f32) -> Self {
        let (mut scene, mut random) = (Self::empty(units_per_pixel), Random::new(1));
        for name in CAST.iter().cycle().take(enemies) {
            scene.spawn(name, random.direction() * random.between(60.0, 400.0) * units_per_pixel);
        }
        scene.play(2.805);
        scene
    }

    fn spawn(&mut self, name: &str, position: Vec2) -> EnemyId {
        self.world.spawn_one(&Spawn::new(self.world.find_type(name).unwrap(), position)).unwrap()
    }

    fn play(&mut self, seconds: f32) {
        let ship = Ship::new(Vec2::ZERO, 12.0 * self.world.config().units_per_pixel);
        let updates = (seconds * 10.0).ceil().max(1.0);
        for _ in 0..updates as u32 {
            self.world.update(seconds / updates, &[ship], &mut self.frame).unwrap();
        }
    }

    fn draw(&self, request: &InstanceRequest) -> Drawn {
        let found = self.world.write_instances(&self.frame, request, &mut [][..]).unwrap().found;
        self.draw_into(request, found as usize + 3)
    }

    /// With room for `room` instances and a little over, which must stay untouched.
    fn draw_into(&self, request: &InstanceRequest, room: usize) -> Drawn {
        let stride = request.stride().unwrap();
        let (mut floats, mut ids) = (vec![-7.0; room * stride + 5], vec![0; room]);
        let mut groups = vec![InstanceGroup::default(); room];
        let buffers = InstanceBuffers {
            floats: &mut floats,
            ids: &mut ids,
            groups: &mut groups,
            ..Default::default()
        };
        let counts = self.world.write_instances(&self.frame, request, buffers).unwrap();
        let (written, rest) = floats.split_at(counts.written as usize * stride);
        assert!(
            written.iter().all(|value| value.is_finite())
                && rest.iter().all(|&value| value == -7.0)
        );
        assert_eq!(
            (counts.stride as usize, counts.written),
            (stride, counts.found.min(room as u32))
        );
        ids.truncate(counts.written as usize);
        groups.truncate(counts.groups as usize);
        Drawn {
            instances: written.chunks(stride).map(<[f32]>::to_vec).collect(),
            ids,
            groups,
            counts,
        }
    }
}

fn with(flags: InstanceFlags) -> InstanceRequest {
    InstanceRequest { flags, ..InstanceRequest::default() }
}

/// The transform of an instance in Godot's 2D layout.
fn transform_2d(instance: &[f32]) -> glam::Affine2 {
    glam::Affine2::from_cols_array(&[0, 4, 1, 5, 3, 7].map(|index| instance[index]))
}

/// What is left of a value in a 16-bit float, cut off and rounded up.
fn as_half_floats(value: f32) -> [f32; 2] {
    const LOST: u32 = (1 << 13) - 1;
    assert!(value.abs() < 65_504.0);
    [0, LOST].map(|carry| f32::from_bits((value.to_bits() + carry) & !LOST))
}
