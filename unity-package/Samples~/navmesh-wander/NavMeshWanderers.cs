using System.Collections.Generic;
using UnityEngine;

namespace Wildseed.Samples
{
    /// <summary>Creatures wander among walls, on a NavMesh that is built on Play or on an A* graph.</summary>
    public sealed class NavMeshWanderers : Sample
    {
        const int Count = 8;

        static readonly Vector3 Centre = new Vector3(20, 0, 20);

        [Tooltip("The creature that is copied. It is inactive, so that its agent does not wake before the NavMesh is built.")]
        public NavMeshWanderer model;

        [Tooltip("For the A* variant: an object with an A* movement script, such as AIPath. The scene then needs an AstarPath with a graph over the ground.")]
        public GameObject astarAgent;

        readonly List<Wanderer> creatures = new List<Wanderer>();
        int arrivals;

        public override string Status => $"Arrivals {arrivals}, on {(astarAgent != null ? "A*" : "the NavMesh")}";

        void Start()
        {
            creatures.Clear();
            arrivals = 0;
            for (int index = 0; index < Count; index++)
                creatures.Add(Creature(Centre + Quaternion.Euler(0, 360f * index / Count, 0) * Vector3.forward * 4));
            LookAt(Centre, 40);
            AddButton("Call to the Middle", () => creatures.ForEach(creature => creature.Redirect(Centre)));
            AddButton("Pause", () => creatures.ForEach(creature => creature.Pause()));
            AddButton("Resume", () => creatures.ForEach(creature => creature.Resume()));
        }

        Wanderer Creature(Vector3 position)
        {
            GameObject body = Instantiate(astarAgent != null ? astarAgent : model.gameObject, position, Quaternion.identity);
            body.With(PrimitiveType.Capsule, Vector3.one, Vector3.up, Props.Gold).SetActive(true);
            Wanderer creature = astarAgent != null ? body.AddComponent<AstarWanderer>() : body.GetComponent<Wanderer>();
            creature.settings = model.settings;
            creature.Changed += changed => arrivals += changed.Cause == WanderCause.Arrived ? 1 : 0;
            return creature;
        }
    }
}
