using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed
{
    // The commands that make components. Every object is looked up first, so that a bad one leaves nothing behind.
    internal sealed partial class SceneCommands
    {
        static ResourceSpawner CreateSpawner(SpawnerSettings settings, string recipe, WorldSetup setup)
        {
            RequirePlay();
            settings.layers.ForEach(layer => Dress(layer, setup));
            ResourceSpawner spawner = NewWorld<ResourceSpawner>(setup, recipe, settings.layers);
            (spawner.source, spawner.parent, spawner.asset) = (PlacementSource.ScatterOnStart, setup.parent, NewAsset(spawner, settings, recipe));
            return spawner;
        }

        static ChunkPlanter CreatePlanter(WorldRecipe settings, string recipe, int bake, string bakeRecipe, WorldSetup setup)
        {
            RequirePlay();
            List<LayerRules> layers = settings.kinds.ConvertAll<LayerRules>(kind => kind.rules);
            BakedPlacements placements = bake != 0 ? BakedPlacements.Receive(new ScriptHandle(ScriptRuntime.Current, bake)) : null;
            if (placements != null)
                layers.AddRange(settings.baked.layers);
            layers.ForEach(layer => Dress(layer, setup));
            ChunkPlanter planter = NewWorld<ChunkPlanter>(setup, recipe + bakeRecipe, layers);
            planter.Take(settings, kind => new PlantedKind { kind = planter.Own(ScriptableObject.CreateInstance<PlantKind>()), parent = setup.parent });
            if (placements != null)
            {
                (planter.baked, planter.bakedParent) = (NewAsset(planter, settings.baked, bakeRecipe), setup.parent);
                planter.baked.baked = placements;
            }
            planter.scriptRecipe = new ScriptRecipe(recipe, planter.ToWorldRecipe());
            return planter;
        }

        static DungeonGenerator CreateDungeon(DungeonSettings settings, string recipe, DungeonSetup setup)
        {
            RequirePlay();
            foreach (RoomTemplate template in settings.templates)
                (template.hasDefaults, template.prefab) = (true, setup.prefabs(template.name));
            var output = new DungeonOutput
            {
                target = setup.tilemap != null ? DungeonTarget.Tilemap : DungeonTarget.Prefabs,
                plane = setup.isUpright ? DungeonPlane.XY : DungeonPlane.XZ,
                tileSize = (float)setup.tileSize,
                buildNavMesh = setup.buildNavMesh,
                tilemap = setup.tilemap,
                wallTilemap = setup.wallTilemap,
                floorTile = setup.floorTile,
                wallTile = setup.wallTile,
                doorTile = setup.doorTile,
                ladderTile = setup.ladderTile,
                ladderTilemap = setup.ladderTilemap,
                platformTile = setup.platformTile,
                platformTilemap = setup.platformTilemap,
                floor = setup.tilemap != null ? null : setup.prefabs("floor"),
                wall = setup.tilemap != null ? null : setup.prefabs("wall"),
                door = setup.prefabs("door"),
                lockedDoor = setup.prefabs("lockedDoor"),
                secretDoor = setup.prefabs("secretDoor"),
                key = setup.prefabs("key"),
                startMarker = setup.prefabs("startMarker"),
                exitMarker = setup.prefabs("exitMarker"),
                ladder = setup.prefabs("ladder"),
                platform = setup.prefabs("platform"),
            };
            DungeonGenerator generator = NewRoot("Dungeon").AddComponent<DungeonGenerator>();
            (generator.settings, generator.output, generator.transform.position) = (settings, output, setup.position);
            generator.scriptRecipe = new ScriptRecipe(recipe, settings.ForScript());
            CreationsOf(setup.owner)?.Add(generator);
            return generator;
        }

        static Wanderer CreateWanderer(GameObject creature, AgentRequest agent, string recipe, WandererSetup setup)
        {
            RequirePlay();
            if (creature.TryGetComponent(out Wanderer _))
                throw new WildseedException($"\"{creature.name}\" already wanders. Use wandererOf to get its handle.");
            if (setup.ground == "navMesh")
                NavMeshPatch.BuildFirstMeshes();
            Wanderer wanderer = agent.isPlanar ? creature.AddComponent<Wanderer2D>()
                : agent.isInAir ? creature.AddComponent<AirWanderer>()
                : setup.ground == "astar" ? creature.AddComponent<AstarWanderer>() : (Wanderer)creature.AddComponent<NavMeshWanderer>();
            (wanderer.settings, wanderer.home, wanderer.scriptRecipe) = (agent.settings, setup.follow, new ScriptRecipe(recipe, agent.settings));
            wanderer.sleepDistance = (float)setup.sleepDistance;
            if (setup.hasHome)
                wanderer.Home = WorldOrigin.ToScene(setup.home);
            var radius = new Optional<float>(agent.radius, agent.radius > 0);
            if (wanderer is Wanderer2D flat)
                (flat.confiner, flat.obstacleMask, flat.waterMask, flat.radius) = (setup.confiner, setup.obstacleMask, setup.waterMask, radius);
            if (wanderer is AirWanderer flier)
                (flier.obstacleMask, flier.waterMask, flier.radius) = (setup.obstacleMask, setup.waterMask, radius);
            CreationsOf(setup.owner)?.Add(wanderer);
            return wanderer;
        }

        static ScriptCreations CreationsOf(ScriptEntry owner) => owner != null ? owner.Creations : null;

        static void RequirePlay()
        {
            if (!Application.isPlaying)
                throw new WildseedException("A script may only register while it loads. Make things in a behaviour or a handler, in play.");
        }

        // What the game's own code makes is left to OneJS's Janitor, since that code runs again after each reload.
        static GameObject NewRoot(string name)
        {
            var root = new GameObject(name);
            if (ScriptRuntime.Current.IsInScript)
                RootOrder.KeepFromJanitor(root);
            return root;
        }

        static T NewWorld<T>(WorldSetup setup, string recipe, IReadOnlyList<LayerRules> layers) where T : LivingWorld
        {
            T world = NewRoot(typeof(T).Name).AddComponent<T>();
            (world.viewers, world.players, world.realAround, world.cameras) = (setup.viewers.ToList(), setup.players.ToList(), setup.realAround.ToList(), setup.cameras.ToList());
            (world.loadAtOnce, world.frameBudget) = (setup.loadAtOnce, (float)setup.frameBudget);
            if (setup.instanceSource.Length > 0)
                world.InstanceSource = new ScriptInstanceSource(world, setup.instanceSource);
            if (setup.navMeshSide > 0)
                AddNavMesh(world, (float)setup.navMeshSide);
            CreationsOf(setup.owner)?.Add(world, recipe, layers);
            return world;
        }

        static void AddNavMesh(LivingWorld world, float side)
        {
            // It must have its viewers before it is enabled.
            var owner = new GameObject("NavMesh");
            owner.SetActive(false);
            owner.transform.SetParent(world.transform, false);
            NavMeshPatch patch = owner.AddComponent<NavMeshPatch>();
            (patch.viewers, patch.size) = (world.viewers, Vector3.one * side);
            owner.SetActive(true);
        }

        static SpawnerAsset NewAsset(LivingWorld owner, SpawnerSettings settings, string recipe)
        {
            SpawnerAsset asset = owner.Own(ScriptableObject.CreateInstance<SpawnerAsset>());
            (asset.settings, asset.scriptRecipe) = (settings, new ScriptRecipe(recipe, settings.ForScript()));
            return asset;
        }

        /// <summary>Gives a layer its prefabs, and its way of showing them.</summary>
        static void Dress(LayerRules rules, WorldSetup setup)
        {
            rules.Adopt(null);
            rules.variants.ForEach(variant => variant.prefab = setup.prefabs(variant.name));
            rules.stages = rules.stages.ConvertAll(stage => new Stage { name = stage.name, from = stage.from, prefab = setup.prefabs(stage.name) });
            LayerLook look = Array.Find(setup.looks, each => each.layer == rules.name);
            (rules.drawInstanced, rules.prewarm) = (look.drawInstanced, look.prewarm);
            (rules.realDistance, rules.drawDistance, rules.shadowDistance) = ((float)look.realDistance, (float)look.drawDistance, (float)look.shadowDistance);
            foreach (LayerRules child in rules.Children)
                Dress(child, setup);
        }
    }
}
