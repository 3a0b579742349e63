using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Makes a world's solid things obstacles where agents are, whether they are GameObjects or drawn instanced.</summary>
    internal sealed class PlacedObstacles
    {
        /// <summary>Seconds between looks at where the agents are.</summary>
        const float Interval = 0.25f;

        /// <summary>Metres around a thing's origin in which an A* graph is updated.</summary>
        const float GraphReach = 8;

        readonly LivingWorld owner;
        readonly NearSwap swap;
        readonly Func<IEnumerable<ShownThing>> allShown;
        readonly Func<Transform> newContainer;
        readonly AgentCells agents;
        readonly HashSet<Cell> inUse = new HashSet<Cell>();
        readonly Queue<Cell> outdated = new Queue<Cell>();

        /// <summary>Null until an agent needs any, so that a world without agents pays nothing.</summary>
        Dictionary<long, Cell> cells;
        Transform container;
        bool hasSolids;
        float nextLook;

        public PlacedObstacles(LivingWorld owner, NearSwap swap, Func<IEnumerable<ShownThing>> allShown, Func<Transform> newContainer)
        {
            (this.owner, this.swap, this.allShown, this.newContainer) = (owner, swap, allShown, newContainer);
            agents = new AgentCells(owner.Ground == GroundMode.FlatXY);
        }

        /// <summary>Call it before the thing is shown.</summary>
        public void Add(ShownThing thing)
        {
            hasSolids |= thing.Appearance.IsObstacle;
            if (cells == null || !thing.Appearance.IsObstacle)
                return;
            long key = agents.KeyOf(thing.Placement.Position);
            if (!cells.TryGetValue(key, out Cell cell))
                cells.Add(key, cell = new Cell { Key = key });
            cell.Things.Add(thing);
            Apply(thing, cell.Forms);
            NoteChange(cell, thing);
        }

        public void Remove(ShownThing thing)
        {
            if (cells == null || !thing.Appearance.IsObstacle || !cells.TryGetValue(agents.KeyOf(thing.Placement.Position), out Cell cell))
                return;
            cell.Things.Remove(thing);
            Apply(thing, ObstacleForm.None);
            NoteChange(cell, thing);
            DropIfIdle(cell);
        }

        /// <summary>It brings at least one cell up to date in each frame.</summary>
        public void Work(FrameClock clock)
        {
            if (hasSolids && outdated.Count == 0 && Time.unscaledTime >= nextLook)
                Look();
            while (outdated.TryDequeue(out Cell cell))
            {
                Update(cell);
                if (clock.IsSpent)
                    return;
            }
        }

        /// <summary>Follows the origin, whether or not the game has moved the container.</summary>
        public void Shift()
        {
            if (container == null)
                return;
            container.position = Vector3.zero;
            foreach (Cell cell in inUse)
            {
                foreach (ShownThing thing in cell.Things)
                {
                    if (thing.Carver != null)
                        thing.Carver.transform.position = WorldOrigin.ToScene(thing.Placement.Position);
                }
            }
        }

        void Look()
        {
            nextLook = Time.unscaledTime + Interval;
            agents.Refresh(owner.Runner.People.RealAround());
            if (cells == null && agents.Needs.Count > 0)
            {
                cells = new Dictionary<long, Cell>();
                foreach (ShownThing thing in allShown())
                    Add(thing);
            }
            foreach ((long key, ObstacleForm forms) in agents.Needs)
            {
                if (cells.TryGetValue(key, out Cell cell) && cell.Forms != forms)
                    Queue(cell);
            }
            foreach (Cell cell in inUse)
            {
                if (!agents.Needs.ContainsKey(cell.Key))
                    Queue(cell);
            }
        }

        void NoteChange(Cell cell, ShownThing thing)
        {
            agents.Needs.TryGetValue(cell.Key, out ObstacleForm forms);
            if ((forms & ObstacleForm.InGraph) != 0)
                cell.Widen(thing.Placement.Position);
            if (cell.Forms != forms || cell.Changed != null)
                Queue(cell);
        }

        void Queue(Cell cell)
        {
            if (!cell.IsQueued)
                outdated.Enqueue(cell);
            cell.IsQueued = true;
        }

        void Update(Cell cell)
        {
            agents.Needs.TryGetValue(cell.Key, out ObstacleForm forms);
            ObstacleForm gained = forms & ~cell.Forms;
            (cell.Forms, cell.IsQueued) = (forms, false);
            _ = forms == ObstacleForm.None ? inUse.Remove(cell) : inUse.Add(cell);
            foreach (ShownThing thing in cell.Things)
            {
                Apply(thing, forms);
                if (thing.IsNeededReal && thing.Cell != null)
                    swap.MakeReal(thing);
                if ((gained & ObstacleForm.InGraph) != 0)
                    cell.Widen(thing.Placement.Position);
            }
            if (cell.Changed is Bounds changed)
            {
                Physics.SyncTransforms();
                Physics2D.SyncTransforms();
                AstarApi.UpdateGraphs(new Bounds(WorldOrigin.ToScene(changed.center), changed.size + Vector3.one * (2 * GraphReach)));
            }
            cell.Changed = null;
            DropIfIdle(cell);
        }

        void DropIfIdle(Cell cell)
        {
            if (cell.Things.Count > 0 || cell.IsQueued)
                return;
            cells.Remove(cell.Key);
            inUse.Remove(cell);
        }

        void Apply(ShownThing thing, ObstacleForm forms)
        {
            Appearance appearance = thing.Appearance;
            bool wasNeeded = thing.IsNeededReal, isCarved = (forms & ObstacleForm.Carved) != 0;
            thing.IsNeededReal = (forms & ObstacleForm.Real) != 0 && appearance.RealDistance > 0;
            if (wasNeeded && !thing.IsNeededReal)
                swap.LookAgain();
            if (isCarved && thing.Carver == null && appearance.Carvers != null)
            {
                container = container != null ? container : newContainer();
                thing.Carver = appearance.Carvers.Take(thing.Placement, container);
                thing.Carver?.gameObject.SetActive(true);
            }
            else if (!isCarved && thing.Carver != null)
            {
                appearance.Carvers.Return(thing.Carver, false);
                thing.Carver = null;
                Carving.NoteOpening();
            }
        }

        sealed class Cell
        {
            public readonly HashSet<ShownThing> Things = new HashSet<ShownThing>();
            public long Key;
            public ObstacleForm Forms;
            public bool IsQueued;

            /// <summary>Around the origins of the things that the A* graphs have yet to hear of, in absolute coordinates.</summary>
            public Bounds? Changed;

            public void Widen(Vector3 point)
            {
                Bounds box = Changed ?? new Bounds(point, Vector3.zero);
                box.Encapsulate(point);
                Changed = box;
            }
        }
    }
}
