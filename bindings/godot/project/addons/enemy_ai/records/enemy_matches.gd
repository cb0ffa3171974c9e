class_name EnemyMatches
extends RefCounted
## The enemies that a query found, with an array per field.

## Its id.
var id := PackedInt64Array()
## The value given at its spawn.
var user_data := PackedInt64Array()
## Its type: see [method EnemyRoster.name_of].
var type_id := PackedInt64Array()
## Its centre as it was last drawn.
var position := PackedVector2Array()
## Per second, for leading a shot.
var velocity := PackedVector2Array()
## From the shape's start; for a sweep, how far that goes before it touches.
var distance := PackedFloat32Array()
## The radius of its body.
var radius := PackedFloat32Array()
## Hit points left.
var hp := PackedFloat32Array()


## The length of each array.
func size() -> int:
	return id.size()
