extends "../case.gd"
## Time, signals, saving and errors.


func test_the_hash_is_that_of_the_c_harness() -> void:
	const TYPES := ["chaser", "orb", "charger", "shooter", "sniper", "mortar", "gunner", "field"]
	var world := new_world()
	world.ships = []
	world.random_seed = 7
	world.restart()
	for index in 120:
		var at := Vector2(100 + index % 12 * 30, -135 + floori(index / 12.0) * 30)
		world.enemies.spawn(TYPES[index % 8], at)
	for tick in 600:
		world.set_ships([Vector2(0, tick - 300)], [Vector2(0, 60)], [12.0])
		world.step()
		if tick % 60 == 30:
			world.combat.damage(world.enemies.get_ids()[0], 10000.0)
	same(world.state_hash(), OS.get_environment("ENEMY_AI_GOLDEN_HASH"), "the hash")


func test_every_script_compiles() -> void:
	var folders: Array[String] = ["res://addons", "res://demo", "res://tests"]
	for folder in folders:
		for child in DirAccess.get_directories_at(folder):
			folders.append(folder.path_join(child))
		for file in DirAccess.get_files_at(folder):
			if file.get_extension() == "gd":
				check(load(folder.path_join(file)).can_instantiate(), file)


func test_an_untyped_declaration_is_an_error_even_in_the_addon() -> void:
	var script := GDScript.new()
	script.resource_path = "res://addons/enemy_ai/untyped.gd"
	script.source_code = "var untyped = 1\n"
	expect_error("has no static type")
	check(script.reload() != OK, "it is refused")


func test_a_lunge_is_warned_of_and_hits() -> void:
	var world := new_world()
	var warnings := record(world.attack_warned, 4)
	var starts := record(world.attack_started, 3)
	var hits := record(world.ship_hit, 2)
	var id := world.enemies.spawn(&"charger", Vector2(200, 0))
	run(world, 1.0)
	var forecasts := world.get_forecasts()
	same(forecasts.kind, PackedInt64Array([EnemyForecasts.Kind.CHARGER_BAR]), "the kinds")
	same(warnings[0].slice(0, 2), [id, &"charger"], "the warning")
	near(warnings[0][3], 3.2, 0.001, "its length")
	same(starts.size(), 0, "attacks in the warning")
	run(world, 3.0)
	same([starts.size(), hits.size()], [1, 1], "attacks and hits")
	var hit: EnemyHit = hits[0][1]
	same(hits[0][0], world.ships[0], "the ship")
	same([hit.damage, hit.kind, hit.type], [50.0, EnemyHit.Kind.LUNGE, &"charger"], "the hit")
	same([hit.source, hit.forecast], [id, forecasts.id[0]], "what it names")
	near(hit.knockback.x, -220.0, 1.0, "the knockback")


func test_each_event_has_its_signal_even_if_no_other_is_heard() -> void:
	var heard := {}
	var ids := PackedInt64Array()
	for signal_names: Array in EnemyWorld2D.Announcer.SIGNALS.values():
		for signal_name: StringName in signal_names:
			var world := new_world()
			heard[signal_name] = record(Signal(world, signal_name), 5)
			ids = _cause_every_event(world)
			check(not heard[signal_name].is_empty(), signal_name)
	same(heard.size(), 11, "signals")
	var death: Array = heard[&"enemy_died"][0]
	same([death[0], death[1], death[3], death[4]], [ids[0], &"orb", 15.0, -5], "the death")
	same(heard[&"blasted"][0][3], 32.0, "the blast's radius")


func test_every_attack_starts_once_after_its_warning() -> void:
	for type: StringName in [
		&"charger", &"shooter", &"sniper", &"mortar", &"bombardier", &"gunner"
	]:
		var world := new_world()
		var starts := record(world.attack_started, 3)
		var warnings := record(world.attack_warned, 4)
		world.enemies.spawn(type, Vector2(100, 0))
		while warnings.size() < 3 and world.get_tick() < 6000:
			world.step()
		same([warnings.size(), starts.size()], [3, 2], "warnings and starts of a " + type)


func test_it_follows_time_scale_pause_and_manual() -> void:
	var world := new_world()
	await frames(5)
	same(world.get_tick(), 0, "a manual world's tick")
	world.manual = false
	near(await _ticks_in(world, 60), 60, 1, "ticks at full speed")
	Engine.time_scale = 0.5
	near(await _ticks_in(world, 60), 30, 1, "ticks at half speed")
	Engine.time_scale = 1.0
	get_tree().paused = true
	same(await _ticks_in(world, 30), 0, "ticks in a pause")
	get_tree().paused = false


func test_the_hit_freeze_lasts_its_time_and_restores_the_scale() -> void:
	var world := await _frozen_world()
	var frozen := 0
	while Engine.time_scale == 0.0 and frozen < 100:
		frozen += 1
		await frames(1)
	near(frozen * STEP, 0.12, 2.0 * STEP, "the freeze")
	same(Engine.time_scale, 2.0, "the scale after it")
	world.free()
	(await _frozen_world()).free()
	same(Engine.time_scale, 2.0, "the scale after a frozen world has gone")
	Engine.time_scale = 1.0


func test_a_loaded_or_copied_world_goes_on_alike() -> void:
	var world := new_world()
	world.speed_scale = 1.5
	world.roster.load_text('[types.rhino]\nextends = "charger"')
	world.enemies.spawn_ring(&"rhino", 30, Vector2.ZERO, 100, 300)
	run(world, 1.0)
	var loaded := new_world()
	var copy := new_world()
	check(loaded.load_bytes(world.save_bytes()) and copy.copy_from(world), "they succeed")
	check(world.copy_from(world), "a copy of itself")
	same([loaded.speed_scale, loaded.enemies.get_count()], [1.5, 30], "the knob and the count")
	same(loaded.roster.name_of(loaded.enemies.get_states().type_id[0]), &"rhino", "the type")
	for each: EnemyWorld2D in [world, loaded, copy]:
		run(each, 4.0)
	same(
		[loaded.state_hash(), copy.state_hash()], [world.state_hash(), world.state_hash()], "hashes"
	)


func test_bad_input_is_logged_with_its_cause_and_changes_nothing() -> void:
	var world := new_world()
	var id := world.enemies.spawn(&"orb", Vector2(100, 0))
	var before := world.state_hash()
	var bytes := world.save_bytes()
	var options := EnemySpawn.new()
	options.tags = -1
	var calls := {
		'did you mean "charger"?': world.enemies.spawn.bind(&"chargr", Vector2.ZERO),
		"position": world.enemies.spawn.bind(&"orb", Vector2(NAN, 0)),
		"tags cannot be -1": world.enemies.spawn.bind(&"orb", Vector2.ZERO, options),
		"count is -3": world.enemies.spawn_ring.bind(&"orb", -3, Vector2.ZERO, 1, 2),
		"max_enemies": world.enemies.spawn_ring.bind(&"orb", 4000000000, Vector2.ZERO, 1, 2),
		"amount": world.combat.damage.bind(id, INF),
		"amounts has 2 elements": world.combat.damage_many.bind([id], [1, 2]),
		"radius": world.combat.query_ids.bind(EnemyShape.circle(Vector2.ZERO, -1)),
		"shape is null": world.combat.damage_area.bind(null, EnemyWeapon.new()),
		"shots is null": world.combat.sweep_projectiles.bind(null),
		"positions": world.enemies.teleport.bind([id], []),
		"solid has 0 bytes":
		world.level.add_tiles.bind(Vector2.ZERO, Vector2.ONE, Vector2i.ONE, []),
		"cell_size": world.level.enable_navigation.bind(Rect2(0, 0, 9, 9), 0),
		"line 2: types.orb.sped": world.roster.load_text.bind("[types.orb]\nsped = 1"),
		"load_bytes": world.load_bytes.bind(bytes.slice(0, 100)),
		"dt": world.update.bind(-1),
		"speed_scale": world.set.bind("speed_scale", -1),
	}
	for cause: String in calls:
		expect_error(cause)
		calls[cause].call()
		same(world.state_hash(), before, "the hash after " + cause)
	check(world.get_last_error().contains("speed_scale"), "the last error is kept")
	same(world.speed_scale, 1.0, "a refused knob")


func test_the_usual_mistakes_get_warnings() -> void:
	var world := new_world()
	same(world._get_configuration_warnings(), PackedStringArray(), "a sound world's warnings")
	var type := EnemyType.new()
	type.base = "orbb"
	var plain := Node.new()
	add_child(plain)
	world = _freed_at_the_end(EnemyWorld2D.new())
	check(world._get_configuration_warnings()[0].contains("Ships"), "no ships")
	world.ships = [plain]
	world.terrain = [plain]
	world.lanes = [null]
	world.types = [type]
	var warnings := "\n".join(world._get_configuration_warnings())
	for part: String in ["Ship 0", "Terrain", "Lanes", 'did you mean "orb"']:
		check(warnings.contains(part), part)


func _cause_every_event(world: EnemyWorld2D) -> PackedInt64Array:
	world.early_game_duration = 0.0
	var leading := EnemySpawn.new()
	leading.flags = EnemySpawn.Flags.PACK_LEADER
	var ids := PackedInt64Array([world.enemies.spawn(&"orb", Vector2(90, 0), leading)])
	ids.append(world.enemies.spawn(&"shooter", Vector2(0, 130)))
	ids.append(world.enemies.spawn(&"gunner", Vector2(-70, 0)))
	run(world, 8.0)
	var weapon := EnemyWeapon.new()
	weapon.credit = -5
	world.combat.stun([ids[1]], 1.0)
	world.combat.damage_many([ids[0]], [100.0], [], weapon)
	world.enemies.despawn([ids[2]])
	world.update(0.0)
	return ids


func _freed_at_the_end(node: Node) -> Node:
	tree_exiting.connect(node.free)
	return node


func _ticks_in(world: EnemyWorld2D, count: int) -> int:
	await frames(1)
	var start := world.get_tick()
	await frames(count)
	return world.get_tick() - start


func _frozen_world() -> EnemyWorld2D:
	Engine.time_scale = 2.0
	var world := new_world()
	world.manual = false
	world.apply_hit_freeze = true
	world.enemies.spawn(&"charger", Vector2(200, 0))
	while Engine.time_scale != 0.0 and world.get_tick() < 600:
		await frames(1)
	same(Engine.time_scale, 0.0, "the scale after a lunge")
	return world


func test_a_bug_of_the_library_stops_the_world_until_it_is_loaded() -> void:
	var world := new_world()
	world.enemies.spawn(&"orb", Vector2(300, 0))
	var bytes := world.save_bytes()
	expect_error("panic")
	expect_error("rehearse_bug: the library hit a bug")
	check(not world.core.rehearse_bug(), "the call fails")
	expect_error("spawn: the library hit a bug")
	same(world.enemies.spawn(&"orb", Vector2.ZERO), 0, "a later spawn")
	expect_error("copy_from: the source has hit a bug")
	check(not new_world().copy_from(world), "it is not copied")
	expect_error("load_bytes")
	expect_error("state_hash: the library hit a bug")
	check(not world.load_bytes([1, 2, 3]) and world.state_hash() == "", "bad bytes mend nothing")
	check(world.load_bytes(bytes) and world.step(), "a load mends it")
	same(world.enemies.get_count(), 1, "its enemies")
