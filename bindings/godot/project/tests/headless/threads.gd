extends "../case.gd"
## Games load scenes and build levels on other threads.


func test_a_type_is_edited_and_copied_on_a_thread() -> void:
	var edit := func() -> EnemyType:
		var type := EnemyType.new()
		type.set("parameters/hp", 200.0)
		return type.duplicate()
	same(_in_threads([edit])[0].overrides, {"hp": 200.0}, "its overrides")


func test_worlds_play_on_threads_as_they_do_here() -> void:
	var here := _fight()
	same(_in_threads([_fight, _fight, _fight]), [here, here, here], "their hashes")


func test_a_world_started_on_a_thread_joins_the_tree() -> void:
	var start := func() -> EnemyWorld2D:
		var made := EnemyWorld2D.new()
		made.enemies.spawn_ring(&"charger", 20, Vector2.ZERO, 300, 400)
		return made
	var world: EnemyWorld2D = _in_threads([start])[0]
	add_child(world)
	await frames(2)
	same(world.enemies.get_count(), 20, "its enemies")


func _fight() -> String:
	var world := EnemyWorld2D.new()
	var aura := EnemyWeapon.new()
	aura.damage = 0.1
	world.set_ships([Vector2.ZERO], [], [12.0])
	world.enemies.spawn_ring(&"shooter", 200, Vector2.ZERO, 100, 400)
	for tick in 300:
		world.combat.damage_area(EnemyShape.circle(Vector2.ZERO, 150.0), aura)
		world.step()
	var state_hash := world.state_hash()
	world.free()
	return state_hash


func _in_threads(jobs: Array[Callable]) -> Array:
	var threads: Array[Thread] = []
	for job in jobs:
		threads.append(Thread.new())
		threads[-1].start(job)
	return threads.map(func(thread: Thread) -> Variant: return thread.wait_to_finish())
