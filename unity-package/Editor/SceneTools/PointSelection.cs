using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>A bake's points as the Scene view needs them, and the one that is selected.</summary>
    internal sealed class PointSelection
    {
        byte[] readFrom;
        string selectedId;

        public PointCloud All { get; private set; }

        /// <summary>Those that were moved or added by hand.</summary>
        public PointCloud Edited { get; private set; }

        public Placement? Selected { get; private set; }

        /// <summary>Reads the bake again if a bake, an edit or an undo has replaced it.</summary>
        public void Follow(SpawnerAsset asset)
        {
            BakedPlacements baked = asset.Baked;
            if (readFrom == baked.records)
                return;
            var ids = new HashSet<string>(asset.settings.edits.Select(edit => edit.id));
            var all = new List<Vector3>(baked.Count);
            var edited = new List<Vector3>();
            Selected = null;
            foreach (Placement point in baked)
            {
                all.Add(point.Position);
                if (ids.Count == 0 && selectedId == null)
                    continue;
                string id = point.Id;
                if (ids.Contains(id))
                    edited.Add(point.Position);
                if (id == selectedId)
                    Selected = point;
            }
            (readFrom, All, Edited) = (baked.records, new PointCloud(all.ToArray()), new PointCloud(edited.ToArray()));
        }

        public void Forget() => readFrom = null;

        public void Pick(SpawnerAsset asset, Ray ray, float reach)
        {
            Follow(asset);
            int index = All.Pick(ray, reach);
            Selected = index >= 0 ? asset.Baked[index] : (Placement?)null;
            selectedId = Selected?.Id;
        }

        public void Select(string id) => (selectedId, readFrom) = (id, null);
    }
}
