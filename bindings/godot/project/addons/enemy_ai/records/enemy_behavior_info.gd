class_name EnemyBehaviorInfo
extends RefCounted
## A behavior's main facts.

## Its name.
var name := &""
## The [enum EnemyTypeInfo.Capabilities] that its types have unless they say otherwise.
var capabilities := 0
## Beyond this many pixels from the ship, its enemies only seek; 1e7 is no limit.
var smart_range := 0.0
