@tool
class_name EnemyLevel
extends "part.gd"
## Terrain, lanes and navigation: [member EnemyWorld2D.level].
##
## Terrain is a copy. If a node moves or goes, remove its ids and add it again.

## Options of a piece of terrain.
enum Flags {
	LOW = 1,  ## It stops bodies, but not shots or sight: a pit or a fence.
	LOOP = 2,  ## A polyline's last point joins its first.
	FILLED = 4,  ## A polyline is the outline of a filled polygon.
}

## Nodes in this group, and those under them, are read as [constant LOW] terrain.
const LOW_GROUP := &"enemy_low_terrain"
const TerrainReader := preload("terrain_reader.gd")

## By the node's instance id. Removed ids stay, since a load may bring them back.
var _lanes := {}
var _pieces := {}
## The other way round. After a load an id is given out again, and must leave its old node.
var _owners := {}


## Drops what it knows of nodes. The world calls this as it restarts.
func forget() -> void:
	_lanes.clear()
	_pieces.clear()
	_owners.clear()


## Reads the world's properties. The world calls this once it has started and is in the tree.
func start() -> void:
	for node in _world.terrain:
		if is_instance_valid(node):
			add_node(node)
	for path in _world.lanes:
		if is_instance_valid(path):
			lane_of(path)
	if _world.navigation_area.has_area():
		enable_navigation(_world.navigation_area, _world.navigation_cell_size)


## Adds the shapes of every [StaticBody2D] at or under a node, and the tiles with collision polygons
## of every tile map. It returns the pieces' ids.
func add_node(node: Node) -> PackedInt64Array:
	var all := PackedInt64Array()
	if not _is_given(node, "add_node"):
		return all
	for source in TerrainReader.sources(node):
		var ids := TerrainReader.new(self, source).read()
		var key := source.get_instance_id()
		_pieces[key] = _pieces.get(key, PackedInt64Array()) + ids
		for id in ids:
			_owners[id] = key
		all.append_array(ids)
	return all


## Removes what [method add_node] read at or under a node, such as a door that opens.
func remove_node(node: Node) -> void:
	if _is_given(node, "remove_node"):
		for each: Node in [node] + node.find_children("*", "", true, false):
			if _pieces.has(each.get_instance_id()):
				_core.discard_terrain(_pieces[each.get_instance_id()])


## Adds a round obstacle, and returns its id.
func add_circle(centre: Vector2, radius: float) -> int:
	return _disown(_core.add_circle(centre, radius))


## Adds a filled box, and returns its id.
func add_box(centre: Vector2, size: Vector2, angle := 0.0, flags := 0) -> int:
	return _disown(_core.add_box(centre, size, angle, flags))


## Adds a filled polygon, which may be concave, and returns its id.
func add_polygon(points: PackedVector2Array, flags := 0) -> int:
	return add_polyline(points, 0.0, flags | Flags.FILLED)


## Adds a wall that reaches [param radius] to each side of a line, and returns its id.
func add_polyline(points: PackedVector2Array, radius := 0.0, flags := 0) -> int:
	return _disown(_core.add_polyline(points, radius, flags))


## Adds a grid as one piece, and returns its id. [param solid] has a byte per tile, row by row.
func add_tiles(
	origin: Vector2, tile_size: Vector2, size: Vector2i, solid: PackedByteArray, flags := 0
) -> int:
	return _disown(_core.add_tiles(origin, tile_size, size, solid, flags))


## Removes a piece of terrain.
func remove_terrain(id: int) -> bool:
	return _core.remove_terrain(id)


## Where terrain stops a shot between two points, or null if it does not.
func raycast(from: Vector2, to: Vector2) -> EnemyRayHit:
	var hit := EnemyRayHit.new()
	return hit if _core.raycast(from, to, hit) else null


## Adds a path for racers, and returns the id for [member EnemySpawn.lane].
func add_lane(points: PackedVector2Array) -> int:
	var id := _core.add_lane(points)
	_lanes.erase(_lanes.find_key(id))
	return id


## The lane that follows a path. It is added the first time that it is asked for.
func lane_of(path: Path2D) -> int:
	if not _is_given(path, "lane_of"):
		return 0
	var key := path.get_instance_id()
	if not _core.has_lane(_lanes.get(key, 0)):
		var points := path.curve.tessellate() if path.curve != null else PackedVector2Array()
		_lanes[key] = add_lane(path.global_transform * points)
	return _lanes[key]


## Removes a lane. Racers that are on it fly straight on.
func remove_lane(id: int) -> bool:
	return _core.remove_lane(id)


## Makes enemies within an area go round terrain. Ways are wide enough for [param body_radius],
## and 0 means a quarter of a cell. A [param cells_per_tick] of 0 means 4,096.
func enable_navigation(
	area: Rect2, cell_size: float, body_radius := 0.0, cells_per_tick := 0
) -> bool:
	return _core.enable_navigation(area, cell_size, body_radius, cells_per_tick)


## Makes enemies head straight for ships again.
func disable_navigation() -> bool:
	return _core.disable_navigation()


func _is_given(node: Variant, call_name: String) -> bool:
	return is_instance_valid(node) or _core.refuse(call_name, "the node is null")


func _disown(id: int) -> int:
	if _owners.has(id):
		var pieces: PackedInt64Array = _pieces[_owners[id]]
		pieces.remove_at(pieces.find(id))
		_pieces[_owners[id]] = pieces
		_owners.erase(id)
	return id
