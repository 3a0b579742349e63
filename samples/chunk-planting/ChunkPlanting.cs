using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed.Samples
{
    /// <summary>Trees, rocks and grass arrive in waves, a few chunks at a time.</summary>
    public sealed class ChunkPlanting : Sample
    {
        public ChunkPlanter planter;

        readonly SortedDictionary<string, int> counts = new SortedDictionary<string, int>();

        public override string Status => string.Join(", ", counts.Select(count => $"{count.Key} {count.Value}"));

        void Start()
        {
            counts.Clear();
            planter.Appeared += change => Count(change, 1);
            planter.Removed += change => Count(change, -1);
            LookAt(new Vector3(50, 0, 45), 85);
            AddButton("Skip a Minute", () => planter.Advance(60));
        }

        void Count(WorldEvent change, int by) => counts[change.Placement.Layer] = counts.GetValueOrDefault(change.Placement.Layer) + by;
    }
}
