//! The host's side of the fight: finding enemies, hurting them, and turning their bullets.

mod bullets;
mod damage;
mod projectiles;
mod query;
mod region;
mod search;
mod status;
mod stroke;

pub(super) use search::Match;
