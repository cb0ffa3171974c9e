class_name EnemyVictims
extends RefCounted
## The enemies that were struck, with an array per field.

## Bits of [member flags].
enum Flags {
	DIED = 1,  ## The blow killed it.
	CRITICAL = 2,  ## It was a critical hit.
}

## Its id.
var id := PackedInt64Array()
## The value given at its spawn.
var user_data := PackedInt64Array()
## Its type: see [method EnemyRoster.name_of].
var type_id := PackedInt64Array()
## Its centre as it was last drawn.
var position := PackedVector2Array()
## The damage dealt, overkill included.
var damage := PackedFloat32Array()
## How much of that was more than it had left.
var overkill := PackedFloat32Array()
## Its XP if it died, else 0.
var xp := PackedFloat32Array()
## Any of [enum Flags].
var flags := PackedInt64Array()
## The index of the list entry, offset or projectile that struck it.
var index := PackedInt64Array()
## The blow's credit.
var credit := PackedInt64Array()


## The length of each array.
func size() -> int:
	return id.size()
