@tool
extends Node2D
## The parent of the nodes that follow enemies.

## Both are by the enemy's id.
var _nodes := {}
var _types := {}


func attach(id: int, node: Node2D) -> void:
	if node_of(id) != null and node_of(id) != node:
		_nodes[id].queue_free()
	_nodes[id] = node
	_types.erase(id)
	if node.get_parent() == null:
		add_child(node)
	else:
		node.reparent(self)


func node_of(id: int) -> Node2D:
	return _nodes[id] if is_instance_valid(_nodes.get(id)) else null


## [param looks] has those with a scene, by type id. It loses any whose scene is of no use.
func follow(world: EnemyWorld2D, looks: Dictionary) -> void:
	if not looks.is_empty():
		for id in world.core.ids_of_types(looks.keys()):
			var state := null if _nodes.has(id) else world.enemies.get_state(id)
			if state != null and looks.has(state.type_id):
				_instantiate(state, looks)
	for id: int in _nodes.keys():
		var state := world.enemies.get_state(id)
		# After a load, the id may be another enemy's.
		if state == null or state.type_id != _types.get(id, state.type_id):
			_release(id)
		elif node_of(id) != null:
			_types[id] = state.type_id
			_nodes[id].position = state.position
			if _nodes[id].has_method(&"_enemy_updated"):
				_nodes[id].call(&"_enemy_updated", state)


func release_all() -> void:
	for id: int in _nodes.keys():
		_release(id)


func _instantiate(state: EnemyState, looks: Dictionary) -> void:
	var look: EnemyLook = looks[state.type_id]
	var node := look.scene.instantiate()
	if node is Node2D:
		attach(state.id, node)
		return
	push_error("enemy-ai: the scene of the look for %s must be a Node2D" % look.type)
	looks.erase(state.type_id)
	if node != null:
		node.free()


func _release(id: int) -> void:
	var node := node_of(id)
	_nodes.erase(id)
	_types.erase(id)
	if node != null:
		node.call(&"_enemy_gone" if node.has_method(&"_enemy_gone") else &"queue_free")
