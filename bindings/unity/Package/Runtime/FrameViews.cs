#nullable enable
using System;
using Unity.Collections;
using Unity.Collections.LowLevel.Unsafe;
using Unity.Jobs;

namespace EnemyAi
{
    /// <summary>Native arrays over a frame. In the editor, writing to one or using it too late throws.</summary>
    internal sealed class FrameViews
    {
        private JobHandle readers;
#if ENABLE_UNITY_COLLECTIONS_CHECKS
        private AtomicSafetyHandle? safety;
#endif

        internal unsafe NativeArray<T> Of<T>(ReadOnlySpan<T> span) where T : unmanaged
        {
            // The library's memory does not move, so the pointer outlasts the block.
            fixed (T* start = span)
            {
                var array = NativeArrayUnsafeUtility.ConvertExistingDataToNativeArray<T>(start, span.Length, Allocator.None);
#if ENABLE_UNITY_COLLECTIONS_CHECKS
                AtomicSafetyHandle readOnly = safety ??= AtomicSafetyHandle.Create();
                AtomicSafetyHandle.SetAllowSecondaryVersionWriting(readOnly, false);
                AtomicSafetyHandle.UseSecondaryVersion(ref readOnly);
                NativeArrayUnsafeUtility.SetAtomicSafetyHandle(ref array, readOnly);
#endif
                return array;
            }
        }

        internal void AddReader(JobHandle job) => readers = JobHandle.CombineDependencies(readers, job);

        internal void Release()
        {
            readers.Complete();
            readers = default;
#if ENABLE_UNITY_COLLECTIONS_CHECKS
            if (safety is not { } handle) return;
            // A job that nobody passed to AddReader would race in a build. This reports it.
            AtomicSafetyHandle.CheckDeallocateAndThrow(handle);
            AtomicSafetyHandle.Release(handle);
            safety = null;
#endif
        }
    }
}
