using System.Linq;
using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using Wildseed.Editor;

namespace Wildseed.Tests.Editor
{
    public sealed class HandEditTests : SceneTest
    {
        ResourceSpawner spawner;

        SpawnerAsset Asset => spawner.asset;

        [SetUp]
        public void Bake()
        {
            Floor();
            spawner = Spawner(Settings(Layer("ore", 20), Layer("tree", 10)));
            SpawnerBaker.Bake(spawner, _ => false);
        }

        [Test]
        public void EditsShowAtOnceAndARebakeAgrees()
        {
            BakeEdits.Move(Asset, Asset.Baked[0], new Vector3(1, 2, 3));
            BakeEdits.Move(Asset, Asset.Baked[1], new Vector3(4, 0, 4));
            BakeEdits.Delete(Asset, Asset.Baked[1]);
            string kept = BakeEdits.Add(Asset, "tree", new Vector3(5, 0, 5)), dropped = BakeEdits.Add(Asset, "ore", new Vector3(6, 0, 6));
            BakeEdits.Move(Asset, Find(kept), new Vector3(7, 0, 7));
            BakeEdits.Delete(Asset, Find(dropped));

            Assert.That(Asset.settings.edits.Select(edit => edit.kind), Is.EqualTo(new[] { EditKind.Transform, EditKind.Delete, EditKind.Add }));
            Assert.That((Asset.Baked[0].Position, Find(kept).Position), Is.EqualTo((new Vector3(1, 2, 3), new Vector3(7, 0, 7))));
            Assert.That((Asset.Baked.CountOf("ore"), Asset.Baked.CountOf("tree"), BakeStatus.Of(spawner)), Is.EqualTo((19, 11, BakeState.Current)));
            BakeSummary summary = Rehearse();
            Assert.That((summary.Stays, summary.Moves, summary.Appears, summary.Goes), Is.EqualTo((30, 0, 0, 0)));
        }

        [Test]
        public void ADraggedPointFollowsTheGroundUnlessItsLayerIsOnAllSurfaces()
        {
            Box(new Vector3(105, 2, 105), new Vector3(4, 4, 4));
            Physics.SyncTransforms();
            var plane = new GroundPlane(Asset.settings.ground, spawner.transform);
            float RestingHeight() => BakeEdits.RestingPlace(Asset, plane, Asset.Baked[0], new Vector3(105, 1, 105)).y;
            Assert.That(RestingHeight(), Is.EqualTo(5).Within(0.01));
            Asset.settings.layers[0].surface = Surface.All;
            Assert.That(RestingHeight(), Is.EqualTo(1));
        }

        [Test]
        public void OnAPlanetAnEditedPointStandsUprightAndARebakeAgrees()
        {
            var centre = new Vector3(50, -100, 50);
            Asset.settings.ground.up = new UpSettings { awayFrom = centre };
            SpawnerBaker.Bake(spawner, _ => false);
            string moved = Asset.Baked[0].Id, added = BakeEdits.Add(Asset, "tree", centre + Vector3.down * 9);
            foreach (Vector3 step in new[] { new Vector3(9, 1, 4), new Vector3(-3, -8, 2) })
            {
                BakeEdits.Move(Asset, Find(moved), centre + step);
                BakeEdits.Move(Asset, Find(added), centre - step);
            }
            Quaternion[] shown = { Find(moved).Rotation, Find(added).Rotation };
            SpawnerBaker.Bake(spawner, _ => false);
            foreach ((Placement point, Quaternion before) in new[] { (Find(moved), shown[0]), (Find(added), shown[1]) })
            {
                Assert.That(Vector3.Dot(point.Rotation * Vector3.up, (point.Position - centre).normalized), Is.GreaterThan(0.999f));
                Assert.That(Vector3.Dot(point.Rotation * Vector3.forward, before * Vector3.forward), Is.GreaterThan(0.999f));
            }
        }

        [Test]
        public void OneUndoTakesBackAnEditAndItsPoint()
        {
            BakeEdits.Delete(Asset, Asset.Baked[3]);
            Undo.PerformUndo();
            Assert.That((Asset.Baked.Count, Asset.settings.edits.Count), Is.EqualTo((30, 0)));
        }

        [Test]
        public void ABadEditChangesNothingAndAStaleBakeStaysStale()
        {
            Assert.That(Assert.Throws<WildseedException>(() => BakeEdits.Add(Asset, "gold", Vector3.zero)).Message, Does.Contain("layer"));
            Assert.Throws<WildseedException>(() => BakeEdits.Move(Asset, Asset.Baked[0], Vector3.one * 1e30f));
            Assert.That((Asset.Baked.Count, Asset.settings.edits.Count), Is.EqualTo((30, 0)));
            Asset.settings.seed++;
            BakeEdits.Delete(Asset, Asset.Baked[0]);
            Assert.That(BakeStatus.Of(spawner), Is.EqualTo(BakeState.SettingsChanged));
        }

        [Test]
        public void TheSummaryCountsWhatARebakeWouldChange()
        {
            Placement last = Asset.Baked[29];
            BakeEdits.Move(Asset, last, new Vector3(1, 0, 1));
            Asset.settings.layers[1].count = 6;
            Asset.settings.layers[1].sink = 1;
            Asset.settings.layers.Add(Layer("bush", 3));
            BakeSummary summary = Rehearse();
            Assert.That((summary.Stays, summary.Moves, summary.Appears, summary.Goes), Is.EqualTo((20, 6, 3, 4)));
            Assert.That(summary.LostEdits.Single(), Does.Contain(last.Id));
            Assert.That(Asset.Baked.Count, Is.EqualTo(30));
        }

        [Test]
        public void GripsMoveAndReshapeEachKindOfShape()
        {
            Shape box = Shape.Rectangle(0, 0, 10, 10), disc = Shape.Circle(0, 0, 5), wedge = Shape.Polygon(Vector2.zero, new Vector2(6, 0), new Vector2(0, 6));
            ShapeGrips.Move(box, 2, new Vector2(20, -4));
            ShapeGrips.Move(box, 0, Vector2.zero);
            ShapeGrips.Move(disc, 1, new Vector2(0, 8));
            ShapeGrips.Move(wedge, 0, new Vector2(3, 2));
            ShapeGrips.Move(wedge, 3, new Vector2(9, 9));
            Assert.That((box.position, box.size, disc.radius), Is.EqualTo((new Vector2(-10, -7), new Vector2(20, 14), 8f)));
            Assert.That(wedge.points, Is.EqualTo(new[] { new Vector2(1, 0), new Vector2(7, 0), new Vector2(9, 9) }));
            ShapeGrips.Move(box, 1, new Vector2(99, 99));
            Assert.That(new[] { box.size.x, box.size.y }, Is.All.GreaterThan(0));
        }

        Placement Find(string id) => Asset.Baked.Single(point => point.Id == id);

        BakeSummary Rehearse()
        {
            BakeSummary found = null;
            Assert.That(SpawnerBaker.Bake(spawner, _ => false, summary => (found = summary) == null), Is.False);
            return found;
        }
    }
}
