//! Whether cost stays in proportion: to the count, from tick to tick, and in odd scenes.

mod memory;
mod stages;

use std::hash::{BuildHasher, RandomState};

use clap::ValueEnum;
use enemy_ai::{Vec2, WorldConfig};

use crate::race::{ready, settled, time_update};
use crate::scenes::quality::{PILE_UP, overlap_in};
use crate::scenes::{Cast, Density, Host, Scene, Setup, circling_ship};
use crate::table::{at_most, figure, grouped, heading, percent};
use crate::timing::Samples;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_enum, default_values_t = Part::value_variants().to_vec())]
    parts: Vec<Part>,
    /// For `levels`. By default each run has a new one.
    #[arg(long)]
    seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Cost per enemy, from 600 to 1,000,000.
    Scaling,
    /// The slowest 1% of updates.
    Spikes,
    /// Bytes per enemy.
    Memory,
    /// Corridors, far ships, much terrain and bosses.
    Levels,
    /// A stray, a pile on one point, a storm of bullets and an empty world.
    Extremes,
}

pub fn run(options: &Options) {
    for (index, part) in options.parts.iter().enumerate() {
        if index > 0 {
            println!();
        }
        match part {
            Part::Scaling => scaling(),
            Part::Spikes => spikes(),
            Part::Memory => memory::run(),
            Part::Levels => {
                levels(options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 100_000))
            }
            Part::Extremes => extremes(),
        }
    }
}

/// Plays two seconds of each scene, in turns, and returns each one's median update in nanoseconds.
fn medians<const N: usize>(scenes: &mut [Scene; N]) -> [f64; N] {
    let mut samples = [(); N].map(|()| Samples::default());
    for _ in 0..6 {
        for (scene, samples) in scenes.iter_mut().zip(&mut samples) {
            (0..20).for_each(|_| time_update(scene, samples));
        }
    }
    samples.map(|samples| samples.median())
}

fn scaling() {
    /// The count, whether all are in smart range, and the most against the first row.
    const ROWS: [(usize, bool, f64); 5] = [
        (10_000, false, 1.0),
        (10_000, true, 1.5),
        (600, false, 2.5),
        (100_000, false, 1.5),
        (1_000_000, false, 2.5),
    ];
    heading("Enemies | Density | ns per enemy | Against 10,000 | Target | Result");
    for density in [Density::Sparse, Density::Packed] {
        let times = medians(&mut ROWS.map(|(count, smart, _)| {
            let scene = Scene::new(Setup::new(Cast::Mixed, density, count));
            settled(if smart { stages::all_smart(scene) } else { scene })
        }));
        for (row, (count, smart, most)) in ROWS.into_iter().enumerate() {
            let (cost, usual) = (times[row] / count as f64, times[0] / ROWS[0].0 as f64);
            let note = if smart { ", all in smart range" } else { "" };
            let result = if row == 0 { "| |".into() } else { at_most(cost / usual, most, "x") };
            println!("| {}{note} | {density:?} | {} | {result} |", grouped(count), figure(cost));
        }
    }
}

fn spikes() {
    heading(
        "Enemies | Density | Median, µs | Slowest 1% in one run | Slowest 1%, least of three runs | Target | Result",
    );
    for count in [600, 10_000, 100_000] {
        for density in [Density::Sparse, Density::Packed] {
            let [first, second, third] = [(); 3].map(|()| {
                let scene = Scene::new(Setup::new(Cast::Mixed, density, count));
                let mut scene = settled(stages::with_navigation(scene, 16.0));
                let mut samples = Samples::default();
                (0..600).for_each(|_| time_update(&mut scene, &mut samples));
                samples
            });
            let least = first.least(&second).least(&third);
            let spike = |samples: &Samples| samples.percentile(99) / samples.median();
            println!(
                "| {} | {density:?} | {} | {}x | {} |",
                grouped(count),
                figure(least.median() / 1e3),
                figure(spike(&first)),
                at_most(spike(&least), 2.0, "x")
            );
        }
    }
}

fn levels(seed: u64) {
    let setup = Setup { seed, ..Setup::new(Cast::Mixed, Density::Sparse, 10_000) };
    let open = || Scene::new(setup);
    let levels = [
        ("Open ground", open()),
        ("The same with navigation", stages::with_navigation(open(), stages::TILE)),
        ("Corridors, with navigation", stages::with_corridors(open())),
        ("Four ships far apart", Scene::new(Setup { ships: 4, ..setup })),
        ("20,000 more pieces of terrain", stages::with_clutter(open(), 20_000)),
        ("Only wisps", stages::wisps(setup, 0)),
        ("50 bosses among the wisps", stages::wisps(setup, 50)),
    ];
    let names = levels.each_ref().map(|level| level.0);
    let mut scenes = levels.map(|level| level.1);
    scenes.iter_mut().for_each(|scene| scene.play(PILE_UP));
    let times = medians(&mut scenes);
    let cost = |row: usize| times[row] / scenes[row].host.enemies().len() as f64;
    heading(&format!("Seed {seed} | Enemies | ns per enemy | Against open ground | Mean overlap"));
    for (row, scene) in scenes.iter().enumerate() {
        println!(
            "| {} | {} | {} | {}x | {} |",
            names[row],
            grouped(scene.host.enemies().len()),
            figure(cost(row)),
            figure(cost(row) / cost(0)),
            percent(overlap_in(scene).mean)
        );
    }
}

fn extremes() {
    heading("Scene | Update, µs | Against the ordinary scene above | Target | Result");
    let walkers = Setup::new(Cast::Walkers, Density::Packed, 100_000);
    let nobody = Scene::new(Setup { count: 0, ..walkers });
    let [pile, stray, point] = medians(&mut [
        ready(walkers),
        stages::with_chasers(ready(walkers), Vec2::new(1e6, 0.0), 1),
        stages::with_chasers(nobody, Vec2::splat(100.0), walkers.count),
    ]);
    let mixed = |density| ready(Setup::new(Cast::Mixed, density, 15_000));
    let [sparse, packed, bullets] =
        medians(&mut [mixed(Density::Sparse), mixed(Density::Packed), stages::bullet_storm()]);
    let (mut host, mut samples) = (Host::new(&WorldConfig::default()), Samples::default());
    let ship = circling_ship(0.0);
    (0..50).for_each(|_| samples.time(|| (0..1000).for_each(|_| host.update(1.0 / 60.0, &ship))));
    let empty = samples.median() / 1000.0;

    let against_pile = |time: f64| format!("{}x | |", figure(time / pile));
    let rows = [
        ("100,000 packed walkers", pile, "| |".into()),
        ("The same, and one a million pixels away", stray, against_pile(stray)),
        ("The same, spawned on one point", point, against_pile(point)),
        ("15,000 packed and mixed", packed, "| |".into()),
        ("100,000 bullets among rocks", bullets, at_most(bullets / packed, 1.0, "x")),
        ("15,000 sparse and mixed", sparse, "| |".into()),
        ("The same bullets", bullets, at_most(bullets / sparse, 1.0, "x")),
        ("An empty world", empty, format!("| 1 µs | {}", crate::table::verdict(empty < 1e3))),
    ];
    for (name, time, rest) in rows {
        println!("| {name} | {} | {rest} |", figure(time / 1e3));
    }
}
