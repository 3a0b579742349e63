using System.Collections;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.Rendering;
using UnityEngine.TestTools;
using Wildseed.Samples;

namespace Wildseed.Tests
{
    /// <summary>One pass through each feature that leans on the engine in a way of its own. The rig tests each in depth.</summary>
    public sealed class FeatureTests : SceneTest
    {
        [TearDown]
        public void ResetOrigin()
        {
            if (Application.isPlaying)
                WorldOrigin.SetOffset(0, 0, 0);
        }

        [UnityTest]
        public IEnumerator AForestIsDrawnInstancedAndIsRealNearThePlayer()
        {
            if (SystemInfo.graphicsDeviceType == GraphicsDeviceType.Null)
                Assert.Ignore("Skipped: this run has no graphics.");
            Floor();
            PlantedKind trees = Kind("tree");
            trees.kind.rules.variants[0].prefab.With(PrimitiveType.Cube, Vector3.one, Vector3.zero, Props.Leaf);
            (trees.kind.rules.drawInstanced, trees.kind.rules.realDistance) = (true, 20);
            ChunkPlanter planter = Planter(trees);
            Transform player = Empty("Player", new Vector3(50, 0, 50)).transform;
            planter.realAround.Add(player);
            yield return Until(() => planter.IsReady);
            for (int frame = 0; frame < 10; frame++)
                yield return null;
            Assert.That(planter.Standing.Count(), Is.EqualTo(64));
            Assert.That(ItemsOf(planter).Select(item => Vector3.Distance(item.transform.position, player.position)), Is.Not.Empty.And.All.LessThan(25));
            LogAssert.NoUnexpectedReceived();
        }

        [UnityTest]
        public IEnumerator ThingsFollowAShiftOfTheOriginAndKeepTheirPlaces()
        {
            ChunkPlanter planter = FlatGrove();
            yield return Until(() => planter.IsReady);
            WorldOrigin.Shift(new Vector3(1000, 0, -500));
            yield return null;
            Assert.That(ItemsOf(planter).Select(item => Vector3.Distance(item.transform.position + new Vector3(1000, 0, -500), item.Placement.Position)), Is.Not.Empty.And.All.LessThan(0.01f));
        }

        [UnityTest]
        public IEnumerator AClientHearsOfTheServersHarvest()
        {
            ChunkPlanter host = FlatGrove(), guest = FlatGrove();
            yield return Until(() => host.IsReady && guest.IsReady);
            var (toServer, toClient) = (new Queue<string>(), new Queue<string>());
            WorldServer server = host.Share((peer, request) => false, WorldServer.TrustPeers);
            server.Connect(1, toClient.Enqueue);
            WorldClient client = guest.Join(toServer.Enqueue);
            bool Deliver()
            {
                while (toServer.Count > 0)
                    server.Receive(1, toServer.Dequeue());
                while (toClient.Count > 0)
                    client.Receive(toClient.Dequeue());
                return client.HasJoined;
            }
            yield return Until(Deliver);
            string id = host.Standing.First().Placement.Id;
            host.Harvest(id);
            yield return Until(() => Deliver() && guest.Standing.Count() == 63);
            Assert.That(guest.Standing.Select(each => each.Placement.Id), Is.EquivalentTo(host.Standing.Select(each => each.Placement.Id)).And.No.Member(id));
        }

        [UnityTest]
        public IEnumerator ACreatureRunsAnErrandOnANavMesh()
        {
            Time.captureDeltaTime = 0.05f;
            Floor(50);
            Empty("NavMesh", new Vector3(50, 0, 50)).AddComponent<NavMeshPatch>();
            NavMeshWanderer creature = Empty("Creature", new Vector3(50, 0, 50)).AddComponent<NavMeshWanderer>();
            yield return Until(() => creature.State == WanderState.Walking);
            var well = new Vector3(62, 0, 44);
            creature.GoTo(well, 6);
            yield return Until(() => Vector3.Distance(creature.transform.position, well) < 1);
        }

        ChunkPlanter FlatGrove()
        {
            ChunkPlanter planter = Planter(Kind("tree"));
            planter.ground.mode = GroundMode.FlatXZ;
            return planter;
        }
    }
}
