extends "../case.gd"
## Queries, weapons and status.

var world: EnemyWorld2D
## Chasers of 10 HP and radius 8, at x = 100, 130 and so on.
var row: PackedInt64Array


func _ready() -> void:
	world = new_world()
	var positions := PackedVector2Array()
	for index in 200:
		positions.append(Vector2(100 + 30 * index, 0))
	row = world.enemies.spawn_many(&"chaser", positions)
	world.update(0.0)


func test_each_shape_finds_what_it_overlaps() -> void:
	var shapes := {
		EnemyShape.circle(Vector2.ZERO, 125): 2,
		EnemyShape.box(Vector2(0, 17), Vector2(200, 17), 20): 4,
		EnemyShape.box(Vector2(0, 19), Vector2(200, 19), 20): 0,
		EnemyShape.cone(Vector2.ZERO, Vector2(120, 120), PI / 2.0): 3,
		EnemyShape.cone(Vector2.ZERO, Vector2(120, 120), PI / 3.0): 0,
		EnemyShape.sweep(Vector2.ZERO, Vector2(3090, 0)): 100,
		EnemyShape.ring(Vector2.ZERO, 0, 100): 1,
		EnemyShape.everywhere(): 200,
	}
	for shape: EnemyShape in shapes:
		same(world.combat.query(shape).id, row.slice(0, shapes[shape]), "shape %d" % shape.kind)
		same(world.combat.query_ids(shape).size(), shapes[shape], "its count")
	var nearest := world.combat.query_nearest(Vector2(135, 0), 2)
	same([nearest.id, nearest.distance], [row.slice(1, 3), PackedFloat32Array([5, 25])], "nearest")
	same(world.combat.query_nearest(Vector2.ZERO, 1 << 31).size(), 200, "more than there are")


func test_filters_go_by_type_tags_and_targetability() -> void:
	var filter := EnemyFilter.new()
	filter.with_tags = 4
	world.enemies.set_tags(row.slice(3, 6), 0, 4)
	world.enemies.set_targetable([row[3]], false)
	same(world.combat.query(EnemyShape.everywhere(), filter).id, row.slice(4, 6), "tagged")
	filter.type = &"orb"
	same(world.combat.query(EnemyShape.everywhere(), filter).size(), 0, "tagged orbs")


func test_an_area_reports_every_victim() -> void:
	var weapon := EnemyWeapon.new()
	weapon.damage = 12.0
	var victims := world.combat.damage_area(EnemyShape.everywhere(), weapon)
	same([victims.size(), victims.overkill[199], victims.xp[0]], [200, 2.0, 5.0], "the victims")
	same(victims.flags[0], EnemyVictims.Flags.DIED, "the flags")
	check(not world.enemies.is_alive(row[0]) and world.enemies.get_state(row[0]) == null, "it died")


func test_shots_pierce_and_stop() -> void:
	var shots := EnemyProjectiles.new()
	shots.start = [Vector2.ZERO, Vector2.ZERO, Vector2(0, 50)]
	shots.end = [Vector2(9000, 0)]
	shots.damage = [1.0]
	shots.pierce = [1, 1000, 0]
	world.level.add_circle(Vector2(50, 50), 10)
	var victims := world.combat.sweep_projectiles(shots)
	same([victims.index.count(0), victims.index.count(1)], [2, 200], "victims per shot")
	near(shots.end[0].x, 122.0, 0.01, "where the first stops")
	same(shots.pierce[1], 800, "the second's pierce")
	same(shots.flags, PackedInt64Array([2, 0, 6]), "the flags")


func test_status_calls_reach_the_enemy() -> void:
	var one := row.slice(0, 1)
	world.enemies.set_scales(one, 3.0, 0.0, 2.0)
	world.combat.damage(one[0], 20.0)
	world.enemies.heal(one, 5.0)
	world.enemies.teleport(one, [Vector2(0, 500)])
	world.combat.stun(one, 1.0)
	world.combat.slow(one, 0.5, 1.0)
	var state := world.enemies.get_state(one[0])
	same([state.hp, state.max_hp, state.radius], [15.0, 30.0, 16.0], "its body")
	same(state.position, Vector2(0, 500), "its position")
	var status := EnemyState.Flags.STUNNED | EnemyState.Flags.SLOWED
	same(state.flags & status, status, "its flags")
	world.combat.knock_back(one[0], Vector2(300, 0))
	run(world, 0.2)
	check(world.enemies.get_state(one[0]).position.x > 20.0, "it is knocked back")
	near(world.enemies.get_personality(one[0]).y, 0.2, 0.15, "its caution")
	same(world.enemies.despawn_beyond(3090.0), 100, "those far off")
	world.enemies.clear()
	world.update(0.0)
	same(world.enemies.get_positions().size(), 0, "those left")


func test_a_target_and_a_pack_are_obeyed() -> void:
	world.ships = []
	world.step()
	world.set_ships([Vector2.ZERO, Vector2(100, 900)], [], [12.0])
	world.enemies.set_target([row[0]], 1)
	var options := EnemySpawn.new()
	options.flags = EnemySpawn.Flags.PACK_LEADER
	var leader := world.enemies.spawn(&"orb", Vector2(-900, 0), options)
	run(world, 1.0)
	check(world.enemies.get_state(row[0]).position.y > 40.0, "it hunts the far ship")
	same(world.enemies.get_state(leader).flags & EnemyState.Flags.AGGRO, 0, "resting")
	world.enemies.wake([leader])
	same(world.enemies.get_state(leader).flags & EnemyState.Flags.AGGRO, 1, "woken")


func test_bullets_are_foreseen_reflected_and_cleared() -> void:
	world.enemies.clear()
	world.enemies.spawn(&"turret", Vector2(200, 0))
	while world.get_bullets().size() < 4 and world.get_tick() < 600:
		world.step()
	check(world.combat.query_threats(Vector2.ZERO, Vector2.ZERO, 12, 2).size() > 0, "a threat")
	same(
		world.combat.query_threats(Vector2(0, 300), Vector2.ZERO, 12, 2, -1).size(), 0, "none aside"
	)
	var all := EnemyShape.everywhere()
	same(world.combat.reflect_bullets(all, Vector2.UP).size(), 4, "reflected")
	check(world.combat.query_bullets(all).velocity[0].y < 0.0, "they fly up")
	same(world.combat.clear_bullets(all).size(), 0, "reflected ones cleared")
	run(world, 0.1)
	check(world.combat.clear_bullets(all).size() > 0, "later ones are cleared")
	same(world.combat.clear_bullets(all).size(), 0, "hostile ones left")


func test_a_budget_caps_attackers() -> void:
	world.combat.set_attack_budget(2, &"charger")
	world.enemies.spawn_ring(&"charger", 9, Vector2(-50, 0), 50, 100)
	run(world, 1.0)
	same(
		[world.combat.get_attack_budget(&"charger"), world.combat.get_attack_budget()],
		[2, 0],
		"caps"
	)
	same([world.get_counters().attackers, world.get_counters().waiting_attackers], [2, 7], "counts")


func test_one_shape_strikes_at_many_places_or_at_none() -> void:
	var world := new_world()
	var ids := world.enemies.spawn_many(
		&"turret", [Vector2(500, 0), Vector2(0, 500), Vector2(0, 900)]
	)
	var weapon := EnemyWeapon.new()
	weapon.damage = 1.0
	var disc := EnemyShape.circle(Vector2(0, 100), 30.0)
	var offsets := [Vector2(0, 400), Vector2(-900, 0), Vector2(500, -100), Vector2(0, 400)]
	var victims := world.combat.damage_areas(disc, offsets, weapon)
	same(Array(victims.id), [ids[1], ids[0], ids[1]], "the victims")
	same(Array(victims.index), [0, 2, 3], "their offsets")
	var before := world.state_hash()
	for bad: Vector2 in [Vector2(NAN, 0), Vector2(0, -1e20)]:
		expect_error("damage_areas")
		same(world.combat.damage_areas(disc, offsets + [bad], weapon).size(), 0, "victims")
	same(world.state_hash(), before, "the state")
