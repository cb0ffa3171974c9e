extends "../case.gd"
## Types as resources and files.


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


func test_a_resource_with_a_built_in_name_changes_that_type() -> void:
	for type_name: String in ["charger", "chaser"]:
		var type := EnemyType.new()
		type.type_name = type_name
		type.set("parameters/hp", 500.0)
		var world := new_world()
		world.types = [type]
		same(world.roster.get_type(type_name).behavior, type_name, "its behavior")
		same(world.roster.get_parameter(type_name + ".hp"), 500.0, "its HP")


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


func test_the_inspector_offers_just_what_the_library_allows() -> void:
	var world := new_world()
	for base: String in ["charger", "mortar", "field", "shooter"]:
		var type := EnemyType.new()
		type.base = base
		var list := world.roster.list_parameters(base)
		for property in type.get_property_list():
			var index := list.name.find(property.name.trim_prefix(EnemyType.PREFIX))
			if property.name.begins_with(EnemyType.PREFIX) and property.type == TYPE_FLOAT:
				var limits: PackedFloat64Array = property.hint_string.split_floats(",")
				near(limits[0], list.minimum[index] + 0.0005, 0.00051, "the least " + property.name)
				same(limits[1], list.maximum[index], "the most " + property.name)
	for property in world.get_property_list():
		if property.hint == PROPERTY_HINT_RANGE and property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			for limit: float in property.hint_string.split_floats(",").slice(0, 2):
				world.set(property.name, limit)
				world.restart()
				same(world.get_last_error(), "", "the error at %s %s" % [property.name, limit])


func test_behaviors_are_found_by_name() -> void:
	var roster := new_world().roster
	same(roster.get_behavior(&"chaser").name, &"chaser", "its name")
	var hunts := EnemyTypeInfo.Capabilities.HUNTS
	same(roster.get_behavior(&"racer").capabilities & hunts, 0, "whether racers hunt")
	same(roster.get_behavior(&"nonsense", true).name, &"shooter", "the fallback")
	expect_error("get_behavior")
	same(roster.get_behavior(&"nonsense"), null, "no fallback")
