extends Node2D
## A horde of any size, and where the frame's time goes.

const MOST := 100000
## Of every hundred enemies.
const MIX := {&"chaser": 88, &"orb": 4, &"charger": 3, &"shooter": 3, &"reaper": 2}
const STAGES: Array[String] = ["Update", "Fill buffers", "Upload", "Whole frame"]

var slider: HSlider

var _readout: Label
var _milliseconds: Array[float] = [0.0, 0.0, 0.0, 0.0]
var _frame_start := Time.get_ticks_usec()
var _count := 0

@onready var _world: EnemyWorld2D = $World
@onready var _view: EnemyView2D = $World/View


func _ready() -> void:
	# This scene runs the world and the view itself, to time them.
	process_priority = 100
	_view.set_process(false)
	_world.combat.set_attack_budget(40)
	var panel: VBoxContainer = $Menu.add_panel(260.0)
	slider = DemoMenu.add_slider(panel, 100, MOST, 100)
	slider.exp_edit = true
	slider.value = 10000
	_readout = DemoMenu.add_label(panel, "", 16)


func _process(delta: float) -> void:
	if _count != int(slider.value):
		_populate(int(slider.value))
	var stages: Array[Callable] = [_world.update.bind(delta), _view.fill, _view.upload]
	for stage in stages.size():
		var start := Time.get_ticks_usec()
		stages[stage].call()
		_note(stage, start)
	_note(stages.size(), _frame_start)
	_frame_start = Time.get_ticks_usec()
	_readout.text = "%d enemies" % _world.enemies.get_count()
	for stage in STAGES.size():
		_readout.text += "\n%s: %.2f ms" % [STAGES[stage], _milliseconds[stage]]


func _note(stage: int, start: int) -> void:
	_milliseconds[stage] = lerpf(_milliseconds[stage], (Time.get_ticks_usec() - start) / 1e3, 0.1)


func _populate(count: int) -> void:
	_count = count
	var reach := 200.0 + sqrt(count) * 17.0
	_world.enemies.clear()
	for type: StringName in MIX:
		_world.enemies.spawn_ring(
			type, roundi(count / 100.0) * MIX[type], $Player.position, 200, reach
		)
	$Player/Camera.zoom = Vector2.ONE * clampf(750.0 / reach, 0.15, 1.3)
