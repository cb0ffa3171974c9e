// Unity's attributes, and what only the sample calls. Nothing runs these, so they catch typos and no more.
#nullable disable
#pragma warning disable CS0626, CS0824
using System;

namespace AOT
{
    [AttributeUsage(AttributeTargets.Method)]
    public class MonoPInvokeCallbackAttribute : Attribute { public MonoPInvokeCallbackAttribute(Type type) { } }
}

namespace UnityEngine
{
    [AttributeUsage(AttributeTargets.Class)] public class DefaultExecutionOrder : Attribute { public extern DefaultExecutionOrder(int order); }
    [AttributeUsage(AttributeTargets.Class)] public class AddComponentMenu : Attribute { public extern AddComponentMenu(string menuName); }
    [AttributeUsage(AttributeTargets.Field)] public class RangeAttribute : Attribute { public extern RangeAttribute(float min, float max); }
    [AttributeUsage(AttributeTargets.Field)] public class MinAttribute : Attribute { public extern MinAttribute(float min); }

    public struct Rect { public extern Rect(float x, float y, float width, float height); }
    public class Texture : Object { }
    public class Texture2D : Texture { public static extern Texture2D whiteTexture { get; } }
    public enum CameraClearFlags { SolidColor = 2 }

    public class Camera : Behaviour
    {
        public bool orthographic { get; set; }
        public float orthographicSize { get; set; }
        public CameraClearFlags clearFlags { get; set; }
        public Color backgroundColor { get; set; }
        public static extern Camera main { get; }
        public extern Vector3 ScreenToWorldPoint(Vector3 position);
        public extern Vector3 WorldToScreenPoint(Vector3 position);
    }

    public static class Screen { public static extern int height { get; } }
    public class Event { public Vector2 mousePosition { get; set; } public static extern Event current { get; } }

    public static class GUI
    {
        public static extern void Label(Rect position, string text);
        public static extern void DrawTexture(Rect position, Texture image);
    }
}
