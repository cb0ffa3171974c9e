@tool
extends RefCounted
## What the groups of a world's calls share.

var _world: EnemyWorld2D
var _core: EnemyCore:
	get:
		# An exported game does not check for null or freed objects: it crashes.
		if is_instance_valid(_world):
			return _world.core
		push_error("enemy-ai: the world that this belongs to has been freed")
		return EnemyCore.closed()


func _init(world: EnemyWorld2D) -> void:
	_world = world
