//! Each call that a game makes between updates, in small, large and awkward fights.

#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "every pointer is to a live world, a local or a whole Vec"
)]

mod calls;
mod game;
mod levels;

use enemy_ai::*;

use self::calls::{FEATURES, SPRITES};
use crate::timing::Samples;

pub fn run() {
    let mut games = [
        ("1,000", levels::piled_up(1_000)),
        ("10,000", levels::piled_up(10_000)),
        ("100,000", levels::piled_up(100_000)),
        ("Corridors", levels::corridors()),
        ("Four ships", levels::four_ships()),
        ("20,000 rocks", levels::boulder_field()),
        ("Bosses", levels::bosses_among_wisps()),
    ];
    let names: Vec<&str> = games.iter().map(|&(name, _)| name).collect();
    println!("| µs per call | {} |\n|---|{}", names.join(" | "), "---|".repeat(names.len()));
    let mut table = vec![Vec::new(); FEATURES.len()];
    for (_, game) in &mut games {
        for (row, &(_, calls, call)) in table.iter_mut().zip(FEATURES) {
            let mut samples = Samples::default();
            for _ in 0..11 {
                game.next_frame();
                game.update();
                let places: Vec<Vec2> = (0..calls).map(|_| game.anywhere()).collect();
                samples.time(|| places.iter().for_each(|&place| call(game, place)));
            }
            let micros = samples.median() / f64::from(calls) / 1e3;
            row.push(format!("{micros:.0$}", usize::from(micros < 100.0)));
        }
    }
    for ((name, ..), row) in FEATURES.iter().zip(table) {
        println!("| {name} | {} |", row.join(" | "));
    }
    whole_frame();
}

fn whole_frame() {
    const FRAMES: u32 = 1200;
    let mut game = levels::piled_up(3_000);
    let auras: Vec<Vec2> = (0..20).map(|_| game.anywhere()).collect();
    let mut parts = ["Update", "500 piercing shots", "20 auras", "Y-sorted sprites", "Events"]
        .map(|name| (name, Samples::default()));
    let mut blows = 0;
    for _ in 0..FRAMES {
        let [update, shots, areas, sprites, events] = parts.each_mut().map(|(_, samples)| samples);
        game.next_frame();
        update.time(|| game.update());
        blows += shots.time(|| game.sweep());
        blows += areas.time(|| auras.iter().map(|&centre| game.aura(centre)).sum::<u32>());
        sprites.time(|| game.draw(SPRITES | InstanceFlags::Y_SORT));
        events.time(|| game.events().iter().map(|event| event.value).sum::<f32>());
    }
    println!("\n| A game's frame at 3,000, with {} blows | µs |\n|---|---|", blows / FRAMES);
    for (name, samples) in &parts {
        println!("| {name} | {:.0} |", samples.median() / 1e3);
    }
    let whole: f64 = parts.iter().map(|(_, samples)| samples.median()).sum();
    println!(
        "| All | {:.0}, which is {:.1}x the update |",
        whole / 1e3,
        whole / parts[0].1.median()
    );
}
