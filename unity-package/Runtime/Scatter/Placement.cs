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

        /// <summary>In a bake, it lasts until the layer's seed, spacing or sampler changes. What a player has seen keeps it for good. Made on each read.</summary>
        public string Id => Source.IdOf(Record);

        /// <summary>For a child, the id of the placement that it stands around. Null for any other.</summary>
        public string ParentId => Source.ParentIdOf(Record);

        public string Layer => Source.name;

        public string Variant => Source.variants[Record.Variant];

        public Vector3 Position => Record.Position;

        public Quaternion Rotation => Record.Rotation;

        public float Scale => Record.Scale;

        /// <summary>Multiplies <see cref="Scale"/> along its own up axis alone.</summary>
        public float Stretch => Record.Stretch == 0 ? 1 : Record.Stretch / 1000f;

        internal BakedLayer Source { get; }

        internal PlacementRecord Record { get; }

        /// <summary>The scale on each axis of a prefab that has a rotation of its own, as a model that was made with z up has.</summary>
        internal Vector3 ScaleOf(Quaternion prefabRotation)
        {
            if (Record.Stretch == 0)
                return Vector3.one * Scale;
            Vector3 up = Quaternion.Inverse(prefabRotation) * Vector3.up;
            return (Vector3.one + Vector3.Scale(up, up) * (Stretch - 1)) * Scale;
        }
    }
}
