#nullable enable
using System.Collections.Generic;
using UnityEngine;

namespace EnemyAi
{
    /// <summary>Makes the 2D colliders of this object and its children terrain, while it is enabled. Triggers are left out.</summary>
    [AddComponentMenu("Enemy AI/Terrain")]
    public sealed class EnemyAiTerrain : MonoBehaviour
    {
        /// <summary>The fight.</summary>
        public EnemyAiWorld? world;
        /// <summary>It stops bodies, but not shots or sight: a pit or a fence.</summary>
        public bool low;

        private readonly List<AiTerrainId> pieces = new();
        private AiWorld? addedTo;

        /// <summary>Reads the colliders again, after they have moved or changed.</summary>
        public void Rebuild()
        {
            Remove();
            if (world == null) return;
            addedTo = world.World;
            Physics2D.SyncTransforms();
            var (shapes, corners) = (new PhysicsShapeGroup2D(), new List<Vector2>());
            foreach (Collider2D part in GetComponentsInChildren<Collider2D>())
            {
                int count = part.isTrigger ? 0 : part.GetShapes(shapes);
                for (int i = 0; i < count; i++)
                {
                    // Each shape is points and a radius: one for a circle, and two for a capsule.
                    PhysicsShape2D shape = shapes.GetShape(i);
                    shapes.GetShapeVertices(i, corners);
                    var points = new AiVec2[corners.Count];
                    for (int k = 0; k < points.Length; k++)
                        points[k] = (Vector2)shapes.localToWorldMatrix.MultiplyPoint3x4(corners[k]);
                    AiTerrainFlags flags = low ? AiTerrainFlags.Low : AiTerrainFlags.None;
                    if (shape.shapeType == PhysicsShapeType2D.Polygon) flags |= AiTerrainFlags.Filled;
                    pieces.Add(addedTo.AddTerrainPolyline(points, shape.radius, flags));
                }
            }
        }

        private void Remove()
        {
            foreach (AiTerrainId piece in pieces)
            {
                try
                {
                    if (addedTo is { IsDisposed: false }) addedTo.RemoveTerrain(piece);
                }
                catch (AiException failure) when (failure.Code == AiResult.NotFound)
                {
                    // A snapshot from before it was added has been loaded.
                }
            }
            pieces.Clear();
            addedTo = null;
        }

        // Later than OnEnable, so that colliders have their shapes; and again after a restart.
        private void LateUpdate()
        {
            if (world != null && world.World != addedTo) Rebuild();
        }

        private void OnDisable() => Remove();
    }
}
