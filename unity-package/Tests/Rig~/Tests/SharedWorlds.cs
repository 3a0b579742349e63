using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Text.RegularExpressions;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>A planter that was set up in C#, against a Node process with the same recipe written by hand.</summary>
public sealed class SharedWorlds : FeatureTest
{
    const string Recipe = """
        {"viewDistance": 30, "layers": [{"name": "tree", "chunks": {"size": 32}, "spacing": 3, "perChunk": 6, "capPerChunk": 6, "health": 3, "respawn": 30}]}
        """;

    readonly List<string> toNode = [];
    Process node;
    JObject nodeSays;

    IEnumerable<string> NodePlants => nodeSays["plants"].Values<string>();

    [TearDown]
    public void EndNode()
    {
        node?.StandardInput.Close();
        node?.Dispose();
        node = null;
        toNode.Clear();
    }

    static IEnumerable<string> PlantsOf(LivingWorld world) =>
        world.Standing.Select(each => FormattableString.Invariant($"{each.Placement.Id} {Math.Abs(each.Instance.transform.position.y):F2} {each.Health}"));

    ChunkPlanter Woods()
    {
        PlantedKind trees = Kind("tree");
        var variants = trees.kind.rules.variants;
        trees.kind.rules = new PlantRules { name = "tree", variants = variants, spacing = 3, perChunk = new IntRange(6, 6), capPerChunk = 6, health = 3, respawn = new Optional<FloatRange>(new FloatRange(30, 30), true) };
        (trees.source, trees.chunkSize) = (ChunkSource.Endless, 32);
        ChunkPlanter planter = Planter(trees);
        (planter.seed, planter.viewDistance, planter.frameBudget) = (0, 30, 0);
        return planter;
    }

    ChunkPlanter StartBoth(string nodeRole)
    {
        Box(new Vector3(0, -1, 0), new Vector3(400, 2, 400));
        ChunkPlanter planter = Woods();
        node = NodeProcess.Start("tests/unity/scripts/node-peer.ts", nodeRole, Recipe);
        Run(0);
        return planter;
    }

    void Exchange(int frames, Action<string> receive, string harvest = null)
    {
        for (int frame = 0; frame < frames; frame++, harvest = null)
        {
            node.StandardInput.WriteLine(JsonConvert.SerializeObject(new { messages = toNode, harvest }));
            toNode.Clear();
            nodeSays = JObject.Parse(node.StandardOutput.ReadLine());
            foreach (string message in nodeSays["messages"].Values<string>())
                receive(message);
            Run(1);
        }
    }

    [Test]
    public void AUnityWorldServesANodeClient()
    {
        ChunkPlanter planter = StartBoth("client");
        var (asked, faults) = (new List<string>(), new List<ulong>());
        WorldServer server = planter.Share((peer, request) =>
        {
            asked.Add($"{peer} {request.type} {planter.Get(request.id)?.Health}");
            return true;
        }, WorldServer.TrustPeers);
        server.Faulted += (peer, _) => faults.Add(peer);
        server.Connect(ulong.MaxValue, toNode.Add);
        void Receive(string message) => server.Receive(ulong.MaxValue, message);
        Exchange(12, Receive);
        Assert.That(NodePlants, Is.Not.Empty.And.EquivalentTo(PlantsOf(planter)), nodeSays["news"].ToString());

        string[] ids = [.. planter.Standing.Select(each => each.Placement.Id)];
        string save = planter.Save();
        planter.Damage(ids[1], 1);
        Exchange(4, Receive, ids[0]);
        Assert.That((planter.InstanceOf(ids[0]), nodeSays["news"].Last.ToString(), asked.Single()), Is.EqualTo(((GameObject)null, "Done: true", $"{ulong.MaxValue} Harvest 3")));
        Assert.That(NodePlants, Is.EquivalentTo(PlantsOf(planter)));

        foreach (string junk in (string[])[null, "\ud800", "\0", new('x', 1_000_000)])
            Receive(junk);
        planter.Load(save);
        Exchange(12, Receive);
        Assert.That(NodePlants.Count(), Is.EqualTo(ids.Length));
        Assert.That(faults, Has.Exactly(4).Items.And.All.EqualTo(ulong.MaxValue));
    }

    [Test]
    public void ANodeWorldServesAUnityClient()
    {
        ChunkPlanter planter = StartBoth("server");
        WorldClient client = planter.Join(toNode.Add);
        Run(3);
        Assert.That((planter.IsReady, planter.Standing.Count(), planter.Seconds), Is.EqualTo((false, 0, 0.0)));
        Exchange(12, client.Receive);
        Assert.That((planter.IsReady, client.HasJoined), Is.EqualTo((true, true)));
        Assert.That(PlantsOf(planter), Is.Not.Empty.And.EquivalentTo(NodePlants));

        string[] ids = [.. planter.Standing.Select(each => each.Placement.Id)];
        Assert.That(() => planter.Harvest(ids[0]), Throws.TypeOf<WildseedException>().With.Message.Contains("follows a server"));
        var answers = new List<WorldAnswer>();
        Vector3 spot = Enumerable.Range(1, 20).Select(x => new Vector3(-x, 0, 1)).First(each => planter.CanPlant("tree", each).isAllowed);
        WorldRequest[] requests =
        [
            WorldRequest.Damage(ids[0], 1), WorldRequest.Harvest(ids[1]), WorldRequest.Remove(ids[2]), WorldRequest.SetData(ids[2], "[\"é\"]"),
            WorldRequest.Plant(new Seedling("tree", spot)), WorldRequest.Block("hut", Shape.Circle(60, 20, 9)), WorldRequest.Unblock("barn"),
        ];
        Array.ForEach(requests, request => client.Request(request, answers.Add));
        string[] late = [.. toNode];
        toNode.Clear();
        Exchange(1, client.Receive, ids[1]);
        toNode.AddRange(late);
        Exchange(3, client.Receive);
        Assert.That(answers.Select(each => each.refusal), Is.EqualTo((Refusal[])[Refusal.None, Refusal.Gone, Refusal.Denied, Refusal.None, Refusal.None, Refusal.None, Refusal.Gone]));
        Assert.That((answers[0].health, answers[4].id, planter.Get(ids[2])?.Data), Is.EqualTo((2f, "tree:planted:1", "[\"é\"]")));
        Assert.That(PlantsOf(planter), Is.EquivalentTo(NodePlants));

        planter.Advance(500);
        Exchange(310, client.Receive);
        Assert.That(planter.InstanceOf(ids[1]), Is.Not.Null);
        Assert.That((double)nodeSays["time"] - planter.Seconds, Is.InRange(0, 0.4));
        Assert.That(PlantsOf(planter), Is.EquivalentTo(NodePlants));
    }

    [Test]
    public void OtherSettingsAreRefusedByNameAndAnEndedWorldEndsItsClient()
    {
        Floor();
        (ChunkPlanter host, ChunkPlanter guest) = (Woods(), Woods());
        guest.kinds[0].kind.rules.capPerChunk = 7;
        Run(0);
        WorldServer server = host.Share(null, WorldServer.TrustPeers);
        WorldClient client = guest.Join(message => server.Receive(1, message));
        server.Connect(1, client.Receive);
        var news = new List<string>();
        client.Refused += news.Add;
        server.Ended += () => news.Add("ended");
        Run(4);
        Assert.That(() => host.Share(null, WorldServer.TrustPeers), Throws.TypeOf<WildseedException>().With.Message.Contains("shared already"));
        UnityEngine.Object.DestroyImmediate(host);
        server.Receive(1, "late");
        Assert.That(news, Is.EqualTo((string[])["The server's recipe differs in capPerChunk of layer \"tree\". Use the same recipe on both.", "ended"]));
    }

    [Test]
    public void APeerSeesAndReachesOnlyWhereTheServerHasItAcrossAnOriginShift()
    {
        var game = new Game(this);
        string id = game.Guest.Standing.First().Placement.Id;
        game.Guest.viewers[0].position = game.Host.viewers[0].position = new Vector3(-5000, 0, 0);
        WorldOrigin.Shift(new Vector3(5000, 0, 0));
        game.Place = new Vector3(-5000, 0, 0);
        game.Play(4);
        Assert.That(game.Guest.InstanceOf(id), Is.Not.Null);
        game.Place = Vector3.zero;
        game.Strike(id);
        game.Play(310);
        Assert.That((game.Answers.Single().refusal, game.Guest.Standing.Count()), Is.EqualTo((Refusal.OutOfView, 0)));
        Assert.That(game.Faults.Single(), Does.Contain("has this player at 5000, 0"));
        Assert.That(() => game.Host.Share(null, null), Throws.TypeOf<WildseedException>().With.Message.Contains("locate is null"));
    }

    [Test]
    public void EachRequestIsDoneAndAnsweredOnceAcrossALostConnectionAndAReplacedEnvironment([Values] bool isReloaded, [Values] bool hasArrived)
    {
        var game = new Game(this);
        string id = game.Guest.Standing.First().Placement.Id;
        game.Strike(id);
        if (hasArrived)
            game.Deliver();
        game.InFlight.Clear();
        if (isReloaded)
            ScriptRuntime.Shutdown();
        else
            game.Connect();
        game.Strike(id);
        game.Play(20);
        Assert.That(game.Answers.Select(each => each.health), Is.EqualTo((float[])[2, 1]));
        Assert.That(PlantsOf(game.Guest), Is.Not.Empty.And.EquivalentTo(PlantsOf(game.Host)));
        Assert.That((game.Host.Get(id)?.Health, game.Client.HasJoined, game.Faults.Count), Is.EqualTo(((float?)1, true, 0)));
        Assert.That(() => game.Guest.Harvest(id), Throws.TypeOf<WildseedException>().With.Message.Contains("follows a server"));
    }

    [Test]
    public void ANodeClientGoesOnWhenItsServersEnvironmentIsReplaced()
    {
        ChunkPlanter planter = StartBoth("client");
        WorldServer server = planter.Share((_, _) => true, (_, places) => places.Add(Vector3.zero));
        server.Connect(1, toNode.Add);
        void Receive(string message) => server.Receive(1, message);
        Exchange(12, Receive);
        string[] ids = [.. planter.Standing.Select(each => each.Placement.Id)];
        ScriptRuntime.Shutdown();
        Exchange(12, Receive, ids[0]);
        planter.Harvest(ids[1]);
        Exchange(3, Receive);
        Assert.That(NodePlants, Is.EquivalentTo(PlantsOf(planter)));
        Assert.That(NodePlants.Count(), Is.EqualTo(ids.Length - 2));
        Assert.That(nodeSays["news"].Last.ToString(), Is.EqualTo("Done: true"));
    }

    [Test]
    public void AClientThatIsDisposedBetweenEnvironmentsStillAnswersAndANoisyPeerIsDropped()
    {
        var game = new Game(this);
        var dropped = new List<ulong>();
        game.Server.Dropped += (peer, _) => dropped.Add(peer);
        for (int message = 0; message < 30; message++)
            game.Server.Receive(1, "?");
        Assert.That((dropped.Single(), game.Server.IsConnected(1)), Is.EqualTo((1ul, false)));
        game.Strike(game.Guest.Standing.First().Placement.Id);
        ScriptRuntime.Shutdown();
        game.Client.Dispose();
        Assert.That(game.Answers.Single().refusal, Is.EqualTo(Refusal.Disconnected));
    }

    [Test]
    public void AClientThatHearsNothingSaysSoEvenWhileTheGameIsPaused()
    {
        Floor();
        ChunkPlanter guest = Woods();
        Run(0);
        Time.timeScale = 0;
        guest.Join(toNode.Add);
        Run(280);
        LogAssert.Expect(LogType.Error, new Regex("The server has not answered for 5 s"));
        Run(40);
    }

    [Test]
    public void AScriptSharesOnePlanterWithAnother()
    {
        Install("tests/unity/scripts/sharing.ts");
        ScriptEntry entry = Entry("sharing", Prefab("tree"));
        Run(1);
        RunUntil(() => All<LivingWorld>().All(world => world.IsReady));
        Assert.That(All<LivingWorld>().Select(world => ItemsOf(world).Length), Is.EqualTo((int[])[12, 12]));
        entry.Send("chop");
        Run(3);
        Assert.That(entry.name, Is.EqualTo("gone"));
        Assert.That(All<LivingWorld>().Select(world => ItemsOf(world).Length), Is.EqualTo((int[])[11, 11]));
        ScriptRuntime.Shutdown();
        Run(30);
        entry.Send("chop");
        Run(3);
        Assert.That(All<LivingWorld>().Select(world => ItemsOf(world).Length), Is.EqualTo((int[])[10, 10]));
    }

    /// <summary>Two planters, one of which serves the other.</summary>
    sealed class Game
    {
        public Game(SharedWorlds test)
        {
            test.Box(new Vector3(0, -1, 0), new Vector3(400, 2, 400));
            (Host, Guest) = (test.Woods(), test.Woods());
            Run(0);
            Server = Host.Share((_, _) => true, (_, places) => places.Add(Place));
            Server.Faulted += (_, fault) => Faults.Add(fault);
            Connect();
            Play(12);
        }

        public ChunkPlanter Host { get; }

        public ChunkPlanter Guest { get; }

        public WorldServer Server { get; }

        public WorldClient Client { get; private set; }

        public Vector3 Place { get; set; }

        public Queue<Action> InFlight { get; } = new();

        public List<WorldAnswer> Answers { get; } = [];

        public List<string> Faults { get; } = [];

        public void Connect()
        {
            Client = Guest.Join(message => InFlight.Enqueue(() => Server.Receive(1, message)));
            Client.Faulted += Faults.Add;
            Server.Connect(1, message => InFlight.Enqueue(() => Client.Receive(message)));
        }

        public void Strike(string id) => Client.Request(WorldRequest.Damage(id, 1), Answers.Add);

        public void Deliver()
        {
            while (InFlight.TryDequeue(out Action deliver))
                deliver();
        }

        public void Play(int frames)
        {
            for (int frame = 0; frame < frames; frame++)
            {
                Deliver();
                Run(1);
            }
        }
    }
}
