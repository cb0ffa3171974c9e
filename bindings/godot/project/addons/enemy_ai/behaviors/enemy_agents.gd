class_name EnemyAgents
extends RefCounted
## Enemies as an [EnemyBehavior] sees them, with an array per field. Lengths are a roster's pixels.

## The bytes of [member memory] that each enemy has.
const MEMORY_SIZE := 16

## Its id.
var id := PackedInt64Array()
## The value given at its spawn.
var user_data := PackedInt64Array()
## Its type.
var type_id := PackedInt64Array()
## Its centre.
var position := PackedVector2Array()
## Per second, without knockback.
var velocity := PackedVector2Array()
## A unit vector.
var facing := PackedVector2Array()
## The index of the ship that it hunts.
var ship := PackedInt64Array()
## That ship's centre, as last seen.
var ship_position := PackedVector2Array()
## That ship's velocity.
var ship_velocity := PackedVector2Array()
## The radius of its body.
var radius := PackedFloat32Array()
## Its speed, under all scales and slows.
var speed := PackedFloat32Array()
## Hit points left.
var hp := PackedFloat32Array()
## Hit points when unhurt.
var max_hp := PackedFloat32Array()
## The seconds that it has lived, stuns left out.
var age := PackedFloat32Array()
## 1 or -1, at random but fixed for its life: which way it goes round the ship.
var way_round := PackedFloat32Array()
## 1 if it could start an attack: it is in approach, and its cooldown is over.
var ready := PackedInt64Array()
## One of [enum EnemyState.Phase].
var phase := PackedInt64Array()
## Any of [enum EnemyState.Flags].
var flags := PackedInt64Array()
## [constant MEMORY_SIZE] bytes per enemy, which start as zero. What a callback writes to those of
## its batch is kept: [code]batch.memory.encode_float(index * batch.MEMORY_SIZE, 1.5)[/code].
var memory := PackedByteArray()


## How many enemies there are.
func size() -> int:
	return id.size()
