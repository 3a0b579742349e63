using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Turns a world's events into things that show: pooled, drawn instanced, or made by the game.</summary>
    internal sealed class Display
    {
        readonly LivingWorld owner;
        readonly List<LayerDisplay> layers = new List<LayerDisplay>();
        readonly RealObjects objects;
        readonly NearSwap swap;
        readonly PlacedObstacles obstacles;
        readonly bool swaps;
        readonly Eyes eyes = new Eyes();
        readonly Dictionary<ThingKey, ShownThing> shown = new Dictionary<ThingKey, ShownThing>();
        readonly Stack<ShownThing> spare = new Stack<ShownThing>();
        readonly HashSet<string> unknownLayers = new HashSet<string>();
        readonly Queue<ThingKey> leaving = new Queue<ThingKey>();
        BakeQueue queued;

        /// <summary>While the game's code runs for one thing, what it does to the world waits its turn.</summary>
        bool isShowing;
        bool hasEnded;
        int drawnFrame = -1;

        public Display(LivingWorld owner, IEnumerable<(LayerRules Rules, Transform Parent)> rules, List<GameObject> containers)
        {
            this.owner = owner;
            LayerDisplay.NewContainer(owner, "new instances", null, containers).SetActive(false);
            foreach ((LayerRules layer, Transform parent) in rules)
                layers.Add(new LayerDisplay(owner, layer, parent, containers));
            objects = new RealObjects(owner);
            swap = new NearSwap(layers, objects);
            swaps = layers.Exists(layer => layer.Rules.drawInstanced && layer.Rules.realDistance >= 0);
            obstacles = new PlacedObstacles(owner, swap, () => shown.Values, () => LayerDisplay.NewContainer(owner, "obstacles", null, containers).transform);
            if (layers.Exists(layer => layer.Rules.drawInstanced))
                LayerDisplay.NewContainer(owner, "drawing", null, containers).AddComponent<DisplayDriver>().display = this;
            WorldOrigin.OffsetChanged += Shift;
        }

        public int Count => shown.Count;

        public IEnumerable<WorldEvent> Standing => shown.Values.Select(each => each.EventOf(each.Cause));

        /// <summary>The share of a queued bake that shows.</summary>
        public float Progress => queued?.Progress ?? 0;

        /// <summary>Null if the thing does not show, or has no GameObject.</summary>
        public GameObject InstanceOf(string id) => objects.InstanceOf(id, shown.Values);

        /// <summary>A thing that a query found, with its instance if it has one.</summary>
        public WorldEvent Describe(in WorldChange found)
        {
            LayerDisplay layer = layers[found.Layer];
            var placement = new Placement(found.Header, found.Record);
            Appearance appearance = layer.Of(placement.Variant, placement.Record.Variant, found.Look);
            shown.TryGetValue(new ThingKey(found.Naming, found.Record), out ShownThing thing);
            return new WorldEvent(placement, appearance.Stage, WorldCause.Loaded, appearance.Prefab, thing?.Instance, found.Marks);
        }

        public IEnumerable<bool> Prewarm()
        {
            foreach (LayerDisplay layer in layers.FindAll(each => each.Rules.prewarm > 0))
            {
                foreach (Appearance appearance in layer.All().FindAll(each => each.Pool != null))
                {
                    for (int count = 0; count < layer.Rules.prewarm; count++)
                    {
                        appearance.Pool.AddOne(layer.Container);
                        yield return true;
                    }
                }
            }
        }

        /// <summary>Lines up baked placements to be shown with no script.</summary>
        public void Queue(BakeQueue placements) => queued = placements;

        /// <summary>Returns whether nothing is left to show. Inside a listener, the loop that called it goes on after.</summary>
        public bool Show(FrameClock clock)
        {
            if (isShowing)
                return true;
            if (swaps && owner != null)
                swap.Follow(owner.Runner.People.RealAround());
            isShowing = true;
            try
            {
                while (owner != null && (owner.Runner.Script?.Changes is { } changes ? ShowNext(changes) : ShowNextQueued()))
                {
                    if (clock.IsSpent)
                        return false;
                }
                return owner != null;
            }
            finally
            {
                isShowing = false;
            }
        }

        /// <summary>Makes obstacles of what agents have come near.</summary>
        public void FollowAgents(FrameClock clock)
        {
            if (isShowing || hasEnded)
                return;
            isShowing = true;
            try
            {
                obstacles.Work(clock);
            }
            finally
            {
                isShowing = false;
            }
        }

        /// <summary>Everything that shows now goes before the next event is shown.</summary>
        public void HideAll()
        {
            foreach (ThingKey key in shown.Keys)
                leaving.Enqueue(key);
        }

        /// <summary>For a world that is ending. Only the game's own instances need freeing one by one.</summary>
        public void Clear()
        {
            hasEnded = true;
            swap.End();
            WorldOrigin.OffsetChanged -= Shift;
            foreach (ShownThing thing in objects.AreTheGames ? shown.Values.Where(each => each.IsReal).ToArray() : Array.Empty<ShownThing>())
                objects.Free(thing, thing.EventOf(WorldCause.Restored));
            shown.Clear();
        }

        /// <summary>Swaps what has come near or gone far, and draws the rest.</summary>
        public void EndFrame()
        {
            if (drawnFrame == Time.frameCount)
                return;
            drawnFrame = Time.frameCount;
            WorldOrigin.FollowAnchor();
            if (swaps && !hasEnded)
                Swap();
            Draw(null);
        }

        /// <summary>Draws what is instanced for one camera, or with null for all of this frame's.</summary>
        public void Draw(Camera camera)
        {
            if (hasEnded)
                return;
            eyes.Refresh(owner.Runner.People.Cameras(), camera);
            foreach (LayerDisplay layer in layers)
            {
                foreach (Appearance appearance in layer.Drawn)
                    appearance.Mesh.Draw(eyes);
            }
        }

        /// <summary>The driver may get no LateUpdate in the frame in which it is made.</summary>
        public void EndFirstFrame()
        {
            if (drawnFrame < 0)
                EndFrame();
        }

        void Swap()
        {
            swap.Follow(owner.Runner.People.RealAround());
            if (!swap.IsBehind)
                return;
            isShowing = true;
            try
            {
                swap.Work(new FrameClock(owner.frameBudget));
            }
            finally
            {
                isShowing = false;
            }
        }

        void Shift(Vector3 lost)
        {
            layers.ForEach(layer => layer.Shift(lost));
            obstacles.Shift();
        }

        /// <summary>Returns false if there was nothing to show.</summary>
        bool ShowNextQueued()
        {
            if (queued == null || !queued.Step(out Placement? next))
            {
                queued = null;
                return false;
            }
            if (next is not Placement placement)
                return true;
            int layer = layers.Count - 1;
            while (layer >= 0 && layers[layer].Rules.name != placement.Layer)
                layer--;
            if (layer >= 0)
                Appear(layer, layer, placement, WorldChange.Grown, WorldCause.Loaded, Marks.OfUntouched(layers[layer].Rules));
            else if (unknownLayers.Add(placement.Layer))
                Debug.LogWarning($"Wildseed: the bake has a layer \"{placement.Layer}\" that the settings do not. Bake again.", owner);
            return true;
        }

        /// <summary>Returns false if there was nothing to show.</summary>
        bool ShowNext(Queue<WorldChange> changes)
        {
            if (leaving.Count > 0)
                Disappear(leaving.Dequeue(), WorldCause.Restored);
            else if (changes.Count == 0)
                return false;
            else
                Show(changes.Dequeue());
            return true;
        }

        void Show(in WorldChange change)
        {
            if (change.News == News.Appeared)
                Appear(change.Layer, change.Naming, new Placement(change.Header, change.Record), change.Look, change.Cause, change.Marks);
            else if (change.News == News.Removed)
                Disappear(new ThingKey(change.Naming, change.Record), change.Cause, new Placement(change.Header, change.Record));
            else
                Update(new ThingKey(change.Naming, change.Record), change.Marks);
        }

        void Update(ThingKey key, Marks marks)
        {
            if (!shown.TryGetValue(key, out ShownThing thing))
                return;
            thing.Marks = marks;
            WorldEvent updated = thing.EventOf(thing.Cause);
            if (thing.Item != null)
                thing.Item.Assign(owner, updated);
            owner.RaiseUpdated(updated);
        }

        void Appear(int layerIndex, int naming, in Placement placement, int look, WorldCause cause, Marks marks)
        {
            var key = new ThingKey(naming, placement.Record);
            // A script that starts late announces what a bake has already shown.
            if (shown.ContainsKey(key))
                return;
            ShownThing thing = spare.Count > 0 ? spare.Pop() : new ShownThing();
            (thing.Placement, thing.Cause, thing.Marks) = (placement, cause, marks);
            thing.Appearance = layers[layerIndex].Of(placement.Variant, placement.Record.Variant, look);
            // Before the instance's hooks, which may load a save or end the world.
            shown.Add(key, thing);
            obstacles.Add(thing);
            if (thing.Appearance.Mesh != null)
                swap.Add(thing);
            else
                objects.Make(thing, cause);
            if (!hasEnded)
                owner.Raise(thing.EventOf(cause), true);
        }

        /// <summary><paramref name="last"/> is where the script had it as it went, which differs for an animal.</summary>
        void Disappear(ThingKey key, WorldCause cause, Placement? last = null)
        {
            if (!shown.Remove(key, out ShownThing thing))
                return;
            obstacles.Remove(thing);
            var removed = new WorldEvent(last ?? thing.Placement, thing.Appearance.Stage, cause, thing.Appearance.Prefab, thing.Instance, thing.Marks);
            owner.Raise(removed, false);
            if (thing.Appearance.Mesh != null)
                swap.Remove(thing);
            if (thing.IsReal)
                objects.Free(thing, removed);
            spare.Push(thing);
        }
    }
}
