using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Shows what a planter has grown by some time, with no harvests. One that streams is shown around the Scene view's focus.</summary>
    internal sealed class PlanterPreview : WorldPreview
    {
        const float LatestSecond = 1e9f;

        readonly ChunkPlanter planter;
        ScriptWorld world;
        float seconds = 60;

        public PlanterPreview(ChunkPlanter planter) : base(planter) => this.planter = planter;

        public float Seconds
        {
            get => seconds;
            set
            {
                float next = value > 0 ? Math.Min(value, LatestSecond) : 0;
                if (next != seconds)
                    NoticeEdit();
                seconds = next;
            }
        }

        protected override bool HasLostScript => world?.Handle.IsAlive == false;

        /// <summary>Null if it does not stream. It moves in steps, so that each small pan does not start the preview again.</summary>
        Vector3? Viewer
        {
            get
            {
                if (planter.viewers.Count == 0 && !planter.IsEndless)
                    return null;
                Vector3 focus = SceneView.lastActiveSceneView != null ? SceneView.lastActiveSceneView.pivot : planter.transform.position;
                float step = Math.Max(planter.viewDistance / 8, 1);
                return new Vector3(Mathf.RoundToInt(focus.x / step), Mathf.RoundToInt(focus.y / step), Mathf.RoundToInt(focus.z / step)) * step;
            }
        }

        protected override string StampSettings() =>
            $"{SettingsStamp.Glance(planter.ToWorldRecipe(), planter.Filters)} {seconds:R} {Viewer} {RuntimeHelpers.GetHashCode(planter.Placements?.records)}";

        protected override string StampGround()
        {
            Rect box = WorldSettings.BoxOf(planter);
            Shape reach = Viewer is Vector3 viewer && SceneShapes.Flatten(viewer, planter.ground.mode) is var centre
                ? Shape.Circle(centre.x, centre.y, planter.viewDistance)
                : Shape.Rectangle(box.x, box.y, box.width, box.height);
            LayerRules[] layers = WorldSettings.Of(planter).Layers.Select(layer => layer.Rules).ToArray();
            return GroundFingerprint.Of(planter.ground, new[] { reach }, layers, planter.biomes, planter.gameObject.scene);
        }

        protected override IEnumerable<bool> Work((string Stamp, int Trees) ground)
        {
            var standing = new Dictionary<ThingKey, WorldChange>();
            if (planter.kinds.Count > 0 || planter.baked != null)
            {
                foreach (bool step in Grow(standing))
                    yield return step;
            }
            foreach (bool step in Scenery.Show(World.Layers().Select(layer => layer.Rules).ToArray(), standing.Values))
                yield return step;
        }

        protected override void Stop()
        {
            base.Stop();
            EndWorld();
        }

        // A world goes straight to any time, so the slider can go back as cheaply as forward.
        IEnumerable<bool> Grow(Dictionary<ThingKey, WorldChange> standing)
        {
            world = ScriptWorld.Apart(planter);
            if (Viewer is Vector3 viewer)
                world.SetViewers(new List<Vector3> { viewer });
            float time = seconds;
            do
            {
                world.Refresh();
                WorldOperations.Step(world.Handle, false, time);
                while (world.Changes.Count > 0)
                {
                    WorldChange change = world.Changes.Dequeue();
                    var key = new ThingKey(change.Naming, change.Record);
                    if (change.News == News.Appeared)
                        standing[key] = change;
                    else if (change.News == News.Removed)
                        standing.Remove(key);
                }
                yield return false;
            }
            while (world.NextDue <= time);
            EndWorld();
        }

        void EndWorld()
        {
            world?.Dispose();
            world = null;
        }
    }
}
