extends Node2D
## The boss: a scene of its own, which the view moves.

const RUNES := 8

var _state := EnemyState.new()
var _time := 0.0

@onready var _sprite: Sprite2D = $Sprite


func _process(delta: float) -> void:
	_time += delta
	_sprite.frame = int(_time * 5.0) % 4
	queue_redraw()


func _draw() -> void:
	var charge := _state.phase_progress if _state.phase == EnemyState.Phase.WINDUP else 0.0
	var color := Color(0.7, 0.45, 1.0).lerp(Color(1.0, 0.9, 0.6), charge)
	for rune in RUNES:
		var at := Vector2.from_angle(_time + TAU * rune / RUNES) * (68.0 - 14.0 * charge)
		draw_circle(at, 9.0, Color(color, 0.2))
		draw_circle(at, 4.0, color)
	var share := _state.hp / maxf(_state.max_hp, 1.0)
	draw_rect(Rect2(-46.0, -80.0, 92.0, 8.0), Color(0.05, 0.04, 0.1))
	draw_rect(Rect2(-44.0, -78.0, 88.0 * share, 4.0), Color(1.0, 0.3, 0.45))


func _enemy_updated(state: EnemyState) -> void:
	_state = state
	_sprite.modulate = Color(1.35, 1.35, 1.35).lerp(Color.WHITE, minf(state.hurt_time * 12.0, 1.0))


func _enemy_gone() -> void:
	var fade := create_tween().set_parallel()
	fade.tween_property(self, "scale", Vector2(2.0, 2.0), 0.6)
	fade.tween_property(self, "modulate:a", 0.0, 0.6)
	fade.chain().tween_callback(queue_free)
