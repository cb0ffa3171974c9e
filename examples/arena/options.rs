//! The command line.

use std::path::{Path, PathBuf};

use clap::{Parser, value_parser};

/// Plays a fight, prints a summary and writes an animated picture of it.
#[derive(Parser)]
#[command(name = "arena", allow_negative_numbers = true)]
pub struct Options {
    /// The same seed plays the same fight
    #[arg(long, default_value_t = 1)]
    pub seed: u64,

    /// How many enemies are alive at once; the dead are replaced
    #[arg(long, default_value_t = 24, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub count: u32,

    /// How long the fight lasts
    #[arg(long, default_value_t = 15.0, value_parser = |text: &str| number(text, 0.1, 3600.0))]
    pub seconds: f32,

    /// Types and their weights, as in chaser=10,charger,orb_rare=2
    /// [default: the roster file's new types, or else every archetype]
    #[arg(long, value_name = "TYPE[=WEIGHT]", value_delimiter = ',', value_parser = share)]
    pub mix: Vec<Share>,

    /// A roster file to load over the built-in roster
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,

    /// The radius of the ship, in pixels
    #[arg(long, default_value_t = 9.0, value_parser = |text: &str| number(text, 1.0, 100.0))]
    pub ship_radius: f32,

    /// The damage of each of the ship's four shots a second; 0 holds its fire
    #[arg(long, default_value_t = 10.0, value_parser = |text: &str| number(text, 0.0, 1e6))]
    pub ship_damage: f32,

    /// The ship flies its figure of eight without dodging
    #[arg(long)]
    pub reckless: bool,

    /// A .gif of the fight, or a .png of its last moment [default: arena.gif, or strip.png]
    #[arg(long, value_name = "FILE", value_parser = picture_path)]
    pub output: Option<PathBuf>,

    /// The picture's width, in pixels
    #[arg(long, default_value_t = 840, value_parser = value_parser!(u32).range(480..=4096))]
    pub width: u32,

    /// In place of a fight, draw three moments of an attack by each of these types on a still ship
    #[arg(long, value_name = "TYPE", value_delimiter = ',')]
    #[arg(conflicts_with_all = ["mix", "count", "seconds", "ship_damage", "reckless"])]
    pub strip: Vec<String>,
}

/// A type's part in the mix.
#[derive(Clone)]
pub struct Share {
    pub name: String,
    pub weight: f32,
}

fn share(text: &str) -> Result<Share, String> {
    let (name, weight) = text.rsplit_once('=').unwrap_or((text, "1"));
    let weight = number(weight, 0.001, 1e6).map_err(|cause| format!("the weight {cause}"))?;
    Ok(Share { name: name.trim().into(), weight })
}

fn number(text: &str, low: f32, high: f32) -> Result<f32, String> {
    let number = text.trim().parse().ok().filter(|number| (low..=high).contains(number));
    number.ok_or_else(|| format!("must be a number from {low} to {high}"))
}

fn picture_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    if is_png(&path) || ends_in(&path, "gif") { Ok(path) } else { Err("must end in .gif or .png") }
}

pub fn is_png(path: &Path) -> bool {
    ends_in(path, "png")
}

fn ends_in(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
