using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>What dropping prefabs on a spawner or a planter does.</summary>
    public static class NewLayers
    {
        /// <summary>A preset thins out on a large area, so that it asks for no more than this.</summary>
        const float MostThings = 200_000;

        /// <summary>A planter's preset fills a chunk in this many waves.</summary>
        const int Waves = 5;

        /// <summary>Adds a layer for each prefab, as one step that can be undone. With no prefab, it makes a simple one. New assets go in <c>Assets/Wildseed Assets</c>.</summary>
        /// <exception cref="WildseedException">A spawner is given a herd, a prefab is missing, or a shape follows an object that is. Nothing has changed.</exception>
        public static void Add(LivingWorld world, LayerPreset preset, params GameObject[] prefabs)
        {
            if (!LayerPresets.For(world).Contains(preset))
                throw new WildseedException($"preset is {preset}, which {world.name} cannot take. Only a Chunk Planter has herds.", nameof(preset));
            if (Array.Exists(prefabs, prefab => prefab == null))
                throw new WildseedException("One of the prefabs is missing. Leave it out.", nameof(prefabs));
            Undo.IncrementCurrentGroup();
            Undo.RegisterCompleteObjectUndo(world, "Add Layers");
            if (world is ResourceSpawner bare && bare.asset == null)
                bare.asset = NewAssets.Keep(Starters.EmptySpawner(bare.transform.position));
            if (world is ChunkPlanter blank)
                blank.kinds.RemoveAll(entry => entry.kind == null);
            Rect box = WorldSettings.BoxOf(world);
            WorldSettings settings = WorldSettings.Of(world);
            Undo.RegisterCompleteObjectUndo(settings.Owner, "Add Layers");
            // The layer that a new asset starts with makes way, unless it has been edited.
            if (world is ResourceSpawner fresh)
                fresh.asset.settings.layers.RemoveAll(layer => FieldValues.AreSame(layer, new SpawnerLayer()));
            foreach (GameObject prefab in prefabs.Length > 0 ? prefabs : new[] { new Placeholders(NewAssets.Keep).For(preset) })
                AddOne(world, preset, prefab, box);
            if (preset == LayerPreset.Herd && settings.Ground.mode != GroundMode.FlatXY)
                EnsureNavMesh((ChunkPlanter)world);
            EditorActions.MarkChanged(world);
            EditorActions.MarkChanged(settings.Owner);
        }

        /// <summary>How far a prefab reaches from its pivot along the ground, by its renderers' bounds. Half a metre if it has none.</summary>
        internal static float FootprintOf(GameObject prefab, GroundMode mode)
        {
            Matrix4x4 toPrefab = PrefabLevels.FrameOf(prefab.transform);
            float reach = 0;
            foreach (Renderer renderer in PrefabLevels.RenderersOf(prefab))
            {
                // A renderer's own bounds are empty in a prefab asset.
                Bounds bounds = renderer is SpriteRenderer sprite && sprite.sprite != null ? sprite.sprite.bounds
                    : PreviewModel.MeshOf(renderer) is Mesh mesh && mesh != null ? mesh.bounds : default;
                for (int corner = 0; corner < 8 && bounds.size != Vector3.zero; corner++)
                {
                    Vector3 local = bounds.min + Vector3.Scale(bounds.size, new Vector3(corner & 1, corner >> 1 & 1, corner >> 2));
                    Vector2 flat = SceneShapes.Flatten((toPrefab * renderer.transform.localToWorldMatrix).MultiplyPoint3x4(local), mode);
                    reach = Math.Max(reach, Math.Max(Math.Abs(flat.x), Math.Abs(flat.y)));
                }
            }
            return reach > 0 ? reach : 0.5f;
        }

        static void AddOne(LivingWorld world, LayerPreset preset, GameObject prefab, Rect box)
        {
            WorldSettings settings = WorldSettings.Of(world);
            LayerRules layer = world is ChunkPlanter ? new PlantRules() : (LayerRules)new SpawnerLayer();
            layer.name = ObjectNames.GetUniqueName(settings.AllLayers.Select(each => each.name).ToArray(), prefab.name);
            layer.variants[0].prefab = prefab;
            float density = LayerPresets.Apply(preset, layer, FootprintOf(prefab, settings.Ground.mode), settings.Ground.mode == GroundMode.Raycast);
            if (world is ChunkPlanter planter)
                Plant(planter, (PlantRules)layer, density, preset);
            else
                Scatter(((ResourceSpawner)world).asset.settings, (SpawnerLayer)layer, density, preset, box.width * box.height);
        }

        static void Scatter(SpawnerSettings settings, SpawnerLayer layer, float density, LayerPreset preset, float area)
        {
            (layer.density, layer.isDecoration) = (LayerPresets.Tidy(Math.Min(density, MostThings / area)), preset == LayerPreset.Grass);
            (layer.amount, layer.count) = (preset == LayerPreset.Plain ? Amount.Count : Amount.Density, (int)Math.Clamp(density * area, 1, layer.count));
            settings.layers.Add(layer);
        }

        // It gets the chunks of the layer before it.
        static void Plant(ChunkPlanter planter, PlantRules rules, float density, LayerPreset preset)
        {
            PlantedKind last = planter.kinds.LastOrDefault();
            PlantedKind entry = last == null
                ? new PlantedKind { shapes = Starters.AreaAround(SceneShapes.Flatten(planter.transform.position, planter.ground.mode)) }
                : new PlantedKind { source = last.source, chunks = last.chunks, chunkSize = last.chunkSize, region = last.region, shapes = last.shapes.ConvertAll(Copy) };
            rules.capPerChunk = Mathf.Clamp(Mathf.RoundToInt(density * entry.chunkSize * entry.chunkSize), 1, 2000);
            int share = (rules.capPerChunk + Waves - 1) / Waves;
            (rules.perChunk, rules.isDecoration) = (new IntRange(share, share), preset == LayerPreset.Grass);
            if (last != null)
                (rules.extentX, rules.extentZ) = (last.kind.rules.extentX, last.kind.rules.extentZ);
            var kind = ScriptableObject.CreateInstance<PlantKind>();
            (kind.name, kind.rules) = (rules.name, rules);
            entry.kind = NewAssets.Keep(kind);
            planter.kinds.Add(entry);
        }

        static Shape Copy(Shape shape) => JsonUtility.FromJson<Shape>(JsonUtility.ToJson(shape));

        static void EnsureNavMesh(ChunkPlanter planter)
        {
            Rect box = WorldSettings.BoxOf(planter);
            Vector3 centre = new GroundPlane(planter).Drop(new Vector2(box.x + box.width / 2, box.y + box.height / 2));
            if (Starters.HasNavMesh(centre) || Resources.FindObjectsOfTypeAll<NavMeshPatch>().Any(each => each.gameObject.scene == planter.gameObject.scene))
                return;
            var holder = new GameObject("NavMesh Patch");
            holder.transform.SetParent(planter.transform, false);
            holder.transform.position = centre;
            NavMeshPatch patch = holder.AddComponent<NavMeshPatch>();
            patch.viewers = new List<Transform>(planter.viewers);
            patch.size = planter.viewers.Count > 0 ? Vector3.one * (2 * planter.viewDistance) : new Vector3(box.width, Math.Max(box.width, box.height), box.height);
            Undo.RegisterCreatedObjectUndo(holder, "Add Layers");
        }
    }
}
