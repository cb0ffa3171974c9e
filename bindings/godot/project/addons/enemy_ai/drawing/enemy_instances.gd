class_name EnemyInstances
extends RefCounted
## Fills a [MultiMesh] with enemies, bullets or forecasts, for drawing of your own.
##
## Each transform places a mesh that is 1 wide and faces +x. Keep one of these per mesh:
## [codeblock]
## func _on_world_updated() -> void:
##     instances.fill(world)
##     instances.upload($MultiMeshInstance2D.multimesh)
## [/codeblock]

## What to draw.
enum Subject { ENEMIES, BULLETS, FORECASTS }
## The kind of [MultiMesh]. In 3D the world lies on the XZ plane.
enum Layout { GODOT_2D, GODOT_3D }
## Bits of [member flags].
enum Flags {
	COLOR = 1,  ## An enemy's tint, or white.
	CUSTOM = 2,  ## Four floats of data for a shader, as the addon's own shaders read them.
	UPRIGHT = 4,  ## No rotation: those that face toward -x are mirrored.
	FIXED_SIZE = 8,  ## The width is [member scale], whatever the radius.
	Y_SORT = 16,  ## In order of rising y.
	Y_UP = 32,  ## Sort by falling y.
	GROUP_BY_TYPE = 64,  ## In order of type first.
	STAGGER = 128,  ## Each enemy's animation time has an offset of its own.
}

## What to draw.
var subject := Subject.ENEMIES
## The kind of mesh.
var layout := Layout.GODOT_2D
## Any of [enum Flags].
var flags: int = Flags.COLOR | Flags.CUSTOM
## Only those of this type, if it is not empty.
var type := &""
## Only those that reach into this rectangle, or whose position is in it. Zero means everywhere.
var view := Rect2()
## Factor on the size of enemies and bullets. With 1, the mesh covers the body.
var scale := 1.0
## The height above the plane, in 3D.
var elevation := 0.0
## The seconds after which animation time wraps to zero.
var animation_period := 4.0
## The seconds in which a hurt flash fades.
var flash_time := 0.1

## The instances, and some room to spare after them.
var buffer := PackedFloat32Array()
## How many instances it holds.
var count := 0
## Floats per instance.
var stride := 0


func _init(of_subject := Subject.ENEMIES, in_layout := Layout.GODOT_2D) -> void:
	subject = of_subject
	layout = in_layout


## Writes the world's last frame to [member buffer], and whose instances they are to [param order].
func fill(world: EnemyWorld2D, order: EnemyInstanceOrder = null) -> bool:
	if not is_instance_valid(world):
		push_error("enemy-ai: fill: world is null")
		return false
	var kinds := Vector3i(subject, layout, flags)
	var numbers := Vector4(scale, elevation, animation_period, flash_time)
	# With every type known, Godot makes a quicker kind of call.
	var me: Object = self
	var counts := world.core.write_instances(me, kinds, numbers, type, view, order)
	if counts.y == 0:
		return false
	count = counts.x
	stride = counts.y
	return true


## Hands [member buffer] to the engine, and gives the mesh the format and size for it.
func upload(multimesh: MultiMesh) -> void:
	if multimesh == null:
		push_error("enemy-ai: upload: multimesh is null")
		return
	if count == 0 or buffer.is_empty():
		multimesh.visible_instance_count = 0
		return
	@warning_ignore("integer_division")
	var capacity := buffer.size() / stride
	var format := MultiMesh.TRANSFORM_2D if layout == Layout.GODOT_2D else MultiMesh.TRANSFORM_3D
	var wanted := [capacity, format, (flags & Flags.COLOR) != 0, (flags & Flags.CUSTOM) != 0]
	var present := [
		multimesh.instance_count,
		multimesh.transform_format,
		multimesh.use_colors,
		multimesh.use_custom_data,
	]
	if present != wanted:
		multimesh.visible_instance_count = 0
		multimesh.instance_count = 0
		multimesh.transform_format = format
		multimesh.use_colors = wanted[2]
		multimesh.use_custom_data = wanted[3]
		multimesh.instance_count = capacity
	multimesh.buffer = buffer
	multimesh.visible_instance_count = count
