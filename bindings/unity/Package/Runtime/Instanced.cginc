// The vertex stage for EnemyAiRenderer's instances. The manual's page on drawing explains _Custom.
#include "UnityCG.cginc"

float4 _Color;

UNITY_INSTANCING_BUFFER_START(Instances)
UNITY_DEFINE_INSTANCED_PROP(float4, _Tint)
UNITY_DEFINE_INSTANCED_PROP(float4, _Custom)
UNITY_INSTANCING_BUFFER_END(Instances)

struct Corner {
    float4 position : POSITION;
    float2 uv : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct Pixel {
    float4 position : SV_POSITION;
    float2 uv : TEXCOORD0;
    nointerpolation float4 color : TEXCOORD1;
    nointerpolation float4 custom : TEXCOORD2;
    UNITY_VERTEX_OUTPUT_STEREO
};

Pixel PlaceCorner(Corner corner) {
    UNITY_SETUP_INSTANCE_ID(corner);
    Pixel pixel;
    UNITY_INITIALIZE_OUTPUT(Pixel, pixel);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(pixel);
    pixel.position = UnityObjectToClipPos(corner.position);
    pixel.uv = corner.uv;
    pixel.color = _Color * UNITY_ACCESS_INSTANCED_PROP(Instances, _Tint);
    pixel.custom = UNITY_ACCESS_INSTANCED_PROP(Instances, _Custom);
    return pixel;
}
