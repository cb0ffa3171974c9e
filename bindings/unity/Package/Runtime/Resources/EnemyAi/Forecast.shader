// Every kind of forecast, filled by its progress. The outline is dashed while it still tracks.
Shader "Enemy AI/Forecast" {
    Properties {
        _Color ("Color", Color) = (1, 1, 1, 1)
    }
    SubShader {
        Tags { "Queue" = "Transparent-1" "RenderType" = "Transparent" }
        Blend SrcAlpha OneMinusSrcAlpha
        ZWrite Off
        Cull Off
        Pass {
            CGPROGRAM
            #pragma target 3.5
            #pragma vertex PlaceCorner
            #pragma fragment Paint
            #pragma multi_compile_instancing
            #include "Packages/com.enemy-ai.unity/Runtime/Instanced.cginc"

            float4 Paint(Pixel pixel) : SV_Target {
                uint code = (uint)round(pixel.custom.x);
                uint kind = code % 16u;
                bool tracking = (code & 16u) != 0u;
                float progress = pixel.custom.y, aspect = pixel.custom.z, shape = pixel.custom.w;

                // In halves of the width, from the middle.
                float2 spot = pixel.uv * 2.0 - 1.0;
                float2 place = spot / float2(aspect, 1.0);
                float along = length(place);
                float outside = along - 1.0;
                if (kind == 5u) {  // A cone.
                    outside = max(outside, (atan2(abs(place.y), place.x) - shape) * along);
                } else if (kind == 6u) {  // A ring.
                    outside = max(outside, shape - along);
                    along = (along - shape) / (1.0 - shape);
                } else {
                    float2 beyond = abs(place) - float2(1.0 / aspect, 1.0) + shape;
                    outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape;
                    along = kind == 3u ? abs(spot.y) : aspect < 1.0 ? pixel.uv.x : along;
                }

                float pixels = outside / length(float2(ddx(place.y), ddy(place.y)));
                bool gap = tracking && frac((pixel.position.x + pixel.position.y) / 12.0) < 0.5;
                float fill = progress >= 1.0 ? 0.5 : along < progress ? 0.25 : 0.06;
                float alpha = pixels > 0.0 ? 0.0 : pixels > -2.0 && !gap ? 1.0 : fill;
                return float4(pixel.color.rgb, pixel.color.a * alpha);
            }
            ENDCG
        }
    }
}
