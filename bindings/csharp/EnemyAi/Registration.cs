#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using AOT;

namespace EnemyAi
{
    /// <summary>
    /// Carries the library's calls to a behavior's delegates. IL2CPP can only be called at static
    /// methods, so those find the behavior through the <c>user</c> pointer.
    /// </summary>
    internal sealed unsafe class Registration
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void Entry(IntPtr user, IntPtr context, IntPtr batch);

        private static readonly Entry[] Entries = { Combat, Movement, OnSpawn, OnDamage, OnStun, OnDeath };

        // Set only between a callback that threw and the end of its update.
        [ThreadStatic]
        private static ExceptionDispatchInfo? pending;

        private readonly AiBehavior behavior;
        private readonly AiCallback?[] callbacks;
        private readonly int parameterCount;
        // Weak, or a callback that captures its world would keep that alive for ever.
        private GCHandle self;

        internal Registration(AiBehavior behavior)
        {
            this.behavior = behavior;
            callbacks = new[]
            {
                behavior.Combat, behavior.Movement, behavior.OnSpawn, behavior.OnDamage, behavior.OnStun, behavior.OnDeath,
            };
            parameterCount = behavior.Parameters.Count;
            self = GCHandle.Alloc(this, GCHandleType.Weak);
        }

        ~Registration()
        {
            if (self.IsAllocated) self.Free();
        }

        internal AiBehaviorId AddTo(WorldHandle world)
        {
            var strings = new List<IntPtr>();
            byte* Copy(string text, string name)
            {
                IntPtr copy = Marshal.StringToCoTaskMemUTF8(Utf8.Checked(text, name));
                strings.Add(copy);
                return (byte*)copy;
            }

            try
            {
                var parameters = new RawAiParameter[parameterCount];
                for (int i = 0; i < parameterCount; i++)
                {
                    AiBehaviorParameter given = behavior.Parameters[i];
                    parameters[i] = new RawAiParameter
                    {
                        Name = Copy(given.Name, nameof(given.Name)),
                        Unit = Copy(given.Unit, nameof(given.Unit)),
                        Meaning = Copy(given.Meaning, nameof(given.Meaning)),
                        DefaultValue = given.DefaultValue,
                        Minimum = given.Minimum,
                        Maximum = given.Maximum,
                    };
                }
                fixed (RawAiParameter* parametersAt = parameters)
                {
                    var table = new RawAiBehavior
                    {
                        Size = (uint)sizeof(RawAiBehavior),
                        Lacks = behavior.Lacks,
                        SmartRange = behavior.SmartRange,
                        Melee = behavior.Melee ? 1u : 0u,
                        Name = Copy(behavior.Name, nameof(behavior.Name)),
                        Attack = behavior.Attack == null ? null : Copy(behavior.Attack, nameof(behavior.Attack)),
                        Parameters = parametersAt,
                        ParameterCount = (uint)parameterCount,
                        MemoryPoints = checked((uint)behavior.MemoryPoints),
                        User = (void*)GCHandle.ToIntPtr(self),
                        Combat = Pointer(0),
                        Movement = Pointer(1),
                        OnSpawn = Pointer(2),
                        OnDamage = Pointer(3),
                        OnStun = Pointer(4),
                        OnDeath = Pointer(5),
                    };
                    AiBehaviorId id;
                    Native.Check(Native.ai_behavior_register(world, &table, &id));
                    return id;
                }
            }
            finally
            {
                strings.ForEach(Marshal.FreeCoTaskMem);
            }
        }

        internal static void RethrowPending()
        {
            ExceptionDispatchInfo? thrown = pending;
            pending = null;
            thrown?.Throw();
        }

        private IntPtr Pointer(int slot) =>
            callbacks[slot] == null ? IntPtr.Zero : Marshal.GetFunctionPointerForDelegate(Entries[slot]);

        private static void Run(int slot, IntPtr user, IntPtr context, IntPtr batch)
        {
            // Held aside, so that an update of another world in the callback does not throw it.
            ExceptionDispatchInfo? first = pending;
            pending = null;
            try
            {
                var target = (Registration)GCHandle.FromIntPtr(user).Target;
                target.callbacks[slot]!(new AiContext((void*)context, (RawAiBatch*)batch, target.parameterCount));
            }
            catch (Exception exception)
            {
                first ??= ExceptionDispatchInfo.Capture(exception);
            }
            pending = first;
        }

        [MonoPInvokeCallback(typeof(Entry))]
        private static void Combat(IntPtr user, IntPtr context, IntPtr batch) => Run(0, user, context, batch);

        [MonoPInvokeCallback(typeof(Entry))]
        private static void Movement(IntPtr user, IntPtr context, IntPtr batch) => Run(1, user, context, batch);

        [MonoPInvokeCallback(typeof(Entry))]
        private static void OnSpawn(IntPtr user, IntPtr context, IntPtr batch) => Run(2, user, context, batch);

        [MonoPInvokeCallback(typeof(Entry))]
        private static void OnDamage(IntPtr user, IntPtr context, IntPtr batch) => Run(3, user, context, batch);

        [MonoPInvokeCallback(typeof(Entry))]
        private static void OnStun(IntPtr user, IntPtr context, IntPtr batch) => Run(4, user, context, batch);

        [MonoPInvokeCallback(typeof(Entry))]
        private static void OnDeath(IntPtr user, IntPtr context, IntPtr batch) => Run(5, user, context, batch);
    }
}

#if !UNITY_5_3_OR_NEWER
namespace AOT
{
    /// <summary>Unity has its own. Other ahead-of-time compilers look for it by name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => Type = type;

        public Type Type { get; }
    }
}
#endif
