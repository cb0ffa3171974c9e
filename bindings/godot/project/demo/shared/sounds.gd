class_name DemoSounds
extends Node
## Synthesises a sound for each death cue, and for the game's own cues.

const RATE := 22050
const VOICES := 12
## A cue is not repeated sooner, or a wave's death would be a buzz.
const GAP_MILLISECONDS := 60
## Seconds, first and last pitch in hertz, level of the tone, level of hiss, and crackles a second.
const RECIPES := {
	&"enemy_kill_chaser": [0.12, 330.0, 120.0, 0.4, 0.1, 0.0],
	&"enemy_kill_orb": [0.14, 400.0, 1100.0, 0.4, 0.0, 0.0],
	&"enemy_kill_charger": [0.5, 110.0, 35.0, 0.9, 0.03, 70.0],
	&"enemy_kill_shooter": [0.22, 1200.0, 300.0, 0.35, 0.05, 0.0],
	&"enemy_kill_mortar": [0.4, 160.0, 50.0, 0.6, 0.3, 0.0],
	&"enemy_kill_gunner": [0.2, 700.0, 600.0, 0.15, 0.05, 120.0],
	&"enemy_kill_field": [0.35, 1800.0, 90.0, 0.3, 0.2, 200.0],
	&"enemy_kill_sniper": [0.3, 880.0, 440.0, 0.35, 0.0, 0.0],
	&"enemy_kill_racer": [0.25, 1500.0, 200.0, 0.15, 0.35, 0.0],
	&"enemy_kill_stationary": [0.4, 2100.0, 2000.0, 0.25, 0.05, 50.0],
	&"rubble": [0.6, 70.0, 40.0, 0.5, 0.3, 160.0],
	&"boss_down": [1.6, 200.0, 25.0, 0.8, 0.2, 60.0],
	&"blast": [0.3, 120.0, 45.0, 0.4, 0.35, 0.0],
	&"hurt": [0.18, 220.0, 80.0, 0.7, 0.25, 0.0],
	&"dash": [0.16, 200.0, 700.0, 0.08, 0.25, 0.0],
	&"gem": [0.06, 1300.0, 1900.0, 0.12, 0.0, 0.0],
	&"level": [0.45, 440.0, 1320.0, 0.45, 0.0, 0.0],
}

@export var world: EnemyWorld2D

var _streams := {}
var _last_played := {}
var _player := AudioStreamPlayer.new()


static func synthesise(cue: StringName) -> AudioStreamWAV:
	var recipe: Array = RECIPES[cue]
	var count := int(recipe[0] * RATE)
	var random := RandomNumberGenerator.new()
	random.seed = cue.hash()
	var data := PackedByteArray()
	data.resize(count * 2)
	var phase := 0.0
	var hiss := 0.0
	var crackle := 0.0
	for index in count:
		var share := float(index) / count
		phase += TAU * recipe[1] * pow(recipe[2] / recipe[1], share) / RATE
		hiss = lerpf(hiss, random.randf_range(-2.0, 2.0), 0.3)
		crackle = 0.5 if random.randf() < recipe[5] / RATE else crackle * 0.93
		var body: float = (sin(phase) * recipe[3] + hiss * recipe[4]) * exp(-4.0 * share)
		var sample := (body + crackle * random.randf_range(-1.0, 1.0)) * minf(index / 40.0, 1.0)
		data.encode_s16(index * 2, int(tanh(sample * (1.0 - share * share)) * 32767.0))
	var stream := AudioStreamWAV.new()
	stream.format = AudioStreamWAV.FORMAT_16_BITS
	stream.mix_rate = RATE
	stream.data = data
	return stream


func _ready() -> void:
	for cue: StringName in RECIPES:
		_streams[cue] = synthesise(cue)
	var mixer := AudioStreamPolyphonic.new()
	mixer.polyphony = VOICES
	_player.stream = mixer
	_player.volume_db = -9.0
	add_child(_player)
	_player.play()
	world.enemy_died.connect(_on_died)
	world.blasted.connect(play.bind(&"blast").unbind(4))


func play(cue: StringName) -> void:
	var now := Time.get_ticks_msec()
	if _streams.has(cue) and now >= _last_played.get(cue, 0) + GAP_MILLISECONDS:
		_last_played[cue] = now
		var mixer := _player.get_stream_playback() as AudioStreamPlaybackPolyphonic
		mixer.play_stream(_streams[cue], 0.0, 0.0, randf_range(0.92, 1.08))


## Godot reports a leak if it quits while the audio thread still holds a sound.
func fall_silent() -> void:
	_streams.clear()
	_player.stop()
	OS.delay_msec(200)


func _on_died(_id: int, type: StringName, _at: Vector2, _xp: float, _credit: int) -> void:
	play(world.roster.get_type(type).death_cue)
