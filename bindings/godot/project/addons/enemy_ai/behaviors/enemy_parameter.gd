@tool
class_name EnemyParameter
extends Resource
## A tunable number of an [EnemyBehavior].

## Its key in a roster.
@export var name := ""
## Its value where no type sets it.
@export var default_value := 0.0
## One of px, px/s, s, deg, rad/s, HP, count (a whole number) and switch (0 or 1), or empty.
@export var unit := ""
## The least that it can be. A range of 0 to 0 means the usual one for the unit.
@export var minimum := 0.0
## The most that it can be.
@export var maximum := 0.0
## What it does.
@export var meaning := ""


func _init(key := "", value := 0.0, in_unit := "") -> void:
	name = key
	default_value = value
	unit = in_unit
