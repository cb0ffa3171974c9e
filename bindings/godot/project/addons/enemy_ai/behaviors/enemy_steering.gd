class_name EnemySteering
extends RefCounted
## How an enemy moves and turns, for [method EnemyBatch.steer]. Make one with a static function.

## A way of moving: see the function of each name.
enum Kind { SEEK, CAR, AWAY, CIRCLE, FRICTION, CRUISE }
## What a seek, car or away is relative to.
enum Goal {
	SHIP,  ## The hunted ship, wherever it goes.
	POINT,  ## The fixed point [member vector].
}
## A way of turning. A car, away or circle ignores it.
enum Face {
	TRAVEL,  ## Toward where it is going.
	SHIP,  ## Toward the ship, on a spring.
	LOCKED,  ## As it is.
}

## How it moves.
var kind := Kind.SEEK
## What it heads for.
var goal := Goal.SHIP
## How it turns.
var face := Face.TRAVEL
## A share of its speed, up to 100, unless the kind says otherwise.
var strength := 1.0
## The goal's point, or a cruise's velocity, in pixels.
var vector := Vector2.ZERO
## A circle's radius, in pixels.
var orbit := 0.0


## Blends its velocity toward the ship, or toward a point; with a negative share, away.
static func seek(share := 1.0, point := Vector2.INF) -> EnemySteering:
	return _make(Kind.SEEK, share, point)


## Turns toward the ship or a point at a limited rate, and moves along its facing.
static func car(share := 1.0, point := Vector2.INF) -> EnemySteering:
	return _make(Kind.CAR, share, point)


## Drives like a car, away from the ship or a point.
static func away(share := 1.0, point := Vector2.INF) -> EnemySteering:
	return _make(Kind.AWAY, share, point)


## Drives round the ship. The sign of the [param sideways] pull picks the way round.
static func circle(radius: float, sideways := 1.0) -> EnemySteering:
	var steering := _make(Kind.CIRCLE, sideways)
	steering.orbit = radius
	return steering


## Coasts, keeping about this share of its velocity after a second.
static func friction(share: float) -> EnemySteering:
	return _make(Kind.FRICTION, share)


## Moves at exactly this velocity.
static func cruise(velocity: Vector2) -> EnemySteering:
	var steering := _make(Kind.CRUISE, 1.0)
	steering.vector = velocity
	return steering


# Godot 4.6 can leak a script whose code names its own class, or returns `self`.
static func _make(of_kind: Kind, share: float, point := Vector2.INF) -> EnemySteering:
	var steering := new()
	steering.kind = of_kind
	steering.strength = share
	if point != Vector2.INF:
		steering.goal = Goal.POINT
		steering.vector = point
	return steering
