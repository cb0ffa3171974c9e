@tool
extends RefCounted
## Reads a world's ships from their nodes.

var _last_positions := {}
var _last_velocities := {}
var _has_sent := false


static func on_plane(vector: Variant) -> Vector2:
	return Vector2(vector.x, vector.z) if vector is Vector3 else vector


func send(world: EnemyWorld2D, delta: float) -> bool:
	if world.ships.is_empty() and not _has_sent:
		return true
	_has_sent = not world.ships.is_empty()
	var positions := PackedVector2Array()
	var velocities := PackedVector2Array()
	var radii := PackedFloat32Array()
	var flags := PackedInt64Array()
	for index in world.ships.size():
		var ship: Variant = world.ships[index]
		if is_instance_valid(ship) and (ship is Node2D or ship is Node3D) and ship.is_inside_tree():
			positions.append(on_plane(ship.global_position))
			velocities.append(_velocity(ship, index, positions[index], delta))
			radii.append(ship.enemy_radius if "enemy_radius" in ship else world.ship_radius)
			flags.append(ship.enemy_flags if "enemy_flags" in ship else 0)
		else:
			_last_positions.erase(index)
			positions.append(Vector2.ZERO)
			velocities.append(Vector2.ZERO)
			radii.append(world.ship_radius)
			flags.append(EnemyHit.ShipFlags.HIDDEN)
	return world.core.set_ships(positions, velocities, radii, flags)


## For when ships jump, which is not a velocity.
func forget_positions() -> void:
	_last_positions.clear()


func _velocity(ship: Node, index: int, position: Vector2, delta: float) -> Vector2:
	for property: StringName in [&"velocity", &"linear_velocity"]:
		var velocity: Variant = ship.get(property)
		if velocity is Vector2 or velocity is Vector3:
			return on_plane(velocity)
	if delta > 0.0:
		_last_velocities[index] = (position - _last_positions.get(index, position)) / delta
		_last_positions[index] = position
	return _last_velocities.get(index, Vector2.ZERO)
