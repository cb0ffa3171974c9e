class_name EnemyRayHit
extends RefCounted
## Where terrain stopped a ray.

## The point on the terrain.
var position := Vector2.ZERO
## A unit vector out of the terrain; zero if the ray starts inside it.
var normal := Vector2.ZERO
## The share of the ray that is free.
var fraction := 0.0
