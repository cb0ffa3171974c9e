//! The benchmarks. docs/performance.md has the method and the figures.

mod features;
mod hosts;
mod limits;
mod peers;
mod pictures;
mod race;
mod report;
mod rollback;
#[path = "../../tests/scenes/mod.rs"]
mod scenes;
mod shell;
mod table;
mod targets;
mod timing;

use clap::Parser;
use scenes::{Cast, Density, Setup};
use table::{grouped, heading, percent};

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
    /// Whether cost stays in proportion: to the count, from tick to tick, and in odd scenes.
    Limits(limits::Options),
    /// The same calls from programs in C, C++ and C#. Needs cc, c++ and the .NET 8 SDK.
    Hosts(hosts::Options),
    /// The processor and the compilers.
    Machine,
    /// Runs the benchmarks that docs/performance.md names, and rewrites its tables and plot.
    Report {
        /// Only the tables whose commands start with one of these, such as `race`.
        only: Vec<String>,
    },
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
        Benchmark::Limits(options) => limits::run(&options),
        Benchmark::Hosts(options) => hosts::run(&options),
        Benchmark::Machine => report::machine(),
        Benchmark::Report { only } => report::rewrite(&only),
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
    heading("Walkers | Tick rate | Mean overlap | 99th percentile | Follow, px/s | Jitter");
    for (count, tick_rate) in
        [1_000, 10_000].into_iter().flat_map(|count| [30, 60, 120].map(|rate| (count, rate)))
    {
        let scenes::quality::Quality { overlap, follow, jitter } =
            scenes::quality::of_walkers(count, tick_rate);
        let [mean, worst] = [overlap.mean, overlap.percentile_99].map(percent);
        println!(
            "| {} | {tick_rate} | {mean} | {worst} | {follow:.0} | {jitter:.3} |",
            grouped(count)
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
