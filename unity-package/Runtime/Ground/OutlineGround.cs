using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed
{
    /// <summary>The ground port for a side view: rays and boxes among 2D colliders. It is asked, and answers, in absolute coordinates.</summary>
    internal sealed class OutlineGround
    {
        /// <summary>Metres. A box that is smaller stands for a point, and so is tested for lying within a hollow outline too.</summary>
        const float PointSize = 0.1f;

        readonly PhysicsScene2D scene;
        readonly SurfaceTable surfaces;
        readonly List<RaycastHit2D> crossed = new List<RaycastHit2D>();
        readonly List<Collider2D> touched = new List<Collider2D>();

        /// <summary>By layer mask and whether triggers count.</summary>
        readonly Dictionary<(int, bool), HollowOutlines> hollows = new Dictionary<(int, bool), HollowOutlines>();
        bool isSynced;

        public OutlineGround(PhysicsScene2D scene, SurfaceTable surfaces) => (this.scene, this.surfaces) = (scene, surfaces);

        /// <summary>The next query catches up with the scene, so a world with no side view pays nothing.</summary>
        public void Refresh() => isSynced = false;

        public void CastRays(FloatBlock rays, int layerMask, bool hitTriggers, FloatBlock hits)
        {
            ContactFilter2D filter = Begin(layerMask, hitTriggers);
            (float[] from, float[] to) = (rays.Floats, hits.Begin(rays.Count / PhysicsGround.AimedRayLength * PhysicsGround.HitLength));
            using var starts = StartsInColliders.Count();
            for (int ray = 0, at = 0; ray < rays.Count; ray += PhysicsGround.AimedRayLength, at += PhysicsGround.HitLength)
            {
                Vector2 start = WorldOrigin.ToScene(from[ray], from[ray + 1], 0);
                to[at] = SurfaceTable.None;
                for (int index = scene.Raycast(start, new Vector2(from[ray + 3], from[ray + 4]), from[ray + 6], filter, crossed) - 1; index >= 0; index--)
                {
                    RaycastHit2D hit = crossed[index];
                    int surface = surfaces.NumberOf(hit.collider);
                    if (surface != SurfaceTable.None && (to[at] == SurfaceTable.None || hit.distance <= to[at + 1]))
                        (to[at], to[at + 1], to[at + 2], to[at + 3], to[at + 4]) = (surface, hit.distance, hit.normal.x, hit.normal.y, 0);
                }
            }
        }

        public void FindOverlaps(FloatBlock boxes, int layerMask, bool hitTriggers, FloatBlock found)
        {
            ContactFilter2D filter = Begin(layerMask, hitTriggers);
            if (!hollows.TryGetValue((layerMask, hitTriggers), out HollowOutlines outlines))
                hollows[(layerMask, hitTriggers)] = outlines = new HollowOutlines(scene, filter);
            (float[] from, float[] to) = (boxes.Floats, found.Begin(boxes.Count / PhysicsGround.BoxLength));
            for (int box = 0, at = 0; box < found.Count; box++, at += PhysicsGround.BoxLength)
            {
                Vector2 centre = WorldOrigin.ToScene(from[at], from[at + 1], 0), size = new Vector2(from[at + 3], from[at + 4]) * 2;
                scene.OverlapBox(centre, size, 0, filter, touched);
                to[box] = touched.Exists(IsGround) || (size.magnitude < PointSize && outlines.Around(centre).Any(IsGround)) ? 1 : 0;
            }
        }

        bool IsGround(Collider2D collider) => surfaces.NumberOf(collider) != SurfaceTable.None;

        ContactFilter2D Begin(int layerMask, bool hitTriggers)
        {
            if (!isSynced)
            {
                // A moved transform reaches physics only at the next step.
                Physics2D.SyncTransforms();
                hollows.Clear();
            }
            isSynced = true;
            return new ContactFilter2D { useLayerMask = true, layerMask = layerMask, useTriggers = hitTriggers };
        }
    }
}
