using UnityEngine;

namespace Wildseed
{
    /// <summary>A level graph that several generators can share.</summary>
    [ManualPage("level-graphs"), Icon(Icons.Folder + "Dungeon.png")]
    [CreateAssetMenu(menuName = "Wildseed/Level Graph", fileName = "Level Graph")]
    public sealed class LevelGraphAsset : ScriptableObject
    {
        public LevelGraph graph = new LevelGraph
        {
            rooms = { new GraphRoom { name = "start" }, new GraphRoom { name = "exit" } },
            links = { new GraphLink { from = "start", to = "exit", between = new IntRange(2, 4) } },
        };

        /// <summary>Lays it out with plain rooms, since only a generator knows the templates.</summary>
        /// <exception cref="WildseedException">The graph is not valid.</exception>
        internal Dungeon Preview(int seed) => RoomsOperations.PreviewGraph(ScriptRuntime.Session, graph, seed);
    }
}
