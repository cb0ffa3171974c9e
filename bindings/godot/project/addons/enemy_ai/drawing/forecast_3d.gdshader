// Forecasts, on a PlaneMesh of size 1. They are drawn over bodies, so that no crowd can hide one.
shader_type spatial;
render_mode unshaded, cull_disabled, depth_draw_never, depth_test_disabled;

#include "forecast.gdshaderinc"

varying flat vec4 custom;
varying vec2 place;

void vertex() {
	custom = INSTANCE_CUSTOM;
	place = VERTEX.xz * 2.0;
}

void fragment() {
	vec4 color = forecast_color(custom, place, length(vec2(dFdx(place.y), dFdy(place.y))));
	ALBEDO = color.rgb;
	ALPHA = color.a;
}
