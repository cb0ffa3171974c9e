//! The level: terrain and lanes.

use std::sync::Arc;

use glam::Vec2;

use super::World;
use crate::base::error::Result;
use crate::base::records::{LaneId, RayHit, TerrainFlags, TerrainId};
use crate::space::terrain::{Mover, Outline, Piece};

impl World {
    /// Adds a round obstacle.
    pub fn add_circle(&mut self, centre: Vec2, radius: f32) -> Result<TerrainId> {
        let (centre, radius) =
            (self.units().vector("centre", centre)?, self.units().length("radius", radius)?);
        self.add_piece(vec![Outline::circle(centre, radius)], TerrainFlags::empty())
    }

    /// Adds a filled polygon of either winding. It may be concave.
    pub fn add_polygon(&mut self, points: &[Vec2]) -> Result<TerrainId> {
        self.add_piece(vec![Outline::polygon(self.units().points(points)?)?], TerrainFlags::empty())
    }

    pub(super) fn add_piece(
        &mut self,
        outlines: Vec<Outline>,
        flags: TerrainFlags,
    ) -> Result<TerrainId> {
        let piece = Piece { outlines, flags };
        let bounds = piece.bounds();
        let id = Arc::make_mut(&mut self.state.arena.terrain).add(piece)?;
        self.state.new_terrain =
            self.state.new_terrain.into_iter().chain(bounds).reduce(|all, new| all.union(new));
        Ok(id)
    }

    /// Removes a piece of terrain.
    pub fn remove_terrain(&mut self, id: TerrainId) -> Result {
        self.state.arena.terrain.piece(id)?;
        Arc::make_mut(&mut self.state.arena.terrain).remove(id);
        Ok(())
    }

    /// Follows a shot from `from` to `to`, as far as terrain lets it.
    pub fn raycast(&self, from: Vec2, to: Vec2) -> Result<RayHit> {
        let (start, end) = (self.units().vector("from", from)?, self.units().vector("to", to)?);
        let terrain = &self.state.arena.terrain;
        if terrain.covers(start, Mover::Shot) {
            return Ok(RayHit { position: from, blocked: 1, ..RayHit::default() });
        }
        Ok(match terrain.sweep(start, end - start, 0.0, Mover::Shot) {
            Some(impact) => RayHit {
                position: from + (to - from) * impact.fraction,
                normal: impact.normal,
                fraction: impact.fraction,
                blocked: 1,
                ..RayHit::default()
            },
            None => RayHit { position: to, fraction: 1.0, ..RayHit::default() },
        })
    }

    /// Adds a path for racers to fly.
    pub fn add_lane(&mut self, points: &[Vec2]) -> Result<LaneId> {
        let waypoints = self.units().points(points)?;
        Arc::make_mut(&mut self.state.arena.lanes).add(waypoints)
    }

    /// Removes a lane. Racers that are on it fly straight on.
    pub fn remove_lane(&mut self, id: LaneId) -> Result {
        let key = self.state.arena.lanes.key(id)?;
        Arc::make_mut(&mut self.state.arena.lanes).waypoints.remove(&key);
        Ok(())
    }
}
