extends RefCounted
## Times a real game's frame against the bare update of the same scene, which has no weapons.

const Stage := preload("stage.gd")
const Arsenal := preload("arsenal.gd")
const COUNT := 3000
const FRAMES := 120
const PARTS: Array[String] = ["Update", "Shots", "Auras", "Sprites", "Events"]


func print_tables() -> void:
	Stage.heading(["Game frame", "`ai_update`"] + PARTS + ["All", "Over `ai_update`"])
	for packed: bool in [false, true]:
		for in_one_call: bool in [true, false]:
			_play(packed, in_one_call)


func _play(packed: bool, in_one_call: bool) -> void:
	var stage := Stage.new(true, packed, COUNT)
	var arsenal := Arsenal.new(stage)
	var sprites := EnemyInstances.new()
	sprites.flags |= EnemyInstances.Flags.Y_SORT
	var work: Array[Callable] = [
		stage.world.update.bind(Stage.DELTA),
		arsenal.sweep,
		arsenal.burn_all if in_one_call else arsenal.burn_each,
		sprites.fill.bind(stage.world),
		_read_events.bind(stage.world),
	]
	for frame in FRAMES:
		if frame % Stage.TURN == 0:
			stage.play_bare()
		arsenal.aim()
		stage.begin_frame()
		var total := 0.0
		for part in PARTS.size():
			total += stage.time(PARTS[part], work[part])
		stage.note("All", total)
	var calls := "`damage_areas`" if in_one_call else "`damage_area` x 20"
	var cells := ["%s, %s" % ["Packed" if packed else "Sparse", calls]]
	for key: String in ["bare"] + PARTS + ["All"]:
		cells.append(Stage.figure(stage.median(key)))
	Stage.row(cells + ["%.1fx" % (stage.median("All") / stage.median("bare"))])
	stage.world.free()


func _read_events(world: EnemyWorld2D) -> float:
	var total := 0.0
	for value in world.get_events().value:
		total += value
	return total
