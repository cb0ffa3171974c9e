extends Node2D
## The XP that enemies drop.

signal collected(worth: float)

const MOST := 150
const PULL_RANGE := 130.0
const PULL_SPEED := 460.0
const COLOR := Color(0.45, 0.95, 0.55)

var positions := PackedVector2Array()

var _worths := PackedFloat32Array()

@onready var _player: DemoPlayer = $"../Player"


func _process(delta: float) -> void:
	for index in range(positions.size() - 1, -1, -1):
		var distance := positions[index].distance_to(_player.position)
		if distance < 14.0 and _player.hp > 0.0:
			collected.emit(_worths[index])
			positions.remove_at(index)
			_worths.remove_at(index)
		elif distance < PULL_RANGE:
			var speed := PULL_SPEED * (1.2 - distance / PULL_RANGE)
			positions[index] = positions[index].move_toward(_player.position, speed * delta)
	queue_redraw()


func _draw() -> void:
	for index in positions.size():
		var at := positions[index]
		var size := minf(2.2 + sqrt(_worths[index]), 8.0)
		var up := Vector2(0.0, -1.5 * size)
		var side := Vector2(size, 0.0)
		var shades: PackedColorArray = [Color.WHITE, COLOR, COLOR.darkened(0.5), COLOR]
		draw_primitive([at + up, at + side, at - up, at - side], shades, [])


func drop(at: Vector2, worth: float) -> void:
	if positions.size() == MOST:
		worth += _worths[0]
		positions.remove_at(0)
		_worths.remove_at(0)
	positions.append(at)
	_worths.append(worth)
