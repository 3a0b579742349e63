using System.Linq;
using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using Wildseed.Editor;

namespace Wildseed.Tests.Editor
{
    public sealed class ExportTests : SceneTest
    {
        const string Folder = "Assets/WildseedTestAssets";

        TerrainData data;
        ResourceSpawner spawner;

        SpawnerLayer Trees => spawner.asset.settings.layers[0];

        GameObject[] Instances => spawner.exported.transform.Cast<Transform>().Select(child => child.gameObject).ToArray();

        [SetUp]
        public void Plant()
        {
            AssetDatabase.CreateFolder("Assets", "WildseedTestAssets");
            TerrainCollider ground = Terrain((x, z) => 5 + x / 10);
            ground.transform.position = new Vector3(0, -2, 0);
            data = ground.gameObject.AddComponent<Terrain>().terrainData = ground.terrainData;
            spawner = Spawner(Settings(Layer("oak", 20, 8)));
            (Trees.variants[0].prefab, Trees.scale, Trees.stretch) = (Asset("Oak"), new FloatRange(0.5f, 2), new FloatRange(1, 2));
            Bake();
        }

        [TearDown]
        public void DeleteAssets()
        {
            foreach (ExportedBake record in Resources.FindObjectsOfTypeAll<ExportedBake>().Where(each => each.gameObject.name == "Spawner Export"))
                Object.DestroyImmediate(record.gameObject);
            AssetDatabase.DeleteAsset(Folder);
        }

        [Test]
        public void InstancesStandAsPlayWouldPutThemAndAreUndoneInOneStep()
        {
            Trees.variants[0].prefab.transform.localScale = Vector3.one * 3;
            // The ground has changed since the bake, as it has when its scene is closed.
            Box(new Vector3(50, 30, 50), Vector3.one);
            BakeExport.Run(spawner, ExportTarget.PrefabInstances);
            Assert.That((Instances.Length, spawner.enabled), Is.EqualTo((20, false)));
            foreach ((GameObject instance, Placement due) in Instances.Zip(spawner.asset.Baked, (one, other) => (one, other)))
            {
                Assert.That(PrefabUtility.GetCorrespondingObjectFromSource(instance), Is.EqualTo(Trees.variants[0].prefab));
                Assert.That(Vector3.Distance(instance.transform.position, due.Position) + Quaternion.Angle(instance.transform.rotation, due.Rotation), Is.LessThan(0.1f));
                Assert.That(Vector3.Distance(instance.transform.localScale, new Vector3(1, due.Stretch, 1) * (3 * due.Scale)), Is.LessThan(0.001f));
                Assert.That(GameObjectUtility.GetStaticEditorFlags(instance), Is.EqualTo(StaticEditorFlags.ContributeGI));
            }
            GameObject one = Instances[0];
            Undo.PerformUndo();
            Assert.That((one == null, BakeExport.IsExported(spawner), spawner.enabled, spawner.asset.IsBaked), Is.EqualTo((true, false, true, true)));
        }

        [Test]
        public void TreesStandWhereTheBakeHasThem()
        {
            BakeExport.Run(spawner, ExportTarget.TerrainTrees);
            Assert.That((data.treeInstances.Length, data.treePrototypes.Single().prefab), Is.EqualTo((20, Trees.variants[0].prefab)));
            foreach ((TreeInstance tree, Placement due) in data.treeInstances.Zip(spawner.asset.Baked, (one, other) => (one, other)))
            {
                Assert.That(Vector3.Distance(tree.position * 100 - Vector3.up * 2, due.Position), Is.LessThan(0.01f));
                Assert.That(Quaternion.Angle(Quaternion.Euler(0, tree.rotation * Mathf.Rad2Deg, 0), due.Rotation), Is.LessThan(0.2f));
                Assert.That((tree.widthScale, tree.heightScale), Is.EqualTo((due.Scale, due.Scale * due.Stretch)));
            }
            Undo.PerformUndo();
            Assert.That((data.treeInstances.Length, data.treePrototypes.Length, spawner.enabled), Is.EqualTo((0, 0, true)));
        }

        [Test]
        public void AnExportReplacesOnlyItsOwnEarlierOutput([Values] ExportTarget first, [Values] ExportTarget second)
        {
            data.treePrototypes = new[] { new TreePrototype { prefab = Asset("Painted") } };
            data.SetTreeInstances(new[] { new TreeInstance { position = new Vector3(0.99f, 0, 0.99f), widthScale = 0.1f, heightScale = 0.1f } }, true);
            BakeExport.Run(spawner, first);
            Empty("Signpost").transform.SetParent(spawner.exported.transform);
            GameObject adopted = first == ExportTarget.PrefabInstances ? Own(Instances[0]) : Empty("Other");
            adopted.transform.SetParent(null);
            adopted.SetActive(false);
            ResourceSpawner copy = Own(Object.Instantiate(spawner.gameObject)).GetComponent<ResourceSpawner>();
            BakeExport.TakeBack(copy);
            (int, int) Census() => (Instances.Length - 1, data.treeInstances.Length - 1);
            (int, int) Of(ExportTarget target, int count) => target == ExportTarget.PrefabInstances ? (count, 0) : (0, count);
            (int, int) before = Census();
            Assert.That(before, Is.EqualTo(Of(first, first == ExportTarget.PrefabInstances ? 19 : 20)));

            // The exported things are no ground and block none, so the first 7 stay where they were.
            Vector3[] places = spawner.asset.Baked.Take(7).Select(each => each.Position).ToArray();
            Trees.count = 7;
            Bake();
            Assert.That(spawner.asset.Baked.Select(each => each.Position), Is.EqualTo(places));
            BakeExport.Run(spawner, second);
            Assert.That((Census(), adopted != null, data.treeInstances[0].position.x), Is.EqualTo((Of(second, 7), true, 0.99f)));
            Undo.PerformUndo();
            Assert.That(Census(), Is.EqualTo(before));

            Transform holder = spawner.exported.transform;
            BakeExport.TakeBack(spawner);
            Assert.That((holder.childCount, data.treeInstances.Length, spawner.enabled, BakeExport.IsExported(spawner)), Is.EqualTo((1, 1, true, false)));
            Own(holder.gameObject);
        }

        [Test]
        public void TreesThatWereSavedWithoutTheirRecordAreNotDoubled()
        {
            BakeExport.Run(spawner, ExportTarget.TerrainTrees);
            Object.DestroyImmediate(spawner.exported.gameObject);
            BakeExport.Run(spawner, ExportTarget.TerrainTrees);
            Assert.That((data.treeInstances.Length, data.treePrototypes.Length), Is.EqualTo((20, 1)));
            GameObject holder = spawner.exported.gameObject;
            BakeExport.TakeBack(spawner);
            Assert.That((holder == null, data.treeInstances.Length), Is.EqualTo((true, 0)));
        }

        [Test]
        public void ItSaysWhatItCannotCarry()
        {
            Box(new Vector3(90, 40, 50), new Vector3(20, 1, 100));
            (SpawnerLayer bare, SpawnerLayer empty, SpawnerLayer sunk) = (Layer("bare", 2), Layer("empty", 3), Layer("sunk", 4));
            (empty.variants[0].prefab, Trees.tilt, Trees.drawInstanced) = (null, 1, true);
            (sunk.variants[0].prefab, sunk.sink, sunk.maxHeight) = (Asset("Stump", hasLevels: false), 2, 20);
            spawner.asset.settings.layers.AddRange(new[] { bare, empty, sunk });
            Bake();
            int onRoof = spawner.asset.Baked.Count(each => each.Layer == "oak" && each.Position.y > 30);
            string[] Losses(ExportTarget target) => BakeExport.Losses(spawner, target).Select(loss => loss.Split(',')[0]).ToArray();
            Assert.That(Losses(ExportTarget.TerrainTrees), Is.EquivalentTo(new[]
            {
                $"Layer \"oak\": {onRoof} are left out", $"Layer \"oak\": {20 - onRoof} lose their tilt", "Layer \"bare\": 2 are left out", "Layer \"empty\": 3 are left out",
                "Layer \"sunk\": 4 may all face one way", "Layer \"sunk\": 4 lose their scripts", "The spawner is switched off. Exported things have no ids",
            }));
            Assert.That(Losses(ExportTarget.PrefabInstances).Take(2), Is.EqualTo(new[] { "Layer \"empty\": 3 are left out", "Layer \"oak\" is no longer drawn instanced by Wildseed" }));
            Assert.That((data.treeInstances.Length, spawner.enabled), Is.EqualTo((0, true)));
        }

        [Test]
        public void WhatCannotBeExportedIsRefusedAndChangesNothing()
        {
            string Refusal(ExportTarget target) => Assert.Throws<WildseedException>(() => BakeExport.Run(spawner, target)).Message;
            spawner.asset.settings.ground.mode = GroundMode.FlatXZ;
            Assert.That(Refusal(ExportTarget.PrefabInstances), Does.Contain("no bake of its present settings"));
            Bake();
            Assert.That(Refusal(ExportTarget.TerrainTrees), Does.StartWith("Nothing").And.Contain("do not stand on a Terrain"));
            (Trees.count, Trees.spacing) = (ExportPlan.MostInstances + 1, 0.3f);
            Bake();
            Assert.That(Refusal(ExportTarget.PrefabInstances), Does.Contain("can be instances"));
            Assert.That((spawner.enabled, spawner.exported == null), Is.EqualTo((true, true)));
        }

        void Bake() => SpawnerBaker.Bake(spawner, _ => false);

        GameObject Asset(string name, bool hasLevels = true)
        {
            GameObject model = Own(GameObject.CreatePrimitive(PrimitiveType.Capsule));
            model.transform.position = new Vector3(-9000, 0, -9000);
            if (hasLevels)
                model.AddComponent<LODGroup>().SetLODs(new[] { new LOD(0.01f, model.GetComponents<Renderer>()) });
            else
                model.AddComponent<RoomMarker>();
            return PrefabUtility.SaveAsPrefabAsset(model, $"{Folder}/{name}.prefab");
        }
    }
}
