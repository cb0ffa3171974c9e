//! Positions in a behavior's memory move with the origin.

use std::sync::{Arc, Mutex};

use crate::support::*;

const SHIFT: Vec2 = Vec2::new(40.0, -30.0);

#[test]
fn a_field_drives_on_to_the_same_spots() {
    let [mut fixed, mut moved] = [0; 2].map(|_| Fight::new());
    let ids = [&mut fixed, &mut moved].map(|fight| fight.spawn_unarmed("field", "", away(100.0)));
    for shifts in 1..=10 {
        moved.world.shift_origin(SHIFT).unwrap();
        moved.ships[0].position -= SHIFT;
        fixed.run(0.5);
        moved.run(0.5);
        let origin = SHIFT * shifts as f32;
        near(moved.enemy(ids[1]).position + origin, fixed.enemy(ids[0]).position, 0.1);
    }
}

/// Keeps what it is given from spawn on, and tells what it has when it moves and when it dies.
struct Keeper {
    memory_points: u32,
    given: [Vec2; 2],
    told: Arc<Mutex<Vec<Memory>>>,
}

impl Behavior for Keeper {
    fn profile(&self) -> Profile {
        Profile { memory_points: self.memory_points, ..Profile::new("keeper") }
    }

    fn on_spawn(&self, agent: &mut Agent) {
        agent.remember(self.given);
    }

    fn movement(&self, batch: &mut Batch) {
        batch.for_each(|agent| self.told.lock().unwrap().push(*agent.memory()));
    }

    fn on_death(&self, remains: &Remains, _: &mut Scene) {
        self.told.lock().unwrap().push(remains.memory);
    }
}

#[test]
fn only_the_declared_points_move_for_the_living_and_the_dead() {
    let (post, unset) = (away(50.0), Vec2::new(f32::from_bits(0xffc0_1234), 1.0));
    for (memory_points, given, expected) in [
        (0, [post, post], [post, post]),
        (1, [post, post], [post - SHIFT, post]),
        (2, [Vec2::ZERO, post], [-SHIFT, post - SHIFT]),
        (2, [unset, post], [unset, post - SHIFT]),
    ] {
        let (mut fight, told) = (Fight::new(), Arc::default());
        let keeper = Keeper { memory_points, given, told: Arc::clone(&told) };
        fight.world.register_behavior(keeper).unwrap();
        fight.define("behavior='keeper'");
        let [_, doomed] = [100.0, 200.0].map(|out| fight.spawn("custom", away(out)));
        fight.tick();
        told.lock().unwrap().clear();
        fight.world.damage_enemy(doomed, 1000.0).unwrap();
        fight.world.shift_origin(SHIFT).unwrap();
        fight.tick();
        assert_eq!(*told.lock().unwrap(), [bytemuck::cast::<_, Memory>(expected); 2]);
    }
}

#[test]
fn more_points_than_fit_are_refused() {
    let keeper = Keeper { memory_points: 3, given: [Vec2::ZERO; 2], told: Arc::default() };
    assert_eq!(refusal(Fight::new().world.register_behavior(keeper)), ErrorKind::Invalid);
}
