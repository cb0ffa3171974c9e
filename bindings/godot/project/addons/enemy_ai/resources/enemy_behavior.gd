@tool
class_name EnemyBehavior
extends Resource
## Movement written in GDScript, for [member EnemyWorld2D.behaviors].
##
## Extend this, override [method _steer], and name it as a type's [code]behavior[/code]. The type's
## attacks, the crowd and terrain work as ever. The arrays are in the roster's pixels.

## The name that types know it by.
@export var behavior_name := ""

## The enemies to steer in this tick: all of this behavior that are awake, smart and not stunned.
var id := PackedInt64Array()
## Where each is.
var position := PackedVector2Array()
## Where the ship that it hunts is.
var ship_position := PackedVector2Array()
## Its speed, with all factors.
var speed := PackedFloat32Array()
## The seconds since its spawn.
var age := PackedFloat32Array()


## Returns a velocity for each of [member id]. It runs inside a tick, so it must not call the world,
## and what it keeps for itself is not saved with the world.
func _steer() -> PackedVector2Array:
	var velocities := PackedVector2Array()
	velocities.resize(id.size())
	return velocities
