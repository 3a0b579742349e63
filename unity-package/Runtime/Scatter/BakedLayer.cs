using System;

namespace Wildseed
{
    /// <summary>What one layer's records have in common.</summary>
    [Serializable]
    internal sealed class BakedLayer
    {
        // Beyond any ray's reach, and far short of where the script's grids stop being exact.
        const float Farthest = 1e6f;
        const float LargestScale = 1e4f;
        const int LargestStretch = 16000;

        /// <summary>A child's column and row are its parent's times 16, plus its number around that parent.</summary>
        const int ChildBits = 4;

        public string name = "";

        /// <summary>What starts the ids of a layer that was renamed. Empty for any other.</summary>
        public string formerName = "";
        public string generation = "";
        public int count;
        public string[] variants = Array.Empty<string>();

        /// <summary>The ids that are not a slot's.</summary>
        public string[] addedIds = Array.Empty<string>();

        /// <summary>For a layer of children, what starts their parents' ids.</summary>
        public string parent = "";
        public string parentGeneration = "";

        string IdName => string.IsNullOrEmpty(formerName) ? name : formerName;

        // Some cultures write a minus sign of their own.
        public string IdOf(in PlacementRecord record) => record.Rank switch
        {
            PlacementRecord.Named => addedIds[record.Column],
            PlacementRecord.ByPlayer => FormattableString.Invariant($"{IdName}:planted:{record.Column}"),
            _ => FormattableString.Invariant($"{IdName}:{generation}:{record.Column},{record.Row},{record.Rank}"),
        };

        public string ParentIdOf(in PlacementRecord record) => string.IsNullOrEmpty(parent) || record.Rank == PlacementRecord.ByPlayer ? null
            : record.Rank == PlacementRecord.Named ? AddedParentOf(addedIds[record.Column])
            : FormattableString.Invariant($"{parent}:{parentGeneration}:{record.Column >> ChildBits},{record.Row >> ChildBits},{record.Rank}");

        public bool CanHold(in PlacementRecord record) =>
            record.Variant < variants.Length
            && (record.Rank != PlacementRecord.Named || (uint)record.Column < addedIds.Length)
            && record.Position.magnitude < Farthest
            && record.Stretch <= LargestStretch
            && record.Scale is > 0 and <= LargestScale;

        // The id of an added point's child is its parent's, its layer's name and its number, with slashes between.
        string AddedParentOf(string id) => id.LastIndexOf($"/{IdName}/", StringComparison.Ordinal) is int end and >= 0 ? id[..end] : null;
    }
}
