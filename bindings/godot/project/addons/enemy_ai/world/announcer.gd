@tool
extends "part.gd"
## Turns a frame's hits and events into the world's signals.

## The signals that come of each kind of event, by that kind's bit.
const SIGNALS := {
	1 << EnemyEvents.Kind.SPAWNED: [&"enemy_spawned"],
	1 << EnemyEvents.Kind.AGGRO: [&"enemy_woke"],
	1 << EnemyEvents.Kind.PHASE: [&"attack_warned", &"attack_started"],
	1 << EnemyEvents.Kind.FIRED: [&"shot_fired", &"attack_started"],
	1 << EnemyEvents.Kind.TRACER: [&"tracer_fired"],
	1 << EnemyEvents.Kind.BLAST: [&"blasted"],
	1 << EnemyEvents.Kind.DAMAGED: [&"enemy_damaged"],
	1 << EnemyEvents.Kind.STUNNED: [&"enemy_stunned"],
	1 << EnemyEvents.Kind.DIED: [&"enemy_died"],
	1 << EnemyEvents.Kind.DESPAWNED: [&"enemy_despawned"],
}

## How often what remains of a frame's signals has been dropped.
var _interruptions := 0


## [param happened] has a bit per kind of event. Returns the longest freeze that a hit asks for.
func announce(hit_count: int, happened: int) -> float:
	# Only what something listens to is read, since a horde has many events.
	var kinds := 0
	while happened != 0:
		var bit := happened & -happened
		happened ^= bit
		for signal_name: StringName in SIGNALS[bit]:
			kinds |= bit if _world.get_signal_connection_list(signal_name) else 0
	if hit_count > 0 and not _world.apply_hit_freeze:
		hit_count = hit_count if _world.get_signal_connection_list(&"ship_hit") else 0
	return _tell(hit_count, kinds) if hit_count > 0 or kinds != 0 else 0.0


## Drops the signals that remain, if a listener has called.
func interrupt() -> void:
	_interruptions += 1


func _tell(hit_count: int, kinds: int) -> float:
	# All is read first, since a listener may step the world.
	var hits := _read_hits(hit_count)
	var events := _world.get_events(kinds) if kinds != 0 else null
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


func _read_hits(count: int) -> Array[EnemyHit]:
	var hits: Array[EnemyHit] = []
	for index in count:
		var hit := EnemyHit.new()
		_core.read_hit(index, hit)
		hit.type = _world.roster.name_of(hit.type_id)
		hits.append(hit)
	return hits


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
