class_name EnemyBatch
extends EnemyAgents
## The enemies that a callback of an [EnemyBehavior] is about, and its way into the world.
##
## Calls name an enemy by its index in the arrays, and work only until the callback returns.

## As an index: every enemy of the batch.
const ALL := -1

## Seconds per tick.
var delta := 0.0
## The number of this tick.
var tick := 0
## In a hook: the damage, the seconds of stun or the XP.
var value := 0.0

var _context: EnemyContext


func _init(context: EnemyContext) -> void:
	_context = context
	context.read_batch(self)


## Each enemy's value for one of [member EnemyBehavior.parameters].
func get_parameter(name: String) -> PackedFloat32Array:
	return _context.parameter(name)


## An enemy's aggression, caution and agility, each from 0 to 1.
func get_personality(index: int) -> Vector3:
	return _context.personality(index)


## Steers one enemy, or [constant ALL]. It holds until the next steering, stun, rest or attack.
func steer(index: int, how: EnemySteering) -> bool:
	if how == null:
		push_error("enemy-ai: steer: how is null")
		return false
	var to_point := how.goal == EnemySteering.Goal.POINT
	var numbers := Vector2(how.strength, how.orbit)
	return _context.steer(index, how.kind, to_point, how.face, numbers, how.vector)


## Gives each enemy its own velocity, in one call.
func cruise(velocities: PackedVector2Array, turning := EnemySteering.Face.TRAVEL) -> bool:
	return _context.cruise(velocities, turning)


## Turns one enemy, or [constant ALL], at once to a direction of any length.
func face(index: int, direction: Vector2) -> bool:
	return _context.face(index, direction)


## Has one enemy, or [constant ALL], start an attack if it is ready, chosen by range, HP and weight.
func attack_when_ready(index := ALL) -> bool:
	return _context.attack_when_ready(index)


## If an enemy is ready, has it ask for its type's attack with this number, whatever the range.
## Returns whether it asked. The warning starts in this tick if the attack budget allows.
func start_attack(index: int, attack: int) -> bool:
	return _context.start_attack(index, attack)


## One of the world's random numbers, from 0 up to 1. Any other would break lockstep and rollback.
func random() -> float:
	return _context.random()


## The ids of the enemies, of any behavior, that overlap a circle.
func query_circle(centre: Vector2, reach: float) -> PackedInt64Array:
	return _context.query_circle(centre, reach)


## Reads any living enemies, such as neighbors.
func get_agents(ids: PackedInt64Array) -> EnemyAgents:
	var agents := EnemyAgents.new()
	_context.read_agents(ids, agents)
	return agents


## Whether no terrain would stop a shot between two points.
func in_sight(from: Vector2, to: Vector2) -> bool:
	return _context.in_sight(from, to)


## Spawns an enemy at each position, when this tick's callbacks are over.
func spawn(type: StringName, positions: PackedVector2Array, options: EnemySpawn = null) -> bool:
	return _context.spawn(type, positions, options)


## Hurts any enemy, likewise.
func damage(enemy: int, amount: float, credit := 0) -> bool:
	return _context.damage(enemy, amount, credit)


## Removes any enemy, likewise, with no XP.
func despawn(enemy: int) -> bool:
	return _context.despawn(enemy)
