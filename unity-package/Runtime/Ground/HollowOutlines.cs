using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Finds the composite colliders that enclose a point. One made of outlines is hollow, so no overlap query touches it there.</summary>
    internal sealed class HollowOutlines
    {
        /// <summary>Metres. A line this long from a point crosses whatever encloses the point.</summary>
        const float Far = 20_000;
        const float ProbeRadius = 0.01f;

        readonly PhysicsScene2D scene;
        readonly ContactFilter2D filter;
        readonly List<RaycastHit2D> hits = new List<RaycastHit2D>();
        readonly Dictionary<CompositeCollider2D, Vector2[]> outlines = new Dictionary<CompositeCollider2D, Vector2[]>();

        /// <summary>It reads each outline once, so make a new one after the scene may have changed.</summary>
        public HollowOutlines(PhysicsScene2D scene, ContactFilter2D filter) => (this.scene, this.filter) = (scene, filter);

        /// <summary>The point is in the scene's coordinates.</summary>
        public IEnumerable<Collider2D> Around(Vector2 point)
        {
            scene.CircleCast(point, ProbeRadius, new Vector2(1, 0), Far, filter, hits);
            Vector2 absolute = WorldOrigin.ToAbsolute(point);
            return hits.Select(hit => hit.collider).OfType<CompositeCollider2D>().Where(composite => Holds(OutlineOf(composite), absolute));
        }

        /// <summary>By the even-odd rule, so an island in a lake, or a room within its walls, is outside.</summary>
        static bool Holds(Vector2[] outline, Vector2 point)
        {
            bool isInside = false;
            for (int at = 0, before = outline.Length - 1; at < outline.Length; before = at++)
            {
                (Vector2 from, Vector2 to) = (outline[before], outline[at]);
                if (from.y > point.y != to.y > point.y && point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y))
                    isInside = !isInside;
            }
            return isInside;
        }

        Vector2[] OutlineOf(CompositeCollider2D composite) =>
            outlines.TryGetValue(composite, out Vector2[] known) ? known : outlines[composite] = ColliderOutline.CornersOf(composite);
    }
}
