//! A mixed fight with every kind of attack, shared with tests/allocation.rs.

use enemy_ai::{Random, Spawn, Vec2, World, WorldConfig};

const ROSTER: &str = r#"
[types]
fanner = { extends = "shooter", attacks = ["fan"], homing_rate = 1 }
ringer = { extends = "turret", attacks = ["ring"], bounces = 2 }
spinner = { extends = "mortar", attacks = ["spiral"], turn_rate = 0.7 }
cleaver = { extends = "chaser", attacks = ["cone"] }
stomper = { extends = "field", attacks = ["shockwave"] }
lancer = { extends = "sniper", attacks = ["beam"] }
bomber = { extends = "mortar", attacks = ["barrage"] }
plinker = { extends = "gunner", attacks = ["shared_shot"] }
biter = { extends = "chaser", attacks = ["shared_lunge"] }

[types.boss]
extends = "chaser"
radius = 40
hp = 100
attacks = ["lunge", "pounce", "zone", "ring", "barrage", "cone", "beam"]
windup = 1
cooldown = 1
"#;

/// A world with the roster above, and rocks and thin walls round the origin.
pub fn level(config: &WorldConfig, random: &mut Random) -> World {
    let mut world = World::new(config).unwrap();
    world.load_roster(ROSTER).unwrap();
    for _ in 0..4 {
        let (rock, wall, along) = (place(random), place(random), random.direction() * 50.0);
        world.add_terrain_circle(rock, random.between(5.0, 30.0)).unwrap();
        world
            .add_terrain_polygon(&[wall - along, wall + along, wall + along.perp() * 0.05])
            .unwrap();
    }
    world
}

pub fn place(random: &mut Random) -> Vec2 {
    random.direction() * random.between(40.0, 320.0)
}

pub fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[(random.fraction() * items.len() as f32) as usize]
}

/// One of any type. Those above come as often as all the built-in ones.
pub fn any_spawn(world: &World, random: &mut Random) -> Spawn {
    let (count, added) = (world.types().len(), 10);
    let among = if random.chance(0.5) { count } else { added };
    let (id, _) =
        world.types().nth(count - 1 - (random.fraction() * among as f32) as usize).unwrap();
    Spawn::new(id, place(random))
}
