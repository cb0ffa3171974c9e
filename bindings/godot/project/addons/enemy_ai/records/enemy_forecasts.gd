class_name EnemyForecasts
extends RefCounted
## Warnings of attacks, with an array per field.
##
## A cone or ring is as its kind says. The others cover the points within [member radius] of the
## rectangle from [member start] to [member end] that reaches [member half_width] to each side.

## What a forecast announces.
enum Kind {
	CIRCLE,  ## A blast, a shell or a hitscan volley.
	SHOOTER_ARROW,  ## Bullets that will leave from its start toward its end.
	CHARGER_BAR,  ## A body that will lunge along it.
	FIELD_ZONE,  ## A rounded rectangle that hurts while active.
	SNIPER_DOT,  ## A mark on the ship, at which a bullet will fly from its origin.
	CONE,  ## A wedge from its start toward its end.
	RING,  ## The band between its two radii.
	BEAM,  ## A line that hurts while active.
}
## Bits of [member flags].
enum Flags {
	TRACKING = 1,  ## Still following the ship. Without this, its aim is locked.
	PREVIEW = 2,  ## A zone whose enemy is still planting.
	ACTIVE = 4,  ## The warning is over and the attack is under way.
	IN_FLIGHT = 8,  ## A launched shell, which lands whatever becomes of its source.
}

## Its id, which the hits that it announces will name.
var id := PackedInt64Array()
## The attacker's id. It may be dead by now.
var source := PackedInt64Array()
## The attacker's type: see [method EnemyRoster.name_of].
var type_id := PackedInt64Array()
## One of [enum Kind].
var kind := PackedInt64Array()
## Any of [enum Flags].
var flags := PackedInt64Array()
## The index of the ship that it is meant for.
var ship := PackedInt64Array()
## One end of the shape, or its centre.
var start := PackedVector2Array()
## The other end.
var end := PackedVector2Array()
## Where the attack comes from.
var origin := PackedVector2Array()
## Half the rectangle's width.
var half_width := PackedFloat32Array()
## How far the shape reaches round the rectangle.
var radius := PackedFloat32Array()
## The radius of a ring's safe middle.
var inner_radius := PackedFloat32Array()
## Half a cone's opening, in radians.
var half_angle := PackedFloat32Array()
## 0 to 1 over the warning.
var progress := PackedFloat32Array()
## Seconds until it can hurt or fires.
var time_left := PackedFloat32Array()
## 0 to 1 while active: how far a lunge, a blade or a wave has come.
var active_progress := PackedFloat32Array()


## The length of each array.
func size() -> int:
	return id.size()
