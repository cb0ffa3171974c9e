//! Checks shapes and filters, and finds the enemies that they select, where the host last drew them.

use std::cmp::Ordering;

use glam::Vec2;

use crate::base::error::{Result, error};
use crate::base::math::direction_or;
use crate::base::records::{EnemyFlags, Filter, FilterOptions, Shape, ShapeKind, TypeId};
use crate::base::units::{self, LONGEST_LENGTH, Units};
use crate::enemies::columns::{Body, status_bits};
use crate::space::capsule::{Bounds, Capsule};
use crate::space::shape::Area;
use crate::world::World;

/// A checked shape, in pixels.
#[derive(Clone, Copy)]
pub struct Region {
    pub kind: ShapeKind,
    pub area: Area,
    pub start: Vec2,
    pub end: Vec2,
    /// How far a box or sweep reaches to each side.
    reach: f32,
}

/// An enemy in a region.
#[derive(Clone, Copy, Default)]
pub struct Match {
    pub row: u32,
    pub distance: f32,
}

impl Match {
    pub fn nearest_first(&self, other: &Self) -> Ordering {
        self.distance.total_cmp(&other.distance).then(self.row.cmp(&other.row))
    }
}

impl Region {
    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self {
            kind: ShapeKind::CIRCLE,
            area: Area::circle(centre, radius),
            start: centre,
            end: centre,
            reach: radius,
        }
    }

    #[inline]
    pub fn sweep(start: Vec2, end: Vec2, radius: f32) -> Self {
        Self {
            kind: ShapeKind::SWEEP,
            area: Area::rounded(start, end, 0.0, radius),
            start,
            end,
            reach: radius,
        }
    }

    pub fn of(shape: &Shape, units: Units) -> Result<Self> {
        Self::checked(shape, units).map_err(|error| error.in_struct("shape"))
    }

    fn checked(shape: &Shape, units: Units) -> Result<Self> {
        units::reserved(&shape.reserved)?;
        let (start, end) = (units.vector("start", shape.start)?, units.vector("end", shape.end)?);
        let (radius, half_width) =
            (units.length("radius", shape.radius)?, units.length("half_width", shape.half_width)?);
        let inner = units.length("inner_radius", shape.inner_radius)?;
        let half_angle =
            units::in_range("half_angle", shape.half_angle, 0.0, std::f32::consts::PI)?;
        let area = match shape.kind {
            ShapeKind::CIRCLE => Area::circle(start, radius),
            ShapeKind::BOX => Area::rounded(start, end, half_width, radius),
            ShapeKind::SWEEP => return Ok(Self::sweep(start, end, radius)),
            ShapeKind::CONE if start == end => {
                return Err(error!(
                    Invalid,
                    "end is the same as start, so the cone has no direction"
                ));
            }
            ShapeKind::CONE => {
                Area::cone(start, direction_or(end - start, Vec2::X), half_angle, radius)
            }
            ShapeKind::RING if inner > radius => {
                return Err(error!(Invalid, "inner_radius is greater than radius"));
            }
            ShapeKind::RING => Area::ring(start, inner, radius),
            ShapeKind::EVERYWHERE => Area::circle(Vec2::ZERO, 4.0 * LONGEST_LENGTH),
            ShapeKind(unknown) => {
                return Err(error!(Invalid, "kind is {unknown}, which is not a kind of shape"));
            }
        };
        Ok(Self { kind: shape.kind, area, start, end, reach: half_width + radius })
    }

    fn is_long(&self) -> bool {
        matches!(self.kind, ShapeKind::BOX | ShapeKind::SWEEP)
    }

    /// What results are sorted by.
    #[inline]
    pub fn distance_to(&self, centre: Vec2, radius: f32) -> f32 {
        if self.kind != ShapeKind::SWEEP {
            return self.start.distance(centre);
        }
        let step = self.end - self.start;
        let share = Capsule::circle(centre, radius).first_overlap(self.start, step, self.reach);
        // A graze that rounding lets the overlap test see, and not the sweep, is where it passes.
        share.map_or_else(
            || {
                crate::base::math::nearest_on_segment(self.start, self.end, centre)
                    .distance(self.start)
            },
            |share| share * step.length(),
        )
    }

    /// The way that it pushes a body at `centre`.
    #[inline]
    pub fn push_at(&self, centre: Vec2, fallback: Vec2) -> Vec2 {
        let along = if self.is_long() { self.end - self.start } else { Vec2::ZERO };
        direction_or(if along == Vec2::ZERO { centre - self.start } else { along }, fallback)
    }
}

/// A checked filter.
#[derive(Clone, Copy)]
pub struct Sieve {
    filter: Filter,
    with_status: u32,
    without_status: u32,
}

impl Sieve {
    /// Lets every targetable enemy through.
    pub fn open() -> Self {
        Self::new(Filter::default())
    }

    fn new(filter: Filter) -> Self {
        let wants_hidden = filter.options.contains(FilterOptions::UNTARGETABLE_TOO)
            || filter.with_flags.contains(EnemyFlags::UNTARGETABLE);
        let hidden = if wants_hidden { EnemyFlags::empty() } else { EnemyFlags::UNTARGETABLE };
        Self {
            filter,
            with_status: status_bits(filter.with_flags),
            without_status: status_bits(filter.without_flags | hidden),
        }
    }
}

impl World {
    pub(super) fn sieve(&self, filter: &Filter) -> Result<Sieve> {
        let check = || {
            units::reserved(&filter.reserved)?;
            units::known_flags("with_flags", filter.with_flags)?;
            units::known_flags("without_flags", filter.without_flags)?;
            units::known_flags("options", filter.options)?;
            if filter.type_id != TypeId(0) {
                self.enemy_type(filter.type_id)?;
            }
            Ok(Sieve::new(*filter))
        };
        check().map_err(|error: crate::Error| error.in_struct("filter"))
    }

    #[inline(always)]
    fn passes(
        &self,
        body: &Body,
        position: Vec2,
        Sieve { filter, with_status, without_status }: &Sieve,
        eye: Vec2,
    ) -> bool {
        let arena = &self.state.arena;
        let marked = |mark: u64| arena.enemies.marks.has(body.id(), mark, arena.clock.tick);
        body.status & (with_status | without_status) == *with_status
            && with_status & without_status == 0
            && (filter.with_tags | filter.without_tags == 0
                || (body.tags & filter.with_tags == filter.with_tags
                    && body.tags & filter.without_tags == 0))
            && (filter.type_id == TypeId(0) || filter.type_id == body.kind())
            && (filter.with_mark == 0 || marked(filter.with_mark))
            && (filter.without_mark == 0 || !marked(filter.without_mark))
            && (!filter.options.contains(FilterOptions::IN_SIGHT)
                || arena.terrain.in_sight(eye, position))
    }

    /// Visits once, in a fixed order, the row and position of each selected enemy, as a host sees it
    /// that is `lag` of a tick behind.
    #[inline(always)]
    pub(super) fn search(
        &self,
        region: &Region,
        sieve: &Sieve,
        lag: f32,
        mut visit: impl FnMut(usize, Vec2),
    ) {
        const STRETCH: f32 = 96.0;
        const MOST_STRETCHES: u32 = 64;
        // A long diagonal goes in stretches, or its box would cover far more than it does.
        let step = region.end - region.start;
        let slant = if region.is_long() { step.abs().min_element() } else { 0.0 };
        let stretches = ((slant / (STRETCH + 2.0 * region.reach)) as u32 + 1).min(MOST_STRETCHES);
        let enemies = &self.state.arena.enemies;
        for stretch in 0..stretches {
            let at = |stretch: u32| region.start + step * (stretch as f32 / stretches as f32);
            let bounds = if stretches == 1 {
                region.area.bounds()
            } else {
                Bounds::between(at(stretch), at(stretch + 1)).grown(region.reach + 1.0)
            };
            enemies.visit_near(&self.grid, bounds, |row| {
                let body = enemies.body(row);
                let position = body.drawn(lag);
                let is_own = || {
                    let share = (position - region.start).dot(step) / step.length_squared();
                    ((share * stretches as f32) as u32).min(stretches - 1) == stretch
                };
                if region.area.overlaps(position, body.radius)
                    && (stretches == 1 || is_own())
                    && self.passes(&body, position, sieve, region.start)
                {
                    visit(row, position);
                }
            });
        }
    }

    /// Lists the selected enemies in `self.matches`: nearest first for a sweep.
    pub(super) fn collect_matches(&mut self, region: &Region, sieve: &Sieve, lag: f32) {
        let mut matches = std::mem::take(&mut self.matches);
        matches.clear();
        let ordered = region.kind == ShapeKind::SWEEP;
        self.search(region, sieve, lag, |row, position| {
            let distance = if ordered {
                region.distance_to(position, self.state.arena.enemies.body(row).radius)
            } else {
                0.0
            };
            matches.push(Match { row: row as u32, distance });
        });
        if ordered {
            matches.sort_unstable_by(Match::nearest_first);
        }
        self.matches = matches;
    }

    /// The share of the last tick that the host has not reached.
    #[inline]
    pub(super) fn lag(&self) -> f32 {
        self.state.arena.clock.lag()
    }
}
