using UnityEngine;

namespace Wildseed.Samples
{
    /// <summary>At the press of a button, rooms push each other apart and become a dungeon. dungeon.ts then fills it with treasure.</summary>
    public sealed class DungeonRooms : Sample
    {
        DungeonGenerator generator;

        public override string Status => generator == null ? ""
            : generator.IsGenerating ? $"Spreading: {generator.Progress:P0}"
            : generator.Dungeon is Dungeon dungeon ? $"{dungeon.rooms.Length} rooms, seed {dungeon.seed}" : "Press the button.";

        void Start()
        {
            generator = new GameObject("Dungeon").AddComponent<DungeonGenerator>();
            (generator.generateOnStart, generator.stepsPerSecond) = (false, 100);
            (generator.settings.count, generator.settings.locks) = (16, 1);
            generator.output = new DungeonOutput
            {
                tileSize = 1,
                floor = Props.Template("floor", PrimitiveType.Cube, new Vector3(1, 0.1f, 1), Props.Wood),
                wall = Props.Template("wall", PrimitiveType.Cube, new Vector3(1, 1.5f, 1), Props.Stone),
                lockedDoor = Props.Template("lockedDoor", PrimitiveType.Cube, new Vector3(1, 2, 0.4f), Props.Berry),
                key = Props.Template("key", PrimitiveType.Sphere, Vector3.one, Props.Berry),
                startMarker = Props.Template("start", PrimitiveType.Capsule, Vector3.one, Props.Leaf),
                exitMarker = Props.Template("exit", PrimitiveType.Capsule, Vector3.one, Color.white),
                bodyPreview = Props.Template("body", PrimitiveType.Cube, new Vector3(0.9f, 0.2f, 0.9f), Props.Meadow),
            };
            ScriptEntry entry = gameObject.AddComponent<ScriptEntry>();
            entry.handler = "dungeonTreasure";
            entry.objects.Add(new NamedObject { name = "generator", value = generator });
            entry.objects.Add(new NamedObject { name = "chest", value = Props.Template("chest", PrimitiveType.Cube, Vector3.one * 0.7f, Props.Gold) });
            LookAt(Vector3.zero, 80, 70);
            AddButton("Spread Rooms", () =>
            {
                entry.Send("clear");
                generator.Generate();
            });
            AddButton("Cancel", generator.Cancel);
        }
    }
}
