@tool
@icon("icon.svg")
class_name EnemyWorld2D
extends Node2D
## A horde of enemies whose attacks the player can see coming.
##
## Put the player in [member ships], spawn enemies, and apply [signal ship_hit]:
## [codeblock]
## func _ready() -> void:
##     $EnemyWorld2D.ship_hit.connect(_on_hit)
##     $EnemyWorld2D.enemies.spawn_ring(&"charger", 20, $Player.position, 300, 400)
## [/codeblock]
## The calls are grouped under [member enemies], [member combat], [member level] and
## [member roster]. All positions are global. A call that fails logs its cause, changes nothing,
## and returns [code]false[/code], 0 or an empty result. Use it from one thread at a time.

## An attack or a touch has hit a ship. The ship is the game's own, so it is for the game to apply.
## [param ship] is null for those given to [method set_ships].
signal ship_hit(ship: Node, hit: EnemyHit)
## An enemy has appeared.
signal enemy_spawned(id: int, type: StringName, at: Vector2)
## A resting pack member has woken.
signal enemy_woke(id: int, type: StringName, at: Vector2)
## An enemy was hurt. [param credit] is [member EnemyWeapon.credit].
signal enemy_damaged(id: int, type: StringName, at: Vector2, damage: float, credit: int)
## An enemy was stunned.
signal enemy_stunned(id: int, type: StringName, at: Vector2, seconds: float)
## An enemy was killed. Its sound is [member EnemyTypeInfo.death_cue].
signal enemy_died(id: int, type: StringName, at: Vector2, xp: float, credit: int)
## An enemy has left without dying.
signal enemy_despawned(id: int, type: StringName, at: Vector2)
## An enemy has begun to show a forecast, which lasts [param seconds].
signal attack_warned(id: int, type: StringName, at: Vector2, seconds: float)
## The warning is over, and the enemy carries its attack out.
signal attack_started(id: int, type: StringName, at: Vector2)
## A bullet or shell has left.
signal shot_fired(id: int, type: StringName, from: Vector2, toward: Vector2)
## A hitscan shot ran between two points.
signal tracer_fired(id: int, type: StringName, from: Vector2, to: Vector2)
## A shell or an orb has exploded.
signal blasted(id: int, type: StringName, at: Vector2, radius: float)
## There is a new frame to draw, and its other signals have been emitted.
signal updated
## The world has started afresh, so ids from before may come to name other enemies.
signal restarted

const Announcer := preload("world/announcer.gd")
const Fleet := preload("world/fleet.gd")
const Freezer := preload("world/freezer.gd")
const Warnings := preload("world/warnings.gd")

## The players, up to 32. A [Node3D] counts by its x and z. A ship's velocity is its
## [code]velocity[/code] or [code]linear_velocity[/code], or else is measured. Its script may have
## an [code]enemy_radius: float[/code], and [code]enemy_flags: int[/code] of
## [enum EnemyHit.ShipFlags]. A ship that is freed or out of the tree counts as hidden. Freed ones
## are taken out of the list once it is longer than 32.
@export var ships: Array[Node] = []:
	set(value):
		ships = value
		update_configuration_warnings()
## The radius of ships that have no [code]enemy_radius[/code].
@export_range(0.0, 200.0, 0.01, "or_greater") var ship_radius := 12.0
## Draws everything with an [EnemyView2D], unless one of its children is one.
@export var draw_automatically := true:
	set(value):
		draw_automatically = value
		_choose_view()
## Holds [member Engine.time_scale] at 0 for [member EnemyHit.hit_freeze] when a ship is hit.
@export var apply_hit_freeze := false
## The world only moves by [method step] and [method update], as lockstep games need.
@export var manual := false:
	set(value):
		manual = value
		_fleet.forget_positions()

@export_group("Enemy types")
## A roster file, loaded over the built-in types. Debug builds load it again when it is saved.
@export var roster_file: EnemyRosterFile:
	set(value):
		roster_file = value
		_types_changed()
## More types, loaded after the file. Edits take effect while the game runs.
@export var types: Array[EnemyType] = []:
	set(value):
		types = value
		_types_changed()
## Behaviors written in GDScript, for types to name. They are read as the world starts.
@export var behaviors: Array[EnemyBehavior] = []

@export_group("Level")
## Nodes that [method EnemyLevel.add_node] reads as the world starts.
@export var terrain: Array[Node] = []:
	set(value):
		terrain = value
		update_configuration_warnings()
## Paths for racers: see [method EnemyLevel.lane_of].
@export var lanes: Array[Path2D] = []:
	set(value):
		lanes = value
		update_configuration_warnings()
## Within this area enemies find their way round terrain. Elsewhere they slide along it.
@export var navigation_area := Rect2()
## The side of a cell of that area. For a tile map, use the tile's.
@export var navigation_cell_size := 32.0

@export_group("Knobs")
## Factor on the HP of enemies spawned from now on.
@export_range(0.0, 10.0, 0.01, "or_greater") var hp_scale := 1.0:
	set(value):
		hp_scale = value
		_send_knobs()
## Factor on enemies' speed.
@export_range(0.0, 4.0, 0.01, "or_greater") var speed_scale := 1.0:
	set(value):
		speed_scale = value
		_send_knobs()
## Factor on all damage to ships.
@export_range(0.0, 10.0, 0.01, "or_greater") var damage_scale := 1.0:
	set(value):
		damage_scale = value
		_send_knobs()
## Factor on how fast cooldowns run. No knob shortens a warning.
@export_range(0.0, 10.0, 0.01, "or_greater") var attack_speed := 1.0:
	set(value):
		attack_speed = value
		_send_knobs()
## Factor on lunge and contact damage.
@export_range(0.0, 10.0, 0.01, "or_greater") var rarity_scale := 1.0:
	set(value):
		rarity_scale = value
		_send_knobs()
## Factor on the distances beyond which enemies only seek the ship.
@export_range(0.0, 10.0, 0.01, "or_greater") var smart_range_scale := 1.0:
	set(value):
		smart_range_scale = value
		_send_knobs()
## The time from the start in which orbs and gunners attack less.
@export_range(0.0, 600.0, 0.1, "or_greater", "suffix:s") var early_game_duration := 60.0:
	set(value):
		early_game_duration = value
		_send_knobs()
## The least time between any two mortars' charges.
@export_range(0.0, 20.0, 0.1, "or_greater", "suffix:s") var mortar_interval := 2.0:
	set(value):
		mortar_interval = value
		_send_knobs()

@export_group("Fixed at the start")
## The same seed and calls give the same fight, on every platform.
@export var random_seed := 0
## Ticks per second. Frames are blended between ticks.
@export_range(30, 240) var tick_rate := 60
## The scene's units in one of the roster's pixels. Something like 0.05 suits 3D.
@export_range(0.0001, 10000.0, 0.0001, "exp") var units_per_pixel := 1.0
## The most enemies alive at once: a limit, not an allocation.
@export_range(1, 16777216) var max_enemies := 1 << 20
## The most bullets in flight. Attacks wait for room.
@export_range(1, 16777216) var max_bullets := 1 << 20
## The most events in one frame.
@export_range(1, 16777216) var max_events := 1 << 22

## Spawns, reads and changes enemies.
var enemies := EnemyHorde.new(self)
## The player's weapons: queries, damage, bullets and threats.
var combat := EnemyCombat.new(self)
## Terrain, lanes and navigation.
var level := EnemyLevel.new(self)
## Types and their parameters.
var roster := EnemyRoster.new(self)
## Failed calls are logged. Without this, they only set [method get_last_error].
var log_errors := true:
	set(value):
		log_errors = value
		core.quiet = not value
## The native half, for the addon's own scripts. The world starts when this is first read.
var core: EnemyCore:
	get:
		if _core == null:
			restart()
		if _is_ticking:
			push_error("enemy-ai: a behavior or another thread must not call the world in a tick")
			return EnemyCore.closed()
		return _core

var _core: EnemyCore
var _fleet := Fleet.new()
var _announcer := Announcer.new(self)
var _freezer := Freezer.new()
var _own_view: EnemyView2D
var _is_ticking := false
var _is_telling := false
var _knobs_were_refused := false
var _reading_knobs := false
var _level_is_read := false
var _fight_is_loaded := false


func _init() -> void:
	# After the scripts that move ships.
	process_priority = 100
	child_entered_tree.connect(_on_child)


func _enter_tree() -> void:
	if not Engine.is_editor_hint():
		get_tree().physics_frame.connect(_begin.bind(true))
		get_tree().process_frame.connect(_begin.bind(false))


func _ready() -> void:
	if Engine.is_editor_hint():
		return
	if _core == null:
		restart()
	_read_level()
	_choose_view()


func _exit_tree() -> void:
	_freezer.thaw()
	if not Engine.is_editor_hint():
		get_tree().physics_frame.disconnect(_begin)
		get_tree().process_frame.disconnect(_begin)


func _process(delta: float) -> void:
	if Engine.is_editor_hint():
		return
	if roster_file != null and OS.is_debug_build():
		roster_file.poll()
	if not manual:
		update(delta)


func _get_configuration_warnings() -> PackedStringArray:
	return Warnings.of(self)


## The library's version.
static func get_version() -> String:
	return EnemyCore.version()


## Starts afresh from the node's properties, with no enemies.
func restart() -> void:
	if _core == null:
		_core = EnemyCore.new()
	if not core.restart(self) or _is_ticking:
		return
	_announcer.interrupt()
	_send_knobs()
	roster.start()
	level.forget()
	_level_is_read = false
	_fight_is_loaded = false
	_read_level()
	# Before any listener, which may attach nodes for the new fight.
	for child in get_children(true):
		if child is EnemyView2D:
			child.detach_all()
	restarted.emit()


## Moves the world on by [param delta] seconds, and emits the new frame's signals. With 0, it only
## publishes what calls have changed. The node calls this itself unless it is [member manual].
func update(delta: float) -> bool:
	return _advance(delta, _fleet.read(self, delta))


## Runs exactly one tick, with no blending, and emits its signals.
func step() -> bool:
	return _advance(null, _fleet.read(self, 1.0 / tick_rate))


## Gives the ships as numbers, for a world with no [member ships]. They stay until the next call.
## Each array but the first has a value per ship, or one for all.
func set_ships(
	positions: PackedVector2Array,
	velocities: PackedVector2Array,
	radii: PackedFloat32Array,
	flags := PackedInt64Array()
) -> bool:
	var were_set := core.set_ships(positions, velocities, radii, flags)
	if were_set:
		_fleet.forget_nodes()
	return were_set


## Takes [param origin] from every position in the world. Move the ships by as much.
func shift_origin(origin: Vector2) -> bool:
	var shifted := core.shift_origin(origin)
	if shifted:
		_fleet.forget_positions()
	return shifted


## The whole fight, with its roster, knobs and terrain.
func save_bytes() -> PackedByteArray:
	return core.save()


## Replaces the fight with one from [method save_bytes]. Damaged bytes are refused.
func load_bytes(bytes: PackedByteArray) -> bool:
	return core.load(bytes) and _adopt()


## Makes this world the same as another. It is quicker than saving and loading, for rollback.
func copy_from(source: EnemyWorld2D) -> bool:
	if not is_instance_valid(source):
		return core.refuse("copy_from", "source is null")
	return source == self or (core.copy_from(source.core) and _adopt())


## 16 hex digits that stand for all that affects later frames, for lockstep peers to compare.
func state_hash() -> String:
	return core.state_hash()


## How many ticks the world has run.
func get_tick() -> int:
	return core.tick()


## The last frame's warnings.
func get_forecasts() -> EnemyForecasts:
	var forecasts := EnemyForecasts.new()
	core.read_forecasts(forecasts)
	return forecasts


## The last frame's bullets.
func get_bullets() -> EnemyBullets:
	var bullets := EnemyBullets.new()
	core.read_bullets(bullets)
	return bullets


## The last frame's events, in bulk. Bit n of [param kinds] asks for [enum EnemyEvents.Kind] n.
func get_events(kinds := -1) -> EnemyEvents:
	var events := EnemyEvents.new()
	core.read_events(kinds, events)
	return events


## What the last update had to do.
func get_counters() -> EnemyCounters:
	var counters := EnemyCounters.new()
	core.read_counters(counters)
	return counters


## Pairs of points for [method CanvasItem.draw_multiline], of any of [enum EnemyDebug2D.Layers],
## that reach into [param view] if that is not zero.
func get_debug_lines(layers: int, view := Rect2()) -> PackedVector2Array:
	return core.debug_lines(layers, view)


## The cause of the last call that failed.
func get_last_error() -> String:
	return core.last_error


func _advance(delta: Variant, fleet: Variant) -> bool:
	var running := core
	if _is_ticking:
		return false
	if fleet is String:
		return running.refuse("update", fleet)
	_is_ticking = true
	var news := running.advance(delta, fleet)
	_is_ticking = false
	if _knobs_were_refused:
		_read_knobs()
	if news.x < 0:
		return false
	var needs_tree := is_inside_tree()
	var freeze := _announcer.announce(news.x, news.y) if news else 0.0
	if needs_tree and not is_inside_tree():
		return true
	if apply_hit_freeze and freeze > 0.0 and needs_tree:
		_freezer.freeze(get_tree(), freeze)
	_tell_updated()
	return true


func _adopt() -> bool:
	_fight_is_loaded = true
	_announcer.interrupt()
	_read_knobs()
	roster.forget()
	_fleet.forget_positions()
	_tell_updated()
	return true


## Not from within itself: a listener that loads or steps the world would be called without end.
func _tell_updated() -> void:
	if not _is_telling:
		_is_telling = true
		updated.emit()
		_is_telling = false


func _begin(physics: bool) -> void:
	# Lockstep must not depend on the engine's clocks.
	if not manual:
		_fleet.begin(physics, get_physics_process_delta_time())


func _choose_view() -> void:
	if Engine.is_editor_hint() or not is_node_ready():
		return
	var is_view := func(child: Node) -> bool: return child is EnemyView2D
	var is_wanted := draw_automatically and not get_children().any(is_view)
	if is_wanted and _own_view == null:
		_own_view = EnemyView2D.new()
		add_child(_own_view, false, Node.INTERNAL_MODE_FRONT)
	elif _own_view != null and not is_wanted:
		_own_view.queue_free()
		_own_view = null


func _on_child(child: Node) -> void:
	if child is EnemyView2D and _own_view != null:
		_choose_view()


func _read_level() -> void:
	if _level_is_read or not is_inside_tree():
		return
	_level_is_read = true
	if not _fight_is_loaded:
		level.start()
		return
	# It has its terrain already. The nodes are read into an empty one, only to learn their ids.
	var fight := save_bytes()
	_core.restart(self)
	roster.start()
	level.start()
	load_bytes(fight)


func _send_knobs() -> void:
	if _core != null and not _reading_knobs and not core.set_knobs(self):
		_knobs_were_refused = true
		if not _is_ticking:
			_read_knobs()


func _read_knobs() -> void:
	_knobs_were_refused = false
	_reading_knobs = true
	_core.read_knobs(self)
	_reading_knobs = false


func _types_changed() -> void:
	var sources: Array[Resource] = [roster_file]
	sources.append_array(types)
	for source in sources:
		if source != null and not source.changed.is_connected(_types_changed):
			source.changed.connect(_types_changed)
	update_configuration_warnings()
	if _core != null:
		roster.reload()
