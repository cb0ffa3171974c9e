extends "../case.gd"
## Terrain from nodes, against Godot's own physics; lanes and navigation.


func test_every_kind_of_shape_stops_rays_where_physics_does() -> void:
	var corners: PackedVector2Array = [Vector2(-30, -20), Vector2(40, -10), Vector2(0, 35)]
	var properties := {
		CircleShape2D.new(): {radius = 30},
		CapsuleShape2D.new(): {radius = 15, height = 90},
		RectangleShape2D.new(): {size = Vector2(80, 30)},
		ConvexPolygonShape2D.new(): {points = corners},
		SegmentShape2D.new(): {a = corners[0], b = corners[2]},
		ConcavePolygonShape2D.new(): {segments = corners + corners.slice(0, 1)},
		WorldBoundaryShape2D.new(): {normal = Vector2.DOWN, distance = -60},
		CollisionPolygon2D.new(): {polygon = corners},
	}
	for source: Object in properties:
		for key: StringName in properties[source]:
			source.set(key, properties[source][key])
		var body := StaticBody2D.new()
		body.transform = Transform2D(0.4, Vector2(1.5, 1.5), 0.0, Vector2(9, -4))
		body.add_child(source if source is Node else _holder(source))
		add_child(body)
		await _compare_rays(body)
		body.free()


func test_tile_maps_stop_rays_where_physics_does() -> void:
	var tile_set := _tile_set()
	for class_title: StringName in [&"TileMap", &"TileMapLayer"]:
		for angle: float in [0.0, 0.3]:
			var map: Node2D = ClassDB.instantiate(class_title)
			map.set("tile_set", tile_set)
			map.transform = Transform2D(angle, Vector2(2, 2), 0.0, Vector2(5, 3))
			for index in 16:
				var cell := Vector2i(index % 4 * 2 - 4, (index >> 2) * 2 - 4)
				var tile := Vector2i(1 if index < 8 else index % 3, 0)
				var layer := [0] if class_title == &"TileMap" else []
				map.callv("set_cell", layer + [cell, 0, tile, index % 8 << 12])
			add_child(map)
			await _compare_rays(map)
			map.free()


func test_low_terrain_stops_bodies_but_not_shots_until_it_is_removed() -> void:
	var shape := RectangleShape2D.new()
	shape.size = Vector2(20, 2000)
	var fence := StaticBody2D.new()
	fence.position.x = 100
	fence.add_to_group(EnemyLevel.LOW_GROUP)
	fence.add_child(_holder(shape))
	add_child(fence)
	var world := new_world()
	world.level.add_node(fence)
	var id := world.enemies.spawn(&"chaser", Vector2(150, 0))
	run(world, 3.0)
	check(world.level.raycast(Vector2.ZERO, Vector2(150, 0)) == null, "shots pass")
	near(world.enemies.get_state(id).position.x, 118.0, 2.0, "where it is held")
	world.level.remove_node(fence)
	run(world, 3.0)
	check(world.enemies.get_state(id).position.x < 30.0, "it comes through")


func test_nodes_keep_their_own_terrain_and_lanes_across_loads() -> void:
	var world := new_world()
	var doors := [_door(), _door()]
	doors[1].position.y = 500
	var is_shut := func(door: Node2D) -> bool:
		return world.level.raycast(door.global_position, door.global_position) != null
	var path := Path2D.new()
	path.curve = Curve2D.new()
	path.curve.add_point(Vector2.ZERO)
	path.curve.add_point(Vector2(100, 0))
	add_child(path)
	var empty := world.save_bytes()
	world.level.add_node(doors[0])
	world.level.lane_of(path)
	var shut := world.save_bytes()
	world.level.remove_node(doors[0])
	world.load_bytes(shut)
	same(doors.map(is_shut), [true, false], "shut again by a load")
	world.level.remove_node(doors[0])
	same(doors.map(is_shut), [false, false], "opened again")
	world.load_bytes(empty)
	world.level.add_node(doors[1])
	world.level.remove_node(doors[0])
	same(doors.map(is_shut), [false, true], "the one that took the other's id")
	check(world.level.remove_lane(world.level.lane_of(path)), "the path has a lane again")


func test_a_node_added_outside_the_tree_can_be_removed() -> void:
	var door := _door()
	var world := EnemyWorld2D.new()
	world.level.add_node(door)
	add_child(world)
	check(world.level.raycast(Vector2.ZERO, Vector2.ZERO) != null, "it is shut")
	world.level.remove_node(door)
	check(world.level.raycast(Vector2.ZERO, Vector2.ZERO) == null, "it opens")


func test_a_fight_loaded_outside_the_tree_stays_as_it_was() -> void:
	var door := _door()
	var own := EnemyBehavior.new()
	own.behavior_name = "own"
	var first := new_world()
	var second := EnemyWorld2D.new()
	for world: EnemyWorld2D in [first, second]:
		world.terrain = [door]
		world.behaviors = [own]
		world.restart()
	first.roster.load_text("[types.pet]\nbehavior = 'own'")
	first.enemies.spawn(&"pet", Vector2(150, 0))
	run(first, 0.5)
	second.load_bytes(first.save_bytes())
	add_child(second)
	same(second.state_hash(), first.state_hash(), "the hash")
	second.level.remove_node(door)
	check(second.level.raycast(Vector2.ZERO, Vector2.ZERO) == null, "the door opens")


func test_navigation_leads_round_a_wall() -> void:
	for navigates: bool in [true, false]:
		var world := new_world()
		world.level.add_box(Vector2(100, 0), Vector2(20, 300))
		world.level.enable_navigation(Rect2(-400, -400, 800, 800), 20)
		if not navigates:
			world.level.disable_navigation()
		var id := world.enemies.spawn(&"chaser", Vector2(150, 0))
		run(world, 9.0)
		same(world.enemies.get_state(id).position.length() < 30.0, navigates, "arrival")


func test_a_racer_flies_a_path() -> void:
	var path := Path2D.new()
	path.position = Vector2(0, 500)
	path.curve = Curve2D.new()
	for point: Vector2 in [Vector2.ZERO, Vector2(300, 0), Vector2(300, 900)]:
		path.curve.add_point(point)
	add_child(path)
	var world := new_world()
	var options := EnemySpawn.new()
	options.lane = world.level.lane_of(path)
	var id := world.enemies.spawn(&"racer", path.position, options)
	run(world, 3.0)
	var at := world.enemies.get_state(id).position
	check(absf(at.x - 300.0) < 40.0 and at.y > 900.0, "it has turned the corner, to %s" % at)
	world.shift_origin(at)
	near(world.enemies.get_state(id).position.length(), 0.0, 0.01, "after a shift")
	check(world.level.remove_lane(options.lane), "the lane goes")


func _door() -> StaticBody2D:
	var door := StaticBody2D.new()
	door.add_child(_holder(CircleShape2D.new()))
	add_child(door)
	return door


func _holder(shape: Shape2D) -> CollisionShape2D:
	var holder := CollisionShape2D.new()
	holder.shape = shape
	return holder


## A whole tile, a slope and a floor.
func _tile_set() -> TileSet:
	var tile_set := TileSet.new()
	tile_set.add_physics_layer()
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create(48, 16, false, Image.FORMAT_RGB8))
	tile_set.add_source(source, 0)
	var outlines: Array[PackedVector2Array] = [
		[Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)],
		[Vector2(-8, 8), Vector2(8, 0), Vector2(8, 8)],
	]
	for index in 3:
		source.create_tile(Vector2i(index, 0))
		if index < outlines.size():
			var tile := source.get_tile_data(Vector2i(index, 0), 0)
			tile.add_collision_polygon(0)
			tile.set_collision_polygon_points(0, 0, outlines[index])
	return tile_set


func _compare_rays(node: Node2D) -> void:
	var world := new_world()
	world.terrain = [node]
	world.restart()
	await frames(3)
	var space := node.get_world_2d().direct_space_state
	var blocked := 0
	for ray in 200:
		var from := Vector2.from_angle(randf() * TAU) * 300.0
		var to := Vector2(randf_range(-130, 130), randf_range(-130, 130))
		if node.get_child_count() > 0 and node.get_child(0).get("shape") is WorldBoundaryShape2D:
			from = to + Vector2(0, 400)
		var wanted := space.intersect_ray(PhysicsRayQueryParameters2D.create(from, to))
		var found := world.level.raycast(from, to)
		blocked += int(found != null)
		var end := found.position if found != null else to
		near(end.distance_to(wanted.get("position", to)), 0.0, 0.1, "a ray's miss on %s" % node)
	check(blocked > 5, "some rays are stopped")
