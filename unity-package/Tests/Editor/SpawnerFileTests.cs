using System.IO;
using System.Linq;
using System.Text;
using NUnit.Framework;
using UnityEngine;
using Wildseed.Editor;

namespace Wildseed.Tests.Editor
{
    public sealed class SpawnerFileTests : SceneTest
    {
        const string Recipe = "{\r\n  // ore\r\n  \"Area\": {\"x\": 0, \"z\": 0, \"radius\": 40},\r\n  \"layers\": [{\"name\": \"ore\", \"count\": 7, \"spacing\": 2.3,}]\r\n}";

        string path;

        [SetUp]
        public void ChoosePath() => path = Path.GetTempFileName();

        [TearDown]
        public void DeleteFile() => File.Delete(path);

        [TestCase("utf-8")]
        [TestCase("utf-16")]
        public void ARecipeIsReadAsPeopleSaveItAndKeepsThePrefabs(string encoding)
        {
            SpawnerAsset asset = Spawner(Settings(Layer("ore", 1))).asset;
            GameObject prefab = asset.settings.layers[0].variants[0].prefab;
            File.WriteAllText(path, Recipe, Encoding.GetEncoding(encoding));
            SpawnerFiles.ImportRecipe(asset, path);
            SpawnerLayer layer = asset.settings.layers.Single();
            Assert.That((layer.count, layer.spacing, asset.settings.area[0].kind), Is.EqualTo((7, 2.3f, ShapeKind.Circle)));
            Assert.That(layer.variants.Single().prefab, Is.SameAs(prefab));
            SpawnerFiles.ExportRecipe(asset, path);
            Assert.That(File.ReadAllText(path), Does.Contain("\"spacing\": 2.3,"));
        }

        [Test]
        public void EverySettingSurvivesExportAndImport()
        {
            SpawnerLayer first = Layer("rock", 5), second = Layer("grass", 0);
            first.area.Add(Shape.Polygon(Vector2.zero, new Vector2(90, 0), new Vector2(0, 70.1f)));
            first.radius = 0.7f;
            first.respawn = new FloatRange(3, 4);
            first.stages.Add(new Stage { prefab = Prefab("rubble"), from = 0.1f });
            second.amount = Amount.Density;
            second.sampler = Sampler.Grid;
            second.jitter = 0.3f;
            second.clumps = new Clumps(25, 0.3f, ClumpShape.Veins);
            second.avoid.Add(new Avoidance { layer = "rock", distance = 3.3f });
            second.yaw = new FloatRange(-10, 10);
            SpawnerSettings settings = Settings(first, second);
            settings.seed = -5;
            settings.edits.Add(new HandEdit { id = "a", kind = EditKind.Add, layer = "rock", position = Vector3.one, rotation = Quaternion.Euler(0, 90, 0) });
            string recipe = settings.ToRecipe();
            Assert.That(SpawnerSettings.FromRecipe(recipe).ToRecipe(), Is.EqualTo(recipe));
        }

        [Test]
        public void PlacementsSurviveExportAndImport()
        {
            Floor();
            ResourceSpawner spawner = Spawner(Settings(Layer("ore", 1100), Layer("gem", 3)));
            spawner.asset.settings.edits.Add(new HandEdit { id = "mine", kind = EditKind.Add, layer = "gem", position = Vector3.one });
            SpawnerBaker.Bake(spawner);
            (string, Vector3, float)[] Contents() => spawner.asset.Baked.Select(each => (each.Id, each.Position, each.Scale)).ToArray();
            (string, Vector3, float)[] before = Contents();
            SpawnerFiles.ExportPlacements(spawner.asset, path);
            SpawnerFiles.ImportPlacements(spawner.asset, path);
            Assert.That(Contents(), Is.EqualTo(before));
            Assert.That(BakeStatus.Of(spawner), Is.EqualTo(BakeState.Imported));
        }

        [TestCase("", "is empty")]
        [TestCase("{\"version\": 2}", "Update Wildseed")]
        [TestCase("{\"layers\": [", "cut short")]
        [TestCase("{\0\"\0", "UTF-8")]
        public void ABadFileChangesNothing(string text, string message)
        {
            SpawnerAsset asset = Spawner(Settings(Layer("ore", 1))).asset;
            string before = JsonUtility.ToJson(asset);
            File.WriteAllText(path, text);
            Assert.That(Assert.Throws<WildseedException>(() => SpawnerFiles.ImportRecipe(asset, path)).Message, Does.Contain(message));
            Assert.That(Assert.Throws<WildseedException>(() => SpawnerFiles.ImportPlacements(asset, path)).Message, Does.Contain(message));
            Assert.That(JsonUtility.ToJson(asset), Is.EqualTo(before));
        }

        [Test]
        public void AFailedExportLeavesTheOldFile()
        {
            File.WriteAllText(path, "old");
            Assert.Throws<WildseedException>(() => SpawnerFiles.ExportRecipe(Spawner(Settings(Layer("ore", -1))).asset, path));
            Assert.That(File.ReadAllText(path), Is.EqualTo("old"));
        }
    }
}
