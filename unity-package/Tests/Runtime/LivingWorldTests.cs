using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;

namespace Wildseed.Tests
{
    public sealed class LivingWorldTests : SceneTest
    {
        const int BuildingLayer = 8;

        [UnityTest]
        public IEnumerator WavesFillTheChildrensChunksUnderTheKindsParent()
        {
            Floor();
            PlantedKind trees = Kind("tree");
            trees.source = ChunkSource.Children;
            trees.chunks = Empty("Chunks").transform;
            trees.parent = Empty("Trees", Vector3.one).transform;
            Empty("Chunk", new Vector3(20, 0, 20)).transform.SetParent(trees.chunks);
            trees.kind.rules.extentX = new FloatRange(5, 30);
            trees.kind.rules.capPerChunk = 12;
            ChunkPlanter planter = Planter(trees);
            Time.captureDeltaTime = 1;
            yield return Until(() => planter.IsReady);
            Assert.That(ItemsOf(planter), Has.Length.EqualTo(4));

            Time.timeScale = 0;
            for (int frame = 0; frame < 15; frame++)
                yield return null;
            Assert.That(ItemsOf(planter), Has.Length.EqualTo(4));
            Time.timeScale = 1;
            yield return Until(() => planter.Seconds >= 20);
            Assert.That(ItemsOf(planter).Select(item => item.transform.position.x).ToArray(), Has.Length.EqualTo(12).And.All.InRange(25f, 50f));
            Assert.That(ItemsOf(planter).All(item => item.transform.IsChildOf(trees.parent)), Is.True);
        }

        [UnityTest]
        public IEnumerator AHarvestGoesThroughItsStagesAndReusesItsInstance()
        {
            ChunkPlanter planter = Grove();
            var heard = new List<string>();
            yield return Until(() => planter.IsReady);
            planter.Appeared += change => heard.Add($"+{change.Instance.name.Replace("(Clone)", "")} {change.Cause}");
            planter.onHarvested.AddListener(change => heard.Add($"-{change.Placement.Layer} {change.Cause}"));
            PlacedItem tree = ItemsOf(planter)[0];
            int resets = 0;
            tree.onPlaced.AddListener(() => resets++);

            Assert.That(planter.Harvest(tree.gameObject), Is.True);
            Assert.That((tree.gameObject.activeSelf, tree.Harvest()), Is.EqualTo((false, false)));
            foreach (int seconds in new[] { 50, 50 })
            {
                planter.Advance(seconds);
                yield return null;
            }
            Assert.That(heard, Is.EqualTo(new[] { "-tree Harvested", "+stump Harvested", "+sapling Grew", "+tree Respawned" }));
            Assert.That((tree.gameObject.activeSelf, resets), Is.EqualTo((true, 1)));
        }

        [UnityTest]
        public IEnumerator InstancesThatTheGameDestroyedDoNoHarm()
        {
            ChunkPlanter planter = Grove();
            yield return Until(() => planter.IsReady);
            PlacedItem[] trees = ItemsOf(planter);
            trees[0].Harvest();
            Object.Destroy(trees[0].gameObject);
            string second = trees[1].Placement.Id;
            Object.DestroyImmediate(trees[1].gameObject);
            Assert.That(planter.Harvest(second), Is.True);
            planter.Advance(100);
            yield return null;
            yield return null;
            Assert.That(ItemsOf(planter), Has.Length.EqualTo(trees.Length));
        }

        [UnityTest]
        public IEnumerator AListenerMayHarvestOrThrow()
        {
            ChunkPlanter planter = Grove();
            yield return Until(() => planter.IsReady);
            PlacedItem[] trees = ItemsOf(planter);
            planter.onHarvested.AddListener(_ =>
            {
                if (!trees[1].Harvest())
                    throw new System.InvalidOperationException("the game's fault");
            });
            LogAssert.Expect(LogType.Exception, new Regex("the game's fault"));
            trees[0].Harvest();
            Assert.That(planter.Standing.Count(each => each.Stage == "stump"), Is.EqualTo(2));
        }

        [UnityTest]
        public IEnumerator BuildingsAndPlayersDelayARespawn()
        {
            ChunkPlanter planter = Grove();
            planter.obstacleMask = 1 << BuildingLayer;
            planter.playerDistance = 2;
            yield return Until(() => planter.IsReady);
            Placement[] spots = planter.Standing.Take(3).Select(each => each.Placement).ToArray();
            bool[] Stand() => spots.Select(spot => planter.Standing.Any(each => each.Placement.Id == spot.Id && each.Stage == null)).ToArray();
            foreach (Placement spot in spots)
                planter.Harvest(spot.Id);
            BoxCollider hut = Box(spots[0].Position, Vector3.one, BuildingLayer);
            planter.Block("shed", Shape.Circle(spots[1].Position.x, spots[1].Position.z, 1));
            planter.players.Add(Empty("Player", spots[2].Position).transform);
            planter.Advance(500);
            yield return null;
            Assert.That(Stand(), Is.All.False);

            hut.enabled = false;
            planter.Unblock("shed");
            planter.players[0].position = new Vector3(-50, 0, 0);
            planter.Advance(3);
            yield return null;
            Assert.That(Stand(), Is.All.True);
        }

        [UnityTest]
        public IEnumerator DiggingGivesAnEventWithTheTransformAndTheCause()
        {
            BoxCollider floor = Floor();
            ChunkPlanter planter = Planter(Kind("rock"));
            var gone = new List<WorldEvent>();
            yield return Until(() => planter.IsReady);
            planter.Removed += gone.Add;
            Vector3[] east = planter.Standing.Select(each => each.Placement.Position).Where(at => at.x > 75).ToArray();
            floor.transform.position += Vector3.right * -35;
            planter.GroundChanged(Shape.Rectangle(75, 0, 50, 100));
            Assert.That(gone.Where(each => each.Cause == WorldCause.Ground).Select(each => each.Placement.Position), Is.EquivalentTo(east).And.Not.Empty);
        }

        [UnityTest]
        public IEnumerator ADamagedSaveLeavesTheWorldAsItIs()
        {
            ChunkPlanter planter = Grove();
            yield return Until(() => planter.IsReady);
            string id = planter.Plant("tree", new Vector3(1, 0, 1), growSeconds: 0), save = planter.Save();
            PlacedItem[] before = ItemsOf(planter);
            foreach (string damaged in new[] { null, save[..^9], save.Replace("\"seed\":1", "\"seed\":2"), save.Replace("\"version\":2", "\"version\":3") })
                Assert.Throws<WildseedException>(() => planter.Load(damaged));
            Assert.That(ItemsOf(planter), Is.EqualTo(before));
            Assert.That(planter.Load("\uFEFF" + save), Is.Empty);
            Assert.That(planter.Standing.Single(each => each.Placement.Id == id).Placement.Position, Is.EqualTo(new Vector3(1, 0, 1)));
        }

        [UnityTest]
        public IEnumerator AWorldOutlivesItsScriptEnvironment()
        {
            ChunkPlanter planter = Grove();
            yield return Until(() => planter.IsReady);
            int count = planter.Standing.Count();
            ItemsOf(planter)[0].Harvest();
            ScriptRuntime.Shutdown();
            Assert.That(planter.Save(), Does.Contain("harvested"));
            yield return null;
            Assert.That((planter.Standing.Count(), planter.Standing.Count(each => each.Stage == "stump")), Is.EqualTo((count, 1)));
        }

        [UnityTest]
        public IEnumerator ChunksFollowAViewerOverAMapWithoutBounds()
        {
            PlantedKind trees = Kind("tree");
            trees.source = ChunkSource.Endless;
            ChunkPlanter planter = Planter(trees);
            planter.ground.mode = GroundMode.FlatXZ;
            planter.viewDistance = 30;
            yield return Until(() => planter.IsReady);
            string[] Ids() => planter.Standing.Select(each => each.Placement.Id).ToArray();
            string[] home = Ids();
            planter.transform.position = new Vector3(-5000, 0, 9000);
            yield return null;
            Assert.That(Ids().Intersect(home), Is.Empty);
            planter.transform.position = Vector3.zero;
            yield return null;
            Assert.That(Ids(), Is.EquivalentTo(home).And.Not.Empty);
        }

        [UnityTest]
        public IEnumerator ABakeStartsItsScriptAtTheFirstHarvestAndKeepsItsInstances()
        {
            Floor();
            ResourceSpawner spawner = Spawner(Settings(Layer("ore", 9)));
            spawner.asset.baked = Scatter(spawner.asset.settings);
            yield return Until(() => spawner.IsReady);
            PlacedItem[] items = ItemsOf(spawner);
            Assert.That(items[0].Harvest(), Is.True);
            Assert.That(ItemsOf(spawner), Is.EquivalentTo(items.Skip(1)));
        }

        [UnityTest]
        public IEnumerator TheGameCanSupplyItsOwnInstances()
        {
            ChunkPlanter planter = Grove();
            var source = new CountingSource();
            planter.InstanceSource = source;
            yield return Until(() => planter.IsReady);
            Assert.That(ItemsOf(planter)[0].Harvest(), Is.True);
            Assert.That(source.Ids, Is.EquivalentTo(planter.Standing.Select(each => each.Placement.Id)));
            Object.DestroyImmediate(planter);
            Assert.That(source.Ids, Is.Empty);
        }

        [UnityTest]
        public IEnumerator BadKindsGetClearMessages()
        {
            Floor();
            PlantedKind bare = Kind("bare"), hasty = Kind("hasty"), greedy = Kind("greedy");
            bare.kind.rules.variants.Clear();
            hasty.kind.rules.interval = 0;
            greedy.kind.rules.chunksPerWave = 99;
            (PlantedKind, LogType, string)[] cases =
            {
                (bare, LogType.Error, "Add at least one prefab"),
                (hasty, LogType.Error, "interval is 0"),
                (new PlantedKind(), LogType.Error, "kind is empty"),
                (greedy, LogType.Warning, "picks all 16"),
            };
            foreach ((PlantedKind kind, LogType type, string message) in cases)
            {
                LogAssert.Expect(type, new Regex(message));
                Planter(kind);
                yield return null;
                yield return null;
            }
        }

        ChunkPlanter Grove()
        {
            Floor();
            PlantedKind trees = Kind("tree");
            trees.kind.rules.respawn = new FloatRange(100, 100);
            trees.kind.rules.stages.Add(new Stage { prefab = Prefab("stump") });
            trees.kind.rules.stages.Add(new Stage { prefab = Prefab("sapling"), from = 0.5f });
            return Planter(trees);
        }

        sealed class CountingSource : IInstanceSource
        {
            public readonly List<string> Ids = new List<string>();

            public GameObject Spawn(WorldEvent appeared, Transform parent)
            {
                Ids.Add(appeared.Placement.Id);
                return Object.Instantiate(appeared.Prefab, appeared.Placement.Position, appeared.Placement.Rotation, parent);
            }

            public void Despawn(WorldEvent removed)
            {
                Ids.Remove(removed.Placement.Id);
                Object.Destroy(removed.Instance);
            }
        }
    }
}
