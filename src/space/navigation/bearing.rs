//! The way for a body whose own cell cannot be trusted, since a wall cuts it.

use glam::Vec2;

use super::{Navigation, way};
use crate::base::math::min;
use crate::space::capsule::{Bounds, Capsule};
use crate::space::ships::Ships;
use crate::space::terrain::{Mover, Terrain};

const MOST_NEAR_WALLS: usize = 12;

/// Which way to go from somewhere.
#[derive(Clone, Copy)]
pub struct Bearing {
    pub direction: Vec2,
    pub way: u16,
}

/// The walls round a point, looked up once for several short sweeps from it.
struct Vicinity<'a> {
    terrain: &'a Terrain,
    from: Vec2,
    bounds: Bounds,
    walls: [Capsule; MOST_NEAR_WALLS],
    /// How many there are, kept or not.
    count: usize,
}

impl Vicinity<'_> {
    fn is_free(&self, step: Vec2, radius: f32) -> bool {
        let swept = Bounds::between(self.from, self.from + step).grown(radius + 1.0);
        match self.walls.get(..self.count).filter(|_| self.bounds.union(swept) == self.bounds) {
            Some(walls) => !walls.iter().any(|wall| {
                wall.bounds().overlaps(&swept) && wall.sweep(self.from, step, radius).is_some()
            }),
            None => self.terrain.sweep(self.from, step, radius, Mover::Body).is_none(),
        }
    }
}

impl Navigation {
    pub fn bearing_near_wall(
        &self,
        position: Vec2,
        radius: f32,
        terrain: &Terrain,
        ships: &Ships,
    ) -> Option<Bearing> {
        // A centre that is only in sight may lie round the tip of a wall, where the body would catch.
        let (girth, cell_size) =
            (min(radius, self.lattice.body_radius) * 0.9, self.lattice.cell_size);
        let mut near = Vicinity {
            terrain,
            from: position,
            bounds: Bounds::around(position, 2.0 * cell_size + girth + 2.0),
            walls: [Capsule::circle(Vec2::ZERO, 0.0); _],
            count: 0,
        };
        terrain.visit_walls(near.bounds, |wall| {
            near.walls[near.count.min(MOST_NEAR_WALLS - 1)] = wall.capsule;
            near.count += 1;
        });
        let is_reached = |cell: usize| self.field[cell] & way::REACHED != 0;
        let nearest = |girth| {
            self.lattice
                .nearest_within_reach(position, &is_reached, &|step| near.is_free(step, girth))
        };
        let (cell, to_centre) = nearest(girth).or_else(|| nearest(0.0))?;

        // The cell's way holds at its centre. From here, the wall may be in front of it.
        let (is_free, way) = (|step: Vec2| near.is_free(step, girth), self.field[cell]);
        let to_ship = ships.last_seen[way::ship(way)].position - position;
        let onward = way::direction(way) * cell_size;
        if onward == Vec2::ZERO
            || (way & way::DIRECT != 0 && is_free(to_ship.clamp_length_max(2.0 * cell_size)))
        {
            return Some(Bearing { direction: to_ship, way });
        }
        // From the centre, the step along the greater axis is sure to be free.
        let axis = if onward.x.abs() >= onward.y.abs() { Vec2::X } else { Vec2::Y };
        let steps = [onward, axis * onward.signum() * cell_size].map(|step| to_centre + step);
        let direction = steps.into_iter().find(|&step| is_free(step)).unwrap_or(to_centre);
        Some(Bearing { direction, way: way & !way::DIRECT })
    }
}
