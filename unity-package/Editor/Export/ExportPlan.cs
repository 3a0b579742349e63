using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed.Editor
{
    internal struct ExportedThing
    {
        public Placement Placement;
        public GameObject Prefab;

        /// <summary>The one that it is to be a tree of.</summary>
        public Terrain Terrain;
    }

    /// <summary>What an export carries and what it does not, worked out before anything changes.</summary>
    internal sealed class ExportPlan
    {
        /// <summary>More would make a scene that takes minutes to open.</summary>
        public const int MostInstances = 50_000;

        readonly Dictionary<(string Layer, string Fate), int> fates = new Dictionary<(string, string), int>();

        /// <exception cref="WildseedException">See <see cref="BakeExport.Run"/>.</exception>
        public ExportPlan(ResourceSpawner spawner, ExportTarget target)
        {
            if (!spawner.gameObject.scene.IsValid() || !HasBake(spawner))
                throw new WildseedException($"{spawner.name} has no bake of its present settings. Bake it in its scene first.", "asset");
            BakedPlacements baked = spawner.asset.Baked;
            if (target == ExportTarget.PrefabInstances && baked.Count > MostInstances)
                throw new WildseedException($"The bake has {baked.Count:N0} things, and at most {MostInstances:N0} can be instances. Export Terrain trees, or split the spawner.", nameof(target));
            ILookup<string, LayerRules> layers = spawner.asset.settings.AllLayers.ToLookup(layer => layer.name);
            Terrain[] terrains = Array.FindAll(Terrain.activeTerrains, terrain => terrain.terrainData != null);
            foreach (Placement placement in baked)
            {
                LayerRules layer = layers[placement.Layer].FirstOrDefault();
                var thing = new ExportedThing { Placement = placement, Prefab = layer?.PrefabOf(placement.Variant, placement.Record.Variant) };
                if (thing.Prefab == null)
                    Note(thing, "are left out, since they have no prefab");
                else if (target == ExportTarget.PrefabInstances || FitsTerrain(ref thing, terrains, layer))
                    Things.Add(thing);
            }
            Losses.AddRange(fates.Select(fate => $"Layer \"{fate.Key.Layer}\": {fate.Value:N0} {fate.Key.Fate}."));
            if (Things.Count == 0)
                throw new WildseedException(string.Join(" ", Losses.Prepend("Nothing of the bake can be exported.")), nameof(target));
            Losses.AddRange(layers.Where(named => named.First().drawInstanced && target == ExportTarget.PrefabInstances)
                .Select(named => $"Layer \"{named.Key}\" is no longer drawn instanced by Wildseed, and loses its draw distances."));
            Losses.Add("The spawner is switched off. Exported things have no ids, so they cannot be harvested, respawned, streamed, saved or shared.");
        }

        public List<ExportedThing> Things { get; } = new List<ExportedThing>();

        public List<string> Losses { get; } = new List<string>();

        /// <summary>A change of ground does not count, since the ground may be in a scene that is not open.</summary>
        public static bool HasBake(ResourceSpawner spawner) => BakeStatus.Of(spawner) is BakeState.Current or BakeState.Imported or BakeState.GroundChanged;

        bool FitsTerrain(ref ExportedThing thing, Terrain[] terrains, LayerRules layer)
        {
            (GameObject prefab, Placement placement) = (thing.Prefab, thing.Placement);
            bool hasLevels = prefab.TryGetComponent(out LODGroup _);
            if (!hasLevels && !prefab.TryGetComponent(out MeshRenderer _))
                return Note(thing, "are left out, since a Terrain draws only a prefab with a LODGroup or a MeshRenderer on its root");
            // Sinking and embedding put a thing under the surface on purpose.
            float slack = 1 + Math.Abs(layer.sink) + (layer.embed ? placement.Scale * (layer.radius.enabled ? layer.radius.value : layer.spacing) : 0);
            thing.Terrain = Array.Find(terrains, terrain => TerrainTrees.Holds(terrain, placement.Position, slack));
            if (thing.Terrain == null)
                return Note(thing, "are left out, since they do not stand on a Terrain");
            if ((placement.Rotation * prefab.transform.localRotation * Vector3.up).y < 0.9998f)
                Note(thing, "lose their tilt, since a Terrain's trees stand upright");
            if (!hasLevels)
                Note(thing, "may all face one way, since a Terrain turns only trees that have a LODGroup");
            if (prefab.GetComponentsInChildren<MonoBehaviour>(true).Length > 0)
                Note(thing, "lose their scripts, since a Terrain's trees are not GameObjects");
            return true;
        }

        /// <summary>Returns false, for a caller that leaves the thing out.</summary>
        bool Note(in ExportedThing thing, string fate)
        {
            fates[(thing.Placement.Layer, fate)] = fates.GetValueOrDefault((thing.Placement.Layer, fate)) + 1;
            return false;
        }
    }
}
