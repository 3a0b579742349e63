using System;
using System.Linq;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Records a hand edit and has the script apply it to the bake, as one step that can be undone.</summary>
    /// <remarks>Each throws a <see cref="WildseedException"/> on bad input, and then changes nothing.</remarks>
    internal static class BakeEdits
    {
        public static void Move(SpawnerAsset asset, Placement point, Vector3 to)
        {
            HandEdit old = asset.settings.edits.Find(each => each.id == point.Id);
            HandEdit edit = old != null ? JsonUtility.FromJson<HandEdit>(JsonUtility.ToJson(old))
                : IsAdded(point) ? new HandEdit { id = point.Id, layer = point.Layer, variant = point.Variant, rotation = point.Rotation, scale = point.Scale }
                : new HandEdit { id = point.Id };
            (edit.kind, edit.position) = (IsAdded(point) ? EditKind.Add : EditKind.Transform, to);
            Apply(asset, edit, point.Layer, true, "Move Point");
        }

        /// <summary>Where a dragged point comes to rest. On all surfaces no one ground lies under it, so it stays where it is let go.</summary>
        public static Vector3 RestingPlace(SpawnerAsset asset, GroundPlane plane, Placement point, Vector3 to)
        {
            SpawnerLayer layer = asset.settings.layers.Find(each => each.Family.Any(member => member.name == point.Layer));
            if (layer?.surface == Surface.All)
                return to;
            float GroundUnder(Vector3 at) => Vector3.Dot(plane.Drop(plane.Flatten(at), MaskOf(asset, point.Layer)), plane.Up);
            return to + plane.Up * (GroundUnder(to) - GroundUnder(point.Position));
        }

        /// <summary>Returns the new point's id.</summary>
        public static string Add(SpawnerAsset asset, string layer, Vector3 position)
        {
            var edit = new HandEdit { id = $"added-{Guid.NewGuid():N}"[..18], kind = EditKind.Add, layer = layer, position = position };
            Apply(asset, edit, layer, true, "Add Point");
            return edit.id;
        }

        /// <summary>An added point loses its edit. A scattered one gains one.</summary>
        public static void Delete(SpawnerAsset asset, Placement point) =>
            Apply(asset, new HandEdit { id = point.Id, kind = EditKind.Delete }, null, !IsAdded(point), "Delete Point");

        public static int MaskOf(SpawnerAsset asset, string layer) => asset.settings.FindLayer(layer)?.layerMask ?? Physics.DefaultRaycastLayers;

        static bool IsAdded(Placement point) => point.Record.Rank == PlacementRecord.Named && point.ParentId == null;

        /// <summary><paramref name="placedLayer"/> is that of a point which is moved or added.</summary>
        static void Apply(SpawnerAsset asset, HandEdit edit, string placedLayer, bool isKept, string undoName)
        {
            asset.RequireBake();
            BakedPlacements before = asset.Baked;
            using ScriptHandle upload = TableOperations.StartUpload(ScriptRuntime.Session);
            before.Send(upload);
            using ScriptHandle delivery = EditorOperations.ApplyEdit(upload, asset.settings.ground, edit);
            BakedPlacements after = BakedPlacements.Receive(delivery);

            SpawnerSettings edited = asset.settings.ForScript();
            edited.edits = edited.edits.FindAll(each => each.id != edit.id);
            if (isKept)
                edited.edits.Add(edit);
            bool wasCurrent = before.settingsFingerprint == SettingsStamp.Of(asset.settings);
            // Only a bake can find the ground for a point's children.
            bool needsBake = asset.settings.AllLayers.Any(layer => layer.name == placedLayer && layer.Children.Any());
            after.settingsFingerprint = wasCurrent && !needsBake ? SettingsStamp.Of(edited) : before.settingsFingerprint;
            (after.groundFingerprint, after.report, after.warnings) = (before.groundFingerprint, before.report, before.warnings);
            BakeStore.Replace(asset, after, undoName, edited.edits);
        }
    }
}
