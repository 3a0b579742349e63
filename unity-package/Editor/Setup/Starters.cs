using System;
using System.Collections.Generic;
using UnityEngine;
using Wildseed.Samples;
using Object = UnityEngine.Object;

namespace Wildseed.Editor
{
    /// <summary>A small set-up of each feature that works as it is. The GameObject menu and the self-test both use them.</summary>
    internal sealed class Starters
    {
        const float Side = 48;

        readonly Vector3 centre;
        readonly Func<Object, Object> keep;
        readonly Action<GameObject> place;
        readonly Placeholders models;

        /// <summary>
        /// <paramref name="keep"/> stores a prefab or an asset, and returns what to refer to. <paramref name="place"/> puts each
        /// top-level object where the user is editing. Without it, a set-up is one hierarchy in the active scene.
        /// </summary>
        public Starters(Vector3 centre, Func<Object, Object> keep, Action<GameObject> place = null) =>
            (this.centre, this.keep, this.place, models) = (centre, keep, place, new Placeholders(keep));

        public static List<Shape> AreaAround(Vector2 middle) => new List<Shape> { Shape.Rectangle(middle.x - Side / 2, middle.y - Side / 2, Side, Side) };

        public static bool HasNavMesh(Vector3 point) => UnityEngine.AI.NavMesh.SamplePosition(point, out _, 2, UnityEngine.AI.NavMesh.AllAreas);

        /// <summary>An asset with an area around a point, and the one layer that a new asset has.</summary>
        public static SpawnerAsset EmptySpawner(Vector3 around)
        {
            var asset = ScriptableObject.CreateInstance<SpawnerAsset>();
            (asset.name, asset.settings.area) = ("Spawner", AreaAround(new Vector2(around.x, around.z)));
            return asset;
        }

        public ResourceSpawner Spawner()
        {
            SpawnerAsset asset = EmptySpawner(centre);
            asset.settings.layers[0].name = "Rock";
            asset.settings.layers[0].variants[0].prefab = models.For(LayerPreset.Rocks);
            ResourceSpawner spawner = OnGround("Resource Spawner").AddComponent<ResourceSpawner>();
            spawner.asset = (SpawnerAsset)keep(asset);
            return spawner;
        }

        public ChunkPlanter Planter()
        {
            var kind = ScriptableObject.CreateInstance<PlantKind>();
            kind.name = kind.rules.name = "Tree";
            kind.rules.variants[0].prefab = models.For(LayerPreset.Forest);
            ChunkPlanter planter = OnGround("Chunk Planter").AddComponent<ChunkPlanter>();
            planter.kinds.Add(new PlantedKind { kind = (PlantKind)keep(kind), chunkSize = Side / 2, shapes = AreaAround(new Vector2(centre.x, centre.z)) });
            return planter;
        }

        public DungeonGenerator Dungeon()
        {
            DungeonGenerator generator = Root("Dungeon Generator", centre).AddComponent<DungeonGenerator>();
            generator.settings.count = 12;
            generator.output.floor = models.Prefab("Floor", PrimitiveType.Cube, new Vector3(1, 0.1f, 1), -0.05f, Props.Wood);
            generator.output.wall = models.Prefab("Wall", PrimitiveType.Cube, Vector3.one, 0.5f, Props.Stone);
            return generator;
        }

        public NavMeshWanderer NavMeshWanderer()
        {
            GameObject root = OnGround("NavMesh Wanderer", hasArea: false);
            if (!HasNavMesh(root.transform.position))
                root.AddComponent<NavMeshPatch>();
            return Creature(root, PrimitiveType.Capsule, 1).AddComponent<NavMeshWanderer>();
        }

        public Wanderer2D Wanderer2D()
        {
            GameObject creature = Creature(Root("Wanderer 2D", new Vector3(centre.x, centre.y, 0)), PrimitiveType.Sphere, 0);
            creature.AddComponent<CircleCollider2D>();
            creature.AddComponent<Rigidbody2D>().bodyType = RigidbodyType2D.Kinematic;
            Wanderer2D wanderer = creature.AddComponent<Wanderer2D>();
            (wanderer.settings.range, wanderer.settings.leash) = (4, 4);
            return wanderer;
        }

        static GameObject Creature(GameObject root, PrimitiveType shape, float height)
        {
            var creature = new GameObject("Creature");
            creature.transform.SetParent(root.transform, false);
            GameObject body = Placeholders.Part(creature, shape, Vector3.one, height);
            Object.DestroyImmediate(body.GetComponent<Collider>());
            return creature;
        }

        GameObject Root(string name, Vector3 position)
        {
            var root = new GameObject(name);
            root.transform.position = position;
            place?.Invoke(root);
            return root;
        }

        /// <summary>Stands on the scene's ground, or brings a slab of its own.</summary>
        GameObject OnGround(string name, bool hasArea = true)
        {
            GameObject root = Root(name, centre);
            Physics.SyncTransforms();
            var ground = new GroundSettings();
            var above = new Vector3(centre.x, ground.rayHeight, centre.z);
            if (root.scene.GetPhysicsScene().Raycast(above, Vector3.down, out RaycastHit hit, ground.rayDepth, new LayerRules().layerMask, QueryTriggerInteraction.Ignore))
            {
                root.transform.position = hit.point;
                return root;
            }
            // An area is in world space, so its ground must not move with the component.
            GameObject holder = hasArea && place != null ? Root($"{name} Ground", centre) : root;
            Placeholders.Part(holder, PrimitiveType.Cube, new Vector3(Side + 2, 1, Side + 2), -0.5f).name = "Ground";
            return root;
        }
    }
}
