using System.Linq;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Makes components for a script. Every object is looked up first, so that a bad one leaves nothing behind.</summary>
    internal static class SceneFactory
    {
        public static ResourceSpawner Spawner(SceneRequest request)
        {
            request.spawner.layers.ForEach(layer => GivePrefabs(layer, request));
            Transform parent = request.Optional<Transform>("parent");
            ResourceSpawner spawner = World<ResourceSpawner>(request);
            (spawner.source, spawner.parent, spawner.asset) = (PlacementSource.ScatterOnStart, parent, spawner.Own(ScriptableObject.CreateInstance<SpawnerAsset>()));
            spawner.asset.settings = request.spawner;
            return spawner;
        }

        public static ChunkPlanter Planter(SceneRequest request)
        {
            WorldRecipe recipe = request.world;
            recipe.kinds.ForEach(kind => GivePrefabs(kind.rules, request));
            Transform parent = request.Optional<Transform>("parent");
            ChunkPlanter planter = World<ChunkPlanter>(request);
            planter.Take(recipe, kind => new PlantedKind { kind = planter.Own(ScriptableObject.CreateInstance<PlantKind>()), parent = parent });
            return planter;
        }

        public static DungeonGenerator Dungeon(SceneRequest request)
        {
            foreach (RoomTemplate template in request.dungeon.templates)
                (template.hasDefaults, template.prefab) = (true, request.Prefab(template.name));
            var output = new DungeonOutput
            {
                plane = request.text == "xy" ? DungeonPlane.XY : DungeonPlane.XZ,
                tileSize = (float)request.number,
                buildNavMesh = request.flag,
                floor = request.Prefab("floor"),
                wall = request.Prefab("wall"),
                door = request.Prefab("door"),
                lockedDoor = request.Prefab("lockedDoor"),
                key = request.Prefab("key"),
                startMarker = request.Prefab("startMarker"),
                exitMarker = request.Prefab("exitMarker"),
            };
            DungeonGenerator generator = new GameObject("Dungeon").AddComponent<DungeonGenerator>();
            (generator.settings, generator.output, generator.transform.position) = (request.dungeon, output, request.position);
            return generator;
        }

        public static Wanderer Wanderer(SceneRequest request)
        {
            (GameObject creature, Transform home, Collider2D confiner) = (request.Self<GameObject>(), request.Optional<Transform>("home"), request.Optional<Collider2D>("confiner"));
            if (creature.TryGetComponent(out Wanderer _))
                throw new WildseedException($"\"{creature.name}\" already wanders. Use wandererOf to get its handle.");
            Wanderer wanderer = request.text == "plane" ? creature.AddComponent<Wanderer2D>()
                : request.text == "astar" ? creature.AddComponent<AstarWanderer>() : (Wanderer)creature.AddComponent<NavMeshWanderer>();
            (wanderer.settings, wanderer.home) = (request.agent.settings, home);
            if (request.flag)
                wanderer.Home = request.position;
            if (wanderer is Wanderer2D flat)
                (flat.confiner, flat.obstacleMask, flat.radius) = (confiner, (int)request.number, new Optional<float>(request.agent.radius, request.agent.radius > 0));
            return wanderer;
        }

        static T World<T>(SceneRequest request) where T : LivingWorld
        {
            (var viewers, var players) = (request.All<Transform>("viewers").ToList(), request.All<Transform>("players").ToList());
            T world = new GameObject(typeof(T).Name).AddComponent<T>();
            (world.viewers, world.players) = (viewers, players);
            return world;
        }

        static void GivePrefabs(LayerRules rules, SceneRequest request)
        {
            rules.Adopt(null);
            rules.variants.ForEach(variant => variant.prefab = request.Prefab(variant.name));
            rules.stages = rules.stages.ConvertAll(stage => new Stage { name = stage.name, from = stage.from, prefab = request.Prefab(stage.name) });
        }
    }
}
