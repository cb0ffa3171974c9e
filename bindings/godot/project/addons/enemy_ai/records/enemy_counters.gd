class_name EnemyCounters
extends RefCounted
## What an update had to do, for profiling.

## Ticks that it ran.
var ticks := 0
## Enemies within their smart range.
var smart_enemies := 0
## Enemies beyond it.
var dumb_enemies := 0
## Pairs of enemies that touched in the last tick.
var contacts := 0
## Enemies in windup or attack.
var attackers := 0
## Enemies that were held back by a budget or for lack of room.
var waiting_attackers := 0
## Bullets in flight.
var bullets := 0
## Warnings on show.
var forecasts := 0
## Events that found no room.
var dropped_events := 0
## Behaviors' spawns that found no room.
var dropped_spawns := 0
## The seconds that were too many to simulate.
var dropped_time := 0.0
