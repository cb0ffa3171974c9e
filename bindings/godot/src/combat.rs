//! The host's own attacks: queries, damage, bullets and threats.

use enemy_ai::{
    Bullet, Damage, Filter, NO_SHIP, Projectile, Reflection, Shape, ThreatQuery, Vec2, Victim,
    Weapon, World,
};
use godot::prelude::*;

use crate::names::name;
use crate::records::{Input, Output, named_type};
use crate::values::{
    Refusal, Result, enemy_ids, gather, integer, native, packed_ids, point, points, room, spread,
};
use crate::world::EnemyCore;

type Settings = Option<Gd<Object>>;

fn read_shape(shape: &Settings) -> Result<Shape> {
    required("shape", shape.as_ref())?;
    Shape::read(shape)
}

fn required<T>(name: &str, object: Option<T>) -> Result<T> {
    object.ok_or_else(|| Refusal(format!("{name} is null")))
}

fn read_filter(world: &World, filter: &Settings) -> Result<Filter> {
    let Some(object) = filter else { return Ok(Filter::default()) };
    Ok(Filter {
        type_id: named_type(world, &native(object, name!(type))?)?,
        ..Filter::read(filter)?
    })
}

fn read_projectiles(shots: &Gd<Object>) -> Result<Vec<Projectile>> {
    let starts: PackedVector2Array = native(shots, name!(start))?;
    let ends: PackedVector2Array = native(shots, name!(end))?;
    let floats = |name| native::<PackedFloat32Array>(shots, name);
    let integers = |name| native::<PackedInt64Array>(shots, name);
    let (radii, damages, keys) =
        (floats(name!(radius))?, floats(name!(damage))?, integers(name!(key))?);
    let (credits, pierces, flags) =
        (integers(name!(credit))?, integers(name!(pierce))?, integers(name!(flags))?);
    let count = starts.len();
    let end = spread("end", ends.as_slice(), count)?;
    let radius = spread("radius", radii.as_slice(), count)?;
    let damage = spread("damage", damages.as_slice(), count)?;
    let key = spread("key", keys.as_slice(), count)?;
    let credit = spread("credit", credits.as_slice(), count)?;
    let pierce = spread("pierce", pierces.as_slice(), count)?;
    let flags = spread("flags", flags.as_slice(), count)?;
    let projectile = |(index, &start)| -> Result<_> {
        Ok(Projectile {
            key: key(index) as u64,
            credit: credit(index) as u64,
            start: point(start),
            end: point(end(index)),
            radius: radius(index),
            damage: damage(index),
            pierce: integer("pierce", pierce(index))?,
            flags: integer("flags", flags(index))?,
            reserved: [0; _],
        })
    };
    let mut flying = Vec::new();
    flying.try_reserve_exact(count)?;
    for shot in starts.as_slice().iter().enumerate().map(projectile) {
        flying.push(shot?);
    }
    Ok(flying)
}

/// The most victims that a shot can have. A sweep cannot be run again with more room.
fn most_victims(world: &World, shot: &Projectile, filter: &Filter) -> usize {
    const FEW: u32 = 8;
    if shot.pierce < FEW {
        return shot.pierce as usize + 1;
    }
    // A bad shot is for the sweep to report, with its index.
    world.query_ids(&Shape::sweep(shot.start, shot.end, shot.radius), filter, &mut []).unwrap_or(0)
}

/// Runs a call that has at most `most` results, and writes them to `out`.
fn report<T: Output + Default + Clone>(
    most: usize,
    mut out: Gd<Object>,
    call: impl FnOnce(&mut [T]) -> enemy_ai::Result<usize>,
) -> Result {
    let mut results = room(most)?;
    let count = call(&mut results)?;
    T::write_columns(&results[..count.min(most)], &mut out);
    Ok(())
}

/// Room for `most` victims after the first `used`.
fn after(victims: &mut Vec<Victim>, used: usize, most: usize) -> Result<&mut [Victim]> {
    if victims.len() < used + most {
        victims.try_reserve(used + most - victims.len())?;
        victims.resize(used + most, Victim::default());
    }
    Ok(&mut victims[used..used + most])
}

fn moved(shape: &Shape, offset: Vec2) -> Shape {
    Shape { start: shape.start + offset, end: shape.end + offset, ..*shape }
}

impl EnemyCore {
    /// Runs a weapon's call, which returns how many victims it has put in the room that it gets.
    fn strike(
        &mut self,
        name: &str,
        mut out: Gd<Object>,
        call: impl FnOnce(&mut World, &mut Vec<Victim>) -> Result<usize>,
    ) {
        let mut victims = std::mem::take(&mut self.victims);
        let count = self.call(name, |world, _| call(world, &mut victims));
        Victim::write_columns(&victims[..count], &mut out);
        self.victims = victims;
    }
}

#[godot_api(secondary)]
impl EnemyCore {
    #[func]
    fn query(&mut self, shape: Settings, filter: Settings, mut out: Gd<Object>) {
        self.act("query", |world| {
            let (shape, filter) = (read_shape(&shape)?, read_filter(world, &filter)?);
            Output::write_columns(&gather(|found| world.query(&shape, &filter, found))?, &mut out);
            Ok(())
        });
    }

    #[func]
    fn query_ids(&mut self, shape: Settings, filter: Settings) -> PackedInt64Array {
        self.call("query_ids", |world, _| {
            let (shape, filter) = (read_shape(&shape)?, read_filter(world, &filter)?);
            Ok(packed_ids(&gather(|ids| world.query_ids(&shape, &filter, ids))?))
        })
    }

    #[func]
    fn nearest(&mut self, to: Vector2, count: i64, reach: f32, filter: Settings, out: Gd<Object>) {
        self.act("query_nearest", |world| {
            let count = integer::<u32>("count", count)?.min(world.config().max_enemies);
            let filter = read_filter(world, &filter)?;
            report(count as usize, out, |found| {
                world.query_nearest(point(to), reach, &filter, found)
            })
        });
    }

    #[func]
    fn damage(
        &mut self,
        ids: PackedInt64Array,
        amounts: PackedFloat32Array,
        knockbacks: PackedVector2Array,
        weapon: Settings,
        out: Gd<Object>,
    ) {
        self.strike("damage_many", out, |world, victims| {
            let amount = spread("amounts", amounts.as_slice(), ids.len())?;
            let knockback = spread("knockbacks", knockbacks.as_slice(), ids.len())?;
            let entry = |(index, &enemy)| Damage {
                enemy,
                amount: amount(index),
                knockback: point(knockback(index)),
                reserved: [0],
            };
            let list: Vec<_> = enemy_ids(&ids).iter().enumerate().map(entry).collect();
            let weapon = Weapon::read(&weapon)?;
            Ok(world.damage(&list, &weapon, after(victims, 0, list.len())?)?)
        });
    }

    #[func]
    fn damage_area(&mut self, shape: Settings, filter: Settings, with: Settings, out: Gd<Object>) {
        let enemies = self.most_enemies();
        self.strike("damage_area", out, |world, victims| {
            let (shape, filter) = (read_shape(&shape)?, read_filter(world, &filter)?);
            let room = after(victims, 0, enemies)?;
            Ok(world.damage_area(&shape, &filter, &Weapon::read(&with)?, room)?)
        });
    }

    #[func]
    fn damage_areas(
        &mut self,
        shape: Settings,
        offsets: PackedVector2Array,
        filter: Settings,
        with: Settings,
        out: Gd<Object>,
    ) {
        let enemies = self.most_enemies();
        self.strike("damage_areas", out, |world, victims| {
            let (shape, filter) = (read_shape(&shape)?, read_filter(world, &filter)?);
            let (weapon, offsets) = (Weapon::read(&with)?, points(&offsets));
            // The shape is good everywhere if it is at the extremes, so that all strike or none.
            let wild = offsets.iter().copied().find(|offset| !offset.is_finite());
            let ends = [Vec2::min, Vec2::max].map(|end| offsets.iter().copied().reduce(end));
            for offset in wild.into_iter().chain(ends.into_iter().flatten()) {
                world.query_ids(&moved(&shape, offset), &filter, &mut [])?;
            }
            let mut used = 0;
            for (index, &offset) in offsets.iter().enumerate() {
                let room = after(victims, used, enemies)?;
                let count = world.damage_area(&moved(&shape, offset), &filter, &weapon, room)?;
                room[..count].iter_mut().for_each(|victim| victim.index = index as u32);
                used += count;
            }
            Ok(used)
        });
    }

    #[func]
    fn sweep(&mut self, shots: Settings, filter: Settings, with: Settings, out: Gd<Object>) {
        self.strike("sweep_projectiles", out, |world, victims| {
            let (filter, weapon) = (read_filter(world, &filter)?, Weapon::read(&with)?);
            let mut shots = required("shots", shots)?;
            let mut flying = read_projectiles(&shots)?;
            let most = flying.iter().map(|shot| most_victims(world, shot, &filter)).sum();
            let room = after(victims, 0, most)?;
            let count = world.sweep_projectiles(&mut flying, &filter, &weapon, room)?;
            Output::write_columns(&flying, &mut shots);
            Ok(count.min(most))
        });
    }

    #[func]
    fn query_bullets(&mut self, shape: Settings, mut out: Gd<Object>) {
        self.act("query_bullets", |world| {
            let shape = read_shape(&shape)?;
            Bullet::write_columns(&gather(|found| world.query_bullets(&shape, found))?, &mut out);
            Ok(())
        });
    }

    #[func]
    fn clear_bullets(&mut self, shape: Settings, out: Gd<Object>) {
        self.act("clear_bullets", |world| {
            let shape = read_shape(&shape)?;
            let most = world.query_bullets(&shape, &mut [])?;
            report(most, out, |bullets| world.clear_bullets(&shape, bullets))
        });
    }

    #[func]
    fn reflect_bullets(
        &mut self,
        shape: Settings,
        direction: Vector2,
        scales: Vector2,
        credit: i64,
        out: Gd<Object>,
    ) {
        let reflection = Reflection {
            credit: credit as u64,
            direction: point(direction),
            damage_scale: scales.x,
            speed_scale: scales.y,
            reserved: [0; _],
        };
        self.act("reflect_bullets", |world| {
            let shape = read_shape(&shape)?;
            let most = world.query_bullets(&shape, &mut [])?;
            report(most, out, |bullets| world.reflect_bullets(&shape, &reflection, bullets))
        });
    }

    #[func]
    fn threats(
        &mut self,
        position: Vector2,
        velocity: Vector2,
        radius: f32,
        horizon: f32,
        ship: i64,
        mut out: Gd<Object>,
    ) {
        self.act("query_threats", |world| {
            let query = ThreatQuery {
                velocity: point(velocity),
                ship: if ship == -1 { NO_SHIP } else { integer("ship", ship)? },
                ..ThreatQuery::new(point(position), radius, horizon)
            };
            Output::write_columns(&gather(|found| world.query_threats(&query, found))?, &mut out);
            Ok(())
        });
    }
}
