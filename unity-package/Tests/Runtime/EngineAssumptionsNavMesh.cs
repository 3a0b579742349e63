using System.Collections;
using System.Collections.Generic;
using System.Text.RegularExpressions;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.TestTools;

namespace Wildseed.Tests
{
    /// <summary>As <see cref="EngineAssumptions"/>, for navigation. The level is two slabs with a gap, and a wall on the first.</summary>
    public sealed class EngineAssumptionsNavMesh : SceneTest
    {
        static readonly Vector3 Apart = new Vector3(250, 0, 250);

        [SetUp]
        public void BuildLevel()
        {
            Box(new Vector3(0, -0.5f, 0), new Vector3(20, 1, 20));
            Box(new Vector3(20, -0.5f, 0), new Vector3(10, 1, 10));
            Box(new Vector3(0, 0.75f, 0), new Vector3(1, 1.5f, 10));
            Empty("NavMesh").AddComponent<NavMeshPatch>();
        }

        [Test]
        public void CalculatePathReturnsTrueForAPartialPath()
        {
            var path = new NavMeshPath();
            Assert.That(NavMesh.CalculatePath(new Vector3(5, 0, 0), new Vector3(20, 0, 0), NavMesh.AllAreas, path), Is.True);
            Assert.That(path.status, Is.EqualTo(NavMeshPathStatus.PathPartial));
        }

        [Test]
        public void AFreshFilterFindsNothing()
        {
            var at = new Vector3(5, 0, 0);
            Assert.That(NavMesh.SamplePosition(at, out _, 2, default(NavMeshQueryFilter)), Is.False);
            Assert.That(NavMesh.SamplePosition(at, out _, 2, new NavMeshQueryFilter { areaMask = NavMesh.AllAreas }), Is.True);
        }

        [UnityTest]
        public IEnumerator AnObstacleCarvesAndStopsWithinThreeFrames()
        {
            var at = new Vector3(5, 0, 0);
            NavMeshObstacle obstacle = Empty("Obstacle", at).AddComponent<NavMeshObstacle>();
            (obstacle.shape, obstacle.size, obstacle.carving, obstacle.carveOnlyStationary) = (NavMeshObstacleShape.Box, Vector3.one * 2, true, false);
            foreach (bool isCarved in new[] { true, false })
            {
                obstacle.gameObject.SetActive(isCarved);
                for (int frame = 0; frame < 3; frame++)
                    yield return null;
                Assert.That(NavMesh.SamplePosition(at, out _, 0.5f, NavMesh.AllAreas), Is.EqualTo(!isCarved));
            }
        }

        [UnityTest]
        public IEnumerator AnUpdateTakesItsSourcesAndBoundsRelativeToTheDatasPosition()
        {
            Box(Apart + Vector3.down * 0.5f, new Vector3(5, 1, 5));
            NavMeshData data = Own(new NavMeshData(0));
            Vector3 place = Apart - new Vector3(100, 0, 0);
            NavMeshDataInstance added = NavMesh.AddNavMeshData(data, place, Quaternion.identity);
            data.position = place;
            AsyncOperation update = NavMeshBuilder.UpdateNavMeshDataAsync(data, NavMesh.GetSettingsByIndex(0), CollectApart(), new Bounds(Apart - place, Vector3.one * 10));
            yield return Until(() => update.isDone);
            bool isThere = NavMesh.SamplePosition(Apart, out _, 0.5f, NavMesh.AllAreas);
            added.Remove();
            Assert.That(isThere, Is.True);
        }

        // Source: github.com/Unity-Technologies/NavMeshComponents/issues/164. The package is right either way.
        [Test]
        public void ATerrainColliderAloneIsNotCollected()
        {
            Terrain((x, z) => 0).transform.position = Apart - new Vector3(50, 0, 50);
            Assert.That(CollectApart(), Is.Empty);
        }

        // Source: the same tracker's 38 and 157. NavMeshSurface.cs removes agents by each source's component.
        [Test]
        public void TriggersAndAgentsAreCollectedEachWithItsCollider()
        {
            BoxCollider trigger = Box(Apart, Vector3.one), body = Box(Apart, Vector3.one);
            trigger.isTrigger = true;
            body.gameObject.AddComponent<NavMeshAgent>();
            Assert.That(CollectApart().ConvertAll(source => source.component), Is.EquivalentTo(new[] { trigger, body }));
        }

        // Source: the same tracker's 158 and 171.
        [Test]
        public void BuildingOnAnUnreadableMeshLogsAnError()
        {
            Mesh mesh = Own(new Mesh { vertices = new[] { Vector3.zero, Vector3.forward, Vector3.right }, triangles = new[] { 0, 1, 2 } });
            Empty("Model", Apart).AddComponent<MeshCollider>().sharedMesh = mesh;
            Box(Apart, new Vector3(5, 1, 5));
            mesh.UploadMeshData(true);
            LogAssert.Expect(LogType.Error, new Regex("does not allow read access"));
            Own(NavMeshBuilder.BuildNavMeshData(NavMesh.GetSettingsByIndex(0), CollectApart(), new Bounds(Vector3.zero, Vector3.one * 10), Apart, Quaternion.identity));
        }

        // Source: github.com/h8man/NavMeshPlus/issues/169 and 222, and the warning in NavMeshComponents' 184.
        [Test]
        public void AnAgentWithNoMeshUnderItWarnsAndJoinsOneWhenEnabledAgain()
        {
            LogAssert.Expect(LogType.Warning, new Regex("Failed to create agent"));
            NavMeshAgent agent = Empty("Agent", Apart).AddComponent<NavMeshAgent>();
            Assert.That(agent.isOnNavMesh, Is.False);
            agent.enabled = false;
            agent.transform.position = new Vector3(5, 0, 0);
            agent.enabled = true;
            Assert.That(agent.isOnNavMesh, Is.True);
        }

        [Test]
        public void ADisabledAgentLogsAnErrorWhenUsed()
        {
            NavMeshAgent agent = Empty("Agent", new Vector3(5, 0, 0)).AddComponent<NavMeshAgent>();
            Assert.That(agent.isOnNavMesh, Is.True);
            agent.enabled = false;
            LogAssert.Expect(LogType.Error, new Regex("active agent that has been placed on a NavMesh"));
            agent.ResetPath();
        }

        [UnityTest]
        public IEnumerator AnAgentWalksAGivenPathAroundAWall()
        {
            Time.captureDeltaTime = 0.05f;
            NavMeshAgent agent = Empty("Agent", new Vector3(-4, 0, 0)).AddComponent<NavMeshAgent>();
            var path = new NavMeshPath();
            agent.CalculatePath(new Vector3(4, 0, 0), path);
            Assert.That((path.corners.Length > 2, agent.SetPath(path), agent.pathPending), Is.EqualTo((true, true, false)));
            Assert.That(agent.remainingDistance, Is.GreaterThan(8));
            yield return Until(() => agent.remainingDistance < 0.15f);
            Assert.That(agent.transform.position.x, Is.EqualTo(4).Within(0.3f));
        }

        static List<NavMeshBuildSource> CollectApart()
        {
            var sources = new List<NavMeshBuildSource>();
            Physics.SyncTransforms();
            NavMeshBuilder.CollectSources(new Bounds(Apart, Vector3.one * 10), ~0, NavMeshCollectGeometry.PhysicsColliders, 0, new List<NavMeshBuildMarkup>(), sources);
            return sources;
        }
    }
}
