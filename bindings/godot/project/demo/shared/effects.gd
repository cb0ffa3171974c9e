class_name DemoEffects
extends Node2D
## Sparks, blasts and tracers from the world's signals, and shells and sights from its forecasts.

enum Kind { SPARK, RING, LINE }

const MOST := 500
const FIRE := Color(1.0, 0.65, 0.3)
const COLORS := {
	&"chaser": Color("a78cf0"),
	&"orb": Color("4be3c0"),
	&"charger": Color("ff7050"),
	&"shooter": Color("f070b0"),
	&"mortar": Color("f0a040"),
	&"gunner": Color("e8e4d8"),
	&"field": Color("60a8ff"),
	&"sniper": Color("70d070"),
	&"racer": Color("f2c53d"),
	&"stationary": Color("ff6fb0"),
}

@export var world: EnemyWorld2D

var _effects: Array[Effect] = []


func _ready() -> void:
	process_priority = 102
	world.enemy_died.connect(_on_died)
	world.blasted.connect(_on_blasted)
	world.tracer_fired.connect(_on_tracer)


func _process(delta: float) -> void:
	for effect in _effects:
		effect.age += delta / effect.life
	_effects = _effects.filter(func(effect: Effect) -> bool: return effect.age < 1.0)
	queue_redraw()


func _draw() -> void:
	_draw_forecasts()
	for effect in _effects:
		var eased := ease(effect.age, 0.35)
		var color := Color(effect.color, effect.color.a * (1.0 - effect.age * effect.age))
		match effect.kind:
			Kind.SPARK:
				var size := Vector2.ONE * effect.size * (1.0 - 0.6 * effect.age)
				draw_rect(Rect2(effect.from.lerp(effect.to, eased) - size / 2.0, size), color)
			Kind.RING:
				var radius := effect.size * (0.5 + 0.5 * eased)
				draw_circle(effect.from, radius, Color(color, 0.3 * color.a * (1.0 - eased)))
				draw_arc(effect.from, radius, 0.0, TAU, 48, color, 4.0 - 3.5 * eased, true)
			Kind.LINE:
				draw_line(effect.from, effect.to, color, effect.size, true)


func sparks(at: Vector2, color: Color, count: int, reach: float) -> void:
	for spark in count:
		var to := at + Vector2.from_angle(randf() * TAU) * reach * randf_range(0.4, 1.0)
		_add(Kind.SPARK, at, to, color, randf_range(3.0, 5.5), randf_range(0.25, 0.5))


func ring(at: Vector2, color: Color, radius: float) -> void:
	_add(Kind.RING, at, at, color, radius, 0.35)


func _add(kind: Kind, from: Vector2, to: Vector2, color: Color, size: float, life: float) -> void:
	if _effects.size() < MOST:
		var effect := Effect.new()
		effect.kind = kind
		effect.from = from
		effect.to = to
		effect.color = color
		effect.size = size
		effect.life = life
		_effects.append(effect)


func _draw_forecasts() -> void:
	var forecasts := world.get_forecasts()
	for index in forecasts.size():
		var from := forecasts.origin[index]
		var to := forecasts.start[index]
		var progress := forecasts.progress[index]
		if forecasts.kind[index] == EnemyForecasts.Kind.SNIPER_DOT:
			draw_line(from, to, Color(1.0, 0.3, 0.25, 0.15 + 0.6 * progress), 1.0, true)
		elif forecasts.flags[index] & EnemyForecasts.Flags.IN_FLIGHT:
			var shell := from.lerp(to, progress) + Vector2.UP * sin(progress * PI) * 130.0
			draw_circle(shell, 10.0, Color(FIRE, 0.25))
			draw_circle(shell, 5.0, FIRE)


func _on_died(_id: int, type: StringName, at: Vector2, _xp: float, _credit: int) -> void:
	var info := world.roster.get_type(type)
	sparks(at, COLORS.get(info.behavior, Color.WHITE), int(info.radius * 0.7), info.radius * 3.0)


func _on_blasted(_id: int, _type: StringName, at: Vector2, radius: float) -> void:
	ring(at, FIRE, radius)
	sparks(at, FIRE, 10, radius)


func _on_tracer(_id: int, _type: StringName, from: Vector2, to: Vector2) -> void:
	_add(Kind.LINE, from, to, Color(1.0, 0.95, 0.7), 1.5, 0.12)


class Effect:
	var kind: Kind
	var from: Vector2
	var to: Vector2
	var color: Color
	var size: float
	var life: float
	## 0 to 1.
	var age := 0.0
