using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Turns instanced things into GameObjects as someone nears them, and back. A thing is always just one of the two.</summary>
    internal sealed class NearSwap
    {
        /// <summary>A thing is drawn again this much farther out than it became real, so that pacing on the line costs nothing.</summary>
        const float Margin = 1.15f;

        /// <summary>Metres that someone moves before things are looked over again.</summary>
        const float Slack = 0.5f;

        readonly List<LayerDisplay> layers;
        readonly RealObjects objects;
        readonly TrackedPoints people = new TrackedPoints();
        readonly List<ShownThing> real = new List<ShownThing>(), found = new List<ShownThing>();
        bool hasEnded;

        public NearSwap(List<LayerDisplay> layers, RealObjects objects) => (this.layers, this.objects) = (layers, objects);

        public bool IsBehind { get; private set; }

        public void Follow(List<Transform> transforms) => IsBehind |= people.Refresh(transforms, Slack);

        /// <summary>Shows a new thing of an instanced layer in the way that its place calls for.</summary>
        public void Add(ShownThing thing)
        {
            if (IsNear(thing, 1))
                MakeReal(thing, thing.Cause);
            else
                thing.Appearance.Mesh.Add(thing);
        }

        /// <summary>For a thing that is drawn now.</summary>
        public void MakeReal(ShownThing thing)
        {
            thing.Appearance.Mesh.Remove(thing);
            MakeReal(thing, WorldCause.Loaded);
        }

        public void LookAgain() => IsBehind = true;

        /// <summary>It leaves a real thing's GameObject for the caller to free.</summary>
        public void Remove(ShownThing thing)
        {
            if (!thing.IsReal)
            {
                thing.Appearance.Mesh.Remove(thing);
                return;
            }
            (real[thing.Index] = real[^1]).Index = thing.Index;
            real.RemoveAt(real.Count - 1);
        }

        /// <summary>What is nearest goes first, since someone is about to walk into it.</summary>
        public void Work(FrameClock clock) => IsBehind = !(MakeNearReal(1 / 3f, clock) && DrawFar(clock) && MakeNearReal(1, clock));

        /// <summary>An instance's own code may end the world in the middle of a swap.</summary>
        public void End() => hasEnded = true;

        /// <summary>Returns whether it has finished.</summary>
        bool MakeNearReal(float share, FrameClock clock)
        {
            foreach (LayerDisplay layer in layers)
            {
                for (int index = 0; index < layer.Drawn.Count; index++)
                {
                    Appearance appearance = layer.Drawn[index];
                    for (int person = 0; appearance.RealDistance > 0 && person < people.Points.Count; person++)
                    {
                        found.Clear();
                        appearance.Mesh.FindNear(people.Points[person], appearance.RealDistance * share, found);
                        foreach (ShownThing thing in found)
                        {
                            MakeReal(thing);
                            if (clock.IsSpent || hasEnded)
                                return false;
                        }
                    }
                }
            }
            return true;
        }

        /// <summary>Returns whether it has finished.</summary>
        bool DrawFar(FrameClock clock)
        {
            for (int index = real.Count - 1; index >= 0; index--)
            {
                ShownThing thing = real[index];
                if (IsNear(thing, Margin))
                    continue;
                Remove(thing);
                thing.Appearance.Mesh.Add(thing);
                objects.Free(thing, thing.EventOf(WorldCause.Unloaded));
                if (clock.IsSpent || hasEnded)
                    return false;
            }
            return true;
        }

        void MakeReal(ShownThing thing, WorldCause cause)
        {
            thing.Index = real.Count;
            real.Add(thing);
            objects.Make(thing, cause);
        }

        bool IsNear(ShownThing thing, float share)
        {
            float distance = thing.Appearance.RealDistance * share;
            for (int person = 0; distance > 0 && person < people.Points.Count; person++)
            {
                if (thing.IsWithin(distance, people.Points[person]))
                    return true;
            }
            return thing.IsNeededReal;
        }
    }
}
