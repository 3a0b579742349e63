using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>How a creature wanders.</summary>
    [Serializable]
    public sealed class WanderSettings
    {
        [Tooltip("The longest walk to a target, in metres.")]
        public float range = 10;

        [Tooltip("The least distance to a target, in metres. Unticked: a tenth of the range.")]
        public Optional<float> minHop = new Optional<float>(1, false);

        [Tooltip("The farthest that any part of a path lies from home, in metres. Unticked: 15, or none if there is an area.")]
        public Optional<float> leash = new Optional<float>(15, false);

        [Tooltip("Shapes that the whole path stays in, in world space. Empty: only the leash.")]
        public List<Shape> area = new List<Shape>();

        [Tooltip("Seconds to wait on arrival.")]
        public FloatRange wait = new FloatRange(1, 3);

        [Tooltip("Seconds of walking after which it chooses again. Unticked: only on arrival.")]
        public Optional<FloatRange> interval = new Optional<FloatRange>(new FloatRange(5, 5), false);

        [Tooltip("Metres a second.")]
        public float speed = 2;

        [Tooltip("0 turns any way, and 1 hardly ever turns back.")]
        [Range(0, 1)]
        public float forwardBias;

        [Tooltip("The name of a score for targets that your own script has registered.")]
        public string score = "";

        [Tooltip("Agents with the same seed still choose differently from each other.")]
        public int seed;

        internal WanderSettings Within(List<Shape> shapes)
        {
            var copy = (WanderSettings)MemberwiseClone();
            copy.area = shapes;
            return copy;
        }
    }

    [Serializable]
    internal sealed class AgentRequest
    {
        public WanderSettings settings;
        public bool isPlanar;
        public float radius = 0.5f;
    }
}
