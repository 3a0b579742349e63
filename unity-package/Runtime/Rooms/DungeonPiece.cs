using UnityEngine;

namespace Wildseed
{
    /// <summary>Tells a door, a key or a template's instance which it is.</summary>
    [AddComponentMenu(""), DisallowMultipleComponent]
    [ManualPage("rooms")]
    public sealed class DungeonPiece : MonoBehaviour
    {
        [Tooltip("The index of its room. -1 for a ladder or a platform in a corridor.")]
        public int room;

        [Tooltip("A key's own index, or that of the key which opens a door. -1 for neither.")]
        public int key = -1;

        [Tooltip("The index of a secret door's corridor, which the generator's RevealSecret takes. -1 for anything else.")]
        public int secret = -1;
    }
}
