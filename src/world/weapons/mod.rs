//! The host's side of the fight: finding enemies, hurting them, and turning their bullets.

mod bullets;
mod damage;
mod query;
mod search;
mod status;

pub(super) use search::Match;
