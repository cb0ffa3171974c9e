//! A checked request, and the layouts of one instance.

use glam::Vec2;

use super::subjects::{Extras, Placement, Subject};
use crate::base::error::{Result, error};
use crate::base::records::{InstanceFlags, InstanceLayout, InstanceRequest, TypeId, ViewRect};
use crate::base::time::LONGEST_DURATION;
use crate::base::units::{self, Units};
use crate::enemies::Enemies;
use crate::space::capsule::Bounds;
use crate::world::World;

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
    pub periods_per_tick: f64,
    /// The host's time, in ticks.
    pub now: f64,
    pub fade_per_second: f32,
    enemies: &'a Enemies,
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
            periods_per_tick: 1.0 / (f64::from(animation_period) * f64::from(clock.tick_rate)),
            now: f64::from(clock.tick) - f64::from(clock.lag()),
            fade_per_second: 1.0 / seconds("flash_time", request.flash_time, 0.1)?,
            enemies: &world.state.arena.enemies,
        })
    }

    #[inline(always)]
    pub fn shows(&self, record: &impl Subject) -> bool {
        (self.only == TypeId(0) || self.only == record.type_id())
            && self.view.is_none_or(|view| {
                let Placement { centre, x_axis, y_axis, .. } = record.place(self);
                let reach = (x_axis.abs() + y_axis.abs()) * 0.5;
                view.overlaps(&Bounds { low: centre - reach, high: centre + reach })
            })
    }

    /// For the record that has `index` in its frame, if the request needs them.
    #[inline(always)]
    pub fn extras(&self, record: &impl Subject, index: usize) -> Extras {
        let wanted = self.flags.intersects(InstanceFlags::COLOR | InstanceFlags::CUSTOM);
        if wanted { record.extras(index, self.enemies) } else { Extras::NONE }
    }

    #[inline(always)]
    pub fn write(&self, record: &impl Subject, extras: Extras, instance: &mut [f32]) {
        let Placement { centre: Vec2 { x, y }, x_axis: a, y_axis: b, height } = record.place(self);
        let (quads, lift) = (instance.as_chunks_mut().0, self.elevation);
        let mut rest = match self.layout {
            InstanceLayout::GODOT_2D => put(quads, [[a.x, b.x, 0.0, x], [a.y, b.y, 0.0, y]]),
            InstanceLayout::GODOT_3D => {
                put(quads, [[a.x, 0.0, b.x, x], [0.0, height, 0.0, lift], [a.y, 0.0, b.y, y]])
            }
            InstanceLayout::MATRIX_XY => put(
                quads,
                [
                    [a.x, a.y, 0.0, 0.0],
                    [b.x, b.y, 0.0, 0.0],
                    [0.0, 0.0, height, 0.0],
                    [x, y, lift, 1.0],
                ],
            ),
            _ => put(
                quads,
                [
                    [a.x, 0.0, a.y, 0.0],
                    [0.0, height, 0.0, 0.0],
                    [b.x, 0.0, b.y, 0.0],
                    [x, lift, y, 1.0],
                ],
            ),
        };
        if !rest.is_empty() {
            let look = record.look(extras, self);
            if self.flags.contains(InstanceFlags::COLOR) {
                rest = put(rest, [look.color]);
            }
            if let Some(custom) = rest.first_mut() {
                *custom = look.custom;
            }
        }
    }
}

/// Writes to the start of `quads`, and returns the rest.
#[inline(always)]
fn put<const N: usize>(quads: &mut [[f32; 4]], values: [[f32; 4]; N]) -> &mut [[f32; 4]] {
    let (start, rest) = quads.split_first_chunk_mut().expect("the stride has room for it");
    *start = values;
    rest
}
