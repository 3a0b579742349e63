using UnityEngine;

namespace Wildseed
{
    /// <summary>Marks an instance that Wildseed placed. Wildseed's rays pass through it.</summary>
    [AddComponentMenu("Wildseed/Placed Item"), DisallowMultipleComponent]
    public sealed class PlacedItem : MonoBehaviour
    {
        public Placement Placement { get; internal set; }
    }
}
