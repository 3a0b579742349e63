using System;
using System.Collections.Generic;
using System.Linq;

namespace Wildseed
{
    /// <summary>C# objects that the script holds by number. A number is never used twice.</summary>
    internal sealed class HandleTable
    {
        readonly Dictionary<int, object> objects = new Dictionary<int, object>();
        int last;

        public int Count => objects.Count;

        public int Add(object item)
        {
            objects.Add(++last, item);
            return last;
        }

        /// <summary>Null if it has been released.</summary>
        public T Find<T>(int handle) where T : class => objects.TryGetValue(handle, out object item) ? item as T : null;

        public T Get<T>(int handle) where T : class =>
            Find<T>(handle) ?? throw new InvalidOperationException($"Handle {handle} has been released, or is no {typeof(T).Name}.");

        public void Release(int handle) => objects.Remove(handle);

        /// <summary>Frees what a script left open, such as the bodies of a job that it never finished.</summary>
        public void DisposeAll()
        {
            foreach (IDisposable item in objects.Values.OfType<IDisposable>().ToArray())
                item.Dispose();
            objects.Clear();
        }
    }
}
