//! Other ways to move a crowd. They get the walkers' bodies, and only seek and keep apart.

mod dodgy;
#[cfg(feature = "peers")]
mod native;

use enemy_ai::{Ship, Vec2};

use crate::scenes::Walker;

pub trait Crowd {
    /// One step of 1/60 s toward `ship`.
    fn step(&mut self, ship: &Ship);
    /// In the order of the walkers.
    fn positions(&self) -> Vec<Vec2>;
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Peer {
    Plain,
    Dodgy,
    Detour,
    Box2d,
}

impl Peer {
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "Plain C++",
            Self::Dodgy => "dodgy_2d",
            Self::Detour => "DetourCrowd",
            Self::Box2d => "Box2D 3",
        }
    }

    /// DetourCrowd's grid has 16-bit indices, four to an agent. Box2D would take minutes to pile up.
    pub fn takes(self, count: usize) -> bool {
        matches!(self, Self::Plain | Self::Dodgy) || count <= 16_000
    }

    pub fn crowd(self, walkers: &[Walker]) -> Box<dyn Crowd> {
        match self {
            Self::Dodgy => Box::new(dodgy::Dodgy::new(walkers)),
            #[cfg(feature = "peers")]
            _ => Box::new(native::Native::new(self, walkers)),
            #[cfg(not(feature = "peers"))]
            _ => {
                eprintln!("{} needs `--features peers`. Or race `--peers dodgy`.", self.name());
                std::process::exit(2)
            }
        }
    }
}
