class_name EnemyStates
extends RefCounted
## Many enemies, with an array for each member of [EnemyState].

## Its id.
var id := PackedInt64Array()
## The value given at its spawn.
var user_data := PackedInt64Array()
## Its type: see [method EnemyRoster.name_of].
var type_id := PackedInt64Array()
## Its centre.
var position := PackedVector2Array()
## Per second, knockback included.
var velocity := PackedVector2Array()
## A unit vector.
var facing := PackedVector2Array()
## The radius of its body.
var radius := PackedFloat32Array()
## Hit points left.
var hp := PackedFloat32Array()
## Hit points when unhurt.
var max_hp := PackedFloat32Array()
## One of [enum EnemyState.Phase].
var phase := PackedInt64Array()
## 0 to 1 over a timed phase.
var phase_progress := PackedFloat32Array()
## Any of [enum EnemyState.Flags].
var flags := PackedInt64Array()
## The game's own bits.
var tags := PackedInt64Array()
## Seconds since it last took damage; 1e9 if never.
var hurt_time := PackedFloat32Array()
## For orbs: 0 to 1 over the windup, and back after landing.
var squash := PackedFloat32Array()
## How far to draw it to one side of its facing, as it shivers.
var wiggle := PackedFloat32Array()


## The length of each array.
func size() -> int:
	return id.size()
