// The parts of Unity that the package calls, with just enough behind them to run its own logic.
// They show nothing about how the engine behaves.
#nullable disable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace UnityEditor
{
    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();
        public static event AssemblyReloadCallback beforeAssemblyReload;
        internal static void Reload() => beforeAssemblyReload?.Invoke();
    }
}

namespace Unity.Jobs
{
    public struct JobHandle
    {
        internal Action Work;
        public void Complete() => Work?.Invoke();
        public static JobHandle CombineDependencies(JobHandle job0, JobHandle job1) => new() { Work = job0.Work + job1.Work };
    }
}

namespace Unity.Collections
{
    public enum Allocator { None }

    public unsafe struct NativeArray<T> where T : struct
    {
        internal void* Start;
        internal int Length;
        internal LowLevel.Unsafe.AtomicSafetyHandle Safety;
        internal T this[int index] => new ReadOnlySpan<T>(Start, Length)[index];
    }
}

namespace Unity.Collections.LowLevel.Unsafe
{
    public struct AtomicSafetyHandle
    {
        private bool[] released;
        internal bool IsReleased => released[0];
        public static AtomicSafetyHandle Create() => new() { released = new bool[1] };
        public static void Release(AtomicSafetyHandle handle) => handle.released[0] = true;
        public static void CheckDeallocateAndThrow(AtomicSafetyHandle handle) { }
        public static void UseSecondaryVersion(ref AtomicSafetyHandle handle) { }
        public static void SetAllowSecondaryVersionWriting(AtomicSafetyHandle handle, bool allowWriting) { }
    }

    public static class NativeArrayUnsafeUtility
    {
        public static unsafe NativeArray<T> ConvertExistingDataToNativeArray<T>(void* data, int length, Allocator allocator)
            where T : struct => new() { Start = data, Length = length };

        public static void SetAtomicSafetyHandle<T>(ref NativeArray<T> array, AtomicSafetyHandle safety)
            where T : struct => array.Safety = safety;
    }
}

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
        public static Vector2 MoveTowards(Vector2 current, Vector2 target, float maxDistanceDelta) => throw new NotSupportedException();
        public static Vector2 operator -(Vector2 a, Vector2 b) => new(a.x - b.x, a.y - b.y);
        public static Vector2 operator /(Vector2 a, float d) => new(a.x / d, a.y / d);
        public static implicit operator Vector2(Vector3 v) => new(v.x, v.y);
        public static implicit operator Vector3(Vector2 v) => new(v.x, v.y, 0);
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
    }

    public struct Vector4 { public float x, y, z, w; }

    public struct Matrix4x4
    {
        public Vector4 X, Y, Z, Origin;
        public Vector3 MultiplyPoint3x4(Vector3 point) => new(point.x + Origin.x, point.y + Origin.y, 0);
    }

    public struct Color
    {
        public static readonly Color black, cyan, red, yellow;
        public Color(float r, float g, float b, float a) { }
    }

    public class Object { public static void Destroy(Object obj) { } }
    public class TextAsset : Object { public string text { get; internal set; } }
    public class Material : Object { }
    public class Transform : Component { public Vector3 position { get; set; } }
    public class Behaviour : Component { }
    public class MonoBehaviour : Behaviour { }

    public class Mesh : Object
    {
        public Vector3[] vertices { get; set; }
        public Vector2[] uv { get; set; }
        public int[] triangles { get; set; }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public T[] GetComponentsInChildren<T>() => gameObject.Components.OfType<T>().ToArray();
    }

    public class GameObject : Object
    {
        internal readonly List<Component> Components = new();
        public int layer { get; set; }
        public GameObject(string name) { }
        public Transform transform { get; } = new();

        public T AddComponent<T>() where T : Component
        {
            T component = Activator.CreateInstance<T>();
            component.gameObject = this;
            Components.Add(component);
            return component;
        }
    }

    public enum PhysicsShapeType2D { Circle, Capsule, Polygon, Edges }
    public struct PhysicsShape2D { public PhysicsShapeType2D shapeType; public float radius; }
    public static class Physics2D { public static void SyncTransforms() { } }

    public class Collider2D : Behaviour
    {
        internal PhysicsShape2D Shape;
        internal Vector2[] Corners;
        internal Matrix4x4 Pose;
        public bool isTrigger { get; set; }

        public int GetShapes(PhysicsShapeGroup2D group)
        {
            group.Of = this;
            return 1;
        }
    }

    public class PhysicsShapeGroup2D
    {
        internal Collider2D Of;
        public Matrix4x4 localToWorldMatrix => Of.Pose;
        public PhysicsShape2D GetShape(int shapeIndex) => Of.Shape;

        public void GetShapeVertices(int shapeIndex, List<Vector2> vertices)
        {
            vertices.Clear();
            vertices.AddRange(Of.Corners);
        }
    }

    public class MaterialPropertyBlock
    {
        public void SetColor(int nameID, Color value) { }
        public void SetVectorArray(int nameID, Vector4[] values) { }
    }

    public struct RenderParams
    {
        public MaterialPropertyBlock matProps { get; set; }
        public int layer { get; set; }
        public RenderParams(Material mat) : this() { }
    }

    public static class Graphics
    {
        internal static readonly List<Matrix4x4[]> Batches = new();

        public static void RenderMeshInstanced<T>(
            in RenderParams rparams, Mesh mesh, int submeshIndex, T[] instanceData, int instanceCount = -1, int startInstance = 0)
            where T : unmanaged =>
            Batches.Add(MemoryMarshal.Cast<T, Matrix4x4>(instanceData.AsSpan(startInstance, instanceCount)).ToArray());
    }

    public static class SystemInfo { public static bool supportsInstancing { get; internal set; } = true; }
    public static class Shader { public static int PropertyToID(string name) => 0; }
    public static class Resources { public static T Load<T>(string path) where T : Object => Activator.CreateInstance<T>(); }
    public static class Time { public static float deltaTime => 1f / 60; }

    public static class Gizmos
    {
        internal static readonly List<Vector3> Starts = new();
        public static Color color { get; set; }
        public static void DrawLine(Vector3 from, Vector3 to) => Starts.Add(from);
    }
}
