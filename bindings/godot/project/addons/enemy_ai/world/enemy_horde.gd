# gdlint: disable=max-public-methods
@tool
class_name EnemyHorde
extends "part.gd"
## Spawns, reads and changes enemies: [member EnemyWorld2D.enemies].
##
## An enemy is an id that no other ever gets, and 0 is none. Calls pass by those that are gone.
## Lists show the last frame, so they lack an enemy that was spawned since.


## Spawns one enemy, such as a [code]&"charger"[/code], and returns its id.
func spawn(type: StringName, position: Vector2, options: EnemySpawn = null) -> int:
	var ids := spawn_many(type, [position], options)
	return 0 if ids.is_empty() else ids[0]


## Spawns an enemy at each position, or none if one is refused.
func spawn_many(
	type: StringName, positions: PackedVector2Array, options: EnemySpawn = null
) -> PackedInt64Array:
	return _core.spawn(type, positions, options)


## Spawns enemies between two distances from a point, clear of terrain and with a way to a ship.
## One that finds no such place is left out.
func spawn_ring(
	type: StringName,
	count: int,
	centre: Vector2,
	inner_radius: float,
	outer_radius: float,
	options: EnemySpawn = null
) -> PackedInt64Array:
	return _core.spawn_ring(type, count, centre, Vector2(inner_radius, outer_radius), options)


## How many there are.
func get_count() -> int:
	return _core.enemy_count()


## Their ids.
func get_ids() -> PackedInt64Array:
	return _core.ids()


## Their positions, in the order of [method get_ids].
func get_positions() -> PackedVector2Array:
	return _core.positions()


## All that there is to know of all of them.
func get_states() -> EnemyStates:
	var states := EnemyStates.new()
	_core.read_enemies(states)
	return states


## One enemy as it is now, or null if it is gone.
func get_state(id: int) -> EnemyState:
	var state := EnemyState.new()
	return state if _core.read_enemy(id, state) else null


## Whether it is alive now.
func is_alive(id: int) -> bool:
	return _core.read_enemy(id, null)


## Its aggression, caution and agility, each from 0 to 1.
func get_personality(id: int) -> Vector3:
	return _core.personality(id)


## Gives them back up to [param amount] of their HP.
func heal(ids: PackedInt64Array, amount: float) -> bool:
	return _core.heal(ids, amount)


## Puts each at its own position, at rest, and breaks off its attack.
func teleport(ids: PackedInt64Array, positions: PackedVector2Array) -> bool:
	return _core.teleport(ids, positions)


## Replaces the factors that they were spawned with. 0 leaves one as it is.
func set_scales(ids: PackedInt64Array, hp: float, speed := 0.0, size := 0.0, damage := 0.0) -> bool:
	return _core.set_scales(ids, Vector4(hp, speed, size, damage))


## Makes them hunt the ship with this index, or with -1 the nearest.
func set_target(ids: PackedInt64Array, ship: int) -> bool:
	return _core.set_target(ids, ship)


## Wakes the packs that they rest in.
func wake(ids: PackedInt64Array) -> bool:
	return _core.wake(ids)


## Clears the tag bits of [param remove], and then sets those of [param add].
func set_tags(ids: PackedInt64Array, remove: int, add: int) -> bool:
	return _core.set_tags(ids, remove, add)


## Queries and weapons pass by enemies that are not targetable.
func set_targetable(ids: PackedInt64Array, targetable: bool) -> bool:
	return _core.set_targetable(ids, targetable)


## Colors them, each with its own or all with one. Tints are part of the state's hash.
func set_tints(ids: PackedInt64Array, colors: PackedColorArray) -> bool:
	return _core.set_tints(ids, colors)


## Removes them, with no XP.
func despawn(ids: PackedInt64Array) -> bool:
	return _core.despawn(ids)


## Removes those further than [param distance] from every ship, and returns how many.
func despawn_beyond(distance: float) -> int:
	return _core.despawn_beyond(distance)


## Removes every enemy, bullet and shell.
func clear() -> bool:
	return _core.clear()
