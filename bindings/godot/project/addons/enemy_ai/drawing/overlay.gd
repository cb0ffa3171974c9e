@tool
extends Node2D
## What the nodes that draw a world share: they are its children, and draw in global coordinates.

## The parent.
var world: EnemyWorld2D


func _enter_tree() -> void:
	world = get_parent() as EnemyWorld2D
	# The world blends between its own ticks, and the engine would pair instances by index.
	set("physics_interpolation_mode", 2)


func _get_configuration_warnings() -> PackedStringArray:
	if get_parent() is EnemyWorld2D:
		return []
	return ["This must be a child of an EnemyWorld2D."]


## The part of the world that the camera shows, and a little more, since it may yet move.
func get_visible_area() -> Rect2:
	var area := get_canvas_transform().affine_inverse() * get_viewport_rect()
	return area.grow(maxf(area.size.x, area.size.y) * 0.05)
