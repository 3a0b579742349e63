using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>What a world would show, worked out a little at a time and stored nowhere. It starts again when anything that it depends on changes.</summary>
    // Changes are found by looking, since a script can change settings and ground with no event.
    internal abstract class WorldPreview : IDisposable
    {
        const int RestForOne = 20;

        readonly Throttled<string> settings;
        readonly Throttled<(string Ground, int Trees, int Prefabs)> surroundings;
        (string Settings, (string, int, int) Surroundings) shown;
        IEnumerator<bool> work;
        int edits;

        protected WorldPreview(LivingWorld world)
        {
            World = world;
            settings = new Throttled<string>(() => OrFault(StampSettings));
            surroundings = new Throttled<(string, int, int)>(() => (OrFault(StampGround), CountTrees(), PreviewModel.HashOf(WorldSettings.Of(world).AllLayers)));
        }

        public LivingWorld World { get; }

        public PreviewScenery Scenery { get; } = new PreviewScenery();

        public bool IsWorking => work != null;

        /// <summary>Why it could not follow the settings. Null if it did.</summary>
        public string Fault { get; private set; }

        /// <summary>Why it shows less than the settings ask for. Null if it does not.</summary>
        public virtual string Notice => Fault;

        /// <summary>Returns whether there is something new to draw. <paramref name="sharers"/> is how many previews share the Editor's time.</summary>
        public bool Tick(FrameClock clock, int sharers)
        {
            if (!Previews.IsOn(World) || WorldSettings.Of(World) is not WorldSettings parts)
                return Forget();
            // A field or a brush marks its object dirty, and that is followed at once.
            int dirt = parts.Owners.Sum(EditorUtility.GetDirtyCount);
            if (dirt != edits)
                NoticeEdit();
            (edits, settings.Rest, surroundings.Rest) = (dirt, RestForOne * sharers, RestForOne * sharers);
            settings.Refresh();
            surroundings.Refresh();
            Scenery.FollowMaterials();
            if (shown != (settings.Value, surroundings.Value) || HasLostScript)
            {
                shown = (settings.Value, surroundings.Value);
                Stop();
                (work, Fault) = (Work((surroundings.Value.Ground, surroundings.Value.Trees)).GetEnumerator(), null);
            }
            return work != null && Advance(clock);
        }

        /// <summary>Makes the next tick look at the settings, however soon it comes.</summary>
        public void NoticeEdit() => settings.Expire();

        public void Dispose() => Forget();

        /// <summary>Whether the script environment that it was using has ended.</summary>
        protected abstract bool HasLostScript { get; }

        /// <summary>A text that changes with anything in the settings that changes the picture.</summary>
        protected abstract string StampSettings();

        protected abstract string StampGround();

        /// <summary>Brings the scenery up to date. A step yields true if it changed what is drawn.</summary>
        protected abstract IEnumerable<bool> Work((string Stamp, int Trees) ground);

        /// <summary>Ends the work, and frees what it holds in the script.</summary>
        protected virtual void Stop()
        {
            work?.Dispose();
            work = null;
        }

        /// <summary>Rays stop at a Terrain's trees, which a ground's stamp leaves out.</summary>
        static int CountTrees() => Terrain.activeTerrains.Sum(terrain => terrain.terrainData != null ? terrain.terrainData.treeInstanceCount : 0);

        static string OrFault(Func<string> stamp)
        {
            try
            {
                return stamp();
            }
            catch (WildseedException error)
            {
                return error.Message;
            }
        }

        bool Advance(FrameClock clock)
        {
            bool hasNews = false;
            try
            {
                while (work.MoveNext())
                {
                    hasNews |= work.Current;
                    if (clock.IsSpent)
                        return hasNews;
                }
                work = null;
            }
            catch (WildseedException error)
            {
                // The last picture stays, so that a number that is half typed does not blank the view.
                Stop();
                Fault = error.Message;
            }
            return true;
        }

        bool Forget()
        {
            bool hadThings = Scenery.Count > 0;
            Stop();
            Scenery.Dispose();
            settings.Expire();
            surroundings.Expire();
            shown = default;
            return hadThings;
        }
    }
}
