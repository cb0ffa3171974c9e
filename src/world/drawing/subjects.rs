//! What an enemy, a bullet and a forecast each put in an instance.
//!
//! All custom data survives being cut to 16-bit floats, as Godot's Compatibility renderer does.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::style::Style;
use crate::base::math::{direction_or, max, min};
use crate::base::records::{
    Bullet, Enemy, EnemyFlags, Forecast, ForecastKind, InstanceFlags, TypeId,
};
use crate::enemies::Enemies;

/// A share that is added to a whole number stays below this, or rounding could carry it over.
const ALMOST_ONE: f32 = 0.99;
/// Half the least width of a forecast's rectangle, so that a line with no width still shows.
const THINNEST_PIXELS: f32 = 0.5;
const WHITE: [f32; 4] = [1.0; 4];

/// Where a mesh goes that is 1 wide and centred on its origin.
pub struct Placement {
    pub centre: Vec2,
    pub x_axis: Vec2,
    pub y_axis: Vec2,
    /// Its scale off the plane.
    pub height: f32,
}

pub struct Look {
    pub color: [f32; 4],
    pub custom: [f32; 4],
}

/// What the world knows of an enemy and its frame does not.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Extras {
    tint: [u8; 4],
    born_tick: u32,
}

impl Extras {
    pub const NONE: Self = Self { tint: [u8::MAX; 4], born_tick: u32::MAX };
}

pub trait Subject {
    fn id(&self) -> u64;
    fn type_id(&self) -> TypeId;
    /// What the Y-sort goes by.
    fn y(&self) -> f32;
    fn place(&self, style: &Style) -> Placement;
    fn look(&self, extras: Extras, style: &Style) -> Look;

    /// `index` is its place in the frame.
    fn extras(&self, _index: usize, _enemies: &Enemies) -> Extras {
        Extras::NONE
    }
}

/// The part after the point of a value from 0 to 2^32, to 20 bits, read from its mantissa: casts are slower.
#[inline(always)]
fn fraction(value: f64) -> f32 {
    const BITS: u64 = 20;
    ((value + (1_u64 << (52 - BITS)) as f64).to_bits() as i32 & ((1 << BITS) - 1)) as f32
        / (1 << BITS) as f32
}

#[inline(always)]
fn place_body(centre: Vec2, facing: Vec2, radius: f32, style: &Style) -> Placement {
    let fixed = style.flags.contains(InstanceFlags::FIXED_SIZE);
    let size = if fixed { style.scale } else { 2.0 * radius * style.scale };
    let (x_axis, y_axis) = if style.flags.contains(InstanceFlags::UPRIGHT) {
        // Adding zero turns -0 into 0, which does not flip.
        (Vec2::new(size.copysign(facing.x + 0.0), 0.0), Vec2::new(0.0, size))
    } else {
        (facing * size, facing.perp() * size)
    };
    Placement { centre, x_axis, y_axis, height: size }
}

impl Subject for Enemy {
    #[inline(always)]
    fn id(&self) -> u64 {
        self.id.0
    }

    #[inline(always)]
    fn type_id(&self) -> TypeId {
        self.type_id
    }

    #[inline(always)]
    fn y(&self) -> f32 {
        self.position.y
    }

    #[inline(always)]
    fn place(&self, style: &Style) -> Placement {
        place_body(
            self.position + self.facing.perp() * self.wiggle,
            self.facing,
            self.radius,
            style,
        )
    }

    #[inline(always)]
    fn extras(&self, index: usize, enemies: &Enemies) -> Extras {
        // Nearly all have their index for a row, even one that was killed since the frame.
        let kept = (index < enemies.rows() && enemies.body(index).id() == self.id).then_some(index);
        kept.or_else(|| enemies.row_of(self.id)).map_or(Extras::NONE, |row| {
            let details = &enemies.details[row];
            Extras { tint: details.tint, born_tick: details.born_tick }
        })
    }

    #[inline(always)]
    fn look(&self, extras: Extras, style: &Style) -> Look {
        let age = style.now - f64::from(extras.born_tick);
        let mut periods = (if age > 0.0 { age } else { 0.0 }) * style.periods_per_tick;
        if style.flags.contains(InstanceFlags::STAGGER) {
            // Steps of the golden ratio spread any run of slots evenly.
            periods += f64::from(self.id.slot()) * 0.618_033_988_749_895;
        }
        let flash = max(1.0 - self.hurt_time * style.fade_per_second, 0.0);
        let state = u8::from(self.flags.contains(EnemyFlags::STUNNED))
            | u8::from(self.flags.contains(EnemyFlags::DANGEROUS)) << 1
            | u8::from(self.flags.contains(EnemyFlags::SLOWED)) << 2;
        Look {
            color: extras.tint.map(|part| f32::from(part) / 255.0),
            custom: [
                fraction(periods) * style.animation_period,
                f32::from(self.phase.0) + min(self.phase_progress, ALMOST_ONE),
                f32::from(state) + min(flash, ALMOST_ONE),
                self.type_id.0 as f32,
            ],
        }
    }
}

impl Subject for Bullet {
    #[inline(always)]
    fn id(&self) -> u64 {
        self.id.0
    }

    #[inline(always)]
    fn type_id(&self) -> TypeId {
        self.type_id
    }

    #[inline(always)]
    fn y(&self) -> f32 {
        self.position.y
    }

    #[inline(always)]
    fn place(&self, style: &Style) -> Placement {
        place_body(self.position, direction_or(self.velocity, Vec2::X), self.radius, style)
    }

    #[inline(always)]
    fn look(&self, _: Extras, _: &Style) -> Look {
        Look { color: WHITE, custom: [0.0, 0.0, self.flags.bits() as f32, self.type_id.0 as f32] }
    }
}

/// The centre of the rectangle round a forecast, and half its length and width.
#[inline(always)]
fn rectangle(forecast: &Forecast, style: &Style) -> (Vec2, Vec2) {
    let (centre, core) = match forecast.kind {
        ForecastKind::CONE | ForecastKind::RING => (forecast.start, Vec2::ZERO),
        _ => {
            let half = (forecast.end - forecast.start) * 0.5;
            (forecast.start + half, Vec2::new(half.length(), forecast.half_width))
        }
    };
    (centre, (core + forecast.radius).map(|half| max(half, THINNEST_PIXELS * style.per_pixel)))
}

impl Subject for Forecast {
    fn id(&self) -> u64 {
        self.id.0
    }

    fn type_id(&self) -> TypeId {
        self.type_id
    }

    fn y(&self) -> f32 {
        self.start.y
    }

    #[inline(always)]
    fn place(&self, style: &Style) -> Placement {
        let (centre, half) = rectangle(self, style);
        let axis = direction_or((self.end - self.start) / style.per_pixel, Vec2::X);
        Placement {
            centre,
            x_axis: axis * (2.0 * half.x),
            y_axis: axis.perp() * (2.0 * half.y),
            height: 1.0,
        }
    }

    #[inline(always)]
    fn look(&self, _: Extras, style: &Style) -> Look {
        let (_, half) = rectangle(self, style);
        let shape = match self.kind {
            ForecastKind::CONE => self.half_angle,
            ForecastKind::RING => self.inner_radius / half.y,
            _ => self.radius / half.y,
        };
        let kind_and_flags = (self.kind.0 + 16 * self.flags.bits()) as f32;
        Look {
            color: WHITE,
            custom: [kind_and_flags, self.progress + self.active_progress, half.y / half.x, shape],
        }
    }
}
