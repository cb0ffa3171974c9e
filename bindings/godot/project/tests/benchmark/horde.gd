extends RefCounted
## Times 10,000 enemies through the C API, through the addon, and in GDScript. They take turns,
## so that they share the machine's ups and downs.

const Stage := preload("stage.gd")
const ScriptHorde := preload("script_horde.gd")
const COUNT := 10000
const TURNS := 12
## How far each view is zoomed out. Each turn has one of them.
const VIEWS := {"unsorted": 50.0, "sorted": 50.0, "window": 1.0}

var _drawing: Array[Array] = []
var _racing: Array[Array] = []


func print_tables() -> void:
	for mixed: bool in [false, true]:
		for packed: bool in [false, true]:
			_race(mixed, packed)
	var views := ["Fill, unsorted", "Fill, Y-sorted", "Fill, Y-sorted in a window"]
	Stage.heading(["Scene", "`ai_update`", "Addon's update"] + views + ["Upload"])
	_drawing.map(Stage.row)
	print("")
	var peer := ["Scene", "GDScript's update", "Its fill", "Update against update"]
	peer += ["Both with their fills", "Its update against our update and fill"]
	Stage.heading(peer + ["The same, on our crowd", "Its overlap", "Ours"])
	_racing.map(Stage.row)


func _race(mixed: bool, packed: bool) -> void:
	var title := "%s, %s" % ["Mixed" if mixed else "Walkers", "packed" if packed else "sparse"]
	var stage := Stage.new(mixed, packed, COUNT)
	var peer := null if mixed else ScriptHorde.new(stage.bare.walkers())
	for frame in 0 if mixed else stage.lead_in:
		peer.update(Stage.DELTA, stage.bare.ship(frame)[0])
	var views := {}
	for key: String in VIEWS:
		views[key] = stage.add_view()
		views[key].sort_by_y = key != "unsorted"
	for turn in TURNS:
		var key: String = VIEWS.keys()[turn % VIEWS.size()]
		var first := stage.world.get_tick()
		stage.play_bare()
		for frame in Stage.TURN:
			stage.begin_frame()
			stage.zoom_out(VIEWS[key])
			stage.time("update", stage.world.update.bind(Stage.DELTA))
			stage.time(key, views[key].fill)
		# The engine's work is timed apart, and not left to empty the caches between frames.
		for again in Stage.TURN:
			stage.time("upload " + key, views[key].upload)
		for tick in range(first, first if mixed else first + Stage.TURN):
			stage.time("peer", peer.update.bind(Stage.DELTA, stage.bare.ship(tick)[0]))
			stage.time("peer's fill", peer.fill)
		if peer != null:
			_time_on_our_crowd(stage)
	if stage.bare.state_hash() != stage.world.state_hash():
		push_error("the addon and the C API did not run the same fight")
	if views.sorted.get_mesh(0).multimesh.visible_instance_count < 0.99 * COUNT:
		push_error("the wide view does not show the whole horde")
	_add_drawing(title, stage)
	if peer != null:
		_add_racing(title, stage, peer)
	stage.world.free()


## The peer's own crowd collapses when it is packed, which gives it more pairs to look at.
func _time_on_our_crowd(stage: Stage) -> void:
	var guest := ScriptHorde.new(stage.bare.walkers())
	guest.positions = stage.world.enemies.get_positions()
	stage.time("guest", guest.update.bind(Stage.DELTA, stage.ship.position))


func _add_drawing(title: String, stage: Stage) -> void:
	var cells := [title, Stage.figure(stage.median("bare")), Stage.figure(stage.median("update"))]
	for key: String in VIEWS:
		var ratio := (stage.median("update") + stage.median(key)) / stage.median("bare")
		cells.append("%s (%.2fx)" % [Stage.figure(stage.median(key)), ratio])
	_drawing.append(cells + [Stage.figure(stage.median("upload sorted"))])


func _add_racing(title: String, stage: Stage, peer: ScriptHorde) -> void:
	var theirs := stage.median("peer")
	var fill := stage.median("peer's fill")
	var ours := stage.median("update")
	var whole := ours + stage.median("sorted")
	var states := stage.world.enemies.get_states()
	var cells := [title, Stage.figure(theirs), Stage.figure(fill)]
	var on_ours := stage.median("guest")
	for ratio: float in [theirs / ours, (theirs + fill) / whole, theirs / whole, on_ours / whole]:
		cells.append("%.0fx" % ratio)
	cells.append("%.1f%%" % (100.0 * stage.bare.overlap(peer.positions, peer.radii)))
	cells.append("%.1f%%" % (100.0 * stage.bare.overlap(states.position, states.radius)))
	_racing.append(cells)
