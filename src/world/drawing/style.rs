//! A checked request.

use super::subjects::{Batch, Placement, Subject};
use crate::base::error::{Result, error};
use crate::base::records::{InstanceFlags, InstanceLayout, InstanceRequest, TypeId, ViewRect};
use crate::base::simd::*;
use crate::base::time::LONGEST_DURATION;
use crate::base::units::{self, Units};
use crate::enemies::Enemies;
use crate::space::capsule::Bounds;
use crate::world::World;

/// Its lengths are the host's units, as a frame's are.
pub struct Style<'a> {
    pub flags: InstanceFlags,
    pub stride: usize,
    pub layout: InstanceLayout,
    only: TypeId,
    pub view: Option<Bounds>,
    pub elevation: f32,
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
    pub fn shown<S: Simd, T: Subject>(&self, batch: &Batch<S, T>) -> u32 {
        let mut shown = first_lanes(LANES);
        if self.only != TypeId(0) {
            shown &= bits(batch.words(T::TYPE).simd_eq(self.only.0));
        }
        if let Some(view) = &self.view {
            // Where the whole horde is in view, this spares working out each mesh's box.
            let [x, y, ..] = batch.columns(T::POINT);
            let inside = meets(view, Vectors { x, y }, Vectors { x, y });
            if !inside.all_true() {
                let Placement { centre, x_axis: a, y_axis: b, .. } = T::place(batch, self);
                let reach = Vectors { x: a.x.abs() + b.x.abs(), y: a.y.abs() + b.y.abs() } * 0.5;
                shown &= bits(inside | meets(view, centre - reach, centre + reach));
            }
        }
        shown
    }
}

/// The lanes whose box, from `least` to `most`, touches the bounds.
#[inline(always)]
fn meets<S: Simd>(Bounds { low, high }: &Bounds, least: Vectors<S>, most: Vectors<S>) -> Mask<S> {
    most.x.simd_ge(low.x)
        & least.x.simd_le(high.x)
        & most.y.simd_ge(low.y)
        & least.y.simd_le(high.y)
}
