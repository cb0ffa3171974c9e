// An enemy or bullet as a disc or a sprite, which flashes white when it is hurt.
Shader "Enemy AI/Body" {
    Properties {
        _Color ("Color", Color) = (1, 1, 1, 1)
        [NoScaleOffset] _MainTex ("Sprite", 2D) = "white" {}
        [ToggleUI] _Round ("Cut to a disc", Float) = 1
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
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

            sampler2D _MainTex;
            float _Round;

            float4 Paint(Pixel pixel) : SV_Target {
                float4 color = tex2D(_MainTex, pixel.uv) * pixel.color;
                float reach = length(pixel.uv * 2.0 - 1.0);
                color.a *= lerp(1.0, saturate((1.0 - reach) / fwidth(reach)), _Round);
                color.rgb = lerp(color.rgb, float3(1.0, 1.0, 1.0), frac(pixel.custom.z));
                return color;
            }
            ENDCG
        }
    }
}
