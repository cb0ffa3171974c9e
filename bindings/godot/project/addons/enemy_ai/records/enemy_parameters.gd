@tool
class_name EnemyParameters
extends RefCounted
## The tunable numbers of a roster's table, with an array per field.

## Its key.
var name := PackedStringArray()
## Such as [code]px/s[/code]. A [code]count[/code] is whole, and a [code]switch[/code] 0 or 1.
var unit := PackedStringArray()
## What it does.
var meaning := PackedStringArray()
## Its present value.
var value := PackedFloat64Array()
## Its value where nothing sets it.
var default_value := PackedFloat64Array()
## The least that it can be.
var minimum := PackedFloat64Array()
## The most that it can be.
var maximum := PackedFloat64Array()


## The length of each array.
func size() -> int:
	return name.size()
