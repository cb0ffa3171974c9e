// Draws each bullet as a bright body of its true size, in a glow three times as wide.
shader_type canvas_item;

uniform vec4 color : source_color = vec4(1.0, 0.25, 0.55, 1.0);
uniform vec4 reflected_color : source_color = vec4(0.3, 0.9, 1.0, 1.0);

varying vec2 spot;
varying flat vec4 hue;

void vertex() {
	int flags = int(INSTANCE_CUSTOM.z + 0.5);
	hue = (flags & 8) != 0 ? reflected_color : color;
	// One that cannot hurt yet is fainter.
	hue.a *= (flags & 9) != 0 ? 1.0 : 0.6;
	spot = VERTEX * 6.0;
}

void fragment() {
	float reach = length(spot);
	float body = clamp((1.0 - reach) / length(dFdx(spot)) + 0.5, 0.0, 1.0);
	float glow = pow(max(1.0 - reach / 3.0, 0.0), 2.0);
	COLOR = vec4(mix(hue.rgb, vec3(1.0), smoothstep(0.9, 0.5, reach)), max(body, glow) * hue.a);
}
