using System.Collections.Generic;
using UnityEngine;

namespace Wildseed.Samples
{
    /// <summary>Stands for your terrain: a valley without end, in tiles that the script asks for. link.xml keeps its methods in a build.</summary>
    [AddComponentMenu("")]
    public sealed class ValleyLand : MonoBehaviour
    {
        const float Side = 64, Highest = 32;

        readonly Dictionary<(int, int), GroundTile> tiles = new Dictionary<(int, int), GroundTile>();

        /// <summary>In absolute coordinates. The valley runs east, along z = 0.</summary>
        public static float HeightAt(float x, float z) => 3 + 22 * z * z / (z * z + 6000) + 2 * Mathf.Sin(x / 41) * Mathf.Cos(z / 29);

        public void Add(int column, int row)
        {
            Remove(column, row);
            var corner = new Vector3(column * Side, 0, row * Side);
            tiles[(column, row)] = new GroundTile(WorldOrigin.ToScene(corner), new Vector3(Side, Highest, Side), 33, (x, z) => HeightAt(corner.x + x, corner.z + z));
        }

        public void Remove(int column, int row)
        {
            if (tiles.Remove((column, row), out GroundTile tile))
                tile.Dispose();
        }

        // The script streams the rest.
        void Start()
        {
            for (int tile = 0; tile < 9; tile++)
            {
                (int column, int row) = (tile % 3 - 1, tile / 3 - 1);
                if (!tiles.ContainsKey((column, row)))
                    Add(column, row);
            }
        }

        void OnEnable() => WorldOrigin.Shifted += Shift;

        // A recompile in play forgets the tiles, and the script asks for them again.
        void OnDisable()
        {
            WorldOrigin.Shifted -= Shift;
            foreach (GroundTile tile in tiles.Values)
                tile.Dispose();
            tiles.Clear();
        }

        void Shift(Vector3 lost)
        {
            foreach (GroundTile tile in tiles.Values)
                tile.Root.transform.position -= lost;
            Physics.SyncTransforms();
        }
    }
}
