using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed.Editor
{
    /// <summary>What a spawner and a planter have in common, wherever each stores it. Get it afresh, since an undo replaces the lists.</summary>
    internal sealed class WorldSettings
    {
        WorldSettings()
        {
        }

        /// <summary>What stores the ground, the masks, the biomes and the areas.</summary>
        public Object Owner { get; private set; }

        public GroundSettings Ground { get; private set; }

        public List<ImageMask> Masks { get; private set; }

        public List<Biome> Biomes { get; private set; }

        public List<Shape> Exclude { get; private set; }

        /// <summary>Its own layers without their children, each with the asset that stores it.</summary>
        public (LayerRules Rules, Object Owner)[] Layers { get; private set; }

        /// <summary>Every layer that it shows, with the children and with a planter's bake.</summary>
        public IEnumerable<LayerRules> AllLayers { get; private set; }

        /// <summary>The areas that can be dragged.</summary>
        public IEnumerable<Shape> Areas { get; private set; }

        /// <summary>The assets and components whose edits change what it shows.</summary>
        public IEnumerable<Object> Owners => Layers.Select(layer => layer.Owner).Append(Owner).Distinct();

        /// <summary>Null for a spawner that has no asset.</summary>
        public static WorldSettings Of(LivingWorld world) => world switch
        {
            ChunkPlanter planter => OfPlanter(planter),
            ResourceSpawner spawner when spawner.asset != null => OfAsset(spawner.asset),
            _ => null,
        };

        /// <summary>The box, seen from above, around all that a world covers. An endless planter covers its view distance.</summary>
        /// <exception cref="WildseedException">A shape follows an object that is missing.</exception>
        public static Rect BoxOf(LivingWorld world)
        {
            IEnumerable<Shape> areas = world is ChunkPlanter planter
                ? planter.ToWorldRecipe().kinds.SelectMany(kind => kind.source == ChunkSource.Endless ? ViewOf(planter) : kind.shapes)
                : AreasOf(((ResourceSpawner)world).SettingsInScene());
            (Vector2 least, Vector2 most) = Shape.ExtentOf(areas) ?? (Vector2.zero, Vector2.one * 100);
            return new Rect(least.x, least.y, most.x - least.x, most.y - least.y);
        }

        /// <summary>The circle that an endless planter fills while it has no viewer but itself.</summary>
        public static List<Shape> ViewOf(ChunkPlanter planter)
        {
            Vector2 centre = SceneShapes.Flatten(planter.transform.position, planter.ground.mode);
            return new List<Shape> { Shape.Circle(centre.x, centre.y, planter.viewDistance) };
        }

        static IEnumerable<Shape> AreasOf(SpawnerSettings settings) => settings.area.Concat(settings.layers.SelectMany(layer => layer.area));

        static WorldSettings OfAsset(SpawnerAsset asset) => new WorldSettings
        {
            Owner = asset,
            Ground = asset.settings.ground,
            Masks = asset.settings.masks,
            Biomes = asset.settings.biomes,
            Exclude = asset.settings.exclude,
            Layers = asset.settings.layers.Select(layer => ((LayerRules)layer, (Object)asset)).ToArray(),
            AllLayers = asset.settings.AllLayers,
            Areas = AreasOf(asset.settings),
        };

        static WorldSettings OfPlanter(ChunkPlanter planter)
        {
            PlantKind[] kinds = planter.kinds.Select(entry => entry.kind).Where(kind => kind != null).ToArray();
            return new WorldSettings
            {
                Owner = planter,
                Ground = planter.ground,
                Masks = planter.masks,
                Biomes = planter.biomes,
                Exclude = planter.exclude,
                Layers = Array.ConvertAll(kinds, kind => ((LayerRules)kind.rules, (Object)kind)),
                AllLayers = (planter.baked != null ? planter.baked.settings.AllLayers : Array.Empty<LayerRules>()).Concat(kinds.SelectMany(kind => kind.rules.Family)),
                Areas = planter.kinds.Where(entry => entry.source is ChunkSource.Grid or ChunkSource.Shapes).SelectMany(entry => entry.shapes),
            };
        }
    }
}
