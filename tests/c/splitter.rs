//! The manual's splitter in Rust. `examples/c/splitter.c` is the same in C.

use enemy_ai::*;

parameters! {
    struct Tuning {
        /// Its sideways speed, against its forward.
        slant: Factor = 1.0,
        /// The time between its turns.
        leg_time: Seconds(0.1, 10.0) = 0.6,
    }
}

struct Splitter;

impl Behavior for Splitter {
    fn profile(&self) -> Profile {
        Profile { melee: true, ..Profile::new("splitter").with_parameters::<Tuning>() }
    }

    fn movement(&self, batch: &mut Batch) {
        batch.for_each(|agent| {
            let (tuning, ship) = (agent.parameters::<Tuning>(), agent.ship().position);
            let leg = (agent.age() / tuning.leg_time) as u32;
            let side = tuning.slant * agent.way_round() * if leg % 2 == 1 { 1.0 } else { -1.0 };
            let goal = Goal::Point(ship + (ship - agent.position()).perp() * side);
            agent.steer(Steering::Seek { goal, strength: 1.0 }, Facing::Travel);
        });
    }

    fn on_death(&self, remains: &Remains, scene: &mut Scene) {
        let Ok(small) = scene.find_type("chaser") else { return };
        let (at, side) = (remains.event.position, remains.facing.perp() * remains.radius);
        // This fails only at the edge of the world, or when memory runs out.
        _ = scene.spawn(&[Spawn::new(small, at + side), Spawn::new(small, at - side)]);
    }
}

#[test]
fn it_zigzags_and_splits() -> Result {
    let mut world = World::new(&WorldConfig::default())?;
    world.register_behavior(Splitter)?;
    world.load_roster("[types.splitter]\nbehavior = 'splitter'")?;

    let id = world.spawn_one(&Spawn::new(world.find_type("splitter")?, Vec2::new(400.0, 0.0)))?;
    let (ships, mut frame) = ([Ship::new(Vec2::ZERO, 12.0)], Frame::default());
    let mut sideways = Vec::new();
    for _ in 0..17 {
        world.update(0.15, &ships, &mut frame)?;
        sideways.push(frame.enemies[0].velocity.y);
    }
    assert_eq!(sideways.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count(), 4);

    world.damage_enemy(id, 100.0)?;
    world.step(&ships, &mut frame)?;
    let types: Vec<TypeId> = frame.enemies.iter().map(|enemy| enemy.type_id).collect();
    assert_eq!(types, [world.find_type("chaser")?; 2]);
    Ok(())
}
