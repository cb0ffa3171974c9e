class_name EnemyShape
extends RefCounted
## An area to search or strike. Make one with a static function, such as [method circle].

## What a shape is.
enum Kind { CIRCLE, BOX, CONE, SWEEP, RING, EVERYWHERE }

## What it is.
var kind := Kind.CIRCLE
## Its centre, apex or first end.
var start := Vector2.ZERO
## Its other end.
var end := Vector2.ZERO
## Its radius, or a cone's length.
var radius := 0.0
## Half a box's width.
var half_width := 0.0
## Half a cone's opening, in radians.
var half_angle := 0.0
## The radius of a ring's hole.
var inner_radius := 0.0


## A disc.
static func circle(centre: Vector2, reach: float) -> EnemyShape:
	return _make(Kind.CIRCLE, centre, Vector2.ZERO, reach)


## The rectangle between two points.
static func box(from: Vector2, to: Vector2, width: float) -> EnemyShape:
	var shape := _make(Kind.BOX, from, to, 0.0)
	shape.half_width = width / 2.0
	return shape


## A wedge, whose whole [param opening] is in radians.
static func cone(apex: Vector2, tip: Vector2, opening: float) -> EnemyShape:
	var shape := _make(Kind.CONE, apex, tip, apex.distance_to(tip))
	shape.half_angle = opening / 2.0
	return shape


## A disc moved between two points; with a [param reach] of 0, a ray.
static func sweep(from: Vector2, to: Vector2, reach := 0.0) -> EnemyShape:
	return _make(Kind.SWEEP, from, to, reach)


## The band between two radii.
static func ring(centre: Vector2, inner: float, outer: float) -> EnemyShape:
	var shape := _make(Kind.RING, centre, Vector2.ZERO, outer)
	shape.inner_radius = inner
	return shape


## The whole world.
static func everywhere() -> EnemyShape:
	return _make(Kind.EVERYWHERE, Vector2.ZERO, Vector2.ZERO, 0.0)


static func _make(of_kind: Kind, from: Vector2, to: Vector2, reach: float) -> EnemyShape:
	# Godot 4.6 can leak a script whose code names its own class.
	var shape := new()
	shape.kind = of_kind
	shape.start = from
	shape.end = to
	shape.radius = reach
	return shape
