//! Our update beside the peers', interleaved in one process.

use std::path::PathBuf;

use clap::ValueEnum;
use enemy_ai::Vec2;

use crate::peers::Peer;
use crate::scenes::quality::{self, PILE_UP};
use crate::scenes::{Cast, Density, Scene, Setup, circling_ship};
use crate::table::{figure, grouped, heading, percent};
use crate::timing::Samples;
use crate::{pictures, targets};

/// Two seconds, in turns of ten ticks.
const TURNS: u32 = 12;
const TICKS_PER_TURN: u32 = 10;

#[derive(clap::Args)]
pub struct Options {
    /// Numbers of enemies.
    #[arg(default_values_t = [600, 1_000, 10_000, 100_000], value_parser = clap::value_parser!(u32).range(20..))]
    counts: Vec<u32>,
    /// Separated by commas. All but dodgy need `--features peers`.
    #[arg(long, value_enum, value_delimiter = ',', default_values_t = Peer::value_variants().to_vec())]
    peers: Vec<Peer>,
    /// Leaves out the packed scenes.
    #[arg(long, conflicts_with = "packed")]
    sparse: bool,
    /// Leaves out the sparse scenes.
    #[arg(long)]
    packed: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Draws the crowds of each race, as an SVG file in this folder.
    #[arg(long, value_name = "FOLDER")]
    crowds: Option<PathBuf>,
    /// Plots the times in this SVG file.
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Contender {
    Ours(Cast),
    Peer(Peer),
}

impl Contender {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ours(Cast::Mixed) => "Ours, mixed",
            Self::Ours(Cast::Walkers) => "Ours, walkers",
            Self::Peer(peer) => peer.name(),
        }
    }
}

pub struct Finish {
    pub contender: Contender,
    /// Median nanoseconds per enemy.
    pub cost: f64,
    pub overlap: f32,
    /// Centres and radii.
    pub bodies: Vec<(Vec2, f32)>,
}

/// One race: one number of enemies at one density.
pub struct Heat {
    pub count: usize,
    pub density: Density,
    pub finishes: Vec<Finish>,
}

impl Heat {
    pub fn finish_of(&self, contender: Contender) -> Option<&Finish> {
        self.finishes.iter().find(|finish| finish.contender == contender)
    }
}

/// Times one update and a read of every enemy's position.
pub fn time_update(scene: &mut Scene, samples: &mut Samples) {
    scene.churn();
    samples.time(|| {
        scene.update();
        scene.host.enemies().iter().map(|enemy| enemy.position).sum::<Vec2>()
    });
}

/// A scene at the moment from which it is timed.
pub fn ready(setup: Setup) -> Scene {
    settled(Scene::new(setup))
}

/// Gives a packed scene time to pile up.
pub fn settled(mut scene: Scene) -> Scene {
    scene.play(if scene.setup.density == Density::Packed { PILE_UP } else { 0.0 });
    scene
}

pub fn run(options: &Options) {
    let ours = [Cast::Mixed, Cast::Walkers].map(Contender::Ours).into_iter();
    let contenders: Vec<_> =
        ours.chain(options.peers.iter().map(|&peer| Contender::Peer(peer))).collect();
    let names: Vec<_> = contenders.iter().map(|contender| contender.name()).collect();
    heading(&format!("Enemies | Density | {}", names.join(" | ")));
    let densities = [(Density::Sparse, options.packed), (Density::Packed, options.sparse)];
    let mut heats = Vec::new();
    for &count in &options.counts {
        for (density, _) in densities.into_iter().filter(|(_, left_out)| !left_out) {
            let setup = Setup::new(Cast::Walkers, density, count as usize);
            let heat = race(Setup { seed: options.seed, ..setup }, &options.peers);
            print_row(&heat, &contenders);
            if let Some(folder) = &options.crowds {
                let name = format!("{count}-{density:?}.svg").to_lowercase();
                pictures::save(&folder.join(name), &pictures::crowds(&heat));
            }
            heats.push(heat);
        }
    }
    println!();
    targets::print(&heats);
    if let Some(file) = &options.plot {
        pictures::save(file, &pictures::plot(&heats, &contenders));
    }
}

fn print_row(heat: &Heat, contenders: &[Contender]) {
    let cell = |&contender| match heat.finish_of(contender) {
        Some(finish) => format!("{} ({})", figure(finish.cost), percent(finish.overlap)),
        None => String::new(),
    };
    let cells: Vec<_> = contenders.iter().map(cell).collect();
    println!("| {} | {:?} | {} |", grouped(heat.count), heat.density, cells.join(" | "));
}

fn race(setup: Setup, peers: &[Peer]) -> Heat {
    let (Setup { count, density, .. }, walkers) = (setup, setup.walkers());
    let mut crowds: Vec<_> = (peers.iter().filter(|peer| peer.takes(count)))
        .map(|&peer| (peer, peer.crowd(&walkers), Samples::default()))
        .collect();
    let mut ours = [Cast::Mixed, Cast::Walkers]
        .map(|cast| (ready(Setup { cast, ..setup }), Samples::default()));
    let (start, ship_at) = (ours[0].0.ticks, |tick: u32| circling_ship(tick as f32 / 60.0));
    for (_, crowd, _) in &mut crowds {
        (0..start).for_each(|tick| crowd.step(&ship_at(tick)));
    }
    for first in (0..TURNS).map(|turn| start + turn * TICKS_PER_TURN) {
        for (scene, samples) in &mut ours {
            (0..TICKS_PER_TURN).for_each(|_| time_update(scene, samples));
        }
        for (_, crowd, samples) in &mut crowds {
            (first..first + TICKS_PER_TURN)
                .for_each(|tick| samples.time(|| crowd.step(&ship_at(tick))));
        }
    }

    let ours = ours.iter().map(|(scene, samples)| Finish {
        contender: Contender::Ours(scene.setup.cast),
        cost: samples.median() / count as f64,
        overlap: quality::overlap_in(scene).mean,
        bodies: scene.host.enemies().iter().map(|enemy| (enemy.position, enemy.radius)).collect(),
    });
    let theirs = crowds.iter().map(|(peer, crowd, samples)| {
        let radii = walkers.iter().map(|walker| walker.radius);
        let bodies: Vec<_> = crowd.positions().into_iter().zip(radii).collect();
        let free = bodies.iter().map(|&(position, radius)| (position, radius, true));
        Finish {
            contender: Contender::Peer(*peer),
            cost: samples.median() / count as f64,
            overlap: quality::overlap(free.collect()).mean,
            bodies,
        }
    });
    Heat { count, density, finishes: ours.chain(theirs).collect() }
}
