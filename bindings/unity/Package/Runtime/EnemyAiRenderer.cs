#nullable enable
using System;
using System.Runtime.InteropServices;
using UnityEngine;

namespace EnemyAi
{
    /// <summary>Draws a fight's enemies, bullets or forecasts with GPU instancing.</summary>
    [AddComponentMenu("Enemy AI/Renderer")]
    public sealed class EnemyAiRenderer : MonoBehaviour
    {
        // The most that one call draws, where the shader has both of Unity's matrices.
        private const int BatchSize = 511;
        private static readonly int TintId = Shader.PropertyToID("_Tint");
        private static readonly int CustomId = Shader.PropertyToID("_Custom");
        private static readonly int ColorId = Shader.PropertyToID("_Color");

        /// <summary>The fight.</summary>
        public EnemyAiWorld? world;
        /// <summary>What to draw.</summary>
        public AiInstanceSubject subject;
        /// <summary>Only the type with this name; empty for all.</summary>
        public string type = "";
        /// <summary>A mesh 1 wide that faces +x. Without one, a quad on the fight's plane.</summary>
        public Mesh? mesh;
        /// <summary>A material with GPU instancing on. Without one, the package's own.</summary>
        public Material? material;
        /// <summary>The material's <c>_Color</c>.</summary>
        public Color color = new(1, 0.3f, 0.2f, 1);
        /// <summary>Options for sprites and sorting.</summary>
        public AiInstanceFlags flags;
        /// <summary>Factor on the size of enemies and bullets.</summary>
        public float scale = 1;
        /// <summary>The coordinate off the plane.</summary>
        public float elevation;

        private readonly AiInstanceBuffer instances = new();
        private readonly Matrix4x4[] matrices = new Matrix4x4[BatchSize];
        private readonly Vector4[] tints = new Vector4[BatchSize], custom = new Vector4[BatchSize];
        private MaterialPropertyBlock? properties;
        // After a domain reload Unity would fill these with objects that are only equal to null.
        [NonSerialized]
        private Mesh? quad;
        [NonSerialized]
        private Material? bodyMaterial, forecastMaterial;

        private static Span<float> Floats<T>(T[] array) where T : struct => MemoryMarshal.Cast<T, float>(array.AsSpan());

        private void LateUpdate()
        {
            // A server has no GPU, and Unity would throw.
            if (world == null || !SystemInfo.supportsInstancing) return;
            instances.Fill(world.World, new AiInstanceRequest
            {
                Subject = subject,
                Layout = world.plane == AiPlane.XY ? AiInstanceLayout.MatrixXY : AiInstanceLayout.MatrixXZ,
                Flags = flags | AiInstanceFlags.Color | AiInstanceFlags.Custom,
                Type = type.Length == 0 ? AiTypeId.None : world.World.FindType(type),
                Scale = scale,
                Elevation = elevation,
            });

            properties ??= new MaterialPropertyBlock();
            properties.SetColor(ColorId, color);
            Mesh shape = mesh != null ? mesh : quad ??= Quad(world);
            var settings = new RenderParams(material != null ? material : OwnMaterial()) { matProps = properties, layer = gameObject.layer };
            for (int first = 0; first < instances.Count; first += BatchSize)
            {
                int count = instances.Split(first, Floats(matrices), Floats(tints), Floats(custom));
                properties.SetVectorArray(TintId, tints);
                properties.SetVectorArray(CustomId, custom);
                Graphics.RenderMeshInstanced(settings, shape, 0, matrices, count);
            }
        }

        private Material OwnMaterial() => subject == AiInstanceSubject.Forecasts
            ? forecastMaterial ??= Resources.Load<Material>("EnemyAi/Forecast")
            : bodyMaterial ??= Resources.Load<Material>("EnemyAi/Body");

        private static Mesh Quad(EnemyAiWorld world)
        {
            Vector2[] corners = { new(0, 0), new(0, 1), new(1, 1), new(1, 0) };
            int[] triangles = { 0, 1, 2, 0, 2, 3 };
            Vector3[] vertices = Array.ConvertAll(corners, corner => world.ToScene(corner - new Vector2(0.5f, 0.5f)));
            return new Mesh { vertices = vertices, uv = corners, triangles = triangles };
        }

        private void OnDestroy()
        {
            if (quad != null) Destroy(quad);
        }
    }
}
