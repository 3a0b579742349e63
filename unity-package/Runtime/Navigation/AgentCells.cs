using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.AI;

namespace Wildseed
{
    /// <summary>How agents learn that a thing is in their way.</summary>
    [Flags]
    internal enum ObstacleForm
    {
        None = 0,

        /// <summary>Its shape is carved out of the NavMesh.</summary>
        Carved = 1,

        /// <summary>It is a GameObject, whose colliders a 2D agent or an A* graph can find.</summary>
        Real = 2,

        /// <summary>The A* graphs are told of it.</summary>
        InGraph = 4,
    }

    /// <summary>The squares of the map that agents are near, each with the forms that those agents need.</summary>
    internal sealed class AgentCells
    {
        /// <summary>Metres.</summary>
        public const float Side = 16;

        /// <summary>Cells around a wanderer on a NavMesh, around any other, and around a person, whom the game's own agents are near.</summary>
        const int MeshReach = 2, BodyReach = 1, PersonReach = 3;

        readonly bool isUpright;
        readonly Dictionary<long, ObstacleForm> occupied = new Dictionary<long, ObstacleForm>();
        readonly Action<Wanderer> note;

        public AgentCells(bool isUpright) => (this.isUpright, note) = (isUpright, Note);

        public Dictionary<long, ObstacleForm> Needs { get; } = new Dictionary<long, ObstacleForm>();

        public long KeyOf(Vector3 absolute) => KeyOf((int)Math.Floor(absolute.x / Side), (int)Math.Floor((isUpright ? absolute.y : absolute.z) / Side));

        public void Refresh(List<Transform> people)
        {
            Needs.Clear();
            occupied.Clear();
            WanderSystem.VisitAwake(note);
            foreach ((long key, ObstacleForm forms) in occupied)
            {
                Spread(key, MeshReach, forms & ObstacleForm.Carved);
                Spread(key, BodyReach, forms & ~ObstacleForm.Carved);
            }
            foreach (Transform person in people)
            {
                if (!isUpright && NavMesh.SamplePosition(person.position, out _, PersonReach * Side, NavMesh.AllAreas))
                    Spread(KeyOf(WorldOrigin.ToAbsolute(person.position)), PersonReach, ObstacleForm.Carved);
            }
        }

        // The key of a neighbour is then a cell's own plus that of the step.
        static long KeyOf(int column, int row) => column * 100_003L + row;

        static void Add(Dictionary<long, ObstacleForm> cells, long key, ObstacleForm forms) => cells[key] = cells.TryGetValue(key, out ObstacleForm old) ? old | forms : forms;

        void Note(Wanderer agent) => Add(
            occupied,
            KeyOf(WorldOrigin.ToAbsolute(agent.transform.position)),
            agent is NavMeshWanderer ? ObstacleForm.Carved : agent is AstarWanderer ? ObstacleForm.Real | ObstacleForm.InGraph : ObstacleForm.Real);

        void Spread(long key, int reach, ObstacleForm forms)
        {
            for (int column = -reach; forms != ObstacleForm.None && column <= reach; column++)
            {
                for (int row = -reach; row <= reach; row++)
                    Add(Needs, key + KeyOf(column, row), forms);
            }
        }
    }
}
