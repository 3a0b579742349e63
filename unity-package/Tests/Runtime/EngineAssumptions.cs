using System;
using System.Collections;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;
using Object = UnityEngine.Object;

namespace Wildseed.Tests
{
    /// <summary>What the package and the rig's stand-in take Unity to do. A failure in an Editor means that both are wrong.</summary>
    public sealed class EngineAssumptions : SceneTest
    {
        static readonly Vector3 Above = new Vector3(50, 200, 50);

        [Test]
        public void ARayMissesAColliderThatHoldsItsStart()
        {
            Floor();
            Assert.That(Physics.Raycast(new Vector3(50, -0.5f, 50), Vector3.down, out _, 1), Is.False);
        }

        [Test]
        public void AMirroredBoxWhoseSizeIsMirroredTooIsSolidAndLogsNothing()
        {
            BoxCollider box = Floor();
            box.gameObject.SetActive(false);
            box.transform.localScale = Vector3.Scale(box.transform.localScale, new Vector3(-1, 1, 1));
            box.size = Vector3.Scale(box.size, new Vector3(-1, 1, 1));
            box.gameObject.SetActive(true);
            Physics.SyncTransforms();
            Assert.That(Physics.Raycast(Above, Vector3.down, out _, 500), Is.True);
            LogAssert.NoUnexpectedReceived();
        }

        [Test]
        public void TriggersAreHitOnlyWhenAskedFor()
        {
            Floor().isTrigger = true;
            Assert.That(Physics.Raycast(Above, Vector3.down, out _, 500, ~0, QueryTriggerInteraction.Collide), Is.True);
            Assert.That(Physics.Raycast(Above, Vector3.down, out _, 500, ~0, QueryTriggerInteraction.Ignore), Is.False);
        }

        [Test]
        public void AMovedTransformReachesPhysicsAtSyncTransforms()
        {
            Floor().transform.position += Vector3.up * 10;
            Physics.Raycast(Above, Vector3.down, out RaycastHit before, 500);
            Physics.SyncTransforms();
            Physics.Raycast(Above, Vector3.down, out RaycastHit after, 500);
            Assert.That(new[] { before.point.y, after.point.y }, Is.EqualTo(new[] { 0f, 10f }).Within(0.01f));
        }

        [Test]
        public void AColliderThatIsNeverSavedIsStillHit()
        {
            Floor().gameObject.hideFlags = HideFlags.DontSave;
            Assert.That(Physics.Raycast(Above, Vector3.down, out _, 500), Is.True);
        }

        [Test]
        public void TerrainArraysAreIndexedByZAndThenX()
        {
            Terrain((x, z) => x / 2);
            Physics.Raycast(new Vector3(80, 200, 10), Vector3.down, out RaycastHit hit, 500);
            Assert.That(hit.point.y, Is.EqualTo(40).Within(0.05f));
        }

        [Test]
        public void AnOverlapFindsATerrainThatCrossesTheBox()
        {
            TerrainCollider terrain = Terrain((x, z) => 5);
            var found = new Collider[4];
            int count = Physics.defaultPhysicsScene.OverlapBox(
                new Vector3(50, 0, 50), new Vector3(10, 10000, 10), found, Quaternion.identity, ~0, QueryTriggerInteraction.Collide);
            Assert.That(count, Is.EqualTo(1));
            Assert.That(found[0], Is.SameAs(terrain));
        }

        // Manual, Terrain Collider, "Enable Tree Colliders". It does not say what a ray reports, and the package allows for any answer.
        [Test]
        public void ARayThatLandsOnAPaintedTreeReportsTheTerrain()
        {
            TerrainCollider terrain = Terrain((x, z) => 5);
            PaintTree(terrain);
            Physics.Raycast(Above, Vector3.down, out RaycastHit hit, 500);
            Assert.That(hit.collider, Is.SameAs(terrain));
            Assert.That(hit.point.y, Is.GreaterThan(20));
        }

        // ScriptReference, TerrainData.GetHeight and GetInterpolatedHeight.
        [Test]
        public void TerrainHeightsAreInMetresAndTakeXFirst()
        {
            TerrainData data = Terrain((x, z) => x / 2).terrainData;
            Assert.That(new[] { data.GetHeight(16, 0), data.GetInterpolatedHeight(0.8f, 0.1f) }, Is.EqualTo(new[] { 25f, 40f }).Within(0.05f));
        }

        // ScriptReference, Shader.Find.
        [Test]
        public void AShaderThatIsNotThereIsNull() => Assert.That(Shader.Find("Wildseed/None") == null, Is.True);

        // ScriptReference, GameObject.CreatePrimitive.
        [TestCase(PrimitiveType.Cube, typeof(BoxCollider))]
        [TestCase(PrimitiveType.Sphere, typeof(SphereCollider))]
        [TestCase(PrimitiveType.Capsule, typeof(CapsuleCollider))]
        [TestCase(PrimitiveType.Cylinder, typeof(CapsuleCollider))]
        public void APrimitiveHasTheColliderOfItsShape(PrimitiveType shape, Type collider) =>
            Assert.That(Own(GameObject.CreatePrimitive(shape)).GetComponent<Collider>(), Is.TypeOf(collider));

        [UnityTest]
        public IEnumerator DestroyWaitsForTheEndOfTheFrame()
        {
            GameObject item = Empty("Doomed");
            Object.Destroy(item);
            Assert.That(item != null, Is.True);
            yield return null;
            Assert.That(item == null, Is.True);
        }

        [Test]
        public void JsonHasEnumsAsNumbersAndKeepsInheritedAndGenericFields()
        {
            string json = JsonUtility.ToJson(new SpawnerLayer { sampler = Sampler.Grid, minHeight = 2.5f, filter = null });
            Assert.That(json, Does.Contain("\"sampler\":1").And.Contain("\"minHeight\":{\"enabled\":true,\"value\":2.5}").And.Contain("\"filter\":\"\""));
        }

        [Test]
        public void JsonOverwriteLeavesFieldsThatItDoesNotName()
        {
            var baked = new BakedPlacements { report = "kept" };
            JsonUtility.FromJsonOverwrite("{\"warnings\":[\"a\"],\"unknown\":1}", baked);
            Assert.That(baked.Report + baked.Warnings[0], Is.EqualTo("kepta"));
        }

        [Test]
        public void AResourcePathDropsOnlyTheLastExtension()
        {
            Assert.That(Resources.Load<TextAsset>("Wildseed/wildseed.js").text.StartsWith("// Wildseed", StringComparison.Ordinal), Is.True);
        }
    }
}
