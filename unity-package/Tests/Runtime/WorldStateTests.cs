using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;

namespace Wildseed.Tests
{
    /// <summary>Health, data, queries, seasons, streamed ground, and saves under the frame budget.</summary>
    public sealed class WorldStateTests : SceneTest
    {
        const int BuildingLayer = 8;
        const string Owner = "{\"owner\":\"Zoë 🌲\",\"tags\":[null,{}]}";

        [UnityTest]
        public IEnumerator HealthAndDataFollowAThingThroughThePoolAndASave()
        {
            ChunkPlanter planter = Grove();
            Transform camera = Empty("Camera", new Vector3(50, 0, 50)).transform;
            planter.viewers.Add(camera);
            yield return Until(() => planter.IsReady);
            var updates = new List<float>();
            planter.Updated += thing => updates.Add(thing.Health);
            PlacedItem tree = ItemsOf(planter)[0];
            string id = tree.Placement.Id;
            Assert.That((tree.Health, tree.Damage(2.5f), tree.SetData(Owner)), Is.EqualTo((10f, (float?)7.5f, true)));
            Assert.That((tree.Health, tree.Data), Is.EqualTo((7.5f, Owner)));
            Assert.That(updates, Is.EqualTo(new[] { 7.5f, 7.5f }));

            camera.position = Vector3.right * 5000;
            yield return Until(() => ItemsOf(planter).Length == 0);
            Assert.That((planter.Damage(id, 0.5f), planter.Get(id)?.Data, planter.Get(id)?.Instance == null), Is.EqualTo(((float?)7f, Owner, true)));
            camera.position = new Vector3(50, 0, 50);
            planter.Load(planter.SavePacked());
            Assert.That(ItemsOf(planter).Where(item => item.Health != 10 || item.Data != null).Select(item => (item.Placement.Id, item.Health, item.Data)), Is.EqualTo(new[] { (id, 7f, Owner) }));

            Assert.That((planter.Damage(id, 99), planter.Damage(id, 1), planter.Get(id)?.Stage), Is.EqualTo(((float?)0f, (float?)null, "stump")));
            planter.Advance(100);
            Assert.That((planter.Get(id)?.Health, planter.Get(id)?.Data), Is.EqualTo(((float?)10f, (string)null)));
        }

        [UnityTest]
        public IEnumerator BadArgumentsAreRefusedByName()
        {
            ChunkPlanter planter = Grove();
            yield return Until(() => planter.IsReady);
            (string id, string before) = (ItemsOf(planter)[0].Placement.Id, planter.Save());
            var refusals = new (string Field, TestDelegate Call)[]
            {
                ("amount", () => planter.Damage(id, -1)),
                ("amount", () => planter.Damage(id, float.NaN)),
                ("json", () => planter.SetData(id, "{\"a\":1,}")),
                ("json", () => planter.SetData(id, $"\"{new string('x', 4096)}\"")),
                ("layer", () => planter.Nearest(Vector3.zero, "oak")),
                ("name", () => planter.SetLayerActive("oak", false)),
                ("save", () => planter.Load(planter.SavePacked().Substring(0, 22))),
                ("version", () => planter.Load("wildseed-save-3:")),
            };
            foreach ((string field, TestDelegate call) in refusals)
                Assert.That(Assert.Throws<WildseedException>(call).Field, Is.EqualTo(field));
            Assert.That(planter.Save(), Is.EqualTo(before));
        }

        [UnityTest]
        public IEnumerator QueriesGiveTheInstancesThatStandThere()
        {
            ChunkPlanter planter = Grove();
            yield return Until(() => planter.IsReady);
            var point = new Vector3(40, 0, 40);
            GameObject[] byDistance = ItemsOf(planter).Select(item => item.gameObject).OrderBy(item => (item.transform.position - point).sqrMagnitude).ToArray();
            GameObject[] within = byDistance.Where(item => (item.transform.position - point).sqrMagnitude < 30 * 30).ToArray();
            Assert.That(planter.Find(Shape.Circle(40, 40, 30), "tree").Select(thing => thing.Instance), Is.EquivalentTo(within).And.Not.Empty);
            Assert.That(planter.Nearest(point)?.Instance, Is.SameAs(byDistance[0]));
            planter.Harvest(byDistance[0]);
            Assert.That(planter.Nearest(point, onlyGrown: false)?.Stage, Is.EqualTo("stump"));
            Assert.That(planter.Nearest(point)?.Instance, Is.SameAs(byDistance[1]));
            Assert.That((planter.Nearest(Vector3.one * 900, within: 5), planter.Get("none")), Is.EqualTo(((WorldEvent?)null, (WorldEvent?)null)));
        }

        [UnityTest]
        public IEnumerator TheChangesOfOneWorldMakeAnotherTheSame()
        {
            ChunkPlanter first = Grove(), second = Grove();
            first.Changed += second.Apply;
            yield return Until(() => first.IsReady && second.IsReady);
            first.Advance(30);
            ItemsOf(first)[0].Harvest();
            first.Damage(first.Plant("tree", new Vector3(3, 0, 3), growSeconds: 0), 4);
            first.Block("hut", Shape.Circle(50, 50, 20));
            Assert.That((second.Save(), second.Seconds), Is.EqualTo((first.Save(), 30.0)));
            first.SetLayerActive("tree", false);
            Assert.That(ItemsOf(second), Is.Empty);
        }

        [UnityTest]
        public IEnumerator ChunksWaitForStreamedGroundAndKeepWhatWasDoneToThem()
        {
            ChunkPlanter planter = Grove();
            yield return Until(() => planter.IsReady);
            string id = ItemsOf(planter)[0].Placement.Id;
            Shape tile = Shape.Rectangle(0, 0, 100, 100);
            planter.SetGroundReady(tile, false);
            floor.enabled = false;
            yield return Until(() => ItemsOf(planter).Length == 0);
            Assert.That(planter.Harvest(id), Is.True);
            floor.enabled = true;
            planter.SetGroundReady(tile, true);
            yield return Until(() => ItemsOf(planter).Length == 64);
            Assert.That(ItemsOf(planter).Where(item => item.Stage != null).Select(item => item.Placement.Id), Is.EqualTo(new[] { id }));
        }

        [UnityTest]
        public IEnumerator A2DColliderKeepsAFlatWorldBare()
        {
            BoxCollider2D barn = Empty("Barn", new Vector3(25, 50, 0)).AddComponent<BoxCollider2D>();
            (barn.size, barn.gameObject.layer, barn.isTrigger) = (new Vector2(50, 100), BuildingLayer, true);
            ChunkPlanter planter = Planter(Kind("weed"));
            (planter.ground.mode, planter.obstacleMask) = (GroundMode.FlatXY, 1 << BuildingLayer);
            yield return Until(() => planter.IsReady);
            Assert.That(ItemsOf(planter).Select(item => item.transform.position.x).ToArray(), Is.Not.Empty.And.All.GreaterThan(50));
            barn.transform.position = Vector3.right * 900;
            planter.Advance(2);
            yield return Until(() => ItemsOf(planter).Length == 64);
        }

        [UnityTest]
        public IEnumerator SavingAndLoadingSpreadOverFramesAndTouchOnlyWhatDiffers()
        {
            ChunkPlanter planter = Grove();
            yield return Until(() => planter.IsReady);
            string[] ids = ItemsOf(planter).Select(item => item.Placement.Id).ToArray();
            foreach (string id in ids.Skip(2))
                planter.Harvest(id);
            // So small that each frame takes one step.
            planter.frameBudget = 1e-6f;
            string atOnce = planter.SavePacked();
            Task<string> saving = planter.SaveAsync();
            planter.Harvest(ids[0]);
            planter.Damage(ids[1], 1);
            planter.Advance(5);
            yield return null;
            Assert.That(saving.IsCompleted, Is.False);
            yield return Until(() => saving.IsCompleted);
            Assert.That(saving.Result, Is.EqualTo(atOnce));

            var heard = new List<string>();
            planter.Appeared += thing => heard.Add($"+{thing.Placement.Id} {thing.Stage}");
            planter.Removed += thing => heard.Add($"-{thing.Placement.Id} {thing.Stage}");
            Task damaged = planter.LoadAsync(atOnce.Substring(0, atOnce.Length - 1));
            yield return Until(() => damaged.IsCompleted);
            Assert.That((damaged.IsFaulted, heard.Count, planter.Seconds), Is.EqualTo((true, 0, 5.0)));
            Task dropped = planter.LoadAsync(atOnce), loading = planter.LoadAsync(atOnce);
            yield return Until(() => loading.IsCompleted);
            Assert.That((dropped.IsCanceled, loading.Status, planter.Seconds), Is.EqualTo((true, TaskStatus.RanToCompletion, 0.0)));
            Assert.That(heard, Is.EquivalentTo(new[] { $"-{ids[0]} stump", $"+{ids[0]} ", $"-{ids[1]} ", $"+{ids[1]} " }));
            Assert.That(planter.InstanceOf(ids[1]).GetComponent<PlacedItem>().Health, Is.EqualTo(10));

            Task<string> last = planter.SaveAsync();
            Object.DestroyImmediate(planter);
            Assert.That(last.Result, Is.EqualTo(atOnce));
        }

        [UnityTest]
        public IEnumerator ASaveWithAnotherSeedRenamesWhatItShows()
        {
            ChunkPlanter planter = Grove(), other = Grove();
            other.seed = 99;
            yield return Until(() => planter.IsReady && other.IsReady);
            planter.Load(other.Save(), true);
            Assert.That(ItemsOf(planter).Select(item => item.Placement.Id), Is.EquivalentTo(ItemsOf(other).Select(item => item.Placement.Id)));
        }

        BoxCollider floor;

        ChunkPlanter Grove()
        {
            floor = Floor();
            PlantedKind trees = Kind("tree");
            (trees.kind.rules.respawn, trees.kind.rules.health) = (new FloatRange(100, 100), 10);
            trees.kind.rules.stages.Add(new Stage { prefab = Prefab("stump") });
            ChunkPlanter planter = Planter(trees);
            planter.followsGameTime = false;
            return planter;
        }
    }
}
