//! Our update beside the peers', interleaved in one process.

use enemy_ai::Vec2;

use crate::peers::Peer;
use crate::peers::dodgy::Dodgy;
use crate::scenes::quality::{self, PILE_UP};
use crate::scenes::{Cast, Density, Scene, Setup, circling_ship};
use crate::timing::Samples;

/// Two seconds, in turns of ten ticks.
const TURNS: u32 = 12;
const TICKS_PER_TURN: u32 = 10;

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
    let mut scene = Scene::new(setup);
    scene.play(if setup.density == Density::Packed { PILE_UP } else { 0.0 });
    scene
}

pub fn run(counts: &[usize], seed: u64) {
    println!(
        "| Enemies | Density | Contender | ns per enemy | Against mixed | Against walkers | Mean overlap |"
    );
    println!("|---|---|---|---|---|---|---|");
    for &count in counts {
        for density in [Density::Sparse, Density::Packed] {
            race(Setup { seed, ..Setup::new(Cast::Walkers, density, count) });
        }
    }
}

fn race(setup: Setup) {
    let mut ours = [Cast::Mixed, Cast::Walkers]
        .map(|cast| (ready(Setup { cast, ..setup }), Samples::default()));
    let (walkers, start) = (setup.walkers(), ours[0].0.ticks);
    let ship_at = |tick: u32| circling_ship(tick as f32 / 60.0).position;
    let peers: [Box<dyn Peer>; _] = [Box::new(Dodgy::new(&walkers))];
    let mut peers = peers.map(|peer| (peer, Samples::default()));
    for (peer, _) in &mut peers {
        (0..start).for_each(|tick| peer.step(ship_at(tick)));
    }
    for turn in 0..TURNS {
        for (scene, samples) in &mut ours {
            (0..TICKS_PER_TURN).for_each(|_| time_update(scene, samples));
        }
        for (peer, samples) in &mut peers {
            (0..TICKS_PER_TURN).for_each(|tick| {
                samples.time(|| peer.step(ship_at(start + turn * TICKS_PER_TURN + tick)))
            });
        }
    }

    let row = |name: &str, samples: &Samples, overlap: f32| {
        let [mixed, walkers] = [0, 1].map(|index| samples.median() / ours[index].1.median());
        let (Setup { count, density, .. }, each) = (setup, samples.median() / setup.count as f64);
        println!(
            "| {count} | {density:?} | {name} | {each:.1} | {mixed:.1}x | {walkers:.1}x | {:.1}% |",
            overlap * 100.0
        );
    };
    for (name, (scene, samples)) in ["ours, mixed", "ours, walkers"].into_iter().zip(&ours) {
        row(name, samples, quality::overlap_in(scene).mean);
    }
    for (peer, samples) in &peers {
        let bodies = peer
            .positions()
            .into_iter()
            .zip(&walkers)
            .map(|(position, walker)| (position, walker.radius, true));
        row(peer.name(), samples, quality::overlap(bodies.collect()).mean);
    }
}
