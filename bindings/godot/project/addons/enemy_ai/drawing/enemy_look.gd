@tool
class_name EnemyLook
extends Resource
## How an [EnemyView2D] draws a type.

## The type's name. The look also serves its tiers and, if it names a behavior, all types of that
## behavior that have no look of their own.
@export var type := &""
## A row of frames, facing right. Without one, the enemy is a disc with an eye.
@export var sheet: Texture2D
## The frames in a row.
@export_range(1, 64) var frames := 1
## The sheet has four rows, for approach, windup, attack and recovery. The first loops, and the
## others play once over their phase.
@export var row_per_phase := false
## How fast it loops.
@export_range(0.0, 60.0) var frames_per_second := 8.0
## A frame's width, over that of the body.
@export_range(0.1, 10.0, 0.01) var scale := 1.0
## How far a frame's centre is from the body's, in widths of the body.
@export var offset := Vector2.ZERO
## It turns with the enemy. Otherwise it stays upright, and is mirrored to face left.
@export var rotates := false
## Factor on its colors.
@export var color := Color.WHITE
## A [Node2D] to draw each enemy with, in place of the sheet: see [method EnemyView2D.attach].
@export var scene: PackedScene
