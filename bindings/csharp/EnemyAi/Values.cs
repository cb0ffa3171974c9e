#nullable enable
#pragma warning disable CA1051 // Records have fields, as in C.
using System;
using System.Runtime.InteropServices;

namespace EnemyAi
{
    /// <summary>A position, velocity or direction. For arithmetic, it converts to and from <c>Vector2</c>.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct AiVec2
    {
        /// <summary>The first coordinate.</summary>
        public float X;
        /// <summary>The second, which may point either way, or be your z.</summary>
        public float Y;

        /// <summary>From its coordinates.</summary>
        public AiVec2(float x, float y) => (X, Y) = (x, y);

        /// <summary>From .NET's vector.</summary>
        public static implicit operator AiVec2(System.Numerics.Vector2 vector) => new(vector.X, vector.Y);
        /// <summary>To .NET's vector.</summary>
        public static implicit operator System.Numerics.Vector2(AiVec2 vector) => new(vector.X, vector.Y);
#if UNITY_5_3_OR_NEWER
        /// <summary>From Unity's vector.</summary>
        public static implicit operator AiVec2(UnityEngine.Vector2 vector) => new(vector.x, vector.y);
        /// <summary>To Unity's vector.</summary>
        public static implicit operator UnityEngine.Vector2(AiVec2 vector) => new(vector.X, vector.Y);
#endif

        /// <inheritdoc/>
        public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }

    /// <summary>What sets an enemy apart from others of its type.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct AiPersonality
    {
        /// <summary>0 to 1.</summary>
        public float Aggression, Caution, Agility;
    }

    /// <summary>The part of your buffer that a query filled.</summary>
    public readonly ref struct AiMatches<T>
    {
        internal AiMatches(Span<T> buffer, uint total)
        {
            Items = buffer.Slice(0, (int)Math.Min(total, (uint)buffer.Length));
            Total = (int)total;
        }

        /// <summary>Those that fitted.</summary>
        public Span<T> Items { get; }

        /// <summary>How many there were, which is more than fitted if the buffer was too short.</summary>
        public int Total { get; }

        /// <summary>Goes through <see cref="Items"/>.</summary>
        public Span<T>.Enumerator GetEnumerator() => Items.GetEnumerator();
    }
}
