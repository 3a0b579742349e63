using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.SceneManagement;
using UnityEngine.TestTools;
using UnityEngine.Tilemaps;

namespace Wildseed.Tests
{
    public sealed class DungeonTests : SceneTest
    {
        [UnityTest]
        public IEnumerator PhysicsSeparatesThirtyRoomsAndLeavesTheGameAlone()
        {
            Rigidbody2D own = Empty("The game's own").AddComponent<Rigidbody2D>();
            own.gameObject.AddComponent<BoxCollider2D>();
            Time.timeScale = 0;
            bool wasIgnored = Physics2D.GetIgnoreLayerCollision(0, 0);
            Physics2D.IgnoreLayerCollision(0, 0, true);
            int scenes = SceneManager.sceneCount;
            DungeonGenerator generator = Generator();
            var progress = new List<float>();
            generator.onProgress.AddListener(progress.Add);
            generator.Generate();
            yield return Until(() => !generator.IsGenerating);
            Physics2D.IgnoreLayerCollision(0, 0, wasIgnored);

            Dungeon dungeon = generator.Dungeon;
            Assert.That((dungeon.rooms.Length, dungeon.report.separatedBy), Is.EqualTo((30, "physics")));
            Assert.That(progress, Is.Ordered.And.Contains(1));
            Assert.That((own.position, Time.timeScale), Is.EqualTo((Vector2.zero, 0f)));
            yield return Until(() => SceneManager.sceneCount == scenes);
        }

        [UnityTest]
        public IEnumerator ItCanRunSlowlyEnoughToWatch()
        {
            DungeonGenerator generator = Generator();
            (generator.stepsPerSecond, generator.frameBudget) = (25, 0);
            generator.output.bodyPreview = Prefab("preview");
            generator.Generate();
            // The pace is in real time, which a test cannot set. The frame of the call may count too.
            float start = Time.unscaledTime - Time.unscaledDeltaTime;
            yield return Until(() => generator.Run.Bodies.Steps >= 10, mostFrames: 1000000);
            Assert.That(generator.Run.Bodies.Steps, Is.LessThanOrEqualTo(25 * (Time.unscaledTime - start) + 1));
            Assert.That(generator.Dungeon, Is.Null);
        }

        [UnityTest]
        public IEnumerator GeneratingAgainOrDisablingMidwayLeavesNothing()
        {
            DungeonGenerator generator = Generator();
            (generator.output.floor, generator.output.bodyPreview, generator.frameBudget) = (Prefab("floor"), Prefab("preview"), 0.01f);
            generator.settings.count = 4;
            (int, int) Census() => (generator.gameObject.scene.GetRootGameObjects().Length, SceneManager.sceneCount);
            (int, int) before = Census();
            foreach (float progress in new[] { 0.05f, 0.85f })
            {
                generator.enabled = true;
                generator.GenerateNow();
                generator.Generate();
                yield return Until(() => generator.Progress > progress);
                Assert.That(generator.IsGenerating, Is.True);
                generator.enabled = false;
                yield return Until(() => Census() == before, 10);
            }
            Assert.That(ScriptRuntime.Session.Bridge.Objects.Count, Is.Zero);
        }

        [TestCase(DungeonPlane.XZ)]
        [TestCase(DungeonPlane.XY)]
        public void PrefabsStandOnTheirTiles(DungeonPlane plane)
        {
            DungeonGenerator generator = Generator();
            generator.transform.position = new Vector3(10, 20, 30);
            generator.output = new DungeonOutput { plane = plane, wall = Prefab("wall"), lockedDoor = Prefab("gate"), key = Prefab("key") };
            generator.settings = new DungeonSettings { seed = 3, count = 8, locks = 1, separation = Separation.Solver };
            generator.settings.templates.AddRange(new[] { new RoomTemplate { prefab = Prefab("hall"), most = 1 }, new RoomTemplate { name = "cell" } });
            generator.settings.rooms.Add(new GivenRoom { template = "hall", x = 1, y = 2, pinned = true });
            Dungeon dungeon = generator.GenerateNow();

            ILookup<string, Transform> pieces = generator.Scenery.root.transform.Cast<Transform>().ToLookup(piece => piece.name.Replace("(Clone)", ""));
            Assert.That(pieces["hall"].Single().position, Is.EqualTo(plane == DungeonPlane.XZ ? new Vector3(19, 20, 41) : new Vector3(19, 31, 30)));
            Assert.That(pieces["wall"].Count(), Is.EqualTo(dungeon.tiles.Sum(row => row.Count(tile => tile == '#'))));
            Assert.That(pieces["gate"].Select(gate => gate.position), Is.EquivalentTo(dungeon.doors.Where(door => door.key == 0).Select(door => generator.TileCentre(door.x, door.y))));
            Assert.That(pieces["key"].Single().GetComponent<DungeonPiece>().key, Is.Zero);

            SpawnerSettings loot = Settings(Layer("chest", 3));
            loot.ground.mode = plane == DungeonPlane.XZ ? GroundMode.FlatXZ : GroundMode.FlatXY;
            loot.ground.level = plane == DungeonPlane.XZ ? 20 : 30;
            loot.area[0] = generator.RoomArea(0);
            Assert.That(Scatter(loot).Select(chest => Vector3.Distance(chest.Position, generator.RoomCentre(0))).ToArray(), Has.Length.EqualTo(3).And.All.LessThan(10));
        }

        // Each digest was taken from the first release's way of building. The keys' places are checked apart, against the dungeon.
        [TestCase(DungeonTarget.Prefabs, DungeonPlane.XZ, true, "558 pieces, 0 tiles, 55154a9b")]
        [TestCase(DungeonTarget.Prefabs, DungeonPlane.XY, false, "558 pieces, 0 tiles, da400a08")]
        [TestCase(DungeonTarget.Tilemap, DungeonPlane.XY, true, "25 pieces, 385 tiles, b2911f0a")]
        public void EveryPieceKeepsItsPlaceItsTurnAndItsOrder(DungeonTarget target, DungeonPlane plane, bool hasLockedDoor, string digest)
        {
            Tilemap map = Empty("Tilemap").AddComponent<Tilemap>();
            map.transform.SetParent(Empty("Grid").AddComponent<Grid>().transform);
            DungeonGenerator generator = Generator();
            generator.output = new DungeonOutput
            {
                target = target,
                plane = plane,
                tilemap = map,
                floorTile = Own(ScriptableObject.CreateInstance<Tile>()),
                floor = Prefab("floor"),
                wall = Prefab("wall"),
                door = Prefab("door"),
                lockedDoor = hasLockedDoor ? Prefab("gate") : null,
                key = Prefab("key"),
                startMarker = Prefab("start"),
                exitMarker = Prefab("exit"),
            };
            generator.settings = new DungeonSettings { seed = 3, count = 8, locks = 2, separation = Separation.Solver };
            generator.settings.templates.AddRange(new[] { new RoomTemplate { prefab = Prefab("hall"), width = 5, least = 2 }, new RoomTemplate { name = "cell", least = 2 } });
            Dungeon dungeon = generator.GenerateNow();

            static bool IsKey(string piece) => piece.StartsWith("key ", System.StringComparison.Ordinal);
            static string Rounded(Vector3 point) => $"{Mathf.RoundToInt(point.x * 10)} {Mathf.RoundToInt(point.y * 10)} {Mathf.RoundToInt(point.z * 10)}";
            string[] pieces = generator.Scenery.root.transform.Cast<Transform>().Select(piece =>
                $"{piece.name.Replace("(Clone)", "")} {Rounded(piece.position)} {Rounded(piece.rotation * Vector3.right)}"
                + (piece.TryGetComponent(out DungeonPiece mark) ? $" {mark.room} {mark.key}" : "")).ToArray();
            Assert.That(
                pieces.Where(IsKey).Select(piece => piece.Split(' ')).Select(words => string.Join(" ", words.Skip(1).Take(3).Concat(words.Skip(7)))).ToArray(),
                Is.EqualTo(dungeon.keys.Select((key, index) => $"{Rounded(generator.TileCentre(key.x, key.y))} {key.room} {index}").ToArray()));
            int painted = dungeon.tiles.SelectMany((row, y) => row.Where((_, x) => map.GetTile(new Vector3Int(dungeon.origin.x + x, dungeon.origin.y + y, 0)) != null)).Count();
            uint hash = string.Join("\n", pieces.Select(piece => IsKey(piece) ? "key" : piece)).Aggregate(0u, (sum, letter) => unchecked(sum * 31 + letter));
            Assert.That($"{pieces.Length} pieces, {painted} tiles, {hash:x8}", Is.EqualTo(digest));
        }

        [Test]
        public void ATilemapGetsTheTilesAndLosesOnlyThose()
        {
            Tilemap map = Empty("Tilemap").AddComponent<Tilemap>();
            map.transform.SetParent(Empty("Grid").AddComponent<Grid>().transform);
            Tile floor = Own(ScriptableObject.CreateInstance<Tile>()), wall = Own(ScriptableObject.CreateInstance<Tile>());
            var faraway = new Vector3Int(900, 900, 0);
            map.SetTile(faraway, wall);
            DungeonGenerator generator = Generator();
            generator.output = new DungeonOutput { target = DungeonTarget.Tilemap, tilemap = map, floorTile = floor, wallTile = wall };
            Dungeon dungeon = generator.GenerateNow();
            string Painted() => string.Concat(dungeon.tiles.SelectMany((row, y) => row.Select((_, x) =>
                map.GetTile(new Vector3Int(dungeon.origin.x + x, dungeon.origin.y + y, 0)) is TileBase tile ? tile == wall ? '#' : '.' : ' ')));
            Assert.That(Painted(), Is.EqualTo(string.Concat(dungeon.tiles).Replace('+', '.')));
            generator.Clear();
            Assert.That((Painted().Trim(), map.GetTile(faraway)), Is.EqualTo(("", (TileBase)wall)));
        }

        [Test]
        public void TheNavMeshLeadsFromTheStartToTheExitAndGoesWithTheDungeon()
        {
            DungeonGenerator generator = Generator();
            (generator.settings.count, generator.output.buildNavMesh) = (10, true);
            Dungeon dungeon = generator.GenerateNow();
            Vector3 start = generator.RoomCentre(dungeon.start);
            var path = new NavMeshPath();
            NavMesh.CalculatePath(start, generator.RoomCentre(dungeon.exit), NavMesh.AllAreas, path);
            Assert.That(path.status, Is.EqualTo(NavMeshPathStatus.PathComplete));
            generator.Clear();
            Assert.That(NavMesh.SamplePosition(start, out _, 5, NavMesh.AllAreas), Is.False);
        }

        [Test]
        public void BadSettingsLeaveTheLastDungeonStanding()
        {
            DungeonGenerator generator = Generator();
            generator.settings.separation = Separation.Solver;
            Dungeon dungeon = generator.GenerateNow();
            generator.settings.padding = 2;
            LogAssert.Expect(LogType.Error, new Regex("padding is 2. A dungeon needs 3"));
            generator.Generate();
            Assert.That(generator.Dungeon, Is.SameAs(dungeon));
        }

        DungeonGenerator Generator()
        {
            DungeonGenerator generator = Empty("Generator").AddComponent<DungeonGenerator>();
            (generator.generateOnStart, generator.settings.seed) = (false, 7);
            return generator;
        }
    }
}
