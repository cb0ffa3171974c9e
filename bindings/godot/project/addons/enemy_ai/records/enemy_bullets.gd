class_name EnemyBullets
extends RefCounted
## Enemies' bullets, with an array per field.

## Bits of [member flags].
enum Flags {
	ARMED = 1,  ## It has flown far enough to hurt.
	BURST = 2,  ## Part of a burst or pattern.
	SNIPER = 4,  ## A sniper's shot, which flies through terrain.
	REFLECTED = 8,  ## It has changed side, and hurts enemies.
}

## Its id.
var id := PackedInt64Array()
## Who fired it, which may be dead by now.
var source := PackedInt64Array()
## That enemy's type: see [method EnemyRoster.name_of].
var type_id := PackedInt64Array()
## Its centre.
var position := PackedVector2Array()
## Per second.
var velocity := PackedVector2Array()
## Its radius.
var radius := PackedFloat32Array()
## Any of [enum Flags].
var flags := PackedInt64Array()


## The length of each array.
func size() -> int:
	return id.size()
