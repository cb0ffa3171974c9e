extends Node
## Plays the game through the input actions: it dodges what is forecast, and gathers gems.

const WAYS := 12

var game: Node2D

var _frames := 0


func _process(_delta: float) -> void:
	_frames += 1
	if _frames % 6 != 0:
		return
	var best := Vector2.ZERO
	var least := INF
	for way in WAYS:
		var direction := Vector2.from_angle(TAU * way / WAYS)
		var cost := _cost(direction)
		if cost < least:
			least = cost
			best = direction
	_hold(&"move_left", -best.x)
	_hold(&"move_right", best.x)
	_hold(&"move_up", -best.y)
	_hold(&"move_down", best.y)
	_hold(&"dash", float(least > 12.0))


func _exit_tree() -> void:
	for action: StringName in [&"move_left", &"move_right", &"move_up", &"move_down", &"dash"]:
		_hold(action, 0.0)


func _cost(direction: Vector2) -> float:
	var world: EnemyWorld2D = game.world
	var here: Vector2 = game.player.position
	var ahead := here + direction * 45.0
	var cost := ahead.length() / 150.0 - direction.dot(game.player.velocity) / 400.0
	if world.level.raycast(here, here + direction * 70.0) != null:
		cost += 50.0
	var threats := world.combat.query_threats(here, direction * DemoPlayer.SPEED, 14.0, 0.9)
	for index in threats.size():
		cost += threats.damage[index] / (0.4 + threats.time[index])
	for distance in world.combat.query(EnemyShape.circle(ahead, 45.0)).distance:
		cost += 120.0 / (distance + 10.0)
	var nearest_gem := 400.0
	for gem: Vector2 in game.get_node("Gems").positions:
		nearest_gem = minf(nearest_gem, gem.distance_to(ahead))
	return cost + nearest_gem / 30.0


func _hold(action: StringName, strength: float) -> void:
	if strength > 0.01:
		Input.action_press(action, strength)
	else:
		Input.action_release(action)
