@tool
extends RefCounted
## Measures the velocity of a ship that states none.
##
## Physics ticks and drawn frames come at different rates, so its movement in each goes over that
## one's own time.

var ship: Node

var _position: Vector2
var _in_physics := Vector2.ZERO
var _in_frames := Vector2.ZERO
## How far it has gone outside physics ticks since it was last read.
var _drift := Vector2.ZERO


func _init(of_ship: Node, position: Vector2) -> void:
	ship = of_ship
	_position = position


## Notes where it is at the end of a physics tick of these seconds, or with 0 at any other time.
func mark(position: Vector2, physics_seconds: float) -> void:
	if physics_seconds > 0.0:
		_in_physics = (position - _position) / physics_seconds
	else:
		_drift += position - _position
	_position = position


func read(position: Vector2, delta: float, counts_physics: bool) -> Vector2:
	if delta > 0.0:
		mark(position, 0.0)
		_in_frames = _drift / delta
		_drift = Vector2.ZERO
	return _in_frames + _in_physics if counts_physics else _in_frames
