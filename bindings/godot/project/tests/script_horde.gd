extends RefCounted
## The benchmark's peer: seek and separation in plain GDScript, with packed arrays and a grid.

const RADIUS := 8.0
const SPEED := 70.0
const CELL := 2.0 * RADIUS
## The grid wraps round, so it needs no bounds.
const SIDE := 512
const STRIDE := 8

var positions: PackedVector2Array
var buffer := PackedFloat32Array()

var _heads := PackedInt32Array()
var _next := PackedInt32Array()


func _init(start: PackedVector2Array) -> void:
	positions = start
	_heads.resize(SIDE * SIDE)
	_next.resize(start.size())
	for index in start.size():
		buffer.append_array([CELL, 0, 0, 0, 0, CELL, 0, 0])


func update(delta: float, ship: Vector2) -> void:
	var moved := positions.duplicate()
	_heads.fill(-1)
	for index in positions.size():
		var at := positions[index]
		var cell := Vector2i((at / CELL).floor())
		var push := Vector2.ZERO
		# Only those already in the grid, so that each pair is met once.
		for y in range(cell.y - 1, cell.y + 2):
			var row := (y & SIDE - 1) * SIDE
			for x in range(cell.x - 1, cell.x + 2):
				var other := _heads[row + (x & SIDE - 1)]
				while other >= 0:
					var away := at - positions[other]
					if away.length_squared() < CELL * CELL:
						var shove := (away.normalized() * CELL - away) * 0.5
						push += shove
						moved[other] -= shove
					other = _next[other]
		var home := (cell.y & SIDE - 1) * SIDE + (cell.x & SIDE - 1)
		_next[index] = _heads[home]
		_heads[home] = index
		moved[index] += push + at.direction_to(ship) * (SPEED * delta)
	positions = moved
	for index in positions.size():
		buffer[index * STRIDE + 3] = positions[index].x
		buffer[index * STRIDE + 7] = positions[index].y
