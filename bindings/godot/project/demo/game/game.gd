extends Node2D
## A survivors game: outlast the waves, and beat the warden.

const SHAKE_FADE := 40.0
const ICE := Color(0.5, 0.9, 1.0)

var level := 1
var xp := 0.0
var kills := 0
var won := false

var _shake := 0.0

@onready var world: EnemyWorld2D = $World
@onready var player: DemoPlayer = $Player
@onready var effects: DemoEffects = $Effects
@onready var sounds: DemoSounds = $Sounds


func _ready() -> void:
	world.ship_hit.connect(_on_hit)
	world.enemy_died.connect(_on_died)
	player.dashed.connect(sounds.play.bind(&"dash"))
	$Gems.collected.connect(_on_collected)
	$Waves.began.connect($Menu/Hud.announce)
	# However large the horde, the player has only a few warnings to read at a time.
	world.combat.set_attack_budget(7)
	for behavior: StringName in [&"chaser", &"gunner", &"field", &"sniper"]:
		world.combat.set_attack_budget(2, behavior)
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with("--report-after="):
			get_tree().create_timer(float(argument.get_slice("=", 1))).timeout.connect(_report)


func _process(delta: float) -> void:
	_shake = move_toward(_shake, 0.0, SHAKE_FADE * delta)
	$Player/Camera.offset = Vector2.from_angle(randf() * TAU) * _shake
	if player.is_dashing() and delta > 0.0:
		effects.sparks(player.position, ICE, 2, 12.0)


func xp_needed() -> float:
	return 4.0 + 4.5 * level * level


## For trying an exported game with no screen.
func _report() -> void:
	print("%d slain" % kills)
	sounds.fall_silent()
	get_tree().quit()


func _on_hit(_ship: Node, hit: EnemyHit) -> void:
	if not won and player.take(hit):
		_shake = maxf(_shake, minf(hit.damage * 0.5, 8.0))
		effects.sparks(hit.position, Color(1.0, 0.3, 0.3), 5, 30.0)
		sounds.play(&"hurt")


func _on_died(_id: int, type: StringName, at: Vector2, worth: float, _credit: int) -> void:
	kills += 1
	$Gems.drop(at, worth)
	if world.roster.get_type(type).tags.has("boss"):
		won = true
		_shake = 16.0
		effects.ring(at, Color.WHITE, 500.0)
		world.combat.damage_many(world.enemies.get_ids(), [1e6])
		world.combat.clear_bullets(EnemyShape.everywhere())


func _on_collected(worth: float) -> void:
	sounds.play(&"gem")
	xp += worth
	if xp >= xp_needed():
		xp -= xp_needed()
		level += 1
		player.hp = minf(player.hp + 20.0, DemoPlayer.MAX_HP)
		effects.ring(player.position, Color(0.6, 1.0, 0.7), 70.0)
		sounds.play(&"level")
