using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>What replacing one bake with another would change, by id.</summary>
    public sealed class BakeSummary
    {
        const int MostListed = 5;
        const float Millimetre = 0.001f;

        readonly string damage = "";

        internal BakeSummary(BakedPlacements before, BakedPlacements after)
        {
            var old = new Dictionary<string, Vector3>();
            try
            {
                foreach (Placement placement in before)
                    old[placement.Id] = placement.Position;
            }
            catch (WildseedException error)
            {
                // Baking again is the cure for damage, so it must not stand in the way.
                damage = $"\n\n{error.Message}";
            }
            foreach (Placement placement in after)
            {
                if (!old.Remove(placement.Id, out Vector3 position))
                    Appears++;
                else if (Vector3.Distance(position, placement.Position) > Millimetre)
                    Moves++;
                else
                    Stays++;
            }
            Goes = old.Count;
            var unused = new HashSet<string>(OrphansOf(damage.Length > 0 ? new BakedPlacements() : before).Select(orphan => orphan.id));
            LostEdits = OrphansOf(after).Where(orphan => !unused.Contains(orphan.id)).Select(orphan => orphan.message).ToArray();
        }

        public int Stays { get; }

        /// <summary>Points that keep their ids in another place, as when the ground has risen.</summary>
        public int Moves { get; }

        public int Appears { get; }

        public int Goes { get; }

        /// <summary>A message for each hand edit that would stop applying.</summary>
        public IReadOnlyList<string> LostEdits { get; }

        public override string ToString() =>
            $"Stay: {Stays:N0}\nMove: {Moves:N0}\nAppear: {Appears:N0}\nGo: {Goes:N0}\nLose their edit: {LostEdits.Count:N0}"
            + string.Concat(LostEdits.Take(MostListed).Select(message => $"\n{message}")) + damage;

        static Orphan[] OrphansOf(BakedPlacements baked) => JsonUtility.FromJson<Report>(baked.Report).orphanedEdits;

        [Serializable]
        sealed class Orphan
        {
            public string id = "";
            public string message = "";
        }

        [Serializable]
        sealed class Report
        {
            public Orphan[] orphanedEdits = Array.Empty<Orphan>();
        }
    }
}
