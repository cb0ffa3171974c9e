//! A checked request, and the layouts of one instance.

use super::subjects::{Look, Placement};
use crate::base::error::{Result, error};
use crate::base::records::{InstanceFlags, InstanceLayout, InstanceRequest, TypeId, ViewRect};
use crate::base::simd::*;
use crate::base::time::LONGEST_DURATION;
use crate::base::units::{self, Units};
use crate::enemies::Enemies;
use crate::space::capsule::Bounds;
use crate::world::World;

/// A matrix, a color and custom data.
const MOST_FLOATS: usize = 24;

/// Its lengths are the host's units, as a frame's are.
pub struct Style<'a> {
    pub flags: InstanceFlags,
    pub stride: usize,
    layout: InstanceLayout,
    only: TypeId,
    view: Option<Bounds>,
    elevation: f32,
    pub scale: f32,
    pub per_pixel: f32,
    pub animation_period: f32,
    pub periods_per_tick: f32,
    pub tick: u32,
    /// The share of that tick that the host has not reached.
    pub lag: f32,
    pub fade_per_second: f32,
    pub enemies: &'a Enemies,
}

impl InstanceRequest {
    /// Floats per instance.
    pub fn stride(&self) -> Result<usize> {
        let transform = match self.layout {
            InstanceLayout::GODOT_2D => 8,
            InstanceLayout::GODOT_3D => 12,
            InstanceLayout::MATRIX_XY | InstanceLayout::MATRIX_XZ => 16,
            InstanceLayout(other) => {
                return Err(error!(Invalid, "layout is {other}, which is unknown"));
            }
        };
        let extras = units::known_flags("flags", self.flags)?
            & (InstanceFlags::COLOR | InstanceFlags::CUSTOM);
        Ok(transform + 4 * extras.bits().count_ones() as usize)
    }
}

/// A view in the host's units, or `None` for everywhere.
pub fn checked_view(view: &ViewRect, units: Units) -> Result<Option<Bounds>> {
    let &ViewRect { low, high } = view;
    units.vector("view.low", low)?;
    units.vector("view.high", high)?;
    if low.cmpgt(high).any() {
        return Err(error!(Invalid, "view.low is {low}, which is beyond view.high, {high}"));
    }
    Ok((*view != ViewRect::default()).then_some(Bounds { low, high }))
}

impl<'a> Style<'a> {
    pub fn new(world: &'a World, request: &InstanceRequest) -> Result<Self> {
        units::reserved(&request.reserved)?;
        if request.type_id != TypeId(0) {
            world.enemy_type(request.type_id)?;
        }
        world.units().coordinate("elevation", request.elevation)?;
        let seconds = |name, value: f32, default| match value {
            0.0 => Ok(default),
            _ => units::in_range(name, value, 0.001, LONGEST_DURATION as f32),
        };
        let animation_period = seconds("animation_period", request.animation_period, 4.0)?;
        let clock = world.state.arena.clock;
        Ok(Self {
            flags: request.flags,
            stride: request.stride()?,
            layout: request.layout,
            only: request.type_id,
            view: checked_view(&request.view, world.units())?,
            elevation: request.elevation,
            scale: units::scale("scale", request.scale)?,
            per_pixel: world.units().per_pixel,
            animation_period,
            periods_per_tick: 1.0 / (animation_period * clock.tick_rate as f32),
            tick: clock.tick,
            lag: clock.lag(),
            fade_per_second: 1.0 / seconds("flash_time", request.flash_time, 0.1)?,
            enemies: &world.state.arena.enemies,
        })
    }

    #[inline(always)]
    pub fn has(&self, flags: InstanceFlags) -> bool {
        self.flags.intersects(flags)
    }

    #[inline(always)]
    pub fn depth_per_y(&self) -> f32 {
        if self.has(InstanceFlags::Y_UP) { -1.0 } else { 1.0 }
    }

    /// A bit for each lane that passes the filters.
    #[inline(always)]
    pub fn shown<S: Simd>(&self, types: Words<S>, placement: &Placement<S>) -> u32 {
        let mut shown = first_lanes(LANES);
        if self.only != TypeId(0) {
            shown &= bits(types.simd_eq(self.only.0));
        }
        if let Some(Bounds { low, high }) = self.view {
            let Placement { centre, x_axis: a, y_axis: b, .. } = *placement;
            let reach = Vectors { x: a.x.abs() + b.x.abs(), y: a.y.abs() + b.y.abs() } * 0.5;
            let (least, most) = (centre - reach, centre + reach);
            let across = most.x.simd_ge(low.x) & least.x.simd_le(high.x);
            shown &= bits(across & most.y.simd_ge(low.y) & least.y.simd_le(high.y));
        }
        shown
    }

    /// Writes as many of the lanes as `instances` has room for, by way of `columns`.
    #[inline(always)]
    pub fn write<S: Simd>(
        &self,
        placement: &Placement<S>,
        look: &Look<S>,
        columns: &mut Columns,
        instances: &mut [f32],
    ) {
        let Placement { centre: Vectors { x, y }, x_axis: a, y_axis: b, height } = *placement;
        let simd = x.simd;
        let (zero, one, lift) = (splat(simd, 0.0), splat(simd, 1.0), splat(simd, self.elevation));
        columns.used = 0;
        match self.layout {
            InstanceLayout::GODOT_2D => columns.put([[a.x, b.x, zero, x], [a.y, b.y, zero, y]]),
            InstanceLayout::GODOT_3D => {
                columns.put([[a.x, zero, b.x, x], [zero, height, zero, lift], [a.y, zero, b.y, y]])
            }
            InstanceLayout::MATRIX_XY => columns.put([
                [a.x, a.y, zero, zero],
                [b.x, b.y, zero, zero],
                [zero, zero, height, zero],
                [x, y, lift, one],
            ]),
            _ => columns.put([
                [a.x, zero, a.y, zero],
                [zero, height, zero, zero],
                [b.x, zero, b.y, zero],
                [x, lift, y, one],
            ]),
        }
        if self.has(InstanceFlags::COLOR) {
            columns.put([look.color]);
        }
        if self.has(InstanceFlags::CUSTOM) {
            columns.put([look.custom]);
        }
        columns.store(simd.level(), instances);
    }
}

/// A batch's instances, as a column for each of their floats.
#[repr(C, align(64))]
pub struct Columns {
    each: [[f32; LANES]; MOST_FLOATS],
    used: usize,
}

impl Columns {
    pub const EMPTY: Self = Self { each: [[0.0; LANES]; MOST_FLOATS], used: 0 };

    #[inline(always)]
    fn put<S: Simd, const N: usize>(&mut self, parts: [[Floats<S>; 4]; N]) {
        for (own, column) in self.each[self.used..][..4 * N].iter_mut().zip(parts.as_flattened()) {
            column.store_array(own);
        }
        self.used += 4 * N;
    }

    /// Not inlined, so that all subjects and layouts share it.
    #[inline(never)]
    fn store(&self, level: Level, instances: &mut [f32]) {
        dispatch!(level, simd => self.transpose(simd, instances));
    }

    #[inline(always)]
    fn transpose<S: Simd>(&self, simd: S, instances: &mut [f32]) {
        let (stride, mut done) = (self.used, 0);
        if stride >= LANES {
            let mut columns = [splat(simd, 0.0); LANES];
            for (column, own) in columns.iter_mut().zip(&self.each) {
                *column = floats(simd, own);
            }
            for (lane, row) in to_rows(columns).iter().enumerate() {
                if let Some(instance) = instances.get_mut(lane * stride..lane * stride + LANES) {
                    row.store_slice(instance);
                }
            }
            done = LANES;
        }
        for (first, [a, b, c, d]) in (done..stride).step_by(4).zip(self.each[done..].as_chunks().0)
        {
            let quads =
                to_quads([floats(simd, a), floats(simd, b), floats(simd, c), floats(simd, d)]);
            for (lane, quad) in quads.iter().enumerate() {
                let start = lane * stride + first;
                if let Some(part) = instances.get_mut(start..start + 4) {
                    part.copy_from_slice(quad);
                }
            }
        }
    }
}
