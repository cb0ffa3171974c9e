@tool
@icon("../icon.svg")
class_name EnemyDebug2D
extends "overlay.gd"
## Shows what its parent [EnemyWorld2D] knows: terrain, lanes, bodies, ranges and counters.

## Bits of [member layers].
enum Layers {
	TERRAIN = 1,
	LOW_TERRAIN = 2,
	LANES = 4,
	BODIES = 8,
	ATTACK_RANGES = 16,
	SMART_RANGES = 32,
	FLOW = 64,
}

## One for each bit of [member layers].
const COLORS: Array[Color] = [
	Color.CYAN,
	Color.CORNFLOWER_BLUE,
	Color.VIOLET,
	Color.LIME_GREEN,
	Color(Color.ORANGE, 0.4),
	Color(Color.GRAY, 0.3),
	Color(Color.WHITE, 0.25),
]

## What it outlines.
@export_flags("Terrain", "Low terrain", "Lanes", "Bodies", "Attack ranges", "Smart ranges", "Flow")
var layers := 15
## Lists the last update's [EnemyCounters] in a corner.
@export var show_counters := true


func _init() -> void:
	process_priority = 101


func _process(_delta: float) -> void:
	if not Engine.is_editor_hint():
		global_transform = Transform2D.IDENTITY
		queue_redraw()


func _draw() -> void:
	if Engine.is_editor_hint() or world == null:
		return
	for bit in COLORS.size():
		var lines := world.get_debug_lines(layers & 1 << bit, get_visible_area())
		if not lines.is_empty():
			draw_multiline(lines, COLORS[bit])
	if show_counters:
		draw_set_transform_matrix(get_canvas_transform().affine_inverse())
		var corner := Vector2(16.0, get_viewport_rect().size.y / 2.0 - 100.0)
		draw_multiline_string(ThemeDB.fallback_font, corner, _counters_text())


func _counters_text() -> String:
	var counters := world.get_counters()
	var lines := PackedStringArray()
	for property in counters.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			lines.append("%s: %s" % [property.name.capitalize(), counters.get(property.name)])
	return "\n".join(lines)
