@tool
extends RefCounted
## The editor's warnings about a world's properties.

const TerrainReader := preload("terrain_reader.gd")


static func of(world: EnemyWorld2D) -> PackedStringArray:
	var warnings := PackedStringArray()
	if world.ships.is_empty() and not world.manual:
		warnings.append("Enemies have nobody to hunt. Add the player to Ships.")
	for index in world.ships.size():
		if not (world.ships[index] is Node2D or world.ships[index] is Node3D):
			warnings.append("Ship %d must be a Node2D or a Node3D." % index)
	for node in world.terrain:
		if node == null or TerrainReader.sources(node).is_empty():
			warnings.append("A Terrain entry has no static collision shape or tile map in it.")
	for path in world.lanes:
		if path == null or path.curve == null or path.curve.point_count < 2:
			warnings.append("A Lanes entry needs a Path2D with two points or more.")
	if world.manual and world.apply_hit_freeze:
		warnings.append("The hit freeze does not stop a manual world, which the game steps.")
	if world.is_inside_tree() and world.global_transform != Transform2D.IDENTITY:
		warnings.append("Enemies' positions are global: moving this node does not move them.")

	var trial := EnemyRoster.new_trial(world)
	if not trial.last_error.is_empty():
		warnings.append("The enemy types do not load: " + trial.last_error)
	var area := world.navigation_area
	if area.has_area() and not trial.enable_navigation(area, world.navigation_cell_size, 0.0, 0):
		warnings.append("Navigation: " + trial.last_error)
	return warnings
