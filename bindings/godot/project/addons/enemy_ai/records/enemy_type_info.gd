@tool
class_name EnemyTypeInfo
extends RefCounted
## A type's main facts. [method EnemyRoster.get_parameter] reads all its numbers.

## The shared systems that can apply to an enemy.
enum Capabilities {
	SHARED_ATTACK = 1,  ## The library starts its attacks.
	SEPARATION = 2,  ## It keeps apart from other enemies and from ships.
	AGGRO = 4,  ## It can rest in a pack.
	STUNNABLE = 8,  ## Stuns affect it.
	KNOCKBACKABLE = 16,  ## Knockback affects it.
	PUSHABLE = 32,  ## The crowd and ships can move it.
	TERRAIN = 64,  ## Terrain stops it.
	HUNTS = 128,  ## It rests when there is no ship to hunt.
}

## Its id.
var id := 0
## Its name.
var name := &""
## The name of its behavior.
var behavior := &""
## The name of the sound to play when it dies.
var death_cue := &""
## The tier that it was scaled by; empty for a bare type.
var tier := &""
## Any of [enum Capabilities].
var capabilities := 0
## Its hit points.
var hp := 0.0
## Its speed, in pixels per second.
var speed := 0.0
## The radius of its body, in pixels.
var radius := 0.0
## The experience that its death reports.
var xp := 0.0
## Its tags, such as [code]melee[/code].
var tags := PackedStringArray()
## The names of its attacks.
var attacks := PackedStringArray()
