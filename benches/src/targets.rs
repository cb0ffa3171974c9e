//! How far ahead of each peer the library aims to be.

use crate::peers::Peer;
use crate::race::{Contender, Heat};
use crate::scenes::Cast;
use crate::table::{figure, grouped, heading, verdict};

/// Our scene, the peer, the numbers of enemies, and the least lead when sparse and when packed.
const TARGETS: [(Cast, Peer, &[usize], [f64; 2]); 5] = [
    (Cast::Mixed, Peer::Dodgy, &[10_000, 100_000], [5.0, 22.0]),
    (Cast::Mixed, Peer::Detour, &[10_000], [18.0, 35.0]),
    (Cast::Mixed, Peer::Box2d, &[10_000], [18.0, 35.0]),
    (Cast::Walkers, Peer::Dodgy, &[1_000, 10_000, 100_000], [7.0, 28.0]),
    (Cast::Walkers, Peer::Plain, &[10_000, 100_000], [1.5, 2.5]),
];

/// Prints those targets that were raced.
pub fn print(heats: &[Heat]) {
    heading("Our scene | Against | Enemies | Density | Faster by | Target | Result");
    for (cast, peer, counts, leads) in TARGETS {
        for heat in heats.iter().filter(|heat| counts.contains(&heat.count)) {
            let [Some(ours), Some(theirs)] =
                [Contender::Ours(cast), Contender::Peer(peer)].map(|who| heat.finish_of(who))
            else {
                continue;
            };
            let (lead, target) = (theirs.cost / ours.cost, leads[heat.density as usize]);
            println!(
                "| {cast:?} | {} | {} | {:?} | {}x | {target}x | {} |",
                peer.name(),
                grouped(heat.count),
                heat.density,
                figure(lead),
                verdict(lead >= target)
            );
        }
    }
}
