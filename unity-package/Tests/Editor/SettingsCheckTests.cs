using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using Wildseed.Editor;

namespace Wildseed.Tests.Editor
{
    public sealed class SettingsCheckTests : SceneTest
    {
        [Test]
        public void ASpawnersFaultIsAtItsField()
        {
            SpawnerAsset asset = Spawner(Settings(Layer("ore", 5), Layer("tree", 5))).asset;
            Assert.That(SettingsCheck.Of(asset), Is.Null);
            asset.settings.layers[1].slope.max = 190;
            AssertFault(asset, "settings.layers.Array.data[1].slope", "190");
            asset.settings.ground.rayDepth = -3;
            AssertFault(asset, "settings.ground.rayDepth", "-3");
        }

        [Test]
        public void APlantersAndAKindsFaultsAreAtTheirFields()
        {
            ChunkPlanter planter = Planter(Kind("tree"));
            PlantKind kind = planter.kinds[0].kind;
            Assert.That(new[] { SettingsCheck.Of(planter), SettingsCheck.Of(kind) }, Is.All.Null);
            planter.kinds[0].chunkSize = -2;
            AssertFault(planter, "kinds.Array.data[0].chunkSize", "-2");
            (planter.kinds[0].chunkSize, kind.rules.interval) = (25, -7);
            AssertFault(kind, "rules.interval", "-7");
            AssertFault(planter, "kinds.Array.data[0].kind.rules.interval", "-7");
            planter.kinds[0].kind = null;
            AssertFault(planter, "kinds.Array.data[0].kind", "is empty");
        }

        [Test]
        public void ADungeonsAndAWanderersFaultsAreAtTheirFields()
        {
            DungeonGenerator generator = Empty("Dungeon").AddComponent<DungeonGenerator>();
            Wanderer2D animal = Empty("Animal").AddComponent<Wanderer2D>();
            Assert.That(new[] { SettingsCheck.Of(generator), SettingsCheck.Of(animal) }, Is.All.Null);
            (generator.settings.count, animal.settings.speed) = (-4, -1);
            AssertFault(generator, "settings.count", "-4");
            AssertFault(animal, "settings.speed", "-1");
            (animal.settings.speed, animal.radius) = (1, -9);
            AssertFault(animal, "radius", "-9");
        }

        static void AssertFault(Object target, string path, string text)
        {
            Fault fault = SettingsCheck.Of(target);
            Assert.That(fault.Path, Is.EqualTo(path));
            Assert.That(fault.Message, Does.Contain(text));
            Assert.That(RowLayout.At(RowLayout.Of(new[] { target }), fault), Is.Not.Null);
            Assert.That(new SerializedObject(target).FindProperty(path.Split(new[] { ".rules" }, System.StringSplitOptions.None)[0]), Is.Not.Null);
        }
    }
}
