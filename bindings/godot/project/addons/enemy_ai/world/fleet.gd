@tool
extends RefCounted
## Reads a world's ships from their nodes.

const Speedometer := preload("speedometer.gd")
const MOST_SHIPS := 32
## Numbers per ship: its position, velocity, radius and flags.
const STRIDE := 6
const VELOCITIES: Array[StringName] = [&"velocity", &"linear_velocity"]

var _numbers := PackedFloat64Array()
## By the ship's index.
var _speedometers := {}
var _is_in_physics := false


static func on_plane(vector: Variant) -> Vector2:
	return Vector2(vector.x, vector.z) if vector is Vector3 else vector


## The ships as the core takes them, null where those of [method EnemyWorld2D.set_ships] stand, or
## a string that says what is wrong with one.
func read(world: EnemyWorld2D, delta: float) -> Variant:
	var ships := world.ships
	if ships.is_empty() and _numbers.is_empty():
		return null
	if ships.size() > MOST_SHIPS:
		_drop_freed(ships)
	_numbers.resize(ships.size() * STRIDE)
	for index in ships.size():
		var ship: Variant = ships[index]
		var position := Vector2.ZERO
		var velocity := Vector2.ZERO
		var radius: Variant = null
		var flags: Variant = EnemyHit.ShipFlags.HIDDEN
		if _is_present(ship):
			position = on_plane(ship.global_position)
			velocity = _velocity(ship, index, position, delta, not world.manual)
			radius = ship.get(&"enemy_radius")
			flags = ship.get(&"enemy_flags")
		else:
			_speedometers.erase(index)
		if not (radius == null or radius is float or radius is int):
			return "enemy_radius of %s is %s; it must be a number" % [ship.name, radius]
		if not (flags == null or flags is int):
			return "enemy_flags of %s is %s; it must be an int" % [ship.name, flags]
		var first := index * STRIDE
		_numbers[first] = position.x
		_numbers[first + 1] = position.y
		_numbers[first + 2] = velocity.x
		_numbers[first + 3] = velocity.y
		_numbers[first + 4] = world.ship_radius if radius == null else radius
		_numbers[first + 5] = 0 if flags == null else flags
	return _numbers


## The engine is about to run a physics tick, or else a frame.
func begin(physics: bool, physics_seconds: float) -> void:
	for meter: Speedometer in _speedometers.values():
		if _is_present(meter.ship):
			var position := on_plane(meter.ship.get(&"global_position"))
			meter.mark(position, physics_seconds if _is_in_physics else 0.0)
	_is_in_physics = physics


## For when ships jump, which is not a velocity.
func forget_positions() -> void:
	_speedometers.clear()


## For when ships are given as numbers, which an empty list of nodes must not replace.
func forget_nodes() -> void:
	_numbers.clear()


static func _is_present(ship: Variant) -> bool:
	return is_instance_valid(ship) and (ship is Node2D or ship is Node3D) and ship.is_inside_tree()


## A game that appends its player at each respawn would run out of places.
static func _drop_freed(ships: Array[Node]) -> void:
	for index in range(ships.size() - 1, -1, -1):
		if not is_instance_valid(ships[index]):
			ships.remove_at(index)


func _velocity(ship: Node, index: int, at: Vector2, delta: float, counts_physics: bool) -> Vector2:
	for property in VELOCITIES:
		var velocity: Variant = ship.get(property)
		if velocity is Vector2 or velocity is Vector3:
			return on_plane(velocity)
	var meter: Speedometer = _speedometers.get(index)
	if meter == null or meter.ship != ship:
		meter = Speedometer.new(ship, at)
		_speedometers[index] = meter
	return meter.read(at, delta, counts_physics)
