//! The same calls from programs in C, C++ and C#, which take turns and must get the same results.

mod program;

use std::ptr::null_mut;

use clap::ValueEnum;
use enemy_ai::ffi::ai_snapshot_save;
use program::Program;

use crate::race::ready;
use crate::scenes::host::fetch;
use crate::scenes::{Cast, Density, Setup, ok};
use crate::table::{at_most, figure, grouped, heading};
use crate::timing::Samples;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_enum, default_values_t = Part::value_variants().to_vec())]
    parts: Vec<Part>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// The update, and a real game's frame.
    Frames,
    /// Every feature, in a small and a large fight.
    Calls,
}

/// A row's name, the orders that prepare for it, and the orders of a sample, whose last is timed.
const CALLS: &[(&str, &str, &str)] = &[
    ("Update, and read the frame", "", "update 0 1"),
    ("The same with a flow field of 256 x 256 cells", "navigate 0 1\n", "update 0 1"),
    ("The same with all steered by a callback", "herd 0 1\n", "update 0 1"),
    ("Get one enemy", "", "get 0 200"),
    ("Query a circle of radius 60", "", "query 0 50"),
    ("Query a box of 100 x 60", "", "query 1 50"),
    ("Query a cone 60 long", "", "query 2 50"),
    ("Query a sweep 100 long", "", "query 3 50"),
    ("Query a ring", "", "query 4 50"),
    ("Query the ids in a circle", "", "ids 0 50"),
    ("Find the nearest 4", "", "nearest 0 50"),
    ("Query threats, 1 s ahead", "", "threats 0 10"),
    ("Raycast 600", "", "raycast 0 50"),
    ("Query the bullets in a circle", "", "bullets 0 20"),
    // These two use the bullets up, so each sample starts from the snapshot.
    ("Clear them", "", "open 0 1\nupdate 0 1\nclear 0 20"),
    ("Reflect them", "", "open 0 1\nupdate 0 1\nreflect 0 20"),
    ("Damage a list of 100", "", "damage 0 5"),
    ("Damage a circle, with a key", "", "aura 0 20"),
    ("Sweep 500 piercing shots", "", "shots 0 1"),
    ("Stun, slow and heal 100", "", "status 0 5"),
    ("Spawn 100 and despawn them", "", "spawn 0 1"),
    ("The same on a ring", "", "ring 0 1"),
    ("Add and remove a rock", "", "rock 0 10"),
    ("The same under a flow field", "navigate 0 1\n", "rock 0 10"),
    ("Add and remove 64 x 64 tiles", "", "tiles 0 1"),
    ("Enable a flow field of 256 x 256 cells", "", "navigate 0 1"),
    ("Shift the origin and back", "", "shift 0 1"),
    ("Write all sprites", "", "sprites 0 1"),
    ("The same, Y-sorted", "", "sprites 16 1"),
    ("The same, grouped by type", "", "sprites 64 1"),
    ("Write all bullets", "", "instances 1 5"),
    ("Write all forecasts", "", "instances 2 5"),
    ("Write the outlines of terrain and bodies in a view of 1,280 x 720", "", "lines 9 1"),
    ("Load the starter roster", "", "roster 0 1"),
    ("Set a parameter", "", "parameter 0 1"),
    ("Create and destroy a world", "", "create 0 1"),
    ("Copy the world", "", "copy 0 1"),
    ("Save a snapshot", "", "save 0 1"),
    ("Load a snapshot", "save 0 1\n", "load 0 1"),
    ("Hash the state", "", "hash 0 1"),
];

pub fn run(options: &Options) {
    let mut programs = Program::build_all();
    for (index, part) in options.parts.iter().enumerate() {
        if index > 0 {
            println!();
        }
        match part {
            Part::Frames => frames(&mut programs),
            Part::Calls => calls(&mut programs),
        }
    }
}

fn frames(programs: &mut [Program; 3]) {
    const ORDERS: [&str; 3] = ["bare 0 1\n", "update 0 1\n", "frame 0 1\n"];
    let mut rows = [Vec::new(), Vec::new()];
    for density in [Density::Sparse, Density::Packed] {
        save_scene(density, 3_000);
        // Short plays from the snapshot keep a sparse scene sparse, and the figures close in time.
        let mut times: [[Samples; 3]; 3] = Default::default();
        for _ in 0..8 {
            for (order, samples) in ORDERS.into_iter().zip(&mut times) {
                take_turns(programs, "", order, 12, samples);
            }
        }
        let [bare, read, frame] = times.map(microseconds);
        for (index, language) in ["C", "C++", "C#"].into_iter().enumerate() {
            let (start, [bare, frame]) =
                (format!("| {density:?} | {language}"), [bare[index], frame[index]]);
            let against_c =
                if index == 0 { "| |".into() } else { at_most(read[index] / read[0], 1.1, "x") };
            rows[0].push(format!("{start} | {} | {against_c} |", figure(read[index])));
            let against_bare = at_most(frame / bare, 3.0, "x");
            rows[1].push(format!(
                "{start} | {} | {} | {against_bare} |",
                figure(bare),
                figure(frame)
            ));
        }
    }
    heading("Density | From | Update and read, µs | Against C | Target | Result");
    println!("{}\n", rows[0].join("\n"));
    heading(
        "Density | From | Bare update, µs | A game's frame, µs | Against the update | Target | Result",
    );
    println!("{}", rows[1].join("\n"));
}

fn calls(programs: &mut [Program; 3]) {
    let counts = [1_000, 100_000];
    let columns = counts.map(|count| {
        save_scene(Density::Packed, count);
        let time = |&(_, prepare, order): &(&str, &str, &str)| {
            // An update comes before each sample, as in a game, so that no call finds its work done.
            let (orders, mut samples) = (format!("update 0 1\n{order}\n"), Default::default());
            take_turns(
                programs,
                prepare,
                &orders,
                if count < 10_000 { 10 } else { 2 },
                &mut samples,
            );
            microseconds(samples).map(figure).join(" | ")
        };
        CALLS.iter().map(time).collect::<Vec<_>>()
    });
    let [small, large] = counts.map(grouped);
    heading(&format!(
        "µs per call | {small} enemies: C | C++ | C# | {large} enemies: C | C++ | C#"
    ));
    for (row, (name, ..)) in CALLS.iter().enumerate() {
        println!("| {name} | {} | {} |", columns[0][row], columns[1][row]);
    }
}

fn microseconds(samples: [Samples; 3]) -> [f64; 3] {
    samples.map(|samples| samples.median() / 1e3)
}

/// From the saved scene, has each program obey `orders` ten times a turn, and times the last of them.
fn take_turns(
    programs: &mut [Program; 3],
    prepare: &str,
    orders: &str,
    turns: usize,
    samples: &mut [Samples; 3],
) {
    programs.iter_mut().for_each(|program| _ = program.obey(&format!("open 0 1\n{prepare}")));
    let length = orders.lines().count();
    for _ in 0..turns {
        let answers = programs.each_mut().map(|program| program.obey(&orders.repeat(10)));
        for (own, samples) in answers.iter().zip(&mut *samples) {
            own.chunks(length).for_each(|round| samples.add(round[length - 1].0));
            let same = own.iter().zip(&answers[0]).all(|(own, first)| own.1 == first.1);
            assert!(same, "the programs' results differ in {orders}");
        }
    }
    let [c, cpp, csharp] = programs.each_mut().map(|program| program.obey("hash 0 1\n")[0].1);
    assert!(c == cpp && c == csharp, "the programs' worlds differ after {orders}");
}

fn save_scene(density: Density, count: usize) {
    let scene = ready(Setup { seed: 11, ..Setup::new(Cast::Mixed, density, count) });
    let world = scene.host.world;
    // SAFETY: the world is alive, and a null buffer asks for the size.
    let mut bytes =
        vec![0_u8; fetch(|size| unsafe { ai_snapshot_save(world, null_mut(), 0, size) })];
    // SAFETY: the world is alive and the capacity is the buffer's.
    ok(unsafe { ai_snapshot_save(world, bytes.as_mut_ptr().cast(), bytes.len(), &mut 0) });
    std::fs::write(program::scene_file(), bytes).unwrap();
}
