using System;

namespace Wildseed
{
    /// <summary>Names a thing as its id does, with no string made.</summary>
    internal readonly struct ThingKey : IEquatable<ThingKey>
    {
        readonly int layer, column, row, rank;

        public ThingKey(int layer, in PlacementRecord record)
        {
            (this.layer, column, row, rank) = (layer, record.Column, record.Row, record.Rank);
        }

        public bool Equals(ThingKey other) => (layer, column, row, rank) == (other.layer, other.column, other.row, other.rank);

        public override bool Equals(object obj) => obj is ThingKey other && Equals(other);

        public override int GetHashCode() => HashCode.Combine(layer, column, row, rank);
    }
}
