using System;
using System.Collections.Generic;

namespace Wildseed
{
    public sealed partial class WanderSettings
    {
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
        public bool isInAir;
        public float radius = 0.5f;
    }
}
