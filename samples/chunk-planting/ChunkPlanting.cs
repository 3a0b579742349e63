using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed.Samples
{
    /// <summary>Trees, rocks and grass arrive in waves, a few chunks at a time.</summary>
    public sealed class ChunkPlanting : Sample
    {
        readonly SortedDictionary<string, int> counts = new SortedDictionary<string, int>();

        public override string Status => string.Join(", ", counts.Select(count => $"{count.Key} {count.Value}"));

        static PlantedKind Layer(GameObject prefab, PlantRules rules)
        {
            var layer = ScriptableObject.CreateInstance<PlantKind>();
            (rules.name, rules.variants[0].prefab, rules.scale) = (prefab.name, prefab, new FloatRange(0.7f, 1.3f));
            layer.rules = rules;
            return new PlantedKind { kind = layer, chunkSize = 25, shapes = new List<Shape> { Shape.Rectangle(0, 0, 100, 100) } };
        }

        void Start()
        {
            counts.Clear();
            ChunkPlanter planter = new GameObject("Planter").AddComponent<ChunkPlanter>();
            planter.kinds.Add(Layer(Props.Tree(), new PlantRules { spacing = 4, interval = 3, chunksPerWave = 3, slope = new FloatRange(0, 25), filter = "offThePath" }));
            planter.kinds.Add(Layer(
                Props.Template("rock", PrimitiveType.Sphere, new Vector3(1.6f, 1, 1.3f), Props.Stone),
                new PlantRules { spacing = 5, radius = 0.8f, interval = 8, chunksPerWave = 4, perChunk = new IntRange(1, 3), capPerChunk = 4, tilt = 1, sink = 0.3f }));
            planter.kinds.Add(Layer(
                Props.Template("grass", PrimitiveType.Cube, new Vector3(0.5f, 0.7f, 0.08f), new Color(0.6f, 0.85f, 0.3f)),
                new PlantRules { spacing = 1, radius = 0.1f, interval = 2, chunksPerWave = 4, perChunk = new IntRange(20, 40), capPerChunk = 150, drawInstanced = true }));
            planter.Appeared += change => Count(change, 1);
            planter.Removed += change => Count(change, -1);
            LookAt(new Vector3(50, 0, 45), 85);
            AddButton("Skip a Minute", () => planter.Advance(60));
        }

        void Count(WorldEvent change, int by) => counts[change.Placement.Layer] = counts.GetValueOrDefault(change.Placement.Layer) + by;
    }
}
