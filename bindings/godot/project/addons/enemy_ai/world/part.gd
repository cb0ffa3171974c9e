@tool
extends RefCounted
## What the groups of a world's calls share.

var _world: EnemyWorld2D
var _core: EnemyCore:
	get:
		return _world.core


func _init(world: EnemyWorld2D) -> void:
	_world = world
