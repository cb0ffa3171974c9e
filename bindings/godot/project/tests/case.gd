extends Node
## What tests share. Each `test_` method runs on a node of its own, which is freed after it.

const STEP := 1.0 / 60.0

var checks := 0


func check(condition: bool, what: String) -> void:
	checks += 1
	if not condition:
		push_error("failed: " + what)


func same(found: Variant, wanted: Variant, what: String) -> void:
	check(found == wanted, "%s is %s, and not %s" % [what, found, wanted])


func near(found: float, wanted: float, tolerance: float, what: String) -> void:
	check(absf(found - wanted) <= tolerance, "%s is %s, and not %s" % [what, found, wanted])


## Tells `cargo xtask` that an error with this text must follow, after those announced before.
func expect_error(text: String) -> void:
	checks += 1
	printerr("EXPECT " + text)


## A manual world, with a ship at the origin. It starts when it is first used.
func new_world() -> EnemyWorld2D:
	var ship := Node2D.new()
	add_child(ship)
	var world := EnemyWorld2D.new()
	world.ships = [ship]
	world.manual = true
	world.draw_automatically = false
	add_child(world)
	return world


func run(world: EnemyWorld2D, seconds: float) -> void:
	for tick in roundi(seconds / STEP):
		world.step()


func frames(count: int) -> void:
	for frame in count:
		await get_tree().process_frame


## A list that gets the arguments of each emission.
func record(emitted: Signal, argument_count: int) -> Array[Array]:
	var calls: Array[Array] = []
	var note := func(
		a: Variant, b: Variant, c: Variant = 0, d: Variant = 0, e: Variant = 0
	) -> void:
		calls.append([a, b, c, d, e].slice(0, argument_count))
	emitted.connect(note)
	return calls


func press(key: Key) -> void:
	for pressed: bool in [true, false]:
		var event := InputEventKey.new()
		event.physical_keycode = key
		event.pressed = pressed
		Input.parse_input_event(event)
		await frames(2)
