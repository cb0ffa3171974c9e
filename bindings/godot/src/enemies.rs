//! Spawning enemies, reading them and changing their status.

use enemy_ai::{EnemyId, Scales, Spawn, Tint, World};
use godot::prelude::*;

use crate::records::{Input, Output};
use crate::values::{Result, Value, column, enemy_ids, integer, packed_ids, point, points, room};
use crate::world::EnemyCore;

fn template(world: &World, name: &GString, options: &Option<Gd<Object>>) -> Result<Spawn> {
    Ok(Spawn { type_id: world.find_type(&name.to_string())?, ..Spawn::read(options)? })
}

impl EnemyCore {
    fn add(
        &mut self,
        name: &str,
        spawn: impl FnOnce(&mut World) -> Result<PackedInt64Array>,
    ) -> PackedInt64Array {
        let ids = self.call(name, |world, _| spawn(world));
        self.spawned += ids.len();
        ids
    }
}

#[godot_api(secondary)]
impl EnemyCore {
    #[func]
    fn spawn(
        &mut self,
        name: GString,
        positions: PackedVector2Array,
        options: Option<Gd<Object>>,
    ) -> PackedInt64Array {
        self.add("spawn", |world| {
            let spawn = template(world, &name, &options)?;
            let at = |position| Spawn { position, ..spawn };
            let spawns: Vec<_> = points(&positions).into_iter().map(at).collect();
            let mut ids = room(spawns.len())?;
            world.spawn(&spawns, &mut ids)?;
            Ok(packed_ids(&ids))
        })
    }

    #[func]
    fn spawn_ring(
        &mut self,
        name: GString,
        count: i64,
        centre: Vector2,
        radii: Vector2,
        options: Option<Gd<Object>>,
    ) -> PackedInt64Array {
        self.add("spawn_ring", |world| {
            let spawn = Spawn { position: point(centre), ..template(world, &name, &options)? };
            let count: u32 = integer("count", count)?;
            let mut ids = room(count.min(world.config().max_enemies) as usize)?;
            let spawned = world.spawn_ring(&spawn, count, radii.x, radii.y, &mut ids)?;
            Ok(packed_ids(&ids[..spawned]))
        })
    }

    #[func]
    fn enemy_count(&self) -> i64 {
        self.frame.enemies.len() as i64
    }

    #[func]
    fn ids(&self) -> PackedInt64Array {
        column(&self.frame.enemies, |enemy| enemy.id.outward())
    }

    #[func]
    fn ids_of_types(&self, types: PackedInt64Array) -> PackedInt64Array {
        let (types, enemies) = (types.as_slice(), self.frame.enemies.iter());
        let chosen = enemies.filter(|enemy| types.contains(&enemy.type_id.outward()));
        chosen.map(|enemy| enemy.id.outward()).collect()
    }

    #[func]
    fn positions(&self) -> PackedVector2Array {
        column(&self.frame.enemies, |enemy| enemy.position.outward())
    }

    #[func]
    fn read_enemies(&self, mut out: Gd<Object>) {
        Output::write_columns(&self.frame.enemies, &mut out);
    }

    /// Whether it is alive. One that is not is no error, since games ask in order to find out.
    #[func]
    fn read_enemy(&mut self, id: i64, out: Option<Gd<Object>>) -> bool {
        self.call("get_state", |world, _| {
            let Ok(enemy) = world.enemy(EnemyId(id as u64)) else { return Ok(false) };
            if let Some(mut out) = out {
                enemy.write(&mut out);
            }
            Ok(true)
        })
    }

    #[func]
    fn personality(&mut self, id: i64) -> Vector3 {
        self.call("personality", |world, _| {
            Ok(Vector3::from_array(world.enemy_personality(EnemyId(id as u64))?))
        })
    }

    #[func]
    fn damage_one(&mut self, id: i64, amount: f32) -> bool {
        self.act("damage", |world| Ok(world.damage_enemy(EnemyId(id as u64), amount)?))
    }

    #[func]
    fn knock_back(&mut self, id: i64, velocity: Vector2) -> bool {
        let id = EnemyId(id as u64);
        self.act("knock_back", |world| Ok(world.knockback_enemy(id, point(velocity))?))
    }

    #[func]
    fn stun(&mut self, ids: PackedInt64Array, seconds: f32) -> bool {
        self.act("stun", |world| Ok(world.stun(enemy_ids(&ids), seconds)?))
    }

    #[func]
    fn slow(&mut self, ids: PackedInt64Array, factor: f32, seconds: f32) -> bool {
        self.act("slow", |world| Ok(world.slow(enemy_ids(&ids), factor, seconds)?))
    }

    #[func]
    fn heal(&mut self, ids: PackedInt64Array, amount: f32) -> bool {
        self.act("heal", |world| Ok(world.heal(enemy_ids(&ids), amount)?))
    }

    #[func]
    fn teleport(&mut self, ids: PackedInt64Array, positions: PackedVector2Array) -> bool {
        self.act("teleport", |world| Ok(world.teleport(enemy_ids(&ids), &points(&positions))?))
    }

    #[func]
    fn set_scales(&mut self, ids: PackedInt64Array, scales: Vector4) -> bool {
        let Vector4 { x: hp_scale, y: speed_scale, z: size_scale, w: damage_scale } = scales;
        let scales = Scales { hp_scale, speed_scale, size_scale, damage_scale, reserved: [0; _] };
        self.act("set_scales", |world| Ok(world.set_scales(enemy_ids(&ids), &scales)?))
    }

    #[func]
    fn set_target(&mut self, ids: PackedInt64Array, ship: i64) -> bool {
        self.act("set_target", |world| {
            let ship = (ship != -1).then(|| integer("ship", ship)).transpose()?;
            Ok(world.set_target(enemy_ids(&ids), ship)?)
        })
    }

    #[func]
    fn wake(&mut self, ids: PackedInt64Array) -> bool {
        self.act("wake", |world| Ok(world.wake(enemy_ids(&ids))?))
    }

    #[func]
    fn set_tags(&mut self, ids: PackedInt64Array, clear: i64, set: i64) -> bool {
        self.act("set_tags", |world| {
            Ok(world.set_tags(enemy_ids(&ids), integer("remove", clear)?, integer("add", set)?)?)
        })
    }

    #[func]
    fn set_targetable(&mut self, ids: PackedInt64Array, targetable: bool) -> bool {
        self.act("set_targetable", |world| Ok(world.set_targetable(enemy_ids(&ids), targetable)?))
    }

    #[func]
    fn set_tints(&mut self, ids: PackedInt64Array, colors: PackedColorArray) -> bool {
        let tint = |color: &Color| {
            let bytes = [color.r, color.g, color.b, color.a].map(|part| (part * 255.0 + 0.5) as u8);
            bytemuck::cast(bytes)
        };
        let tints: Vec<Tint> = colors.as_slice().iter().map(tint).collect();
        self.act("set_tints", |world| Ok(world.set_tints(enemy_ids(&ids), &tints)?))
    }

    #[func]
    fn despawn(&mut self, ids: PackedInt64Array) -> bool {
        self.act("despawn", |world| Ok(world.despawn(enemy_ids(&ids))?))
    }

    #[func]
    fn despawn_beyond(&mut self, distance: f32) -> i64 {
        self.call("despawn_beyond", |world, _| Ok(world.despawn_beyond(distance)? as i64))
    }

    #[func]
    fn clear(&mut self) -> bool {
        self.act("clear", |world| {
            world.clear();
            Ok(())
        })
    }
}
