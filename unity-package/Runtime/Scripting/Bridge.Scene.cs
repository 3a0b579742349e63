using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using UnityEngine;
using UnityEngine.Scripting;
using Object = UnityEngine.Object;

namespace Wildseed
{
    // What the user's own script does to the scene, through `wildseed/unity`.
    public sealed partial class Bridge
    {
        int groundHandle;
        int bodiesHandle;

        /// <summary>The Unity objects that travel beside a command, its answer or an event.</summary>
        internal List<object> Tray { get; } = new List<object>();

        [Preserve]
        public string SourceMapOf(string fileName) => UserScripts.SourceMapOf(fileName);

        // A fault goes back as a text, since some hosts drop a C# exception's message.
        [Preserve]
        public string Command(string name, string request)
        {
            object[] objects = Tray.ToArray();
            Tray.Clear();
            if (name == "clear")
                return "=";
            try
            {
                var arguments = JsonUtility.FromJson<SceneRequest>(request);
                arguments.Objects = objects;
                return "=" + Run(name, arguments);
            }
            catch (WildseedException error)
            {
                return "!" + error.Message;
            }
        }

        static string Done(Action action)
        {
            action();
            return "";
        }

        static string Whether(bool isSo) => isSo ? "yes" : "no";

        static T InPlay<T>(Func<SceneRequest, T> make, SceneRequest request) => Application.isPlaying
            ? make(request)
            : throw new WildseedException("A script may only register while it loads. Make things from a Script Entry's handler, in play.");

        static string RunOnWorld(string name, SceneRequest request, LivingWorld world) => name switch
        {
            "world.harvest" => Whether(world.Harvest(request.text)),
            "world.harvestPart" => Whether(world.Harvest(request.Optional<GameObject>("part"))),
            "world.remove" => Whether(world.Remove(request.text)),
            "world.plant" => world.Plant(request.seedling),
            "world.block" => Done(() => world.Block(request.text, request.area)),
            "world.unblock" => Done(() => world.Unblock(request.text)),
            "world.groundChanged" => Done(() => world.GroundChanged(request.area)),
            "world.advance" => Done(() => world.Advance(request.number)),
            "world.save" => world.Save(),
            "world.load" => JsonUtility.ToJson(new WorldAnswer { warnings = world.Load(request.text).ToArray() }),
            _ => throw new WildseedException($"There is no command \"{name}\". Reinstall the package."),
        };

        static string RoomsOf(DungeonGenerator generator) =>
            JsonUtility.ToJson(new AreaRequest { area = Enumerable.Range(0, generator.Dungeon?.rooms.Length ?? 0).Select(generator.RoomArea).ToArray() });

        static List<string> ListenersOf(Component component) =>
            (component as LivingWorld)?.Listeners ?? (component as Wanderer)?.Listeners ?? ((DungeonGenerator)component).Listeners;

        string Run(string name, SceneRequest request) => name switch
        {
            "ground" => FreshGround(),
            "bodies" => (bodiesHandle != 0 ? bodiesHandle : bodiesHandle = Objects.Add(new RoomBodies())).ToString(CultureInfo.InvariantCulture),
            "spawner.create" => Give(InPlay(SceneFactory.Spawner, request)),
            "planter.create" => Give(InPlay(SceneFactory.Planter, request)),
            "dungeon.create" => Give(InPlay(SceneFactory.Dungeon, request)),
            "wanderer.create" => Give(InPlay(SceneFactory.Wanderer, request)),
            "world.find" => Give(request.Self<LivingWorld>()),
            "dungeon.find" => Give(request.Self<DungeonGenerator>()),
            "wanderer.find" => Give(request.Self<Wanderer>()),
            "listen" => Done(() => ListenersOf(request.Self<Component>()).Add(request.text)),
            "destroy" => Done(() => Object.Destroy(request.flag ? request.Self<GameObject>() : (Object)request.Self<Component>())),
            "dungeon.generate" => Done(request.Self<DungeonGenerator>().Generate),
            "dungeon.cancel" => Done(request.Self<DungeonGenerator>().Cancel),
            "dungeon.rooms" => RoomsOf(request.Self<DungeonGenerator>()),
            "wanderer.pause" => Done(request.Self<Wanderer>().Pause),
            "wanderer.resume" => Done(request.Self<Wanderer>().Resume),
            "wanderer.redirect" => Whether(request.Self<Wanderer>().Redirect(request.position)),
            _ => RunOnWorld(name, request, request.Self<LivingWorld>()),
        };

        string Give(Component component)
        {
            Tray.Clear();
            Tray.Add(component);
            return "";
        }

        string FreshGround()
        {
            if (groundHandle == 0)
                groundHandle = Objects.Add(new PhysicsGround(Physics.defaultPhysicsScene));
            Objects.Get<PhysicsGround>(groundHandle).Refresh();
            return groundHandle.ToString(CultureInfo.InvariantCulture);
        }
    }
}
