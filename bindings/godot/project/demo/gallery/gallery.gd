extends Node2D
## One kind of enemy at a time, with its parameters on sliders. Tab shows the next.

const Waves := preload("../game/waves.gd")
const LOST_DISTANCE := 700.0

var _type := &""
var _picker := OptionButton.new()
var _refusal: Label
var _sliders := VBoxContainer.new()

@onready var _world: EnemyWorld2D = $World
@onready var _player: DemoPlayer = $Player


func _ready() -> void:
	var panel: VBoxContainer = $Menu.add_panel(290.0)
	for wave in Waves.WAVES:
		_picker.add_item(wave.type)
	_picker.focus_mode = Control.FOCUS_NONE
	_picker.item_selected.connect(show_type)
	panel.add_child(_picker)
	DemoMenu.add_label(panel, "Tab  next      K  kill", 13).modulate.a = 0.6
	_refusal = DemoMenu.add_label(panel, "", 13)
	_refusal.autowrap_mode = TextServer.AUTOWRAP_WORD
	_refusal.modulate = Color.SALMON
	var scroll := ScrollContainer.new()
	scroll.custom_minimum_size.y = 530.0
	_sliders.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	_sliders.add_theme_constant_override(&"separation", 1)
	scroll.add_child(_sliders)
	panel.add_child(scroll)
	_world.ship_hit.connect(func(_ship: Node, hit: EnemyHit) -> void: _player.take(hit))
	_world.updated.connect(_keep_one)
	show_type(2)


func _unhandled_key_input(event: InputEvent) -> void:
	var key := (event as InputEventKey).physical_keycode if event.is_pressed() else KEY_NONE
	if key == KEY_TAB:
		show_type((_picker.selected + 1) % _picker.item_count)
	elif key == KEY_K:
		_world.combat.damage_many(_world.enemies.get_ids(), [1e9])


func show_type(index: int) -> void:
	_picker.select(index)
	_type = _picker.get_item_text(index)
	_world.enemies.clear()
	for child in _sliders.get_children():
		child.queue_free()
	var parameters := _world.roster.list_parameters(_type)
	var attacks := _world.roster.get_type(_type).attacks
	# The body's three main numbers, then those of its behavior and attack, then the rest.
	var own := parameters.name.find("hunts") + 1
	var end := parameters.size() if attacks.size() < 2 else parameters.name.find("windup")
	for parameter: int in range(3) + range(own, end) + range(3, own):
		_add_slider(_type, parameters, parameter)
	# Through the type, a slider would move all its attacks at once.
	for attack in attacks if attacks.size() > 1 else PackedStringArray():
		DemoMenu.add_label(_sliders, attack, 20)
		parameters = _world.roster.list_parameters("attacks." + attack)
		for parameter in parameters.size():
			_add_slider("attacks." + attack, parameters, parameter)


func _add_slider(table: String, parameters: EnemyParameters, index: int) -> void:
	var key := parameters.name[index]
	var unit := parameters.unit[index]
	var value := parameters.value[index]
	var is_whole := unit in ["count", "switch"]
	var low := parameters.minimum[index]
	var high := parameters.maximum[index]
	# A slider spans the library's whole range: evenly near zero, and by ratios beyond this.
	var knee := maxf(absf(value) / 2.0, 10.0 if unit in ["px", "px/s", "deg", "HP"] else 0.2)
	var label := DemoMenu.add_label(_sliders)
	var slider := DemoMenu.add_slider(_sliders, asinh(low / knee), asinh(high / knee), 0.0)
	var describe := func(number: float) -> void:
		label.text = "%s   %s %s" % [key, String.num(number, 2), "" if is_whole else unit]
	describe.call(value)
	slider.value = asinh(value / knee)
	slider.tooltip_text = parameters.meaning[index]
	var tune := func(place: float) -> void:
		var number := clampf(snappedf(sinh(place) * knee, 1.0 if is_whole else 0.001), low, high)
		# A number in range can still contradict another, as a range below the least range does.
		_world.log_errors = false
		var was_set := _world.roster.set_parameter("%s.%s" % [table, key], number)
		_world.log_errors = true
		_refusal.text = "" if was_set else _world.get_last_error()
		if was_set:
			describe.call(number)
	slider.value_changed.connect(tune)


func _keep_one() -> void:
	_player.hp = DemoPlayer.MAX_HP
	_world.enemies.despawn_beyond(LOST_DISTANCE)
	if _world.enemies.get_count() == 0:
		var options := EnemySpawn.new()
		options.facing = Vector2.LEFT
		_world.enemies.spawn(_type, _player.position + Vector2(200.0, -50.0), options)
