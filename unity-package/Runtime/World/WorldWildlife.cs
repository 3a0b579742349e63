using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Gives a world's animals their wanderers. The script says which things are animals, how they wander, and which can be tamed.</summary>
    internal sealed class WorldWildlife
    {
        readonly LivingWorld owner;
        readonly ScriptHandle world;
        readonly GroundMode ground;
        readonly HashSet<string> layers;
        readonly PeopleFeed players;

        public WorldWildlife(LivingWorld owner, ScriptHandle world, GroundMode ground)
        {
            (this.owner, this.world, this.ground) = (owner, world, ground);
            layers = new HashSet<string>(WildlifeOperations.Layers(world));
            players = new PeopleFeed(points => PeopleFeed.AddActive(owner.players, points), (_, count) => WildlifeOperations.SetPlayers(world, count));
        }

        /// <summary>Sets an instance wandering if it is an animal. A prefab's own wanderer is kept.</summary>
        public void SetLoose(GameObject instance, in Placement placement)
        {
            if (layers.Count == 0 || !layers.Contains(placement.Layer))
                return;
            if (!instance.TryGetComponent(out Wanderer wanderer))
                wanderer = AddWanderer(instance);
            AnimalOrders orders = WildlifeOperations.OrdersFor(world, placement.Id, placement.Layer, placement.Position, wanderer.settings);
            (wanderer.settings, wanderer.Wild, wanderer.Home) = (orders.settings, this, WorldOrigin.ToScene(orders.home));
            // The last animal to have this instance may have been paused as it died.
            if (wanderer.IsPaused)
                wanderer.Resume();
        }

        /// <summary>For an animal's wanderer that the script has just taken in.</summary>
        public void Adopt(Wanderer agent, Lookouts lookouts)
        {
            if (players.HasEnded)
                return;
            WildlifeOperations.Adopt(world, agent.Number);
            lookouts.Add(players);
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

        Wanderer AddWanderer(GameObject instance)
        {
            if (Array.Exists(instance.GetComponents<MonoBehaviour>(), each => each != null && each.GetType().GetInterface(AstarApi.MoverInterface) != null))
                return instance.AddComponent<AstarWanderer>();
            return ground == GroundMode.FlatXY ? instance.AddComponent<Wanderer2D>() : (Wanderer)instance.AddComponent<NavMeshWanderer>();
        }
    }
}
