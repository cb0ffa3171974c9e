// The parts of Unity that the package calls, with nothing behind them. They catch typos and no more.
#nullable disable
#pragma warning disable CS0067, CS0626, CS0824, CA1707, CA1710, CA1711, CA1716, CA1720, CA1822
using System;
using System.Collections.Generic;

namespace AOT
{
    [AttributeUsage(AttributeTargets.Method)]
    public class MonoPInvokeCallbackAttribute : Attribute { public extern MonoPInvokeCallbackAttribute(Type type); }
}

namespace UnityEditor
{
    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();
        public static event AssemblyReloadCallback beforeAssemblyReload;
    }
}

namespace Unity.Jobs
{
    public struct JobHandle
    {
        public extern void Complete();
        public static extern JobHandle CombineDependencies(JobHandle job0, JobHandle job1);
    }
}

namespace Unity.Collections
{
    public enum Allocator { None }
    public struct NativeArray<T> where T : struct { }
}

namespace Unity.Collections.LowLevel.Unsafe
{
    public struct AtomicSafetyHandle
    {
        public static extern AtomicSafetyHandle Create();
        public static extern void Release(AtomicSafetyHandle handle);
        public static extern void CheckDeallocateAndThrow(AtomicSafetyHandle handle);
        public static extern void UseSecondaryVersion(ref AtomicSafetyHandle handle);
        public static extern void SetAllowSecondaryVersionWriting(AtomicSafetyHandle handle, bool allowWriting);
    }

    public static class NativeArrayUnsafeUtility
    {
        public static extern unsafe NativeArray<T> ConvertExistingDataToNativeArray<T>(void* data, int length, Allocator allocator) where T : struct;
        public static extern void SetAtomicSafetyHandle<T>(ref NativeArray<T> array, AtomicSafetyHandle safety) where T : struct;
    }
}

namespace UnityEngine
{
    [AttributeUsage(AttributeTargets.Class)] public class DefaultExecutionOrder : Attribute { public extern DefaultExecutionOrder(int order); }
    [AttributeUsage(AttributeTargets.Class)] public class AddComponentMenu : Attribute { public extern AddComponentMenu(string menuName); }
    [AttributeUsage(AttributeTargets.Field)] public class RangeAttribute : Attribute { public extern RangeAttribute(float min, float max); }
    [AttributeUsage(AttributeTargets.Field)] public class MinAttribute : Attribute { public extern MinAttribute(float min); }

    public struct Vector2
    {
        public float x, y;
        public extern Vector2(float x, float y);
        public static extern Vector2 MoveTowards(Vector2 current, Vector2 target, float maxDistanceDelta);
        public static extern Vector2 operator -(Vector2 a, Vector2 b);
        public static extern Vector2 operator /(Vector2 a, float d);
        public static extern implicit operator Vector2(Vector3 v);
        public static extern implicit operator Vector3(Vector2 v);
    }

    public struct Vector3 { public float x, y, z; public extern Vector3(float x, float y, float z); }
    public struct Vector4 { }
    public struct Rect { public extern Rect(float x, float y, float width, float height); }
    public struct Matrix4x4 { public extern Vector3 MultiplyPoint3x4(Vector3 point); }
    public struct Color { public static readonly Color black, cyan, red, yellow; public extern Color(float r, float g, float b, float a); }

    public class Object { public static extern void Destroy(Object obj); }
    public class TextAsset : Object { public extern string text { get; } }
    public class Material : Object { }
    public class Texture2D : Object { public static extern Texture2D whiteTexture { get; } }
    public class Mesh : Object { public Vector3[] vertices; public Vector2[] uv; public int[] triangles; }
    public class Transform : Component { public extern Vector3 position { get; set; } }
    public class MonoBehaviour : Component { }

    public class Component : Object
    {
        public extern GameObject gameObject { get; }
        public extern Transform transform { get; }
        public extern T[] GetComponentsInChildren<T>();
    }

    public class GameObject : Object
    {
        public int layer;
        public extern GameObject(string name);
        public extern Transform transform { get; }
        public extern T AddComponent<T>() where T : Component;
    }

    public enum CameraClearFlags { SolidColor }

    public class Camera : Component
    {
        public bool orthographic;
        public float orthographicSize;
        public CameraClearFlags clearFlags;
        public Color backgroundColor;
        public static extern Camera main { get; }
        public extern Vector3 ScreenToWorldPoint(Vector3 position);
        public extern Vector3 WorldToScreenPoint(Vector3 position);
    }

    public enum PhysicsShapeType2D { Circle, Capsule, Polygon, Edges }
    public struct PhysicsShape2D { public PhysicsShapeType2D shapeType; public float radius; }
    public class Collider2D : Component { public bool isTrigger; public extern int GetShapes(PhysicsShapeGroup2D group); }
    public static class Physics2D { public static extern void SyncTransforms(); }

    public class PhysicsShapeGroup2D
    {
        public extern Matrix4x4 localToWorldMatrix { get; }
        public extern PhysicsShape2D GetShape(int shapeIndex);
        public extern void GetShapeVertices(int shapeIndex, List<Vector2> vertices);
    }

    public class MaterialPropertyBlock
    {
        public extern void SetColor(int nameID, Color value);
        public extern void SetVectorArray(int nameID, Vector4[] values);
    }

    public struct RenderParams { public MaterialPropertyBlock matProps; public int layer; public extern RenderParams(Material mat); }

    public static class Graphics
    {
        public static extern void RenderMeshInstanced<T>(in RenderParams rparams, Mesh mesh, int submeshIndex, T[] instanceData, int instanceCount = -1, int startInstance = 0) where T : unmanaged;
    }

    public static class Shader { public static extern int PropertyToID(string name); }
    public static class Resources { public static extern T Load<T>(string path) where T : Object; }
    public static class Time { public static extern float deltaTime { get; } }
    public static class Screen { public static extern int height { get; } }
    public static class Gizmos { public static extern Color color { get; set; } public static extern void DrawLine(Vector3 from, Vector3 to); }
    public class Event { public Vector2 mousePosition; public static extern Event current { get; } }
    public static class GUI { public static extern void Label(Rect position, string text); public static extern void DrawTexture(Rect position, Texture2D image); }
}
