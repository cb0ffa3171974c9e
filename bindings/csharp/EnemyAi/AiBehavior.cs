#nullable enable
using System;
using System.Collections.Generic;

namespace EnemyAi
{
    /// <summary>
    /// A behavior's callback, which runs inside an update and on its thread. If it throws, the update
    /// still finishes, and then throws the first such exception.
    /// </summary>
    public delegate void AiCallback(AiContext context);

    /// <summary>A behavior of your own, for <see cref="AiWorld.RegisterBehavior"/>. Only its name is required.</summary>
    public sealed class AiBehavior
    {
        /// <summary>With the name that a roster's <c>behavior</c> key calls it.</summary>
        public AiBehavior(string name) => Name = name;

        /// <summary>What a roster calls it.</summary>
        public string Name { get; }
        /// <summary>The capabilities that it does without. It has all the others.</summary>
        public AiCapabilities Lacks { get; set; }
        /// <summary>Beyond this many pixels from the ship, its enemies only seek. 0 means unlimited.</summary>
        public float SmartRange { get; set; }
        /// <summary>Tags its types <c>melee</c>, which makes the shared attack a lunge instead of a shot.</summary>
        public bool Melee { get; set; }
        /// <summary>The attack of a type that lists none, such as "fan". With null, it gets the shared attack.</summary>
        public string? Attack { get; set; }
        /// <summary>How many positions its memory starts with, up to 2, which <see cref="AiWorld.ShiftOrigin"/> moves.</summary>
        public int MemoryPoints { get; set; }
        /// <summary>Its own tunable numbers, in the order of <see cref="AiContext.Parameters"/>.</summary>
        public IList<AiBehaviorParameter> Parameters { get; } = new List<AiBehaviorParameter>();

        /// <summary>Starts attacks, once a tick, before <see cref="Movement"/> and on the same enemies. Without it each attacks when it is ready.</summary>
        public AiCallback? Combat { get; set; }
        /// <summary>Steers, once a tick, all that are not dumb, resting or stunned. Without it they seek the ship.</summary>
        public AiCallback? Movement { get; set; }
        /// <summary>An enemy was spawned. Each hook gets one enemy, in the next tick, before anything moves.</summary>
        public AiCallback? OnSpawn { get; set; }
        /// <summary>An enemy was hurt by <see cref="AiContext.Value"/>, and still lives.</summary>
        public AiCallback? OnDamage { get; set; }
        /// <summary>An enemy was stunned for <see cref="AiContext.Value"/> seconds, and still lives.</summary>
        public AiCallback? OnStun { get; set; }
        /// <summary>An enemy was killed, for <see cref="AiContext.Value"/> XP.</summary>
        public AiCallback? OnDeath { get; set; }
    }

    /// <summary>A number that a roster can set for each type of a behavior.</summary>
    public sealed class AiBehaviorParameter
    {
        /// <summary>With its key, its value where nothing sets it, and its unit, such as "px" or "s".</summary>
        public AiBehaviorParameter(string name, double defaultValue, string unit = "") =>
            (Name, DefaultValue, Unit) = (name, defaultValue, unit);

        /// <summary>Its key.</summary>
        public string Name { get; }
        /// <summary>Its value where nothing sets it.</summary>
        public double DefaultValue { get; }
        /// <summary>One of the units of <see cref="AiParameter.Unit"/>.</summary>
        public string Unit { get; }
        /// <summary>What it does, in a sentence.</summary>
        public string Meaning { get; set; } = "";
        /// <summary>The least that it can be. A range of 0 to 0 means the usual one for the unit.</summary>
        public double Minimum { get; set; }
        /// <summary>The most that it can be.</summary>
        public double Maximum { get; set; }
    }

    /// <summary>What a callback reads and does. Everything in it is in pixels.</summary>
    public readonly unsafe ref partial struct AiContext
    {
        private readonly void* Handle;
        private readonly RawAiBatch* batch;
        private readonly int parameterCount;

        internal AiContext(void* handle, RawAiBatch* batch, int parameterCount)
        {
            Handle = handle;
            this.batch = batch;
            this.parameterCount = parameterCount;
        }

        /// <summary>The enemies that the callback is about. Methods name them by their index here.</summary>
        public ReadOnlySpan<AiAgent> Agents => new(batch->Agents, (int)batch->Count);
        /// <summary>Seconds per tick.</summary>
        public float Dt => batch->Dt;
        /// <summary>The number of this tick.</summary>
        public ulong Tick => batch->Tick;
        /// <summary>In a hook: the damage, the seconds of stun or the XP. Otherwise 0.</summary>
        public float Value => batch->Value;

        /// <summary>An agent's values for the behavior's parameters.</summary>
        public ReadOnlySpan<float> Parameters(int index) => new(Agents[index].Parameters, parameterCount);

        /// <summary>The 16 bytes kept for an agent, as a struct of yours. They start as zero, and snapshots cover them.</summary>
        public ref T Memory<T>(int index) where T : unmanaged
        {
            if (sizeof(T) > sizeof(RawAiMemory))
                throw new InvalidOperationException($"{typeof(T)} has {sizeof(T)} bytes; {sizeof(RawAiMemory)} fit");
            if ((uint)index >= batch->Count) throw new ArgumentOutOfRangeException(nameof(index));
            return ref *(T*)(batch->Memories + index);
        }

        /// <summary>Steers one agent.</summary>
        public void Steer(int index, AiSteering steering) =>
            Native.Check(Native.ai_context_steer(Handle, (uint)index, &steering, 1));
    }
}
