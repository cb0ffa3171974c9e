extends "../case.gd"
## Behaviors in GDScript.


## Runs the functions that a test gives it.
class Puppet:
	extends EnemyBehavior
	var strings := {}

	func _combat(batch: EnemyBatch) -> void:
		_pull(&"combat", batch)

	func _movement(batch: EnemyBatch) -> void:
		_pull(&"movement", batch)

	func _on_spawn(batch: EnemyBatch) -> void:
		_pull(&"spawn", batch)

	func _on_damage(batch: EnemyBatch) -> void:
		_pull(&"damage", batch)

	func _on_stun(batch: EnemyBatch) -> void:
		_pull(&"stun", batch)

	func _on_death(batch: EnemyBatch) -> void:
		_pull(&"death", batch)

	func _pull(callback: StringName, batch: EnemyBatch) -> void:
		if strings.has(callback):
			strings[callback].call(batch)


func test_a_script_steers_by_its_parameter_and_the_library_attacks() -> void:
	var puppet := Puppet.new()
	puppet.parameters = [EnemyParameter.new("drift", 5.0, "px/s")]
	puppet.strings.movement = func(batch: EnemyBatch) -> void:
		batch.cruise([Vector2(0, batch.get_parameter("drift")[0])])
	var world := _world_with(puppet, "attacks = ['fan']\ndrift = 20")
	var shots := record(world.shot_fired, 2)
	var id := world.enemies.spawn(&"pet", Vector2(100, 0))
	run(world, 0.5)
	near(world.enemies.get_state(id).position.distance_to(Vector2(100, 10)), 0.0, 0.5, "its miss")
	run(world, 4.0)
	same(shots.size(), 5, "bullets")


func test_with_no_callbacks_it_seeks() -> void:
	var world := _world_with(EnemyBehavior.new())
	var id := world.enemies.spawn(&"pet", Vector2(900, 0))
	run(world, 1.0)
	check(world.enemies.get_state(id).position.x < 890.0, "it has come nearer")


func test_each_steering_goes_its_way() -> void:
	var ways := {
		EnemySteering.seek(): Vector2.LEFT,
		EnemySteering.car(): Vector2.LEFT,
		EnemySteering.away(): Vector2.RIGHT,
		EnemySteering.seek(1.0, Vector2(900, -900)): Vector2.UP,
		EnemySteering.cruise(Vector2(0, 50)): Vector2.DOWN,
		EnemySteering.friction(0.5): Vector2.ZERO,
	}
	for how: EnemySteering in ways:
		near(_heading(how).distance_to(ways[how]), 0.0, 0.1, "the miss of kind %d" % how.kind)
	var round_each_way := (
		_heading(EnemySteering.circle(900)) * _heading(EnemySteering.circle(900, -1))
	)
	check(round_each_way.y < -0.3, "circles go opposite ways")


func test_hooks_share_a_memory_that_is_saved() -> void:
	var puppet := Puppet.new()
	var heard := []
	var add := func(batch: EnemyBatch) -> void:
		batch.memory.encode_float(4, batch.memory.decode_float(4) + batch.value)
	puppet.strings.spawn = func(batch: EnemyBatch) -> void: batch.memory.encode_float(4, 100.0)
	puppet.strings.damage = add
	puppet.strings.stun = add
	puppet.strings.death = func(batch: EnemyBatch) -> void:
		heard.append([batch.id[0], batch.memory.decode_float(4), batch.value])
		batch.spawn(&"orb", [batch.position[0], batch.position[0] + Vector2(0, 50)])
	var world := _world_with(puppet, "hp = 50\nxp = 7")
	var id := world.enemies.spawn(&"pet", Vector2(900, 0))
	world.combat.damage(id, 3.0)
	world.combat.stun([id], 0.5)
	world.step()
	var bytes := world.save_bytes()
	world.combat.damage(id, 20.0)
	world.step()
	world.load_bytes(bytes)
	world.combat.damage(id, 1e3)
	run(world, 0.1)
	same(heard, [[id, 103.5, 7.0]], "what the last hook heard")
	same(world.enemies.get_count(), 2, "its children")


func test_the_dead_still_have_their_parameters() -> void:
	var puppet := Puppet.new()
	var seen := []
	puppet.parameters = [EnemyParameter.new("sway", 1.0), EnemyParameter.new("drift", 5.0, "px/s")]
	puppet.strings.death = func(batch: EnemyBatch) -> void:
		seen.append_array([batch.get_parameter("sway")[0], batch.get_parameter("drift")[0]])
	var world := _world_with(puppet, "drift = 20")
	world.combat.damage(world.enemies.spawn(&"pet", Vector2(900, 0)), 1e3)
	world.step()
	same(seen, [1.0, 20.0], "its parameters")


func test_a_knob_that_a_callback_sets_goes_back() -> void:
	var puppet := Puppet.new()
	var world := _world_with(puppet)
	puppet.strings.spawn = func(batch: EnemyBatch) -> void:
		world.speed_scale = 0.0
		batch.steer(0, null)
	world.enemies.spawn(&"pet", Vector2(900, 0))
	expect_error("must not call the world")
	expect_error("how is null")
	world.step()
	same(world.speed_scale, 1.0, "the knob")


func test_a_remembered_point_moves_with_the_origin() -> void:
	var puppet := Puppet.new()
	var seen := []
	puppet.memory_points = 1
	puppet.strings.spawn = func(batch: EnemyBatch) -> void: batch.memory.encode_float(0, 900.0)
	puppet.strings.movement = func(batch: EnemyBatch) -> void:
		seen.append(batch.memory.decode_float(0))
	var world := _world_with(puppet)
	world.enemies.spawn(&"pet", Vector2(900, 0))
	world.step()
	world.shift_origin(Vector2(100, 0))
	world.step()
	same(seen, [900.0, 800.0], "its x")


func test_a_script_chooses_when_to_attack() -> void:
	var puppet := Puppet.new()
	puppet.lacks = EnemyTypeInfo.Capabilities.SHARED_ATTACK
	var world := _world_with(puppet, "attacks = ['fan', 'beam']")
	world.enemies.spawn(&"pet", Vector2(100, 0))
	var warnings := record(world.attack_warned, 2)
	run(world, 6.0)
	same(warnings, [], "warnings before it asks")
	puppet.strings.combat = func(batch: EnemyBatch) -> void:
		if batch.ready[0] != 0:
			batch.start_attack(0, 1)
	run(world, 0.1)
	same(Array(world.get_forecasts().kind), [EnemyForecasts.Kind.BEAM], "its forecasts")


func test_a_script_sees_and_strikes_its_neighbors() -> void:
	var puppet := Puppet.new()
	var world := _world_with(puppet)
	world.level.add_circle(Vector2(400, 0), 30.0)
	var others := world.enemies.spawn_many(&"turret", [Vector2(900, 60), Vector2(900, -300)])
	world.step()
	var id := world.enemies.spawn(&"pet", Vector2(900, 0))
	puppet.strings.spawn = func(batch: EnemyBatch) -> void:
		var near_ids := batch.query_circle(Vector2(900, 70), 20.0)
		same(Array(batch.get_agents(near_ids).position), [Vector2(900, 60)], "its neighbor")
		check(not batch.in_sight(batch.position[0], batch.ship_position[0]), "the rock hides")
		var first := batch.random()
		check(batch.random() != first, "random numbers differ")
		check(batch.damage(near_ids[0], 1e6) and batch.despawn(others[1]), "it gives orders")
		check(batch.face(0, Vector2(0, 3)) and batch.get_personality(0).x <= 1.0, "it turns")
	run(world, 0.1)
	same(Array(world.enemies.get_ids()), [id], "the survivors")


func test_a_behavior_that_breaks_the_rules_is_told_so() -> void:
	var puppet := Puppet.new()
	var world := _world_with(puppet)
	var kept: Array[EnemyBatch] = []
	puppet.strings.movement = func(batch: EnemyBatch) -> void:
		kept.append(batch)
		same(world.enemies.spawn(&"orb", Vector2.ZERO), 0, "its spawn")
		check(not batch.cruise([]), "too few velocities")
		check(not batch.steer(1, EnemySteering.seek()), "a bad index")
		check(not batch.steer(0, EnemySteering.seek(NAN)), "a bad strength")
		same(batch.get_parameter("nothing").size(), 0, "values of no parameter")
		batch.memory.resize(3)
	world.enemies.spawn(&"pet", Vector2(100, 0))
	for text: String in [
		"must not call the world in a tick",
		"velocities has 0 elements",
		"index is 1",
		"steer: strength is NaN",
		'no parameter "nothing"',
		"memory has 3 elements",
		"only in its own callback",
	]:
		expect_error(text)
	check(world.step() and world.enemies.get_count() == 1, "the world goes on")
	check(not kept[0].attack_when_ready(), "a kept batch is refused")


func _world_with(behavior: EnemyBehavior, keys := "") -> EnemyWorld2D:
	behavior.behavior_name = "puppet"
	var world := new_world()
	world.behaviors = [behavior]
	world.restart()
	world.roster.load_text("[types.pet]\nbehavior = 'puppet'\n" + keys)
	return world


## Which way an enemy at (900, 0) goes after two seconds.
func _heading(how: EnemySteering) -> Vector2:
	var puppet := Puppet.new()
	puppet.strings.movement = func(batch: EnemyBatch) -> void: batch.steer(EnemyBatch.ALL, how)
	var world := _world_with(puppet)
	var id := world.enemies.spawn(&"pet", Vector2(900, 0))
	run(world, 2.0)
	return (world.enemies.get_state(id).velocity / 5.0).round().normalized()
