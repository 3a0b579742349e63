using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Numbers the colliders that rays have hit, and knows which of them are not ground.</summary>
    internal sealed class SurfaceTable
    {
        public const int None = -1;

        readonly Dictionary<Collider, int> numbers = new Dictionary<Collider, int>();
        readonly List<Collider> colliders = new List<Collider>();
        readonly List<string> tags = new List<string>();
        Collider lastCollider;
        int lastNumber;

        public Collider this[int surface] => colliders[surface];

        /// <summary>Rays pass through what Wildseed placed and through things that move by themselves.</summary>
        public static bool IsSeenThrough(Collider collider)
        {
            Rigidbody body = collider.attachedRigidbody;
            return (body != null && !body.isKinematic)
                || collider is CharacterController
                || collider.GetComponentInParent<PlacedItem>() != null;
        }

        /// <summary>Returns <see cref="None"/> for a collider that rays pass through.</summary>
        public int NumberOf(Collider collider)
        {
            if (ReferenceEquals(collider, lastCollider))
                return lastNumber;
            if (!numbers.TryGetValue(collider, out lastNumber))
            {
                lastNumber = IsSeenThrough(collider) ? None : colliders.Count;
                numbers.Add(collider, lastNumber);
                colliders.Add(collider);
                tags.Add(null);
            }
            lastCollider = collider;
            return lastNumber;
        }

        // CompareTag would log an error for a tag that the project does not define.
        public string TagOf(int surface) => tags[surface] ??= colliders[surface].tag;

        public void Clear()
        {
            numbers.Clear();
            colliders.Clear();
            tags.Clear();
            lastCollider = null;
        }
    }
}
