#nullable enable
using System;

namespace EnemyAi
{
    /// <summary>A buffer for <see cref="AiWorld.WriteInstances"/> that grows to hold every instance.</summary>
    public sealed class AiInstanceBuffer
    {
        private float[] floats = Array.Empty<float>();
        private AiInstanceFlags flags;

        /// <summary>How many instances it holds.</summary>
        public int Count { get; private set; }

        /// <summary>Floats per instance.</summary>
        public int Stride { get; private set; }

        /// <summary>The instances, one after another.</summary>
        public ReadOnlySpan<float> Floats => floats.AsSpan(0, Count * Stride);

        /// <summary>Replaces its contents with instances of the world's last frame.</summary>
        public void Fill(AiWorld world, in AiInstanceRequest request)
        {
            if (world == null) throw new ArgumentNullException(nameof(world));
            AiInstanceCounts counts = world.WriteInstances(request, floats);
            if (counts.Found > counts.Written)
            {
                floats = new float[checked((counts.Found + counts.Found / 2) * counts.Stride)];
                counts = world.WriteInstances(request, floats);
            }
            (Count, Stride, flags) = ((int)counts.Written, (int)counts.Stride, request.Flags);
        }

        /// <summary>
        /// Copies instances from <paramref name="first"/> on to separate arrays, for engines that draw in
        /// batches. It returns how many, which is as many as <paramref name="transforms"/> holds. Colors
        /// and custom data take four floats each, and are left alone if the request had none.
        /// </summary>
        public int Split(int first, Span<float> transforms, Span<float> colors, Span<float> custom)
        {
            if (first < 0 || first > Count) throw new ArgumentOutOfRangeException(nameof(first));
            if (first == Count) return 0;
            int colorSize = (flags & AiInstanceFlags.Color) != 0 ? 4 : 0;
            int customSize = (flags & AiInstanceFlags.Custom) != 0 ? 4 : 0;
            int size = Stride - colorSize - customSize;
            int count = Math.Min(Count - first, transforms.Length / size);
            for (int i = 0; i < count; i++)
            {
                ReadOnlySpan<float> instance = floats.AsSpan((first + i) * Stride, Stride);
                instance.Slice(0, size).CopyTo(transforms.Slice(i * size));
                instance.Slice(size, colorSize).CopyTo(colors.Slice(i * colorSize));
                instance.Slice(size + colorSize).CopyTo(custom.Slice(i * customSize));
            }
            return count;
        }
    }
}
