class_name EnemyHit
extends RefCounted
## A hit on a ship, from [signal EnemyWorld2D.ship_hit].

## What hit the ship.
enum Kind {
	BLAST,  ## An orb's landing.
	LUNGE,  ## A charger's body.
	BULLET,  ## A bullet.
	STRIKE,  ## A shell.
	HITSCAN,  ## A gunner's shot.
	FIELD,  ## A pulse of a zone.
	CONTACT,  ## A touching body, which is the only kind without a forecast.
	CONE,  ## A cone sweep.
	SHOCKWAVE,  ## A ring shockwave.
	BEAM,  ## A pulse of a beam.
}
## Bits of a ship's [code]enemy_flags[/code].
enum ShipFlags {
	INVULNERABLE = 1,  ## It is not hit, and bullets pass it.
	HIDDEN = 2,  ## It is neither hunted, hit nor solid.
	INTANGIBLE = 4,  ## It is not solid.
}

## Hit points to take from the ship.
var damage := 0.0
## A velocity to add to the ship's.
var knockback := Vector2.ZERO
## Factor on the ship's velocity.
var velocity_scale := 0.0
## Factor on the damage where a shield takes it.
var shield_multiplier := 0.0
## Seconds for which to show the ship electrified.
var electric_time := 0.0
## Seconds of wall time for which to pause the game.
var hit_freeze := 0.0
## One of [enum Kind].
var kind := 0
## Where the ship was.
var position := Vector2.ZERO
## The way that the attack pushes, as a unit vector.
var direction := Vector2.ZERO
## The index of the ship.
var ship := 0
## The attacker's id. It may be dead by now.
var source := 0
## The attacker's type.
var type := &""
## That type's id.
var type_id := 0
## The id of the warning that announced it; 0 for contact.
var forecast := 0
## The tick at which it happened.
var tick := 0
