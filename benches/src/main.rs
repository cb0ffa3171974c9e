//! The benchmarks. docs/performance.md has the method and the figures.

mod features;
mod limits;
mod peers;
mod pictures;
mod race;
mod rollback;
#[path = "../../tests/scenes/mod.rs"]
mod scenes;
mod table;
mod targets;
mod timing;

use clap::Parser;
use scenes::{Cast, Density, Setup};

#[derive(Parser)]
enum Benchmark {
    /// Our update beside the peers'.
    Race(race::Options),
    /// The crowd's overlap, follow and jitter.
    Quality,
    /// Queries, weapons, drawing and the other calls.
    Features,
    /// Copies, saves and loads against a tick.
    Rollback,
    /// Extreme crowds, navigation and bullets.
    Limits,
    /// One scene again and again, for a profiler.
    Profile {
        count: usize,
        #[arg(long)]
        walkers: bool,
        #[arg(long)]
        packed: bool,
    },
}

fn main() {
    match Benchmark::parse() {
        Benchmark::Race(options) => race::run(&options),
        Benchmark::Quality => quality(),
        Benchmark::Features => features::run(),
        Benchmark::Rollback => rollback::run(),
        Benchmark::Limits => limits::run(),
        Benchmark::Profile { count, walkers, packed } => {
            let cast = if walkers { Cast::Walkers } else { Cast::Mixed };
            profile(Setup::new(
                cast,
                if packed { Density::Packed } else { Density::Sparse },
                count,
            ));
        }
    }
}

fn quality() {
    println!(
        "| Walkers | Tick rate | Mean overlap | 99th percentile | Follow, px/s | Jitter |\n|---|---|---|---|---|---|"
    );
    for (count, tick_rate) in
        [1_000, 10_000].into_iter().flat_map(|count| [30, 60, 120].map(|rate| (count, rate)))
    {
        let scenes::quality::Quality { overlap, follow, jitter } =
            scenes::quality::of_walkers(count, tick_rate);
        let [mean, worst] = [overlap.mean, overlap.percentile_99].map(|share| share * 100.0);
        println!(
            "| {count} | {tick_rate} | {mean:.1}% | {worst:.1}% | {follow:.0} | {jitter:.3} |"
        );
    }
}

fn profile(setup: Setup) {
    let mut samples = timing::Samples::default();
    for _ in
        0..(if setup.density == Density::Packed { 50_000 } else { 300_000 } / setup.count).max(1)
    {
        let mut scene = race::ready(setup);
        (0..120).for_each(|_| race::time_update(&mut scene, &mut samples));
    }
    let [median, slow] = [50, 99].map(|percent| samples.percentile(percent) / setup.count as f64);
    println!("{median:.1} ns per enemy; 99th percentile {slow:.1}");
}
