#nullable enable
using System;
using System.Buffers;
using System.Runtime.InteropServices;
using System.Text;

namespace EnemyAi
{
    internal static unsafe partial class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "enemy_ai";
#endif

        internal static void Check(AiResult result)
        {
            if (result != AiResult.Ok) throw new AiException(result, Utf8.Decode(Native.ai_last_error()));
        }

        /// <summary>The library cannot see the length of an array that has no count of its own.</summary>
        internal static void CheckLength(int length, ulong needed, string name)
        {
            if ((ulong)length < needed)
                throw new ArgumentException($"{name} has {length} elements; it needs {needed}", name);
        }

        internal static void CheckAbi()
        {
            uint loaded = Native.ai_abi_version();
            if (loaded >= AiLibrary.AbiVersion) return;
            throw new AiException(
                AiResult.Version,
                $"the native library has ABI version {loaded}; this binding needs {AiLibrary.AbiVersion}");
        }
    }

    internal sealed class WorldHandle : SafeHandle
    {
        public WorldHandle() : base(IntPtr.Zero, ownsHandle: true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.ai_world_destroy(handle);
            return true;
        }
    }

    /// <summary>A string with a NUL after it, in a pooled array so that it makes no garbage.</summary>
    internal readonly ref struct Utf8
    {
        internal readonly byte[] Bytes;
        internal readonly int Length;

        internal Utf8(string text, string name)
        {
            Bytes = ArrayPool<byte>.Shared.Rent(Encoding.UTF8.GetByteCount(Checked(text, name)) + 1);
            Length = Encoding.UTF8.GetBytes(text, 0, text.Length, Bytes, 0);
            Bytes[Length] = 0;
        }

        public void Dispose() => ArrayPool<byte>.Shared.Return(Bytes);

        internal static string Checked(string text, string name)
        {
            if (text == null) throw new ArgumentNullException(name);
            // C would take it for the end.
            if (text.Contains('\0')) throw new ArgumentException($"{name} has a NUL in it", name);
            return text;
        }

        internal static unsafe string Decode(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text) ?? "";
    }
}
