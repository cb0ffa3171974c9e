@tool
extends StaticBody2D
## Draws its rectangles as blocks of masonry.

## The outer walls reach beyond this, where the camera never looks.
const IN_SIGHT := Rect2(-880.0, -640.0, 1760.0, 1280.0)
const HEIGHT := 14.0
const BRICK := 40.0
const TOP := Color("4a5372")
const SIDE := Color("272c44")
const INK := Color("140f24")


func _draw() -> void:
	var blocks: Array[Rect2] = []
	for child: CollisionShape2D in get_children():
		blocks.append(IN_SIGHT.intersection(child.transform * child.shape.get_rect()))
	for block in blocks:
		draw_rect(block.grow_individual(0.0, 0.0, 9.0, 9.0), Color(0.0, 0.0, 0.0, 0.3))
	for block in blocks:
		draw_rect(block.grow_individual(2.0, HEIGHT + 2.0, 2.0, 2.0), INK)
	for block in blocks:
		draw_rect(block, SIDE)
	for block in blocks:
		for x in range(block.position.x, block.end.x, BRICK):
			for y in range(block.position.y, block.end.y, BRICK):
				var top := Rect2(x, y - HEIGHT, BRICK, BRICK)
				var color := TOP.darkened(posmod(hash(top), 5) * 0.04)
				draw_rect(top, color.darkened(0.3))
				draw_rect(top.grow(-1.0), color.lightened(0.15))
				draw_rect(top.grow_individual(-3.0, -3.0, -1.0, -1.0), color)
