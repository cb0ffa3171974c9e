class_name EnemyEvents
extends RefCounted
## What the signals of [EnemyWorld2D] tell one by one, with an array per field.

## What happened.
enum Kind {
	SPAWNED,  ## An enemy appeared.
	AGGRO,  ## A resting pack member woke.
	PHASE,  ## An enemy entered a phase, whose seconds are the value.
	FIRED,  ## A bullet or shell left. A shell's value is its fuse.
	TRACER,  ## A hitscan shot.
	BLAST,  ## An explosion, whose radius is the value.
	DAMAGED,  ## An enemy was hurt, by the value.
	STUNNED,  ## An enemy was stunned, for the value in seconds.
	DIED,  ## An enemy was killed, and its XP is the value.
	DESPAWNED,  ## An enemy left without dying.
}

## One of [enum Kind].
var kind := PackedInt64Array()
## The id of the enemy that it is about, which may be gone by now.
var enemy := PackedInt64Array()
## The value given at its spawn.
var user_data := PackedInt64Array()
## Its type: see [method EnemyRoster.name_of].
var type_id := PackedInt64Array()
## Where it happened.
var position := PackedVector2Array()
## Where a shot is aimed.
var end := PackedVector2Array()
## What the kind says.
var value := PackedFloat32Array()
## The enemy's [enum EnemyState.Phase].
var phase := PackedInt64Array()
## For damage and death: [member EnemyWeapon.credit].
var credit := PackedInt64Array()
## The tick of the first frame that could show it.
var tick := PackedInt64Array()


## The length of each array.
func size() -> int:
	return kind.size()
