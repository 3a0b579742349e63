using UnityEngine;

namespace Wildseed
{
    /// <summary>Something that stands in a world, however it is shown.</summary>
    internal class ShownThing
    {
        public Placement Placement;
        public Appearance Appearance;
        public WorldCause Cause;
        public Marks Marks;

        /// <summary>Whether an instance was asked for. The game may have made none, or destroyed it.</summary>
        public bool IsReal;
        public PlacedItem Item;

        /// <summary>An animal's wanderer, while it is real.</summary>
        public Wanderer Body;

        /// <summary>Whether an agent is near that has to find its colliders.</summary>
        public bool IsNeededReal;

        /// <summary>What carves its shape out of the NavMesh, while an agent is near.</summary>
        public PlacedItem Carver;

        /// <summary>Null unless it is drawn instanced.</summary>
        public InstanceCell Cell;

        /// <summary>Its place in its cell or, while it is real only for being near, in the list of those.</summary>
        public int Index;

        public GameObject Instance => Item != null ? Item.gameObject : null;

        public bool IsWithin(float distance, in Vector3 absolute)
        {
            Vector3 at = Placement.Position;
            float x = at.x - absolute.x, y = at.y - absolute.y, z = at.z - absolute.z;
            return x * x + y * y + z * z <= distance * distance;
        }

        public WorldEvent EventOf(WorldCause cause) => new WorldEvent(Placement, Appearance.Stage, cause, Appearance.Prefab, Instance, Marks);
    }
}
