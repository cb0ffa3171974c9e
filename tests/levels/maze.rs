//! A maze with one way between any two rooms.

use glam::IVec2;

use crate::support::*;

pub const TILE: f32 = 32.0;

/// Square, with its corner at the origin, and walls one tile thick.
pub struct Maze {
    pub side: usize,
    pub solid: Vec<u8>,
}

impl Maze {
    /// Of `rooms` by `rooms` rooms, with corridors `width` tiles wide.
    pub fn new(rooms: usize, width: usize, random: &mut Random) -> Self {
        let side = rooms * (width + 1) + 1;
        let (mut solid, pitch) = (vec![1; side * side], width as i32 + 1);
        let tile = |at: IVec2| at.y as usize * side + at.x as usize;
        let mut trail = vec![IVec2::ONE];
        while let Some(&here) = trail.last() {
            let steps = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].into_iter();
            let fresh: Vec<IVec2> = (steps.map(|step| here + step * pitch))
                .filter(|&at| {
                    at.min_element() > 0 && at.max_element() < side as i32 && solid[tile(at)] == 1
                })
                .collect();
            let Some(&next) = fresh.get((random.fraction() * fresh.len() as f32) as usize) else {
                trail.pop();
                continue;
            };
            let (low, high) = (here.min(next), here.max(next) + width as i32);
            for y in low.y..high.y {
                solid[tile(low.with_y(y))..tile(high.with_y(y))].fill(0);
            }
            trail.push(next);
        }
        Self { side, solid }
    }

    pub fn tiles(&self) -> TileGrid {
        let side = self.side as u32;
        TileGrid { tile_size: Vec2::splat(TILE), columns: side, rows: side, ..TileGrid::default() }
    }

    pub fn grid(&self) -> NavigationGrid {
        let side = self.side as u32;
        NavigationGrid { cell_size: TILE, columns: side, rows: side, ..NavigationGrid::default() }
    }

    pub fn is_solid(&self, point: Vec2) -> bool {
        let at = (point / TILE).floor().as_uvec2();
        self.solid[at.y as usize * self.side + at.x as usize] != 0
    }

    pub fn open_point(&self, random: &mut Random) -> Vec2 {
        let mut point =
            || Vec2::new(random.fraction(), random.fraction()) * self.side as f32 * TILE;
        std::iter::repeat_with(&mut point).find(|&point| !self.is_solid(point)).unwrap()
    }

    /// A fight in it, with navigation, and the ship and `count` chasers anywhere.
    pub fn fight(&self, count: usize, random: &mut Random) -> Fight {
        let mut fight = Fight::new();
        fight.world.add_terrain_tiles(&self.tiles(), &self.solid).unwrap();
        fight.world.enable_navigation(&self.grid()).unwrap();
        fight.ships[0].position = self.open_point(random);
        (0..count).for_each(|_| _ = fight.spawn("chaser", self.open_point(random)));
        fight
    }
}

/// Kills the enemies that have reached a ship: those near it, with no wall between.
pub fn kill_arrivals(fight: &mut Fight) {
    let filter = Filter { options: FilterOptions::IN_SIGHT, ..Filter::default() };
    let weapon = Weapon { damage: 1e6, ..Weapon::default() };
    for ship in &fight.ships {
        let reach = Shape::circle(ship.position, 30.0);
        fight.world.damage_area(&reach, &filter, &weapon, &mut []).unwrap();
    }
}
