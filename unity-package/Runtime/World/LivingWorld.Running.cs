using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    // How the world starts, spends each frame and ends.
    public abstract partial class LivingWorld
    {
        /// <summary>Metres that a viewer moves before the script hears of it.</summary>
        const float ViewerSlack = 2;

        readonly TrackedPoints viewerPoints = new TrackedPoints();
        readonly TrackedPoints playerPoints = new TrackedPoints();
        readonly List<ScriptableObject> ownAssets = new List<ScriptableObject>();

        // Unity carries plain private fields over a recompile in play, and these two let the world go on after one.
        string suspended = "";
        List<GameObject> containers = new List<GameObject>();

        [NonSerialized] Display display;
        [NonSerialized] ScriptWorld script;
        [NonSerialized] IEnumerator<bool> opening;
        [NonSerialized] bool hasOpened;
        [NonSerialized] bool isOpening;
        [NonSerialized] bool hasFailed;
        [NonSerialized] bool isShowing;

        /// <summary>The baked placements, once <see cref="Prepare"/> is done. Null for none.</summary>
        private protected abstract BakedPlacements Placements { get; }

        /// <summary>Whether anything can happen before the game asks for it.</summary>
        private protected abstract bool HasLifeOfItsOwn { get; }

        /// <summary>Checks the settings and does any slow work, a piece for each step.</summary>
        private protected abstract IEnumerable<bool> Prepare();

        /// <summary>Each layer's rules and parent, in the script's order.</summary>
        private protected abstract IEnumerable<(LayerRules Rules, Transform Parent)> Layers();

        private protected abstract void Describe(WorldRecipe recipe);

        private protected virtual void OnDestroy()
        {
            // A filter can destroy the world in the middle of a step of its opening, which then ends that itself.
            if (!isOpening)
                opening?.Dispose();
            EndScript();
            display?.Clear();
            ownAssets.ForEach(Destroy);
            DestroyContainers();
        }

        private protected virtual void Update()
        {
            if (hasFailed)
                return;
            if (followsGameTime && IsReady)
                Seconds += Time.deltaTime;
            try
            {
                var clock = new FrameClock(loadAtOnce && !IsReady ? 0 : frameBudget);
                if (Open(clock) && Work(clock) && !IsReady)
                    BecomeReady();
            }
            catch (WildseedException error)
            {
                hasFailed = true;
                Debug.LogError($"Wildseed: {error.Message}", this);
            }
            display?.EndFrame();
        }

        /// <summary>Makes an asset that was made for it at run time go when it does.</summary>
        internal T Own<T>(T asset) where T : ScriptableObject
        {
            ownAssets.Add(asset);
            return asset;
        }

        internal WorldRecipe ToWorldRecipe()
        {
            var recipe = new WorldRecipe { viewDistance = viewDistance, playerDistance = playerDistance, obstacleMask = obstacleMask };
            Describe(recipe);
            return recipe;
        }

        /// <summary>Returns whether the opening is over.</summary>
        bool Open(FrameClock clock)
        {
            if (isOpening)
                throw new WildseedException("A filter called into the world while it starts. Only listeners may.");
            if (!hasOpened)
                (hasOpened, opening) = (true, Opening().GetEnumerator());
            // A listener that calls back in must not step the same enumerator.
            while (opening != null && !isShowing)
            {
                bool hasMore = false;
                try
                {
                    isOpening = true;
                    hasMore = opening.MoveNext() && this != null;
                }
                finally
                {
                    isOpening = false;
                    if (!hasMore)
                    {
                        opening.Dispose();
                        opening = null;
                    }
                }
                if (hasMore && clock.IsSpent)
                    return false;
            }
            return this != null;
        }

        IEnumerable<bool> Opening()
        {
            foreach (bool step in Prepare())
                yield return step;
            DestroyContainers();
            display = new Display(this, Layers(), containers);
            foreach (bool step in display.Prewarm())
                yield return step;
            if (HasLifeOfItsOwn || viewers.Count > 0 || obstacleMask != 0 || suspended.Length > 0)
                StartScript();
            else
                display.Queue(Placements);
        }

        void BecomeReady()
        {
            IsReady = true;
            foreach (string warning in script != null ? ReadWarnings() : Array.Empty<string>())
                Debug.LogWarning($"Wildseed: {warning}", this);
        }

        string[] ReadWarnings() => JsonUtility.FromJson<WorldAnswer>(script.Handle.Ask("world.report", Seconds)).warnings;

        void StartScript()
        {
            script = new ScriptWorld(ToWorldRecipe(), Placements, gameObject.scene.GetPhysicsScene());
            script.Handle.Session.Ending += Suspend;
            display.Name(script.Layers());
            viewerPoints.Points.Clear();
            playerPoints.Points.Clear();
            if (suspended.Length > 0)
                Restore(script, suspended);
            suspended = "";
        }

        void Restore(ScriptWorld world, string save)
        {
            Seconds = world.Handle.Call("world.restore", text: save ?? "");
            // The save's seed may give the layers other ids, and what goes must keep its old ones.
            world.Changes.Clear();
            display.HideAll();
            display.Name(world.Layers());
        }

        void Suspend()
        {
            if (script == null)
                return;
            try
            {
                suspended = script.Handle.Ask("world.save", Seconds);
            }
            catch (WildseedException error)
            {
                hasFailed = true;
                Debug.LogError($"Wildseed: {error.Message}", this);
            }
            EndScript();
        }

        void EndScript()
        {
            if (script == null)
                return;
            script.Handle.Session.Ending -= Suspend;
            script.Dispose();
            script = null;
        }

        /// <summary>Starts the script if only baked placements have been shown so far. Their instances stay.</summary>
        ScriptWorld RequireScript()
        {
            if (!Application.isPlaying)
                throw new WildseedException("A world lives only in play mode.");
            if (this == null)
                throw new WildseedException("This world has been destroyed. Drop your reference to it.");
            if (script != null)
                return script;
            if (!Open(default) || display == null)
                throw new WildseedException("The world did not start. The Console has the cause.");
            if (script == null)
                StartScript();
            Work(default);
            return script ?? throw new WildseedException("The world or its script environment was ended while it started. Try again.");
        }

        (double Number, string Text) Act(string operation, string text)
        {
            ScriptWorld world = RequireScript();
            SendPositions(0);
            world.Refresh();
            double number = world.Handle.Call(operation, Seconds, text ?? "");
            string reply = world.Handle.Session.Bridge.TakeReply();
            Show(default);
            return (number, reply);
        }

        /// <summary>Returns whether all that is due has been done and shown.</summary>
        bool Work(FrameClock clock)
        {
            if (script == null && suspended.Length > 0)
                StartScript();
            if (script == null)
                return Show(clock);
            SendPositions(ViewerSlack);
            for (bool isFirst = true; Show(clock) && script != null; isFirst = false)
            {
                if (script.NextDue > Seconds)
                    return true;
                if (!isFirst && clock.IsSpent)
                    return false;
                if (isFirst)
                {
                    SendPositions(0);
                    script.Refresh();
                }
                Step(script);
            }
            return false;
        }

        void Step(ScriptWorld world)
        {
            try
            {
                world.Handle.Call("world.step", Seconds);
            }
            catch (WildseedException) when (script != world)
            {
                // A filter ended the world or its environment, and the rest of the step found no ground.
            }
        }

        void SendPositions(float playerSlack)
        {
            // When the last viewer is destroyed, what it saw stays loaded.
            if (viewerPoints.Refresh(viewers, ViewerSlack) && (viewerPoints.Points.Count > 0 || viewers.Count == 0))
                script.Send("world.setViewers", viewers.Count > 0 ? viewerPoints.Points : null);
            if (playerDistance > 0 && playerPoints.Refresh(players, playerSlack))
                script.Send("world.setPlayers", playerPoints.Points);
        }

        /// <summary>Returns whether nothing is left to show. Inside a listener, the loop that called it goes on after.</summary>
        bool Show(FrameClock clock)
        {
            if (isShowing)
                return true;
            isShowing = true;
            try
            {
                while (this != null && (script != null ? display.ShowNext(script.Changes) : display.ShowNextQueued()))
                {
                    if (clock.IsSpent)
                        return false;
                }
                return true;
            }
            finally
            {
                isShowing = false;
            }
        }

        void DestroyContainers()
        {
            foreach (GameObject container in containers)
                Destroy(container);
            containers.Clear();
        }
    }
}
