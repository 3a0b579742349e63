using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Scripting;

namespace Wildseed
{
    /// <summary>One event, as the script reported it.</summary>
    internal struct WorldChange
    {
        public const int Grown = -1;

        public PlacementRecord Record;
        public int Layer;

        /// <summary>A stage's index, or <see cref="Grown"/>.</summary>
        public int Look;
        public WorldCause Cause;
        public bool HasAppeared;
    }

    /// <summary>A world in the script. It is also that world's ground, so one handle names both.</summary>
    internal sealed class ScriptWorld : PhysicsGround, IDisposable
    {
        const int EventLength = PlacementRecord.RowLength + 4;

        readonly int ownHandle;

        public ScriptWorld(WorldRecipe recipe, BakedPlacements baked, PhysicsScene scene) : base(scene)
        {
            ScriptSession session = ScriptRuntime.Session;
            using ScriptHandle upload = baked != null ? session.Create("upload.start") : null;
            baked?.Send(upload);
            ownHandle = session.Bridge.Objects.Add(this);
            try
            {
                Handle = session.Create("world.start", ownHandle, upload?.Id ?? 0, JsonUtility.ToJson(recipe));
            }
            catch
            {
                session.Bridge.Objects.Release(ownHandle);
                throw;
            }
        }

        public ScriptHandle Handle { get; }

        /// <summary>The events that have not been shown yet.</summary>
        public Queue<WorldChange> Changes { get; } = new Queue<WorldChange>();

        /// <summary>The time on the world's clock at which the script next has work.</summary>
        public double NextDue { get; private set; }

        public List<BakedLayer> Layers() => JsonUtility.FromJson<WorldAnswer>(Handle.Ask("world.layers")).layers;

        public void Send(string operation, List<Vector3> points)
        {
            if (points != null)
                Handle.Session.Bridge.Outgoing.Write(points);
            Handle.Call(operation, points?.Count ?? -1);
        }

        public void TakeEvents(float[] rows, int count, double nextDue)
        {
            NextDue = nextDue;
            for (int at = 0; at < count * EventLength; at += EventLength)
            {
                int rest = at + PlacementRecord.RowLength;
                Changes.Enqueue(new WorldChange
                {
                    Record = PlacementRecord.FromRow(rows, at),
                    Layer = (int)rows[rest],
                    Look = (int)rows[rest + 1],
                    Cause = (WorldCause)rows[rest + 2],
                    HasAppeared = rows[rest + 3] != 0,
                });
            }
        }

        public void Dispose()
        {
            Handle.Dispose();
            Handle.Session.Bridge.Objects.Release(ownHandle);
        }
    }

    public sealed partial class Bridge
    {
        [Preserve]
        public void TakeWorldEvents(int world, int count, double nextDue) => Objects.Get<ScriptWorld>(world).TakeEvents(Incoming.Floats, count, nextDue);
    }
}
