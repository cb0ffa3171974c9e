//! The level's obstacles, and what can be asked of them.

mod buckets;
mod index;
mod outline;
mod probe;
pub mod tiles;

use std::collections::BTreeMap;

use glam::Vec2;
pub use outline::{Form, Outline};
pub use probe::Probe;
use serde::{Deserialize, Serialize};

use self::index::Index;
use super::capsule::{Bounds, Capsule, Impact};
use crate::base::error::{Result, error};
use crate::base::math::{direction_or, max, min, unit};
use crate::base::records::{TerrainFlags, TerrainId};
use crate::base::units::LONGEST_LENGTH;

/// Whatever one call added. It is removed as a whole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub outlines: Vec<Outline>,
    pub flags: TerrainFlags,
}

/// A stretch of a piece's surface.
#[derive(Clone, Copy, Debug)]
pub struct Wall {
    pub capsule: Capsule,
    pub low: bool,
}

/// Finds the polygon whose inside a point might be in.
#[derive(Clone, Copy, Debug)]
struct Filling {
    piece: TerrainId,
    outline: usize,
    /// The outline's greatest x.
    right: f32,
}

/// What is moving, since low terrain stops only bodies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mover {
    Body,
    Shot,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Terrain {
    pieces: BTreeMap<TerrainId, Piece>,
    last_id: TerrainId,
    #[serde(skip)]
    walls: Index<Wall>,
    #[serde(skip)]
    fillings: Index<Filling>,
}

impl Piece {
    pub fn bounds(&self) -> Option<Bounds> {
        self.outlines.iter().map(Outline::bounds).reduce(Bounds::union)
    }
}

impl Terrain {
    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    pub fn piece(&self, id: TerrainId) -> Result<&Piece> {
        self.pieces.get(&id).ok_or_else(|| error!(NotFound, "terrain {} does not exist", id.0))
    }

    pub fn add(&mut self, piece: Piece) -> Result<TerrainId> {
        let id = TerrainId(self.last_id.0 + 1);
        if let Err(error) = self.index(id, &piece) {
            self.unindex(id, &piece);
            return Err(error);
        }
        self.pieces.insert(id, piece);
        self.last_id = id;
        Ok(id)
    }

    pub fn remove(&mut self, id: TerrainId) {
        if let Some(piece) = self.pieces.remove(&id) {
            self.unindex(id, &piece);
        }
    }

    /// Every point that a piece is made from.
    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        self.pieces
            .values()
            .flat_map(|piece| &piece.outlines)
            .flat_map(|outline| &outline.points)
            .copied()
    }

    /// The same pieces under the same ids, moved by `offset`.
    pub fn shifted(&self, offset: Vec2) -> Result<Self> {
        let mut pieces = self.pieces.clone();
        pieces
            .values_mut()
            .flat_map(|piece| &mut piece.outlines)
            .flat_map(|outline| &mut outline.points)
            .for_each(|point| *point += offset);
        Self::from_pieces(pieces, self.last_id)
    }

    pub fn has_same_pieces(&self, other: &Self) -> bool {
        self.last_id == other.last_id && self.pieces == other.pieces
    }

    /// Terrain that has just been read, checked and made ready for use.
    pub fn indexed(self) -> Result<Self> {
        let is_length = |value: f32| value.abs() <= LONGEST_LENGTH;
        let is_sound = |outline: &Outline| {
            !outline.points.is_empty() && outline.radius >= 0.0 && is_length(outline.radius)
        };
        let sound = self.last_id.0 < 1 << 62
            && self
                .pieces
                .iter()
                .all(|(&id, piece)| id <= self.last_id && piece.outlines.iter().all(is_sound))
            && self.points().all(|point| is_length(point.x) && is_length(point.y));
        if !sound {
            return Err(error!(Corrupt, "the snapshot's terrain cannot be right"));
        }
        Self::from_pieces(self.pieces, self.last_id)
    }

    fn from_pieces(pieces: BTreeMap<TerrainId, Piece>, last_id: TerrainId) -> Result<Self> {
        let mut terrain = Self { last_id, ..Self::default() };
        pieces.iter().try_for_each(|(&id, piece)| terrain.index(id, piece))?;
        Ok(Self { pieces, ..terrain })
    }

    fn index(&mut self, id: TerrainId, piece: &Piece) -> Result {
        let low = piece.flags.contains(TerrainFlags::LOW);
        for (number, outline) in piece.outlines.iter().enumerate() {
            for capsule in outline.capsules() {
                self.walls.insert(id, capsule.bounds(), Wall { capsule, low })?;
            }
            if outline.has_inside() {
                let bounds = outline.bounds();
                let filling = Filling { piece: id, outline: number, right: bounds.high.x };
                self.fillings.insert(id, bounds, filling)?;
            }
        }
        Ok(())
    }

    fn unindex(&mut self, id: TerrainId, piece: &Piece) {
        let capsules = piece.outlines.iter().flat_map(Outline::capsules);
        self.walls.remove(id, &mut capsules.map(|capsule| capsule.bounds()));
        self.fillings.remove(id, &mut piece.outlines.iter().map(Outline::bounds));
    }

    /// Visits once, in a fixed order, each wall whose box meets `bounds`.
    #[inline]
    pub fn visit_walls(&self, bounds: Bounds, visit: impl FnMut(&Wall)) {
        self.walls.visit(bounds, visit);
    }

    /// Moves a circle by `step`, and reports the first wall that stops it.
    pub fn sweep(&self, from: Vec2, step: Vec2, radius: f32, mover: Mover) -> Option<Impact> {
        if self.is_empty() {
            return None;
        }
        // A long diagonal goes in stretches, or its box would cover the whole level.
        // This is short enough for one cell of the index.
        const STRETCH: f32 = 90.0;
        let stretches = (step.abs().max_element() / STRETCH) as u32 + 1;
        let stretches = stretches.min(self.walls.len().isqrt() as u32 + 1);
        let mut first: Option<Impact> = None;
        for stretch in 0..stretches {
            let [begin, end] = [stretch, stretch + 1].map(|at| at as f32 / stretches as f32);
            let bounds =
                Bounds::between(from + step * begin, from + step * end).grown(radius + 1.0);
            self.walls.visit(bounds, |wall| {
                if !(wall.low && mover == Mover::Shot)
                    && let Some(impact) = wall.capsule.sweep(from, step, radius)
                    && first.is_none_or(|first| impact.fraction < first.fraction)
                {
                    first = Some(impact);
                }
            });
            if first.is_some_and(|first| first.fraction <= end) {
                break;
            }
        }
        first
    }

    /// The share of `step` that a circle can go.
    pub fn free_share(&self, from: Vec2, step: Vec2, radius: f32, mover: Mover) -> f32 {
        self.sweep(from, step, radius, mover).map_or(1.0, |impact| impact.fraction)
    }

    /// Whether a shot can fly between the two points.
    pub fn in_sight(&self, from: Vec2, to: Vec2) -> bool {
        self.sweep(from, to - from, 0.0, Mover::Shot).is_none()
    }

    /// The distance from `point` to the nearest wall, or `limit` if none is nearer.
    pub fn clearance(&self, point: Vec2, limit: f32) -> f32 {
        let mut nearest = limit;
        self.walls.visit(Bounds::around(point, limit), |wall| {
            nearest = min(nearest, wall.capsule.distance(point));
        });
        nearest
    }

    /// The first polygon that has `point` inside it.
    pub fn polygon_at(&self, point: Vec2, mover: Mover) -> Option<&Outline> {
        let mut found = None;
        self.fillings.visit(Bounds::around(point, 0.0), |filling| {
            let piece = &self.pieces[&filling.piece];
            let outline = &piece.outlines[filling.outline];
            let passes = mover == Mover::Shot && piece.flags.contains(TerrainFlags::LOW);
            if found.is_none() && !passes && self.encloses(filling, outline, point) {
                found = Some(outline);
            }
        });
        found
    }

    /// Whether a polygon has `point` inside it. A cave's outline can have thousands of edges, and
    /// then the index finds the few that a ray from the point crosses.
    fn encloses(&self, filling: &Filling, outline: &Outline, point: Vec2) -> bool {
        // Looking up one cell of the index costs about as much as trying 8 edges.
        const PIXELS_PER_EDGE: f32 = 8.0;
        const FEW_EDGES: usize = 32;
        let edges = outline.points.len();
        if edges <= FEW_EDGES || edges as f32 * PIXELS_PER_EDGE < filling.right - point.x {
            return outline.encloses(point);
        }
        let (ray, mut inside) = (Bounds::between(point, point.with_x(filling.right)), false);
        self.walls.visit_owned(filling.piece, ray, |wall| {
            inside ^= outline::passes_right_of(&wall.capsule, point);
        });
        inside
    }

    /// Whether `point` is inside terrain, or on its surface.
    pub fn covers(&self, point: Vec2, mover: Mover) -> bool {
        let mut covered = false;
        self.walls.visit(Bounds::around(point, 0.0), |wall| {
            covered |= !(wall.low && mover == Mover::Shot) && wall.capsule.distance(point) <= 0.0;
        });
        covered || self.polygon_at(point, mover).is_some()
    }

    /// Whether a circle overlaps no terrain.
    pub fn is_clear(&self, centre: Vec2, radius: f32) -> bool {
        self.clearance(centre, radius) >= radius && !self.covers(centre, Mover::Body)
    }

    /// Where a body should go whose centre is inside terrain; `None` if it is not inside.
    pub fn way_out(&self, centre: Vec2, radius: f32) -> Option<Vec2> {
        let exit = match self.polygon_at(centre, Mover::Body) {
            Some(polygon) => polygon.nearest_exit(centre, radius),
            None => self.way_out_of_walls(centre, radius)?,
        };
        if !self.covers(exit, Mover::Body) {
            return Some(exit);
        }
        // The nearest edge leads into another piece, as between tiles: search outward instead.
        const BEARINGS: u8 = 16;
        let rings = std::iter::successors(Some(max(radius, 4.0)), |reach| Some(reach * 1.3));
        let mut spots = rings.take_while(|&reach| reach < 1e5).flat_map(|reach| {
            let angle = std::f32::consts::TAU / f32::from(BEARINGS);
            (0..BEARINGS).map(move |bearing| centre + unit(f32::from(bearing) * angle) * reach)
        });
        Some(spots.find(|&spot| self.is_clear(spot, radius * 0.5)).unwrap_or(exit))
    }

    fn way_out_of_walls(&self, centre: Vec2, radius: f32) -> Option<Vec2> {
        let mut exit = None;
        self.walls.visit(Bounds::around(centre, 0.0), |&Wall { capsule, .. }| {
            let gap = capsule.distance(centre);
            if exit.is_none() && gap <= 0.0 {
                let outward = direction_or((capsule.start - capsule.end).perp(), Vec2::X);
                exit =
                    Some(centre + direction_or(capsule.offset(centre), outward) * (radius - gap));
            }
        });
        exit
    }

    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.values()
    }
}
