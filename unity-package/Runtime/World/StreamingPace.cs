using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Stretches a world's frame budget while its viewers move faster than it loads.</summary>
    internal sealed class StreamingPace
    {
        /// <summary>The most that a frame spends, in frame budgets.</summary>
        public const int MostStretch = 5;

        /// <summary>The metres that a viewer may move in a frame for each budget. One is 12 m/s at 60 frames a second.</summary>
        const float StepToABudget = 0.2f;

        /// <summary>The metres that it may have moved since all was loaded, for each budget more.</summary>
        const float LagToABudget = 4;

        /// <summary>Metres. A longer step is a teleport, which no budget could keep up with.</summary>
        const float LongestStep = 10;

        /// <summary>Metres. A viewer that has come this far, and a whole view distance, has outrun the world.</summary>
        const float LeastOutrun = 50;

        readonly LivingWorld owner;
        readonly List<Vector3> last = new List<Vector3>();

        /// <summary>Metres that the viewers have moved since all was loaded, with and without teleports.</summary>
        float lag, travelled;
        bool hasWarned;

        public StreamingPace(LivingWorld owner) => this.owner = owner;

        /// <summary>Call it once a frame. It returns the milliseconds that the frame may spend on loading.</summary>
        public float NextBudget()
        {
            float step = LongestMove();
            lag += step;
            travelled += step <= LongestStep ? step : 0;
            return owner.frameBudget * Math.Clamp(step / StepToABudget + lag / LagToABudget, 1, MostStretch);
        }

        public void EndFrame(bool isBehind)
        {
            if (!isBehind)
                (lag, travelled) = (0, 0);
            if (hasWarned || travelled <= Math.Max(owner.viewDistance, LeastOutrun))
                return;
            hasWarned = true;
            Debug.LogWarning(
                $"Wildseed: the world cannot keep up with its viewer at {MostStretch} times its Frame Budget, so things appear late. " +
                "Raise Frame Budget, or lower the view distance of a dense layer.", owner);
        }

        float LongestMove()
        {
            List<Transform> viewers = owner.viewers;
            float longest = 0;
            for (int index = 0; index < viewers.Count; index++)
            {
                Vector3 known = index < last.Count ? last[index] : default;
                Vector3 now = viewers[index] != null ? WorldOrigin.ToAbsolute(viewers[index].position) : known;
                if (index == last.Count)
                    last.Add(known = now);
                last[index] = now;
                float moved = (now - known).magnitude;
                longest = moved > longest ? moved : longest;
            }
            return longest;
        }
    }
}
