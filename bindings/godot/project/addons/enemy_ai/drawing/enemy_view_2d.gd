@tool
@icon("../icon.svg")
class_name EnemyView2D
extends "overlay.gd"
## Draws the forecasts, enemies and bullets of its parent [EnemyWorld2D], in three draw calls.
##
## Give it [member looks] for sprites, and materials to restyle the rest. To draw something in a
## way of your own, take it out of [member layers] and use [EnemyInstances].

## Bits of [member layers].
enum Layers { ENEMIES = 1, BULLETS = 2, FORECASTS = 4 }

const Atlas := preload("atlas.gd")
const Followers := preload("followers.gd")
## The width of a bullet's glow over that of its body, as bullet.gdshader has it.
const BULLET_SCALE := 3.0
const EVERYWHERE := Rect2(-1e7, -1e7, 2e7, 2e7)

## What it draws.
@export_flags("Enemies", "Bullets", "Forecasts") var layers := 7:
	set(value):
		layers = value
		_arrange()
## The types' sprites and scenes. Assign it again after changing a look while the game runs.
@export var looks: Array[EnemyLook] = []:
	set(value):
		looks = value
		_atlas = null
		_types_are_stale = true
		update_configuration_warnings()
## Enemies lower on the screen are drawn in front.
@export var sort_by_y := true:
	set(value):
		sort_by_y = value
		_arrange()
## Leaves out what the camera does not show. Turn it off if several viewports show the world.
@export var cull := true
## Forecasts are drawn over enemies, so that no crowd can hide one.
@export var forecasts_on_top := true:
	set(value):
		forecasts_on_top = value
		_arrange()

@export_group("Materials")
## In place of one with [code]enemy.gdshader[/code].
@export var enemy_material: ShaderMaterial
## In place of one with [code]bullet.gdshader[/code].
@export var bullet_material: ShaderMaterial
## In place of one with [code]forecast_2d.gdshader[/code].
@export var forecast_material: ShaderMaterial

var _atlas: Atlas
var _types_are_stale := true
## Both are indexed by subject.
var _instances: Array[EnemyInstances] = []
var _meshes: Array[MultiMeshInstance2D] = []
var _materials: Array[ShaderMaterial] = []
var _followers := Followers.new()


func _init() -> void:
	process_priority = 101
	var quad := QuadMesh.new()
	for shader: Shader in [
		preload("enemy.gdshader"), preload("bullet.gdshader"), preload("forecast_2d.gdshader")
	]:
		var mesh := MultiMeshInstance2D.new()
		mesh.multimesh = MultiMesh.new()
		mesh.multimesh.mesh = quad
		# Fixed bounds spare the engine a pass over the instances, from Godot 4.3 on.
		mesh.multimesh.set("custom_aabb", AABB(Vector3.ONE * -1e7, Vector3.ONE * 2e7))
		RenderingServer.canvas_item_set_custom_rect(mesh.get_canvas_item(), true, EVERYWHERE)
		_instances.append(EnemyInstances.new(_meshes.size()) if _runs() else null)
		_meshes.append(mesh)
		_materials.append(ShaderMaterial.new())
		_materials[-1].shader = shader
	for layer: Node2D in [_meshes[0], _followers, _meshes[2], _meshes[1]]:
		add_child(layer, false, Node.INTERNAL_MODE_FRONT)
	_arrange()


func _enter_tree() -> void:
	super()
	if _runs() and world != null:
		_mark_types_stale()
		world.roster.changed.connect(_mark_types_stale)
		_watch_if_paused(not can_process())


func _exit_tree() -> void:
	if _runs() and world != null:
		world.roster.changed.disconnect(_mark_types_stale)
		_watch_if_paused(false)
	world = null


func _process(_delta: float) -> void:
	if _runs() and world != null:
		fill()
		upload()
		_followers.follow(world, _atlas.scenes)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED or what == NOTIFICATION_UNPAUSED:
		_watch_if_paused(what == NOTIFICATION_PAUSED)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if not warnings.is_empty():
		return warnings
	var trial := EnemyRoster.new_trial(get_parent())
	for look in looks:
		if look != null and not trial.behavior_names().has(look.type):
			if not trial.read_type(look.type, EnemyTypeInfo.new()):
				warnings.append("A look is for no type: " + trial.last_error)
	return warnings


## Makes a node follow an enemy, as a child of this one, and frees it when the enemy is gone.
## If its script has [code]_enemy_updated(state: EnemyState)[/code], that runs on every frame.
## If it has [code]_enemy_gone()[/code], that runs at the end, and must free it.
func attach(id: int, node: Node2D) -> void:
	if is_instance_valid(node):
		_followers.attach(id, node)
	else:
		push_error("enemy-ai: attach: node is null")


## Ends every attachment, as if its enemy had gone. The world calls this as it restarts.
func detach_all() -> void:
	_followers.release_all()


## The node that follows an enemy, or null.
func get_attached(id: int) -> Node2D:
	return _followers.node_of(id)


## The mesh that draws a subject, to give it a z index of its own, say.
func get_mesh(subject: EnemyInstances.Subject) -> MultiMeshInstance2D:
	return _meshes[subject]


## The first half of a frame's work, which the node does by itself: it fills the buffers.
func fill() -> void:
	if world == null:
		return
	if _types_are_stale:
		_read_types()
	# A camera may move while this is paused.
	var area := get_visible_area() if cull and can_process() else Rect2()
	var wanted := layers & world.core.subjects_in_frame()
	for instances in _instances:
		instances.count = 0
		if wanted & 1 << instances.subject:
			instances.view = area
			instances.fill(world)


## The second half: it hands them to the engine.
func upload() -> void:
	if _atlas == null:
		return
	global_transform = Transform2D.IDENTITY
	var chosen: Array[ShaderMaterial] = [enemy_material, bullet_material, forecast_material]
	for subject in _instances.size():
		_meshes[subject].material = chosen[subject] if chosen[subject] else _materials[subject]
		if layers & 1 << subject:
			_instances[subject].upload(_meshes[subject].multimesh)
	var enemies := _meshes[EnemyInstances.Subject.ENEMIES]
	enemies.texture = _atlas.texture
	(enemies.material as ShaderMaterial).set_shader_parameter(&"looks", _atlas.table)


func _arrange() -> void:
	for subject in _meshes.size():
		_meshes[subject].visible = (layers & 1 << subject) != 0
	move_child(_meshes[EnemyInstances.Subject.FORECASTS], 2 if forecasts_on_top else 0)
	if _runs():
		var flags := EnemyInstances.Flags.COLOR | EnemyInstances.Flags.CUSTOM
		flags |= EnemyInstances.Flags.STAGGER | (EnemyInstances.Flags.Y_SORT * int(sort_by_y))
		_instances[EnemyInstances.Subject.ENEMIES].flags = flags
		_instances[EnemyInstances.Subject.BULLETS].scale = BULLET_SCALE


## A game may load or step the world from a pause menu.
func _watch_if_paused(is_paused: bool) -> void:
	if not _runs() or world == null or is_paused == world.updated.is_connected(_draw_if_paused):
		return
	if is_paused:
		world.updated.connect(_draw_if_paused)
		_draw_if_paused.call_deferred()
	else:
		world.updated.disconnect(_draw_if_paused)


func _draw_if_paused() -> void:
	if is_inside_tree() and not can_process():
		_process(0.0)


func _mark_types_stale() -> void:
	_types_are_stale = true


func _read_types() -> void:
	_types_are_stale = false
	if _atlas == null:
		_atlas = Atlas.new(looks)
	var enemies := _instances[EnemyInstances.Subject.ENEMIES]
	_atlas.assign(world.roster, enemies.animation_period)
	enemies.scale = _atlas.reach


static func _runs() -> bool:
	return not Engine.is_editor_hint()
