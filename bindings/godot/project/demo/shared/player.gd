class_name DemoPlayer
extends CharacterBody2D
## Moves, dashes and takes hits.

signal dashed

const SPEED := 170.0
const GRIP := 1500.0
const DASH_SPEED := 620.0
const DASH_TIME := 0.17
const DASH_COOLDOWN := 1.1
## After a touch, so that a crowd does not take all at once.
const MERCY_TIME := 0.2
const MAX_HP := 100.0

## The world reads these two.
var enemy_radius := 10.0
var enemy_flags := 0
var hp := MAX_HP
## Seconds since the last dash began.
var dash_age := DASH_COOLDOWN

var _heading := Vector2.RIGHT
var _hurt_age := 1.0
var _stride := 0.0

@onready var _sprite: Sprite2D = $Sprite


static func steering() -> Vector2:
	return Input.get_vector(&"move_left", &"move_right", &"move_up", &"move_down")


# On every frame, as enemies do: at the physics rate it would judder against them.
func _process(delta: float) -> void:
	if delta == 0.0:
		return
	var wish := steering() if hp > 0.0 else Vector2.ZERO
	dash_age += delta
	_hurt_age += delta
	if wish != Vector2.ZERO and not is_dashing():
		_heading = wish.normalized()
	if Input.is_action_pressed(&"dash") and dash_age >= DASH_COOLDOWN and hp > 0.0:
		dash_age = 0.0
		dashed.emit()
	if is_dashing():
		velocity = _heading * DASH_SPEED
	else:
		velocity = velocity.limit_length(2.0 * SPEED).move_toward(wish * SPEED, GRIP * delta)
	move_and_slide()
	enemy_flags = EnemyHit.ShipFlags.HIDDEN if hp <= 0.0 else 0
	if is_dashing():
		enemy_flags |= EnemyHit.ShipFlags.INVULNERABLE | EnemyHit.ShipFlags.INTANGIBLE
	_animate(delta, wish)


func _draw() -> void:
	var charge := minf(dash_age / DASH_COOLDOWN, 1.0)
	draw_set_transform(Vector2(0.0, 12.0), 0.0, Vector2(1.0, 0.45))
	draw_arc(Vector2.ZERO, 17.0, 0.0, TAU * charge, 32, Color(0.4, 0.9, 1.0, charge), 2.0, true)


func is_dashing() -> bool:
	return dash_age < DASH_TIME


## Returns whether it was felt.
func take(hit: EnemyHit) -> bool:
	if hit.kind == EnemyHit.Kind.CONTACT and _hurt_age < MERCY_TIME:
		return false
	hp = maxf(hp - hit.damage, 0.0)
	velocity = velocity * hit.velocity_scale + hit.knockback
	_hurt_age = 0.0
	# At once, since a hit freeze may follow.
	_animate(0.0, Vector2.ZERO)
	return true


func _animate(delta: float, wish: Vector2) -> void:
	_stride += delta * 10.0 * wish.length()
	_sprite.frame = int(_stride) % 4 if wish != Vector2.ZERO else 1
	_sprite.flip_h = _heading.x < 0.0
	_sprite.rotation = PI / 2.0 if hp <= 0.0 else 0.0
	_sprite.modulate = Color(1.6, 0.35, 0.35).lerp(Color.WHITE, minf(_hurt_age * 5.0, 1.0))
	_sprite.modulate.a = 0.55 if is_dashing() else 1.0
	queue_redraw()
