#nullable enable
using System;

namespace EnemyAi
{
    /// <summary>
    /// What to draw and apply, read in place. It lasts until its world's next update, step, load or
    /// copy into it, or its disposal. After that its properties throw, but a span that you took
    /// earlier cannot know: do not keep one.
    /// </summary>
    public readonly unsafe struct AiFrame
    {
        private readonly AiWorld? world;
        private readonly RawAiFrame* raw;
        private readonly ulong generation;

        internal AiFrame(AiWorld world, RawAiFrame* raw)
        {
            this.world = world;
            this.raw = raw;
            generation = world.Generation;
        }

        /// <summary>Whether it is still its world's frame.</summary>
        public bool IsValid => world?.Generation == generation;

        /// <summary>Every living enemy.</summary>
        public ReadOnlySpan<AiEnemy> Enemies => new(Raw->Enemies, (int)raw->EnemyCount);

        /// <summary>Every warning.</summary>
        public ReadOnlySpan<AiForecast> Forecasts => new(Raw->Forecasts, (int)raw->ForecastCount);

        /// <summary>Every bullet.</summary>
        public ReadOnlySpan<AiBullet> Bullets => new(Raw->Bullets, (int)raw->BulletCount);

        /// <summary>The hits on ships since the last frame.</summary>
        public ReadOnlySpan<AiHit> Hits => new(Raw->Hits, (int)raw->HitCount);

        /// <summary>The events since the last frame.</summary>
        public ReadOnlySpan<AiEvent> Events => new(Raw->Events, (int)raw->EventCount);

        /// <summary>How many ticks the world has run.</summary>
        public ulong Tick => Raw->Tick;

        /// <summary>The seconds of the update's <c>dt</c> that were too many to simulate.</summary>
        public float DroppedTime => Raw->DroppedTime;

        /// <summary>What the update had to do.</summary>
        public AiCounters Counters => Raw->Counters;

        /// <summary>Hands out each hit, and then each event. It stops if a handler ends the frame.</summary>
        public void Dispatch(Action<AiHit>? onHit, Action<AiEvent>? onEvent)
        {
            for (int i = 0; onHit != null && IsValid && i < Hits.Length; i++) onHit(Hits[i]);
            for (int i = 0; onEvent != null && IsValid && i < Events.Length; i++) onEvent(Events[i]);
        }

        private RawAiFrame* Raw =>
            IsValid ? raw : throw new InvalidOperationException("this frame is over; read AiWorld.Frame again");
    }
}
