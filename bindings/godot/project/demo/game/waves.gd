extends Node
## Brings in a steady stream of chasers, and a new kind of enemy with each wave.

signal began(title: String)

const WAVE_TIME := 11.0
const SPAWN_TIME := 1.0
const MOST_ENEMIES := 300
const WAVES: Array[Dictionary] = [
	{title = "They only want a hug", type = &"chaser", count = 24},
	{title = "Orbs: leave the circle", type = &"orb", count = 9},
	{title = "Chargers: step off the bar", type = &"charger", count = 4},
	{title = "Shooters: dash to send it back", type = &"shooter", count = 5},
	{title = "Mortars: change course", type = &"mortar", count = 3},
	{title = "Gunners: keep your distance", type = &"gunner", count = 6},
	{title = "Racers: mind the lanes", type = &"racer", count = 8},
	{title = "Fields: stay out of the zone", type = &"field", count = 3},
	{title = "Snipers: keep moving", type = &"sniper", count = 3},
	{title = "Turrets", type = &"turret", count = 4},
	{title = "Reapers: get behind them", type = &"reaper", count = 7},
	{title = "Stompers: hug them, or run", type = &"stomper", count = 3},
	{title = "Lancers: leave the line", type = &"lancer", count = 3},
	{title = "The Warden", type = &"warden", count = 1},
]

var time := 0.0
## How many have begun.
var wave := 0

var _next_spawn := 0.0
## Its own, since sounds draw from the global one as the wall clock allows.
var _random := RandomNumberGenerator.new()

@onready var _world: EnemyWorld2D = $"../World"
@onready var _player: DemoPlayer = $"../Player"


func _ready() -> void:
	_random.seed = randi()


func _process(delta: float) -> void:
	if owner.won or _player.hp <= 0.0:
		return
	time += delta
	if wave < WAVES.size() and time >= wave * WAVE_TIME:
		# A wave for which there was no room is tried again on the next frame.
		if _spawn(WAVES[wave].type, WAVES[wave].count):
			began.emit(WAVES[wave].title)
			wave += 1
	if time >= _next_spawn and _world.enemies.get_count() < MOST_ENEMIES:
		_next_spawn = time + SPAWN_TIME
		_world.hp_scale = 1.0 + 0.1 * wave
		_spawn(&"chaser", 2 + 2 * wave)
		if wave > 2:
			_top_up(WAVES[_random.randi_range(1, mini(wave, WAVES.size() - 1) - 1)])


## No kind outgrows its own wave, or those that keep their distance would fill the arena.
func _top_up(earlier: Dictionary) -> void:
	var filter := EnemyFilter.new()
	filter.type = earlier.type
	var alive := _world.combat.query_ids(EnemyShape.everywhere(), filter).size()
	_spawn(earlier.type, clampi(earlier.count - alive, 0, 2))


func _spawn(type: StringName, count: int) -> bool:
	if type == &"turret":
		# They cannot come to the player, so they rise within their range.
		var ids := _world.enemies.spawn_ring(type, count, _player.position, 220, 300)
		for id in ids:
			owner.effects.ring(_world.enemies.get_state(id).position, Color.WHITE, 50.0)
		return not ids.is_empty()
	if type != &"racer":
		return not _world.enemies.spawn_ring(type, count, _player.position, 570, 700).is_empty()
	for index in count:
		var path := _world.lanes[(index + wave) % _world.lanes.size()]
		var options := EnemySpawn.new()
		options.lane = _world.level.lane_of(path)
		_world.enemies.spawn(type, path.curve.sample_baked(index * 14.0), options)
	return true
