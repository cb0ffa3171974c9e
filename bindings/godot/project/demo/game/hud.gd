extends Control
## The player's health and level, the clock, and each wave's title.

const TITLE_TIME := 3.0
const INK := Color(0.05, 0.04, 0.1, 0.9)

var _title := ""
var _title_age := TITLE_TIME


func _process(delta: float) -> void:
	_title_age += delta
	queue_redraw()


func _draw() -> void:
	var player: DemoPlayer = owner.player
	_bar(Rect2(20.0, 20.0, 240.0, 14.0), player.hp / DemoPlayer.MAX_HP, Color(0.95, 0.3, 0.4))
	_bar(Rect2(20.0, 42.0, 240.0, 6.0), owner.xp / owner.xp_needed(), Color(0.45, 0.95, 0.55))
	_text("Level %d" % owner.level, 72.0, 16, HORIZONTAL_ALIGNMENT_LEFT)
	var time: float = owner.get_node("Waves").time
	_text("%d:%02d" % [time / 60.0, int(time) % 60], 42.0, 26)
	_text("%d slain" % owner.kills, 36.0, 18, HORIZONTAL_ALIGNMENT_RIGHT)
	if owner.won or player.hp <= 0.0:
		_text("The Warden has fallen" if owner.won else "You have fallen", size.y * 0.3, 48)
		_text("Press R to play again", size.y * 0.3 + 40.0, 20)
	elif get_tree().paused:
		_text("Paused", size.y * 0.3, 48)
	elif _title_age < TITLE_TIME:
		_text(_title, 96.0, 28)


func announce(title: String) -> void:
	_title = title
	_title_age = 0.0


func _bar(rect: Rect2, share: float, color: Color) -> void:
	draw_rect(rect.grow(3.0), INK)
	draw_rect(Rect2(rect.position, rect.size * Vector2(minf(share, 1.0), 1.0)), color)


func _text(text: String, y: float, font_size: int, align := HORIZONTAL_ALIGNMENT_CENTER) -> void:
	var font := ThemeDB.fallback_font
	draw_string_outline(font, Vector2(20.0, y), text, align, size.x - 40.0, font_size, 6, INK)
	draw_string(font, Vector2(20.0, y), text, align, size.x - 40.0, font_size)
