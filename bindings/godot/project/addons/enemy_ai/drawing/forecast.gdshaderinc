// All eight kinds of forecast. Nothing is drawn outside the area that hurts.
//
// One that still tracks the ship has a thin, dashed outline. One that has locked has a thick, solid
// outline and stripes, so the two differ without their colors. Both fill as their time runs out.

uniform vec4 tracking_color : source_color = vec4(1.0, 0.72, 0.25, 1.0);
uniform vec4 locked_color : source_color = vec4(1.0, 0.27, 0.22, 1.0);
uniform vec4 active_color : source_color = vec4(1.0, 0.85, 0.6, 1.0);
// Of a locked outline, in the screen's pixels.
uniform float outline_width : hint_range(1.0, 8.0) = 2.5;
uniform float fill_opacity : hint_range(0.0, 1.0) = 0.26;

const int ARROW = 1;
const int BAR = 2;
const int ZONE = 3;
const int DOT = 4;
const int CONE = 5;
const int RING = 6;
const int BEAM = 7;

// 1 for half of each period of `pixels`, with smooth edges.
float bands(float pixels, float period) {
	return clamp((abs(fract(pixels / period) - 0.5) - 0.25) * period + 0.5, 0.0, 1.0);
}

// `spot` runs from -1 to 1 over the instance, and `pixel` is how much its y changes in a pixel.
vec4 forecast_color(vec4 data, vec2 spot, float pixel) {
	int kind = int(data.x + 0.5) % 16;
	int flags = int(data.x + 0.5) / 16;
	bool tracking = (flags & 1) != 0;
	bool under_way = (flags & 4) != 0;

	// In halves of the width: the distance outside the shape, and that along its outline.
	vec2 point = spot / vec2(data.z, 1.0);
	float reach = length(point);
	float outside = reach - 1.0;
	float around = atan(point.y, point.x);
	// The progress at which the fill arrives here.
	float along = reach;
	if (kind == CONE) {
		float side = sin(clamp(abs(around) - data.w, -1.5, 1.5)) * reach;
		around = side > outside && data.w < 3.14 ? reach : around;
		outside = data.w < 3.14 ? max(outside, side) : outside;
	} else if (kind == RING) {
		around *= data.w - reach > outside ? data.w : 1.0;
		outside = max(outside, data.w - reach);
		along = (reach - data.w) / (1.0 - data.w);
	} else if (kind != 0 && kind != DOT) {
		vec2 beyond = abs(point) - vec2(1.0 / data.z, 1.0) + data.w;
		outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - data.w;
		around = abs(point.x) - abs(point.y);
		along = kind == ZONE ? abs(spot.y) : spot.x * 0.5 + 0.5;
	}

	float depth = -outside / pixel;
	float outline = clamp(outline_width * (tracking ? 0.65 : 1.0) - depth + 0.5, 0.0, 1.0);
	outline *= tracking ? bands(around / pixel, 14.0) : 1.0;
	// What travels has chevrons that point its way.
	bool travels = kind == ARROW || kind == BAR || kind == BEAM;
	float stripes = bands((point.x + (travels ? abs(point.y) : point.y)) / pixel, 22.0);
	float along_per_pixel = max(length(vec2(dFdx(along), dFdy(along))), 1e-6);
	float behind = (min(data.y, 1.0) - along) / along_per_pixel;
	float filled = clamp(behind + 0.5, 0.0, 1.0);
	float front = filled * exp(-max(behind, 0.0) / 6.0);
	float fill = fill_opacity * (0.25 + 0.6 * filled + front + (tracking ? 0.0 : 0.3 * stripes));
	fill *= (flags & 2) != 0 ? 0.4 : 1.0;

	vec4 color = tracking ? tracking_color : locked_color;
	if (under_way) {
		// A lunge and a wave are brightest where they have come to.
		float crest = exp(-abs(along - (data.y - 1.0)) * 8.0);
		float heat = kind == BAR || kind == RING ? crest : kind == BEAM ? 1.0 - spot.y * spot.y : 0.25;
		color = mix(color, active_color, max(heat, outline));
		fill = min(fill_opacity * (1.3 + 0.3 * stripes + 2.2 * heat), 1.0);
	}
	return vec4(color.rgb, color.a * max(outline, fill) * clamp(depth + 0.5, 0.0, 1.0));
}
