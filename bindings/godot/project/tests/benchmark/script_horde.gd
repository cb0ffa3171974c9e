extends RefCounted
## The benchmark's peer: seek and separation in typed GDScript, with packed arrays and a grid.
##
## Bodies are counting-sorted into rows of cells, so that the neighbors of each are two runs of
## one array, and each pair is met once.

## The widest body.
const CELL := 28.0
## The grid wraps round, so it needs no bounds.
const CELLS := 1 << 14
const ROW := 181
## As in the library, a body looks at only so many others, so that a pile stays cheap.
const MOST_PER_RUN := 16
## The share of an overlap that each body gives way by.
const PUSH := 0.4
const STRIDE := 8

var positions := PackedVector2Array()
var radii := PackedFloat32Array()
var buffer := PackedFloat32Array()

var _speeds := PackedFloat32Array()
var _cells := PackedInt32Array()
var _starts := PackedInt32Array()
## These three are in the grid's order.
var _order := PackedInt32Array()
var _places := PackedVector2Array()
var _sizes := PackedFloat32Array()


## [param walkers] has the x, y, radius and speed of each.
func _init(walkers: PackedFloat32Array) -> void:
	for first in range(0, walkers.size(), 4):
		var width := 2.0 * walkers[first + 2]
		positions.append(Vector2(walkers[first], walkers[first + 1]))
		radii.append(walkers[first + 2])
		_speeds.append(walkers[first + 3])
		buffer.append_array([width, 0, 0, 0, 0, width, 0, 0])
	_starts.resize(CELLS + 3)
	_cells.resize(radii.size())
	_order.resize(radii.size())
	_places.resize(radii.size())
	_sizes.resize(radii.size())


func update(delta: float, ship: Vector2) -> void:
	_sort()
	var places := _places
	var sizes := _sizes
	var starts := _starts
	var order := _order
	var moved := positions
	for slot in places.size():
		var at := places[slot]
		var size := sizes[slot]
		var index := order[slot]
		var cell := _cells[index]
		var push := Vector2.ZERO
		# The rest of its own cell and the next, and then the three below. The loop is written
		# twice, since a call would cost more than it does.
		for other in range(slot + 1, mini(starts[cell + 2], slot + MOST_PER_RUN)):
			var depth := size + sizes[other] - at.distance_to(places[other])
			if depth > 0.0:
				var shove := places[other].direction_to(at) * (depth * PUSH)
				push += shove
				moved[order[other]] -= shove
		var below := (cell + ROW - 1) & (CELLS - 1)
		for other in range(starts[below], mini(starts[below + 3], starts[below] + MOST_PER_RUN)):
			var depth := size + sizes[other] - at.distance_to(places[other])
			if depth > 0.0:
				var shove := places[other].direction_to(at) * (depth * PUSH)
				push += shove
				moved[order[other]] -= shove
		moved[index] += push + at.direction_to(ship) * (_speeds[index] * delta)


## Only positions: no facing, color, animation or sorting.
func fill() -> void:
	var floats := buffer
	var first := 0
	for at in positions:
		floats[first + 3] = at.x
		floats[first + 7] = at.y
		first += STRIDE


func _sort() -> void:
	var starts := _starts
	var cells := _cells
	starts.fill(0)
	for index in positions.size():
		var spot := Vector2i((positions[index] / CELL).floor())
		var cell := (spot.y * ROW + spot.x) & (CELLS - 1)
		cells[index] = cell
		starts[cell] += 1
	var total := 0
	for cell in starts.size():
		total += starts[cell]
		starts[cell] = total
	for index in positions.size():
		var slot := starts[cells[index]] - 1
		starts[cells[index]] = slot
		_order[slot] = index
		_places[slot] = positions[index]
		_sizes[slot] = radii[index]
