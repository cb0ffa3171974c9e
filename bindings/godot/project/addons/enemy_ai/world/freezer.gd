@tool
extends RefCounted
## Stops the engine's clock for a moment of wall time.

var _timer: SceneTreeTimer
var _time_scale := 1.0


func freeze(tree: SceneTree, seconds: float) -> void:
	if _timer != null:
		_timer.time_left = maxf(_timer.time_left, seconds)
	elif Engine.time_scale > 0.0:
		_time_scale = Engine.time_scale
		Engine.time_scale = 0.0
		_timer = tree.create_timer(seconds, true, false, true)
		_timer.timeout.connect(thaw)


func thaw() -> void:
	if _timer == null:
		return
	_timer.timeout.disconnect(thaw)
	_timer = null
	# A scale that the game has set meanwhile stands.
	if Engine.time_scale == 0.0:
		Engine.time_scale = _time_scale
