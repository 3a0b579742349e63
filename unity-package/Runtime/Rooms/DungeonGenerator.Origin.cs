using System;
using UnityEngine;

namespace Wildseed
{
    // A dungeon follows the origin. What the game has moved already is not moved again.
    public sealed partial class DungeonGenerator
    {
        [NonSerialized] Vector3 lastPosition, lastRootPosition;

        // A new root starts at 0, 0, 0.
        void NotePlaces() => (lastPosition, lastRootPosition) = (transform.position, scenery.root != null ? scenery.root.transform.position : Vector3.zero);

        void Shift(Vector3 lost)
        {
            if (!WorldOrigin.WasShifted(transform.position - lastPosition, lost))
                transform.position -= lost;
            if (scenery.root != null && scenery.StandsFor(this) && !WorldOrigin.WasShifted(scenery.root.transform.position - lastRootPosition, lost))
                scenery.root.transform.position -= lost;
            scenery.frame.corner -= lost;
            scenery.exit -= lost;
            Run?.Shift(lost);
            navMesh?.Shift(lost);
            NotePlaces();
        }
    }
}
