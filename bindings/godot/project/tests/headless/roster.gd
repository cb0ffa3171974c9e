extends "../case.gd"
## Types as resources and files, and behaviors in GDScript.


class Sidler:
	extends EnemyBehavior

	func _steer() -> PackedVector2Array:
		var velocities := PackedVector2Array()
		for index in id.size():
			velocities.append(Vector2(0, speed[index]))
		return velocities


class Meddler:
	extends EnemyBehavior
	var world: EnemyWorld2D
	var spawned := -1

	func _steer() -> PackedVector2Array:
		spawned = world.enemies.spawn(&"orb", Vector2.ZERO)
		return []


func test_a_behavior_that_breaks_the_rules_is_told_so() -> void:
	var meddler := Meddler.new()
	meddler.behavior_name = "meddler"
	meddler.world = new_world()
	var world := meddler.world
	world.behaviors = [meddler]
	world.restart()
	world.roster.load_text('[types.pest]\nbehavior = "meddler"')
	world.enemies.spawn(&"pest", Vector2(100, 0))
	expect_error("must not call the world")
	expect_error("a velocity per id")
	check(world.step(), "the world goes on")
	same([meddler.spawned, world.enemies.get_count()], [0, 1], "its spawn, and the count")


func test_a_resource_is_a_type_that_is_retuned_while_it_lives() -> void:
	var type := EnemyType.new()
	type.type_name = 'the "rhino"'
	type.base = "charger"
	type.tags = ["heavy"]
	type.set("parameters/stunnable", false)
	var world := new_world()
	world.types = [type]
	var id := world.enemies.spawn(type.type_name, Vector2(900, 0))
	same(type.get("parameters/windup"), 3.2, "what it inherits")
	var info := world.roster.get_type(type.type_name)
	check(info.tags.has("heavy") and info.behavior == &"charger", "its facts")
	same(info.capabilities & EnemyTypeInfo.Capabilities.STUNNABLE, 0, "a switch")
	type.set("parameters/radius", 25.5)
	same(world.enemies.get_state(id).radius, 25.5, "its new radius")
	type.set("parameters/radius", type.property_get_revert("parameters/radius"))
	same([world.enemies.get_state(id).radius, type.overrides.size()], [10.0, 1], "reverted")
	ResourceSaver.save(type, "user://type.tres")
	same(load("user://type.tres").to_toml(), type.to_toml(), "what is saved")


func test_the_inspector_lists_the_parameters_of_its_attacks() -> void:
	var type := EnemyType.new()
	var names := func() -> Array:
		return type.get_property_list().map(func(each: Dictionary) -> String: return each.name)
	check(names.call().has("parameters/hp") and not names.call().has("parameters/width"), "before")
	type.attacks = ["beam"]
	check(names.call().has("parameters/width"), "a beam's width")


func test_a_saved_file_is_loaded_again() -> void:
	const PATH := "user://roster.toml"
	FileAccess.open(PATH, FileAccess.WRITE).store_string("[types.orb]\nhp = 50")
	var world := new_world()
	world.roster_file = load(PATH)
	var id := world.enemies.spawn(&"orb", Vector2(900, 0))
	same(world.enemies.get_state(id).max_hp, 50.0, "its HP")
	FileAccess.open(PATH, FileAccess.WRITE).store_string("[types.orb]\nhp = 70")
	await frames(2)
	same(world.enemies.get_state(id).max_hp, 70.0, "its HP after the save")
	world.roster_file.text = "# edited in the inspector"
	ResourceSaver.save(world.roster_file)
	same(FileAccess.get_file_as_string(PATH), world.roster_file.text, "the file")


func test_parameters_are_listed_set_and_exported() -> void:
	var world := new_world()
	check(world.roster.set_parameter("charger.windup", 2.0), "it is set")
	var list := world.roster.list_parameters("brute")
	var index := list.name.find("windup")
	same([list.value[index], list.unit[index], list.minimum[index]], [2.0, "s", 0.05], "an heir's")
	var other := new_world()
	other.roster.load_text(world.roster.export_text())
	same(other.roster.get_parameter("charger.windup"), 2.0, "what was exported")
	check(not world.roster.behavior_can(&"racer", EnemyTypeInfo.Capabilities.HUNTS), "racers")


func test_a_script_steers_and_the_library_attacks() -> void:
	var sidler := Sidler.new()
	sidler.behavior_name = "sidler"
	var type := EnemyType.new()
	type.behavior = "sidler"
	type.attacks = ["fan"]
	type.set("parameters/speed", 20)
	var world := new_world()
	world.behaviors = [sidler]
	world.restart()
	world.types = [type]
	var shots := record(world.shot_fired, 2)
	var id := world.enemies.spawn(type.type_name, Vector2(100, 0))
	run(world, 0.5)
	near(world.enemies.get_state(id).position.distance_to(Vector2(100, 10)), 0.0, 0.5, "its miss")
	run(world, 4.0)
	same(shots.size(), 5, "bullets")
