extends SceneTree
## Times 10,000 enemies that hunt a circling ship: through the C API, through the addon, and in
## GDScript. All take turns on each frame, so that they share the machine's ups and downs.

const ScriptHorde := preload("script_horde.gd")
const CASTS := {
	"Chasers": "chaser",
	"Eight archetypes": "chaser orb charger shooter sniper mortar gunner field",
}
const COUNT := 10000
const DELTA := 1.0 / 60.0
const WARM_UP := 300
const FRAMES := 300
## GDScript is timed on one frame in this many.
const SCRIPT_EVERY := 10

var _times := {}
var _clock: RefCounted


func _initialize() -> void:
	await process_frame
	# By name, since only the benchmark's build has this class.
	_clock = ClassDB.instantiate(&"EnemyBareWorld")
	RenderingServer.render_loop_enabled = false
	for cast: String in CASTS:
		_race(cast + ", unsorted", CASTS[cast], false, false)
		_race(cast + ", Y-sorted", CASTS[cast], false, true)
		_race(cast + ", Y-sorted and culled", CASTS[cast], true, true)
	print("FINISHED")
	quit()


func _race(title: String, types: String, cull: bool, sort: bool) -> void:
	var ship := CharacterBody2D.new()
	var world := EnemyWorld2D.new()
	var view := EnemyView2D.new()
	view.cull = cull
	view.sort_by_y = sort
	world.ships = [ship]
	world.add_child(view)
	world.add_child(ship)
	root.add_child(world)
	var names := types.split(" ")
	for type in names:
		world.enemies.spawn_ring(type, roundi(float(COUNT) / names.size()), Vector2.ZERO, 100, 1200)
	var bare: RefCounted = ClassDB.instantiate(&"EnemyBareWorld")
	bare.load(world.save_bytes())
	for frame in WARM_UP + FRAMES:
		if frame == WARM_UP:
			_times.clear()
		ship.position = Vector2.from_angle(frame * DELTA * 0.5) * 200.0
		ship.velocity = ship.position.rotated(PI / 2.0) * 0.5
		root.canvas_transform.origin = root.get_visible_rect().get_center() - ship.position
		_note("bare", bare.timed_update(DELTA, ship.position, ship.velocity, world.ship_radius))
		_time("update", world.update.bind(DELTA))
		_time("fill", view.fill)
		_time("upload", view.upload)
		if frame >= WARM_UP and frame % SCRIPT_EVERY == 0:
			var horde := ScriptHorde.new(world.enemies.get_positions())
			_time("script", horde.update.bind(DELTA, ship.position))
	if bare.state_hash() != world.state_hash():
		push_error("the addon and the C API did not run the same fight")
	var total := _median("update") + _median("fill")
	print("%s (%d drawn)" % [title, view.get_mesh(0).multimesh.visible_instance_count])
	print("  ai_update %.0f us; GDScript horde %.0f us" % [_median("bare"), _median("script")])
	print("  addon: update %.0f + fill %.0f us" % [_median("update"), _median("fill")])
	print("  %.2fx ai_update; %.0fx faster" % [total / _median("bare"), _median("script") / total])
	print("  upload %.0f us" % _median("upload"))
	world.free()


func _time(key: String, work: Callable) -> void:
	var start: float = _clock.thread_time()
	work.call()
	_note(key, _clock.thread_time() - start)


func _note(key: String, microseconds: float) -> void:
	_times[key] = _times.get(key, []) + [microseconds]


func _median(key: String) -> float:
	_times[key].sort()
	return _times[key][_times[key].size() >> 1]
