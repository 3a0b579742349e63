using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Wildseed.Editor
{
    /// <summary>
    /// Ground that answers a downward ray from memory if it has cast it before. Rays are most of a scatter's time, and an edit
    /// leaves nearly all of them as they were. Make a new one when the ground changes.
    /// </summary>
    internal sealed class RememberedGround : PhysicsGround
    {
        /// <summary>About 90 MB. Each change of seed or spacing brings new rays, and beyond this all are forgotten.</summary>
        const int MostRemembered = 1 << 20;

        readonly Dictionary<(int, bool, float), Dictionary<Start, int>> queries = new Dictionary<(int, bool, float), Dictionary<Start, int>>();
        readonly FloatBlock newRays = new FloatBlock(), newHits = new FloatBlock();
        readonly List<int> missing = new List<int>();
        Answer[] answers = Array.Empty<Answer>();
        int answerCount;

        public RememberedGround(Scene scene) : base(scene.GetPhysicsScene(), scene.GetPhysicsScene2D())
        {
        }

        protected override void CastEachDown((int LayerMask, bool HitsTriggers, float Bottom) query, float[] rays, int count, float[] hits)
        {
            if (answerCount > MostRemembered)
            {
                queries.Clear();
                answerCount = 0;
            }
            if (!queries.TryGetValue(query, out Dictionary<Start, int> known))
                queries[query] = known = new Dictionary<Start, int>();
            Recall(known, rays, count, hits);
            (float[] starts, float[] found) = (newRays.Begin(missing.Count * RayLength), newHits.Begin(missing.Count * HitLength));
            for (int index = 0; index < missing.Count; index++)
                Array.Copy(rays, missing[index] * RayLength, starts, index * RayLength, RayLength);
            base.CastEachDown(query, starts, missing.Count, found);
            if (answerCount + missing.Count > answers.Length)
                Array.Resize(ref answers, (answerCount + missing.Count) * 3 / 2);
            for (int index = 0, at = 0; index < missing.Count; index++, at += HitLength)
            {
                Array.Copy(found, at, hits, missing[index] * HitLength, HitLength);
                var start = new Start(starts, index);
                Component collider = found[at] == SurfaceTable.None ? null : Surfaces[(int)found[at]];
                answers[answerCount] = new Answer { Query = known, Start = start, Collider = collider, Height = found[at + 1], X = found[at + 2], Y = found[at + 3], Z = found[at + 4] };
                known[start] = answerCount++;
            }
        }

        /// <summary>Fills in the hits that it knows, and lists the other rays as missing.</summary>
        void Recall(Dictionary<Start, int> known, float[] rays, int count, float[] hits)
        {
            missing.Clear();
            (Component collider, int surface) = (null, SurfaceTable.None);
            for (int ray = 0, next = 0, at = 0; ray < count; ray++, at += HitLength)
            {
                // Rays mostly come in the order of the last time, so the next answer is tried before the slower dictionary.
                var start = new Start(rays, ray);
                int index = next;
                bool isKnown = (index < answerCount && answers[index].Query == known && answers[index].Start.Equals(start)) || known.TryGetValue(start, out index);
                // Surfaces are numbered afresh in each step, and a collider may have been deleted since.
                if (isKnown && !ReferenceEquals(answers[index].Collider, collider))
                {
                    collider = answers[index].Collider;
                    surface = collider != null ? Surfaces.NumberOf(collider) : SurfaceTable.None;
                }
                if (!isKnown)
                {
                    missing.Add(ray);
                    continue;
                }
                ref Answer answer = ref answers[index];
                hits[at] = surface;
                hits[at + 1] = answer.Height;
                hits[at + 2] = answer.X;
                hits[at + 3] = answer.Y;
                hits[at + 4] = answer.Z;
                next = index + 1;
            }
        }

        struct Answer
        {
            public object Query;
            public Start Start;
            public Component Collider;
            public float Height, X, Y, Z;
        }

        readonly struct Start : IEquatable<Start>
        {
            readonly float x, y, z;

            public Start(float[] rays, int ray) => (x, y, z) = (rays[ray * RayLength], rays[ray * RayLength + 1], rays[ray * RayLength + 2]);

            public bool Equals(Start other) => x == other.x && y == other.y && z == other.z;

            public override bool Equals(object obj) => obj is Start other && Equals(other);

            public override int GetHashCode() => HashCode.Combine(BitConverter.SingleToInt32Bits(x), BitConverter.SingleToInt32Bits(z));
        }
    }
}
