using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.AI;

namespace Wildseed
{
    /// <summary>Numbers the colliders that rays have hit, and knows which of them are not ground.</summary>
    internal sealed class SurfaceTable
    {
        public const int None = -1;

        static readonly List<Component> Parts = new List<Component>();
        static readonly Dictionary<Type, bool> AstarMovers = new Dictionary<Type, bool>();

        readonly Dictionary<Component, int> numbers = new Dictionary<Component, int>();
        readonly List<Component> colliders = new List<Component>();
        readonly List<string> tags = new List<string>();
        readonly List<PaintedTrees> trees = new List<PaintedTrees>();
        Component lastCollider;
        int lastNumber;

        public Component this[int surface] => colliders[surface];

        /// <summary>Rays pass through what Wildseed placed and through things that move by themselves.</summary>
        public static bool IsSeenThrough(Component collider)
        {
            if (IsDynamic(collider))
                return true;
            collider.gameObject.GetComponentsInParent(false, Parts);
            bool isSeenThrough = Parts.Exists(part => part is PlacedItem or ExportedBake or CharacterController or NavMeshAgent or Wanderer || IsAstarMover(part));
            Parts.Clear();
            return isSeenThrough;
        }

        /// <summary>Takes a 3D or a 2D collider. Returns <see cref="None"/> for one that rays pass through.</summary>
        public int NumberOf(Component collider)
        {
            if (ReferenceEquals(collider, lastCollider))
                return lastNumber;
            if (!numbers.TryGetValue(collider, out lastNumber))
            {
                lastNumber = IsSeenThrough(collider) ? None : colliders.Count;
                numbers.Add(collider, lastNumber);
                colliders.Add(collider);
                tags.Add(null);
                trees.Add(PaintedTrees.Of(collider as Collider));
            }
            lastCollider = collider;
            return lastNumber;
        }

        // CompareTag would log an error for a tag that the project does not define.
        public string TagOf(int surface) => tags[surface] ??= colliders[surface].tag;

        public bool IsOnATree(int surface, Vector3 point) => trees[surface].Hold(point);

        public void Clear()
        {
            numbers.Clear();
            colliders.Clear();
            tags.Clear();
            trees.Clear();
            lastCollider = null;
        }

        static bool IsDynamic(Component collider) => collider is Collider2D flat
            ? flat.attachedRigidbody != null && flat.attachedRigidbody.bodyType == RigidbodyType2D.Dynamic
            : ((Collider)collider).attachedRigidbody is var body && body != null && !body.isKinematic;

        // A script that is missing comes as null, and so is no MonoBehaviour.
        static bool IsAstarMover(Component part)
        {
            if (part is not MonoBehaviour)
                return false;
            Type type = part.GetType();
            return AstarMovers.TryGetValue(type, out bool isMover) ? isMover : AstarMovers[type] = type.GetInterface(AstarApi.MoverInterface) != null;
        }
    }
}
