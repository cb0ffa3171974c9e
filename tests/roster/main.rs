//! Roster files and parameters, as a designer uses them.

mod contradictions;
mod documents;
mod export;
mod format;
mod mistakes;
mod parameters;
mod reload;
mod spellings;

use enemy_ai::{EnemyId, EnemyType, Error, Frame, Ship, Spawn, Vec2, World, WorldConfig};

const RHINO: &str = "[types.rhino]\nextends = \"charger\"\nhp = 200\nspeed = 80\nradius = 20\n";
const STARTER: &str = include_str!("../../examples/starter_roster.toml");
const SHIP_RADIUS: f32 = 12.0;

fn new_world() -> World {
    World::new(&WorldConfig::default()).unwrap()
}

#[track_caller]
fn world_with(roster: impl AsRef<[u8]>) -> World {
    let mut world = new_world();
    world.load_roster(roster).unwrap();
    world
}

#[track_caller]
fn type_of<'a>(world: &'a World, name: &str) -> &'a EnemyType {
    world.enemy_type(world.find_type(name).unwrap()).unwrap()
}

#[track_caller]
fn assert_values(world: &World, expected: &[(&str, f64)]) {
    for &(path, value) in expected {
        assert_eq!(world.parameter(path), Ok(value), "{path}");
    }
}

/// Spawns an enemy at `distance` from the ship.
fn spawn(world: &mut World, name: &str, distance: f32) -> EnemyId {
    world.spawn_one(&Spawn::new(world.find_type(name).unwrap(), Vec2::X * distance)).unwrap()
}

/// The frames of that many seconds, against a ship that stands at the origin.
fn play(world: &mut World, seconds: f32) -> Vec<Frame> {
    let step = |_| {
        let mut frame = Frame::default();
        world.step(&[Ship::new(Vec2::ZERO, SHIP_RADIUS)], &mut frame).unwrap();
        frame
    };
    (0..(seconds * 60.0).round() as u32).map(step).collect()
}

/// The error of a change that must fail, and must leave a running world as it was.
#[track_caller]
fn refusal_of(change: impl FnOnce(&mut World) -> Result<(), Error>) -> Error {
    let mut world = world_with(RHINO);
    spawn(&mut world, "rhino", 200.0);
    play(&mut world, 0.1);
    let look = |world: &World| (world.state_hash(), world.export_roster(), world.types().len());
    let before = look(&world);
    let error = change(&mut world).expect_err("it should be refused");
    assert!(before == look(&world), "the world changed, after: {error}");
    error
}

#[track_caller]
fn assert_mentions(error: &Error, parts: &[&str]) {
    for part in parts {
        assert!(error.message().contains(part), "{:?} lacks {part:?}", error.message());
    }
}
