//! Turns arbitrary bytes into use of the library, and panics if it misbehaves.
//! The fuzz targets and the seeded tests both run these.

#![allow(dead_code, unused_imports, reason = "each fuzz target needs one")]

mod calls;
#[path = "../../saving/fight.rs"]
pub mod fight;
mod files;
mod input;

pub use calls::calls;
use enemy_ai::*;
pub use files::{ROSTER_WORDS, roster, snapshot};

fn assert_finite(
    enemies: &[Enemy],
    forecasts: &[Forecast],
    bullets: &[Bullet],
    hits: &[Hit],
    events: &[Event],
) {
    fn check<T: std::fmt::Debug>(records: &[T], floats: impl Fn(&T) -> ([Vec2; 3], [f32; 5])) {
        for record in records {
            let (vectors, numbers) = floats(record);
            assert!(
                vectors.iter().all(|vector| vector.is_finite())
                    && numbers.iter().all(|number| number.is_finite()),
                "{record:?}"
            );
        }
    }
    check(enemies, |own| {
        (
            [own.position, own.velocity, own.facing],
            [own.radius, own.hp, own.max_hp, own.phase_progress, own.wiggle],
        )
    });
    check(forecasts, |own| {
        (
            [own.start, own.end, own.origin],
            [own.radius, own.half_width, own.progress, own.time_left, own.active_progress],
        )
    });
    check(bullets, |own| ([own.position, own.velocity, Vec2::ZERO], [own.radius; 5]));
    check(hits, |own| ([own.position, own.direction, own.knockback], [own.damage; 5]));
    check(events, |own| ([own.position, own.end, Vec2::ZERO], [own.value; 5]));
}

/// Plays a few ticks, with a weapon.
fn play(world: &mut World, ticks: u32) {
    let mut frame = Frame::default();
    for _ in 0..ticks {
        match world.update(1.0 / 50.0, &[Ship::new(Vec2::new(20.0, 10.0), 12.0)], &mut frame) {
            Err(error) if error.kind() == ErrorKind::Limit => return,
            result => result.unwrap(),
        }
        assert_finite(&frame.enemies, &frame.forecasts, &frame.bullets, &frame.hits, &frame.events);
        let weapon = Weapon { damage: 0.5, key: 1, ..Weapon::default() };
        world
            .damage_area(&Shape::circle(Vec2::ZERO, 60.0), &Filter::default(), &weapon, &mut [])
            .unwrap();
    }
}
