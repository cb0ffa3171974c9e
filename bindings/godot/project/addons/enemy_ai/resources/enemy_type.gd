@tool
class_name EnemyType
extends Resource
## An enemy type to edit in the inspector, for [member EnemyWorld2D.types].
##
## It is one table of a roster. Its numbers appear under Parameters, with the values that it
## inherits. In a script, write [code]type.set("parameters/hp", 200)[/code].

const PREFIX := "parameters/"
## A parameter with a wider range is only typed or dragged.
const WIDEST_SLIDER := 360.0
const USUAL_BASE := "chaser"

## The name to spawn it by. With a built-in name and the default [member base], it changes the
## built-in type.
@export var type_name := "my_enemy":
	set(value):
		type_name = value
		_reshape()
## The type that it copies everything from, such as [code]charger[/code] or [code]orb_rare[/code].
@export var base := USUAL_BASE:
	set(value):
		base = value
		_reshape()
## How it moves, if not as its base does.
@export var behavior := "":
	set(value):
		behavior = value
		_reshape()
## Its attacks, such as [code]fan[/code] or [code]beam[/code], if not those of its base.
@export var attacks: PackedStringArray = []:
	set(value):
		attacks = value
		_reshape()
## Words for the game to sort types by, if not those of its base.
@export var tags: PackedStringArray = []:
	set(value):
		tags = value
		emit_changed()
## The name of its sound, if not that of its base.
@export var death_cue := "":
	set(value):
		death_cue = value
		emit_changed()
## The numbers that differ from what it inherits, by key. Remove one here if it no longer applies.
@export var overrides := {}:
	set(value):
		overrides = value
		emit_changed()

## The roster that [member base] and [member attacks] are looked up in. Its world sets this.
var surroundings: EnemyCore:
	set(value):
		surroundings = value
		_inherited = null

var _inherited: EnemyParameters


## Its table, as a roster file has it.
func to_toml() -> String:
	var text := _header()
	for key: String in overrides:
		text += "%s = %s\n" % [JSON.stringify(key), JSON.stringify(overrides[key], "", true, true)]
	return text


func _get_property_list() -> Array[Dictionary]:
	var properties: Array[Dictionary] = []
	var list := _parameters()
	for index in list.name.size():
		var unit := list.unit[index]
		var step := 1.0 if unit == "count" else 0.001
		# The inspector counts steps from the least value, which must be allowed.
		var least := ceilf(list.minimum[index] / step - 0.001) * step
		var slider := "hide_slider," if list.maximum[index] - least > WIDEST_SLIDER else ""
		var limits := [least, list.maximum[index], step, slider, unit]
		var property := {
			name = PREFIX + list.name[index],
			type = TYPE_BOOL if unit == "switch" else TYPE_FLOAT,
			hint = PROPERTY_HINT_NONE if unit == "switch" else PROPERTY_HINT_RANGE,
			hint_string = "%s,%s,%s,%ssuffix:%s" % limits,
			usage = PROPERTY_USAGE_EDITOR,
		}
		properties.append(property)
	return properties


func _get(property: StringName) -> Variant:
	if not property.begins_with(PREFIX):
		return null
	return overrides.get(property.trim_prefix(PREFIX), _property_get_revert(property))


func _set(property: StringName, value: Variant) -> bool:
	if not property.begins_with(PREFIX):
		return false
	var inherited: Variant = _property_get_revert(property)
	if inherited != null and float(inherited) == float(value):
		overrides.erase(property.trim_prefix(PREFIX))
	else:
		overrides[property.trim_prefix(PREFIX)] = value
	emit_changed()
	return true


func _property_can_revert(property: StringName) -> bool:
	return property.begins_with(PREFIX)


func _property_get_revert(property: StringName) -> Variant:
	var list := _parameters()
	var index := list.name.find(property.trim_prefix(PREFIX))
	if index < 0:
		return null
	if list.unit[index] == "switch":
		return list.value[index] != 0.0
	return list.value[index]


func _header() -> String:
	var text := "[types.%s]\n" % JSON.stringify(type_name)
	var keys := {
		"extends": "" if base == USUAL_BASE and EnemyCore.is_built_in(type_name) else base,
		"behavior": behavior,
		"attacks": attacks,
		"tags": tags,
		"death_cue": death_cue
	}
	for key: String in keys:
		if not keys[key].is_empty():
			text += "%s = %s\n" % [key, JSON.stringify(keys[key])]
	return text


func _parameters() -> EnemyParameters:
	if _inherited == null:
		_inherited = EnemyParameters.new()
		var trial := EnemyCore.new()
		trial.quiet = true
		if surroundings != null:
			trial.copy_from(surroundings)
		if trial.load_roster(_header(), type_name):
			trial.read_parameters(type_name, _inherited)
	return _inherited


func _reshape() -> void:
	_inherited = null
	emit_changed()
	notify_property_list_changed()
