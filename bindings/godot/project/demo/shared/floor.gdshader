// Mossy flagstones, lit from the middle of the screen.
shader_type canvas_item;

varying vec2 place;

float chance(vec2 cell) {
	vec3 mixed = fract(cell.xyx * 0.1031);
	mixed += dot(mixed, mixed.yzx + 33.33);
	return fract((mixed.x + mixed.y) * mixed.z);
}

float cloud(vec2 point) {
	vec2 cell = floor(point);
	vec2 share = smoothstep(0.0, 1.0, fract(point));
	float top = mix(chance(cell), chance(cell + vec2(1.0, 0.0)), share.x);
	return mix(top, mix(chance(cell + vec2(0.0, 1.0)), chance(cell + 1.0), share.x), share.y);
}

void vertex() {
	place = VERTEX;
}

void fragment() {
	const vec2 SLAB = vec2(60.0, 40.0);
	vec2 grid = place / SLAB;
	grid.x += chance(vec2(floor(grid.y), 7.0));
	vec2 inset = (abs(fract(grid) - 0.5) - 0.5) * SLAB + 6.0;
	float grain = cloud(place / 9.0);
	float joint = smoothstep(3.6, 5.4, length(max(inset, 0.0)) + grain * 0.8);
	vec3 color = vec3(0.15, 0.17, 0.25) * (0.85 + 0.25 * chance(floor(grid)) + 0.08 * grain);
	color *= (1.08 - 0.14 * fract(grid.y)) * (1.0 - 0.35 * joint);
	float moss = cloud(place / 170.0) + 0.16 * grain + 0.18 * joint;
	color = mix(color, vec3(0.11, 0.22, 0.2), smoothstep(0.68, 0.95, moss) * 0.8);
	COLOR = vec4(color * mix(1.3, 0.5, smoothstep(0.05, 0.75, length(SCREEN_UV - 0.5))), 1.0);
}
