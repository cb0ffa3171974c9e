extends "../case.gd"
## Games end, restart and load in mid-frame, and keep what they should have let go.


func test_signals_stop_when_a_listener_takes_the_scene_away() -> void:
	var world := _world_with_deaths(5)
	var deaths := record(world.enemy_died, 5)
	var frames_told := []
	world.updated.connect(frames_told.append.bind(0))
	world.enemy_died.connect(remove_child.bind(world).unbind(5))
	world.step()
	same([deaths.size(), frames_told.size()], [1, 0], "deaths and frames")
	world.free()


func test_signals_stop_when_a_listener_replaces_the_fight() -> void:
	var bytes := new_world().save_bytes()
	for replace: String in ["restart", "load_bytes"]:
		var world := _world_with_deaths(5)
		var deaths := record(world.enemy_died, 5)
		var call := world.restart if replace == "restart" else world.load_bytes.bind(bytes)
		world.enemy_died.connect(call.unbind(5))
		world.step()
		same(deaths.size(), 1, "deaths told of with " + replace)


func test_signals_go_on_when_a_listener_moves_the_world() -> void:
	var world := _world_with_deaths(5)
	var deaths := record(world.enemy_died, 5)
	world.enemy_died.connect(world.reparent.bind(world.ships[0]).unbind(5))
	world.step()
	same(deaths.size(), 5, "deaths")


func test_a_listener_to_updated_may_load_and_step() -> void:
	var world := new_world()
	var bytes := world.save_bytes()
	world.updated.connect(func() -> void: check(world.load_bytes(bytes) and world.step(), "it can"))
	run(world, 0.1)
	same([checks, world.get_tick()], [6, 1], "its calls and the tick")


func test_what_is_null_or_freed_is_refused_by_name() -> void:
	var world := new_world()
	var view := EnemyView2D.new()
	var gone := EnemyWorld2D.new()
	var combat := gone.combat
	var instances := EnemyInstances.new()
	world.add_child(view)
	gone.free()
	var calls := {
		"has been freed": combat.damage.bind(1, 1.0),
		"add_node: the node is null": world.level.add_node.bind(null),
		"remove_node: the node is null": world.level.remove_node.bind(null),
		"lane_of: the node is null": world.level.lane_of.bind(null),
		"source is null": world.copy_from.bind(null),
		"attach: node is null": view.attach.bind(1, null),
		"fill: world is null": instances.fill.bind(null),
		"multimesh is null": instances.upload.bind(null),
	}
	for cause: String in calls:
		expect_error(cause)
		check(not calls[cause].call(), "it fails where " + cause)


func test_a_view_follows_its_parent() -> void:
	var worlds := [new_world(), new_world()]
	var view := EnemyView2D.new()
	view.cull = false
	worlds[0].add_child(view)
	worlds[1].enemies.spawn_ring(&"orb", 3, Vector2.ZERO, 100, 200)
	worlds[1].step()
	for parent: Node in [worlds[0], self, worlds[1]]:
		view.reparent(parent)
		await frames(2)
	same(view.get_mesh(EnemyInstances.Subject.ENEMIES).multimesh.visible_instance_count, 3, "shown")


func test_a_world_has_one_view_of_its_own_only_while_it_needs_it() -> void:
	var world := EnemyWorld2D.new()
	var own := EnemyView2D.new()
	add_child(world)
	same(world.get_child_count(true), 1, "views at first")
	world.draw_automatically = false
	await frames(2)
	same(world.get_child_count(true), 0, "views once it does not")
	world.draw_automatically = true
	same(world.get_child_count(true), 1, "views once it does again")
	world.add_child(own)
	await frames(2)
	same(world.get_children(true), [own], "views once the game has added one")


func test_a_node_does_not_pass_to_the_next_enemy_with_its_id() -> void:
	var world := new_world()
	var view := EnemyView2D.new()
	world.add_child(view)
	var empty := world.save_bytes()
	var next := {&"brute": world.restart, &"chaser": world.load_bytes.bind(empty)}
	for type: StringName in next:
		world.restart()
		var id := world.enemies.spawn(&"brute", Vector2(900, 0))
		var node := Node2D.new()
		view.attach(id, node)
		view.attach(id, node)
		await frames(2)
		check(is_instance_valid(node), "attaching it twice keeps it")
		next[type].call()
		same(world.enemies.spawn(type, Vector2(900, 0)), id, "the next id")
		await frames(3)
		check(not is_instance_valid(node), "it is freed before a " + type)


func test_a_listener_to_restarted_may_attach_a_node() -> void:
	var world := new_world()
	var view := EnemyView2D.new()
	var node := Node2D.new()
	var add_boss := func() -> void: view.attach(world.enemies.spawn(&"brute", Vector2.ONE), node)
	world.restarted.connect(add_boss)
	world.add_child(view)
	world.restart()
	await frames(3)
	check(is_instance_valid(node), "it is kept")


func _world_with_deaths(count: int) -> EnemyWorld2D:
	var world := new_world()
	for id in world.enemies.spawn_ring(&"chaser", count, Vector2.ZERO, 300, 400):
		world.combat.damage(id, 1e6)
	return world
