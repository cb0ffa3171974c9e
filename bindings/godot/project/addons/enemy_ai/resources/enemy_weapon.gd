class_name EnemyWeapon
extends Resource
## What a blow does to each enemy that it strikes.

## Hit points to take.
@export var damage := 0.0
## A speed: along a box, sweep or projectile, and otherwise away from the shape's start.
@export var knockback := 0.0
## Seconds for which to stun.
@export var stun_time := 0.0
## The share of its speed that a victim keeps for [member slow_time].
@export_range(0.0, 1.0) var slow_factor := 0.0
## Seconds for which to slow.
@export var slow_time := 0.0
## The chance of a critical hit, rolled per victim with the world's generator.
@export_range(0.0, 1.0) var crit_chance := 0.0
## Factor on a critical hit's damage.
@export var crit_multiplier := 2.0
## If not 0, blows with this key pass a victim by for [member rehit_interval]: an aura, say.
@export var key := 0
## Seconds.
@export var rehit_interval := 1.0
## If not 0, victims carry this mark for [member mark_time], for filters to find: a burn, say.
@export var mark := 0
## Seconds.
@export var mark_time := 1.0
## The game's own value, echoed in victims and in the signals for damage and death.
@export var credit := 0
