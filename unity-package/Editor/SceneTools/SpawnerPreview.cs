using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>A scatter that is stored nowhere. It runs a few milliseconds at a time, and starts again when the settings change.</summary>
    internal sealed class SpawnerPreview : IDisposable
    {
        const int SlotsToAStep = 256;
        const int SlotsSampled = 2000;
        const float MillisecondsToATick = 15;

        readonly ResourceSpawner spawner;
        readonly Throttled<string> settings;
        string shownSettings;
        ScatterJob job;

        public SpawnerPreview(ResourceSpawner spawner)
        {
            this.spawner = spawner;
            settings = new Throttled<string>(() => SettingsStamp.Of(spawner.asset.settings) + SettingsStamp.OfSceneShapes(spawner));
        }

        /// <summary>Null until the scatter is done.</summary>
        public PointCloud Points { get; private set; }

        /// <summary>A sample of the rejected slots, by the rule that rejected them.</summary>
        public SortedDictionary<string, PointCloud> Rejected { get; } = new SortedDictionary<string, PointCloud>(StringComparer.Ordinal);

        public string Status { get; private set; } = "Starting";

        public bool CanExplain => Points != null && job.Handle.IsAlive;

        /// <summary>Makes the next tick start afresh, as after a change to the ground.</summary>
        public void Restart()
        {
            shownSettings = null;
            settings.Expire();
        }

        /// <summary>Returns whether there is something new to draw.</summary>
        public bool Tick()
        {
            if (spawner == null || spawner.asset == null || EditorApplication.isPlayingOrWillChangePlaymode)
                return false;
            settings.Refresh();
            bool isStale = settings.Value != shownSettings || job?.Handle.IsAlive == false;
            if (!isStale && (job == null || job.IsDone))
                return false;
            try
            {
                if (isStale)
                    Start();
                Work();
            }
            catch (WildseedException error)
            {
                Dispose();
                Status = error.Message;
            }
            return true;
        }

        /// <summary>A line for each layer on why a spot is bare.</summary>
        public string Explain(Vector3 point) => string.Join("\n", job.Explain(point).Select(each => $"{each.layer}: {each.message}"));

        /// <summary>Makes the next tick look at the settings, however soon it comes.</summary>
        public void NoticeChange() => settings.Expire();

        public void Dispose()
        {
            job?.Dispose();
            (job, Points) = (null, null);
            Rejected.Clear();
        }

        void Start()
        {
            Dispose();
            shownSettings = settings.Value;
            job = new ScatterJob(spawner.SettingsInScene(), spawner.gameObject.scene);
        }

        void Work()
        {
            var clock = new FrameClock(MillisecondsToATick);
            while (!job.Step(SlotsToAStep))
            {
                Status = $"{job.Progress:P0}";
                if (clock.IsSpent)
                    return;
            }
            BakedPlacements result = job.Finish();
            var plane = new GroundPlane(spawner.asset.settings.ground, spawner.transform);
            RejectedSlot[] slots = EditorOperations.RejectedSlots(job.Handle, SlotsSampled);
            foreach (IGrouping<string, RejectedSlot> rule in slots.GroupBy(slot => slot.rule))
                Rejected[rule.Key] = new PointCloud(rule.Select(slot => slot.hasHeight
                    ? new Vector3((float)slot.x, (float)slot.y, (float)slot.z)
                    : plane.Drop(new Vector2((float)slot.x, (float)slot.z), Physics.DefaultRaycastLayers)).ToArray());
            Points = new PointCloud(result.Select(point => point.Position).ToArray());
            Status = string.Join("\n", result.Warnings.Take(3).Prepend($"{result.Count:N0} points. Click bare ground to see why it is bare."));
        }
    }
}
