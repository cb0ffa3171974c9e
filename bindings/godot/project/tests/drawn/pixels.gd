extends "../case.gd"
## What the shaders put on a real screen.

const CENTRE := Vector2(256, 256)

var world: EnemyWorld2D
var view := EnemyView2D.new()
var screen := SubViewport.new()


func _ready() -> void:
	screen.size = CENTRE * 2.0
	screen.transparent_bg = true
	screen.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	add_child(screen)
	screen.canvas_transform = Transform2D(0.0, CENTRE)
	world = new_world()
	world.early_game_duration = 0.0
	world.reparent(screen)
	world.add_child(view)


func test_every_forecast_covers_just_its_area() -> void:
	view.layers = EnemyView2D.Layers.FORECASTS
	var kinds := {}
	for attack: String in "shell burst lunge zone snipe cone shockwave beam".split(" "):
		await _wind_up(attack, 0.5)
		var forecasts := world.get_forecasts()
		kinds[forecasts.kind[0]] = true
		var image := await _picture()
		var wrong := 0
		for y in range(-250, 250, 3):
			for x in range(-250, 250, 3):
				var outside := _outside(forecasts, Vector2(x + 0.5, y + 0.5))
				var is_drawn := _pixel(image, Vector2(x, y)).a > 0.0
				wrong += int(absf(outside) > 1.5 and is_drawn != (outside < 0.0))
		same(wrong, 0, "wrong pixels of a %s" % attack)
	same(kinds.size(), EnemyForecasts.Kind.size(), "kinds")


func test_an_outline_is_broken_until_it_locks_and_the_fill_grows() -> void:
	view.layers = EnemyView2D.Layers.FORECASTS
	for progress: float in [0.15, 0.8]:
		await _wind_up("beam", progress)
		var forecasts := world.get_forecasts()
		var along := forecasts.start[0].direction_to(forecasts.end[0])
		var image := await _picture()
		var solid := 0
		var fill := 0.0
		for step in range(120, 220):
			var at := forecasts.start[0] + along * step
			var edge := 0.0
			for inset in 3:
				edge = maxf(edge, _pixel(image, at + along.orthogonal() * (10 - inset)).a)
			solid += int(edge > 0.6)
			fill += _pixel(image, at).a / 100.0
		near(
			solid, 50 if progress < 0.5 else 100, 15 if progress < 0.5 else 0, "the outline's share"
		)
		same(fill > 0.15, progress > 0.5, "whether it is filled, at %s" % fill)


func test_sprites_animate_mirror_and_sort_across_types() -> void:
	var orb := _look(&"orb", [Color.RED, Color.GREEN])
	var chaser := _look(&"chaser", [Color.BLUE, Color.BLUE, Color.YELLOW, Color.YELLOW])
	orb.frames = 2
	orb.scale = 10.0
	view.looks = [orb, chaser]
	world.speed_scale = 0.0
	world.enemies.spawn(&"orb", Vector2(-200, 0))
	var left := EnemySpawn.new()
	left.facing = Vector2.LEFT
	world.enemies.spawn(&"chaser", Vector2(200, 0), left)
	var walker := world.enemies.spawn(&"chaser", Vector2(-200, 14))
	var seen := {}
	for frame in 4:
		run(world, 0.07)
		seen[_pixel(await _picture(), Vector2(-200, -20))] = true
	same([seen.has(Color.RED), seen.has(Color.GREEN), seen.size()], [true, true, 2], "its frames")
	var image := await _picture()
	same(_pixel(image, Vector2(-212, 14)), Color.BLUE, "the back of one that faces right, in front")
	same(_pixel(image, Vector2(212, 0)), Color.BLUE, "the back of one that faces left")
	world.enemies.teleport([walker], [Vector2(-200, -14)])
	run(world, 0.1)
	check(seen.has(_pixel(await _picture(), Vector2(-212, -14))), "it has gone behind")


func test_bullets_plain_enemies_and_debug_lines_show() -> void:
	await _wind_up("fan", 0.9)
	run(world, 0.7)
	var bare := await _picture()
	same(_pixel(bare, world.get_bullets().position[0]).a, 1.0, "a bullet's opacity")
	same(_pixel(bare, world.enemies.get_positions()[0]).a, 1.0, "an enemy's")
	world.level.add_box(Vector2(100, 200), Vector2(41, 41))
	world.add_child(EnemyDebug2D.new())
	same(_pixel(await _picture(), Vector2(120, 200)), Color.CYAN, "terrain's outline")


func test_every_scene_draws() -> void:
	for path: String in DemoMenu.SCENES.values():
		var scene: Node = load(path).instantiate()
		add_child(scene)
		await frames(3)
		await RenderingServer.frame_post_draw
		var image := get_viewport().get_texture().get_image()
		check(image.get_pixelv(image.get_size() / 2).get_luminance() > 0.1, path)
		scene.free()


func _wind_up(attack: String, progress: float) -> void:
	world.restart()
	world.roster.load_text('[types.turret]\nattacks = ["%s"]' % attack)
	world.enemies.spawn(&"turret", Vector2(-80, -45))
	while world.get_tick() < 900:
		world.step()
		var forecasts := world.get_forecasts()
		if forecasts.size() > 0 and forecasts.progress[0] >= progress:
			break
	await frames(1)


func _picture() -> Image:
	await frames(1)
	await RenderingServer.frame_post_draw
	return screen.get_texture().get_image()


func _pixel(image: Image, at: Vector2) -> Color:
	return image.get_pixelv(at + CENTRE)


## A look whose sheet is a row of colored squares.
func _look(type: StringName, colors: Array[Color]) -> EnemyLook:
	var image := Image.create(16 * colors.size(), 16, false, Image.FORMAT_RGBA8)
	for index in colors.size():
		image.fill_rect(Rect2i(16 * index, 0, 16, 16), colors[index])
	var look := EnemyLook.new()
	look.type = type
	look.sheet = ImageTexture.create_from_image(image)
	look.scale = 3.0
	return look


## About how far a point is outside the first forecast, by the definition of its shape.
func _outside(forecasts: EnemyForecasts, point: Vector2) -> float:
	var axis := forecasts.end[0] - forecasts.start[0]
	var local := (point - forecasts.start[0]).rotated(-axis.angle())
	var beyond := local.length() - forecasts.radius[0]
	match forecasts.kind[0]:
		EnemyForecasts.Kind.CONE:
			return maxf(beyond, (absf(local.angle()) - forecasts.half_angle[0]) * local.length())
		EnemyForecasts.Kind.RING:
			return maxf(beyond, forecasts.inner_radius[0] - local.length())
	var half := Vector2(axis.length() / 2.0, forecasts.half_width[0])
	var excess := (local - Vector2(half.x, 0.0)).abs() - half
	var inside := minf(maxf(excess.x, excess.y), 0.0)
	return excess.clamp(Vector2.ZERO, Vector2.INF).length() + inside - forecasts.radius[0]
