using UnityEngine;

namespace Wildseed
{
    /// <summary>Marks the tile of a room's prefab that it lies on. The marker takes its GameObject's name.</summary>
    [ManualPage("level-graphs"), Icon(Icons.Folder + "Dungeon.png")]
    [AddComponentMenu("Wildseed/Room Marker"), DisallowMultipleComponent]
    public sealed class RoomMarker : MonoBehaviour
    {
    }
}
