class_name DemoMenu
extends CanvasLayer
## The keys that all scenes share, and the widgets that they build panels from.

const SCENES := {
	KEY_1: "res://demo/game/game.tscn",
	KEY_2: "res://demo/gallery/gallery.tscn",
	KEY_3: "res://demo/stress/stress.tscn",
	KEY_4: "res://demo/three_d/three_d.tscn",
}
const MOVES := "WASD  move      Space  dash      P  pause      R  restart      F3  debug"
const PLACES := "1  game      2  gallery      3  stress      4  3D"

@export var world: EnemyWorld2D

var _debug: EnemyDebug2D


static func add_label(parent: Control, text := "", size := 14) -> Label:
	var label := Label.new()
	label.text = text
	label.add_theme_font_size_override(&"font_size", size)
	parent.add_child(label)
	return label


static func add_slider(parent: Control, low: float, high: float, step: float) -> HSlider:
	var slider := HSlider.new()
	slider.min_value = low
	slider.max_value = high
	slider.step = step
	slider.scrollable = false
	# The arrow keys are the player's.
	slider.focus_mode = Control.FOCUS_NONE
	parent.add_child(slider)
	return slider


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	var bar := Control.new()
	add_child(bar)
	bar.set_anchors_and_offsets_preset(Control.PRESET_BOTTOM_WIDE)
	var help := add_label(bar, MOVES + "            " + PLACES, 13)
	help.modulate.a = 0.6
	help.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	help.set_anchors_and_offsets_preset(Control.PRESET_BOTTOM_WIDE, Control.PRESET_MODE_MINSIZE, 8)


func _unhandled_key_input(event: InputEvent) -> void:
	var key := (event as InputEventKey).physical_keycode
	if not event.is_pressed() or event.is_echo():
		return
	if key == KEY_P:
		get_tree().paused = not get_tree().paused
	elif key == KEY_F3:
		_toggle_debug()
	elif key == KEY_R or SCENES.has(key):
		get_tree().paused = false
		get_tree().change_scene_to_file(SCENES.get(key, owner.scene_file_path))


## A column at the top left.
func add_panel(width: float) -> VBoxContainer:
	var style := StyleBoxFlat.new()
	style.bg_color = Color(0.05, 0.05, 0.1, 0.88)
	style.set_corner_radius_all(8)
	style.set_content_margin_all(14.0)
	var panel := PanelContainer.new()
	panel.add_theme_stylebox_override(&"panel", style)
	panel.position = Vector2(16.0, 16.0)
	var column := VBoxContainer.new()
	column.custom_minimum_size.x = width
	panel.add_child(column)
	add_child(panel)
	return column


func _toggle_debug() -> void:
	if _debug == null:
		_debug = EnemyDebug2D.new()
		world.add_child(_debug)
	else:
		_debug.visible = not _debug.visible
