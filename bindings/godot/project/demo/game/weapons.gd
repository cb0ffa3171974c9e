extends Node2D
## The player's weapons, which grow with its level: bolts that aim themselves, blades that circle,
## and a dash that sends bullets back.

const COLOR := Color(0.45, 0.9, 1.0)
const RANGE := 300.0
const BOLT_SPEED := 560.0
const BOLT_LIFE := 0.7
const BLADE_ORBIT := 62.0
const BLADE_RADIUS := 13.0
const PARRY_RADIUS := 48.0
const BLADE_KEY := 1

var _bolts: Array[Bolt] = []
var _next_key := BLADE_KEY + 1
var _reload := 0.0
var _turn := 0.0
var _bolt := EnemyWeapon.new()
var _blade := EnemyWeapon.new()
var _in_sight := EnemyFilter.new()
var _boss := EnemyFilter.new()

@onready var _world: EnemyWorld2D = $"../World"
@onready var _player: DemoPlayer = $"../Player"


func _ready() -> void:
	_in_sight.options = EnemyFilter.Options.IN_SIGHT
	_boss.type = &"warden"
	_bolt.knockback = 40.0
	_bolt.crit_chance = 0.1
	_blade.damage = 10.0
	_blade.knockback = 70.0
	_blade.key = BLADE_KEY
	_blade.rehit_interval = 0.4


func _process(delta: float) -> void:
	visible = _player.hp > 0.0
	if not visible or delta == 0.0:
		return
	_reload -= delta
	_turn += 3.2 * delta
	if _reload <= 0.0:
		_fire()
	_fly(delta)
	for angle in _blade_angles():
		var at := _player.position + Vector2.from_angle(angle) * BLADE_ORBIT
		var outward := EnemyShape.sweep(at.move_toward(_player.position, 8.0), at, BLADE_RADIUS)
		_world.combat.damage_area(outward, _blade)
	if _player.is_dashing():
		var parry := EnemyShape.circle(_player.position, PARRY_RADIUS)
		_world.combat.reflect_bullets(parry, Vector2.ZERO, 6.0, 2.0)
	queue_redraw()


func _draw() -> void:
	for bolt in _bolts:
		var side := bolt.velocity.normalized().orthogonal() * 3.5
		var tail := bolt.position - bolt.velocity * minf(bolt.age + 0.01, 0.07)
		var corners: PackedVector2Array = [bolt.position + side, bolt.position - side, tail]
		draw_primitive(corners, [COLOR, COLOR, Color(COLOR, 0.0)], [])
		draw_circle(bolt.position, 3.5, Color(0.9, 1.0, 1.0))
	for angle in _blade_angles():
		var trail := PackedVector2Array()
		var fade := PackedColorArray()
		for step in 9:
			trail.append(_player.position + Vector2.from_angle(angle - step * 0.08) * BLADE_ORBIT)
			fade.append(Color(COLOR, 0.6 - step * 0.075))
		draw_polyline_colors(trail, fade, 5.0, true)
		var blade: PackedVector2Array = [
			Vector2(0, 13), Vector2(6, 0), Vector2(0, -8), Vector2(-6, 0)
		]
		draw_colored_polygon(Transform2D(angle, trail[0]) * blade, Color(0.85, 1.0, 1.0))


func _blade_angles() -> Array[float]:
	var count := mini(int(owner.level / 3.0), 4)
	var angles: Array[float] = []
	for blade in count:
		angles.append(_turn + TAU * blade / count)
	return angles


func _fire() -> void:
	_fire_at(
		_world.combat.query_nearest(_player.position, 1 + int(owner.level / 2.0), RANGE, _in_sight)
	)
	# The crowd would otherwise shield it from every bolt.
	_fire_at(_world.combat.query_nearest(_player.position, 1, RANGE, _boss))


func _fire_at(targets: EnemyMatches) -> void:
	var level: int = owner.level
	for index in targets.size():
		var lead := targets.velocity[index] * targets.distance[index] / BOLT_SPEED
		var bolt := Bolt.new()
		bolt.position = _player.position
		bolt.velocity = bolt.position.direction_to(targets.position[index] + lead) * BOLT_SPEED
		bolt.pierce = int(level / 4.0)
		bolt.key = _next_key
		_next_key += 1
		_bolts.append(bolt)
		_bolt.damage = 13.0 + level
		_reload = 0.36


func _fly(delta: float) -> void:
	var shots := EnemyProjectiles.new()
	shots.radius = [4.0]
	for bolt in _bolts:
		shots.start.append(bolt.position)
		shots.end.append(bolt.position + bolt.velocity * delta)
		shots.pierce.append(bolt.pierce)
		shots.key.append(bolt.key)
	for at in _world.combat.sweep_projectiles(shots, _bolt).position:
		owner.effects.sparks(at, COLOR, 1, 18.0)
	for index in _bolts.size():
		var bolt := _bolts[index]
		bolt.position = shots.end[index]
		bolt.pierce = shots.pierce[index]
		bolt.age += BOLT_LIFE if shots.flags[index] & EnemyProjectiles.Flags.SPENT else delta
	_bolts = _bolts.filter(func(bolt: Bolt) -> bool: return bolt.age < BOLT_LIFE)


class Bolt:
	var position: Vector2
	var velocity: Vector2
	var pierce: int
	var key: int
	var age := 0.0
