using UnityEngine.Scripting;

namespace Wildseed
{
    public sealed partial class Bridge
    {
        [Preserve]
        public void CastDown(int ground, int layerMask, bool hitTriggers, double bottom) =>
            Objects.Get<PhysicsGround>(ground).CastDown(Incoming, layerMask, hitTriggers, (float)bottom, Outgoing);

        [Preserve]
        public void CastRays(int ground, int layerMask, bool hitTriggers, bool isPlanar)
        {
            PhysicsGround found = Objects.Get<PhysicsGround>(ground);
            if (isPlanar)
                found.Outlines.CastRays(Incoming, layerMask, hitTriggers, Outgoing);
            else
                found.CastRays(Incoming, layerMask, hitTriggers, Outgoing);
        }

        [Preserve]
        public void FindOverlaps(int ground, int layerMask, bool hitTriggers, bool isPlanar)
        {
            PhysicsGround found = Objects.Get<PhysicsGround>(ground);
            if (isPlanar)
                found.Outlines.FindOverlaps(Incoming, layerMask, hitTriggers, Outgoing);
            else
                found.FindOverlaps(Incoming, layerMask, hitTriggers, Outgoing);
        }

        [Preserve]
        public bool HasColliders(int ground, int layerMask) => Objects.Get<PhysicsGround>(ground).HasColliders(layerMask);

        [Preserve]
        public string TagOf(int ground, int surface) => Objects.Get<PhysicsGround>(ground).Surfaces.TagOf(surface);

        [Preserve]
        public void SampleTerrainLayer(int ground, string name) =>
            Objects.Get<PhysicsGround>(ground).SampleTerrainLayer(name, Incoming, Outgoing);

        [Preserve]
        public void FindObstacles(int ground, int layerMask) => Objects.Get<PhysicsGround>(ground).FindObstacles(layerMask, Incoming, Outgoing);
    }
}
