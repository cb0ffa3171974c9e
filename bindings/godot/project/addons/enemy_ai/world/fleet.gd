@tool
extends RefCounted
## Reads a world's ships from their nodes.

## Numbers per ship: its position, velocity, radius and flags.
const STRIDE := 6
const VELOCITIES: Array[StringName] = [&"velocity", &"linear_velocity"]

var _numbers := PackedFloat64Array()
var _last_positions := {}
var _last_velocities := {}


static func on_plane(vector: Variant) -> Vector2:
	return Vector2(vector.x, vector.z) if vector is Vector3 else vector


## The ships as the core takes them, or null where those of [method EnemyWorld2D.set_ships] stand.
func read(ships: Array[Node], usual_radius: float, delta: float) -> Variant:
	if ships.is_empty() and _numbers.is_empty():
		return null
	_numbers.resize(ships.size() * STRIDE)
	for index in ships.size():
		var ship: Variant = ships[index]
		var position := Vector2.ZERO
		var velocity := Vector2.ZERO
		var radius: Variant = null
		var flags: Variant = EnemyHit.ShipFlags.HIDDEN
		if is_instance_valid(ship) and (ship is Node2D or ship is Node3D) and ship.is_inside_tree():
			position = on_plane(ship.global_position)
			velocity = _velocity(ship, index, position, delta)
			radius = ship.get(&"enemy_radius")
			flags = ship.get(&"enemy_flags")
		else:
			_last_positions.erase(index)
		var first := index * STRIDE
		_numbers[first] = position.x
		_numbers[first + 1] = position.y
		_numbers[first + 2] = velocity.x
		_numbers[first + 3] = velocity.y
		_numbers[first + 4] = usual_radius if radius == null else radius
		_numbers[first + 5] = 0 if flags == null else flags
	return _numbers


## For when ships jump, which is not a velocity.
func forget_positions() -> void:
	_last_positions.clear()


func _velocity(ship: Node, index: int, position: Vector2, delta: float) -> Vector2:
	for property in VELOCITIES:
		var velocity: Variant = ship.get(property)
		if velocity is Vector2 or velocity is Vector3:
			return on_plane(velocity)
	if delta > 0.0:
		_last_velocities[index] = (position - _last_positions.get(index, position)) / delta
		_last_positions[index] = position
	return _last_velocities.get(index, Vector2.ZERO)
