class_name EnemyInstanceOrder
extends RefCounted
## Whose instances a buffer holds, from [method EnemyInstances.fill].

## Each instance's id, in the buffer's order.
var id := PackedInt64Array()
## For each run of one type, if they were grouped: that type.
var type_id := PackedInt64Array()
## The index of the run's first instance.
var first := PackedInt64Array()
## The run's length.
var count := PackedInt64Array()


## How many instances there are.
func size() -> int:
	return id.size()
