//! A table's batches need no new memory in the steady state, and survive a lack of it.
//! This is Rust because C cannot count the library's allocations portably.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::{null, null_mut};

use enemy_ai::ffi::*;
use enemy_ai::{Ship, Spawn, TypeId, Vec2};

use crate::allocator::{ALLOCATIONS, REFUSED_SIZE};

const HORDE: u32 = 500;

thread_local! {
    /// The calls of `count`, and the agents in them.
    static SEEN: Cell<(u32, u32)> = const { Cell::new((0, 0)) };
}

unsafe extern "C" fn count(_: *mut c_void, context: *mut AiContext, batch: *const AiBatch) {
    let steering =
        AiSteering { kind: SteerKind::AWAY, strength: 1.0, ..bytemuck::Zeroable::zeroed() };
    // SAFETY: the library passes a valid batch.
    unsafe {
        assert_eq!(ai_context_steer_all(context, &steering), AI_OK);
        SEEN.set((SEEN.get().0 + 1, SEEN.get().1 + (*batch).count));
    }
}

/// Gives `test` a function that runs ticks of a horde whose behavior is a table.
fn with_horde(test: impl FnOnce(&dyn Fn(u32))) {
    let (roster, ship) = ("[types.own]\nbehavior = 'own'", Ship::new(Vec2::ZERO, 12.0));
    let (mut world, mut own) = (null_mut(), TypeId(0));
    // SAFETY: every pointer is valid, and all zeros is a valid table.
    unsafe {
        let (size, name) = (size_of::<AiBehavior>() as u32, c"own".as_ptr());
        let table = AiBehavior { size, name, movement: Some(count), ..std::mem::zeroed() };
        assert_eq!(ai_world_create(null(), &mut world), AI_OK);
        assert_eq!(ai_behavior_register(world, &table, null_mut()), AI_OK);
        assert_eq!(ai_roster_load(world, roster.as_ptr().cast(), roster.len()), AI_OK);
        assert_eq!(ai_type_find(world, name, &mut own), AI_OK);
        let spawns: Vec<Spawn> = (0..HORDE)
            .map(|index| Spawn::new(own, Vec2::new(400.0, index as f32 * 20.0)))
            .collect();
        assert_eq!(ai_spawn(world, spawns.as_ptr(), HORDE, null_mut()), AI_OK);
        SEEN.set((0, 0));
        test(&|ticks| (0..ticks).for_each(|_| assert_eq!(ai_step(world, &ship, 1), AI_OK)));
        ai_world_destroy(world);
    }
}

#[test]
fn ticks_after_the_first_few_allocate_nothing() {
    with_horde(|run| {
        run(5);
        let before = ALLOCATIONS.get();
        run(100);
        assert_eq!((ALLOCATIONS.get(), SEEN.get()), (before, (105, 105 * HORDE)));
    });
}

#[test]
fn with_no_memory_for_a_batch_enemies_come_one_at_a_time() {
    with_horde(|run| {
        REFUSED_SIZE.set(HORDE as usize * size_of::<AiAgent>());
        run(1);
        REFUSED_SIZE.set(0);
        assert_eq!(SEEN.get(), (HORDE, HORDE));
    });
}
