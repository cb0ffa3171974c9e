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
