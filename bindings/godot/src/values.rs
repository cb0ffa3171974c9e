//! Single values, between the library's types and Godot's.

use enemy_ai::*;
use godot::meta::PackedElement;
use godot::prelude::*;

use crate::names::Name;

/// Why a call was refused.
pub struct Refusal(pub String);

impl Refusal {
    pub fn log(&self, call: &str) {
        godot_error!("enemy-ai: {call}: {}", self.0);
    }
}

pub type Result<T = ()> = std::result::Result<T, Refusal>;

impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

/// A field of a record.
pub trait Value: Copy {
    type Godot: ToGodot + FromGodot;

    fn outward(self) -> Self::Godot;
    /// `None` if it does not fit.
    fn inward(value: Self::Godot) -> Option<Self>;
}

impl Value for f32 {
    type Godot = f32;

    fn outward(self) -> f32 {
        self
    }

    fn inward(value: f32) -> Option<Self> {
        Some(value)
    }
}

impl Value for Vec2 {
    type Godot = Vector2;

    fn outward(self) -> Vector2 {
        Vector2::new(self.x, self.y)
    }

    fn inward(value: Vector2) -> Option<Self> {
        Some(point(value))
    }
}

/// Integers of each width. Those of 64 bits keep their bits, and may look negative in Godot.
macro_rules! integers {
    ($bits:ty, $narrow:expr; $($name:ty),*) => {$(
        impl Value for $name {
            type Godot = i64;

            fn outward(self) -> i64 {
                bytemuck::cast::<Self, $bits>(self) as i64
            }

            fn inward(value: i64) -> Option<Self> {
                $narrow(value).map(bytemuck::cast::<$bits, Self>)
            }
        }
    )*};
}

integers!(u64, |value| Some(value as u64); u64, EnemyId, BulletId, ForecastId, LaneId, TerrainId);
integers!(u16, |value| u16::try_from(value).ok(); Phase, EnemyFlags);
integers!(u32, |value| u32::try_from(value).ok();
    u32, TypeId, BulletFlags, Capabilities, DebugLayers, EventKind, FilterOptions, ForecastFlags,
    ForecastKind, HitKind, InstanceFlags, InstanceLayout, InstanceSubject, ProjectileFlags,
    ShapeKind, ShipFlags, SpawnFlags, TerrainFlags, ThreatFlags, VictimFlags);

/// An integer argument, as the library's type.
pub fn integer<T: Value<Godot = i64>>(name: &str, value: i64) -> Result<T> {
    T::inward(value).ok_or_else(|| Refusal(format!("{name} is {value}, which is out of range")))
}

/// A script object's property.
pub fn property<T: Value>(object: &Gd<Object>, name: &'static Name) -> Result<T> {
    let value = name.get(object);
    let converted = value.try_to().ok().and_then(T::inward);
    converted.ok_or_else(|| Refusal(format!("{} cannot be {value}", name.text)))
}

/// A script object's property that is already in Godot's terms.
pub fn native<T: FromGodot>(object: &Gd<Object>, name: &'static Name) -> Result<T> {
    let value = name.get(object);
    value.try_to().map_err(|_| Refusal(format!("{} cannot be {value}", name.text)))
}

pub fn point(vector: Vector2) -> Vec2 {
    Vec2::new(vector.x, vector.y)
}

pub fn points(vectors: &PackedVector2Array) -> Vec<Vec2> {
    vectors.as_slice().iter().copied().map(point).collect()
}

pub fn enemy_ids(ids: &PackedInt64Array) -> &[EnemyId] {
    bytemuck::cast_slice(ids.as_slice())
}

pub fn packed_ids(ids: &[EnemyId]) -> PackedInt64Array {
    bytemuck::cast_slice::<_, i64>(ids).into()
}

/// A column that is yet to be written.
pub fn blank<T: PackedElement>(length: usize) -> PackedArray<T> {
    let mut column = PackedArray::new();
    column.resize(length);
    column
}

/// One value for each row.
pub fn column<R, T: PackedElement>(rows: &[R], value: impl Fn(&R) -> T) -> PackedArray<T> {
    let mut column = blank(rows.len());
    column.as_mut_slice().iter_mut().zip(rows).for_each(|(cell, row)| *cell = value(row));
    column
}

pub fn strings<'a>(labels: impl IntoIterator<Item = &'a Label>) -> PackedStringArray {
    labels.into_iter().map(|label| GString::from(&**label)).collect()
}

/// Room for a call's results, or an error where there is no memory for so many.
pub fn room<T: Default + Clone>(count: usize) -> Result<Vec<T>> {
    let mut room = Vec::new();
    room.try_reserve_exact(count)?;
    room.resize(count, T::default());
    Ok(room)
}

/// Everything that a query finds. It gets a buffer, and returns how many there are.
pub fn gather<T: Default + Clone>(
    mut query: impl FnMut(&mut [T]) -> enemy_ai::Result<usize>,
) -> Result<Vec<T>> {
    const USUALLY_ENOUGH: usize = 128;
    let mut found = room(USUALLY_ENOUGH)?;
    let count = query(&mut found)?;
    if count > found.len() {
        found = room(count)?;
        query(&mut found)?;
    }
    found.truncate(count);
    Ok(found)
}

/// A batch's argument that has a value for each of `count` elements, one for all, or none.
pub fn spread<'a, T: Copy + Default>(
    name: &str,
    values: &'a [T],
    count: usize,
) -> Result<impl Fn(usize) -> T + use<'a, T>> {
    match values.len() {
        length if length > 1 && length != count => {
            Err(Refusal(format!("{name} has {length} elements; it must have 0, 1 or {count}")))
        }
        _ => Ok(|index: usize| values.get(index).or(values.first()).copied().unwrap_or_default()),
    }
}
