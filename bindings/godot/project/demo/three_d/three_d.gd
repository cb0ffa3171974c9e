extends Node3D
## The same enemies on the XZ plane, drawn with [EnemyInstances]. A unit is 20 of their pixels.

const SPEED := 8.5
const PILLARS: Array[Vector2] = [Vector2(-8, -5), Vector2(9, -4), Vector2(-7, 6), Vector2(8, 6)]
const PILLAR_RADIUS := 1.4
const CAST := {
	&"chaser": 70, &"orb": 6, &"charger": 4, &"shooter": 4, &"mortar": 2, &"field": 2, &"sniper": 1
}

var _meshes := {}

@onready var _world: EnemyWorld2D = $World
@onready var _player: Node3D = $Player


func _ready() -> void:
	var ground := PlaneMesh.new()
	ground.size = Vector2(400.0, 400.0)
	_add_solid(ground, Vector2.ZERO, Color(0.13, 0.15, 0.22))
	var pillar := CylinderMesh.new()
	pillar.top_radius = PILLAR_RADIUS
	pillar.bottom_radius = PILLAR_RADIUS
	pillar.height = 5.0
	for at in PILLARS:
		_add_solid(pillar, at, Color(0.35, 0.39, 0.52))
		_world.level.add_circle(at, PILLAR_RADIUS)

	var ball := SphereMesh.new()
	ball.radial_segments = 16
	ball.rings = 8
	var patch := PlaneMesh.new()
	patch.size = Vector2.ONE
	var spark := StandardMaterial3D.new()
	spark.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	spark.albedo_color = Color(1.0, 0.6, 0.8)
	_add_instances(EnemyInstances.Subject.ENEMIES, ball, _shaded(preload("creature.gdshader")), 0.5)
	_add_instances(EnemyInstances.Subject.BULLETS, ball, spark, 0.6)
	var forecast := _shaded(preload("res://addons/enemy_ai/drawing/forecast_3d.gdshader"))
	_add_instances(EnemyInstances.Subject.FORECASTS, patch, forecast, 0.03)

	_world.combat.set_attack_budget(6)
	for type: StringName in CAST:
		var ids := _world.enemies.spawn_ring(type, CAST[type], Vector2.ZERO, 9.0, 30.0)
		_world.enemies.set_tints(ids, [DemoEffects.COLORS[type]])
	_world.updated.connect(_redraw)


func _process(delta: float) -> void:
	var at := Vector2(_player.position.x, _player.position.z)
	at += DemoPlayer.steering() * SPEED * delta
	for pillar in PILLARS:
		var clearance := PILLAR_RADIUS + _world.ship_radius
		at = pillar + pillar.direction_to(at) * maxf(pillar.distance_to(at), clearance)
	_player.position = Vector3(at.x, _player.position.y, at.y)


func _redraw() -> void:
	for instances: EnemyInstances in _meshes:
		instances.fill(_world)
		instances.upload(_meshes[instances])


func _shaded(shader: Shader) -> ShaderMaterial:
	var material := ShaderMaterial.new()
	material.shader = shader
	return material


func _add_solid(mesh: Mesh, at: Vector2, color: Color) -> void:
	var material := StandardMaterial3D.new()
	material.albedo_color = color
	var node := MeshInstance3D.new()
	node.mesh = mesh
	node.material_override = material
	node.position = Vector3(at.x, 0.0, at.y)
	add_child(node)


func _add_instances(
	subject: EnemyInstances.Subject, mesh: Mesh, material: Material, elevation: float
) -> void:
	var instances := EnemyInstances.new(subject, EnemyInstances.Layout.GODOT_3D)
	instances.elevation = elevation
	instances.flags |= EnemyInstances.Flags.STAGGER
	var node := MultiMeshInstance3D.new()
	node.multimesh = MultiMesh.new()
	node.multimesh.mesh = mesh
	node.material_override = material
	add_child(node)
	_meshes[instances] = node.multimesh
