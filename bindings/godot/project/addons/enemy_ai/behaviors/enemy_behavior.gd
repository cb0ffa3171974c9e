@tool
class_name EnemyBehavior
extends Resource
## A way for enemies to act, written in GDScript, for [member EnemyWorld2D.behaviors].
##
## Extend this, override the callbacks that you need, and name it as a type's [code]behavior[/code].
## They run inside a tick, so they act through their [EnemyBatch] and never call the world. Keep
## what changes in [member EnemyAgents.memory], where saving and rollback cover it.

## The name that types know it by.
@export var behavior_name := ""
## Beyond this distance from the ship, its enemies only seek. 0 is no limit.
@export_range(0.0, 2000.0, 1.0, "or_greater", "suffix:px") var smart_range := 0.0
## The [enum EnemyTypeInfo.Capabilities] that it does without. Leave the shared attack out for
## [method _combat] alone to decide when attacks start.
@export_flags(
	"Shared attack",
	"Separation",
	"Aggro",
	"Stunnable",
	"Knockbackable",
	"Pushable",
	"Terrain",
	"Hunts"
)
var lacks := 0
## Tags its types [code]melee[/code], which makes the shared attack a lunge and not a shot.
@export var melee := false
## The attack of a type that lists none, such as [code]fan[/code], if not the shared one.
@export var attack := ""
## How many positions its memory starts with, each two floats, which
## [method EnemyWorld2D.shift_origin] moves.
@export_range(0, 2) var memory_points := 0
## Its own tunable numbers, up to 24, which a type sets like any other.
@export var parameters: Array[EnemyParameter] = []


## Starts attacks, once a tick, before [method _movement] and on the same enemies. Without this,
## each attacks when it is ready.
func _combat(_batch: EnemyBatch) -> void:
	pass


## Steers, once a tick, all of its enemies that are not dumb, resting or stunned. Without this,
## they seek the ship.
func _movement(_batch: EnemyBatch) -> void:
	pass


## An enemy was spawned. Each hook gets a batch of one, in the next tick, before anything moves.
func _on_spawn(_batch: EnemyBatch) -> void:
	pass


## An enemy was hurt by [member EnemyBatch.value], and still lives.
func _on_damage(_batch: EnemyBatch) -> void:
	pass


## An enemy was stunned for [member EnemyBatch.value] seconds, and still lives.
func _on_stun(_batch: EnemyBatch) -> void:
	pass


## An enemy was killed, for [member EnemyBatch.value] XP. The batch has its id, user data, type,
## position, facing, radius, phase, memory and parameters, but no living enemy for an index to name.
func _on_death(_batch: EnemyBatch) -> void:
	pass


func _run(callback: StringName, context: EnemyContext, value: float) -> void:
	var batch := EnemyBatch.new(context)
	batch.value = value
	call(callback, batch)
	context.keep_memory(batch.memory)
