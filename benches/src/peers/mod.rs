//! Other ways to move a crowd. They get the walkers' bodies, and only seek and keep apart.

pub mod dodgy;

use enemy_ai::Vec2;

pub trait Peer {
    fn name(&self) -> &'static str;
    /// One step of 1/60 s toward `ship`.
    fn step(&mut self, ship: Vec2);
    fn positions(&self) -> Vec<Vec2>;
}
