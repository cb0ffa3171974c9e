extends "../case.gd"
## Ships as nodes and as numbers.


class Pilot:
	extends Node2D
	var enemy_radius: Variant = 12
	var enemy_flags: Variant = 0


## Goes right at 200 px/s, by one of the engine's two clocks.
class Mover:
	extends Node2D
	var in_physics := false

	func _process(delta: float) -> void:
		position.x += 0.0 if in_physics else 200.0 * delta

	func _physics_process(delta: float) -> void:
		position.x += 200.0 * delta if in_physics else 0.0


class Watcher:
	extends EnemyBehavior
	var speeds: Array[float] = []

	func _movement(batch: EnemyBatch) -> void:
		speeds.append(batch.ship_velocity[0].x)


func test_ships_are_read_from_their_nodes() -> void:
	var world := new_world()
	var pilot := Pilot.new()
	var flyer := Node3D.new()
	add_child(pilot)
	add_child(flyer)
	flyer.position = Vector3(1000, 77, 500)
	world.ships = [pilot, flyer]
	var hits := record(world.ship_hit, 2)
	world.enemies.spawn(&"chaser", Vector2(1040, 500))
	world.enemies.spawn(&"chaser", Vector2(40, 0))
	pilot.enemy_flags = EnemyHit.ShipFlags.INVULNERABLE
	run(world, 1.0)
	check(hits.all(func(hit: Array) -> bool: return hit[0] == flyer), "only the flyer is hit")
	same(hits[0][1].position, Vector2(1000, 500), "where it is hit")
	flyer.free()
	pilot.enemy_flags = 0
	hits.clear()
	run(world, 1.0)
	check(hits.size() > 0 and hits[0][0] == pilot, "the pilot is hit once the flyer is freed")


func test_ships_given_as_numbers_replace_nodes_and_outlast_a_refused_call() -> void:
	var world := new_world()
	var hits := record(world.ship_hit, 2)
	world.step()
	world.ships = []
	world.enemies.spawn(&"chaser", Vector2(30, 0))
	run(world, 1.0)
	same(hits, [], "hits with no ship")
	world.ships = [self]
	world.step()
	world.ships = []
	world.set_ships([Vector2(60, 0)], [], [12.0])
	expect_error("radii has 2 elements")
	check(not world.set_ships([Vector2.ZERO], [], [1.0, 2.0]), "bad ships are refused")
	run(world, 2.0)
	check(hits.size() > 0 and hits[0][1].position == Vector2(60, 0), "the good ship is hit")


func test_a_measured_velocity_leads_a_mortar() -> void:
	var world := new_world()
	world.enemies.spawn(&"mortar", Vector2(100, 100))
	while world.get_forecasts().size() == 0 and world.get_tick() < 600:
		world.ships[0].position.x += 10.0 * STEP
		world.step()
	var lead: float = world.get_forecasts().start[0].x - world.ships[0].position.x
	near(lead, 10.0 * 6.6 * 0.5, 1.0, "the lead")


func test_a_measured_velocity_is_true_at_any_rate_of_physics() -> void:
	for rate: int in [25, 60, 144]:
		Engine.physics_ticks_per_second = rate
		for in_physics: bool in [false, true]:
			var mover := Mover.new()
			mover.in_physics = in_physics
			var speeds := await _speeds_of(mover)
			near(speeds.min(), 200.0, 1.0, "the least at %d, %s" % [rate, in_physics])
			near(speeds.max(), 200.0, 1.0, "the most at %d, %s" % [rate, in_physics])
	Engine.physics_ticks_per_second = 60


func test_a_ship_that_takes_the_place_of_another_has_not_moved() -> void:
	var watcher := Watcher.new()
	var world := _watched_by(watcher)
	var other := Node2D.new()
	other.position.x = 1000.0
	add_child(other)
	run(world, 0.1)
	world.ships[0] = other
	run(world, 0.1)
	same([watcher.speeds.min(), watcher.speeds.max()], [0.0, 0.0], "its speeds")


func test_a_player_may_be_appended_at_every_respawn() -> void:
	var world := new_world()
	for life in 70:
		world.ships[-1].free()
		world.ships.append(Node2D.new())
		add_child(world.ships[-1])
		world.step()
	var hits := record(world.ship_hit, 2)
	world.enemies.spawn(&"chaser", Vector2(30, 0))
	run(world, 1.0)
	check(hits.size() > 0 and hits[0][0] == world.ships[-1], "the last is hit")


func test_a_property_of_the_wrong_type_is_named() -> void:
	for property: String in ["enemy_radius", "enemy_flags"]:
		var world := new_world()
		var pilot := Pilot.new()
		pilot.name = property.to_upper()
		pilot.set(property, true)
		add_child(pilot)
		world.ships = [pilot]
		expect_error("%s of %s is true" % [property, pilot.name])
		check(not world.step() and world.get_tick() == 0, "it is refused")


func _watched_by(watcher: Watcher) -> EnemyWorld2D:
	var world := new_world()
	watcher.behavior_name = "watcher"
	world.behaviors = [watcher]
	world.restart()
	world.roster.load_text("[types.eye]\nbehavior = 'watcher'")
	world.enemies.spawn(&"eye", Vector2(0, 900))
	return world


func _speeds_of(mover: Mover) -> Array[float]:
	var watcher := Watcher.new()
	var world := _watched_by(watcher)
	world.add_child(mover)
	world.ships = [mover]
	world.manual = false
	await frames(30)
	world.queue_free()
	return watcher.speeds.slice(10)
