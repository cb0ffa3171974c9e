@tool
class_name EnemyCombat
extends "part.gd"
## The player's side of the fight: [member EnemyWorld2D.combat].
##
## Enemies die at once, and their signals come with the next frame.


## The enemies that overlap a shape, nearest first.
func query(shape: EnemyShape, filter: EnemyFilter = null) -> EnemyMatches:
	var matches := EnemyMatches.new()
	_core.query(shape, filter, matches)
	return matches


## Only their ids, in a fixed order that is quicker than sorting.
func query_ids(shape: EnemyShape, filter: EnemyFilter = null) -> PackedInt64Array:
	return _core.query_ids(shape, filter)


## Up to [param count] enemies, nearest first. A [param max_distance] of 0 is no limit.
func query_nearest(
	point: Vector2, count := 1, max_distance := 0.0, filter: EnemyFilter = null
) -> EnemyMatches:
	var matches := EnemyMatches.new()
	_core.nearest(point, count, max_distance, filter, matches)
	return matches


## Takes HP from one enemy.
func damage(id: int, amount: float) -> bool:
	return _core.damage_one(id, amount)


## Hurts a list of enemies, on top of what the weapon does. [param amounts] and [param knockbacks]
## have a value per enemy, one for all, or none.
func damage_many(
	ids: PackedInt64Array,
	amounts: PackedFloat32Array,
	knockbacks := PackedVector2Array(),
	weapon: EnemyWeapon = null
) -> EnemyVictims:
	var victims := EnemyVictims.new()
	_core.damage(ids, amounts, knockbacks, weapon, victims)
	return victims


## Hurts every enemy that overlaps a shape.
func damage_area(
	shape: EnemyShape, weapon: EnemyWeapon, filter: EnemyFilter = null
) -> EnemyVictims:
	var victims := EnemyVictims.new()
	_core.damage_area(shape, filter, weapon, victims)
	return victims


## The same for a shape moved by each of [param offsets] in turn, such as orbiting blades, at the
## cost of one call. A victim's [member EnemyVictims.index] is that of the offset.
func damage_areas(
	shape: EnemyShape, offsets: PackedVector2Array, weapon: EnemyWeapon, filter: EnemyFilter = null
) -> EnemyVictims:
	var victims := EnemyVictims.new()
	_core.damage_areas(shape, offsets, filter, weapon, victims)
	return victims


## Flies the player's shots over one frame's distance, and updates [param shots]. Each hurts the
## enemies that it meets until its pierce runs out or terrain stops it.
func sweep_projectiles(
	shots: EnemyProjectiles, weapon: EnemyWeapon = null, filter: EnemyFilter = null
) -> EnemyVictims:
	var victims := EnemyVictims.new()
	_core.sweep(shots, filter, weapon, victims)
	return victims


## Adds a velocity, which fades, to an enemy's own motion.
func knock_back(id: int, velocity: Vector2) -> bool:
	return _core.knock_back(id, velocity)


## Stops enemies, and breaks off their attacks. The longer of two stuns wins.
func stun(ids: PackedInt64Array, seconds: float) -> bool:
	return _core.stun(ids, seconds)


## Leaves enemies the share [param factor] of their speed. The strongest slow wins.
func slow(ids: PackedInt64Array, factor: float, seconds: float) -> bool:
	return _core.slow(ids, factor, seconds)


## The bullets that overlap a shape.
func query_bullets(shape: EnemyShape) -> EnemyBullets:
	var bullets := EnemyBullets.new()
	_core.query_bullets(shape, bullets)
	return bullets


## Removes the hostile bullets that overlap a shape, and returns them.
func clear_bullets(shape: EnemyShape) -> EnemyBullets:
	var bullets := EnemyBullets.new()
	_core.clear_bullets(shape, bullets)
	return bullets


## Turns the hostile bullets that overlap a shape against enemies, and returns them as they were.
## With no [param direction], each flies at whoever fired it.
func reflect_bullets(
	shape: EnemyShape,
	direction := Vector2.ZERO,
	damage_scale := 1.0,
	speed_scale := 1.0,
	credit := 0
) -> EnemyBullets:
	var bullets := EnemyBullets.new()
	_core.reflect_bullets(shape, direction, Vector2(damage_scale, speed_scale), credit, bullets)
	return bullets


## What will hit a circle that keeps its velocity for [param horizon] seconds, soonest first.
## [param ship] is the index of the ship that it stands for, or -1 for a bystander.
func query_threats(
	position: Vector2, velocity: Vector2, radius: float, horizon: float, ship := 0
) -> EnemyThreats:
	var found := EnemyThreats.new()
	_core.threats(position, velocity, radius, horizon, ship, found)
	return found


## Caps the enemies that can attack one ship at a time: those of one behavior, or all together.
## 0 is no cap. The others wait their turn.
func set_attack_budget(cap: int, behavior := &"") -> bool:
	return _core.set_attack_budget(behavior, cap)


## Reads such a cap.
func get_attack_budget(behavior := &"") -> int:
	return _core.attack_budget(behavior)
