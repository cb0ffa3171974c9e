extends RefCounted
## Times each feature through GDScript, in packed mixed scenes.

const Stage := preload("stage.gd")
const Arsenal := preload("arsenal.gd")
const COUNTS: Array[int] = [1000, 10000, 100000]
const SAMPLES := 7
const ROSTER := "[types.rhino]\nextends = 'charger'\nhp = 300"


class Drifter:
	extends EnemyBehavior

	func _movement(batch: EnemyBatch) -> void:
		batch.cruise(batch.facing)


var _stage: Stage
var _world: EnemyWorld2D
var _arsenal: Arsenal
var _chosen := PackedInt64Array()
var _results := {}


func print_tables() -> void:
	for count in COUNTS:
		_stage = Stage.new(true, true, count)
		_world = _stage.world
		_arsenal = Arsenal.new(_stage)
		_time_frames()
		_time_weapons()
		_time_enemies()
		_time_level()
		_time_state()
		_time_behavior(count)
		_world.free()
	Stage.heading(["Microseconds per call, among"] + COUNTS.map(Stage.figure))
	for title: String in _results:
		Stage.row([title] + _results[title].map(Stage.figure))


func _time_frames() -> void:
	var sprites := EnemyInstances.new()
	var bullets := EnemyInstances.new(EnemyInstances.Subject.BULLETS)
	var forecasts := EnemyInstances.new(EnemyInstances.Subject.FORECASTS)
	_once("`update`", _world.update.bind(Stage.DELTA))
	_once("`get_ids`", _world.enemies.get_ids)
	_once("`get_positions`", _world.enemies.get_positions)
	_once("`get_states`", _world.enemies.get_states)
	_once("`get_forecasts`", _world.get_forecasts)
	_once("`get_bullets`", _world.get_bullets)
	_once("`get_events`", _world.get_events)
	_once("`get_counters`", _world.get_counters)
	_once("Fill enemies", sprites.fill.bind(_world))
	sprites.flags |= EnemyInstances.Flags.Y_SORT
	_once("Fill enemies, Y-sorted", sprites.fill.bind(_world))
	_once("Fill bullets", bullets.fill.bind(_world))
	_once("Fill forecasts", forecasts.fill.bind(_world))
	_once("`get_debug_lines`, 400 square", _world.get_debug_lines.bind(15, Rect2(0, 0, 400, 400)))


func _time_weapons() -> void:
	var combat := _world.combat
	var disc := EnemyShape.circle(Vector2.ZERO, 60.0)
	var at := func(place: Vector2, call: Callable) -> void:
		disc.start = place
		call.call(disc)
	_many("`query`, radius 60", at.bind(combat.query))
	_many("`query_ids`, radius 60", at.bind(combat.query_ids))
	_many("`query_nearest`, 4", combat.query_nearest.bind(4))
	_many("`query_threats`, 1 s ahead", combat.query_threats.bind(Vector2.ZERO, 12.0, 1.0))
	_many("`damage_area`, radius 60", at.bind(combat.damage_area.bind(_arsenal.aura)))
	_once("`damage_areas`, 20 of those", _arsenal.burn_all)
	_once("`sweep_projectiles`, 500", _arsenal.sweep)
	_many("`damage`", func(_at: Vector2) -> void: combat.damage(_chosen[0], 0.001))
	_many("`knock_back`", func(_at: Vector2) -> void: combat.knock_back(_chosen[0], Vector2.ONE))
	_hundred("`damage_many`", combat.damage_many.bind(PackedFloat32Array([0.001])))
	_hundred("`stun`", combat.stun.bind(0.02))
	_hundred("`slow`", combat.slow.bind(0.5, 0.02))
	_many("`query_bullets`, radius 60", at.bind(combat.query_bullets))
	_many("`clear_bullets`, radius 60", at.bind(combat.clear_bullets))
	_many("`reflect_bullets`, radius 60", at.bind(combat.reflect_bullets.bind(Vector2.UP, 0.001)))


func _time_enemies() -> void:
	var enemies := _world.enemies
	var places := PackedVector2Array()
	for index in 100:
		places.append(_stage.anywhere())
	_many("`get_state`", func(_at: Vector2) -> void: enemies.get_state(_chosen[0]))
	_many("`is_alive`", func(_at: Vector2) -> void: enemies.is_alive(_chosen[0]))
	var visit := func(at: Vector2) -> void: enemies.despawn([enemies.spawn(&"orb", at)])
	_many("`spawn` and `despawn`", visit)
	var crowd := func() -> void: enemies.despawn(enemies.spawn_many(&"orb", places))
	_once("`spawn_many` and `despawn`, 100", crowd)
	var ring := func() -> void:
		enemies.despawn(enemies.spawn_ring(&"orb", 100, Vector2.ZERO, 300, 400))
	_once("`spawn_ring` and `despawn`, 100", ring)
	_hundred("`heal`", enemies.heal.bind(1.0))
	_hundred("`teleport`", enemies.teleport.bind(places))
	_hundred("`set_scales`", enemies.set_scales.bind(1.0))
	_hundred("`set_target`", enemies.set_target.bind(-1))
	_hundred("`set_tags`", enemies.set_tags.bind(1, 2))
	_hundred("`set_targetable`", enemies.set_targetable.bind(true))
	_hundred("`set_tints`", enemies.set_tints.bind(PackedColorArray([Color.RED])))
	_hundred("`wake`", enemies.wake)
	_once("`despawn_beyond`", enemies.despawn_beyond.bind(1e6))


func _time_level() -> void:
	var level := _world.level
	var area := Rect2(-2048, -2048, 4096, 4096)
	_many("`raycast`, 600", func(at: Vector2) -> void: level.raycast(at, at + Vector2(480, 360)))
	var rock := func(at: Vector2) -> void: level.remove_terrain(level.add_circle(at, 30.0))
	_many("`add_circle` and `remove_terrain`", rock)
	var lane := func(at: Vector2) -> void: level.remove_lane(level.add_lane([at, -at]))
	_many("`add_lane` and `remove_lane`", lane)
	_once("`enable_navigation`, 128 x 128", level.enable_navigation.bind(area, 32.0))
	_once("`update` with navigation", _world.update.bind(Stage.DELTA))
	level.disable_navigation()
	_once("`shift_origin`", _world.shift_origin.bind(Vector2.ONE))


func _time_state() -> void:
	var other := EnemyWorld2D.new()
	var roster := _world.roster
	_once("`restart`", other.restart)
	_once("`load_text`, one type", roster.load_text.bind(ROSTER))
	_once("`export_text`", roster.export_text)
	_once("`get_parameter`", roster.get_parameter.bind("charger.windup"))
	_once("`set_parameter`", roster.set_parameter.bind("charger.windup", 3.2))
	_once("`list_parameters`", roster.list_parameters.bind("charger"))
	_once("Set a knob", _world.set.bind(&"damage_scale", 1.5))
	_once("`state_hash`", _world.state_hash)
	_once("`save_bytes`", _world.save_bytes)
	_once("`load_bytes`", other.load_bytes.bind(_world.save_bytes()))
	_once("`copy_from`", other.copy_from.bind(_world))
	other.free()


func _time_behavior(count: int) -> void:
	var drifter := Drifter.new()
	drifter.behavior_name = "drifter"
	drifter.lacks = EnemyTypeInfo.Capabilities.SHARED_ATTACK
	_world.behaviors = [drifter]
	_world.restart()
	_world.roster.load_text("types.drifter.behavior = 'drifter'")
	_world.enemies.spawn_ring(&"drifter", count, Vector2.ZERO, 0.0, 30.0 * sqrt(count))
	_once("`update`, all steered by one `cruise`", _world.update.bind(Stage.DELTA))


func _once(title: String, work: Callable, calls := 1) -> void:
	for sample in SAMPLES:
		_stage.move_ship()
		_world.update(Stage.DELTA)
		_arsenal.aim()
		var ids := _world.enemies.get_ids()
		_chosen.clear()
		for index in 100:
			_chosen.append(ids[randi() % ids.size()])
		_stage.time(title, work)
	_results[title] = _results.get(title, []) + [_stage.median(title) / calls]


## A quick call is timed at each of several places.
func _many(title: String, work: Callable) -> void:
	var all := func() -> void:
		for place in _arsenal.places:
			work.call(place)
	_once(title, all, Arsenal.AURAS)


func _hundred(title: String, work: Callable) -> void:
	_once(title + ", 100", func() -> void: work.call(_chosen))
