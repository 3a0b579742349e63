using UnityEngine;

namespace Wildseed
{
    /// <summary>One thing to instantiate, in world space.</summary>
    public readonly struct Placement
    {
        internal Placement(BakedLayer layer, in PlacementRecord record)
        {
            Source = layer;
            Record = record;
        }

        /// <summary>Stays the same until the layer's name, seed, spacing or sampler changes. Made on each read.</summary>
        public string Id => Source.IdOf(Record);

        public string Layer => Source.name;

        public string Variant => Source.variants[Record.Variant];

        public Vector3 Position => Record.Position;

        public Quaternion Rotation => Record.Rotation;

        public float Scale => Record.Scale;

        internal BakedLayer Source { get; }

        internal PlacementRecord Record { get; }
    }
}
