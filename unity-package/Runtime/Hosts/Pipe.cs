using System.ComponentModel;
using UnityEngine.Scripting;

namespace Wildseed.Hosts
{
    /// <summary>Carries what a bridge method's arguments cannot. It is public only so that script hosts can bind it.</summary>
    [Preserve, EditorBrowsable(EditorBrowsableState.Never)]
    public abstract class Pipe
    {
        internal Pipe(Bridge bridge)
        {
            Bridge = bridge;
        }

        internal Bridge Bridge { get; }

        [Preserve]
        public void Put(object item) => Bridge.Tray.Add(item);

        [Preserve]
        public object Take(int index) => Bridge.Tray[index];
    }
}
