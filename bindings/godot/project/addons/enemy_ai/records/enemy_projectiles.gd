class_name EnemyProjectiles
extends RefCounted
## One frame's flight of the player's shots, for [method EnemyCombat.sweep_projectiles].
##
## [member start] has a value per shot. The other arrays have as many, one for all, or none for 0.
## The sweep leaves a value per shot in [member end], [member pierce] and [member flags].

## Bits of [member flags].
enum Flags {
	THROUGH_TERRAIN = 1,  ## Set by the game, so that terrain does not stop it.
	SPENT = 2,  ## Set by the sweep when it has stopped. A spent shot hits nothing.
	HIT_TERRAIN = 4,  ## Set by the sweep when it was terrain that stopped it.
}

## Where it was.
var start := PackedVector2Array()
## Where it is now; afterwards, where it stopped.
var end := PackedVector2Array()
## Its radius.
var radius := PackedFloat32Array()
## Hit points to take, on top of the weapon's.
var damage := PackedFloat32Array()
## How many more enemies it can pass through.
var pierce := PackedInt64Array()
## Any of [enum Flags].
var flags := PackedInt64Array()
## Replaces the weapon's key. Give a piercing shot its own, or it hits one body again and again.
var key := PackedInt64Array()
## Replaces the weapon's credit.
var credit := PackedInt64Array()


## The length of each array.
func size() -> int:
	return start.size()
