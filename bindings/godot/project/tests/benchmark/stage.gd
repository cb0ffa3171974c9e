extends RefCounted
## One of the library's standard scenes, twice over: in a world of the C API and in the addon.
## It also keeps times, which are the thread's CPU time in microseconds.

const DELTA := 1.0 / 60.0
## Contenders take turns of this many frames, as in the library's own benchmarks.
const TURN := 10

## By name, since only the benchmark's build has this class.
var bare: RefCounted = ClassDB.instantiate(&"EnemyBareWorld")
var world := EnemyWorld2D.new()
var ship := CharacterBody2D.new()
## The frames that it has played before it is timed.
var lead_in := 0

var _count := 0
## Enemies replaced per tick.
var _churn := 0.0
var _times := {}


func _init(mixed: bool, packed: bool, count: int) -> void:
	_count = count
	_churn = 0.01 * DELTA * count if mixed else 0.0
	bare.play(bare.start(mixed, packed, count))
	world.manual = true
	world.draw_automatically = false
	world.ships = [ship]
	world.add_child(ship)
	(Engine.get_main_loop() as SceneTree).root.add_child(world)
	world.load_bytes(bare.save())
	lead_in = world.get_tick()


static func row(cells: Array) -> void:
	print("| %s |" % " | ".join(cells))


static func heading(cells: Array) -> void:
	row(cells)
	print("|" + "---|".repeat(cells.size()))


## With about three digits.
static func figure(value: float) -> String:
	var text := ("%.0f" if value >= 20.0 else "%.1f") % value
	return text.insert(text.length() - 3, ",") if value >= 999.5 else text


func add_view() -> EnemyView2D:
	var view := EnemyView2D.new()
	world.add_child(view)
	return view


## Shows this many of the world's pixels in one of the window's, round the ship.
func zoom_out(factor: float) -> void:
	var window := world.get_viewport()
	var middle := window.get_visible_rect().get_center()
	var zoom := Transform2D(0.0, Vector2.ONE / factor, 0.0, middle)
	window.canvas_transform = zoom.translated_local(-ship.position)


func anywhere() -> Vector2:
	return Vector2.from_angle(randf() * TAU) * sqrt(randf()) * bare.ground()


func move_ship() -> void:
	var motion: PackedVector2Array = bare.ship(world.get_tick())
	ship.position = motion[0]
	ship.velocity = motion[1]


## Plays and times a turn of the C API's world. The addon's must then play as many frames.
func play_bare() -> void:
	for tick in range(world.get_tick(), world.get_tick() + TURN):
		for pick in _picks(tick):
			bare.replace(pick, _place(pick))
		note("bare", bare.timed_update())


## Moves the ship, and replaces the enemies that are due.
func begin_frame() -> void:
	move_ship()
	for pick in _picks(world.get_tick()):
		var victim := world.enemies.get_state(world.enemies.get_ids()[pick])
		world.combat.damage(victim.id, 1e6)
		world.enemies.spawn(world.roster.name_of(victim.type_id), _place(pick))


func time(key: String, work: Callable) -> float:
	var taken: float = bare.time(work)
	note(key, taken)
	return taken


func note(key: String, value: float) -> void:
	_times[key] = _times.get(key, []) + [value]


func median(key: String) -> float:
	_times[key].sort()
	return _times[key][_times[key].size() >> 1]


## The frame's indexes of those to replace before a tick: in a mixed scene, 1% a second.
func _picks(tick: int) -> Array[int]:
	var picks: Array[int] = []
	for number in range(int(maxi(tick - 1, 0) * _churn), int(tick * _churn)):
		picks.append(number * 7919 % (_count >> 1))
	return picks


func _place(pick: int) -> Vector2:
	return Vector2.from_angle(pick * 2.4) * sqrt(2.0 * pick / _count) * bare.ground()
