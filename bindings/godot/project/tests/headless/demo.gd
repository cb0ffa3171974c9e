extends "../case.gd"
## The demo's scenes, played with scripted input.

const Bot := preload("../bot.gd")
const Waves := preload("res://demo/game/waves.gd")


func test_the_keys_move_and_dash() -> void:
	var game := _open("game")
	await press(KEY_D)
	check(game.player.position.x > 0.0, "D moves right")
	await press(KEY_SPACE)
	check(game.player.is_dashing(), "space dashes")


func test_a_bot_meets_every_kind_and_beats_the_boss() -> void:
	var game := _open("game")
	var bot := Bot.new()
	bot.game = game
	game.add_child(bot)
	var world: EnemyWorld2D = game.world
	var deaths := record(world.enemy_died, 3)
	var warnings := record(world.attack_warned, 2)
	while not game.won and game.get_node("Waves").time < 300.0:
		# The test is of the game, and not of the bot's skill.
		game.player.hp = DemoPlayer.MAX_HP
		await frames(1)
	check(game.won, "the boss has fallen")
	await frames(2)
	var behaviors := {}
	for wave in Waves.WAVES:
		var info := world.roster.get_type(wave.type)
		var is_its := func(each: Array) -> bool: return each[1] == wave.type
		behaviors[info.behavior] = true
		check(deaths.any(is_its), "a %s has died" % wave.type)
		check(info.attacks.is_empty() or warnings.any(is_its), "a %s has attacked" % wave.type)
		check(DemoSounds.RECIPES.has(info.death_cue), "a sound for %s" % info.death_cue)
	same(behaviors.size(), world.roster.get_behavior_names().size(), "behaviors met")
	var arena := Rect2(-800, -560, 1600, 1120)
	var escaped := deaths.filter(func(each: Array) -> bool: return not arena.has_point(each[2]))
	same(escaped, [], "those that died outside the walls")


func test_turrets_attack_a_player_who_stands_still() -> void:
	var game := _open_at_wave(&"turret")
	var warnings := record(game.world.attack_warned, 2)
	await frames(360)
	check(warnings.any(func(each: Array) -> bool: return each[1] == &"turret"), "one has warned")


func test_sounds_and_sparks_do_not_change_the_fight() -> void:
	var hashes := []
	for draws: int in [0, 1]:
		seed(1)
		var game := _open_at_wave(&"lancer")
		game.world.apply_hit_freeze = false
		for frame in 300:
			for draw in draws:
				randf()
			await frames(1)
		hashes.append(game.world.state_hash())
		game.free()
	same(hashes[0], hashes[1], "the hash")


func test_a_charger_dies_with_a_thud_and_a_crackle() -> void:
	var data := DemoSounds.synthesise(&"enemy_kill_charger").data
	var samples := PackedFloat32Array()
	for offset in range(0, data.size(), 2):
		samples.append(data.decode_s16(offset) / 32768.0)
	var bass := 0.0
	var loudest_bass := 0.0
	var clicks := 0
	for index in range(1, samples.size()):
		bass = lerpf(bass, samples[index], TAU * 150.0 / DemoSounds.RATE)
		loudest_bass = maxf(loudest_bass, bass)
		clicks += int(
			index > 0.2 * DemoSounds.RATE and absf(samples[index] - samples[index - 1]) > 0.2
		)
	check(loudest_bass > 0.4, "it is loud below 150 Hz")
	check(clicks > 10 and clicks < 500, "it has sparse clicks after the thud: %d" % clicks)


func test_no_sound_clips_or_ends_in_a_click() -> void:
	for cue: StringName in DemoSounds.RECIPES:
		var data := DemoSounds.synthesise(cue).data
		var peak := 0
		for offset in range(0, data.size(), 2):
			peak = maxi(peak, absi(data.decode_s16(offset)))
		check(peak > 2000 and peak < 30000, "%s peaks at %d" % [cue, peak])
		check(absi(data.decode_s16(0)) + absi(data.decode_s16(data.size() - 2)) < 100, cue)


func test_the_gallery_shows_each_kind_and_its_sliders_tune_it() -> void:
	var gallery := _open("gallery")
	var world: EnemyWorld2D = gallery.get_node("World")
	var shown := {}
	for wave in Waves.WAVES:
		await press(KEY_TAB)
		var states := world.enemies.get_states()
		same(states.size(), 1, "enemies on show")
		shown[states.type_id[0]] = true
		var sliders := gallery.find_children("*", "HSlider", true, false)
		var limits := world.roster.list_parameters(wave.type)
		sliders[2].value = sliders[2].min_value
		var radius := world.enemies.get_state(states.id[0]).radius
		near(radius, limits.minimum[2], 0.001, "the radius from its slider")
		for slider: HSlider in sliders:
			slider.value = slider.max_value
		radius = world.enemies.get_state(states.id[0]).radius
		near(radius, limits.maximum[2], 0.001, "the radius at the slider's end")
	same(shown.size(), Waves.WAVES.size(), "kinds shown")


func test_the_stress_slider_sets_the_count() -> void:
	var stress := _open("stress")
	stress.slider.value = 2500
	await frames(3)
	same(stress.get_node("World").enemies.get_count(), 2500, "the count")


func test_the_3d_horde_hunts_on_the_xz_plane() -> void:
	var scene := _open("three_d")
	scene.get_node("Player").position.z = 20.0
	var hits := record(scene.get_node("World").ship_hit, 2)
	await frames(300)
	same(hits[0][1].position, Vector2(0, 20), "where the player is hit")


func _open_at_wave(type: StringName) -> Node:
	var game := _open("game")
	var waves := game.get_node("Waves")
	waves.wave = Waves.WAVES.map(func(wave: Dictionary) -> StringName: return wave.type).find(type)
	waves.time = waves.wave * Waves.WAVE_TIME
	return game


func _open(title: String) -> Node:
	var scene: Node = load("res://demo/{0}/{0}.tscn".format([title])).instantiate()
	add_child(scene)
	return scene
