class_name EnemyFilter
extends Resource
## Which enemies a query or a blow counts. A new one lets every targetable enemy through.

## Bits of [member options].
enum Options {
	IN_SIGHT = 1,  ## Only those that a shot from the shape's start could reach.
	UNTARGETABLE_TOO = 2,  ## Untargetable enemies too.
}

## Only this type, if it is not empty.
@export var type := &""
## Any of [enum Options].
@export_flags("In sight", "Untargetable too") var options := 0
## Only those with all of these [enum EnemyState.Flags].
@export var with_flags := 0
## Only those with none of these [enum EnemyState.Flags].
@export var without_flags := 0
## Only those with all of these tag bits.
@export var with_tags := 0
## Only those with none of these tag bits.
@export var without_tags := 0
## Only those that carry this [member EnemyWeapon.mark], if it is not 0.
@export var with_mark := 0
## Only those that do not carry this mark, if it is not 0.
@export var without_mark := 0
