class_name EnemySpawn
extends Resource
## The options of a spawn. A new one gives an ordinary spawn.

## Bits of [member flags].
enum Flags {
	PACK_LEADER = 1,  ## It rests, with its followers, until a ship comes near it.
}

## Any of [enum Flags].
@export_flags("Pack leader") var flags := 0
## A direction of any length. With zero it faces the ship, and a racer a random way.
@export var facing := Vector2.ZERO
## Factor on its HP.
@export var hp_scale := 1.0
## Factor on its speed.
@export var speed_scale := 1.0
## Factor on its radius.
@export var size_scale := 1.0
## Factor on the damage that it deals.
@export var damage_scale := 1.0
## 32 bits of the game's own, for filters.
@export var tags := 0
## The game's own value, echoed in states, events and victims.
@export var user_data := 0

## The id of the pack leader to rest with.
var leader := 0
## The path that a racer flies, from [method EnemyLevel.lane_of].
var lane := 0
