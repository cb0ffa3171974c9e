// A bouncing ball with two eyes, which glows as it winds up.
shader_type spatial;

varying vec3 place;
varying flat float charge;

void vertex() {
	place = VERTEX;
	charge = floor(INSTANCE_CUSTOM.y) == 1.0 ? fract(INSTANCE_CUSTOM.y) : 0.0;
	VERTEX.y += abs(sin(INSTANCE_CUSTOM.x * TAU)) * 0.2;
}

void fragment() {
	float eye = distance(vec3(place.xy, abs(place.z)), vec3(0.38, 0.26, 0.18));
	ALBEDO = eye < 0.07 ? vec3(0.02) : eye < 0.14 ? vec3(1.0) : COLOR.rgb;
	EMISSION = vec3(1.0, 0.5, 0.2) * charge * 0.6;
}
