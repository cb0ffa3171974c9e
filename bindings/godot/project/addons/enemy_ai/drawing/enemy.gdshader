// Draws each enemy with its type's frame of the atlas, or as a disc if the type has no sheet.
shader_type canvas_item;

// A row per type, which EnemyView2D writes.
uniform sampler2D looks : filter_nearest;
uniform vec4 hurt_color : source_color = vec4(1.0, 1.0, 1.0, 0.85);
uniform vec4 windup_color : source_color = vec4(1.0, 0.85, 0.6, 0.4);
uniform vec4 dangerous_color : source_color = vec4(1.0, 0.3, 0.15, 0.55);
uniform vec4 stunned_color : source_color = vec4(0.5, 0.5, 0.55, 0.6);
uniform vec4 slowed_color : source_color = vec4(0.4, 0.75, 1.0, 0.45);

varying vec2 spot;
varying flat vec4 tint;
// What to blend over the sprite, with its colors already times its alpha.
varying flat vec4 wash;
varying flat float is_disc;

vec4 over(vec4 below, vec4 color, float strength) {
	return mix(below, vec4(color.rgb, 1.0), color.a * strength);
}

void vertex() {
	int type = int(INSTANCE_CUSTOM.w + 0.5);
	vec4 frame = texelFetch(looks, ivec2(0, type), 0);
	vec4 size_and_offset = texelFetch(looks, ivec2(1, type), 0);
	// Frames in a row, loops per second, whether it has a row per phase, and whether it rotates.
	vec4 animation = texelFetch(looks, ivec2(2, type), 0);
	tint = COLOR * texelFetch(looks, ivec2(3, type), 0);
	is_disc = float(frame.z == 0.0);

	float phase = floor(INSTANCE_CUSTOM.y);
	float progress = fract(INSTANCE_CUSTOM.y);
	float row = phase * animation.z;
	float share = row > 0.0 ? progress : fract(INSTANCE_CUSTOM.x * animation.y);
	spot = VERTEX * 2.0;
	UV = frame.xy + frame.zw * (vec2(floor(share * animation.x), row) + VERTEX + 0.5);

	VERTEX = VERTEX * size_and_offset.xy + size_and_offset.zw;
	if (animation.w == 0.0) {
		// Mirror it, and undo the instance's rotation.
		vec2 facing = normalize(MODEL_MATRIX[0].xy);
		VERTEX.x *= facing.x < 0.0 ? -1.0 : 1.0;
		VERTEX = vec2(dot(VERTEX, facing), dot(VERTEX, vec2(-facing.y, facing.x)));
	}

	int state = int(INSTANCE_CUSTOM.z);
	wash = over(vec4(0.0), slowed_color, float((state & 4) != 0));
	wash = over(wash, stunned_color, float((state & 1) != 0));
	wash = over(wash, windup_color, phase == 1.0 ? progress * progress : 0.0);
	wash = over(wash, dangerous_color, float((state & 2) != 0));
	wash = over(wash, hurt_color, fract(INSTANCE_CUSTOM.z));
}

void fragment() {
	vec4 color = texture(TEXTURE, UV);
	float pixel = length(dFdx(spot));
	if (is_disc > 0.5) {
		float inside = (1.0 - length(spot)) / pixel;
		float eye = clamp((length(spot - vec2(0.45, 0.0)) - 0.28) / pixel + 0.5, 0.0, 1.0);
		float shade = mix(0.35, 1.0, clamp(inside - 1.0, 0.0, 1.0) * eye);
		color = vec4(vec3(shade), clamp(inside, 0.0, 1.0));
	}
	color *= tint;
	COLOR = vec4(color.rgb * (1.0 - wash.a) + wash.rgb, color.a);
}
