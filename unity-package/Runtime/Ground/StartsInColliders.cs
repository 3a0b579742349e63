using System;
using UnityEngine;

namespace Wildseed
{
    /// <summary>
    /// Makes 2D casts report the colliders that they start in, until it is disposed. A project may have that off, and a
    /// cast that starts in one tile could then miss the whole Tilemap.
    /// </summary>
    internal readonly struct StartsInColliders : IDisposable
    {
        readonly bool before;

        StartsInColliders(bool before) => this.before = before;

        public static StartsInColliders Count()
        {
            var scope = new StartsInColliders(Physics2D.queriesStartInColliders);
            if (!scope.before)
                Physics2D.queriesStartInColliders = true;
            return scope;
        }

        public void Dispose()
        {
            if (!before)
                Physics2D.queriesStartInColliders = false;
        }
    }
}
