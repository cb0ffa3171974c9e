//! The peers in benches/peers, through crowd.hpp.

use std::ffi::c_void;

use enemy_ai::{Ship, Vec2};

use super::{Crowd, Peer};
use crate::scenes::Walker;

unsafe extern "C" {
    fn plain_crowd(walkers: *const Walker, count: usize) -> *mut c_void;
    fn detour_crowd(walkers: *const Walker, count: usize) -> *mut c_void;
    fn box2d_crowd(walkers: *const Walker, count: usize) -> *mut c_void;
    fn crowd_step(crowd: *mut c_void, ship: &Vec2, ship_velocity: &Vec2);
    fn crowd_positions(crowd: *mut c_void, out: *mut Vec2);
    fn crowd_destroy(crowd: *mut c_void);
}

pub struct Native {
    crowd: *mut c_void,
    count: usize,
}

impl Native {
    pub fn new(peer: Peer, walkers: &[Walker]) -> Self {
        let create = match peer {
            Peer::Plain => plain_crowd,
            Peer::Detour => detour_crowd,
            Peer::Box2d => box2d_crowd,
            Peer::Dodgy => unreachable!("it is written in Rust"),
        };
        // SAFETY: the count is the slice's.
        Self { crowd: unsafe { create(walkers.as_ptr(), walkers.len()) }, count: walkers.len() }
    }
}

impl Crowd for Native {
    fn step(&mut self, ship: &Ship) {
        // SAFETY: the crowd is alive.
        unsafe { crowd_step(self.crowd, &ship.position, &ship.velocity) };
    }

    fn positions(&self) -> Vec<Vec2> {
        let mut positions = vec![Vec2::ZERO; self.count];
        // SAFETY: there is room for every walker.
        unsafe { crowd_positions(self.crowd, positions.as_mut_ptr()) };
        positions
    }
}

impl Drop for Native {
    fn drop(&mut self) {
        // SAFETY: this is the crowd's only owner.
        unsafe { crowd_destroy(self.crowd) };
    }
}
