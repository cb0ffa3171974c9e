extends Node2D
## The manual's first example, in a project that has nothing but the addon.

@onready var world: EnemyWorld2D = $EnemyWorld2D


func _ready() -> void:
	world.ship_hit.connect(_on_hit)
	world.enemies.spawn_ring(&"charger", 20, $Player.position, 300, 400)


func _on_hit(_ship: Node, hit: EnemyHit) -> void:
	print("Hit by a %s for %d" % [hit.type, hit.damage])
