using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Wildseed.Hosts;
using Object = UnityEngine.Object;

namespace Wildseed.Editor
{
    /// <summary>Asks the script whether settings are valid, so that the Inspector and a bake apply the same rules.</summary>
    internal static class SettingsCheck
    {
        /// <summary>Looking at a scene that needs no script must not start one.</summary>
        public static bool CanAsk => ScriptHosts.Names.Any() && (!Application.isPlaying || ScriptRuntime.IsRunning);

        /// <summary>The first fault. Null if there is none, or no host to ask.</summary>
        public static Fault Of(Object target) => !ScriptHosts.Names.Any() ? null : target switch
        {
            SpawnerAsset asset => Catch(() => WithoutScene(asset.settings.ForScript()).ToRecipe(), FieldPaths.InSpawner),
            ResourceSpawner spawner => spawner.asset != null && Of(spawner.asset) is Fault fault ? new Fault($"{nameof(spawner.asset)}.{fault.Path}", fault.Message) : null,
            ChunkPlanter planter => Catch(() => planter.ToRecipe(), FieldPaths.InPlanter),
            PlantKind kind => Catch(() => CheckAlone(kind), FieldPaths.InKind),
            DungeonGenerator generator => Catch(() => generator.settings.ToRecipe(), field => FieldPaths.InDungeon(field, generator.settings.graphAsset != null)),
            LevelGraphAsset asset => Catch(() => asset.Preview(1), FieldPaths.InGraph),
            Wanderer wanderer => Catch(() => Check(wanderer), FieldPaths.InWanderer),
            _ => null,
        };

        static Fault Catch(Action check, Func<string, string> pathOf)
        {
            try
            {
                check();
                return null;
            }
            catch (WildseedException error)
            {
                return new Fault(pathOf(error.Field), error.Message);
            }
        }

        static void CheckAlone(PlantKind kind)
        {
            var rules = (PlantRules)kind.rules.ForScript();
            // Only a planter knows the layers, biomes and masks that these name.
            static LayerWeight Unnamed(LayerWeight weight) =>
                weight.by is WeightSource.Near or WeightSource.Biome or WeightSource.Mask ? new LayerWeight { curve = weight.curve } : weight;
            foreach (LayerRules layer in rules.Family)
                (layer.avoid, layer.weights, layer.scaleBy) = (new List<Avoidance>(), layer.weights.ConvertAll(Unnamed), layer.scaleBy.ConvertAll(Unnamed));
            var entry = new PlantedKind();
            var recipe = new WorldRecipe { viewDistance = 150 };
            recipe.kinds.Add(new KindRecipe { rules = rules, source = ChunkSource.Shapes, shapes = entry.shapes });
            WorldOperations.ExportRecipe(ScriptRuntime.Session, WithoutScene(recipe));
        }

        /// <summary>An asset knows no scene, so a small shape of the same kind stands in for each that follows an object.</summary>
        static T WithoutScene<T>(T forScript) => SceneShapes.Resolve(forScript, shape => new[]
        {
            new Shape { kind = shape.kind, width = shape.width, points = { Vector2.zero, Vector2.one }, cells = { "#" } },
        });

        static void Check(Wanderer wanderer)
        {
            var request = new AgentRequest { settings = wanderer.settings, isPlanar = wanderer is Wanderer2D, isInAir = wanderer is AirWanderer };
            if (wanderer is Wanderer2D flat && flat.radius.enabled)
                request.radius = flat.radius.value;
            if (wanderer is AirWanderer flier && flier.radius.enabled)
                request.radius = flier.radius.value;
            EditorOperations.CheckAgent(ScriptRuntime.Session, request);
        }
    }
}
