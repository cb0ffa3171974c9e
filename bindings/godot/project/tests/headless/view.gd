extends "../case.gd"
## Instance buffers and attached scenes.


func test_a_buffer_follows_the_horde_up_and_down() -> void:
	var world := new_world()
	var instances := EnemyInstances.new()
	instances.flags |= EnemyInstances.Flags.Y_SORT | EnemyInstances.Flags.GROUP_BY_TYPE
	var mesh := MultiMesh.new()
	for count: int in [0, 3, 2000, 10]:
		world.enemies.clear()
		world.enemies.spawn_ring(&"chaser", count, Vector2.ZERO, 100, 900)
		world.update(0.0)
		var order := EnemyInstanceOrder.new()
		instances.fill(world, order)
		instances.upload(mesh)
		same([instances.count, order.size()], [count, count], "instances")
		same(Array(order.count), [count] if count > 0 else [], "runs")
		check(mesh.instance_count >= count and mesh.instance_count <= 2 * count + 128, "capacity")
		for index in mini(count, 10):
			var at := Vector2(instances.buffer[index * 16 + 3], instances.buffer[index * 16 + 7])
			same(at, world.enemies.get_state(order.id[index]).position, "a position")


func test_the_view_shows_its_layers_and_nothing_that_is_gone() -> void:
	var world := new_world()
	var view := EnemyView2D.new()
	view.cull = false
	world.add_child(view)
	world.enemies.spawn_ring(&"shooter", 40, Vector2.ZERO, 150, 250)
	while world.get_bullets().size() == 0 or world.get_forecasts().size() == 0:
		world.step()
	var counts := [40, world.get_bullets().size(), world.get_forecasts().size()]
	same(await _shown(view), counts, "what it shows")
	view.layers = EnemyView2D.Layers.BULLETS
	same(await _shown(view), [0, counts[1], 0], "what one layer shows")
	view.layers = 7
	same(await _shown(view), counts, "what it shows again")
	world.restart()
	same(await _shown(view), [0, 0, 0], "what an empty world shows")


func test_the_view_sorts_by_y_until_that_is_turned_off() -> void:
	var world := new_world()
	var view := EnemyView2D.new()
	view.cull = false
	world.add_child(view)
	world.enemies.spawn_many(&"turret", [Vector2(0, 300), Vector2(0, 100)])
	world.update(0.0)
	for first: float in [100.0, 300.0]:
		await frames(2)
		same(
			view.get_mesh(EnemyInstances.Subject.ENEMIES).multimesh.buffer[7], first, "the first y"
		)
		view.sort_by_y = false


func test_a_paused_view_shows_everything_since_the_camera_may_move() -> void:
	var world := new_world()
	var view := EnemyView2D.new()
	world.add_child(view)
	var empty := world.save_bytes()
	world.enemies.spawn_many(&"turret", [Vector2(10, 10), Vector2(9000, 0)])
	world.update(0.0)
	same(await _shown(view), [1, 0, 0], "what it shows in play")
	get_tree().paused = true
	same(await _shown(view), [2, 0, 0], "what it shows in a pause")
	world.load_bytes(empty)
	same(await _shown(view), [0, 0, 0], "what it shows of a game loaded in a pause")
	get_tree().paused = false


func test_a_scene_that_is_no_node_2d_is_named_once() -> void:
	var look := EnemyLook.new()
	var root := Node.new()
	look.type = &"orb"
	look.scene = PackedScene.new()
	look.scene.pack(root)
	root.free()
	var view := EnemyView2D.new()
	view.looks = [look]
	var world := new_world()
	world.add_child(view)
	var ids := world.enemies.spawn_ring(&"orb", 3, Vector2.ZERO, 100, 200)
	world.step()
	expect_error("the look for orb must be a Node2D")
	await frames(3)
	check(view.get_attached(ids[0]) == null, "none is attached")


func test_a_scene_follows_its_enemy_and_goes_with_it() -> void:
	var look := EnemyLook.new()
	look.type = &"orb"
	look.scene = PackedScene.new()
	var marker := Marker2D.new()
	look.scene.pack(marker)
	var view := EnemyView2D.new()
	view.looks = [look]
	var world := new_world()
	world.position = Vector2(50, 50)
	world.add_child(view)
	var orb := world.enemies.spawn(&"orb_rare", Vector2(300, 0))
	var chaser := world.enemies.spawn(&"chaser", Vector2(0, 300))
	run(world, 0.5)
	await frames(2)
	check(view.get_attached(chaser) == null, "other types get none")
	var node := view.get_attached(orb)
	same(node.global_position, world.enemies.get_state(orb).position, "its position")
	view.attach(chaser, marker)
	world.enemies.clear()
	await frames(3)
	check(not is_instance_valid(node) and not is_instance_valid(marker), "both are freed")


func _shown(view: EnemyView2D) -> Array:
	await frames(2)
	var count := func(subject: EnemyInstances.Subject) -> int:
		var mesh := view.get_mesh(subject)
		return mesh.multimesh.visible_instance_count if mesh.visible else 0
	return EnemyInstances.Subject.values().map(count)
