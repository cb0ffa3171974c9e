#nullable enable
using System;

namespace EnemyAi
{
    /// <summary>The library's constants, and the calls that need no world.</summary>
    public static unsafe partial class AiLibrary
    {
        /// <summary>The native library's version, such as "0.1.0".</summary>
        public static string Version => Utf8.Decode(Native.ai_version());

        /// <summary>A world's default settings, to change and pass to its constructor.</summary>
        public static AiWorldConfig DefaultConfig()
        {
            Native.CheckAbi();
            var config = new AiWorldConfig { Size = (uint)sizeof(AiWorldConfig) };
            Native.Check(Native.ai_world_config_default(&config));
            return config;
        }

        /// <summary>The floats per instance that a request gives, for sizing a buffer.</summary>
        public static int InstanceStride(AiInstanceRequest request)
        {
            uint stride;
            Native.Check(Native.ai_instance_stride(&request, &stride));
            return (int)stride;
        }

        /// <summary>A number below <c>MaxEnemies</c>, fixed for an enemy's life, to index your own arrays.</summary>
        public static int Slot(this AiEnemyId id) => unchecked((int)(ulong)id);
    }

    /// <summary>The library refused a call, which changed nothing. The message names the argument and the cause.</summary>
    public sealed class AiException : Exception
    {
        internal AiException(AiResult code, string message) : base(message) => Code = code;

        /// <summary>What to branch on, since the wording may change.</summary>
        public AiResult Code { get; }
    }
}
