using System;
using System.Buffers;

namespace Unity.Jobs
{
    public readonly struct JobHandle(Action work)
    {
        public void Complete() => work?.Invoke();
    }
}

namespace Unity.Collections
{
    public enum Allocator { Temp = 2, TempJob, Persistent }

    public enum NativeArrayOptions { UninitializedMemory, ClearMemory }

    public static class NativeLeaks
    {
        public static int Count { get; internal set; }
    }

    /// <summary>Pooled, since Unity's makes no managed garbage either.</summary>
    public readonly struct NativeArray<T> : IDisposable where T : struct
    {
        readonly T[] items;

        public NativeArray(int length, Allocator allocator, NativeArrayOptions options = NativeArrayOptions.ClearMemory)
        {
            if (allocator == Allocator.Temp)
                throw new NotSupportedException("A job cannot use Temp memory.");
            (items, Length) = (ArrayPool<T>.Shared.Rent(length), length);
            if (options == NativeArrayOptions.ClearMemory)
                Array.Clear(items, 0, length);
            NativeLeaks.Count++;
        }

        public int Length { get; }

        public T this[int index]
        {
            get => items[Checked(index)];
            set => items[Checked(index)] = value;
        }

        public void Dispose()
        {
            NativeLeaks.Count--;
            ArrayPool<T>.Shared.Return(items);
        }

        int Checked(int index) => index < Length ? index : throw new ArgumentOutOfRangeException(nameof(index));
    }
}
