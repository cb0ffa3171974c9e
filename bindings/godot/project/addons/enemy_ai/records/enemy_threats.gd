class_name EnemyThreats
extends RefCounted
## The forecasts and bullets that will hit a circle, with an array per field.

## Bits of [member flags].
enum Flags {
	TRACKING = 1,  ## Its aim has not locked, or it homes.
	UNCERTAIN = 2,  ## It may miss.
}

## Seconds until it first hits.
var time := PackedFloat32Array()
## Seconds until the last moment at which it could hit.
var until := PackedFloat32Array()
## Hit points that one hit takes.
var damage := PackedFloat32Array()
## Where it comes from.
var origin := PackedVector2Array()
## One of [enum EnemyHit.Kind].
var kind := PackedInt64Array()
## Any of [enum Flags].
var flags := PackedInt64Array()
## The attacker's id.
var source := PackedInt64Array()
## The attacker's type: see [method EnemyRoster.name_of].
var type_id := PackedInt64Array()
## The id of the warning that the hit will name.
var forecast := PackedInt64Array()
## The bullet's id, if it is in flight already.
var bullet := PackedInt64Array()


## The length of each array.
func size() -> int:
	return time.size()
