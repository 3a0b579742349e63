using System.Collections;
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

        [Test]
        public void ATerrainColliderAloneIsCollected()
        {
            Terrain((x, z) => 0).transform.position = new Vector3(200, 0, 200);
            GameObject patch = Empty("Second NavMesh", new Vector3(250, 0, 250));
            patch.SetActive(false);
            patch.AddComponent<NavMeshPatch>().size = Vector3.one * 110;
            patch.SetActive(true);
            Assert.That(NavMesh.SamplePosition(patch.transform.position, out _, 1, NavMesh.AllAreas), Is.True);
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
    }
}
