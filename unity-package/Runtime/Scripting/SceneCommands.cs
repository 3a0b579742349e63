using System;
using System.Globalization;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed
{
    /// <summary>What a user's script does to the scene. <c>ts-src/unity/commands/commands.ts</c> declares and describes each command.</summary>
    internal sealed partial class SceneCommands
    {
        readonly Bridge bridge;
        int groundHandle;
        int bodiesHandle;

        public SceneCommands(Bridge bridge)
        {
            this.bridge = bridge;
        }

        public string Run(string command, string text, object[] tray)
        {
            var objects = JsonUtility.FromJson<SceneRequest>(text);
            objects.Objects = tray;
            return Dispatch(command, text, objects);
        }

        static string Answer(bool isSo) => isSo ? "true" : "false";

        static string Answer(double number) => number.ToString("R", CultureInfo.InvariantCulture);

        string Answer(Object item)
        {
            bridge.LoadTray(item);
            return Answer(item != null);
        }

        static string NewName() => Guid.NewGuid().ToString("N");

        int OpenGround()
        {
            if (groundHandle == 0)
                groundHandle = bridge.Objects.Add(new PhysicsGround(Physics.defaultPhysicsScene, Physics2D.defaultPhysicsScene));
            bridge.Objects.Get<PhysicsGround>(groundHandle).Refresh();
            return groundHandle;
        }

        int OpenBodies() => bodiesHandle != 0 ? bodiesHandle : bodiesHandle = bridge.Objects.Add(new RoomBodies());

        static void LogError(string message, object source) => Debug.LogError($"Wildseed: {message}", source as Object);

        static Moment WakeIn(double seconds) => ScriptClock.WakeIn(seconds);

        static void Restart(ScriptEntry entry) => entry.RestartSoon();

        static LivingWorld FindWorld(LivingWorld owner) => owner;

        static DungeonGenerator FindDungeon(DungeonGenerator owner) => owner;

        static Wanderer FindWanderer(Wanderer owner) => owner;

        static void Listen(Component component, string listener) =>
            ((component as LivingWorld)?.Listeners ?? (component as Wanderer)?.Listeners ?? ((DungeonGenerator)component).Listeners).Add(listener);

        static void Destroy(Component component, bool withGameObject) => Object.Destroy(withGameObject ? component.gameObject : (Object)component);

        static int OpenWorld(LivingWorld world) => world.Runner.RequireScript().Handle.Id;

        static int OpenWorldUnloaded(LivingWorld world) => world.Runner.RequireScript(false).Handle.Id;

        static void ShowRestored(LivingWorld world, bool onlyDifferences) => world.Runner.Saves.ShowRestored(onlyDifferences);

        static void Advance(LivingWorld world, double seconds) => world.Advance(seconds);

        static bool IsReady(LivingWorld world) => world.IsReady;

        static double LoadProgress(LivingWorld world) => world.Progress;

        static void ShiftOrigin(Vector3 newOrigin) => WorldOrigin.Shift(newOrigin);

        static double OriginOffset(int axis) => axis == 0 ? WorldOrigin.Offset.X : axis == 1 ? WorldOrigin.Offset.Y : WorldOrigin.Offset.Z;

        static Vector3 PositionOf(object item) => item as Vector3? ?? SceneRequest.Convert<Transform>(item, "item").position;

        static Vector3 AbsolutePositionOf(object item) =>
            item is Vector3 point ? WorldOrigin.ToAbsolute(point) : ((WorldPoint)SceneRequest.Convert<Transform>(item, "item")).Position;

        static void SetWanderViewers(Transform[] viewers)
        {
            Wanderer.Viewers.Clear();
            Wanderer.Viewers.AddRange(viewers);
        }

        static void ListenForReady(LivingWorld world, string listener) => world.Runner.Readiness.Listen(listener);

        static void ListenForUpdates(LivingWorld world, string listener) => world.UpdateListeners.Add(listener);

        static void ListenForDungeon(DungeonGenerator generator, string listener) => generator.ListenForDungeon(listener);

        static GameObject InstanceOf(LivingWorld world, string id) => world.InstanceOf(id);

        static string IdOf(LivingWorld world, GameObject part) => world.IdOf(part) ?? "";

        static void Generate(DungeonGenerator generator) => generator.Generate();

        static Dungeon GenerateNow(DungeonGenerator generator) =>
            generator.GenerateNow() ?? throw new WildseedException("A listener removed the dungeon as soon as it was finished.");

        static void Cancel(DungeonGenerator generator) => WithoutPendingStart(generator).Cancel();

        static void Clear(DungeonGenerator generator) => WithoutPendingStart(generator).Clear();

        static DungeonGenerator WithoutPendingStart(DungeonGenerator generator)
        {
            generator.CancelPendingStart();
            return generator;
        }

        static bool HasDungeon(DungeonGenerator generator) => generator.Dungeon != null;

        static Dungeon ReadDungeon(DungeonGenerator generator) => generator.Dungeon;

        static Shape[] RoomAreas(DungeonGenerator generator) => Enumerable.Range(0, generator.Dungeon?.rooms.Length ?? 0).Select(generator.RoomArea).ToArray();

        static Shape RoomArea(DungeonGenerator generator, int room, bool keepClear) =>
            room >= Finished(generator).Dungeon.rooms.Length ? throw new WildseedException($"room is {room}. Use an index from 0 to {generator.Dungeon.rooms.Length - 1}.", "room")
            : keepClear ? generator.ClearRoomArea(room) : generator.RoomArea(room);

        static int RoomAt(DungeonGenerator generator, Vector3 position) => HasDungeon(generator) ? generator.RoomAt(position) : -1;

        static void RevealSecret(DungeonGenerator generator, int corridor) => Finished(generator).RevealSecret(corridor);

        static void Unlock(DungeonGenerator generator, int key) => Finished(generator).Unlock(key);

        static RoomTemplate TemplateOf(GameObject prefab) => new RoomTemplate { prefab = prefab, readsPrefab = true }.ForScript();

        static Shape[] CorridorAreas(DungeonGenerator generator) => HasDungeon(generator) ? generator.CorridorArea().ToArray() : Array.Empty<Shape>();

        static Vector3 TileCentre(DungeonGenerator generator, int x, int y) => Finished(generator).TileCentre(x, y);

        static DungeonGenerator Finished(DungeonGenerator generator) =>
            HasDungeon(generator) ? generator : throw new WildseedException("There is no dungeon yet. Wait for the generated event.");

        static GroundMode PlaneOf(bool isUpright) => isUpright ? GroundMode.FlatXY : GroundMode.FlatXZ;

        static Shape[] PathsOf(GameObject splines, double width, bool isUpright) => SceneShapes.PathsOf(splines, (float)width, PlaneOf(isUpright)).ToArray();

        static Shape CellsOf(GameObject tilemap, bool isUpright) => SceneShapes.CellsOf(SceneShapes.TilemapOn(tilemap), PlaneOf(isUpright));

        static TexturePixels PixelsOf(Texture2D texture, int channel)
        {
            var mask = new ImageMask();
            mask.CopyFrom(texture, (MaskChannel)channel);
            return new TexturePixels { columns = mask.columns, bytes = mask.bytes };
        }

        static void Pause(Wanderer wanderer) => wanderer.Pause();

        static void Resume(Wanderer wanderer) => wanderer.Resume();

        static bool Redirect(Wanderer wanderer, Vector3 point) => wanderer.Redirect(point);

        static WandererState StatusOf(Wanderer wanderer) => new WandererState { state = (int)wanderer.State, cause = (int)wanderer.Cause, target = wanderer.Target };

        static void SetHome(Wanderer wanderer, Place place)
        {
            (Transform mover, Vector3 point) = Locate(place, "home");
            (wanderer.Home, wanderer.home) = (point, mover);
        }

        static void SendOnErrand(Wanderer wanderer, Place place, ErrandOrder order)
        {
            (float distance, float speed) = ((float)order.distance, (float)order.speed);
            (Transform mover, Vector3 point) = Locate(place, order.kind == "goTo" ? "point" : order.kind == "flee" ? "from" : "leader");
            if (order.kind == "goTo")
                wanderer.GoTo(point, speed);
            else if (order.kind == "follow")
                wanderer.Follow(mover, distance, speed, (float)order.seconds);
            else if (mover != null)
                wanderer.Flee(mover, distance, speed);
            else
                wanderer.Flee(point, distance, speed);
        }

        /// <summary>The mover is null for a point that stays where it is.</summary>
        static (Transform Mover, Vector3 Point) Locate(Place place, string role)
        {
            if (place.mover == null)
                return (null, place.isAbsolute ? WorldOrigin.ToScene(place.point) : place.point);
            if (place.mover is Vector3 point)
                return (null, point);
            var mover = SceneRequest.Convert<Transform>(place.mover, role);
            return (mover, mover.position);
        }

        static void CallOff(Wanderer wanderer) => wanderer.CallOff();

        static void SetWanderPlayers(Transform[] players)
        {
            Wanderer.Players.Clear();
            Wanderer.Players.AddRange(players);
        }

        static GameObject Tame(LivingWorld world, string id) => world.Tame(id);
    }
}
