using System;

namespace Wildseed
{
    /// <summary>Names a thing as its id does, with no string made.</summary>
    internal readonly struct ThingKey : IEquatable<ThingKey>
    {
        readonly int naming, column, row, rank;

        public ThingKey(int naming, in PlacementRecord record)
        {
            (this.naming, column, row, rank) = (naming, record.Column, record.Row, record.Rank);
        }

        public bool Equals(ThingKey other) => (naming, column, row, rank) == (other.naming, other.column, other.row, other.rank);

        public override bool Equals(object obj) => obj is ThingKey other && Equals(other);

        public override int GetHashCode() => HashCode.Combine(naming, column, row, rank);
    }
}
