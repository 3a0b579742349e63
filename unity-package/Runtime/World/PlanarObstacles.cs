using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed
{
    /// <summary>The 2D colliders that keep things from appearing in a flat XY world.</summary>
    internal sealed class PlanarObstacles
    {
        readonly PhysicsScene2D scene;
        readonly List<Collider2D> touched = new List<Collider2D>();

        public PlanarObstacles(PhysicsScene2D scene)
        {
            this.scene = scene;
        }

        /// <summary>Sets 1 for each cube whose inner disc touches one or lies within its outline, triggers included.</summary>
        public void AddTo(int mask, FloatBlock cubes, FloatBlock found)
        {
            // A moved transform reaches physics only at the next step.
            Physics2D.SyncTransforms();
            var filter = new ContactFilter2D { useLayerMask = true, layerMask = mask, useTriggers = true };
            var outlines = new HollowOutlines(scene, filter);
            (float[] from, float[] to) = (cubes.Floats, found.Floats);
            for (int cube = 0; cube < found.Count; cube++)
            {
                Vector2 centre = WorldOrigin.ToScene(from[cube * 4], from[cube * 4 + 1], 0);
                int count = scene.OverlapCircle(centre, from[cube * 4 + 3], filter, touched);
                while (count > 0 && touched[count - 1].GetComponentInParent<PlacedItem>() != null)
                    count--;
                if (count > 0 || outlines.Around(centre).Any(outline => outline.GetComponentInParent<PlacedItem>() == null))
                    to[cube] = 1;
            }
        }
    }
}
