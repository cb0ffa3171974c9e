//! A fight that uses every part of the state, with inputs that depend only on the tick.

use enemy_ai::*;

const ROSTER: &str = r#"
[attacks.wild]
extends = "spiral"
homing_rate = 1
bounces = 2

[types.boss]
extends = "chaser"
hp = 5000
radius = 60
stun_immunity = 1
attacks = ["fan", "wild", "cone", "shockwave", "beam", "barrage"]
cooldown = 0.2

[types.splitter]
behavior = "splitter"
hp = 3
"#;

/// Counts its ticks in its memory, weaves by the world's generator, and leaves a chaser behind.
pub struct Splitter(pub TypeId);

impl Behavior for Splitter {
    fn profile(&self) -> Profile {
        Profile::new("splitter")
    }

    fn movement(&self, batch: &mut Batch) {
        batch.for_each(|agent| {
            let age = agent.recall::<u32>() + 1;
            agent.remember(age);
            let aside = agent.scene().random().direction() * (age % 50) as f32;
            agent.steer(
                Steering::Seek { goal: Goal::Point(agent.ship().position + aside), strength: 1.0 },
                Facing::Travel,
            );
        });
    }

    fn on_death(&self, remains: &Remains, scene: &mut Scene) {
        scene
            .spawn_one(&Spawn {
                user_data: remains.event.user_data,
                ..Spawn::new(self.0, remains.event.position)
            })
            .unwrap();
    }
}

/// A world that could load the fight.
pub fn blank() -> World {
    let mut world = World::new(&WorldConfig { seed: 99, ..WorldConfig::default() }).unwrap();
    world.register_behavior(Splitter(world.find_type("chaser").unwrap())).unwrap();
    world
}

pub fn new(count: usize) -> World {
    let mut world = blank();
    world.load_roster(ROSTER).unwrap();
    world
        .set_knobs(&Knobs { early_game_duration: 2.0, mortar_interval: 0.5, ..Knobs::default() })
        .unwrap();
    world.set_attack_budget(world.find_behavior("gunner").ok(), 3).unwrap();
    world.add_terrain_circle(Vec2::new(90.0, 60.0), 30.0).unwrap();
    world
        .add_terrain_polyline(
            &[Vec2::new(-200.0, -120.0), Vec2::new(60.0, -150.0)],
            2.0,
            TerrainFlags::empty(),
        )
        .unwrap();
    let grid = NavigationGrid {
        origin: Vec2::splat(-480.0),
        cell_size: 24.0,
        columns: 40,
        rows: 40,
        cells_per_tick: 300,
        ..Default::default()
    };
    world.enable_navigation(&grid).unwrap();
    let lane = world
        .add_lane(&[Vec2::new(-300.0, 0.0), Vec2::new(300.0, 40.0), Vec2::new(0.0, 400.0)])
        .unwrap();

    let types: Vec<TypeId> = world
        .types()
        .filter(|(_, kind)| kind.tier.is_empty() && &*kind.name != "boss")
        .map(|(id, _)| id)
        .collect();
    let (mut random, spread) = (Random::new(1), 9.0 * (count as f32).sqrt());
    for (index, &id) in types.iter().cycle().take(count).enumerate() {
        let position = random.direction() * spread * random.fraction().sqrt();
        world
            .spawn_one(&Spawn {
                lane,
                user_data: u64::MAX - index as u64,
                ..Spawn::new(id, position)
            })
            .unwrap();
    }
    world
        .spawn_one(&Spawn::new(world.find_type("boss").unwrap(), Vec2::new(-150.0, 80.0)))
        .unwrap();
    let sleeper = Spawn::new(world.find_type("brute").unwrap(), Vec2::new(900.0, 0.0));
    let leader = world.spawn_one(&Spawn { flags: SpawnFlags::PACK_LEADER, ..sleeper }).unwrap();
    world.spawn(&[Spawn { leader, ..sleeper }; 3], &mut []).unwrap();
    world
}

fn ships(tick: u64) -> [Ship; 2] {
    let out = Vec2::from_angle(tick as f32 / 80.0);
    let hidden = if tick % 200 > 150 { ShipFlags::HIDDEN } else { ShipFlags::empty() };
    [
        Ship { velocity: out.perp() * 75.0, ..Ship::new(out * 100.0, 12.0) },
        Ship { flags: hidden, ..Ship::new(Vec2::new(-60.0, 200.0), 12.0) },
    ]
}

/// The host's calls between two ticks. Returns their victims, whose order depends on the grid.
pub fn act(world: &mut World, tick: u64) -> Vec<Victim> {
    let (centre, all) = (ships(tick)[0].position, Filter::default());
    let aura = Weapon {
        key: 1,
        rehit_interval: 0.4,
        damage: 2.0,
        knockback: 30.0,
        crit_chance: 0.2,
        slow_factor: 0.5,
        slow_time: 0.3,
        ..Default::default()
    };
    let mut victims = vec![Victim::default(); 64];
    let count = world.damage_area(&Shape::circle(centre, 40.0), &all, &aura, &mut victims).unwrap();
    victims.truncate(count);
    let mut near = [EnemyId(0); 2];
    let found = world.query_circle(centre + 70.0, 20.0, &mut near).unwrap().min(2);
    match tick % 60 {
        7 => world.stun(&near[..found], 0.5).unwrap(),
        19 => world.teleport(&near[..found], &[-centre; 2][..found]).unwrap(),
        23 => world
            .set_scales(&near[..found], &Scales { size_scale: 1.5, ..Default::default() })
            .unwrap(),
        31 => {
            _ = world
                .reflect_bullets(&Shape::circle(centre, 90.0), &Reflection::default(), &mut [])
                .unwrap()
        }
        43 => {
            _ = world
                .spawn_ring(
                    &Spawn::new(world.find_type("splitter").unwrap(), centre),
                    3,
                    20.0,
                    60.0,
                    &mut [],
                )
                .unwrap()
        }
        _ => {}
    }
    match tick {
        100 => {
            _ = world
                .add_terrain_box(
                    Vec2::new(0.0, 140.0),
                    Vec2::new(80.0, 6.0),
                    0.3,
                    TerrainFlags::empty(),
                )
                .unwrap()
        }
        150 => world.set_parameter("charger.windup", 1.0).unwrap(),
        200 => world.remove_terrain(TerrainId(1)).unwrap(),
        _ => {}
    }
    victims
}

/// All that a host can see of one tick.
#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub hash: u64,
    pub victims: Vec<Victim>,
    pub frame: Frame,
}

/// Plays the tick after `tick`, and then the host's calls, so that events are left pending.
pub fn play(world: &mut World, tick: u64) -> Outcome {
    let mut frame = Frame::default();
    world.step(&ships(tick), &mut frame).unwrap();
    let victims = act(world, tick);
    Outcome { hash: world.state_hash(), victims, frame }
}

pub fn played(count: usize, ticks: u64) -> World {
    let mut world = new(count);
    (0..ticks).for_each(|tick| _ = play(&mut world, tick));
    world
}

pub fn saved(world: &World) -> Vec<u8> {
    let mut snapshot = Vec::new();
    world.save_snapshot(&mut snapshot).unwrap();
    snapshot
}
