using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Wildseed.Editor
{
    /// <summary>Sums up the colliders that a spawner's rays can hit, so that a change to them shows.</summary>
    internal static class GroundFingerprint
    {
        const int RowsAtOnce = 128;

        public static string Of(SpawnerSettings settings, Scene scene) =>
            Of(settings.ground, settings.layers.SelectMany(layer => layer.area.Count > 0 ? layer.area : settings.area), settings.layers, settings.biomes, scene);

        public static string Of(GroundSettings ground, IEnumerable<Shape> areas, IReadOnlyList<LayerRules> layers, List<Biome> biomes, Scene scene)
        {
            using var all = new Fingerprint();
            LayerRules[] family = layers.SelectMany(layer => layer.Family).ToArray();
            bool followsOutlines = ground.mode == GroundMode.FlatXY && layers.Any(layer => layer.surface == Surface.All);
            if ((ground.mode != GroundMode.Raycast && !followsOutlines) || Shape.ExtentOf(areas) is not (Vector2 least, Vector2 most))
                return all.Finish();

            LayerWeight[] weights = LayerRules.WeightsOf(layers, biomes).ToArray();
            float beyond = weights.Where(weight => weight.by == WeightSource.Curvature).Select(weight => weight.radius).Append(0).Max();
            var margin = new Vector2(beyond, beyond);
            (least, most) = (least - margin, most + margin);
            float top = ground.rayHeight;
            var reach = new Bounds();
            reach.SetMinMax(new Vector3(least.x, top - ground.rayDepth, least.y), new Vector3(most.x, top, most.y));
            int solids = family.Aggregate(0, (mask, layer) => mask | layer.layerMask);
            int blockers = family.Aggregate(0, (mask, layer) => mask | layer.blockingMask);
            bool readsPaint = family.Any(layer => layer.terrainLayers.Count > 0) || weights.Any(weight => weight.by == WeightSource.Paint);

            bool Counts(Component collider, bool isTrigger) =>
                (!isTrigger || (blockers >> collider.gameObject.layer & 1) != 0) && !SurfaceTable.IsSeenThrough(collider);

            IEnumerable<string> parts = followsOutlines
                ? CollidersIn(scene.GetPhysicsScene2D(), least, most, solids | blockers).Where(collider => Counts(collider, collider.isTrigger)).Select(OfOutline)
                : ColliderSearch.In(scene.GetPhysicsScene(), reach, solids | blockers)
                    .Where(collider => Counts(collider, collider.isTrigger))
                    .Select(collider => collider is TerrainCollider terrain ? OfTerrain(terrain, reach, readsPaint) : OfShape(collider));
            foreach (string part in parts.OrderBy(part => part, StringComparer.Ordinal))
                all.Add(part);
            return all.Finish();
        }

        static List<Collider2D> CollidersIn(PhysicsScene2D scene, Vector2 least, Vector2 most, int layerMask)
        {
            Physics2D.SyncTransforms();
            var found = new List<Collider2D>();
            scene.OverlapBox((least + most) / 2, most - least, 0, new ContactFilter2D { useLayerMask = true, layerMask = layerMask, useTriggers = true }, found);
            return found;
        }

        static string OfOutline(Collider2D collider)
        {
            using var one = new Fingerprint();
            one.Add($"{collider.GetType().Name} {collider.gameObject.layer} {collider.tag} {collider.isTrigger} {collider.GetShapeHash()}");
            Array.ForEach(new[] { collider.transform.rotation * Vector3.up, collider.bounds.min, collider.bounds.max }, one.Add);
            return one.Finish();
        }

        static Fingerprint Begin(Collider collider)
        {
            var print = new Fingerprint();
            print.Add($"{collider.GetType().Name} {collider.gameObject.layer} {collider.tag} {collider.isTrigger}");
            print.Add(collider.transform.position);
            return print;
        }

        static string OfTerrain(TerrainCollider terrain, Bounds reach, bool readsPaint)
        {
            TerrainData data = terrain.terrainData;
            using Fingerprint request = Begin(terrain);
            Array.ForEach(new[] { reach.min, reach.max, data.size }, request.Add);
            request.Add($"{readsPaint} {string.Join(",", data.terrainLayers.Select(layer => layer != null ? layer.name : ""))}");
            return TerrainPrints.Of(terrain, request.Finish(), () =>
            {
                using Fingerprint one = Begin(terrain);
                AddTerrain(one, data, terrain.transform.position, reach, readsPaint);
                return one.Finish();
            });
        }

        static string OfShape(Collider collider)
        {
            using Fingerprint one = Begin(collider);
            one.Add(collider.transform.rotation * Vector3.up);
            one.Add(collider.transform.rotation * Vector3.forward);
            one.Add(collider.bounds.min);
            one.Add(collider.bounds.max);
            if (collider is MeshCollider shape && shape.sharedMesh != null)
            {
                one.Add(new[] { shape.sharedMesh.vertexCount });
                if (shape.sharedMesh.isReadable)
                    one.Add(shape.sharedMesh.vertices.SelectMany(vertex => new[] { vertex.x, vertex.y, vertex.z }).ToArray());
            }
            return one.Finish();
        }

        // Only the part under the area counts, so sculpting elsewhere leaves the bake current.
        static void AddTerrain(Fingerprint print, TerrainData data, Vector3 origin, Bounds reach, bool readsPaint)
        {
            void AddStrips(int side, Func<int, int, int, int, Array> read)
            {
                int Index(float metres, float size, int margin) => Mathf.Clamp(Mathf.RoundToInt(metres / size * side) + margin, 0, side);
                int west = Index(reach.min.x - origin.x, data.size.x, -2), east = Index(reach.max.x - origin.x, data.size.x, 2);
                int south = Index(reach.min.z - origin.z, data.size.z, -2), north = Index(reach.max.z - origin.z, data.size.z, 2);
                for (int row = south; row < north && west < east; row += RowsAtOnce)
                    print.Add(read(west, row, east - west, Math.Min(RowsAtOnce, north - row)));
            }

            print.Add(data.size);
            AddStrips(data.heightmapResolution, data.GetHeights);
            AddStrips(data.holesResolution, data.GetHoles);
            if (!readsPaint)
                return;
            foreach (TerrainLayer layer in data.terrainLayers)
                print.Add(layer != null ? layer.name : "");
            AddStrips(data.alphamapResolution, data.GetAlphamaps);
        }
    }
}
