//! What saving and rolling back cost, against the tick of the same scene.

#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "every pointer is to a live world or a whole Vec"
)]

use enemy_ai::WorldConfig;
use enemy_ai::ffi::*;

use crate::race::{ready, time_update};
use crate::scenes::host::fetch;
use crate::scenes::{Cast, Density, Host, Setup, ok};
use crate::table::{figure, grouped, heading};
use crate::timing::Samples;

const DEPTH: usize = 8;

pub fn run() {
    heading(&format!(
        "Enemies | Density | Tick, µs | Copy | Save | Load | Bytes per enemy | Restore and {DEPTH} ticks with copies, ms"
    ));
    for count in [1_000, 10_000, 100_000] {
        for density in [Density::Sparse, Density::Packed] {
            measure(Setup::new(Cast::Mixed, density, count));
        }
    }
}

fn measure(setup: Setup) {
    let mut scene = ready(setup);
    let ring: [Host; DEPTH + 1] = std::array::from_fn(|_| Host::new(&WorldConfig::default()));
    let (loaded, mut buffer) =
        (Host::new(&WorldConfig::default()), vec![0_u8; setup.count * 1000 + (1 << 20)]);
    let [mut tick, mut copy, mut save, mut load, mut rollback] =
        [(); _].map(|()| Samples::default());
    let (world, mut size) = (scene.host.world, 0);
    for _ in 0..15 {
        (0..4).for_each(|_| time_update(&mut scene, &mut tick));
        for slot in [0, 0, 0] {
            copy.time(|| ok(unsafe { ai_world_copy(ring[slot].world, world) }));
            time_update(&mut scene, &mut Samples::default());
        }
        size = save.time(|| {
            fetch(|needed| unsafe {
                ai_snapshot_save(world, buffer.as_mut_ptr().cast(), buffer.len(), needed)
            })
        });
        load.time(|| ok(unsafe { ai_snapshot_load(loaded.world, buffer.as_ptr().cast(), size) }));
        scene.ticks -= 1;
        rollback.time(|| {
            ok(unsafe { ai_world_copy(world, ring[0].world) });
            for saved in &ring[1..] {
                scene.update();
                ok(unsafe { ai_world_copy(saved.world, world) });
            }
        });
        // Back again, so that a sparse scene stays in its first two seconds.
        ok(unsafe { ai_world_copy(world, ring[1].world) });
        scene.ticks -= DEPTH as u32 - 1;
    }
    let [copy, save, load] = [copy, save, load].map(|samples| samples.median() / tick.median());
    let (Setup { count, density, .. }, micros, millis) =
        (setup, tick.median() / 1e3, rollback.median() / 1e6);
    println!(
        "| {} | {density:?} | {} | {copy:.2} | {save:.2} | {load:.2} | {} | {millis:.2} |",
        grouped(count),
        figure(micros),
        size / count
    );
}
