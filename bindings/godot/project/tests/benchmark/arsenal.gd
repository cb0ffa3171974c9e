extends RefCounted
## A game's weapons: 500 piercing shots and 20 auras, all too weak to thin the crowd out.

const Stage := preload("stage.gd")
const SHOTS := 500
const AURAS := 20

var shots := EnemyProjectiles.new()
var places := PackedVector2Array()
var aura := EnemyWeapon.new()
var disc := EnemyShape.circle(Vector2.ZERO, 60.0)

var _stage: Stage
var _fired := 1


func _init(stage: Stage) -> void:
	_stage = stage
	aura.damage = 0.001
	aura.key = 1
	aura.rehit_interval = 0.5
	shots.radius = [4.0]
	shots.damage = [0.001]
	for column: Variant in [shots.start, shots.end, shots.key, shots.pierce, shots.flags]:
		column.resize(SHOTS)
	shots.key.fill(0)
	places.resize(AURAS)


## Moves each shot on by 10 pixels or fires it anew, and picks the auras' places.
func aim() -> void:
	var ground: float = _stage.bare.ground()
	for index in SHOTS:
		var step := shots.end[index] - shots.start[index]
		shots.start[index] = shots.end[index]
		var is_spent := shots.key[index] == 0 or shots.flags[index] != 0
		if is_spent or shots.end[index].length() > ground:
			_fired += 1
			step = Vector2.from_angle(randf() * TAU) * 10.0
			shots.start[index] = _stage.anywhere()
			shots.key[index] = _fired
			shots.pierce[index] = 5
			shots.flags[index] = 0
		shots.end[index] = shots.start[index] + step
	for index in AURAS:
		places[index] = _stage.anywhere() * 0.8


func sweep() -> void:
	_stage.world.combat.sweep_projectiles(shots)


func burn_each() -> void:
	var combat := _stage.world.combat
	for place in places:
		combat.damage_area(EnemyShape.circle(place, 60.0), aura)


func burn_all() -> void:
	_stage.world.combat.damage_areas(disc, places, aura)
