@tool
extends "part.gd"
## Turns a frame's hits and events into the world's signals.

## The signals for each of [enum EnemyEvents.Kind].
const SIGNALS: Array[Array] = [
	[&"enemy_spawned"],
	[&"enemy_woke"],
	[&"attack_warned", &"attack_started"],
	[&"shot_fired", &"attack_started"],
	[&"tracer_fired"],
	[&"blasted"],
	[&"enemy_damaged"],
	[&"enemy_stunned"],
	[&"enemy_died"],
	[&"enemy_despawned"],
]

## How often what remains of a frame's signals has been dropped.
var _interruptions := 0


## [param happened] has a bit per kind of event. Returns the longest freeze that a hit asks for.
func announce(hit_count: int, happened: int) -> float:
	# All is read first, since a listener may step the world.
	var hits := _read_hits(hit_count)
	var events := _read_events(happened)
	var names: Array[StringName] = []
	if events != null:
		names.assign(Array(events.type_id).map(_world.roster.name_of))
	var freeze := 0.0
	var interruptions := _interruptions
	var needs_tree := _world.is_inside_tree()
	for index in hits.size() + names.size():
		# The rest would reach a scene that has no tree, or a fight that is over.
		if _interruptions != interruptions or (needs_tree and not _world.is_inside_tree()):
			return 0.0
		if index < hits.size():
			freeze = maxf(freeze, hits[index].hit_freeze)
			_emit_hit(hits[index])
		else:
			_emit(events, index - hits.size(), names[index - hits.size()])
	return freeze


## Drops the signals that remain, if a listener has called.
func interrupt() -> void:
	_interruptions += 1


func _read_hits(count: int) -> Array[EnemyHit]:
	var hits: Array[EnemyHit] = []
	if count > 0 and (_world.apply_hit_freeze or _is_heard(&"ship_hit")):
		for index in count:
			var hit := EnemyHit.new()
			_core.read_hit(index, hit)
			hit.type = _world.roster.name_of(hit.type_id)
			hits.append(hit)
	return hits


## Only those that something listens to, since a horde has many.
func _read_events(happened: int) -> EnemyEvents:
	var kinds := 0
	for kind in SIGNALS.size():
		# Asking who listens is slow, so it asks only about what has happened.
		if happened & 1 << kind != 0:
			for signal_name: StringName in SIGNALS[kind]:
				kinds |= int(_is_heard(signal_name)) << kind
	return _world.get_events(kinds) if kinds != 0 else null


func _is_heard(signal_name: StringName) -> bool:
	return not _world.get_signal_connection_list(signal_name).is_empty()


func _emit_hit(hit: EnemyHit) -> void:
	var ship: Variant = _world.ships[hit.ship] if hit.ship < _world.ships.size() else null
	_world.ship_hit.emit(ship if is_instance_valid(ship) else null, hit)


## Snipers and mortars have no attack phase: their windup ends with their first shot.
static func _ends_windup(events: EnemyEvents, shot: int) -> bool:
	if events.phase[shot] != EnemyState.Phase.WINDUP:
		return false
	if shot == 0 or events.kind[shot - 1] != EnemyEvents.Kind.FIRED:
		return true
	return events.enemy[shot - 1] != events.enemy[shot]


func _emit(events: EnemyEvents, index: int, type: StringName) -> void:
	var id := events.enemy[index]
	var at := events.position[index]
	var value := events.value[index]
	match events.kind[index]:
		EnemyEvents.Kind.SPAWNED:
			_world.enemy_spawned.emit(id, type, at)
		EnemyEvents.Kind.AGGRO:
			_world.enemy_woke.emit(id, type, at)
		EnemyEvents.Kind.PHASE when events.phase[index] == EnemyState.Phase.WINDUP:
			_world.attack_warned.emit(id, type, at, value)
		EnemyEvents.Kind.PHASE when events.phase[index] == EnemyState.Phase.ATTACK:
			_world.attack_started.emit(id, type, at)
		EnemyEvents.Kind.FIRED:
			if _ends_windup(events, index):
				_world.attack_started.emit(id, type, at)
			_world.shot_fired.emit(id, type, at, events.end[index])
		EnemyEvents.Kind.TRACER:
			_world.tracer_fired.emit(id, type, at, events.end[index])
		EnemyEvents.Kind.BLAST:
			_world.blasted.emit(id, type, at, value)
		EnemyEvents.Kind.DAMAGED:
			_world.enemy_damaged.emit(id, type, at, value, events.credit[index])
		EnemyEvents.Kind.STUNNED:
			_world.enemy_stunned.emit(id, type, at, value)
		EnemyEvents.Kind.DIED:
			_world.enemy_died.emit(id, type, at, value, events.credit[index])
		EnemyEvents.Kind.DESPAWNED:
			_world.enemy_despawned.emit(id, type, at)
