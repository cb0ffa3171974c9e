//! Whether cost stays in proportion when a scene is extreme.

#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "every pointer is to a live world or a local"
)]

use enemy_ai::ffi::*;
use enemy_ai::*;

use crate::race::{ready, time_update};
use crate::scenes::{Cast, Density, Host, Scene, Setup, circling_ship, ok};
use crate::timing::Samples;

pub fn run() {
    println!(
        "| Scene | Median update, µs | Slowest 1%, µs | Against the first row of its group |\n|---|---|---|---|"
    );
    let walkers = Setup::new(Cast::Walkers, Density::Packed, 100_000);
    compare([
        ("100,000 packed walkers", ready(walkers)),
        (
            "The same, and one a million pixels away",
            with_chasers(ready(walkers), Vec2::new(1e6, 0.0), 1),
        ),
        (
            "100,000 spawned on one point",
            with_chasers(Scene::new(Setup { count: 0, ..walkers }), Vec2::splat(100.0), 100_000),
        ),
    ]);
    let mixed = Setup::new(Cast::Mixed, Density::Packed, 10_000);
    compare([
        ("10,000 packed and mixed", ready(mixed)),
        ("The same with navigation on 512 x 512 cells", with_navigation(ready(mixed))),
        ("The same with every enemy in smart range", all_smart(ready(mixed))),
    ]);
    compare([
        ("15,000 packed and mixed", ready(Setup { count: 15_000, ..mixed })),
        ("100,000 bullets among rocks", bullet_storm()),
    ]);

    let (mut empty, mut samples) = (Host::new(&WorldConfig::default()), Samples::default());
    (0..50).for_each(|_| {
        samples.time(|| (0..1000).for_each(|_| empty.update(1.0 / 60.0, &circling_ship(0.0))))
    });
    println!("| An empty world | {:.2} | | |", samples.median() / 1e6);
}

fn compare<const N: usize>(scenes: [(&str, Scene); N]) {
    let mut scenes = scenes.map(|(name, scene)| (name, scene, Samples::default()));
    for _ in 0..6 {
        for (_, scene, samples) in &mut scenes {
            (0..20).for_each(|_| time_update(scene, samples));
        }
    }
    for (name, _, samples) in &scenes {
        let [median, slow] = [50, 99].map(|percent| samples.percentile(percent) / 1e3);
        println!(
            "| {name} | {median:.0} | {slow:.0} | {:.2}x |",
            samples.median() / scenes[0].2.median()
        );
    }
}

fn with_chasers(mut scene: Scene, position: Vec2, count: usize) -> Scene {
    scene.host.spawn(&vec![Spawn::new(scene.host.find("chaser"), position); count]);
    scene
}

fn with_navigation(mut scene: Scene) -> Scene {
    let grid = NavigationGrid {
        origin: Vec2::splat(-4096.0),
        cell_size: 16.0,
        columns: 512,
        rows: 512,
        ..Default::default()
    };
    ok(unsafe { ai_navigation_enable(scene.host.world, &grid) });
    scene.play(3.0);
    scene
}

fn all_smart(mut scene: Scene) -> Scene {
    ok(unsafe {
        ai_knobs_set(
            scene.host.world,
            &Knobs { smart_range_scale: 100.0, early_game_duration: 0.0, ..Knobs::default() },
        )
    });
    scene.play(3.0);
    scene
}

/// Turrets fire a thousand slow, bouncing bullets each, and are then removed.
fn bullet_storm() -> Scene {
    const ROSTER: &str = "[types.fountain]\nextends = 'turret'\nrange = 5000\ncooldown = 0\narms = 100\nshots = 10\nspread = 360\nspin = 1\nbullet_speed = 40\nbullet_range = 2000\nbounces = 100\nrecovery = 60";
    let mut scene = Scene::new(Setup::new(Cast::Mixed, Density::Sparse, 10_000));
    let world = scene.host.world;
    scene.setup.cast = Cast::Walkers;
    ok(unsafe { ai_clear(world) });
    ok(unsafe { ai_roster_load(world, ROSTER.as_ptr().cast(), ROSTER.len()) });
    let fountain = scene.host.find("fountain");
    while scene.host.frame().bullet_count < 100_000 {
        let spawns: Vec<Spawn> = (0..10).map(|_| Spawn::new(fountain, scene.anywhere())).collect();
        scene.host.spawn(&spawns);
        scene.play(2.2);
        ok(unsafe { ai_despawn_beyond(world, 0.0, std::ptr::null_mut()) });
    }
    scene
}
