class_name EnemyState
extends RefCounted
## One enemy, as it should be drawn.

## Where an enemy is in its attack cycle.
enum Phase {
	APPROACH,  ## Moving freely, while its cooldown runs.
	WINDUP,  ## Showing a forecast.
	ATTACK,  ## Carrying the attack out.
	RECOVERY,  ## Pausing after it.
}
## Bits of [member flags].
enum Flags {
	AGGRO = 1,  ## Awake, and not resting in a pack.
	MID_ATTACK = 2,  ## Committed to an attack.
	STUNNED = 4,  ## Stunned.
	DANGEROUS = 8,  ## Its body is the attack.
	DUMB = 16,  ## Beyond its smart range, where it only seeks the ship.
	ANCHORED = 32,  ## Tied to its place by an attack.
	UNTARGETABLE = 64,  ## Queries and weapons pass it by.
	SLOWED = 128,  ## Slowed.
}

## Its id.
var id := 0
## The value given at its spawn.
var user_data := 0
## Its type: see [method EnemyRoster.name_of].
var type_id := 0
## Its centre.
var position := Vector2.ZERO
## Per second, knockback included.
var velocity := Vector2.ZERO
## A unit vector.
var facing := Vector2.ZERO
## The radius of its body.
var radius := 0.0
## Hit points left.
var hp := 0.0
## Hit points when unhurt.
var max_hp := 0.0
## One of [enum EnemyState.Phase].
var phase := 0
## 0 to 1 over a timed phase.
var phase_progress := 0.0
## Any of [enum EnemyState.Flags].
var flags := 0
## The game's own bits.
var tags := 0
## Seconds since it last took damage; 1e9 if never.
var hurt_time := 0.0
## For orbs: 0 to 1 over the windup, and back after landing.
var squash := 0.0
## How far to draw it to one side of its facing, as it shivers.
var wiggle := 0.0
