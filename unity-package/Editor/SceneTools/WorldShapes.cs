using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>The shapes of a spawner or a planter, for the gizmos that draw them and the tool that edits them.</summary>
    internal static class WorldShapes
    {
        /// <summary>For biomes' areas, what weights measure to, and what layers stand along.</summary>
        public static readonly Color GuideColour = new Color(0.3f, 0.8f, 1);

        /// <summary>Each with its colour, and the component or asset that stores it.</summary>
        public static IEnumerable<(Shape Shape, Color Colour, Object Owner)> Of(LivingWorld world)
        {
            WorldSettings settings = WorldSettings.Of(world);
            static IEnumerable<(Shape, Color, Object)> In(Object owner, Color colour, IEnumerable<Shape> shapes) => shapes.Select(shape => (shape, colour, owner));
            return In(settings.Owner, Color.white, settings.Areas)
                .Concat(In(settings.Owner, Color.red, settings.Exclude))
                .Concat(In(settings.Owner, GuideColour, settings.Biomes.SelectMany(biome => biome.area.Concat(MeasuredTo(biome.weights)))))
                .Concat(settings.Layers.SelectMany(layer => In(layer.Owner, Color.red, layer.Rules.Family.SelectMany(member => member.exclude))))
                .Concat(settings.Layers.SelectMany(layer => In(layer.Owner, GuideColour, GuidesOf(layer.Rules))));
        }

        /// <summary>The transforms that each mark a chunk of a planter.</summary>
        public static IEnumerable<Transform> MarkersOf(LivingWorld world) => (world is ChunkPlanter planter ? planter.kinds : new List<PlantedKind>())
            .Where(entry => entry.HasChunkMarkers && entry.chunks != null).SelectMany(entry => entry.chunks.Cast<Transform>());

        static IEnumerable<Shape> GuidesOf(LayerRules layer)
        {
            Optional<Along> along = layer is PlantRules planted ? planted.along : ((SpawnerLayer)layer).along;
            return MeasuredTo(layer.Family.SelectMany(member => member.weights.Concat(member.scaleBy))).Concat(along.enabled ? along.value.line : new List<Shape>());
        }

        static IEnumerable<Shape> MeasuredTo(IEnumerable<LayerWeight> weights) => weights.Where(weight => weight.by == WeightSource.Distance).SelectMany(weight => weight.to);
    }
}
