using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>The names that a field may hold, from the settings around it.</summary>
    internal static class NameChoices
    {
        public static string[] For(Setting setting)
        {
            object[] holders = setting.Holders.ToArray();
            // An asset that is selected alone takes its names from the components that use it.
            IEnumerable<object> around = holders.Concat(holders[^1] is ScriptableObject asset ? UsersOf(asset) : Array.Empty<object>());
            return around.SelectMany(holder => NamesIn(holder, setting.Rules.Names.Value, holders)).Where(name => !string.IsNullOrEmpty(name)).Distinct().ToArray();
        }

        static IEnumerable<object> UsersOf(ScriptableObject asset) =>
            Resources.FindObjectsOfTypeAll<ResourceSpawner>().Where(spawner => spawner.asset == asset)
                .Concat<object>(Resources.FindObjectsOfTypeAll<ChunkPlanter>().Where(planter => planter.baked == asset || planter.kinds.Exists(entry => entry.kind == asset)))
                .Concat(Resources.FindObjectsOfTypeAll<DungeonGenerator>().Select(generator => generator.settings).Where(settings => settings.graphAsset == asset));

        static IEnumerable<string> NamesIn(object holder, NameKind kind, object[] holders) => (kind, holder) switch
        {
            (NameKind.Layer, SpawnerSettings settings) => Before(settings.AllLayers, holders),
            (NameKind.Layer, ChunkPlanter planter) => Before(WorldSettings.Of(planter).AllLayers, holders),
            (NameKind.Mask, SpawnerSettings settings) => settings.masks.Select(mask => mask.name),
            (NameKind.Mask, ChunkPlanter planter) => planter.masks.Select(mask => mask.name),
            (NameKind.Biome, SpawnerSettings settings) => settings.biomes.Select(biome => biome.name),
            (NameKind.Biome, ChunkPlanter planter) => planter.biomes.Select(biome => biome.name),
            (NameKind.ShapeObject, LivingWorld world) => world.shapeObjects.Where(item => item != null).Select(item => item.name),
            (NameKind.Room, LevelGraph graph) => graph.rooms.Select(room => room.name),
            (NameKind.Key, LevelGraph graph) => graph.rooms.Select(room => room.key),
            (NameKind.Template, DungeonSettings settings) =>
                settings.templates.Select(template => string.IsNullOrEmpty(template.name) && template.prefab != null ? template.prefab.name : template.name),
            (NameKind.TerrainLayer, UnityEngine.Object _) => Terrain.activeTerrains.Where(terrain => terrain.terrainData != null)
                .SelectMany(terrain => terrain.terrainData.terrainLayers).Where(layer => layer != null).Select(layer => layer.name),
            _ => Array.Empty<string>(),
        };

        /// <summary>A layer can refer only to those that are listed before it.</summary>
        static IEnumerable<string> Before(IEnumerable<LayerRules> layers, object[] holders) => layers.TakeWhile(layer => !holders.Contains(layer)).Select(layer => layer.name);
    }
}
