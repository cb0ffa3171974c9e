#nullable enable
using System;
using System.Collections.Generic;
using System.Text;

namespace EnemyAi
{
    /// <summary>
    /// A fight: its enemies, their attacks and the level. A call that the library refuses throws an
    /// <see cref="AiException"/> and changes nothing. Queries may run on several threads at once; any
    /// other call needs the world to itself.
    /// </summary>
    public sealed unsafe partial class AiWorld : IDisposable
    {
        // The native world holds these only weakly.
        private readonly HashSet<Registration> behaviors = new();
        private readonly WorldHandle Handle;

        /// <summary>An empty world with the built-in roster and the default settings.</summary>
        public AiWorld() : this(AiLibrary.DefaultConfig()) { }

        /// <summary>The same, with settings that start from <see cref="AiLibrary.DefaultConfig"/>.</summary>
        public AiWorld(AiWorldConfig config)
        {
            Native.CheckAbi();
            config.Size = (uint)sizeof(AiWorldConfig);
            Native.Check(Native.ai_world_create(&config, out Handle));
        }

        /// <summary>The last frame published; an empty one before the first.</summary>
        public AiFrame Frame
        {
            get
            {
                RawAiFrame* frame;
                Native.Check(Native.ai_frame(Handle, &frame));
                return new AiFrame(this, frame);
            }
        }

        /// <summary>Whether <see cref="Dispose"/> was called.</summary>
        public bool IsDisposed { get; private set; }

        /// <summary>Counts the frames that have ended.</summary>
        internal ulong Generation { get; private set; }

        /// <summary>Frees the world. Later calls throw <see cref="ObjectDisposedException"/>.</summary>
        public void Dispose()
        {
            Generation++;
            IsDisposed = true;
            Handle.Dispose();
        }

        /// <summary>Spawns one enemy.</summary>
        public AiEnemyId Spawn(AiSpawn spawn)
        {
            AiEnemyId id;
            Native.Check(Native.ai_spawn(Handle, &spawn, 1, &id));
            return id;
        }

        /// <summary>Spawns one enemy of the type with this name, such as "charger".</summary>
        public AiEnemyId Spawn(string type, AiVec2 position) =>
            Spawn(new AiSpawn { Type = FindType(type), Position = position });

        /// <summary>Adds a behavior, as it is now, for the types of a later roster to name.</summary>
        public AiBehaviorId RegisterBehavior(AiBehavior behavior)
        {
            var registration = new Registration(behavior ?? throw new ArgumentNullException(nameof(behavior)));
            AiBehaviorId id = registration.AddTo(Handle);
            behaviors.Add(registration);
            return id;
        }

        /// <summary>The parameters of a table such as "charger", "attacks.lunge" or "rules".</summary>
        public AiParameter[] ListParameters(string table)
        {
            using var name = new Utf8(table, nameof(table));
            fixed (byte* nameAt = name.Bytes)
            {
                uint count;
                Native.Check(Native.ai_parameter_list(Handle, nameAt, null, 0, &count));
                var list = new RawAiParameter[count];
                fixed (RawAiParameter* listAt = list)
                    Native.Check(Native.ai_parameter_list(Handle, nameAt, listAt, count, &count));
                AiParameter[] copies = Array.ConvertAll(list, raw => new AiParameter(raw));
                GC.KeepAlive(this);
                return copies;
            }
        }

        /// <summary>The present roster, as a file.</summary>
        public string ExportRoster()
        {
            UIntPtr size;
            Native.Check(Native.ai_roster_export(Handle, null, UIntPtr.Zero, &size));
            var text = new byte[(int)size];
            fixed (byte* textAt = text)
                Native.Check(Native.ai_roster_export(Handle, textAt, size, &size));
            return Encoding.UTF8.GetString(text, 0, text.Length - 1);
        }

        /// <summary>A snapshot of the world, in a new array.</summary>
        public byte[] SaveSnapshot()
        {
            byte[] buffer = Array.Empty<byte>();
            return SaveSnapshot(ref buffer).ToArray();
        }

        /// <summary>A snapshot in the start of <paramref name="buffer"/>, which is replaced only if it is too short.</summary>
        public Span<byte> SaveSnapshot(ref byte[] buffer)
        {
            while (true)
            {
                UIntPtr needed;
                AiResult result;
                fixed (byte* bufferAt = buffer ??= Array.Empty<byte>())
                    result = Native.ai_snapshot_save(Handle, bufferAt, (UIntPtr)buffer.Length, &needed);
                if (result != AiResult.BufferTooSmall) Native.Check(result);
                int length = checked((int)(ulong)needed);
                if (length <= buffer.Length) return buffer.AsSpan(0, length);
                buffer = new byte[checked(length + length / 4)];
            }
        }

        /// <summary>Makes this world the same as another, for rollback.</summary>
        public void CopyFrom(AiWorld source)
        {
            if (source == null) throw new ArgumentNullException(nameof(source));
            Publish(Native.ai_world_copy(Handle, source.Handle));
            foreach (Registration behavior in source.behaviors) behaviors.Add(behavior);
        }

        /// <summary>Ends a call that replaces the frame, and may have run callbacks.</summary>
        private void Publish(AiResult result)
        {
            if (result is AiResult.Ok or AiResult.Panic or AiResult.OutOfMemory) Generation++;
            Registration.RethrowPending();
            Native.Check(result);
            // Its behaviors had to live through the call.
            GC.KeepAlive(this);
        }
    }
}
