//! The library's records, read from and written to script objects whose properties have the
//! fields' names. A list of records is an object with a packed array per field.

use enemy_ai::ffi::AiAgent;
use enemy_ai::*;
use godot::prelude::*;

use crate::names::name;
use crate::values::{Result, Value, blank, property};

/// So many rows stay in the nearest cache while each of their fields is copied out.
const ROWS_AT_ONCE: usize = 128;

/// A record that scripts read.
pub trait Output: Sized {
    fn write(&self, out: &mut Gd<Object>);
    fn write_columns(rows: &[Self], out: &mut Gd<Object>);
}

/// A record that scripts fill. A null object gives its defaults.
pub trait Input: Sized {
    fn read(object: &Option<Gd<Object>>) -> Result<Self>;
}

macro_rules! outputs {
    ($($record:ty { $($field:ident),* })*) => {$(
        impl Output for $record {
            fn write(&self, out: &mut Gd<Object>) {
                $(name!($field).set(out, self.$field.outward());)*
            }

            fn write_columns(rows: &[Self], out: &mut Gd<Object>) {
                if rows.is_empty() {
                    return;
                }
                $(let mut $field = blank(rows.len());)*
                {
                    $(let mut $field = $field.as_mut_slice().chunks_mut(ROWS_AT_ONCE);)*
                    for rows in rows.chunks(ROWS_AT_ONCE) {$(
                        for (cell, row) in $field.next().unwrap_or_default().iter_mut().zip(rows) {
                            *cell = row.$field.outward();
                        }
                    )*}
                }
                $(name!($field).set(out, $field);)*
            }
        }
    )*};
}

macro_rules! inputs {
    ($($record:ty { $($field:ident),* })*) => {$(
        impl Input for $record {
            fn read(object: &Option<Gd<Object>>) -> Result<Self> {
                let mut record = Self::default();
                if let Some(object) = object {
                    $(record.$field = property(object, name!($field))?;)*
                }
                Ok(record)
            }
        }
    )*};
}

outputs! {
    Enemy {
        id, user_data, position, velocity, facing, radius, hp, max_hp, phase_progress, squash,
        hurt_time, type_id, phase, flags, tags, wiggle
    }
    Forecast {
        id, source, type_id, kind, flags, ship, start, end, origin, half_width, radius, progress,
        time_left, inner_radius, half_angle, active_progress
    }
    Bullet { id, source, position, velocity, radius, type_id, flags }
    Hit {
        source, forecast, tick, type_id, ship, kind, position, direction, knockback, damage,
        shield_multiplier, velocity_scale, electric_time, hit_freeze
    }
    Event { enemy, user_data, tick, credit, kind, type_id, position, end, value, phase }
    Counters {
        ticks, smart_enemies, dumb_enemies, contacts, attackers, waiting_attackers, dropped_events,
        dropped_spawns
    }
    RayHit { position, normal, fraction }
    Found { id, user_data, position, velocity, distance, radius, hp, type_id }
    Victim { id, user_data, credit, position, damage, overkill, xp, type_id, flags, index }
    Projectile { end, pierce, flags }
    Threat { source, forecast, bullet, type_id, kind, flags, time, until, damage, origin }
    AiAgent {
        id, user_data, type_id, position, velocity, facing, ship, ship_position, ship_velocity,
        radius, speed, hp, max_hp, age, way_round, ready, phase, flags
    }
    Knobs {
        rarity_scale, attack_speed, damage_scale, speed_scale, hp_scale, smart_range_scale,
        early_game_duration, mortar_interval
    }
}

inputs! {
    Knobs {
        rarity_scale, attack_speed, damage_scale, speed_scale, hp_scale, smart_range_scale,
        early_game_duration, mortar_interval
    }
    Spawn {
        flags, facing, leader, lane, user_data, hp_scale, speed_scale, size_scale, damage_scale, tags
    }
    Shape { kind, start, end, radius, half_width, half_angle, inner_radius }
    Filter { with_mark, without_mark, with_flags, without_flags, with_tags, without_tags, options }
    Weapon {
        credit, key, mark, damage, knockback, rehit_interval, mark_time, stun_time, slow_factor,
        slow_time, crit_chance, crit_multiplier
    }
}

/// No type, if the name is empty.
pub fn named_type(world: &World, name: &StringName) -> Result<TypeId> {
    Ok(if name.is_empty() { TypeId(0) } else { world.find_type(&name.to_string())? })
}
