//! A loaded world rebuilds its indexes, and must still answer in the original's order.

use enemy_ai::*;

use crate::fight::saved;

fn loaded(original: &World) -> World {
    let mut world = World::new(original.config()).unwrap();
    world.load_snapshot(&saved(original), &mut Frame::default()).unwrap();
    world
}

fn found(world: &World, centre: Vec2, radius: f32) -> Vec<EnemyId> {
    let mut ids = vec![EnemyId(0); 1024];
    let count = world.query_circle(centre, radius, &mut ids).unwrap();
    ids.truncate(count);
    ids
}

#[test]
fn enemies_that_changed_size_since_the_tick_do_not_reorder_a_query() {
    let mut random = Random::new(1);
    for (small, large) in [(130, 120), (400, 200), (700, 10)] {
        let mut world = World::new(&WorldConfig::default()).unwrap();
        let chaser = world.find_type("chaser").unwrap();
        let spawns: Vec<_> = (0..small + large)
            .map(|index| Spawn {
                size_scale: if index < small { 1.0 } else { 4.0 },
                ..Spawn::new(chaser, random.direction() * random.between(0.0, 400.0))
            })
            .collect();
        let mut ids = vec![EnemyId(0); spawns.len()];
        world.spawn(&spawns, &mut ids).unwrap();
        world.step(&[], &mut Frame::default()).unwrap();
        world.set_scales(&ids[..40], &Scales { size_scale: 4.0, ..Scales::default() }).unwrap();

        let loaded = loaded(&world);
        for radius in (1..300).map(|step| step as f32 * 2.0) {
            let centre = random.direction() * 100.0;
            assert_eq!(found(&loaded, centre, radius), found(&world, centre, radius), "{radius}");
        }
    }
}
