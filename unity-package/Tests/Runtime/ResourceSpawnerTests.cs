using System.Collections;
using System.Linq;
using System.Text.RegularExpressions;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;

namespace Wildseed.Tests
{
    public sealed class ResourceSpawnerTests : SceneTest
    {
        [UnityTest]
        public IEnumerator BakedPlacementsAreInstantiatedWithNoScript()
        {
            Floor();
            SpawnerLayer trees = Layer("tree", 40);
            trees.scale = new FloatRange(0.5f, 2);
            trees.variants.Add(new Variant { prefab = Prefab("birch") });
            trees.variants[1].prefab.transform.localScale = Vector3.one * 3;
            trees.variants[1].prefab.transform.localRotation = Quaternion.Euler(-90, 0, 0);
            ResourceSpawner spawner = Spawner(Settings(trees));
            spawner.transform.localScale = Vector3.one * 5;
            spawner.asset.baked = Scatter(spawner.asset.settings);
            ScriptRuntime.Shutdown();

            yield return Until(() => spawner.IsReady);
            Assert.That(ScriptRuntime.IsRunning, Is.False);
            Assert.That(ItemsOf(spawner).Select(item => item.Placement.Id), Is.EquivalentTo(spawner.asset.Baked.Select(each => each.Id)));
            foreach (PlacedItem item in ItemsOf(spawner))
            {
                Transform prefab = trees.variants.Single(variant => variant.prefab.name == item.Placement.Variant).prefab.transform;
                Assert.That(item.name, Does.StartWith(prefab.name));
                Assert.That(Vector3.Distance(item.transform.position, item.Placement.Position), Is.LessThan(1e-4f));
                Assert.That(Quaternion.Angle(item.transform.rotation, item.Placement.Rotation * prefab.rotation), Is.LessThan(0.1f));
                Assert.That(item.transform.lossyScale.x, Is.EqualTo(prefab.localScale.x * item.Placement.Scale).Within(1e-4f));
            }
        }

        [UnityTest]
        public IEnumerator RaysIgnoreWhatWasPlaced()
        {
            Floor();
            ResourceSpawner spawner = Spawner(Settings(Layer("tree", 300)));
            spawner.asset.baked = Scatter(spawner.asset.settings);
            yield return Until(() => spawner.IsReady);
            Assert.That(Scatter(spawner.asset.settings).records, Is.EqualTo(spawner.asset.Baked.records));
        }

        [UnityTest]
        public IEnumerator DestroyingTheOwnerWhileItGeneratesLeavesNothing()
        {
            Floor();
            foreach (bool waitsForInstances in new[] { false, true })
            {
                ResourceSpawner spawner = Spawner(Settings(Layer("tree", 1500, 1)));
                spawner.source = PlacementSource.ScatterOnStart;
                spawner.frameBudget = 1e-6f;
                spawner.loadAtOnce = false;
                yield return Until(() => waitsForInstances ? spawner.Standing.Any() : ScriptRuntime.Session.Bridge.Objects.Count > 0);
                Assert.That(spawner.IsReady, Is.False);
                PlacedItem[] items = ItemsOf(spawner);
                Object.Destroy(spawner.gameObject);
                yield return null;
                yield return null;
                Assert.That(items.Where(item => item != null), Is.Empty);
                Assert.That(ScriptRuntime.Session.Bridge.Objects.Count, Is.Zero);
            }
        }

        [UnityTest]
        public IEnumerator AnAssetThatWasNeverBakedSaysSo()
        {
            LogAssert.Expect(LogType.Error, new Regex("has not been baked"));
            ResourceSpawner spawner = Spawner(Settings(Layer("tree", 3)));
            yield return null;
            yield return null;
            Assert.That(ItemsOf(spawner), Is.Empty);
        }

        [UnityTest]
        public IEnumerator ADamagedBakeIsRefusedByName()
        {
            Floor();
            ResourceSpawner spawner = Spawner(Settings(Layer("tree", 3)));
            spawner.asset.baked = Scatter(spawner.asset.settings);
            spawner.asset.baked.layers[0].count++;
            LogAssert.Expect(LogType.Error, new Regex("damaged.*Bake again"));
            yield return null;
            yield return null;
            Assert.That(ItemsOf(spawner), Is.Empty);
        }
    }
}
