using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Gives a world's animals their wanderers. The script says which things are animals, how they wander, and which can be tamed.</summary>
    internal sealed class WorldWildlife
    {
        /// <summary>Seconds for which animals may find no NavMesh before the game is told.</summary>
        const float MeshPatience = 3;

        readonly LivingWorld owner;
        readonly ScriptHandle world;
        readonly HashSet<string> layers, layersInAir;
        readonly PeopleFeed players;

        /// <summary>The number by which the script knows each animal's body.</summary>
        readonly Dictionary<Wanderer, int> bodies = new Dictionary<Wanderer, int>();
        readonly Stack<int> freeNumbers = new Stack<int>();
        float meshlessSince = float.PositiveInfinity;
        bool isMeshSettled;

        public WorldWildlife(LivingWorld owner, ScriptHandle world)
        {
            (this.owner, this.world) = (owner, world);
            layers = new HashSet<string>(WildlifeOperations.Layers(world));
            layersInAir = new HashSet<string>(layers.Count > 0 ? WildlifeOperations.LayersInAir(world) : Array.Empty<string>());
            players = new PeopleFeed(points => PeopleFeed.AddActive(owner.players, points), (_, count) => WildlifeOperations.SetPlayers(world, count));
        }

        /// <summary>Sets an instance wandering if it is an animal. A prefab's own wanderer is kept.</summary>
        public Wanderer SetLoose(GameObject instance, in Placement placement)
        {
            if (layers.Count == 0 || !layers.Contains(placement.Layer))
                return null;
            if (!instance.TryGetComponent(out Wanderer wanderer))
                wanderer = AddWanderer(instance, layersInAir.Contains(placement.Layer));
            Release(wanderer);
            int number = freeNumbers.Count > 0 ? freeNumbers.Pop() : bodies.Count;
            bodies.Add(wanderer, number);
            AnimalOrders orders = WildlifeOperations.OrdersFor(world, number, placement.Id, placement.Layer, placement.Position, wanderer.settings);
            (wanderer.settings, wanderer.Wild, wanderer.Home) = (orders.settings, this, WorldOrigin.ToScene(orders.home));
            (wanderer as NavMeshWanderer)?.WaitForMesh();
            // The last animal to have this instance may have been paused as it died.
            if (wanderer.IsPaused)
                wanderer.Resume();
            return wanderer;
        }

        /// <summary>For a body that is no longer an animal's.</summary>
        public void Release(Wanderer wanderer)
        {
            if (bodies.Remove(wanderer, out int number))
                freeNumbers.Push(number);
        }

        /// <summary>Writes each body's number and absolute position, and returns how many there are.</summary>
        public int Locate(FloatBlock block)
        {
            float[] rows = block.Begin(4 * bodies.Count);
            int count = 0;
            foreach ((Wanderer wanderer, int number) in bodies)
            {
                if (wanderer == null)
                    continue;
                Vector3 at = WorldOrigin.ToAbsolute(wanderer.transform.position);
                (rows[4 * count], rows[4 * count + 1], rows[4 * count + 2], rows[4 * count + 3]) = (number, at.x, at.y, at.z);
                count++;
            }
            block.Begin(4 * count);
            return count;
        }

        /// <summary>For an animal's wanderer that the script has just taken in.</summary>
        public void Adopt(Wanderer agent, Lookouts lookouts)
        {
            if (players.HasEnded || !bodies.TryGetValue(agent, out int number))
                return;
            Vector3 at = agent.ForScript(agent.transform.position);
            Vector3 start = WildlifeOperations.Adopt(world, agent.Number, number, at, agent.ForScript(agent.Home));
            if (start != at)
                agent.MoveTo(agent.FromScript(start.x, start.y, start.z));
            lookouts.Add(players);
        }

        /// <summary>Hears whether an animal has found a NavMesh. If none does for a while, it says once what to add.</summary>
        public void NoteMesh(bool isFound)
        {
            isMeshSettled |= isFound;
            meshlessSince = NavMeshPatch.IsAnyFollowing ? Time.time : Math.Min(meshlessSince, Time.time);
            if (isMeshSettled || Time.time < meshlessSince + MeshPatience)
                return;
            isMeshSettled = true;
            Debug.LogWarning("Wildseed: this world's animals wait for a NavMesh. Add a NavMesh Patch and give it the viewers, or pass navMesh: true from a script.", owner);
        }

        /// <summary>Call it before the world shows its events, one of which would free the instance.</summary>
        public GameObject Tame(string id)
        {
            GameObject animal = owner.InstanceOf(id);
            Wanderer wanderer = animal != null ? animal.GetComponent<Wanderer>() : null;
            WildlifeOperations.Tame(world, owner.Seconds, id, animal != null, wanderer != null ? wanderer.Number : 0);
            PlacedItem.On(animal).IsKept = true;
            if (wanderer != null)
                wanderer.Wild = null;
            // It must outlast the world's containers, and follow the origin by itself.
            animal.transform.SetParent(null, true);
            RootOrder.KeepFromJanitor(animal);
            return animal;
        }

        public void End() => players.HasEnded = true;

        Wanderer AddWanderer(GameObject instance, bool isInAir)
        {
            if (isInAir && owner.Ground != GroundMode.FlatXY)
                return instance.AddComponent<AirWanderer>();
            if (Array.Exists(instance.GetComponents<MonoBehaviour>(), each => each != null && each.GetType().GetInterface(AstarApi.MoverInterface) != null))
                return instance.AddComponent<AstarWanderer>();
            return owner.Ground == GroundMode.FlatXY ? instance.AddComponent<Wanderer2D>() : (Wanderer)instance.AddComponent<NavMeshWanderer>();
        }
    }
}
