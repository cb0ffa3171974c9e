// Forecasts, on a QuadMesh of size 1.
shader_type canvas_item;

#include "forecast.gdshaderinc"

varying flat vec4 custom;
varying vec2 place;

void vertex() {
	custom = INSTANCE_CUSTOM;
	place = VERTEX * 2.0;
}

void fragment() {
	COLOR = forecast_color(custom, place, length(vec2(dFdx(place.y), dFdy(place.y))));
}
