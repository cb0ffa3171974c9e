//! Plays a fight through the C functions, prints a summary and writes an animated picture of it.
//!
//! ```text
//! cargo run --release --example arena
//! cargo run --release --example arena -- --help
//! ```

mod bot;
mod cast;
mod fight;
mod level;
mod library;
mod options;
mod picture;
mod strip;
mod summary;

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use crate::cast::Cast;
use crate::fight::Fight;
use crate::level::Level;
use crate::library::{Library, TICK_RATE};
use crate::options::Options;
use crate::picture::{Film, Painter};
use crate::summary::Summary;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> Result {
    if options.strip.is_empty() { play(options) } else { strip::write(options) }
}

fn play(options: &Options) -> Result {
    let (library, cast) = open_world(options)?;
    if options.roster.is_some() && options.mix.is_empty() && cast.new_roles().next().is_none() {
        println!("The roster file adds no types, so the built-in ones play.\n");
    }
    let troupe = cast.troupe(&library, &options.mix, options.count)?;
    let level = Level::for_bodies(troupe.iter().map(|&id| cast.role(id).radius));
    let mut fight = Fight::new(library, &cast, &level, &troupe, options)?;
    let mut painter = Painter::new(&cast, &level, options.width);
    let mut summary = Summary::default();

    let path = options.output.as_deref().unwrap_or(Path::new("arena.gif"));
    let cannot_write = |cause| format!("cannot write {}: {cause}", path.display());
    let file = BufWriter::new(File::create(path).map_err(|cause| cannot_write(cause.into()))?);
    let mut film = Film::new(file, !options::is_png(path));

    let ticks = (options.seconds * TICK_RATE as f32).round() as u64;
    for ticks_left in (0..ticks).rev() {
        let turn = fight.play_tick()?;
        let frame = fight.library.frame()?;
        summary.count(&frame, &turn);
        painter.effects.watch(&frame, fight.ship.position, turn.shot_at);
        if film.wants(ticks_left) {
            let mut canvas = painter.paint(&frame, &fight.ship);
            picture::add_captions(&mut canvas, &summary.headline());
            film.add(&canvas).map_err(cannot_write)?;
        }
    }
    film.finish().map_err(cannot_write)?;
    print!("{}", summary.table(&cast));
    println!("Wrote {}", path.display());
    Ok(())
}

/// A world with the roster file loaded, and the types that it then has.
fn open_world(options: &Options) -> Result<(Library, Cast)> {
    let mut library = Library::new(options.seed)?;
    let built_in = library.type_count()?;
    if let Some(path) = &options.roster {
        let text = std::fs::read(path)
            .map_err(|cause| format!("cannot read {}: {cause}", path.display()))?;
        library.load_roster(&text).map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    let cast = Cast::of(&library, built_in)?;
    Ok((library, cast))
}
