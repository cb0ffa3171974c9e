@tool
extends RefCounted
## Copies one collision shape or tile map into a level.

## How far a [WorldBoundaryShape2D] reaches, since terrain is finite.
const BOUNDARY_SIZE := 100000.0
const ROUND_STEPS := 12

var _level: EnemyLevel
var _node: Node2D
var _place: Transform2D
var _flags := 0
var _ids := PackedInt64Array()


## The nodes at or under `root` that hold terrain.
static func sources(root: Node) -> Array[Node]:
	var found: Array[Node] = []
	for node: Node in [root] + root.find_children("*", "", true, false):
		if node is CollisionShape2D or node is CollisionPolygon2D:
			if node.get_parent() is StaticBody2D and not node.get("disabled"):
				found.append(node)
		# By name, since Godot 4.2 has no TileMapLayer.
		elif (node is TileMap or node.is_class("TileMapLayer")) and node.get("tile_set") != null:
			if node.get("enabled") != false and node.get("collision_enabled") != false:
				found.append(node)
	return found


func _init(level: EnemyLevel, node: Node2D) -> void:
	_level = level
	_node = node
	_place = node.global_transform
	var ancestor: Node = node
	while ancestor != null:
		if ancestor.is_in_group(EnemyLevel.LOW_GROUP):
			_flags = EnemyLevel.Flags.LOW
		ancestor = ancestor.get_parent()


func read() -> PackedInt64Array:
	if _node is CollisionShape2D:
		_read_shape((_node as CollisionShape2D).shape)
	elif _node is CollisionPolygon2D:
		var outline := _node as CollisionPolygon2D
		var filled := outline.build_mode == CollisionPolygon2D.BUILD_SOLIDS
		_add(outline.polygon, EnemyLevel.Flags.FILLED if filled else EnemyLevel.Flags.LOOP)
	elif _node is TileMap:
		var map := _node as TileMap
		for layer: int in range(map.get_layers_count()).filter(map.is_layer_enabled):
			_read_tiles([layer])
	else:
		_read_tiles([])
	return PackedInt64Array(Array(_ids).filter(func(id: int) -> bool: return id != 0))


func _add(points: PackedVector2Array, flags: int, radius := 0.0) -> void:
	_ids.append(_level.add_polyline(_place * points, radius, flags | _flags))


func _read_shape(shape: Shape2D) -> void:
	if shape is CircleShape2D:
		_add_capsule((shape as CircleShape2D).radius, 0.0)
	elif shape is CapsuleShape2D:
		var capsule := shape as CapsuleShape2D
		_add_capsule(capsule.radius, capsule.height / 2.0 - capsule.radius)
	elif shape is RectangleShape2D:
		_add(_corners(shape.get_rect()), EnemyLevel.Flags.FILLED)
	elif shape is ConvexPolygonShape2D:
		_add((shape as ConvexPolygonShape2D).points, EnemyLevel.Flags.FILLED)
	elif shape is SegmentShape2D:
		_add([(shape as SegmentShape2D).a, (shape as SegmentShape2D).b], 0)
	elif shape is ConcavePolygonShape2D:
		var ends := (shape as ConcavePolygonShape2D).segments
		for index in range(0, ends.size() - 1, 2):
			_add(ends.slice(index, index + 2), 0)
	elif shape is WorldBoundaryShape2D:
		var boundary := shape as WorldBoundaryShape2D
		var point := boundary.normal.normalized() * boundary.distance
		var along := boundary.normal.normalized().orthogonal() * BOUNDARY_SIZE
		_add([point - along, point + along], 0)
	elif shape != null:
		push_warning("enemy-ai: %s: a %s is not terrain" % [_node.name, shape.get_class()])


func _add_capsule(radius: float, half_length: float) -> void:
	var end := Vector2(0.0, half_length)
	if _place.is_conformal():
		_add([-end, end], 0, radius * _place.x.length())
		return
	var outline := PackedVector2Array()
	for side: float in [1.0, -1.0]:
		for step in ROUND_STEPS:
			outline.append((end + Vector2.from_angle(PI * step / ROUND_STEPS) * radius) * side)
	_add(outline, EnemyLevel.Flags.FILLED)


## `layer` is what a TileMap's calls take first, and empty for a TileMapLayer.
func _read_tiles(layer: Array[int]) -> void:
	var tile_set: TileSet = _node.get("tile_set")
	var size := Vector2(tile_set.tile_size)
	var is_upright := _place.x.y == 0.0 and _place.y.x == 0.0
	var is_grid := is_upright and _place.x.x > 0.0 and _place.y.y > 0.0
	is_grid = is_grid and tile_set.tile_shape == TileSet.TILE_SHAPE_SQUARE
	var square := _corners(Rect2(-size / 2.0, size))
	var whole_cells: Array[Vector2i] = []
	for cell: Vector2i in _node.callv("get_used_cells", layer):
		var at: Array = Array(layer) + [cell]
		var turn := _turn(_node.callv("get_cell_alternative_tile", at))
		turn.origin = _node.call("map_to_local", cell)
		for polygon in _polygons(tile_set, _node.callv("get_cell_tile_data", at)):
			if is_grid and polygon.size() == 4 and Array(square).all(Array(polygon).has):
				whole_cells.append(cell)
			else:
				_add(turn * polygon, EnemyLevel.Flags.FILLED)
	if not whole_cells.is_empty():
		_add_grid(whole_cells, size)


## Whole tiles go in as one piece, which has no seams for enemies to catch on.
func _add_grid(cells: Array[Vector2i], tile_size: Vector2) -> void:
	var used := Rect2i(cells[0], Vector2i.ONE)
	for cell in cells:
		used = used.merge(Rect2i(cell, Vector2i.ONE))
	var solid := PackedByteArray()
	solid.resize(used.get_area())
	for cell in cells:
		solid[(cell.y - used.position.y) * used.size.x + cell.x - used.position.x] = 1
	var origin := _place * (Vector2(used.position) * tile_size)
	_ids.append(_level.add_tiles(origin, tile_size * _place.get_scale(), used.size, solid, _flags))


static func _polygons(tile_set: TileSet, tile: TileData) -> Array[PackedVector2Array]:
	var polygons: Array[PackedVector2Array] = []
	for physics_layer in tile_set.get_physics_layers_count() if tile != null else 0:
		for index in tile.get_collision_polygons_count(physics_layer):
			polygons.append(tile.get_collision_polygon_points(physics_layer, index))
	return polygons


## How a cell is flipped.
static func _turn(alternative: int) -> Transform2D:
	var turn := Transform2D.IDENTITY
	if alternative & TileSetAtlasSource.TRANSFORM_TRANSPOSE:
		turn = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	if alternative & TileSetAtlasSource.TRANSFORM_FLIP_H:
		turn = Transform2D.FLIP_X * turn
	if alternative & TileSetAtlasSource.TRANSFORM_FLIP_V:
		turn = Transform2D.FLIP_Y * turn
	return turn


static func _corners(rect: Rect2) -> PackedVector2Array:
	var low := rect.position
	return [low, Vector2(rect.end.x, low.y), rect.end, Vector2(low.x, rect.end.y)]
