extends RefCounted
## Packs all looks' sheets into one texture, so that one mesh can sort enemies across types, and
## writes the table in which enemy.gdshader looks each type up.

const LEAST_WIDTH := 2048
## Keeps mipmaps of neighbours apart.
const PADDING := 16
const TEXELS_PER_TYPE := 4
const GOLDEN_RATIO := 0.618034

var texture: ImageTexture
var table: ImageTexture
## Instances are made this much larger than bodies, so that no sprite is culled while it shows.
var reach := 1.0
## The looks that have a scene, by type id.
var scenes := {}

var _looks: Array[EnemyLook]
## Where each sheet is, in pixels.
var _places := {}


func _init(looks: Array[EnemyLook]) -> void:
	_looks = looks.filter(func(look: EnemyLook) -> bool: return look != null)
	var images := {}
	var width := LEAST_WIDTH
	for look in _looks:
		var image := look.sheet.get_image() if look.sheet != null else null
		if image != null:
			images[look.sheet] = image.duplicate()
			width = maxi(width, image.get_width())
		var size := _frame_shape(look) * look.scale + look.offset.abs() * 2.0
		reach = maxf(reach, size.length())
	texture = ImageTexture.create_from_image(_pack(images, width))


## Matches the roster's types to looks.
func assign(roster: EnemyRoster, animation_period: float) -> void:
	var names := roster.get_type_names()
	var image := Image.create(TEXELS_PER_TYPE, names.size() + 1, false, Image.FORMAT_RGBAF)
	scenes.clear()
	for type in names:
		var info := roster.get_type(type)
		var look := _find(info)
		if look.scene != null:
			scenes[info.id] = look
		var texels := _texels(look, animation_period)
		for index in TEXELS_PER_TYPE:
			image.set_pixel(index, info.id, texels[index])
	table = ImageTexture.create_from_image(image)


func _pack(images: Dictionary, width: int) -> Image:
	var corner := Vector2i.ZERO
	var bounds := Rect2i(0, 0, 1, 1)
	for sheet: Texture2D in images:
		var size: Vector2i = images[sheet].get_size()
		if corner.x + size.x > width:
			corner = Vector2i(0, bounds.end.y + PADDING)
		_places[sheet] = Rect2i(corner, size)
		bounds = bounds.merge(_places[sheet])
		corner.x += size.x + PADDING
	var atlas := Image.create(bounds.size.x, bounds.size.y, false, Image.FORMAT_RGBA8)
	for sheet: Texture2D in images:
		var image: Image = images[sheet]
		image.decompress()
		image.convert(Image.FORMAT_RGBA8)
		atlas.blit_rect(image, Rect2i(Vector2i.ZERO, image.get_size()), _places[sheet].position)
	atlas.generate_mipmaps()
	return atlas


func _find(info: EnemyTypeInfo) -> EnemyLook:
	var untiered := StringName(info.name.trim_suffix("_" + info.tier))
	for wanted: StringName in [info.name, untiered, info.behavior]:
		for look in _looks:
			if look.type == wanted:
				return look
	var plain := EnemyLook.new()
	plain.color = Color.from_hsv(fmod(info.behavior.hash() % 97 * GOLDEN_RATIO, 1.0), 0.55, 0.95)
	return plain


func _texels(look: EnemyLook, animation_period: float) -> Array[Color]:
	var atlas_size := texture.get_size()
	var place := Rect2(_places.get(look.sheet, Rect2i()))
	var corner := place.position / atlas_size
	var frame := place.size / atlas_size / _grid(look)
	var size := _frame_shape(look) * (0.0 if look.scene != null else look.scale / reach)
	var offset := look.offset / reach
	# A whole number of loops, or the animation would jump where time wraps.
	var loops := ceilf(look.frames_per_second * animation_period / look.frames - 0.001)
	var rotates := look.rotates or not place.has_area()
	return [
		Color(corner.x, corner.y, frame.x, frame.y),
		Color(size.x, size.y, offset.x, offset.y),
		Color(look.frames, loops / animation_period, float(look.row_per_phase), float(rotates)),
		look.color,
	]


static func _grid(look: EnemyLook) -> Vector2:
	return Vector2(look.frames, 4 if look.row_per_phase else 1)


## A frame's size where its width is 1.
static func _frame_shape(look: EnemyLook) -> Vector2:
	var size := look.sheet.get_size() / _grid(look) if look.sheet != null else Vector2.ONE
	return size / size.x
