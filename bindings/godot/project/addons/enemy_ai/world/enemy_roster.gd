@tool
class_name EnemyRoster
extends "part.gd"
## Types and their parameters: [member EnemyWorld2D.roster].
##
## A roster's lengths are pixels, whatever [member EnemyWorld2D.units_per_pixel] is. After a change,
## living enemies take the new numbers, and attacks under way finish as they were announced.

## Types may have been added or changed.
signal changed

var _names: Array[StringName] = []
var _infos := {}


## A world that logs nothing, with the types of [param world], for the editor to ask.
static func new_trial(world: EnemyWorld2D) -> EnemyCore:
	var trial := EnemyCore.new()
	trial.quiet = true
	_register(world, trial)
	_load_sources(world, trial)
	for type in world.types:
		if type != null:
			type.surroundings = trial
	return trial


## Reads the world's properties. The world calls this as it starts.
func start() -> void:
	_register(_world, _core)
	reload()


## Loads [member EnemyWorld2D.roster_file] and [member EnemyWorld2D.types] again.
func reload() -> void:
	_load_sources(_world, _core)
	forget()


## Drops what is cached. The world calls this when its state is replaced.
func forget() -> void:
	_names.clear()
	_infos.clear()
	changed.emit()


## Loads the text of a roster file over the present types, whole or not at all.
func load_text(text: String) -> bool:
	var loaded := _core.load_roster(text, "load_text")
	forget()
	return loaded


## The present roster as a file, tuning included.
func export_text() -> String:
	return _core.export_roster()


## Every type's name, in the order of their ids, which start at 1.
func get_type_names() -> PackedStringArray:
	return _core.type_names()


## The name for a [code]type_id[/code], or an empty one.
func name_of(type_id: int) -> StringName:
	if _names.is_empty():
		_names.assign(Array(get_type_names()))
	return _names[type_id - 1] if type_id > 0 and type_id <= _names.size() else &""


## A type's main facts, or null if there is none of that name.
func get_type(type: StringName) -> EnemyTypeInfo:
	if not _infos.has(type):
		var info := EnemyTypeInfo.new()
		if not _core.read_type(type, info):
			return null
		_infos[type] = info
	return _infos[type]


## Every behavior's name.
func get_behavior_names() -> PackedStringArray:
	return _core.behavior_names()


## A behavior's main facts, by its name or an alias. Any other name gives null, or with
## [param resolve] the shooter's.
func get_behavior(behavior: StringName, resolve := false) -> EnemyBehaviorInfo:
	var info := EnemyBehaviorInfo.new()
	return info if _core.read_behavior(behavior, resolve, info) else null


## Whether a behavior has all of these [enum EnemyTypeInfo.Capabilities].
func behavior_can(behavior: StringName, capabilities: int) -> bool:
	return _core.behavior_can(behavior, capabilities)


## A number, by a path such as [code]charger.windup[/code] or [code]attacks.lunge.length[/code].
func get_parameter(path: String) -> float:
	return _core.parameter(path)


## Sets it as a line in a roster would, so types that extend it follow. This works the whole roster
## out again: for what changes on every frame, use the world's knobs.
func set_parameter(path: String, value: float) -> bool:
	var was_set := _core.set_parameter(path, value)
	forget()
	return was_set


## All the numbers of a table such as [code]charger[/code] or [code]rules[/code].
func list_parameters(table: String) -> EnemyParameters:
	var parameters := EnemyParameters.new()
	_core.read_parameters(table, parameters)
	return parameters


static func _register(world: EnemyWorld2D, core: EnemyCore) -> void:
	for behavior in world.behaviors:
		if behavior != null:
			core.register_behavior(behavior, [] + behavior.parameters, _overridden(behavior))


## A script lists a method once for each class that defines it.
static func _overridden(behavior: EnemyBehavior) -> PackedStringArray:
	var seen := {}
	var again := PackedStringArray()
	for method: Dictionary in behavior.get_script().get_script_method_list():
		if seen.has(method.name):
			again.append(method.name)
		seen[method.name] = true
	return again


static func _load_sources(world: EnemyWorld2D, core: EnemyCore) -> void:
	if world.roster_file != null:
		core.load_roster(world.roster_file.text, world.roster_file.resource_path)
	var tables := ""
	for type in world.types:
		if type != null:
			tables += type.to_toml()
	if not tables.is_empty():
		core.load_roster(tables, "types")
