using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using UnityEngine;
using UnityEngine.Scripting;

namespace Wildseed
{
    /// <summary>What a row from the script tells.</summary>
    internal enum News
    {
        Removed,
        Appeared,

        /// <summary>Its health or data has changed.</summary>
        Updated,

        /// <summary>It is an answer to a query.</summary>
        Found,

        /// <summary>The row's text holds the header of the next naming.</summary>
        Named,
    }

    /// <summary>One event, as the script reported it.</summary>
    internal struct WorldChange
    {
        public const int Grown = -1;

        public PlacementRecord Record;
        public int Layer;

        /// <summary>What names it. A layer has several where land was seen under other rules.</summary>
        public BakedLayer Header;

        /// <summary>The header's number. The first ones are the layers' own, in order.</summary>
        public int Naming;

        /// <summary>A stage's index, or <see cref="Grown"/>.</summary>
        public int Look;
        public WorldCause Cause;
        public News News;
        public Marks Marks;
    }

    /// <summary>A world in the script. It is also that world's ground, so one handle names both.</summary>
    internal sealed class ScriptWorld : PhysicsGround, IDisposable
    {
        const int EventLength = PlacementRecord.RowLength + 6;

        /// <summary>A world that has had fewer leaves too little garbage to be worth a collection.</summary>
        const int ManyEvents = 2000;

        readonly int ownHandle;
        readonly List<string> texts = new List<string>();
        readonly List<(int Layer, BakedLayer Header)> namings = new List<(int, BakedLayer)>();
        readonly PlanarObstacles planarObstacles;
        bool isWatchingChanges;
        long eventCount;

        /// <summary>The test of the query that is running, and what it has thrown.</summary>
        (Func<WorldEvent, bool> Test, ExceptionDispatchInfo Fault) asking;

        public ScriptWorld(LivingWorld owner, WorldRecipe recipe, WorldScriptRecipes scriptRecipes, BakedPlacements baked)
            : base(owner.gameObject.scene.GetPhysicsScene(), owner.gameObject.scene.GetPhysicsScene2D())
        {
            Owner = owner;
            if (recipe.ground.mode == GroundMode.FlatXY || recipe.baked?.ground.mode == GroundMode.FlatXY)
                planarObstacles = new PlanarObstacles(owner.gameObject.scene.GetPhysicsScene2D());
            ScriptSession session = ScriptRuntime.Session;
            using ScriptHandle upload = baked != null ? TableOperations.StartUpload(session) : null;
            baked?.Send(upload);
            ownHandle = session.Bridge.Objects.Add(this);
            try
            {
                Handle = WorldOperations.Start(session, ownHandle, upload, recipe, scriptRecipes);
                session.WorldCount++;
            }
            catch
            {
                session.Bridge.Objects.Release(ownHandle);
                throw;
            }
        }

        public LivingWorld Owner { get; }

        public ScriptHandle Handle { get; }

        /// <summary>The events that have not been shown yet.</summary>
        public Queue<WorldChange> Changes { get; } = new Queue<WorldChange>();

        /// <summary>The answers to a query, until they are taken.</summary>
        public List<WorldChange> Found { get; } = new List<WorldChange>();

        /// <summary>The recorded changes that the game has not heard of yet, as JSON.</summary>
        public Queue<string> Recorded { get; } = new Queue<string>();

        /// <summary>The time on the world's clock at which the script next has work.</summary>
        public double NextDue { get; private set; }

        /// <summary>Whether it is a server's or a client's.</summary>
        public bool IsShared { get; set; }

        /// <summary>A world with a planter's settings, which the planter neither runs nor shows.</summary>
        public static ScriptWorld Apart(ChunkPlanter planter)
        {
            WorldRecipe recipe = planter.ToWorldRecipe();
            if (planter.baked != null)
                planter.baked.RequireBake();
            return new ScriptWorld(planter, recipe, planter.ScriptRecipesFor(recipe), planter.Placements);
        }

        public override void FindObstacles(int mask, FloatBlock cubes, FloatBlock found)
        {
            base.FindObstacles(mask, cubes, found);
            planarObstacles?.AddTo(mask, cubes, found);
        }

        public void WatchChanges(bool isWatching)
        {
            if (isWatching != isWatchingChanges)
                WorldOperations.WatchChanges(Handle, isWatching);
            isWatchingChanges = isWatching;
        }

        /// <summary>Runs a query that may ask the game's test. Returns what the test threw, which would not cross the script whole.</summary>
        public ExceptionDispatchInfo Query(Func<WorldEvent, bool> test, Action query)
        {
            (Func<WorldEvent, bool>, ExceptionDispatchInfo) outer = asking;
            asking = (test, null);
            try
            {
                query();
                return asking.Fault;
            }
            finally
            {
                asking = outer;
            }
        }

        public bool AcceptFound()
        {
            WorldChange thing = Found[^1];
            Found.RemoveAt(Found.Count - 1);
            try
            {
                return asking.Fault == null && asking.Test(Owner.Runner.Display.Describe(thing));
            }
            catch (Exception error)
            {
                asking.Fault = ExceptionDispatchInfo.Capture(error);
                return false;
            }
        }

        public void TakeText(string text) => texts.Add(text);

        /// <summary>Null turns streaming off.</summary>
        public void SetViewers(List<Vector3> points)
        {
            if (points != null)
                Handle.Session.Bridge.Outgoing.Write(points);
            WorldOperations.SetViewers(Handle, points?.Count ?? -1);
        }

        public void SetPlayers(List<Vector3> points)
        {
            Handle.Session.Bridge.Outgoing.Write(points);
            WorldOperations.SetPlayers(Handle, points.Count);
        }

        public void TakeEvents(float[] rows, int count, double nextDue)
        {
            NextDue = nextDue;
            eventCount += count;
            for (int at = 0; at < count * EventLength; at += EventLength)
            {
                int rest = at + PlacementRecord.RowLength;
                int text = (int)rows[rest + 5];
                if ((News)rows[rest + 3] == News.Named)
                {
                    namings.Add(((int)rows[rest], JsonUtility.FromJson<BakedLayer>(texts[text])));
                    continue;
                }
                int naming = (int)rows[rest];
                var change = new WorldChange
                {
                    Record = PlacementRecord.FromRow(rows, at),
                    Layer = namings[naming].Layer,
                    Header = namings[naming].Header,
                    Naming = naming,
                    Look = (int)rows[rest + 1],
                    Cause = (WorldCause)rows[rest + 2],
                    News = (News)rows[rest + 3],
                    Marks = new Marks(rows[rest + 4], text < 0 ? null : texts[text]),
                };
                if (change.News == News.Found)
                    Found.Add(change);
                else
                    Changes.Enqueue(change);
            }
            texts.Clear();
        }

        public void Dispose()
        {
            Handle.Dispose();
            Handle.Session.Bridge.Objects.Release(ownHandle);
            // With another world running, a collection would take long, and in the middle of play.
            if (--Handle.Session.WorldCount == 0 && eventCount > ManyEvents)
                Handle.Session.CollectGarbage();
        }
    }

    public sealed partial class Bridge
    {
        [Preserve]
        public void TakeWorldEvents(int world, int count, double nextDue) => Objects.Get<ScriptWorld>(world).TakeEvents(Incoming.Floats, count, nextDue);

        [Preserve]
        public void TakeWorldText(int world, string text) => Objects.Get<ScriptWorld>(world).TakeText(text);

        [Preserve]
        public bool AcceptFound(int world) => Objects.Get<ScriptWorld>(world).AcceptFound();

        [Preserve]
        public int LocateAnimals(int world) => Objects.Find<ScriptWorld>(world)?.Owner.Runner.Wildlife?.Locate(Outgoing) ?? 0;

        [Preserve]
        public void TakeWorldChange(int world, string change) => Objects.Find<ScriptWorld>(world)?.Recorded.Enqueue(change);

        [Preserve]
        public double ReadWorldClock(int world) => Objects.Get<ScriptWorld>(world).Owner.Seconds;

        [Preserve]
        public void SetWorldClock(int world, double time) => Objects.Find<ScriptWorld>(world)?.Owner.SetClock(time);

        [Preserve]
        public double PrepareWorld(int world)
        {
            Objects.Get<ScriptWorld>(world).Owner.Runner.BeginAction();
            return ReadWorldClock(world);
        }

        [Preserve]
        public void ShowWorld(int world) => Objects.Find<ScriptWorld>(world)?.Owner.Runner.EndAction();

        [Preserve]
        public void ForgetPaint(int ground) => Objects.Get<PhysicsGround>(ground).ForgetPaint();
    }
}
